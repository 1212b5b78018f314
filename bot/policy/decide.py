"""From a snapshot and its analysis to the actions that should follow."""

from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.policy import issues, orders
from bot.policy.actions import KeepExample, Plan, React, StartCi
from bot.policy.ci.pull import decide_pull
from bot.policy.snapshot import Snapshot


def decide(snapshot: Snapshot, analysis: Analysis, named: Sequence[Diagnosis]) -> Plan:
    """`named` holds the problems that people other than the reporter name in the thread."""
    plan = Plan(snapshot.memory)
    answers = orders.obey(snapshot, analysis, named, plan)
    plan.diagnoses = issues.corrected(analysis, snapshot, plan.memory)
    plan.reasons += [
        f"{one.problem.id} is {'public' if one.public else 'not public'}: {one.reason}." for one in plan.diagnoses
    ]
    corrects = any(isinstance(action, KeepExample) and action.verdict != "flagged" for action in plan.actions)
    muted = plan.memory.muted_by is not None and not corrects
    if muted:
        plan.reasons.append("The bot is muted on this thread.")
    if snapshot.thread.is_pull:
        decide_pull(snapshot, named, plan, muted)
    elif not muted:
        issues.decide_issue(snapshot, analysis, named, plan)
    orders.answer(answers, snapshot, analysis, plan)
    # A reaction shows at once that the command was seen. Azure refuses a command older than the pull request's
    # last update, so starts go last.
    plan.actions.sort(key=lambda action: isinstance(action, StartCi) - isinstance(action, React))
    return plan
