"""A plan in words, for the dashboard and the log."""

from typing import Any

from bot.analysis import secrets
from bot.policy import actions
from bot.policy.actions import Action, Plan
from bot.policy.snapshot import Snapshot
from bot.triage.past import stored_text
from bot.triage.task import Task


def _what(action: Action) -> str:
    match action:
        case actions.SetComment(slot):
            return "comment" if slot in ("status", "diagnosis") else "answer"
        case actions.AddLabel(name):
            return f"add label {name}"
        case actions.RemoveLabel(name):
            return f"remove label {name}"
        case actions.React():
            return "react"
        case actions.StartCi(start):
            return f"start {', '.join(start.runs)}"
        case actions.Teach(problem):
            return f"learn {problem.id}"
        case actions.SwitchProblem(id_, on):
            return f"switch {id_} {'on' if on else 'off'}"
        case actions.KeepExample(id_, verdict):
            return f"note {id_} as {verdict}"
        case actions.LookAgain():
            return "look again"


def entry(task: Task, snapshot: Snapshot, plan: Plan) -> dict[str, Any]:
    """A row of the decisions table."""
    runs = snapshot.checks.runs if snapshot.checks else ()
    in_logs = sorted({job.finding.problem for run in runs for job in run.jobs} - {"", *plan.memory.wrong})
    comments = [action.body for action in plan.actions if isinstance(action, actions.SetComment)]
    return {
        "repo_id": task.repo_id,
        "number": task.number,
        "task_id": task.id,
        "event": task.event,
        "mode": snapshot.mode,
        "title": stored_text(snapshot.thread.title),
        "url": snapshot.thread.url,
        "problems": [{"id": one.problem.id, "basis": one.basis, "public": one.public} for one in plan.diagnoses]
        + [{"id": id_, "basis": "signature", "public": True} for id_ in in_logs],
        "actions": [{"what": secrets.mask(_what(action)), "reason": action.reason} for action in plan.actions],
        "reasons": [secrets.mask(reason) for reason in plan.reasons],
        "comment": "\n\n".join(comments) or None,
    }
