"""The hits in a post, each weighed by where it stands: in the title, in a sentence or in pasted output."""

import re
from collections.abc import Sequence, Set

from bot.analysis import broken_lines, mentions, patterns
from bot.analysis.diagnosis import Candidate, Diagnosis, judge
from bot.analysis.document import Document, Line
from bot.analysis.facts.model import Facts
from bot.analysis.listening.symptoms import Intent
from bot.analysis.packs import COMMON, shipped_homes
from bot.analysis.patterns import SearchText
from bot.analysis.signatures import Hit, Library

OPENING = 10  # lines of prose: a symptom that is first described after these is not what the report is about
AROUND = 10  # lines
_FAILURE = re.compile(r"(?i)(?:error|exception)(?::|$)|\b(?:error|fatal|failed|traceback|aborted|segmentation fault)\b")
_WARNING = re.compile(r"\bWARN(?:ING)?\b|\wWarning: ")
_DEATH = re.compile(r"(?i)\bkill|out of memory|exhausted|cannot allocate|segmentation fault|\baborted")
_BUILD_ERROR = re.compile(r"CMake Error|ninja: build stopped|\bmake(?:\[\d+\])?: \*\*\*")


def _objection(hit: Hit, lines: Sequence[Line], intent: Intent, has_failure: bool, library: Library) -> str:
    line = lines[hit.line]
    if mention := mentions.why_not_reported(line._replace(text=hit.text), hit.span):
        return mention
    if intent == "documentation" and line.kind == "prose":
        return "it is only cited, in a note on the documentation"
    if line.kind == "log" and _is_meant(hit, lines, library):
        return "its author says that this failure is no fault"
    if hit.signature.hedged:
        if intent in ("feature", "documentation"):
            return "it is only described, in a request"
        if line.kind != "log" and sum(earlier.kind == "prose" for earlier in lines[: hit.line]) >= OPENING:
            return "it is only described, in passing"
    in_listing = hit.problem.area == "runtime" and library.is_inventory(line.field)
    if in_listing and (intent == "build" or any(one.kind == "log" and _BUILD_ERROR.search(one.text) for one in lines)):
        return "the form asked for this output, and a build needs no GPU"
    is_warning = hit.signature.warning or (hit.signature.hedged and _WARNING.search(line.text))
    if is_warning and line.kind == "log" and has_failure:
        return "it is a warning beside the real failure"
    is_death = hit.problem.area == "build" and _DEATH.search(line.text)  # any program can die so
    if is_death and intent == "runtime" and not _shows_a_build(hit, lines, library):
        return "it is a problem of builds, and nothing is built here"
    return ""


def _is_meant(hit: Hit, lines: Sequence[Line], library: Library) -> bool:
    """By the line of prose before its block, or the one after."""
    sides = (reversed(lines[max(0, hit.line - AROUND) : hit.line]), lines[hit.line : hit.line + AROUND])
    beside = (next((one.text for one in side if one.kind != "log"), "") for side in sides)
    return any(patterns.found(library.packs[COMMON].patterns["meant-to-fail"], text) for text in beside)


def _shows_a_build(hit: Hit, lines: Sequence[Line], library: Library) -> bool:
    """In the reporter's words or around the line, since an environment dump names compilers in every report."""
    if hit.problem.id not in shipped_homes():  # a repository's own may have that area only by default
        return True
    near = (one for at, one in enumerate(lines) if one.kind in ("title", "prose") or abs(at - hit.line) <= AROUND)
    return patterns.found(library.packs[COMMON].patterns["build"], "\n".join(line.text for line in near))


def _has_failure(lines: Sequence[Line], doubtful: Set[int]) -> bool:
    """Apart from the lines that are in doubt, if there are any."""
    output = (
        line.text for at, line in enumerate(lines if doubtful else ()) if line.kind == "log" and at not in doubtful
    )
    return any(_FAILURE.search(text) and "warn" not in text.lower() for text in output)


def diagnose(
    documents: Sequence[Document],
    facts: Facts,
    library: Library,
    hedged: bool = True,
    intent: Intent = "other",
    in_ci: bool = False,
) -> tuple[list[Diagnosis], SearchText]:
    lines = [line for document in documents for line in document.lines]
    data = mentions.without_empty_entries("\n".join(line.text for line in lines)).encode(errors="replace")
    titled = any(document.title.strip() for document in documents[:1])
    hits, text = library.hits(data, 0, hedged=hedged, titled=titled), SearchText(data, titled=titled)
    if not any(hit.is_firm for hit in hits):
        hits += broken_lines.hits_across(lines, library)
    failed = _has_failure(lines, {hit.line for hit in hits if not hit.is_firm})
    candidates = [Candidate(hit, _objection(hit, lines, intent, failed, library), lines[hit.line].kind) for hit in hits]
    return judge(candidates, text, facts, library, in_ci), text
