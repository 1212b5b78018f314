"""The error that a post shows. Unlike a failed step's log, a post may show none, and may hold several runs."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise

from bot.analysis.document import Document, Line
from bot.analysis.document.output import PERSONAL
from bot.analysis.failure.choice import LATE, NEARBY, Choice, first_cause
from bot.analysis.failure.effects import with_effects
from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine, is_crash, read_line
from bot.analysis.failure.prefixes import LISTED, prefix_of
from bot.analysis.failure.report import Failure, failure_at
from bot.analysis.failure.tools import Tools, shipped_tools

MOST_TRIED = 12  # errors that are written up to see whether they say anything
LONGEST_TRACEBACK = 80  # lines
CALLERS_GAP = 2  # lines
LONGEST_LABEL = 12  # characters; a longer prefix is a program's
AROUND = 14  # lines from the first sign of trouble, from which a prefix is inferred
_TROUBLE = ("error", "complaint")
_PASTED_COLOUR = re.compile(r"(?:[\x1b␛\ufffd]|\^\[|\\033|\\x1b)?\[[0-9;]{1,20}[mK]")
_LABEL = re.compile(r"^[\w ]{1,30}: *(?=`)")
_SECONDS = re.compile(r"(?:#\d+ )?\d+\.\d{1,3}(?: |$)")
_SOURCE_CODE = re.compile(r"^(?:#|//|\*(?!\*\*)|(?:if|assert|return|def|class)\b|print|std::\w+[ (<])|[;{]$|<<")
_PROGRAM = re.compile(
    r"(?:(?:[a-z]{2,6} +)?[a-z]\w*(?:_|::)\w+(?:\(\))?|[A-Z]+_[A-Z_]+|main|\S+\.\w+(?::\d+|\([\d,]+\))) ?: +\S"
)
_SAYS_FAILED = re.compile(
    r"(?i)\b(?:failed|failure|error|cannot|can't|unable to|could ?n.t|could not|not found|no such|denied|invalid"
    r"|unknown \w+|unsupported|not supported|not enough|out of memory|mismatch|too (?:old|long|large|many))(?![\w=-])"
)
# Unix's convention: the program's name, and straight after it what went wrong.
_BY_NAME = re.compile(rf"[a-z][\w.-]{{1,30}}: (?=\S+ \S)(?i:{_SAYS_FAILED.pattern.removeprefix('(?i)')})")
_GOES_ON = re.compile(
    r"(?i)\b(?:info|warn(?:ing)?|disabling|falling back|fallback|ignor\w+|skipping|instead|will)\b|\W0$"
)
_VERDICT = re.compile(r"(?:\S+ ){1,2}[Ff]ailed\b")
_ABORTS = re.compile(r"\S+\.(?:c|cc|cpp|cu|cuh|h|hpp|m|mm):\d+: \S")
_INTRODUCES = re.compile(r"(?i)\b(?:error|exception|fails?|failed|crash\w*)\b[^.!?]{0,40}$")
_EXCEPTION = re.compile(r"\b[\w.]{1,80}(?:Error|Exception): [^`*]{8,400}")
_QUOTATION = re.compile(rf"`+([^`]{{12,400}})`|[\"“]([^\"“”]{{12,400}})[\"”]|({_EXCEPTION.pattern})")
_CALLS_IT_AN_ERROR = re.compile(r"(?i)\b(?:error|exception)(?: message)?(?: is| like| says| saying)?\W*$")
_TAG = re.compile(r"^(?:\[[^\]]{1,30}\] ?)+:? *|^(?:\w+\.? )?[Bb]ug: *")


def _read(text: str, prefixes: re.Pattern[str], tools: Tools) -> OutputLine | None:
    text = _PASTED_COLOUR.sub("", text) if "[" in text else text
    text = _LABEL.sub("", text) if text.count("`") == 1 else text  # a code span that goes on below
    line = read_line(0, text.strip("*` ") if text.startswith(("**E", "`")) else text, prefixes, tools)
    # People number their steps, and their posts hold several runs: one that succeeded undoes no error in another.
    is_label = line and line.role == "test" and line.text.endswith(":") and " " not in line.text  # "Error:"
    if line and (
        is_label or line.role in ("numbered", "success") or (line.role in (*ERRORS, *HINTS) and _is_source(line))
    ):
        return line.with_role("")
    return line


def _is_source(line: OutputLine) -> bool:
    return line.role != "cause" and not _EXCEPTION.match(line.text) and bool(_SOURCE_CODE.search(line.text[:400]))


_read_short = lru_cache(maxsize=8192)(_read)  # the lines of environment dumps come back in report after report


def _read_all(lines: Sequence[Line], prefixes: re.Pattern[str], tools: Tools) -> list[OutputLine]:
    read = ((line, (_read_short if len(line.text) < 120 else _read)(line.text, prefixes, tools)) for line in lines)
    return [OutputLine._make((line.number,) + output[1:]) for line, output in read if output]  # noqa: RUF005


def _is_printed(line: OutputLine) -> bool:
    """Whether a line that stands among the prose came from a program all the same."""
    is_labelled = line.role in (*ERRORS, "trace", "lead") and re.match(r"\S*(?: \S+){0,2}: |\W*File ", line.text)
    return line.role == "cause" or len(line.prefix) > LONGEST_LABEL or bool(is_labelled or _PROGRAM.match(line.text))


def _may_be_printed(text: str) -> bool:
    """False for most sentences, whose shape then need not be sought."""
    has_mark = ":" in text or "[" in text or "File " in text or text.startswith(("**E", "`"))
    return has_mark or LISTED.match(text).end() > LONGEST_LABEL  # type: ignore[union-attr]  # it matches any text


def _introduced(document: Document) -> set[int]:
    """The lines that a sentence introduces as an error."""
    numbers: set[int] = set()
    for line, below in pairwise(document.lines):
        if line.kind == "prose" and _INTRODUCES.search(line.text[-200:]):
            if below.kind == "log":
                numbers.update(range(below.number, below.number + 3))
            elif below.kind != "heading" and line.text.rstrip("* ").endswith(":") and not PERSONAL.search(below.text):
                numbers.add(below.number)
    return numbers


def _output(document: Document, tools: Tools, introduced: Collection[int]) -> list[OutputLine]:
    output: list[OutputLine] = []
    for kind, group in groupby(document.lines, key=lambda line: line.kind):
        lines = list(group)
        if kind == "prose" and sum(bool(_SECONDS.match(line.text)) for line in lines) > 1:  # Docker's, without a fence
            kind, lines = "log", [line for line in lines if _SECONDS.match(line.text) or _may_be_printed(line.text)]
        lines = [line for line in lines if kind == "log" or line.number in introduced or _may_be_printed(line.text)]
        read = _read_all(lines, LISTED, tools) if kind in ("log", "prose", "quote") else []
        trouble = [line for line in read if line.role == "lead"] or [line for line in read if line.role in _TROUBLE]
        if trouble and kind == "log":
            around = [line for line in lines if line.number >= trouble[0].number - 2][:AROUND]
            prefixes = prefix_of([_PASTED_COLOUR.sub("", line.text) for line in around], tools)
            read = read if prefixes == LISTED.pattern else _read_all(lines, re.compile(prefixes), tools)
        output += (line for line in read if kind == "log" or line.number in introduced or _is_printed(line))
    return with_effects(output)


@lru_cache(maxsize=2)  # a post is searched again once its signatures are known
def _read_post(document: Document, tools: Tools) -> tuple[Collection[int], Sequence[OutputLine]]:
    introduced = _introduced(document)
    return introduced, _output(document, tools, introduced)


def _exceptions(lines: Sequence[OutputLine]) -> Iterator[int]:
    """The errors that end a traceback. One that was handled, and led to another, comes after that one."""
    handled: list[int] = []
    for at in range(1, len(lines)):
        line, above = lines[at], lines[at - 1]
        is_traced = line.role == "error" and any(other.role == "trace" for other in lines[max(at - 3, 0) : at])
        if is_traced and (line.indent < above.indent or (line.indent == above.indent and above.role != "error")):
            if any(other.says("handled") for other in lines[at + 1 : at + 3] if other.role == "lead"):
                handled.insert(0, at)
            else:
                yield from (at, *handled)
                handled = []
    yield from handled


def _has_level(line: OutputLine) -> bool:
    return "level=" in line.prefix


def _complains(line: OutputLine) -> bool:
    """Whether a program says, in words of its own, that something failed."""
    if line.role not in ("", *HINTS) or not (line.role or ": " in line.text or line.prefix):
        return False
    if line.role == "complaint" and _has_level(line):  # its field `error` says so
        return True
    text = line.text[:400]
    is_verdict = line.role == "hint" and _VERDICT.match(text)
    is_labelled = _PROGRAM.match(text) or _BY_NAME.match(text) or "ERROR" in line.prefix
    is_own = line.role == "complaint" or is_verdict or is_labelled
    says_so = _ABORTS.match(text) or (is_own and _SAYS_FAILED.search(text))
    return bool(says_so) and not _GOES_ON.search(line.prefix + text) and not _is_source(line)


def _first_complaint(lines: Sequence[OutputLine], index: int) -> Choice:
    """A function that fails says why, and then each of its callers says that it failed too."""
    for above in range(index - 1, max(index - LATE, 0) - 1, -1):
        if lines[index].number - lines[above].number > CALLERS_GAP:
            break
        is_telling = lines[above].text.count(" ") > 3 and not _has_level(lines[above]) and _complains(lines[above])
        if is_telling or (lines[above].role == "error" and lines[index].role != "error"):
            index = above
    return Choice(index)


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z]+", text[:400].lower())
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))


def _errors(lines: Sequence[OutputLine], title: str, known: Collection[int]) -> Iterator[Choice]:
    """Best first."""
    cause, exceptions = first_cause(lines), list(_exceptions(lines))
    # An assertion that ends a traceback is an exception like any other.
    if cause and (cause.heading is not None or cause.index not in exceptions):
        yield cause
    before = range(max(exceptions[0] - LONGEST_TRACEBACK, 0), exceptions[0]) if exceptions else ()
    yield from islice((Choice(at) for at in before if lines[at].role == "error" and lines[at].says("root")), 1)
    yield from map(Choice, exceptions[:MOST_TRIED])
    yield from [Choice(at) for at, line in enumerate(lines) if line.number in known and line.role != "warning"][:1]
    errors = [at for at, line in enumerate(lines) if line.role in ("cause", "error")][: MOST_TRIED**2]
    crashes = [at for at in errors if is_crash(lines[at])]
    titled, explaining = _phrases(title), [at for at in errors if at not in crashes]
    if titled:  # the reporter has told which line it is
        told = chain(explaining, (at for at, line in enumerate(lines) if _complains(line)))
        yield from islice((_first_complaint(lines, at) for at in told if titled & _phrases(lines[at].text)), 1)
    # Where a build begins after an error and fails in its turn, the first was no obstacle.
    between = ((at, lines[at + 1 : min(later, at + LATE)]) for at, later in pairwise(errors[:MOST_TRIED]))
    survived = [at for at, following in between if any(line.says("building") for line in following)]
    explaining.sort(key=lambda at: at <= max(survived, default=-1))
    yield from (_first_complaint(lines, at) for at in explaining[:MOST_TRIED])
    for at in errors[:1]:  # it says nothing itself, so what was said just before it counts
        above = range(at - 1, max(at - NEARBY, 0) - 1, -1)
        yield from (_first_complaint(lines, other) for other in above if _complains(lines[other]))
    yield from (Choice(at) for at in crashes[:1])


def _quoted(document: Document, tools: Tools) -> Iterator[OutputLine]:
    """Errors that the title is, or that it or a sentence quotes."""
    for line in sorted(document.lines, key=lambda line: line.kind == "title"):
        if line.kind not in ("title", "prose"):
            continue
        text = _TAG.sub("", line.text[:1000]) if line.kind == "title" else line.text[:1000]
        for match in _QUOTATION.finditer(text):
            read = _read(match[1] or match[2] or match[3], LISTED, tools)
            is_called_one = _CALLS_IT_AN_ERROR.search(text[: match.start()][-30:])
            roles = (*ERRORS, *HINTS) if line.kind == "title" else ERRORS
            if read and " " in read.text and (read.role in roles or is_called_one):
                yield read._replace(number=line.number).with_role("error")
        read = _read(text, LISTED, tools) if line.kind == "title" else None
        if read and ": " in text and (read.role in ERRORS or (_is_printed(read) and _complains(read))):
            yield read._replace(number=0)


def _lesser_signs(
    lines: Sequence[OutputLine], document: Document, known: Collection[int], introduced: Collection[int]
) -> Iterator[Choice]:
    """For output that has no error of a known shape."""
    titled = _phrases(document.title)
    for at, line in enumerate(lines):
        is_introduced = line.number in introduced
        if not (is_introduced or line.role in (*HINTS, "warning")):
            continue
        is_titled, says_failed = bool(titled & _phrases(line.text)), bool(_SAYS_FAILED.search(line.text[:400]))
        if (is_titled and says_failed) or (is_introduced and (is_titled or says_failed or line.role in HINTS)):
            yield Choice(at)
    for at in reversed(range(len(lines))):
        is_last = at + NEARBY >= len(lines) or lines[at + NEARBY].number - lines[at].number > 2 * NEARBY
        if (is_last or "failed" in lines[at].text.lower() or _ABORTS.match(lines[at].text)) and _complains(lines[at]):
            yield _first_complaint(lines, at)
    yield from (Choice(at) for at, line in enumerate(lines) if line.role == "refusal" or line.number in known)
    # A closing line says less than the complaint beside it, and than the head of a list of failures.
    closing = [at for at, line in enumerate(lines) if line.role == "consequence"]
    for at in (at for at in closing if not _EXCEPTION.match(lines[at].text)):
        is_listed = at > 0 and lines[at - 1].role == "section"
        for other in (at + 1, at - 1):
            is_beside = 0 <= other < len(lines) and abs(lines[other].number - lines[at].number) == 1
            if is_beside and (lines[other].role in HINTS or (is_listed and other > at)):
                yield Choice(other)
    yield from map(Choice, closing)


def find_failure(document: Document, tools: Tools | None = None, known: Collection[int] = ()) -> Failure | None:
    """The first that says something specific, or else the first. `known` numbers the lines that a signature knows."""
    tools = tools or shipped_tools()
    (introduced, lines), first = _read_post(document, tools), None
    printed = (failure_at(lines, choice) for choice in _errors(lines, document.title, known))
    quoted = (failure_at([line], Choice(0)) for line in islice(_quoted(document, tools), MOST_TRIED))
    for failure in chain(printed, quoted):
        if failure.specific:
            return failure
        first = first or failure
    lesser = _lesser_signs(lines, document, known, introduced)
    return first or next((failure_at(lines, choice) for choice in lesser), None)
