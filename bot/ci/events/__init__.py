"""From a finished check to the look that it calls for."""

import re
from typing import Any

BRANCH_EVENTS = ("push", "schedule", "workflow_dispatch", "repository_dispatch", "workflow_run")
_QUEUE_BRANCH = re.compile(r"gh-readonly-queue/(.+)/pr-([0-9]{1,9})-[0-9a-f]+")


def queued_for(branch: str | None) -> tuple[str, int]:
    """The base branch and the pull request that a branch of the merge queue is named for."""
    queued = _QUEUE_BRANCH.fullmatch(branch or "")
    return (queued[1], int(queued[2])) if queued else ("", 0)


def _own_branch(event: str, run: dict[str, Any], repository: dict[str, Any]) -> str | None:
    """A fork's branch can have any name; its checks then name no branch."""
    is_own = event != "workflow_run" or (run.get("head_repository") or repository)["id"] == repository["id"]
    is_pulls = run.get("event", "").startswith("pull_request")
    return run.get("check_suite", run).get("head_branch") if is_own and not is_pulls else None


def task_fields(event: str, run: dict[str, Any], repository: dict[str, Any]) -> dict[str, Any] | None:
    """None for what cannot change a comment or an issue: finding that out later costs requests."""
    app, branch = (run.get("app") or {}).get("slug"), _own_branch(event, run, repository)
    is_azure = app == "azure-pipelines" and event == "check_run"
    is_job = app == "github-actions" or (is_azure and "jobId=" in (run.get("details_url") or ""))
    fields = {"kind": "commit", "sha": run["head_sha"], "background": True}
    if branch == repository.get("default_branch", ""):
        can_be_watched = run.get("event") in BRANCH_EVENTS or (is_azure and not is_job)
        return fields | {"kind": "branch", "branch": branch, "gather": run["head_sha"]} if can_be_watched else None
    if is_job and run["conclusion"] not in ("failure", "timed_out"):  # the end of its run follows
        return None
    if queued := queued_for(branch)[1]:
        fields |= {"queued": queued, "at": run.get("created_at") or run["started_at"]}
    if is_job or run["conclusion"] not in ("success", "neutral", "skipped"):
        return fields | dict.fromkeys(("result", "gather"), "job failed" if is_job else "failed")
    if not is_azure:
        return fields | {"result": "passed", "gather": "passed"}
    # A name with brackets may be a job's, which only a look can tell.
    return fields if run["name"].endswith(")") else fields | {"result": "passed", "pipeline": run["name"]}
