"""What to say and label on an issue."""

from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis, fitting_advice
from bot.analysis.intent import FAILURES
from bot.policy import labels, markup, reading, reply, requests
from bot.policy.actions import Plan, look_again_later
from bot.policy.commands import Role
from bot.policy.comments import set_comment, was_deleted
from bot.policy.labels import Wanted
from bot.policy.snapshot import Memory, Snapshot
from bot.policy.wording import render, say

MOST_EXPLAINED = 3
MOST_RELATED = 3


def corrected(analysis: Analysis, snapshot: Snapshot, memory: Memory) -> list[Diagnosis]:
    """The analysis, with the last word given to maintainers and to the configuration."""
    found = {diagnosis.problem.id: diagnosis for diagnosis in analysis.diagnoses}
    for id_, diagnosis in found.items():
        if id_ in memory.wrong:
            found[id_] = replace(diagnosis, public=False, reason="a maintainer marked it wrong")
        elif diagnosis.public and snapshot.thread.is_pull:
            found[id_] = replace(diagnosis, public=False, reason="a pull request's text is not a report")
        elif diagnosis.public and diagnosis.basis == "classifier" and not snapshot.config.issues.guess:
            found[id_] = replace(diagnosis, public=False, reason="this repository keeps guesses private")
    for id_ in memory.known:
        if problem := snapshot.library.problems.get(id_):
            evidence = found[id_].evidence if id_ in found else analysis.failure.text if analysis.failure else ""
            advice = fitting_advice(problem, analysis.context, analysis.facts)
            found[id_] = Diagnosis(problem, "maintainer", 1.0, True, evidence, "a maintainer named it", advice=advice)
    return sorted(found.values(), key=lambda diagnosis: (not diagnosis.public, diagnosis.basis != "maintainer"))


def _first_request(snapshot: Snapshot, analysis: Analysis, plan: Plan) -> tuple[str, ...]:
    """The bot asks only in its first word on a fresh report, before any person has taken it up."""
    thread = snapshot.thread
    if snapshot.prompted_by != 0 or not snapshot.config.issues.ask:
        return ()
    if snapshot.by_maintainer or thread.is_bot or plan.memory.wrong or plan.memory.duplicate_of:
        return ()
    if any(not reading.is_reporter(post, thread) for post in snapshot.people):
        return ()
    return requests.missing(analysis, [diagnosis for diagnosis in plan.diagnoses if diagnosis.public])


def _awaited_by_maintainers(snapshot: Snapshot, memory: Memory) -> list[str]:
    """A person asked, so a person judges the answer: any later comment by the reporter ends the wait."""
    last = max((post.id for post in snapshot.people if reading.is_reporter(post, snapshot.thread)), default=0)
    return [topic for topic, comment_id in memory.requested if comment_id > last]


def _wanted_labels(snapshot: Snapshot, analysis: Analysis, named: Sequence[Diagnosis], plan: Plan) -> list[Wanted]:
    memory = plan.memory
    public = [diagnosis for diagnosis in plan.diagnoses if diagnosis.public]
    wanted = [label for one in public for label in labels.for_problem(one.problem, one.reason)]
    if not public:
        for one in [one for one in named if one.problem.id not in memory.wrong][:1]:
            wanted += labels.for_problem(one.problem, "someone else in the thread names it")
    if not memory.disowned:
        wanted += labels.for_facts(analysis, bool(public))
        wanted += [Wanted(one.name, "learnt from the history", True) for one in snapshot.suggestions if one.sure]
    if memory.duplicate_of:
        wanted.append(Wanted(labels.DUPLICATE, f"a maintainer marked it a duplicate of #{memory.duplicate_of}"))
    return wanted


def _silence(snapshot: Snapshot, analysis: Analysis, plan: Plan) -> str:
    """Why a first comment may not be posted now; empty if it may."""
    thread, new = snapshot.thread, snapshot.prompted_by
    if was_deleted("status", snapshot) or was_deleted("diagnosis", snapshot):
        return "A person deleted the bot's comment, so it is not posted again."
    if snapshot.mode == "labels":
        return "The mode is labels, so nothing is said."
    if thread.locked:
        return "The thread is locked."
    if snapshot.order and any(one.basis == "maintainer" for one in plan.diagnoses):
        return ""
    if not thread.is_open and not snapshot.order:
        return "The issue is closed."
    shown_now = any(one.public and analysis.origins.get(one.problem.id, 0) == new for one in plan.diagnoses)
    unread_now = any(download.fault and download.post == new for download in snapshot.downloads)
    return "" if new == 0 or shown_now or unread_now else "This event brings nothing new from the reporter."


