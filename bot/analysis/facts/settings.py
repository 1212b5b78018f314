"""What the reporter set: build type, GPU targets and HSA_OVERRIDE_GFX_VERSION."""

import re

from bot.analysis.facts.claims import Claim, Trust, settle
from bot.analysis.facts.clauses import as_printed
from bot.analysis.facts.hardware import GFX
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Text

MAX_TARGETS = 32

_BUILD_TYPES = {name.lower(): name for name in ("Debug", "Release", "RelWithDebInfo", "MinSizeRel")}
_TYPE = rf"({'|'.join(_BUILD_TYPES)})(?![a-z])"
_TYPE_SET = (
    re.compile(rf"build[ _-]?type(?::string)?(?: is| to)?[ :=\"']{{1,4}}{_TYPE}"),
    re.compile(rf"--config[ =]{_TYPE}"),
)
_TYPE_SAID = (
    re.compile(r"(debug|relwithdebinfo) (?:build|mode|configuration)s?\b(?! ?:)"),
    re.compile(r"(release) (?:mode|configuration)\b(?! ?:)"),  # a "release build" is often one that is published
)

_TARGET = rf"{GFX}|gfx\d{{2,3}}x(?![a-z\d])|gfx\d{{1,2}}(?:-\d)?-generic"  # a family counts here
_TARGET_NAME = re.compile(_TARGET)
_TARGET_LIST = (
    rf"[ :=\"'(\[]{{1,5}}((?:(?:{_TARGET})(?:-[a-z]{{3,5}}|:[a-z]{{5,7}}[+-]){{0,2}}[ ;,\"'\\]{{0,4}}){{1,40}})"
)
_TARGETS_SET = tuple(
    re.compile(start + _TARGET_LIST)
    for start in (
        r"targets?(?::string)?",
        r"amdgpu_famil(?:y|ies)",
        r"arch(?:(?<=offload-arch)|(?<=rocm_arch)|(?<=gpu_arch)s|itectures)",
        r"compiling for",
        r"header for",
    )
)
_OVERRIDE = re.compile(
    r"hsa_override_gfx_version(?:_\d)?[\"'\]]{0,2}(?: (?:set )?(?:to|is|as))?"
    r"[ :=,\"']{1,5}(\d{1,2}\.\d{1,2}\.\d{1,2})(?!\d)"
)


def read_build_types(text: Text) -> list[Fact]:
    """Optimisation flags say nothing: hipcc adds -O3 to a Debug build too."""
    found = [(Trust.PRINTED, at) for pattern in _TYPE_SET for at in text.find(pattern, mid_word=True)]
    if text.has("debug ", "release ", "relwithdebinfo "):
        found += [(Trust.MENTIONED, at) for pattern in _TYPE_SAID for at in text.find(pattern) if not at.in_log]
    return settle(Claim(_BUILD_TYPES[at.match[1]], max(best, as_printed(at, "setting")), at) for best, at in found)


def read_gpu_targets(text: Text) -> list[Fact]:
    if not text.has("gfx"):
        return []
    claims = (
        Claim(target.replace("x", "X").replace("gfX", "gfx"), as_printed(mention, "setting"), mention)
        for pattern in _TARGETS_SET
        for mention in text.find(pattern, mid_word=True)
        for target in _TARGET_NAME.findall(mention.match[1])
    )
    return settle(claims, limit=MAX_TARGETS)


def read_overrides(text: Text) -> list[Fact]:
    """Also one that was only tried: advice should not offer it again."""
    found = ((mention.match[1], mention) for mention in text.find(_OVERRIDE))
    return settle(
        Claim(value, Trust.PRINTED if at.in_log else Trust.STATED, at, f"HSA_OVERRIDE_GFX_VERSION={value}")
        for value, at in found
    )
