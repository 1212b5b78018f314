"""Issues, pull requests, comments, reactions and labels."""

import re
from typing import TypeVar

from bot.sandbox.replies import Refusal, Reply, invalid
from bot.sandbox.routes.call import REPO, Call, found, route
from bot.sandbox.shapes import threads as shapes
from bot.sandbox.threads import Comment, Issue

MAX_BODY = 65_536
MAX_LABEL_NAME = 50
MAX_TITLE = 256
MAX_LABELS = 100
ISSUE = f"{REPO}/issues/{{issue_number}}"
COMMENT = f"{REPO}/issues/comments/{{comment_id}}"
Dated = TypeVar("Dated", bound=Issue | Comment)


def _need(call: Call, issue: Issue, *, role: bool = False) -> Issue:
    call.need("pull_requests" if issue.pull else "issues", role=role)
    return issue


def _sorted(call: Call, items: list[Dated], direction: str) -> list[Dated]:
    by_update, since = call.choice("sort", "created", "updated") == "updated", call.since()
    return sorted(
        (item for item in items if item.updated_at >= since),
        key=lambda item: (item.updated_at if by_update else item.created_at, item.id),
        reverse=call.choice("direction", direction, "asc", "desc") == "desc",
    )


def _in_state(call: Call, issue: Issue) -> bool:
    return call.choice("state", "open", "closed", "all") in (issue.state, "all")


@route("GET", f"{REPO}/issues")
def list_issues(call: Call) -> Reply:
    call.need("issues")
    labels = set(filter(None, call.query.get("labels", "").split(",")))
    issues = [issue for issue in call.repo.threads if _in_state(call, issue) and labels <= set(issue.labels)]
    issues = [issue for issue in issues if call.query.get("creator", issue.author) == issue.author]
    return call.page(_sorted(call, issues, "desc"), shapes.issue)


@route("GET", ISSUE)
def get_issue(call: Call) -> Reply:
    return Reply(shapes.issue(_need(call, call.issue)))


@route("POST", f"{REPO}/issues")
def create_issue(call: Call) -> Reply:
    call.need("issues")
    if not isinstance(title := call.field("title"), str) or not 0 < len(title) <= MAX_TITLE:
        raise invalid("Issue", "title")
    return Reply(shapes.issue(call.repo.open_issue(title, _body(call), call.caller.login)), 201)


@route("PATCH", ISSUE)
def edit_issue(call: Call) -> Reply:
    issue = _need(call, call.issue, role=call.issue.author != call.caller.login)
    issue.edit(body=_body(call), by=call.caller.login)
    return Reply(shapes.issue(issue))


@route("GET", f"{ISSUE}/events")
def list_events(call: Call) -> Reply:
    return call.page(_need(call, call.issue).events, lambda event: shapes.issue_event(call.repo, event))


@route("GET", f"{REPO}/pulls")
def list_pulls(call: Call) -> Reply:
    call.need("pull_requests")
    head = call.query.get("head")
    pulls = [it for it in call.repo.pulls if _in_state(call, it) and head in (None, f"{it.source.owner}:{it.branch}")]
    direction = "desc" if call.query.get("sort", "created") == "created" else "asc"
    return call.page(_sorted(call, pulls, direction), shapes.pull_in_list)


@route("GET", f"{REPO}/pulls/{{pull_number}}")
def get_pull(call: Call) -> Reply:
    call.need("pull_requests")
    return Reply(shapes.pull(found(pull for pull in call.repo.pulls if pull.number == call.number("pull_number"))))


def _all_comments(call: Call) -> list[Comment]:
    return [comment for issue in call.repo.threads for comment in issue.comments]


def _comment(call: Call) -> Comment:
    comment = found(comment for comment in _all_comments(call) if comment.id == call.number("comment_id"))
    _need(call, comment.issue)
    return comment


def _body(call: Call) -> str:
    body = call.field("body")
    if not isinstance(body, str) or not body.strip():
        raise invalid("IssueComment", "body", "unprocessable", message="Body cannot be blank")
    if len(body) > MAX_BODY:
        message = f"Body is too long (maximum is {MAX_BODY} characters)"
        raise invalid("IssueComment", "body", "unprocessable", message=message)
    return body


