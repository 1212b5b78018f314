"""Issues, pull requests, comments and labels."""

from urllib.parse import quote

from bot.sandbox.accounts import ACTIONS_APP, AZURE_APP
from bot.sandbox.codebase import Codebase
from bot.sandbox.replies import Json
from bot.sandbox.shapes import accounts
from bot.sandbox.shapes.accounts import identity, user
from bot.sandbox.site import Site
from bot.sandbox.threads import Comment, Issue, IssueEvent, Pull, Reaction

REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


def _association(repo: Codebase, login: str) -> str:
    if login in repo.hidden_members:
        return "CONTRIBUTOR"
    outsider = "CONTRIBUTOR" if login in repo.contributors else "NONE"
    return "OWNER" if login == repo.owner else "COLLABORATOR" if login in repo.roles else outsider


def _via_app(world: Site, login: str) -> Json | None:
    return next((accounts.app(world, app) for app in (world.app, AZURE_APP, ACTIONS_APP) if app.login == login), None)


def _reactions(url: str, given: list[str]) -> Json:
    return {"url": f"{url}/reactions", "total_count": len(given), **{name: given.count(name) for name in REACTIONS}}


def label(repo: Codebase, name: str) -> Json:
    it = repo.labels[name.lower()]
    return {
        **identity("Label", it.id),
        "url": f"{repo.url}/labels/{quote(it.name)}",
        "name": it.name,
        "color": it.color,
        "description": it.description,
        "default": False,
        "archived_at": it.archived_at,
        "archived_by": None,
    }


def _thread(it: Issue) -> Json:
    return {
        "number": it.number,
        "title": it.title,
        "body": it.body,
        "user": user(it.world, it.author),
        "author_association": _association(it.repo, it.author),
        "state": it.state,
        "locked": it.locked,
        "labels": [label(it.repo, name) for name in it.labels],
        "comments": len(it.comments),
        "created_at": it.created_at,
        "updated_at": it.updated_at,
        "closed_at": it.closed_at,
        "html_url": it.html_url,
        "comments_url": f"{it.url}/comments",
        "assignees": [user(it.world, login) for login in it.assignees],
        **dict.fromkeys(("assignee", "milestone", "active_lock_reason")),
    }


def _pull_links(it: Pull) -> Json:
    return {
        "url": f"{it.repo.url}/pulls/{it.number}",
        "html_url": it.html_url,
        "diff_url": f"{it.html_url}.diff",
        "patch_url": f"{it.html_url}.patch",
        "merged_at": it.closed_at if it.merged else None,
    }


def issue(it: Issue) -> Json:
    return {
        **identity("Issue", it.id),
        **_thread(it),
        "url": it.url,
        "repository_url": it.repo.url,
        "labels_url": f"{it.url}/labels{{/name}}",
        "events_url": f"{it.url}/events",
        "state_reason": it.state_reason,
        "reactions": _reactions(it.url, []),
        **({"pull_request": _pull_links(it.pull), "draft": it.pull.draft} if it.pull else {}),
    }


def _side(repo: Codebase, branch: str, sha: str) -> Json:
    shape = accounts.repository(repo)
    return {"label": f"{repo.owner}:{branch}", "ref": branch, "sha": sha, "repo": shape, "user": shape["owner"]}


def pull_in_list(it: Pull) -> Json:
    url = f"{it.repo.url}/pulls/{it.number}"
    links = {
        "issue": it.url,
        "comments": f"{it.url}/comments",
        "commits": f"{url}/commits",
        "statuses": f"{it.repo.url}/statuses/{it.sha}",
        "review_comments": f"{url}/comments",
        "review_comment": f"{it.repo.url}/pulls/comments{{/number}}",
    }
    return {
        **identity("PullRequest", it.id),
        **{key: value for key, value in _thread(it).items() if key != "comments"},
        **_pull_links(it),
        **{f"{name}_url": link for name, link in links.items()},
        "_links": {name: {"href": link} for name, link in (links | {"self": url, "html": it.html_url}).items()},
        "head": _side(it.source, it.branch, it.sha),
        "base": _side(it.repo, it.repo.default_branch, it.base_sha),
        "draft": it.draft,
        "requested_reviewers": [],
        "requested_teams": [],
        "merge_commit_sha": it.merge_sha,
        "auto_merge": None,
    }


def pull(it: Pull) -> Json:
    return {
        **pull_in_list(it),
        "comments": len(it.comments),
        "merged": it.merged,
        "merged_by": None,
        "mergeable": not it.conflicting,
        "mergeable_state": "dirty" if it.conflicting else "unknown",
        "maintainer_can_modify": False,
        "review_comments": 0,
        **dict.fromkeys(("commits", "additions", "deletions", "changed_files"), 1),
    }


def comment(it: Comment) -> Json:
    thread = it.issue
    url = f"{thread.repo.url}/issues/comments/{it.id}"
    return {
        **identity("IssueComment", it.id),
        "url": url,
        "html_url": f"{thread.html_url}#issuecomment-{it.id}",
        "issue_url": thread.url,
        "user": user(thread.world, it.author),
        "author_association": _association(thread.repo, it.author),
        "body": it.body,
        "created_at": it.created_at,
        "updated_at": it.updated_at,
        "reactions": _reactions(url, it.reactions),
        "performed_via_github_app": _via_app(thread.world, it.author),
    }


def reaction(world: Site, it: Reaction) -> Json:
    who = user(world, it.login)
    return {**identity("Reaction", it.id), "user": who, "content": it.content, "created_at": it.created_at}


def issue_event(repo: Codebase, it: IssueEvent) -> Json:
    shape = {
        **identity("IssueEvent", it.id),
        "url": f"{repo.url}/issues/events/{it.id}",
        "event": it.event,
        "actor": user(repo.world, it.actor),
        "created_at": it.created_at,
        "commit_id": None,
        "commit_url": None,
        "performed_via_github_app": _via_app(repo.world, it.actor),
    }
    if it.label:
        shape["label"] = {"name": it.label, "color": repo.labels[it.label.lower()].color}
    if it.assignee:
        shape |= {"assignee": user(repo.world, it.assignee), "assigner": shape["actor"]}
    if it.event == "locked":
        shape["lock_reason"] = None
    return shape
