"""A chosen row, written up as a `Failure`."""

from collections.abc import Sequence
from itertools import islice

from bot.analysis.failure import shapes
from bot.analysis.failure.choice import Choice
from bot.analysis.failure.excerpt import excerpt
from bot.analysis.failure.fingerprint import fingerprint
from bot.analysis.failure.model import Failure
from bot.analysis.failure.rows import ERRORS, HINTS, Row
from bot.analysis.secrets import mask

WIDTH = 400
MOST_TARGETS = 10
_MASKED_WIDTH = 4000  # masking sees more than is shown, so that no cut splits a secret
_ANNOUNCEMENTS = (":", ": Failure", "Failed")


def _cut(text: str) -> str:
    return text if len(text) <= WIDTH else text[: WIDTH - 1] + "…"


def _telling_part(row: Row) -> str:
    start = shapes.start_in(row.text, row.shape) if len(row.text) > WIDTH and row.shape.pattern else 0
    if start < WIDTH // 2:
        return row.text[:_MASKED_WIDTH]
    return "… " + row.text[start : start + _MASKED_WIDTH]


def _target(row: Row) -> str:
    return _cut(mask(shapes.target_in(row.text[:_MASKED_WIDTH], row.shape)))


def _targets(rows: Sequence[Row], choice: Choice) -> tuple[str, ...]:
    heading = rows[choice.heading].role if choice.heading is not None else ""
    for role in ("numbered",) if heading == "numbered" else ("test", "target", "consequence"):
        named = (row for row in rows if row.role == role and "<target>" in row.shape.pattern)
        names = list(dict.fromkeys(filter(None, map(_target, islice(named, 10 * MOST_TARGETS)))))
        # Runners name a test twice, once with its file.
        names = [name for name in names if not any(other.endswith("::" + name.replace(".", "::")) for other in names)]
        if names:
            return tuple(names[: 1 if role == "consequence" else MOST_TARGETS])  # make repeats itself for each parent
    return ()


def _test_name(rows: Sequence[Row], choice: Choice) -> str:
    heading = rows[choice.heading] if choice.heading is not None else None
    return _target(heading).rpartition("/")[2] if heading and heading.role != "target" else ""


def failure_at(rows: Sequence[Row], choice: Choice) -> Failure:
    span, row = excerpt(rows, choice), rows[choice.index]
    shown = mask("\n".join(_telling_part(rows[index]) for index in span)).split("\n")
    message, *following = shown[choice.index - span.start :]
    if message.endswith(_ANNOUNCEMENTS) or message.startswith("terminate called"):
        after = zip(following[:2], rows[choice.index + 1 :], strict=False)
        message = " ".join((message, *(text for text, other in after if other.role not in ("trace", "cause", "lead"))))
    digest, specific = fingerprint(_cut(message), _test_name(rows, choice))
    margin = min(rows[index].indent for index in span)
    return Failure(
        row.number,
        _cut(message),
        (rows[span[0]].number, rows[span[-1]].number),
        digest,
        specific and row.role in (*ERRORS, "test", "numbered", *HINTS),
        _targets(rows, choice),
        tuple(_cut(" " * min(rows[at].indent - margin, 80) + text) for at, text in zip(span, shown, strict=True)),
    )
