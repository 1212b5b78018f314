"""The readers that a pack can name for a kind of fact."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.analysis.document import Document
from bot.analysis.facts import commands, compiler, environment, gpu, hardware, memory, nvidia, rocm, settings, system
from bot.analysis.facts.declared import likely_patterns, read_declared
from bot.analysis.facts.model import Fact, FactKind, Facts, Trust
from bot.analysis.facts.text import Text


def _amd_gpus(text: Text) -> list[Fact]:
    """Beside an NVIDIA card, and with no ROCm, the graphics in a Ryzen only drive the screen."""
    gpus = gpu.read_gpus(text)
    if not gpus or not all(hardware.is_integrated(fact.value) for fact in gpus) or text.read(rocm.read_rocm):
        return gpus
    cards = (card for card in text.read(nvidia.read_nvidia_gpus) if card.trust < Trust.MENTIONED)
    return [] if any(cards) or any(text.captures("^nvidia$", ["GPU"])) else gpus


def _cards(text: Text) -> list[Fact]:
    named = ((fact, fact.shown.rpartition(" (")[0]) for fact in text.read(_amd_gpus))
    amd = [replace(fact, value=name, shown=name, disputes=None) for fact, name in named if name]
    return amd + text.read(nvidia.read_nvidia_gpus)


def _gpu_kinds(text: Text) -> list[Fact]:
    kinds = [(fact, hardware.kind_of(fact.value, fact.shown)) for fact in text.read(_amd_gpus)]
    kinds += [(fact, nvidia.kind_of(fact.value)) for fact in text.read(nvidia.read_nvidia_gpus)]
    return [replace(fact, value=kind, shown=kind, disputes=None) for fact, kind in kinds]


READERS: dict[str, Callable[[Text], list[Fact]]] = {
    "os": system.read_systems,
    "compiler": compiler.read_compilers,
    "build-command": commands.read_build_commands,
    "build-type": settings.read_build_types,
    "kernel": environment.read_kernels,
    "platform": environment.read_platforms,
    "framework": environment.read_frameworks,
    "rocm-release": rocm.read_rocm,
    "amd-gpu": _amd_gpus,
    "amd-driver": environment.read_drivers,
    "gfx-targets": settings.read_gpu_targets,
    "hsa-override": settings.read_overrides,
    "gfx-disguise": gpu.read_disguises,
    "nvidia-gpu": nvidia.read_nvidia_gpus,
    "compute-capability": nvidia.read_compute_capabilities,
    "card": _cards,
    "gpu-kind": _gpu_kinds,
    "memory-of-others": memory.read_memory_of_others,
}


def read_all(documents: Sequence[Document], kinds: Mapping[str, FactKind]) -> Facts:
    text, facts = Text(documents), Facts(dict.fromkeys(kinds, ()), kinds)
    likely = likely_patterns(text, kinds)
    for name, kind in sorted(kinds.items(), key=lambda pair: bool(pair[1].values)):  # those rest on the others
        facts[name] = text.read(READERS[kind.reader]) if kind.reader else []
        if not facts[name] and (kind.patterns or kind.fields or kind.values):
            facts[name] = read_declared(text, kind, likely, facts)
    facts.drop_other_hardware()
    return facts
