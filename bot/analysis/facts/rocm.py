"""The ROCm release."""

import re
from collections.abc import Iterator

from bot import shipped
from bot.analysis.facts.claims import Claim, Trust, agree, settle, without_placeholder
from bot.analysis.facts.clauses import as_printed, ends_a_longer_name, in_link, opens_line, weigh
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Mention, Text

_VERSION = r"(\d{1,2}\.\d{1,2}(?:\.\d{1,2})?)(?!\d)"
_NAMED = re.compile(
    r"rocm(?:[ _-]?(?:version|ver\.?|release|stack|sdk|nightly|nightlies|runtime|platform|core|libs|dev|devel|hip"
    rf"|libraries|opencl|installed|is|to|from|rel|therock)){{0,3}}[\"']?[ :=|(_\"'-]{{0,4}}v?{_VERSION}"
)
_MAJOR_ONLY = re.compile(r"rocm ?v?([3-9]|1\d)(?:\.x)?(?![.-]?\w| (?:dev|gpu|time|day))")
_THEROCK = re.compile(rf"therock(?:-dist-[\w-]{{1,40}}?-|(?: nightly| version| release)?[ :-]{{0,2}}v?){_VERSION}")
_REPOSITORY = re.compile(rf"repo\.radeon\.com/(?:amdgpu-install|amdgpu|rocm/\w{{2,8}})/{_VERSION}")
_INSTALLER = re.compile(r"amdgpu-install[_-]\d\.\d(?:\.\d)?\.(\d{5,6})")
_IMAGE = re.compile(rf"rocm/(?:dev-[\w.-]{{1,30}}|rocm-terminal):{_VERSION}")
_PACKAGE = re.compile(
    rf"rocm-(?:core|libs|dev|hip-runtime|hip-sdk)(?:/[\w,.-]{{1,40}}|\.x86_64|:amd64)? {_VERSION}[.-]\d"
)
_NEWEST = re.compile(rf"already the newest version \({_VERSION}\.\d{{5,6}}-")
_COMPILER_TAG = re.compile(rf"llvm-project(?:\.git)? roc-{_VERSION}")
_SONAME = re.compile(r"lib(?:amd|roc|hip|hsa|rccl|miopen)[\w-]{0,24}\.so\.\d{1,2}\.\d{1,2}\.(\d{5,6})(?!\d)")
_HIP = re.compile(
    r"hip(?:64\.so\.|(?:[ _](?:runtime|sdk|version)){0,2}[ :=]{1,3}v?)(\d{1,2}\.\d{1,2})(?:\.(\d{1,6}))?(?!\d)"
)
_BUILT_WITH = re.compile(r"rocm used to build pytorch ?: (\d{1,2}\.\d{1,2})\.(\d{1,6})")
_COMPACT_TAG = re.compile(r"\+rocm([3-9])(\d)(\d)?(?!\d|\.\d)")  # +rocm573
_OF_SOMETHING_ELSE = re.compile(r"^(?!.*rocm).*[a-z]{3} (?:version|revision|ver\.?) ?: ?v?$")
_BARE = re.compile(rf"(?<![\d.]){_VERSION}")
_NEXT_IN_LIST = re.compile(rf"(?:\.x)?(?:,| and| or|, and| ?/| &) ?{_VERSION}")
_OTHER_SOFTWARE = re.compile(
    r"(?:torch\w*|python|kernel|linux|driver|amdgpu|dkms|ubuntu|hip|clang|gcc|module|smi|runtime|adrenalin|mesa|lib\w*"
    r"|\.dll \w+|tool|tensorflow|vllm|triton|vision|audio|\.so)\W{0,3}(?:version\W{0,3})?(?:is )?v?$"
)
_COMPONENT = re.compile(r"\b(?:roc|hip|clr)[\w-]*-$")  # its source is unpacked under the release's tag
_WHEEL = re.compile(r"(?:\+(?:dev)?|%2b|whl/(?:nightly/|test/)?)$")
_IMAGE_TAG = re.compile(r"\w/[\w.-]+:(?:[\w.]+[_-])?$")
_INSTALL_PATH = re.compile(r"(?:/opt/|/opt/rocm/|[\\/]amd[\\/])$")
_WINDOWS_PATH = re.compile(rf"amd[\\/]{{1,2}}rocm[\\/]{{1,2}}{_VERSION}")


def read_rocm(text: Text) -> list[Fact]:
    claims = [*_printed(text), *_named(text), *_implied(text), *_answered(text), *_major_only(text)]
    claims = without_placeholder(text, [claim for claim in claims if _is_release(claim.value)], "rocm")
    claims = [claim for claim in claims if claim.trust < Trust.FOREIGN]
    if any(_hip_lags(claim.value) for claim in claims):
        claims = [claim for claim in claims if not claim.mention.match[0].startswith("hip")] or claims
    shown = (claim._replace(shown=f"ROCm {claim.value}") for claim in claims)
    return settle(shown, conflict=lambda one, other: not agree(one, other))


def _hip_lags(version: str) -> bool:
    return bool([*map(int, version.split("."))] >= shipped.table("rocm/releases.yaml")["hip_lags_from"])


