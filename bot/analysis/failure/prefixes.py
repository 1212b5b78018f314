"""What CI systems and loggers put before a tool's lines: the common prefixes, and one inferred from the text itself."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import ne

from bot.analysis.failure.tools import Role, Tools

# These are read by both `re` and RE2. They are listed because they also come on a few lines only, or vary in form.
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
_STAMP = rf"\d{{4}}[-/]\d\d[-/]\d\d[T ]{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_LEVEL = "(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)"
_COMMON = (
    f"(?:[^\t]+\t[^\t]+\t(?:\ufeff)?)?{_STAMP}(?: |$)",  # also from `gh run view --log`
    rf"\[(?:{_STAMP}|{_CLOCK})\](?:[ iWEF]:\t+ ?(?:\[[^\]]+\] )?| )|{_CLOCK} ",  # TeamCity, Jenkins, gulp
    r"\d+\.\d\t|\d+\.\d{2,3} |\d{3,}\.\d |\[ *\d+\.\d{6}\] ",  # seconds since the start
    r"#\d+ (?:\d+\.\d+(?: |$))?",  # BuildKit
    r"\[[A-Za-z][\w.+-]*(?: configure| install)?\](?: |$)",  # labels of parallel builds, and log levels
    rf"[A-Z][a-z]{{2}} [ \d]\d {_CLOCK} \S+ [\w.-]+\[\d+\]: ",  # a service in the system's journal
    r"##\[(?:error|warning)\]",
    r"\d{1,4}: | *\d{1,3}>| +>> \d+ {2,}",  # CTest, MSBuild, Spack
    r"[a-z][\w.-]*(?:[-_]\d+ +| {2,})\| ",  # Compose
    r"\[rank\d+\]: ?|\([\w =]*pid=\d+[^)]*\) |stderr: ",  # workers
    rf"\w{{3}}, \d\d \w{{3}} \d{{4}} {_CLOCK} GMT ?",  # copied from GitHub's page
    rf"(?:{_LEVEL} +|\[?[IWEF])\d\d-?\d\d {_CLOCK} (?:\d+ )?\[?[\w./-]+:\d+\](?: |$)",  # glog and its like
    rf"(?:[-|] )?(?:[\w.]+ [-|] )?{_LEVEL} +[-|] |{_LEVEL}:[\w.-]+:",  # Python's logging
    r'(?:(?:time|ts|t)=(?:"[^"]*"|\S+) |caller=\S+ )*(?:level|lvl)=\w+ +(?:(?:time|ts|source|caller)=\S+ )*',  # logfmt
    r"(?:\^\[|[^ -~])?_bk;t=\d{13}(?:\^G|[^\t -~])?",  # Buildkite's time stamp, once its control codes are spoilt
    r"(?:Error|Warning):(?:  | $)",  # how GitHub's page shows a line that begins with [ERROR]
    r"\[[IWEF]:\w+:[^\]]*\] ",
)
COMMON = f"(?:{'|'.join(_COMMON)}){{0,4}}"
LISTED = re.compile(COMMON)

SAMPLE = 48  # lines
LEAST_LINES = 3
LEAST_LONG = 16
WIDTH = 400
LEAST_SHARE = 0.6
NEARLY_ALL = 0.9
MOST_FIELDS = 10
_FIELD = re.compile(r"(\s*)(\[[^\[\]]{0,80}\]|\([^()]{0,80}\)|[^\s\[]{1,120})")
_WORD = r"[\w./@+-]+"
_WORDS = re.compile(f"({_WORD})", re.ASCII)
_CLOSES = re.compile(r"(?:[\])|>:│┃]|\d[:.]\d+\w{0,2})$")
_OWN = re.compile(r"[\w./\\-]+\.\w+[:(]\d|\d+[.)]$")  # a place in a file, or the number in a list
WEAK = ("", "hint", "complaint")


def _form(field: str) -> str:
    """Its punctuation, which stays the same from line to line while words, numbers and padding change."""
    return "".join(_WORDS.sub("w", field).split())


def _pattern(fields: list[str]) -> str:
    """For fields of one form."""
    parts = []
    for place, column in enumerate(zip(*map(_WORDS.split, fields), strict=False)):
        if place % 2:
            parts.append(rf"\d(?:{_WORD})?" if all(word[0].isdigit() for word in column) else _WORD)
        else:
            padding = " *" if fields[0][0] in "[(" else ""
            marks = (f"\\{mark}" if mark.isascii() else mark for mark in "".join(column[0].split()))
            parts.append(padding + "".join(mark + padding for mark in marks))
    return "".join(parts).removeprefix(" *").removesuffix(" *")


def _candidates(texts: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Ever longer runs of fields that most lines begin with, each with whether it ends as a prefix does."""
    least, pattern, rests = max(LEAST_LINES, LEAST_SHARE * len(texts)), "", list(texts)
    words = 0
    for place in range(MOST_FIELDS):
        read = [(_form(match[2]), match) for match in map(_FIELD.match, rests) if match]
        form, count = max(Counter(form for form, _ in read).items(), key=lambda pair: pair[1], default=("", 0))
        fitting = [match for other, match in read if other == form]
        if count < least or (place == 0 and _OWN.match(fitting[0][2])):
            return
        fields, rests = [match[2] for match in fitting], [match.string[match.end() :] for match in fitting]
        # Nothing but its very words tells a label from the beginning of a sentence.
        is_word = form in ("w", "w:") and not all(field[0].isdigit() for field in fields)
        is_label = is_word and len(set(fields)) <= 2
        pattern += r"[ \t]+" if all(match[1] for match in fitting) else r"[ \t]*"
        pattern += f"(?:{'|'.join(map(re.escape, sorted(set(fields))))})" if is_label else _pattern(fields)
        words += is_word
        closes = all(map(_CLOSES.search, fields)) and not (place > 0 and words > place)  # as in `Caused by:`
        if is_label or not is_word or closes:
            gap = min((len(rest) - len(rest.lstrip()) for rest in rests if rest.strip()), default=1)
            yield rf"{pattern}(?:[ \t]{{{min(gap, 1)},{min(gap, 8)}}}|$)", closes


