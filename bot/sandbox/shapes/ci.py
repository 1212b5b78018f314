"""Check runs, statuses, and the runs and jobs of GitHub Actions."""

from bot.sandbox.actions import Run
from bot.sandbox.checks import Check, Head, Status
from bot.sandbox.codebase import Codebase
from bot.sandbox.replies import Json
from bot.sandbox.shapes import accounts
from bot.sandbox.shapes.accounts import LONG_AGO, identity, user


def _pull_requests(head: Head) -> list[Json]:
    """GitHub lists open pull requests only, and never one from a fork."""
    repo, pull = head.repo, head.pull
    if not pull or head.from_fork or pull.closed_at:
        return []
    where = {"id": repo.id, "url": repo.url, "name": repo.name}
    return [
        {
            "id": pull.id,
            "number": pull.number,
            "url": f"{repo.url}/pulls/{pull.number}",
            "head": {"ref": head.branch, "sha": pull.sha, "repo": where},
            "base": {"ref": repo.default_branch, "sha": pull.base_sha, "repo": where},
        }
    ]


def _progress(it: Check) -> Json:
    return {
        "status": it.status,
        "conclusion": it.conclusion,
        "started_at": it.started_at,
        "completed_at": it.completed_at,
    }


def check_run(it: Check) -> Json:
    repo = it.head.repo
    url = f"{repo.url}/check-runs/{it.id}"
    return {
        **identity("CheckRun", it.id),
        **_progress(it),
        "name": it.name,
        "head_sha": it.head.sha,
        "url": url,
        "html_url": it.details_url if it.app.slug == "github-actions" else f"{repo.html_url}/runs/{it.id}",
        "details_url": it.details_url,
        "external_id": it.external_id,
        "app": accounts.app(repo.world, it.app),
        "output": {
            **dict.fromkeys(("title", "summary", "text")),
            "annotations_count": len(it.job.annotations),
            "annotations_url": f"{url}/annotations",
        },
        "check_suite": {
            "id": it.suite_id,
            "head_sha": it.head.sha,
            "head_branch": None if it.head.from_fork else it.head.branch,
            "pull_requests": _pull_requests(it.head),
        },
        "pull_requests": _pull_requests(it.head),
    }


def listed_check_run(it: Check) -> Json:
    """Unlike a webhook, the REST API says nothing of the suite but its id."""
    return check_run(it) | {"check_suite": {"id": it.suite_id}}


def annotation(it: Check, message: str) -> Json:
    return {
        "path": ".github",
        "blob_href": f"{it.head.repo.html_url}/blob/{it.head.sha}/.github",
        "start_line": 1,
        "end_line": 1,
        "annotation_level": "failure",
        "title": "",
        "message": message,
        **dict.fromkeys(("start_column", "end_column", "raw_details")),
    }


def job(of: Run, it: Check) -> Json:
    repo = it.head.repo
    done = _progress(it) | {"status": "completed", "conclusion": "success"}
    steps = [{"name": "Set up job", **done}, {"name": it.job.step, **_progress(it)}]
    if it.conclusion == "timed_out":
        steps[1]["conclusion"] = "cancelled"
    return {
        **identity("CheckRun", it.id),
        **_progress(it),
        "name": it.name,
        "run_id": of.id,
        "run_attempt": it.attempt,
        "run_url": f"{repo.url}/actions/runs/{of.id}",
        "workflow_name": of.name,
        "head_sha": it.head.sha,
        "head_branch": it.head.branch,
        "url": f"{repo.url}/actions/jobs/{it.id}",
        "html_url": it.details_url,
        "check_run_url": f"{repo.url}/check-runs/{it.id}",
        "created_at": it.started_at,
        "steps": [] if it.conclusion == "skipped" else [{"number": n, **step} for n, step in enumerate(steps, 1)],
        "labels": ["ubuntu-latest"],
        **dict.fromkeys(("runner_id", "runner_name", "runner_group_id", "runner_group_name")),
    }


def artifact(id_: int, of: Check, name: str) -> Json:
    url = f"{of.head.repo.url}/actions/artifacts/{id_}"
    return {
        **identity("Artifact", id_),
        **dict.fromkeys(("created_at", "updated_at"), of.completed_at),
        "name": name,
        "size_in_bytes": len(of.job.artifacts[name]),
        "url": url,
        "archive_download_url": f"{url}/zip",
        "expired": False,
        "expires_at": None,
    }