def _is_release(version: str) -> bool:
    releases = shipped.table("rocm/releases.yaml")
    major, minor, *_ = (*map(int, version.split(".")), 0)
    return bool(0 < major < releases["first_implausible_major"] and minor <= releases["last_minor"].get(major, minor))


def _unpacked(number: str) -> str:
    """60402 is 6.4.2. A build number such as 41133 gives "0", which is no release."""
    major, minor, patch = int(number[:-4]), int(number[-4:-2]), int(number[-2:])
    return f"{major}.{minor}.{patch}" if patch < 10 else "0"


def _from_hip(series: str, build: str | None) -> str:
    """HIP's third number is a build number, shared by several releases, unless it packs the release itself."""
    if build and len(build) > 4 and _unpacked(build).startswith(series + "."):
        return _unpacked(build)
    exceptions: dict[str, str] = shipped.table("rocm/releases.yaml")["hip"]
    known = (release for start, release in exceptions.items() if f"{series}.{build}".startswith(start))
    return next(known, f"{series}.{build}" if build and len(build) == 1 else series)


def _printed(text: Text) -> Iterator[Claim]:
    for pattern in (_PACKAGE, _NEWEST, _COMPILER_TAG, _WINDOWS_PATH):
        for mention in text.find(pattern):
            yield Claim(mention.match[1], Trust.PRINTED if in_link(mention) else as_printed(mention, "rocm"), mention)
    for mention in text.find(_SONAME):
        if "hip64" not in mention.match[0]:
            yield Claim(_unpacked(mention.match[1]), as_printed(mention, "rocm"), mention)
    for mention in text.find(_HIP, mid_word=True):
        series, build = mention.match.groups()
        if build and len(build) > 4:
            yield Claim(_from_hip(series, build), as_printed(mention, "rocm"), mention)
        elif not mention.in_log and ".so" not in mention.match[0] and not mention.before[-1:].isalpha():
            yield Claim(_from_hip(series, build), weigh(mention, "rocm"), mention)


def _named(text: Text) -> Iterator[Claim]:
    for mention in (*text.find(_NAMED, mid_word=True), *text.find(_THEROCK)):
        trust = _trust_of_named(text, mention)
        yield Claim(mention.match[1], trust, mention)
        if not mention.in_log and (also := _NEXT_IN_LIST.match(mention.after)):
            yield Claim(also[1], trust, mention)


def _trust_of_named(text: Text, mention: Mention) -> Trust:
    before, words = mention.before, mention.match[0]
    is_another = ends_a_longer_name(mention) and not _COMPONENT.search(before[-24:])
    if is_another or words.startswith("rocm from"):
        return Trust.FOREIGN
    if _INSTALL_PATH.search(before[-12:]):
        return as_printed(mention, "rocm")
    if _WHEEL.search(before[-14:]):  # what a wheel was built for, which need not be what is installed
        trust = Trust.IMPLIED if in_link(mention) and mention.in_log else weigh(mention, "rocm")
        return trust if trust in (Trust.FORM, Trust.FOREIGN) else Trust.IMPLIED
    if _IMAGE_TAG.search(before[-60:]) and weigh(mention, "rocm") != Trust.FOREIGN:
        return Trust.FORM if mention.asked == "rocm" else Trust.IMPLIED
    if mention.in_log and mention.asked != "rocm":
        if ("version: " in words or "version | " in words) and not before.endswith("torch "):
            return Trust.PRINTED
        if "==" in words or "sdk" in words or "dist" in words:
            return Trust.IMPLIED
    trust = weigh(mention, "rocm")
    if trust == Trust.MENTIONED:
        if text.is_request and not mention.in_log:
            return Trust.FOREIGN
        if mention.line.kind == "title" or opens_line(mention):
            return Trust.STATED
    return trust


def _implied(text: Text) -> Iterator[Claim]:
    for mention in (*text.find(_REPOSITORY), *text.find(_IMAGE)):
        yield Claim(mention.match[1], Trust.IMPLIED if mention.in_log else Trust.MENTIONED, mention)
    for mention in text.find(_INSTALLER):
        yield Claim(_unpacked(mention.match[1]), Trust.IMPLIED, mention)
    for mention in text.find(_COMPACT_TAG, mid_word=True):
        yield Claim(".".join(filter(None, mention.match.groups())), Trust.IMPLIED, mention)
    for mention in text.find(_BUILT_WITH):
        yield Claim(_from_hip(*mention.match.groups()), Trust.IMPLIED, mention)


def _answered(text: Text) -> Iterator[Claim]:
    """In a field that names ROCm, a version needs no name."""
    for mention in text.answers("rocm", _BARE):
        is_wheel = re.match(r"[\w.]{0,20}\+", mention.after) and "rocm" in mention.after[:32]
        is_other = _OTHER_SOFTWARE.search(mention.before[-30:]) or _OF_SOMETHING_ELSE.match(mention.before)
        if "rocm" in mention.line.field and not is_wheel and not is_other:
            yield Claim(mention.match[1], weigh(mention, "rocm"), mention)


def _major_only(text: Text) -> Iterator[Claim]:
    for mention in text.find(_MAJOR_ONLY):
        trust = weigh(mention, "rocm")
        if trust == Trust.FORM or not (mention.in_log or text.is_request):
            yield Claim(mention.match[1], trust if trust == Trust.FORM else max(trust, Trust.MENTIONED), mention)
