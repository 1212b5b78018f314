"""Carrying out what a maintainer did on the dashboard. Each act needs the role of the command that it stands for."""

from dataclasses import replace
from typing import NamedTuple

from bot.analysis.analysis import Analysis
from bot.commands import teaching
from bot.commands.corrections import noted
from bot.commands.declaration import DECLARATIONS
from bot.commands.reporter import as_duplicate
from bot.core.actions import Action, Decision, EndAct, RuleOnDraft, SetComment
from bot.core.acts import POSTING, Act, ActKind, ActState
from bot.core.drafts import Draft, DraftState
from bot.core.snapshot import APPROVED, Role, Snapshot
from bot.errors import InputError
from bot.issues import acts, drafts, waiting
from bot.issues.replies.corrections import WRONG_PROBLEM


class Acted(NamedTuple):
    snapshot: Snapshot  # as the act leaves it
    decision: Decision = Decision()
    approved: tuple[SetComment, ...] = ()


def least_role(kind: ActKind) -> Role:
    return DECLARATIONS["learn" if kind == "keep" else "reply"].role


def _ended(snapshot: Snapshot, act: Act, state: ActState, outcome: str, *also: Action) -> Acted:
    verdicts = tuple(one for one in also if isinstance(one, RuleOnDraft))
    others = (one for one in also if not isinstance(one, RuleOnDraft))
    snapshot = replace(snapshot, act=None) if state in ("moved", "refused") else snapshot
    return Acted(snapshot, Decision([*others, EndAct(act, state, outcome, verdicts)]))


def _draft(snapshot: Snapshot, act: Act) -> Draft | None:
    return next((one for one in snapshot.waiting_drafts if one.digest == act.draft), None)


def _has_moved(snapshot: Snapshot, act: Act) -> str:
    """How it is no longer as the page showed it; empty if it is."""
    if act.kind in ("keep", "look"):
        return ""
    if not snapshot.thread.is_open:
        return "The issue was closed meanwhile."
    if act.seen != acts.digest(snapshot):
        return "The thread has moved on since the page showed it."
    if act.draft and not _draft(snapshot, act):
        return "That draft has lapsed, or someone else has ruled on it."
    if act.kind in POSTING and snapshot.mode == "live" and not act.live:
        return "The repository has gone live since the page said that nothing would be posted."
    return ""


def _dealt_with(snapshot: Snapshot, act: Act, verdict: DraftState) -> tuple[Snapshot, Decision]:
    snapshot = replace(snapshot, memory=snapshot.memory.but(dealt_with_at=snapshot.now))
    return drafts.ruled(snapshot, act.draft, verdict, act.login)


def _post(snapshot: Snapshot, act: Act, is_posted: bool) -> Acted:
    if snapshot.thread.locked and not is_posted:
        raise InputError("The thread is locked.")
    goes_out = is_posted or snapshot.mode == "live"
    if act.kind == "duplicate" and (memory := as_duplicate(act.fields["of"], snapshot).memory) and goes_out:
        snapshot = replace(snapshot, memory=memory)
    draft = _draft(snapshot, act)
    asked = (waiting.FREE_TEXT,) if act.kind == "ask" else draft.asked if draft else ()
    text = acts.as_posted(act.text, snapshot.thread.author)
    comment = drafts.approved(act.id, text, act.login, snapshot, draft.problems if draft else (), asked)
    verdict: DraftState = "posted" if draft and act.text.split() == draft.body.split() else "edited"
    snapshot, ruling = _dealt_with(snapshot, act, verdict)
    if goes_out:
        ended = _ended(snapshot, act, "done", "", *ruling.actions)
    else:
        outcome = f"Nothing was posted, nor will it be: the repository is in {snapshot.mode} mode."
        ended = _ended(snapshot, act, "withheld", outcome, *ruling.actions)
    return ended if is_posted else ended._replace(approved=(comment,))


def _reject(snapshot: Snapshot, act: Act) -> Acted:
    snapshot, ruling = drafts.ruled(snapshot, act.draft, "rejected", act.login, act.text)
    return _ended(snapshot, act, "done", "", *ruling.actions)


def _wrong(snapshot: Snapshot, act: Act) -> Acted:
    """As `/triage wrong ID` for each problem of the draft, or else of the replies, whose last is withdrawn."""
    draft, memory = _draft(snapshot, act), snapshot.memory
    told = {*memory.flagged, *(id_ for reply in snapshot.replies for id_ in reply.note.problems)}
    latest = max((*memory.corrected_at.values(), *(post.id for post in snapshot.thread.comments)), default=0)
    result = noted(memory, draft.problems if draft else sorted(told), "wrong", latest)
    snapshot = replace(snapshot, memory=result.memory or memory)
    snapshot, ruling = drafts.ruled(snapshot, act.draft, "rejected", act.login, WRONG_PROBLEM)
    return _ended(snapshot, act, "done", "", *result.actions, *ruling.actions)


def _dismiss(snapshot: Snapshot, act: Act) -> Acted:
    snapshot, ruling = _dealt_with(snapshot, act, "passed")
    memory = snapshot.memory.but(dismissed=snapshot.memory.dismissed | set(act.fields.get("needs", "").splitlines()))
    return _ended(replace(snapshot, memory=memory), act, "done", "", *ruling.actions)


def _keep(snapshot: Snapshot, act: Act, analysis: Analysis) -> Acted:
    id_, fields = act.fields["id"], {"match": act.fields["match"], "title": act.fields["title"], "reply": act.text}
    if id_ in snapshot.taught - snapshot.memory.kept:
        raise InputError(f"Another reply is kept as `{id_}`. Choose another id.")
    lesson = teaching.lesson(id_, fields, act.login, snapshot, analysis)
    # Its own reporter has had this reply.
    snapshot = replace(snapshot, memory=snapshot.memory.but(kept=snapshot.memory.kept | {id_}))
    return _ended(snapshot, act, "done", "", *lesson.actions)


def run(snapshot: Snapshot, analysis: Analysis) -> Acted:
    """A task may run again after it has posted. The comment's slot tells, and then only the record is completed."""
    if (act := snapshot.act) is None:
        return Acted(snapshot)
    slot = f"{APPROVED}{act.id}"
    if slot in snapshot.own_comments or slot in snapshot.memory.comments:
        return _post(snapshot, act, is_posted=True)
    if snapshot.actors_role < least_role(act.kind):
        return _ended(snapshot, act, "refused", f"{act.login} no longer has the role for that.")
    if how := _has_moved(snapshot, act):
        return _ended(snapshot, act, "moved", how)
    try:
        match act.kind:
            case "reject":
                return _reject(snapshot, act)
            case "wrong":
                return _wrong(snapshot, act)
            case "dismiss":
                return _dismiss(snapshot, act)
            case "keep":
                return _keep(snapshot, act, analysis)
            case "look":
                return _ended(snapshot, act, "done", "")
        return _post(snapshot, act, is_posted=False)
    except InputError as error:
        return _ended(snapshot, act, "refused", str(error))
