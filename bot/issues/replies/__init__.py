"""The reply to an issue: the rules word it, and it is posted, held as a draft, or left unsaid."""

from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.listening.symptoms import FAILURES
from bot.core.actions import Decision
from bot.core.snapshot import Snapshot
from bot.issues import llm
from bot.issues.replies import gate, occasion, own_comment, requests, speaking
from bot.issues.replies.reply import Reply, compose


def _asked(snapshot: Snapshot, analysis: Analysis, explained: Sequence[Diagnosis], recognised: bool) -> Sequence[str]:
    """A known problem with no step left gets its label alone."""
    earlier = own_comment.present(snapshot)
    drafted = [topic for draft in snapshot.waiting_drafts for topic in draft.asked]
    if earlier is None:
        may_ask = (explained or not recognised) and not occasion.why_no_request(snapshot)
        return requests.missing(analysis, explained, snapshot.library) if may_ask else ()
    if explained and not earlier.note.problems:  # the answer is known now; keep what it still needs
        needed = requests.missing(analysis, explained, snapshot.library)
        return [topic for topic in earlier.note.asked or drafted if topic in needed]
    return earlier.note.asked or drafted


def _rules_reply(snapshot: Snapshot, analysis: Analysis, recognised: Sequence[Diagnosis]) -> tuple[Reply, list[str]]:
    explained, reasons = speaking.choose(recognised, snapshot, analysis)
    spoken = [one for one in recognised if one.problem.id not in snapshot.config.issues.label_only]
    unwelcome = speaking.why_unwelcome(analysis)
    is_report = explained or (analysis.intent in FAILURES and not unwelcome)
    unreadable = [download for download in snapshot.downloads if download.fault and is_report]
    asked = _asked(snapshot, analysis, explained, bool(recognised))
    reply = compose(snapshot, analysis, explained, asked, unreadable, spoken[:1])
    if reply.pending:
        reasons.append(f"The report lacks {', '.join(reply.pending)}, so the bot asks.")
    elif not (reply.body or recognised or snapshot.replies):
        needless = occasion.why_no_request(snapshot) or "Nothing needs asking."
        reasons.append(f"No comment: {unwelcome}." if unwelcome else f"No known problem is certain. {needless}")
    return reply, reasons


def _upkeep(reply: Reply, snapshot: Snapshot, analysis: Analysis, may_speak: bool) -> Decision:
    """Where no new advice goes out. What was posted stands, unless a maintainer or the thread has overturned it."""
    earlier, memory = own_comment.present(snapshot), snapshot.memory
    if earlier is None:
        pointers = compose(snapshot, analysis)
        is_said = pointers.body in "".join(one.post.body for one in snapshot.replies)
        return own_comment.written(pointers, snapshot, analysis) if may_speak and not is_said else Decision()
    told = set(earlier.note.problems)
    is_overruled = told & set(memory.wrong) or (told and memory.known and told.isdisjoint(memory.known))
    has_advice = told or not (earlier.note.asked or earlier.note.wrong)
    if is_overruled or not (has_advice and reply.about):
        return own_comment.without_advice(snapshot, analysis, earlier)
    is_reworded = not (earlier.note.released or reply.adds_to([earlier]) or gate.why_unread(reply, snapshot, analysis))
    return own_comment.written(reply, snapshot, analysis) if is_reworded else Decision()


def _is_question_due(reply: Reply, snapshot: Snapshot, is_offered: bool, is_news: bool) -> bool:
    """Not for advice that goes out without the LLM, until the reporter has answered it."""
    if gate.skips_the_llm(reply, snapshot) and (is_offered or not occasion.answers_a_reply(snapshot)):
        return False
    was_asked = bool(snapshot.llm and snapshot.llm.requests)
    return (is_news and (is_offered or snapshot.trigger != "llm")) or (was_asked and occasion.reporter_writes(snapshot))


def decide_reply(snapshot: Snapshot, analysis: Analysis, recognised: Sequence[Diagnosis]) -> Decision:
    reply, reasons = _rules_reply(snapshot, analysis, recognised)
    if silence := occasion.why_silent(snapshot):
        return Decision(reasons=[*reasons, silence]) + _upkeep(reply, snapshot, analysis, may_speak=False)

    is_news = occasion.is_news(snapshot, analysis, reply.explained)
    is_new = reply.adds_to([*snapshot.replies, *(one for one in snapshot.drafts if one.state != "waiting")])
    is_offered = is_new and (is_news or any(one.by == "rules" for one in snapshot.waiting_drafts))
    is_due = _is_question_due(reply, snapshot, is_offered, is_news)
    opinion = llm.consult(snapshot, analysis, reply.body, is_offered, is_due)
    held = gate.why_held(reply, opinion, snapshot, analysis) if is_new else ""
    decision = Decision(reasons=reasons) + opinion.decision + gate.llm_drafts(reply, opinion, snapshot, analysis)

    is_edit = own_comment.slot_for(snapshot, analysis, reply.explained) in snapshot.own_comments
    if is_new and not held and (is_news or is_edit):
        return decision + own_comment.written(reply, snapshot, analysis, gate.is_released(opinion, snapshot))
    if opinion.state != "none" and not opinion.answer:  # its earlier words wait on until it has newer ones
        decision += Decision(drafts=[one for one in snapshot.waiting_drafts if one.by == "llm"])
    if is_offered:
        decision += gate.held(reply, held or "it was held when the issue came", opinion, snapshot, analysis)
    elif is_new:
        decision += Decision(reasons=["This event brings nothing new from the reporter."])
    is_awaited = is_offered and opinion.state == "awaited"
    return decision if is_awaited else decision + _upkeep(reply, snapshot, analysis, is_news)
