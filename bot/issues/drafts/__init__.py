"""No advice goes out unread: which replies need a reader, and what a maintainer's verdict on a draft does."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from bot.analysis.diagnosis import Diagnosis
from bot.analysis.signatures import Library
from bot.core import markup
from bot.core.actions import Decision, RuleOnDraft, SetComment
from bot.core.config import DEFAULT_LIST
from bot.core.drafts import DraftState
from bot.core.snapshot import APPROVED, Snapshot
from bot.core.wording import say


def _is_named(id_: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(id_, pattern) for pattern in patterns)


def is_listed(id_: str, auto_reply: Sequence[str], library: Library) -> bool:
    is_in = _is_named(id_, auto_reply) or (DEFAULT_LIST in auto_reply and id_ in library.auto_reply)
    return is_in and not _is_named(f"!{id_}", [one for one in auto_reply if one.startswith("!")])


def why_it_needs_a_reader(diagnosis: Diagnosis, snapshot: Snapshot) -> str:
    """Empty if it needs none."""
    problem, auto_reply, library = diagnosis.problem, snapshot.config.issues.auto_reply, snapshot.library
    if not (problem.is_own or is_listed(problem.id, auto_reply, library)):
        return f"{problem.id} is not in issues.auto_reply"
    if problem.is_own or _is_named(problem.id, auto_reply):
        return ""
    is_guess = diagnosis.basis == "classifier" or (diagnosis.hedged and bool(diagnosis.evidence))
    return f"{problem.id} is a guess from its wording" * (is_guess and problem.id not in library.auto_reply_guessed)


def closing_line(snapshot: Snapshot, approved_by: str = "", released: bool = False) -> str:
    return say("closing_line", approved_by=approved_by, released=released, has_store=snapshot.has_store)


def approved(
    key: str, text: str, login: str, snapshot: Snapshot, problems: Sequence[str] = (), asked: Sequence[str] = ()
) -> SetComment:
    """A comment of its own, since an edit notifies nobody. It is never reworded."""
    note = markup.Note(problems=tuple(problems), asked=tuple(asked), approved_by=login)
    body = f"{markup.with_fence_closed(text)}\n\n{closing_line(snapshot, login)}"
    return SetComment(f"{APPROVED}{key}", body, f"{login} approved it", note)


def ruled(
    snapshot: Snapshot, digest: str, state: DraftState, login: str, reason: str = ""
) -> tuple[Snapshot, Decision]:
    """Unless that draft is rejected, the thread's other drafts are passed over."""
    waiting = [one.digest for one in snapshot.waiting_drafts]
    others = [RuleOnDraft(other, "passed", login) for other in waiting if other != digest and state != "rejected"]
    verdicts = [RuleOnDraft(digest, state, login, reason)] * (digest in waiting) + others
    states = {verdict.digest: verdict.state for verdict in verdicts}
    after = tuple(one._replace(state=states.get(one.digest, one.state)) for one in snapshot.drafts)
    return replace(snapshot, drafts=after), Decision(verdicts)