@route("GET", f"{REPO}/issues/comments")
def list_all_comments(call: Call) -> Reply:
    call.need("issues")
    return call.page(_sorted(call, _all_comments(call), "asc"), shapes.comment)


@route("GET", f"{ISSUE}/comments")
def list_comments(call: Call) -> Reply:
    since = call.since()
    return call.page([it for it in _need(call, call.issue).comments if it.updated_at >= since], shapes.comment)


@route("POST", f"{ISSUE}/comments")
def create_comment(call: Call) -> Reply:
    issue = _need(call, call.issue)
    if issue.locked and not call.repo.can_write(call.caller.login):
        raise Refusal(403, "Unable to create comment because issue is locked.")
    return Reply(shapes.comment(issue.comment(_body(call), call.caller.login)), 201)


@route("PATCH", COMMENT)
def edit_comment(call: Call) -> Reply:
    comment = _comment(call)
    _need(call, comment.issue, role=comment.author != call.caller.login)
    comment.edit(_body(call), call.caller.login)
    return Reply(shapes.comment(comment))


@route("POST", f"{COMMENT}/reactions")
def react(call: Call) -> Reply:
    comment, content = _comment(call), call.field("content")
    if content not in shapes.REACTIONS:
        raise invalid("Reaction", "content")
    for reaction in comment.reacted:
        if (reaction.login, reaction.content) == (call.caller.login, content):
            return Reply(shapes.reaction(call.world, reaction))
    return Reply(shapes.reaction(call.world, comment.react(content, call.caller.login)), 201)


def _label_name(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(name) <= MAX_LABEL_NAME:
        raise invalid("Label", "name")
    return name


def _labels_of(issue: Issue) -> Reply:
    return Reply([shapes.label(issue.repo, name) for name in issue.labels])


def _labellable(call: Call) -> Issue:
    return _need(call, call.issue, role=call.repo.roles.get(call.caller.login) != "triage")


@route("GET", f"{REPO}/labels")
def list_labels(call: Call) -> Reply:
    call.need("issues")
    return call.page(sorted(call.repo.labels), lambda name: shapes.label(call.repo, name))


@route("POST", f"{REPO}/labels")
def create_label(call: Call) -> Reply:
    call.need("issues", role=True)
    name, color = _label_name(call.field("name")), call.field("color") or "ededed"
    if name.lower() in call.repo.labels:
        raise invalid("Label", "name", "already_exists")
    if not re.fullmatch(r"[0-9a-fA-F]{6}", str(color)):
        raise invalid("Label", "color")
    if len(call.field("description") or "") > 100:
        raise invalid("Label", "description")
    call.repo.create_label(name, color, call.field("description") or "")
    return Reply(shapes.label(call.repo, name), 201)


@route("POST", f"{ISSUE}/labels")
def add_labels(call: Call) -> Reply:
    issue = _labellable(call)
    given = call.data if isinstance(call.data, list) else call.field("labels")
    if not given or not isinstance(given, list):
        raise invalid("Label", "labels", "missing_field")
    names = [_label_name(it.get("name") if isinstance(it, dict) else it) for it in given]
    if any(label.archived_at for name in names if (label := call.repo.labels.get(name.lower()))):
        raise invalid("Label", "name", message="An archived label cannot be added")
    if len({*names, *issue.labels}) > MAX_LABELS:
        raise invalid("Issue", "labels")
    for name in names:
        issue.label(name, call.caller.login)
    return _labels_of(issue)


@route("DELETE", f"{ISSUE}/labels/{{name}}")
def remove_label(call: Call) -> Reply:
    issue, name = _labellable(call), call.params["name"]
    if name.lower() not in map(str.lower, issue.labels):
        raise Refusal(404, "Label does not exist")
    issue.unlabel(name, call.caller.login)
    return _labels_of(issue)


@route("POST", f"{ISSUE}/assignees")
def add_assignees(call: Call) -> Reply:
    issue = _need(call, call.issue, role=True)
    for login in call.field("assignees") or ():
        if login in call.repo.roles:  # GitHub passes over the others without a word
            issue.assign(login, call.caller.login)
    return Reply(shapes.issue(issue), 201)
