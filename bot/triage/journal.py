"""A plan and what came of it in words, for the dashboard and the log."""

import logging
from collections.abc import Iterator, Mapping
from typing import Any

from bot.analysis import secrets
from bot.ci import watch
from bot.core import actions, labels
from bot.core.actions import Action, Outcome, Plan
from bot.core.snapshot import OwnComment, Snapshot
from bot.core.storable import stored_text
from bot.tasks.task import Task

log = logging.getLogger(__name__)

_COMMENTS = {
    "status": "comment",
    "diagnosis": "comment",
    "approved": "comment",
    "notify": "notify",
    "reminder": "remind",
    "fixed": "tell of the fix",
}


def _comment_kind(slot: str) -> str:
    return _COMMENTS.get(slot.partition(":")[0], "answer")


def _in_words(action: Action) -> Iterator[tuple[str, str]]:
    """What it does and why; nothing for mere bookkeeping."""
    match action:
        case actions.SetComment(slot, _, reason):
            yield _comment_kind(slot), reason
        case actions.AddLabel(name, _, reason):
            yield f"add label {name}", reason
        case actions.RemoveLabel(name, reason):
            yield f"remove label {name}", reason
        case actions.Assign(login, reason):
            yield f"assign {login}", reason
        case actions.RecordFix(id_, fix, reason):
            yield f"note {id_} as {f'fixed in {fix.product} {fix.version}' if fix else 'not fixed'}", reason
        case actions.AnnounceFix(number, _, _, reason):
            yield f"queue a comment on #{number}", reason
        case actions.React(reason=reason):
            yield "react", reason
        case actions.StartCi(start, reason):
            yield f"start {', '.join(start.runs)}", reason
        case actions.Teach(problem, reason):
            yield f"learn {problem.id}", reason
        case actions.SwitchProblem(id_, on, reason):
            yield f"switch {id_} {'on' if on else 'off'}", reason
        case actions.KeepExample(id_, verdict, reason):
            yield f"note {id_} as {verdict}", reason
        case watch.SetIssue(failure, title, _, reason):
            yield f"update #{failure.issue}" if failure.issue else f"open an issue: {title}", reason
        case watch.SayGreen(failure, _, reason):
            yield f"comment on #{failure.issue}", reason
        case watch.Unblock(numbers):
            yield f"look again at {', '.join(f'#{number}' for number in numbers)}", "what blocked them has passed"
        case actions.DeclareFlaky(test, _, reason):
            yield f"note {test} as flaky", reason
        case actions.RuleOnDraft(_, state, reviewer) if state != "passed":
            yield f"note the draft as {state}", f"by {reviewer}"
        case actions.EndAct(act, state, outcome) if act.kind != "look":
            yield f"note {act.login}'s {act.kind} as {state}", outcome or "on the dashboard"
        case actions.AskLlm(question=question) if question:
            yield "ask the LLM", "to read the reply" if question.rules_reply else "for a draft"
        case actions.LookAgain(reason=reason):
            yield "look again", reason


def in_place(snapshot: Snapshot) -> set[str]:
    """The writes that the thread shows, in the same words."""
    thread = snapshot.thread
    words = {*map(_comment_kind, snapshot.own_comments), *(f"add label {name}" for name in thread.labels)}
    return words | {f"assign {login}" for login in thread.assignees}


def _is_named(id_: str, snapshot: Snapshot, taken: list[Action]) -> bool:
    """By a comment or a label of the bot's; in a mode that withholds them, by one that it would have written."""
    notes = [
        one.note
        for one in (*snapshot.own_comments.values(), *taken)
        if isinstance(one, OwnComment | actions.SetComment)
    ]
    names = {*labels.own_after((), snapshot), *(one.name.lower() for one in taken if isinstance(one, actions.AddLabel))}
    label = labels.name_for(f"problem:{id_}", snapshot.config.labels.map, snapshot.library.kinds) or ""
    return label.lower() in names or any(id_ in note.problems for note in notes)


def entry(task: Task, snapshot: Snapshot, plan: Plan, outcomes: Mapping[int, Outcome]) -> dict[str, Any]:
    """A row of the decisions table. `outcomes` goes by an action's `id`, and one without is still waiting."""
    jobs = snapshot.checks.jobs if snapshot.checks else ()
    in_logs = sorted({job.verdict.problem for job in jobs} - {"", *plan.memory.wrong})
    decided = [(action, outcomes.get(id(action), Outcome("waiting"))) for action in plan.actions]
    decided += [(action, Outcome("withheld")) for action in plan.withheld]
    comments = [action.body for action, _ in decided if isinstance(action, actions.SetComment | watch.SetIssue)]
    taken = [action for action, (outcome, _) in decided if outcome in ("done", "withheld")]
    problems = [(one.problem.id, one.basis, one.recognised) for one in plan.diagnoses]
    problems += [(id_, "signature", True) for id_ in in_logs]
    return {
        "repo_id": task.repo_id,
        "number": task.number,
        "task_id": task.id,
        "event": task.event,
        "mode": snapshot.mode,
        "title": stored_text(snapshot.thread.title),
        "url": snapshot.thread.url,
        "problems": [
            {"id": id_, "basis": basis, "public": public, "named": public and _is_named(id_, snapshot, taken)}
            for id_, basis, public in problems
        ],
        "actions": [
            {"what": secrets.mask(what), "reason": reason, **outcome._asdict()}
            for action, outcome in decided
            for what, reason in _in_words(action)
        ],
        "reasons": [secrets.mask(reason) for reason in plan.reasons],
        "comment": "\n\n".join(comments) or None,
    }


def log_outcomes(row: Mapping[str, Any], has_store: bool) -> None:
    log.info("%s: %s", row["mode"], ", ".join(action["what"] for action in row["actions"]) or "nothing to do")
    if (
        any(action["outcome"] == "withheld" for action in row["actions"]) and not has_store
    ):  # no dashboard shows the comment, so the job's log does
        for line in (row["comment"] or "").splitlines():
            log.info("| %s", line.replace("##[", "## ["))  # that would be a workflow command