def _may_label(snapshot: Snapshot, named: Sequence[Diagnosis]) -> bool:
    """Not on a closed issue, nor on an old one that a passer-by comments on, unless a maintainer commands it."""
    if snapshot.order and snapshot.order.role >= Role.TRIAGE:
        return True
    by_reporter = {0, *(post.id for post in snapshot.people if reading.is_reporter(post, snapshot.thread))}
    engaged = snapshot.prompted_by in by_reporter or named or "status" in snapshot.own_comments
    return snapshot.thread.is_open and bool(engaged)


def _slot(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> str:
    """An edit notifies nobody, so the first diagnosis from an answer to our request is a comment of its own."""
    status = snapshot.own_comments.get("status")
    if "diagnosis" in snapshot.own_comments or "diagnosis" in snapshot.memory.comments:
        return "diagnosis"
    if status and status.note.asked and not status.note.problems:
        answered = any(analysis.origins.get(one.problem.id, 0) > status.post.id for one in public)
        return "diagnosis" if answered else "status"
    return "status"


def decide_issue(snapshot: Snapshot, analysis: Analysis, named: Sequence[Diagnosis], plan: Plan) -> None:
    own = snapshot.own_comments
    public = [diagnosis for diagnosis in plan.diagnoses if diagnosis.public][:MOST_EXPLAINED]
    silence = _silence(snapshot, analysis, plan)
    slot = _slot(snapshot, analysis, public)
    earlier = own.get(slot) or own.get("status")

    asked = earlier.note.asked if earlier else () if silence else _first_request(snapshot, analysis, plan)
    pending = tuple(topic for topic in asked if not requests.is_given(topic, analysis))
    if public and earlier and not earlier.note.problems:  # the answer is known now; keep what it still needs
        asked = pending = tuple(topic for topic in pending if topic in requests.missing(analysis, public))
    wrong = tuple(id_ for id_ in plan.memory.wrong if earlier and id_ in earlier.note.problems + earlier.note.wrong)
    if wrong and not public:
        pending = ()
    plan.asked = (*pending, *_awaited_by_maintainers(snapshot, plan.memory))

    wanted = _wanted_labels(snapshot, analysis, named, plan)
    if plan.asked:
        wanted.append(Wanted(labels.NEEDS_INFO, f"waiting for: {', '.join(plan.asked)}"))
    unread = [download.name for download in snapshot.downloads if download.passing]
    plan.actions += [look for name in unread for look in look_again_later(f"link:{name}", f"to read {name}")]
    lost = set(earlier.note.problems if earlier else ()) - {one.problem.id for one in public} - set(plan.memory.wrong)
    if unread and lost:
        plan.reasons.append("A linked log cannot be read just now, so what was said of it stands.")
        return
    labels.reconcile(wanted, snapshot, plan, _may_label(snapshot, named), may_remove=not unread)

    is_report = bool(public) or analysis.intent in FAILURES
    mentioned = [one.number for one in snapshot.related if one.shared_error and snapshot.config.issues.mention_related]
    content = {
        "explanations": [reply.explain(diagnosis, analysis.facts) for diagnosis in public],
        "requests": [requests.request_for(topic, analysis) for topic in pending],
        "unreadable": [download for download in snapshot.downloads if download.fault and is_report],
        "related": mentioned[:MOST_RELATED],
    }
    if any(content.values()):
        body = render("issue", environment=reply.environment(analysis.facts), failure=analysis.failure, **content)
    elif earlier:
        body = say("retracted" if wrong else "thanks" if asked and not earlier.note.problems else "withdrawn")
    else:
        plan.reasons.append("There is nothing to add: no known problem is certain, and nothing needs asking.")
        return
    if silence and slot not in own:
        plan.reasons.append(silence)
        return
    note = markup.Note(
        problems=tuple(diagnosis.problem.id for diagnosis in public),
        asked=asked,
        wrong=wrong,
    )
    reason = "; ".join(f"{one.problem.id}: {one.reason}" for one in public) or (
        f"the report lacks: {', '.join(pending)}" if pending else "the thread changed"
    )
    set_comment(slot, body, reason, snapshot, plan, note)
    if slot == "diagnosis":
        set_comment("status", say("answered_below"), "the request was answered", snapshot, plan)
