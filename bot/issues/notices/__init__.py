"""Pointing a report to the issue in which the project announces that problem."""

from collections.abc import Iterator

from bot.analysis.analysis import Analysis
from bot.analysis.related import Related
from bot.core.snapshot import Snapshot
from bot.core.wording import say

VERY_CLOSE = 0.5  # a cosine; the closest pairs with ROCm's 63 notices, at 0.37 to 0.45, were mostly different faults


def is_notice(labels: tuple[str, ...], notice_labels: tuple[str, ...]) -> bool:
    return not {name.lower() for name in labels}.isdisjoint(map(str.lower, notice_labels))


def matching(snapshot: Snapshot, analysis: Analysis) -> Related | None:
    """A maintainer's issue may be the next notice, written from the same template."""
    is_one = analysis.kind == "notice" or is_notice(snapshot.thread.labels, snapshot.config.issues.notices)
    if is_one or snapshot.memory.labels_retracted:
        return None
    close = (
        one for one in analysis.notices if one.shared_error or (one.score >= VERY_CLOSE and not snapshot.by_maintainer)
    )
    return min(close, key=lambda one: snapshot.notices[one.number].state == "duplicate", default=None)


def remarks(snapshot: Snapshot, analysis: Analysis) -> Iterator[str]:
    if match := matching(snapshot, analysis):
        yield say("notice", match=match, notice=snapshot.notices[match.number])
