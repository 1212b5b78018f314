"""What a fact is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

# Values: rocm "6.2.0"; gpu "gfx90a"; os "ubuntu 24.04"; compiler "gcc 13.3.0"; build_command, the whole command;
# kernel "6.8.0-45-generic"; driver "6.8.5"; platform "container" or "wsl"; framework "pytorch 2.5.1" or "cupy";
# build_type "Debug"; gpu_targets "gfx942"; hsa_override "10.3.0".
KINDS = (
    "rocm", "gpu", "os", "compiler", "build_command",
    "kernel", "driver", "platform", "framework", "build_type", "gpu_targets", "hsa_override",
)  # fmt: skip

Source = Literal["log", "form", "prose"]


@dataclass(frozen=True)
class Fact:
    value: str
    source: Source
    evidence: str
    shown: str = ""  # for people, where the value is not enough: "MI250X (gfx90a)". Never the reporter's free text.
    disputes: "Fact | None" = None  # on a fact from a log: the form's answer that it contradicts


Facts = Mapping[str, Sequence[Fact]]  # every kind is a key; the most trusted value comes first
