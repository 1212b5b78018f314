"""The decide step: from a snapshot and its analysis to the actions that should follow."""

from dataclasses import replace

from bot import commands
from bot.analysis.analysis import Analysis
from bot.ci.results.pull import decide_pull
from bot.commands import acts
from bot.commands.teaching import after_lesson
from bot.core import comments, labels, markup, modes
from bot.core.actions import Decision, EndAct, KeepExample, Plan, React, SaveStart, StartCi
from bot.core.snapshot import Snapshot
from bot.issues import fixes, routes, waiting
from bot.issues.decide import decide_issue
from bot.issues.diagnoses import corrected


def decide(as_read: Snapshot, analysis: Analysis) -> Plan:
    """Commands and acts come first, since they change the memory that the rest goes by."""
    snapshot, commanded, answers = commands.run(as_read, analysis)
    snapshot, acted, approved = acts.run(snapshot, analysis)
    commanded += acted
    starts_routing = snapshot.is_new or commands.is_maintainers_recheck(snapshot.command_comment)
    routed = snapshot.memory.routed or (starts_routing and bool(snapshot.config.routes))
    memory = snapshot.memory.but(routed=routed, labels_refused=labels.refused(snapshot))
    if not snapshot.thread.is_pull and (snapshot.trigger == "report" or not memory.report):
        memory = memory.but(report=markup.checksum(snapshot.thread.title, snapshot.thread.body))
    snapshot = snapshot if memory == snapshot.memory else replace(snapshot, memory=memory)
    diagnoses = corrected(analysis, snapshot)
    reasons = [f"{one.problem.id} is {'' if one.recognised else 'not '}public: {one.reason}." for one in diagnoses]
    decision = commanded + fixes.confirmed(snapshot) + after_lesson(snapshot) + Decision(reasons=reasons)
    corrects = any(isinstance(action, KeepExample) and action.verdict != "flagged" for action in commanded.actions)
    if muted := snapshot.memory.muted_by is not None and not corrects:
        decision += Decision(reasons=["The bot is muted on this thread."])
    if snapshot.thread.is_pull:
        starts = [action.start for action in commanded.actions if isinstance(action, SaveStart)]
        decision += decide_pull(snapshot, analysis, starts, muted)
    elif snapshot.watched and not muted:
        route_labels, routing = routes.routed(snapshot, analysis, ())
        decision += (
            labels.reconcile(route_labels, snapshot, may_add=True, may_remove=False) + routing + Decision(approved)
        )
    elif not muted:
        decision += decide_issue(snapshot, analysis, diagnoses, approved)
    else:
        decision += Decision(approved)
    decision += commands.answer(answers, decision, snapshot)
    if not snapshot.thread.is_pull:
        decision += waiting.reminder(snapshot, decision)
    # A reaction shows at once that the command was seen. Azure refuses a command older than the pull request's
    # last update, so starts go last.
    actions = comments.settled(decision.actions, snapshot)
    in_order = sorted(actions, key=lambda action: isinstance(action, StartCi | EndAct) - isinstance(action, React))
    return modes.restricted(
        Plan(in_order, decision.reasons, decision.asked, decision.drafts, memory=memory, diagnoses=diagnoses), as_read
    )
