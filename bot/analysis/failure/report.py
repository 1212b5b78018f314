"""A chosen line, written up as a `Failure`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.analysis.failure.choice import Choice
from bot.analysis.failure.excerpt import excerpt
from bot.analysis.failure.fingerprint import fingerprint
from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine, is_crash
from bot.analysis.failure.tools import exact
from bot.analysis.secrets import mask

WIDTH = 400
MOST_TARGETS = 10
MOST_LATER = 100
_MASKED_WIDTH = 4000  # masking sees more than is shown, so that no cut splits a secret
_BARE_EXCEPTION = re.compile(r"[\w.]*AssertionError:?")


@dataclass(frozen=True)
class Failure:
    line: int  # 1-based, counted by \n in the input as given; 0 is an issue's title
    text: str  # that line, cleaned and with secrets masked; where it only announces the message, the message follows
    excerpt: tuple[int, int]  # first and last line
    fingerprint: str  # the same for the same error under other paths, numbers and times
    specific: bool  # false for a generic line, which proves no kinship between two failures
    targets: tuple[str, ...] = ()  # the failed build targets or tests
    context: tuple[str, ...] = ()  # the excerpt's lines that are not blank, cleaned and masked


def _cut(text: str, width: int = WIDTH) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def quoted(texts: Iterable[str], width: int = WIDTH) -> tuple[str, ...]:
    return tuple(_cut(text, width) for text in mask("\n".join(text[:_MASKED_WIDTH] for text in texts)).split("\n"))


def _telling_part(line: OutputLine) -> str:
    data = line.text.encode(errors="replace")
    match = len(line.text) > WIDTH and exact(line.shape.pattern).search(data)
    start = len(data[: match.start()].decode(errors="ignore")) if match else 0
    return line.text[:_MASKED_WIDTH] if start < WIDTH // 2 else "… " + line.text[start : start + _MASKED_WIDTH]


def _target(line: OutputLine) -> str:
    return _cut(mask(line.shape.part("target", line.text[:_MASKED_WIDTH])))


def _targets(lines: Sequence[OutputLine]) -> tuple[str, ...]:
    for role, most in (("target", MOST_TARGETS), ("consequence", 1)):  # make repeats itself for each parent
        named = (line for line in lines if line.role == role and "<target>" in line.shape.pattern)
        if names := tuple(dict.fromkeys(filter(None, map(_target, islice(named, 10 * most))))):
            return names[:most]
    return ()


def _test_name(lines: Sequence[OutputLine], choice: Choice) -> str:
    heading = lines[choice.heading] if choice.heading is not None else None
    return _target(heading).rpartition("/")[2] if heading and heading.role != "target" else ""


def _statement(lines: Sequence[OutputLine], index: int) -> str:
    """The source line that a traceback ends on, which is all that an exception without a message has to tell."""
    above = (line for line in reversed(lines[max(index - 2, 0) : index]) if line.text.strip("^~ "))
    return next((line.text for line in above if line.text.startswith("assert ")), "")


def later_errors(lines: Sequence[OutputLine], choice: Choice) -> dict[str, str]:
    """What a compiler or a linter went on to report, by fingerprint. An empty one stands for too many."""
    causes = list(dict.fromkeys(line.text for line in lines[choice.index + 1 :] if line.role == "cause"))
    texts = quoted(causes[:MOST_LATER]) if causes else ()
    return {fingerprint(text, lines[0].tools)[0]: text for text in texts} | ({"": ""} if causes[MOST_LATER:] else {})


def failure_at(lines: Sequence[OutputLine], choice: Choice) -> Failure:
    span, line = excerpt(lines, choice), lines[choice.index]
    shown = mask("\n".join(_telling_part(lines[index]) for index in span)).split("\n")
    message, *following = shown[choice.index - span.start :]
    if line.says("announcement"):
        after = zip(following[:2], lines[choice.index + 1 :], strict=False)
        message = " ".join((message, *(text for text, other in after if other.role not in ("trace", "cause", "lead"))))
    elif _BARE_EXCEPTION.fullmatch(message) and (statement := _statement(lines, choice.index)):
        message = f"{message}: {mask(statement[:_MASKED_WIDTH])}"
    digest, specific = fingerprint(_cut(message), line.tools, _test_name(lines, choice))
    margin = min(lines[index].indent for index in span)
    return Failure(
        line.number,
        _cut(message),
        (lines[span[0]].number, lines[span[-1]].number),
        digest,
        specific and line.role in (*ERRORS, "test", "numbered", *HINTS) and not is_crash(line),
        _targets(lines),
        tuple(_cut(" " * min(lines[at].indent - margin, 80) + text) for at, text in zip(span, shown, strict=True)),
    )