def _roles(texts: Sequence[str], tools: Tools) -> list[Role]:
    roles = [tools.shape_of(LISTED.sub("", text, 1).strip()).role for text in texts]
    is_prefix = roles.count("trace") > len(roles) / 2  # `12 | ` looks like a compiler's quotation of its source
    return ["" if is_prefix and role == "trace" else role for role in roles]


def _inferred(texts: Sequence[str], tools: Tools, is_whole: bool) -> str:
    """The candidate that lays bare most shapes, and hides none: `[ 40%] ` and `npm ERR! ` are their tools' own.

    One that lays none bare must stand on nearly every line of a long text.
    """
    best, most, widest, before = "", 0, 0.0, list[Role]()
    for candidate, closes in _candidates(texts):
        before = before or _roles(texts, tools)
        rests = [re.sub(f"^{candidate}", "", text) for text in texts]
        changes = list(zip(before, _roles(rests, tools), strict=True))
        if any(was not in WEAK and now in WEAK for was, now in changes) or sum(map(bool, rests)) < len(texts) / 3:
            continue
        gain = sum(was in WEAK and now not in WEAK for was, now in changes)
        share = sum(map(ne, rests, texts)) / len(texts)
        is_everywhere = is_whole and len(texts) >= LEAST_LONG and share >= NEARLY_ALL
        is_harmless = closes or sum(map(bool, before)) < len(before) / 2
        is_better = gain > most and (closes or is_everywhere)
        if is_better or (gain == most and is_everywhere and is_harmless and share >= widest):
            best, most, widest = candidate, gain, share
    return best


def _spread(lines: Sequence[str]) -> list[str]:
    return [line[:WIDTH].rstrip() for line in lines[:: len(lines) // SAMPLE + 1]]


def prefix_of(lines: Sequence[str], tools: Tools, head: Sequence[str] = ()) -> str:
    """The pattern of these lines' prefixes. The `head` of their log shows its prefix also where they are few.

    Their end is looked at by itself: another program may have written it.
    """
    pattern, outer = COMMON, _spread(head or lines)
    # A listed prefix that fits only some lines may be the chance beginning of another.
    if 0 < sum(LISTED.sub("", line, 1) != line for line in outer) < NEARLY_ALL * len(outer):
        pattern = f"(?:{found})?{COMMON}" if (found := _inferred(outer, tools, is_whole=True)) else COMMON
    end = lines[-SAMPLE:] if len(lines) >= SAMPLE else ()
    for sample in (_spread(head), _spread(lines), end):
        known = re.compile(pattern)
        texts = [text for line in sample if (text := known.sub("", line[:WIDTH], 1).rstrip())]
        if found := _inferred(texts, tools, is_whole=sample is not end):
            pattern += f"(?:{found}{COMMON})?"
    return pattern
