"""From a webhook delivery to the task that it calls for."""

from typing import Any

from pydantic import ValidationError

from bot.ci.events import task_fields
from bot.commands import first_wording
from bot.tasks.task import Task, Transfer

_THREAD_ACTIONS = {
    "issues": {"opened", "edited", "closed", "reopened", "unlocked", "unlabeled"},
    "issue_comment": {"created", "edited", "deleted"},
    "pull_request": {"opened", "synchronize", "reopened", "ready_for_review"},
}


def task_for(delivery_id: str, event: str, payload: Any) -> Task | None:
    """None for an event that the bot does not act on, or whose payload is not what GitHub documents."""
    try:
        fields = _fields(event, payload)
        if fields is None:
            return None
        repository = payload.get("repository") or {"id": 0, "full_name": ""}
        return Task(
            id=delivery_id,
            event=f"{event}.{payload['action']}",
            repo_id=repository["id"],
            repo=repository["full_name"],
            private=repository.get("private", True),
            installation=(payload.get("installation") or {}).get("id"),
            **fields,
        )
    except (AttributeError, KeyError, TypeError, ValidationError):
        return None


def _fields(event: str, payload: dict[str, Any]) -> dict[str, Any] | None:
    action = payload["action"]
    match event, action:
        case "issues", "deleted" | "transferred":
            return {"kind": "erase_thread", "number": payload["issue"]["number"], "transfer": _transfer(payload)}
        case "installation", "deleted":
            return _erasure(payload.get("repositories") or [])
        case "installation_repositories", "removed":
            return _erasure(payload["repositories_removed"])
        case ("installation", "created") | ("installation_repositories", "added"):
            added = payload.get("repositories") or payload.get("repositories_added") or []
            return {"kind": "put_back", "repo_ids": [repository["id"] for repository in added]}
        case "workflow_run" | "check_suite" | "check_run", "completed":
            return task_fields(event, payload[event], payload["repository"])
    if action not in _THREAD_ACTIONS.get(event, ()):
        return None
    if event == "pull_request":
        pull = payload["pull_request"]
        return {"kind": "thread", "number": pull["number"], "sha": pull["head"]["sha"], "at": pull["updated_at"]}
    fields = {"kind": "thread", "number": payload["issue"]["number"], "issue_id": payload["issue"].get("id", 0)}
    if action == "unlabeled":  # a person may have called a request off
        return fields if payload["sender"]["type"] != "Bot" else None
    if event == "issues":
        return fields | {"branch": payload["repository"].get("default_branch", ""), "transfer": _transfer(payload)}
    return _comment_fields(action, payload["comment"], fields, "pull_request" not in payload["issue"])


def _transfer(payload: dict[str, Any]) -> Transfer | None:
    changes = payload.get("changes") or {}
    if not changes.get("old_repository") and not changes.get("new_repository"):
        return None
    source, target = (changes.get(f"{end}_repository") or payload["repository"] for end in ("old", "new"))
    old, new = (changes.get(f"{end}_issue") or payload["issue"] for end in ("old", "new"))
    labels = tuple(label["name"].lower() for label in old.get("labels") or ())
    was_public = not source.get("private", True)
    return Transfer((source["id"], old["number"]), (target["id"], new["number"]), was_public, labels)


def _erasure(repositories: list[dict[str, Any]]) -> dict[str, Any]:
    ids, names = ([repository[key] for repository in repositories] for key in ("id", "full_name"))
    return {"kind": "erase_repositories", "repo_ids": ids, "repo_names": names}


def _comment_fields(action: str, comment: Any, fields: dict[str, Any], on_issue: bool) -> dict[str, Any] | None:
    user = comment["user"] or {}
    if user.get("type") == "Bot":
        may_be_untold = on_issue and action == "deleted"  # its reporter, if this was the bot's reply
        return fields if may_be_untold or user.get("login") == "azure-pipelines[bot]" else None
    digests = first_wording.digests(comment["body"] or "") if action == "created" else []
    return fields | {"comment_id": comment["id"], "digests": digests}
