"""What `/triage known` and `/triage wrong` do to an issue's drafts and approved replies."""

import math
from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.core import markup
from bot.core.actions import Decision, SetComment
from bot.core.snapshot import CommandComment, Role, Snapshot
from bot.core.wording import say
from bot.issues import drafts
from bot.issues.replies.reply import compose

WRONG_PROBLEM = "wrong problem"


def _is_all_wrong(comment: CommandComment) -> bool:
    return comment.role >= Role.TRIAGE and any(one.name == "wrong" and not one.argument for one in comment.commands)


def _retractions(snapshot: Snapshot) -> list[SetComment]:
    """A reply that names no problem, as an LLM's does not, is the one meant if it is the last before a bare `wrong`."""
    retracted, comment = [], snapshot.command_comment
    is_by_act = snapshot.act and snapshot.act.kind == "wrong" and not snapshot.act.draft
    before = math.inf if is_by_act else comment.post.id if comment and _is_all_wrong(comment) else 0
    meant = max((own.post.id for own in snapshot.replies if own.post.id < before), default=0)
    for slot, (post, note) in snapshot.own_comments.items():
        wrong = tuple(id_ for id_ in note.problems if id_ in snapshot.memory.wrong)
        if note.approved_by and (wrong or post.id == meant):
            body = f"{say('retracted')}\n\n{drafts.closing_line(snapshot)}"
            retracted.append(SetComment(slot, body, "a maintainer marked it wrong", markup.Note(wrong=wrong)))
    return retracted


def carried_out(snapshot: Snapshot, analysis: Analysis, recognised: Sequence[Diagnosis]) -> tuple[Snapshot, Decision]:
    """With the snapshot as the verdicts leave it."""
    decision, comment, memory = Decision(_retractions(snapshot)), snapshot.command_comment, snapshot.memory
    if comment is None:
        return snapshot, decision
    login = comment.post.author
    for draft in snapshot.waiting_drafts:
        if _is_all_wrong(comment) or not set(draft.problems).isdisjoint(memory.wrong):
            snapshot, verdict = drafts.ruled(snapshot, draft.digest, "rejected", login, WRONG_PROBLEM)
            decision += verdict
    spoken = (one for one in recognised if one.problem.id not in snapshot.config.issues.label_only)
    if named := [one for one in spoken if memory.corrected_at.get(one.problem.id) == comment.post.id]:
        ids = [one.problem.id for one in named]
        alike = sorted((one for one in snapshot.drafts if list(one.problems) == ids), key=lambda one: one.state)
        snapshot, verdict = drafts.ruled(snapshot, alike[-1].digest if alike else "", "posted", login)
        reply = compose(snapshot, analysis, named, alike[-1].asked if alike else ())
        approved = drafts.approved(str(comment.post.id), reply.body, login, snapshot, ids, reply.asked)
        decision += verdict + Decision([approved] if reply.adds_to(snapshot.replies) else [])
    return snapshot, decision
