"""`/triage ci`: what to start, and by which route."""

import re

from bot.analysis.thread import seconds, stamp
from bot.ci import azp, reruns
from bot.ci.azp import approval, names
from bot.ci.reruns import starts
from bot.commands.declaration import Call, Result, command
from bot.core.actions import SaveStart
from bot.core.checks import Checks, Run, Start
from bot.core.snapshot import CommandComment, Role, Snapshot
from bot.core.wording import render, say
from bot.errors import InputError

REQUEST_LASTS = 600  # seconds; after that, an `/azp run` that started nothing no longer holds one back


def _split_sha(argument: str) -> tuple[str, str]:
    sha = re.search(r"(?i)(?:^|[ ,])`?([0-9a-f]{7,64})`?\s*$", argument)
    return (argument[: sha.start()].strip(), sha[1].lower()) if sha else (argument, "")


def _candidates(snapshot: Snapshot, checks: Checks, by_name: bool) -> dict[str, Run | None]:
    """Every name that can be started, with its run on this commit."""
    runs = {run.name.lower(): run for run in checks.runs if run.provider != "other"}
    settings = snapshot.config.ci
    grouped = (name for group in settings.groups.values() for name in group if by_name)
    listed = (*settings.pipelines, *(run.name for run in runs.values()), *checks.learnt, *grouped)
    spellings = {name.lower(): name for name in reversed(listed)}
    return {spellings[name.lower()]: runs.get(name.lower()) for name in listed}


def _selection(argument: str, candidates: dict[str, Run | None], snapshot: Snapshot) -> list[str]:
    states = {name: run.state if run else "" for name, run in candidates.items()}
    match argument.lower():
        case "":
            return [name for name, state in states.items() if state not in ("passed", "skipped")]
        case "failed":
            return [name for name, state in states.items() if state in ("failed", "cancelled")]
        case "all":
            return [name for name, state in states.items() if state != "skipped"]
    groups = {name.lower(): members for name, members in snapshot.config.ci.groups.items()}
    typed = [name for part in argument.split(",") if (name := part.strip(" `\"'"))]
    members = [member for name in typed for member in groups.get(name.lower(), [name])]
    return list(dict.fromkeys(names.resolve(member, list(candidates)) for member in members))


def _underway(name: str, run: Run | None, comment: CommandComment, snapshot: Snapshot, checks: Checks) -> bool:
    if run and run.state == "running":
        return True
    if any(starts.is_awaited(start, name, checks) for start in checks.starts):
        return True
    recently = stamp(seconds(comment.post.created_at) - REQUEST_LASTS)
    since = max(recently, run.finished_at if run else "")
    return (run is None or run.provider == "azure") and azp.requested_since(name, since, snapshot.thread, checks)


def _for_author(call: Call, argument: str, key: str, known: list[Start], checks: Checks) -> Result:
    """It approves nothing: only what has run on this very commit runs again."""
    post = call.comment.post
    if argument.lower() not in ("", "failed"):
        raise InputError(say("ci_needs_writer"))
    allowed = reruns.for_author(key, post.id, known, call.snapshot, checks)
    if isinstance(allowed, str):
        raise InputError(allowed)
    return Result(actions=[SaveStart(start) for start in allowed])


@command(
    "ci [failed | all | GROUP | NAME, …] [SHA]",
    Role.WRITE,
    "Start pipelines on a pull request. Its author may re-run what is flaky or transient",
    also_author=True,
)
def ci(call: Call) -> Result:
    snapshot, comment, checks = call.snapshot, call.comment, call.snapshot.checks
    if checks is None:
        raise InputError(say("ci_no_checks" if snapshot.thread.is_pull else "ci_not_pull"))
    if not snapshot.thread.is_open:
        raise InputError(say("ci_closed"))
    argument, sha = _split_sha(call.command.argument)
    key = f"command:{comment.post.id}:{comment.commands.index(call.command)}:"
    planned = [start for start in checks.starts if start.key.startswith(key)]  # by an earlier try of this task
    if planned and any(start.sha != checks.head for start in planned):
        return Result()  # what became of them is reported by itself
    earlier = [action.start for action in call.earlier if isinstance(action, SaveStart)]
    if comment.role < Role.WRITE:
        return Result() if planned else _for_author(call, argument, key, [*checks.starts, *earlier], checks)
    approval.check(checks, comment.post.created_at, sha)
    candidates = _candidates(snapshot, checks, by_name=argument.lower() not in ("", "failed", "all"))
    if not candidates:
        raise InputError(say("ci_none_known"))

    taken = {name for start in (*planned, *earlier) for name in start.runs}
    by_comment, for_approval = [], []
    new = []
    for name in _selection(argument, candidates, snapshot):
        current = candidates[name]
        if name in taken or _underway(name, current, comment, snapshot, checks):
            continue
        if current and current.provider == "actions" and current.state == "waiting":
            for_approval.append(name)
        elif current and (how := starts.direct_route(current, checks)):
            new.append(starts.of_run(f"{key}{name}", how, current, snapshot, checks, command=comment.post.id))
        elif azp.can_name(name):
            by_comment.append(name)
    for index, batch in enumerate(azp.batches(by_comment) if checks.machine_user and not planned else ()):
        runs = {name: current.occurrence if (current := candidates[name]) else "" for name in batch}
        new.append(starts.by_comment(f"{key}{index:03}", runs, snapshot, checks, command=comment.post.id))

    answers = [say("ci_approval", names=for_approval)] if for_approval else []
    if by_comment and not checks.machine_user:
        answers.append(render("paste", head=checks.head, commands=list(map(azp.comment_for, azp.batches(by_comment)))))
    answer = "\n\n".join(answers) if answers or new or taken else say("ci_nothing", head=checks.head)
    return Result(answer, [SaveStart(start) for start in new])