def workflow(of: Run) -> Json:
    repo = of.head.repo
    path = f".github/workflows/{of.name.lower().replace(' ', '-')}.yml"
    return {
        **identity("Workflow", of.workflow_id),
        "name": of.name,
        "path": path,
        "state": "active",
        "url": f"{repo.url}/actions/workflows/{of.workflow_id}",
        "html_url": f"{repo.html_url}/blob/{repo.default_branch}/{path}",
        "badge_url": f"{repo.html_url}/actions/workflows/{of.workflow_id}/badge.svg",
        "created_at": LONG_AGO,
        "updated_at": LONG_AGO,
    }


def run(it: Run) -> Json:
    head, repo, flow = it.head, it.head.repo, workflow(it)
    url = f"{repo.url}/actions/runs/{it.id}"
    title = head.pull.title if head.pull else "A commit"
    author = {"name": head.actor, "email": f"{head.actor}@example.org"}
    commit = {"id": head.sha, "tree_id": repo.trees[head.sha], "message": title, "timestamp": it.created_at}
    return {
        **identity("WorkflowRun", it.id),
        "name": it.run_name or it.name,
        "display_title": it.run_name or title,
        "event": it.event,
        "status": "completed" if it.conclusion else "in_progress",
        "conclusion": it.conclusion,
        "head_sha": head.sha,
        "head_branch": head.branch,
        "head_commit": commit | {"author": author, "committer": author},
        "run_number": it.number,
        "run_attempt": it.attempt,
        "workflow_id": it.workflow_id,
        "workflow_url": flow["url"],
        "path": flow["path"],
        "check_suite_id": it.suite_id,
        "check_suite_node_id": identity("CheckSuite", it.suite_id)["node_id"],
        "check_suite_url": f"{repo.url}/check-suites/{it.suite_id}",
        "url": url,
        "html_url": it.html_url,
        **{f"{name}_url": f"{url}/{name}" for name in ("jobs", "logs", "artifacts", "cancel", "rerun")},
        "previous_attempt_url": f"{url}/attempts/{it.attempt - 1}" if it.attempt > 1 else None,
        "created_at": it.created_at,
        "updated_at": it.updated_at,
        "run_started_at": it.started_at,
        "actor": user(repo.world, head.actor),
        "triggering_actor": user(repo.world, it.triggered_by),
        "pull_requests": _pull_requests(head),
        "repository": accounts.repository(repo),
        "head_repository": accounts.repository(head.source),
    }


def status(repo: Codebase, it: Status) -> Json:
    return {
        **identity("StatusContext", it.id),
        "url": f"{repo.url}/statuses/{it.sha}",
        "state": it.state,
        "context": it.context,
        "target_url": it.target_url,
        "description": None,
        "avatar_url": None,
        "creator": user(repo.world, it.creator),
        "created_at": it.created_at,
        "updated_at": it.created_at,
    }


def commit(repo: Codebase, sha: str) -> Json:
    url = f"{repo.url}/commits/{sha}"
    author = {"name": "maintainer", "email": "maintainer@example.org", "date": repo.created_at}
    unsigned = {"verified": False, "reason": "unsigned", **dict.fromkeys(("signature", "payload", "verified_at"))}
    return {
        "sha": sha,
        "node_id": sha,
        "url": url,
        "html_url": f"{repo.html_url}/commit/{sha}",
        "comments_url": f"{url}/comments",
        "author": None,
        "committer": None,
        "parents": [
            {"sha": one, "url": f"{repo.url}/commits/{one}", "html_url": f"{repo.html_url}/commit/{one}"}
            for one in [repo.parents[sha]]
            if one
        ],
        "commit": {
            "author": author,
            "committer": author,
            "message": "A commit",
            "tree": {"sha": repo.trees[sha], "url": f"{repo.url}/git/trees/{repo.trees[sha]}"},
            "url": f"{repo.url}/git/commits/{sha}",
            "comment_count": 0,
            "verification": unsigned,
        },
    }


def status_event(repo: Codebase, it: Status) -> Json:
    shared = {key: value for key, value in status(repo, it).items() if key not in ("node_id", "url", "creator")}
    return shared | {"sha": it.sha, "name": repo.full_name, "commit": commit(repo, it.sha), "branches": []}
