"""Each kind of fact, with its reader."""

from collections.abc import Sequence

from bot.analysis.document import Document
from bot.analysis.facts.commands import read_build_commands
from bot.analysis.facts.compiler import read_compilers
from bot.analysis.facts.environment import read_drivers, read_frameworks, read_kernels, read_platforms
from bot.analysis.facts.gpu import read_gpus
from bot.analysis.facts.model import Facts
from bot.analysis.facts.rocm import read_rocm
from bot.analysis.facts.settings import read_build_types, read_gpu_targets, read_overrides
from bot.analysis.facts.system import read_systems
from bot.analysis.facts.text import Text


def read_all(documents: Sequence[Document]) -> Facts:
    text = Text(documents)
    platforms, overrides = read_platforms(text), read_overrides(text)
    return {
        "rocm": read_rocm(text),
        "gpu": read_gpus(text, overrides),
        "os": read_systems(text, virtual=bool(platforms)),
        "compiler": read_compilers(text),
        "build_command": read_build_commands(text),
        "kernel": read_kernels(text),
        "driver": read_drivers(text),
        "platform": platforms,
        "framework": read_frameworks(text),
        "build_type": read_build_types(text),
        "gpu_targets": read_gpu_targets(text),
        "hsa_override": overrides,
    }
