"""An issue's labels. They never wait for a reader, except `needs-info`, which goes with a posted request."""

from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.core import labels
from bot.core.actions import Decision
from bot.core.labels import Wanted
from bot.core.snapshot import Role, Snapshot


def _wanted(snapshot: Snapshot, analysis: Analysis, recognised: Sequence[Diagnosis]) -> list[Wanted]:
    memory = snapshot.memory
    wanted = [label for one in recognised for label in labels.for_problem(one.problem, one.reason)]
    if not recognised:
        for one in [one for one in analysis.named_by_others if one.problem.id not in memory.wrong][:1]:
            wanted += labels.for_problem(one.problem, "someone else in the thread names it")
    if not memory.labels_retracted:
        wanted += labels.for_facts(analysis, bool(recognised))
        wanted += [Wanted(one.name, "learnt from the history", True) for one in analysis.suggestions if one.sure]
    if memory.duplicate_of:
        wanted.append(Wanted(labels.DUPLICATE, f"a maintainer marked it a duplicate of #{memory.duplicate_of}"))
    return wanted


def _may_add(snapshot: Snapshot, analysis: Analysis) -> bool:
    """Not on a closed issue, nor on an old one that a passer-by comments on, unless a maintainer commands it."""
    comment, is_taken_up = snapshot.command_comment, bool(snapshot.replies or snapshot.drafts)
    if comment and {command.name for command in comment.commands} <= {"help", "why", "mute"}:
        return snapshot.thread.is_open and is_taken_up
    if comment and comment.role >= Role.TRIAGE:
        return True
    by_reporter = any(post.id == snapshot.new_comment for post in snapshot.reporters_comments)
    is_news = snapshot.trigger in ("report", "recheck") or by_reporter or bool(analysis.named_by_others)
    return snapshot.thread.is_open and (is_news or is_taken_up)


def decide_labels(
    snapshot: Snapshot,
    analysis: Analysis,
    recognised: Sequence[Diagnosis],
    routed: Sequence[Wanted],
    awaited: Sequence[str],
) -> Decision:
    wanted = [*_wanted(snapshot, analysis, recognised), *routed]
    if awaited:
        wanted.append(Wanted(labels.NEEDS_INFO, f"waiting for: {', '.join(awaited)}", needs="live"))
    is_all_read = not any(download.transient for download in snapshot.downloads)
    return labels.reconcile(wanted, snapshot, _may_add(snapshot, analysis), may_remove=is_all_read)
