"""What to say and label on an issue."""

from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.listening.symptoms import FAILURES
from bot.analysis.step import WELCOME
from bot.core import explanations, labels, markup
from bot.core.actions import Decision, SetComment, look_again_later
from bot.core.comments import was_deleted
from bot.core.labels import Wanted
from bot.core.snapshot import Role, Snapshot
from bot.core.wording import render, say
from bot.issues import fixes, notices, waiting
from bot.issues.replies import requests, speaking

MOST_RELATED = 3
_WHY_ENDED = {
    "retracted": "A maintainer marked the diagnosis wrong, so it is withdrawn.",
    "thanks": "The report now has all that the bot asked for.",
    "withdrawn": "The thread no longer shows what the bot wrote of, so that is withdrawn.",
}


def corrected(analysis: Analysis, snapshot: Snapshot) -> list[Diagnosis]:
    """The analysis, as maintainers and the configuration overrule it."""
    found = {diagnosis.problem.id: diagnosis for diagnosis in analysis.diagnoses}
    for id_, diagnosis in found.items():
        if id_ in snapshot.memory.wrong:
            found[id_] = replace(diagnosis, recognised=False, reason="a maintainer marked it wrong")
        elif diagnosis.recognised and snapshot.thread.is_pull:
            found[id_] = replace(diagnosis, recognised=False, reason="a pull request's text is not a report")
        elif diagnosis.recognised and diagnosis.basis == "classifier" and not snapshot.config.issues.guess:
            found[id_] = replace(diagnosis, recognised=False, reason="this repository keeps guesses private")
    found |= {id_: analysis.if_known[id_] for id_ in snapshot.memory.known if id_ in analysis.if_known}
    return sorted(found.values(), key=lambda diagnosis: (not diagnosis.recognised, diagnosis.basis != "maintainer"))


def _why_no_request(snapshot: Snapshot) -> str:
    """The bot asks only in its first word on a fresh report, before any person has taken it up."""
    if not snapshot.config.issues.ask:
        return "This repository has switched requests off."
    if snapshot.by_maintainer or snapshot.thread.is_bot:
        return "Maintainers and bots are not asked for details."
    if snapshot.memory.wrong or snapshot.memory.duplicate_of or snapshot.people != snapshot.reporters_comments:
        return "A person has taken it up, so the bot asks for nothing."
    return "" if snapshot.trigger in ("report", "recheck") else "The bot asks only on a fresh report."


