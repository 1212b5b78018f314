"""Kernel, driver, container or WSL, and frameworks."""

import re
from collections.abc import Iterator
from functools import cache

from bot import shipped
from bot.analysis.facts.claims import Claim, Trust, settle
from bot.analysis.facts.clauses import ends_a_longer_name, in_link, starts_a_longer_name, stated, weigh
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Mention, Text, Vocabulary, one_of

# Only suffixes that distributions use are kept, because the value is shown to people.
_FLAVOUR = (
    r"generic|oem|lowlatency|azure|aws|gcp|amd64|arm64|x86_64|aarch64|default|microsoft|standard|wsl2?|cachyos|manjaro"
    r"|gentoo|dist|pve|lts|nobara|(?:arch|zen|rc|fc|el|deb|xanmod)\d{0,3}(?:_\d{1,2})?|\d{1,8}"
)
_KERNEL = rf"([3-9]\.\d{{1,2}}(?:\.\d{{1,3}})?(?:[-.+](?:{_FLAVOUR})(?![a-z\d])){{0,8}})(?!\d)"
_KERNEL_PRINTED = (
    re.compile(rf"linux (?:version |[\w.-]{{1,64}} (?=\S{{1,60}} #\d)){_KERNEL}"),  # dmesg, uname -a
    re.compile(rf"linux-(?=\S{{1,80}}-with-|(?<=platform: linux-)){_KERNEL}"),
    re.compile(rf"tainted[a-z: ]{{1,24}}{_KERNEL}"),
    re.compile(rf"uname -r\n{_KERNEL}"),
)
_KERNEL_WRITTEN = re.compile(rf"kernel(?: version| release| is)?[ :=|(]{{1,3}}(?:linux[ -])?v?{_KERNEL}")
_KERNEL_IMPLIED = (re.compile(rf"linux-(?:headers|image)-{_KERNEL}"), re.compile(rf"lib/modules/{_KERNEL}"))

_DRIVER = r"(\d{1,2}\.\d{1,2}\.\d{1,3}|[23]\d\.\d\d)(?!\d)"
_DRIVER_PRINTED = (
    re.compile(rf"rock module version {_DRIVER}"),
    re.compile(rf"amdgpu(?: version: |/|, |-dkms[ /_-](?:\(?1:)?|-(?=[\d.]{{5,9}}-\d{{6}})){_DRIVER}"),
)
_DRIVER_WRITTEN = (
    re.compile(rf"driver(?: version)?[ :=|(]{{1,3}}v?{_DRIVER}"),
    re.compile(rf"amdgpu(?: dkms)?:? v?{_DRIVER}(?![\d.]{{0,6}} repo)"),
    re.compile(rf"adrenalin(?: edition)?:? v?{_DRIVER}"),
)

_WSL = re.compile(r"wsl(?:2|g)?(?![a-z])")
_LXC = ("lxc", "lxd", "incus")
_CONTAINERS = ("docker", "podman", "container", *_LXC, "apptainer", "singularity", "distrobox", "kubernetes")
_MACHINES = ("virtual machine", "vm", "qemu", "kvm", "virtualbox", "vmware", "esxi", "hyper-v")
_GUEST = Vocabulary(rf"\b(?:{one_of(_CONTAINERS + _MACHINES)})", r"(?:s|file|i[sz]ed)?(?![a-z_]|\.\w)")
_IMAGE = re.compile(r"rocm/(?:pytorch|tensorflow|vllm|jax|dev-|rocm-terminal)[\w.-]{0,30}:\w")
_INSIDE = re.compile(
    r"\b(?:in|inside|within|under|is an?|through to|using|use|via|from|with|on|run|running|pull\w*)\b(?: \S+){0,4} \(?$"
)
_CONTAINER_COMMAND = re.compile(r" (?:run|exec|pull|build|compose|image|container)\b")

_FRAMEWORK_VERSION = re.compile(
    r"(?:[_-]rocm)?(?:\.__version__| version(?: \([^()]{1,16}\))?| nightly)?[ :=|@-]{0,4}"
    r"v?(\d{1,2}\.\d{1,2}(?:\.\d{1,3})?)(?!\d)"
)
_NOT_FRAMEWORK_VERSION = re.compile(r"[_-]rocm ?\d|-rocm-\d")  # cupy-rocm-5-0 and "pytorch-rocm 6.2" name ROCm's


def _stated(mention: Mention, kind: str) -> Trust:
    return stated(mention, kind) if len(mention.before) < 4 or mention.asked else weigh(mention, kind)


def _release(kernel: Mention) -> str:
    """Python's platform string adds the machine's architecture, and then its C library."""
    return re.sub(r"-(?:x86_64|aarch64)$", "", kernel.match[1]) if "linux-" in kernel.match[0] else kernel.match[1]


