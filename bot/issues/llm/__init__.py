"""An optional LLM as the reader of the rules' reply: whether to ask it, and what it has said."""

from typing import Literal, NamedTuple

from bot.analysis.analysis import Analysis
from bot.analysis.thread import seconds
from bot.core.actions import AskLlm, Decision, LookAgain
from bot.core.drafts import LlmAnswer, LlmRequest
from bot.core.snapshot import Role, Snapshot
from bot.issues.llm import question

LOOK = "llm:"  # begins the key of each look that an answer, or the end of the wait for it, brings


class Opinion(NamedTuple):
    # With `none`, the bot acts as if it had no LLM. It is `unasked` at an event that it is not there for.
    state: Literal["none", "unasked", "awaited", "failed", "answered"] = "none"
    answer: LlmAnswer | None = None
    decision: Decision = Decision()
    asked_at: float = 0


def _is_sent(snapshot: Snapshot, analysis: Analysis) -> bool:
    wants_help = analysis.kind not in ("notice", "request")
    return wants_help and not (snapshot.by_maintainer or snapshot.thread.is_bot or analysis.is_solved)


def _is_tried_again(request: LlmRequest, snapshot: Snapshot) -> bool:
    """A request that failed is repeated only when a maintainer rechecks."""
    comment = snapshot.command_comment
    is_recheck = comment and snapshot.trigger == "recheck" and comment.role >= Role.TRIAGE
    return bool(request.fault and comment and is_recheck and request.at <= seconds(comment.post.created_at) + 1)


def consult(snapshot: Snapshot, analysis: Analysis, reply: str, is_offered: bool, is_due: bool) -> Opinion:
    """`reply` is the rules', shown to it if that `is_offered`. It is asked only if a question `is_due`."""
    llm = snapshot.llm
    if llm is None or not _is_sent(snapshot, analysis):
        return Opinion()
    digest = question.digest(snapshot, reply)
    request, asked = llm.requests.get(digest), None
    if request is None or _is_tried_again(request, snapshot):
        if not (is_due and llm.may_ask and (llm.has_audience or (is_offered and llm.reviews))):
            return Opinion("unasked")
        request, asked = LlmRequest(snapshot.now), question.about(snapshot, analysis, digest, reply * is_offered)
    if request.answer:
        answer = request.answer if llm.has_audience else LlmAnswer(rules_reply=request.answer.rules_reply)
        return Opinion("answered", answer, asked_at=request.at)
    left = request.at + llm.patience - snapshot.now
    if request.fault or left < 0:
        reason = f"The LLM gave no answer, since {request.fault or 'it was too slow'}, so the bot goes on without."
        return Opinion("failed", decision=Decision(reasons=[reason]))
    # Asked for at each look, since the task that stored the request may have died before it queued the job.
    key = f"{LOOK}{digest}:{request.at}"
    deadline = [LookAgain(f"{key}:late", left + 1, "to go on without the LLM", needs="shadow")] * snapshot.has_store
    return Opinion("awaited", decision=Decision([AskLlm(digest, key, asked), *deadline]))