def _first_request(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> tuple[str, ...]:
    return () if _why_no_request(snapshot) else requests.missing(analysis, public, snapshot.library)


def _wanted_labels(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> list[Wanted]:
    memory = snapshot.memory
    wanted = [label for one in public for label in labels.for_problem(one.problem, one.reason)]
    if not public:
        for one in [one for one in analysis.named_by_others if one.problem.id not in memory.wrong][:1]:
            wanted += labels.for_problem(one.problem, "someone else in the thread names it")
    if not memory.labels_retracted:
        wanted += labels.for_facts(analysis, bool(public))
        wanted += [Wanted(one.name, "learnt from the history", True) for one in analysis.suggestions if one.sure]
    if memory.duplicate_of:
        wanted.append(Wanted(labels.DUPLICATE, f"a maintainer marked it a duplicate of #{memory.duplicate_of}"))
    return wanted


def _silence(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> str:
    """Why a first comment may not be posted now; empty if it may."""
    thread, new = snapshot.thread, snapshot.new_comment
    if was_deleted("status", snapshot) or was_deleted("diagnosis", snapshot):
        return "A person deleted the bot's comment, so it is not posted again."
    if thread.locked:
        return "The thread is locked."
    if snapshot.command_comment and any(one.basis == "maintainer" for one in public):
        return ""
    if not thread.is_open and not snapshot.command_comment:
        return "The issue is closed."
    shown_now = any(analysis.origins.get(one.problem.id, 0) == new for one in public)
    unread_now = any(download.fault and download.post == new for download in snapshot.downloads)
    is_news = snapshot.trigger in ("report", "recheck") or shown_now or unread_now
    return "" if is_news else "This event brings nothing new from the reporter."


def _may_label(snapshot: Snapshot, analysis: Analysis) -> bool:
    """Not on a closed issue, nor on an old one that a passer-by comments on, unless a maintainer commands it."""
    comment = snapshot.command_comment
    if comment and {command.name for command in comment.commands} <= {"help", "why", "mute"}:
        return snapshot.thread.is_open and "status" in snapshot.own_comments
    if comment and comment.role >= Role.TRIAGE:
        return True
    by_reporter = any(post.id == snapshot.new_comment for post in snapshot.reporters_comments)
    is_news = snapshot.trigger in ("report", "recheck") or by_reporter or bool(analysis.named_by_others)
    return snapshot.thread.is_open and (is_news or "status" in snapshot.own_comments)


def _slot(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> str:
    """An edit notifies nobody, so the first diagnosis from an answer to our request is a comment of its own."""
    status = snapshot.own_comments.get("status")
    if "diagnosis" in snapshot.own_comments or "diagnosis" in snapshot.memory.comments:
        return "diagnosis"
    if status and status.note.asked and not status.note.problems:
        answered = any(analysis.origins.get(one.problem.id, 0) > status.post.id for one in public)
        return "diagnosis" if answered else "status"
    return "status"


def decide_issue(
    snapshot: Snapshot, analysis: Analysis, diagnoses: Sequence[Diagnosis], routed: Sequence[Wanted]
) -> Decision:
    own, memory = snapshot.own_comments, snapshot.memory
    named = [diagnosis for diagnosis in diagnoses if diagnosis.recognised]
    spoken = [one for one in named if one.problem.id not in snapshot.config.issues.label_only]
    public = speaking.explained(spoken, analysis, {id_ for comment in own.values() for id_ in comment.note.problems})
    silence = _silence(snapshot, analysis, public)
    slot = _slot(snapshot, analysis, public)
    earlier = own.get(slot) or own.get("status")

    may_ask = not silence and (public or not named)  # a known problem with no step left gets its label alone
    asked = earlier.note.asked if earlier else _first_request(snapshot, analysis, public) if may_ask else ()
    pending = tuple(topic for topic in asked if topic in analysis.lacking)
    if public and earlier and not earlier.note.problems:  # the answer is known now; keep what it still needs
        asked = pending = tuple(
            topic for topic in pending if topic in requests.missing(analysis, public, snapshot.library)
        )
    wrong = tuple(id_ for id_ in memory.wrong if earlier and id_ in earlier.note.problems + earlier.note.wrong)
    if wrong and not public:
        pending = ()
    awaited = (*pending, *waiting.awaited_by_maintainers(snapshot))

    wanted = [*_wanted_labels(snapshot, analysis, named), *routed]
    if awaited:  # the label goes with the request, which is a comment
        wanted.append(Wanted(labels.NEEDS_INFO, f"waiting for: {', '.join(awaited)}", needs="live"))
    unread = [download.name for download in snapshot.downloads if download.transient]
    looks = [look for name in unread for look in look_again_later(f"link:{name}", f"to read {name}")]
    reasons = [f"{one.problem.id} is label-only in this repository." for one in named if one not in spoken]
    reasons += [f"The report lacks {', '.join(pending)}, so the bot asks."] if pending else []
    decision = Decision(looks, [*speaking.reasons(spoken, public), *reasons], awaited)
    lost = set(earlier.note.problems if earlier else ()) - {one.problem.id for one in named} - set(memory.wrong)
    faulty = [markup.code(download.name) for download in snapshot.downloads if download.fault]
    if earlier and lost and (unread or any(name not in earlier.post.body for name in faulty)):
        return decision + Decision(reasons=["A linked log cannot be read now, so what was said of it stands."])
    decision += labels.reconcile(wanted, snapshot, _may_label(snapshot, analysis), may_remove=not unread)

    is_report = bool(public) or (analysis.intent in FAILURES and analysis.kind in WELCOME)
    mentioned = [one.number for one in analysis.related if one.shared_error and snapshot.config.issues.mention_related]
    content = {
        "explanations": [
            explanations.explain(diagnosis, analysis.facts, snapshot.thread.title) for diagnosis in public
        ],
        "requests": requests.requests_for(pending, analysis, snapshot.library),
        "unreadable": [download for download in snapshot.downloads if download.fault and is_report],
        "remarks": [
            *fixes.remarks(public or spoken[:1], snapshot, analysis),
            *notices.remarks(snapshot, analysis),
        ],
        "related": mentioned[:MOST_RELATED] if analysis.kind in WELCOME else [],
    }
    if any(content.values()):
        environment = explanations.environment(public[0].advice.facts if public else analysis.facts)
        body = render("issue", environment=environment, failure=analysis.failure, **content)
    elif earlier:
        ending = "retracted" if wrong else "thanks" if asked and not earlier.note.problems else "withdrawn"
        body = say(ending)
        decision += Decision(reasons=[_WHY_ENDED[ending]])
    else:
        why = speaking.why_quiet(spoken, analysis, _why_no_request(snapshot) or silence)
        return decision + Decision(reasons=[why] if spoken or not named else [])
    if silence and slot not in own:
        return decision + Decision(reasons=[silence])
    note = markup.Note(problems=tuple(diagnosis.problem.id for diagnosis in public), asked=asked, wrong=wrong)
    grounds = [f"{one.problem.id}: {one.reason}" for one in public] or [f"it lacks {topic}" for topic in pending]
    reason = "; ".join(grounds) or ("the thread changed" if earlier else "there is more to read elsewhere")
    pointer = [SetComment("status", say("answered_below"), "the request was answered")] if slot == "diagnosis" else []
    steps = [step for diagnosis in public for step in diagnosis.advice.steps]
    return decision + Decision([SetComment(slot, body, reason, note, steps), *pointer])
