"""What becomes of a reply that is new to the reporter: it needs no reader, an LLM releases it, or it is a draft."""

from bot.analysis.analysis import Analysis
from bot.core.actions import Decision
from bot.core.drafts import Draft, digest_of
from bot.core.snapshot import Snapshot
from bot.issues.drafts import why_it_needs_a_reader
from bot.issues.llm import Opinion
from bot.issues.replies.reply import Reply

_HELD_BY_LLM = "the LLM held it"


def _reviews(snapshot: Snapshot) -> bool:
    return bool(snapshot.llm and snapshot.llm.reviews)


def _is_own(reply: Reply) -> bool:
    return bool(reply.about) and all(one.problem.is_own for one in reply.about)


def why_unread(reply: Reply, snapshot: Snapshot, analysis: Analysis) -> str:
    """Why it may not go out with no reader; empty if it may."""
    if reply.about:
        return next(filter(None, (why_it_needs_a_reader(one, snapshot) for one in reply.about)), "")
    wants_the_error = not analysis.failure and ("log" in reply.pending or not reply.pending)
    return "" if wants_the_error or "*" in snapshot.config.issues.auto_reply else "it asks for more than an error text"


def skips_the_llm(reply: Reply, snapshot: Snapshot) -> bool:
    is_listed = reply.about and not any(why_it_needs_a_reader(one, snapshot) for one in reply.about)
    return _is_own(reply) or bool(is_listed and not _reviews(snapshot))


def is_released(opinion: Opinion, snapshot: Snapshot) -> bool:
    return _reviews(snapshot) and bool(opinion.answer and opinion.answer.rules_reply == "post")


def _earlier_hold(reply: Reply, snapshot: Snapshot) -> Draft | None:
    held = (one for one in snapshot.waiting_drafts if one.why == _HELD_BY_LLM)
    return next((one for one in held if not reply.adds_to([one])), None)


def why_held(reply: Reply, opinion: Opinion, snapshot: Snapshot, analysis: Analysis) -> str:
    """Empty if it is to be posted. The LLM's hold stands until it says otherwise, or an edit would get round it."""
    unread = why_unread(reply, snapshot, analysis)
    if not _reviews(snapshot) or _is_own(reply) or opinion.state == "none":
        return unread
    if opinion.answer and opinion.answer.rules_reply:
        return "" if is_released(opinion, snapshot) else _HELD_BY_LLM
    if _earlier_hold(reply, snapshot):
        return _HELD_BY_LLM
    if opinion.state == "failed":
        return unread
    return "the LLM has yet to read it" if opinion.state == "awaited" else unread or "the LLM has not read it"


def _draft(body: str, opinion: Opinion, analysis: Analysis) -> Draft:
    reason, earlier = opinion.answer.reason if opinion.answer else "", [one.number for one in analysis.related]
    return Draft(digest_of(body), "rules", body, "", reason, earlier=earlier)


def held(reply: Reply, why: str, opinion: Opinion, snapshot: Snapshot, analysis: Analysis) -> Decision:
    draft = _draft(reply.body, opinion, analysis)
    if not opinion.answer and (earlier := _earlier_hold(reply, snapshot)):
        draft = draft._replace(llm_reason=earlier.llm_reason)
    draft = draft._replace(why=why, problems=reply.problems, asked=reply.pending, steps=reply.steps)
    return Decision(reasons=[f"The reply is kept as a draft: {why}."], drafts=[draft])


def llm_drafts(reply: Reply, opinion: Opinion, snapshot: Snapshot, analysis: Analysis) -> Decision:
    """The LLM's own words."""
    answer, states = opinion.answer, {one.digest: one.state for one in snapshot.drafts}
    if not (answer and answer.draft) or is_released(opinion, snapshot):
        return Decision()
    draft = _draft(answer.draft, opinion, analysis)
    is_answered = answer.rules_reply and states.get(digest_of(reply.body)) in ("posted", "edited", "passed")
    came_late = is_answered or (opinion.asked_at < snapshot.memory.dealt_with_at and draft.digest not in states)
    if came_late or states.get(draft.digest, "waiting") != "waiting" or answer.draft == reply.body:
        return Decision()
    why = f"an LLM wrote it, with {answer.confidence} confidence"
    return Decision(drafts=[draft._replace(by="llm", why=why, made_up_links=answer.made_up_links)])