def read_kernels(text: Text) -> list[Fact]:
    found = [(Trust.PRINTED, mention) for pattern in _KERNEL_PRINTED for mention in text.find(pattern)]
    found += [(_stated(mention, "os"), mention) for mention in text.find(_KERNEL_WRITTEN)]
    found += [(Trust.MENTIONED, mention) for pattern in _KERNEL_IMPLIED for mention in text.find(pattern)]
    return settle(Claim(_release(mention), trust, mention, f"kernel {_release(mention)}") for trust, mention in found)


def read_drivers(text: Text) -> list[Fact]:
    found = [(Trust.PRINTED, m) for pattern in _DRIVER_PRINTED for m in text.find(pattern) if not in_link(m)]
    found += [
        (_stated(mention, "driver"), mention)
        for pattern in _DRIVER_WRITTEN
        for mention in text.find(pattern)
        if not any(other in mention.before[-16:] for other in ("nvidia", "cuda", "mesa", "rocm", "initialized"))
    ]
    return settle(Claim(mention.match[1], trust, mention, f"driver {mention.match[1]}") for trust, mention in found)


def read_platforms(text: Text) -> list[Fact]:
    """People call WSL and LXC virtual machines too, but both use the host's driver."""
    claims = [*_wsl(text), *_guests(text)]
    is_light = any(one.trust < Trust.FOREIGN and one.mention.match[0].startswith(("wsl", *_LXC)) for one in claims)
    return settle(claim for claim in claims if not (is_light and claim.value == "vm"))


def _wsl(text: Text) -> Iterator[Claim]:
    for mention in text.find(_WSL):
        is_path = mention.before.endswith(("microsoft-standard-", "/usr/lib/"))
        is_printed = is_path or mention.after.startswith(" environment detected")
        yield Claim("wsl", Trust.PRINTED if is_printed else stated(mention, "os"), mention, "WSL")


def _guests(text: Text) -> Iterator[Claim]:
    for mention in text.find_any(_GUEST):
        is_command = _CONTAINER_COMMAND.match(mention.after)
        is_setting = not mention.in_log and (mention.asked or mention.line.kind == "title" or mention.after[:1] == ":")
        is_said = not mention.in_log and not text.is_request and _INSIDE.search(mention.before[-80:])
        if is_command or is_setting or is_said:
            value, shown = ("vm", "virtual machine") if mention.match[0].startswith(_MACHINES) else ("container", "")
            yield Claim(value, stated(mention, "os"), mention, shown)
    for mention in text.find(_IMAGE):
        yield Claim("container", Trust.IMPLIED, mention)


@cache
def _frameworks() -> dict[str, tuple[str, str]]:
    frameworks = shipped.table("software.yaml")["frameworks"]
    return {name: (key, entry["shown"]) for key, entry in frameworks.items() for name in entry.get("names", [key])}


@cache
def _framework_names() -> Vocabulary:
    return Vocabulary(one_of(list(_frameworks())), "(?![a-z])")


def read_frameworks(text: Text) -> list[Fact]:
    """A name alone counts once, since a traceback repeats it on every line."""
    claims: dict[tuple[str, bool], Claim] = {}
    for mention in text.find_any(_framework_names()):
        if not mention.before[-1:].isalnum():
            framework, shown = _frameworks()[mention.match[0]]
            # In "ROCM used to build PyTorch: 6.1", the version is ROCm's.
            foreign = mention.before.endswith("used to build ") or _NOT_FRAMEWORK_VERSION.match(mention.after)
            version = None if foreign or ends_a_longer_name(mention) else _FRAMEWORK_VERSION.match(mention.after)
            if mention.line.kind == "heading" and mention.after.startswith(" version"):
                mention = mention._replace(after=f" version: {text.following(mention, 1)}")
                version = _FRAMEWORK_VERSION.match(mention.after)
            suffix = f" {version[1]}" if version else ""
            if (framework + suffix, mention.in_log) in claims:
                continue
            trust = weigh(mention, "framework")
            if trust != Trust.FOREIGN and not starts_a_longer_name(mention):
                printed = mention.in_log and version and " version" in version[0]
                trust = Trust.PRINTED if printed else Trust.STATED if version else Trust.IMPLIED
                claims[framework + suffix, mention.in_log] = Claim(framework + suffix, trust, mention, shown + suffix)
    entries = shipped.table("software.yaml")["frameworks"]
    facts = settle(claim for claim in claims.values() if not entries.get(claim.value, {}).get("supporting"))
    return sorted(facts, key=lambda fact: "supporting" in entries[fact.value.partition(" ")[0]])
