"""A commit's runs, from GitHub's checks and the Actions API."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any

from bot.ci.events import BRANCH_EVENTS, queued_for
from bot.core.checks import CiJob, Run, State
from bot.errors import Refused
from bot.hosts.azure import project_of
from bot.tasks.context import TaskContext

_CONCLUSIONS: dict[str, State] = {
    "success": "passed",
    "neutral": "passed",
    "skipped": "skipped",
    "cancelled": "cancelled",
    "stale": "cancelled",
    "action_required": "waiting",
}
RED = ("failed", "cancelled")
_PULL_EVENTS = ("pull_request", "pull_request_target", "push", "merge_group")
_TIP_EVENTS = ("issues", "issue_comment", "schedule", "workflow_run")  # their commit is just the default branch's tip

Item = dict[str, Any]


def state_of(item: Item) -> State:
    if item["status"] != "completed":
        return "waiting" if item["status"] in ("action_required", "waiting") else "running"
    if item["conclusion"] == "neutral" and _slug(item) == "azure-pipelines":  # a path filter left it out
        return "skipped"
    return _CONCLUSIONS.get(item["conclusion"], "failed")


def _slug(check: Item) -> str:
    return str((check.get("app") or {}).get("slug"))


def _azure_run(build: int, checks: list[Item]) -> Run:
    """A build has a check of its own, named for the pipeline, and one for each job: `PIPELINE (JOB)`."""
    own = min(checks, key=lambda check: len(check["name"]))
    jobs = [check for check in checks if check is not own] or [own]
    running = any(state_of(check) == "running" for check in checks)
    return Run(
        "azure",
        build,
        own["name"],
        "running" if running else state_of(own),
        f"{build}:{own['id']}:{own.get('completed_at')}",
        own.get("details_url") or "",
        finished_at=own.get("completed_at") or "",
        is_red=any(state_of(check) in RED for check in checks),
        project=project_of(own.get("details_url") or ""),
        workflow=f"azure:{(own.get('external_id') or '').partition('|')[0] or own['name']}",
        lags=running and state_of(own) != "running",
        jobs=tuple(
            CiJob(
                f"check:{check['id']}:{check.get('completed_at')}",
                check["name"].removeprefix(own["name"] + " (").removesuffix(")" * (check is not own)),
                state_of(check),
                check.get("details_url") or "",
                check_id=check["id"],
                ended=check.get("completed_at") or "",
            )
            for check in jobs
        ),
    )


def _from_checks(checks: Iterable[Item]) -> list[Run]:
    builds: defaultdict[int, list[Item]] = defaultdict(list)
    runs = {}
    for check in sorted(checks, key=lambda check: check["id"]):
        build = re.search(r"^\d+\|(\d+)\||buildId=(\d+)", f"{check.get('external_id')} {check.get('details_url')}")
        if _slug(check) == "azure-pipelines" and build:
            builds[int(build[1] or build[2])].append(check)
        else:
            other = Run("other", check["id"], check["name"], state_of(check), "", check.get("html_url") or "")
            runs[_slug(check), check["name"]] = other
    azure = [_azure_run(id_, list({check["name"]: check for check in builds[id_]}.values())) for id_ in sorted(builds)]
    latest = {run.workflow: run.id for run in azure}
    return [*(replace(run, overtaken=run.id != latest[run.workflow]) for run in azure), *runs.values()]


def _from_workflows(
    listed: list[Item], names: dict[int, str], checks: list[Item] | None, events: tuple[str, ...]
) -> list[Run]:
    """A run of another event is only named, as another app's check is."""
    latest = {(run["workflow_id"], run["event"]): run["id"] for run in sorted(listed, key=lambda run: run["id"])}
    red_suites = {(check.get("check_suite") or {}).get("id") for check in checks or () if state_of(check) in RED}
    rank = {event: index for index, event in enumerate(events)}
    runs, taken = [], dict[str, tuple[int, str]]()
    for run in sorted(listed, key=lambda run: (rank.get(run["event"], len(rank)), run["workflow_id"], run["id"])):
        title = names.get(run["workflow_id"]) or run["name"] or run["path"]  # a run's own name is its `run-name`
        spellings = (title, f"{title} ({run['event']})", f"{title} ({run['event']} {run['workflow_id']})")
        series, attempt = (run["workflow_id"], run["event"]), run.get("run_attempt", 1)
        name = next(name for name in spellings if taken.setdefault(name, series) == series)
        is_red = state_of(run) in RED or (state_of(run) == "running" and run.get("check_suite_id") in red_suites)
        one = Run(
            "actions" if run["event"] in events else "other",
            *(run["id"], name, state_of(run), f"{run['id']}:{attempt}", run["html_url"], attempt, run["updated_at"]),
            is_red=is_red and run["event"] in events,
            workflow=f"actions:{run['workflow_id']}",
            event=run["event"],
            aliases=(title, PurePosixPath(run["path"]).name),
            started_by=(run.get("triggering_actor") or {}).get("login", ""),
            overtaken=run["id"] != latest[series],
        )
        runs.append(one)
    return runs


async def check_runs(context: TaskContext, ref: str, every: bool = False) -> list[Item] | None:
    """The latest of each name, or `every` one. None where the token may not read checks, as a fine-grained one."""
    try:
        return await context.repository.items(f"commits/{ref}/check-runs{'?filter=all' * every}", "check_runs")
    except Refused as refusal:
        if refusal.status != HTTPStatus.FORBIDDEN:
            raise
        return None


async def _workflow_names(context: TaskContext) -> dict[int, str]:
    try:
        return {one["id"]: one["name"] for one in await context.repository.items("actions/workflows", "workflows")}
    except Refused:
        return {}


def _belongs(run: Item, branch: str) -> bool:
    """The merge queue moves a branch to the very commit that it has tested, so its runs are that branch's too."""
    if run["event"] == "merge_group":
        return branch in ("", queued_for(run["head_branch"])[0])
    return run["event"] in BRANCH_EVENTS and run["head_branch"] == branch if branch else run["event"] not in _TIP_EVENTS


async def runs_of(context: TaskContext, checks: list[Item] | None, sha: str, branch: str = "") -> list[Run]:
    """Without the jobs of Actions runs: all that a `branch` had on the commit, or a pull request's latest."""
    try:
        listed = await context.repository.items(f"actions/runs?head_sha={sha}", "workflow_runs") if sha else []
        others = [check for check in checks or () if _slug(check) != "github-actions"]
    except Refused:  # the bot may not read Actions, whose checks then count as any other app's
        listed, others = [], checks or []
    listed = [
        run
        for run in listed
        if _belongs(run, branch)
        and context.own_workflow not in (run["path"].partition("@")[0], run["name"] or run["path"])
    ]
    names = await _workflow_names(context) if listed else {}
    workflows = _from_workflows(listed, names, checks, (*BRANCH_EVENTS, "merge_group") if branch else _PULL_EVENTS)
    return [run for run in (*workflows, *_from_checks(others)) if branch or not run.overtaken]


async def red_statuses(context: TaskContext, sha: str) -> list[Run]:
    """Of CI systems that report without check runs."""
    try:
        statuses = await context.repository.items(f"commits/{sha}/status", "statuses")
    except Refused:
        return []
    return [
        Run("other", status["id"], status["context"], "failed", "", status["target_url"] or "")
        for status in statuses
        if status["state"] in ("failure", "error")
    ]
