"""One snapshot of a thread as it is now. An event only says where to look, so the order of events does not matter."""

import asyncio
from dataclasses import replace
from typing import Any

from bot.analysis.thread import MAINTAINERS, Post, Thread
from bot.ci.flaky.read import is_open_issue
from bot.ci.results.read import read_checks
from bot.commands import first_wording, is_maintainers_recheck, is_spent_recheck, permitted, wants_recheck
from bot.commands.flaky import flaky_issue
from bot.commands.reporter import original
from bot.core import markup, transfers
from bot.core.snapshot import (
    CommandComment,
    LabelEvent,
    Memory,
    Role,
    Snapshot,
    Trigger,
    Watched,
    recalled,
)
from bot.errors import Refused
from bot.hosts.repository import ROLES
from bot.issues import llm
from bot.issues.acts.store import waiting_act
from bot.issues.drafts.store import drafts_of
from bot.issues.links.read import LinkReader
from bot.issues.llm.read import read_llm
from bot.issues.notices.read import notices, open_issues
from bot.issues.related.store import issue_texts
from bot.store import erasure, memory
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules
from bot.tasks.task import Task

MOST_LOOKED_UP = 6


def _authorship(item: dict[str, Any]) -> dict[str, Any]:
    user = item.get("user") or {}
    return {
        "author": user.get("login", ""),
        "body": item.get("body") or "",
        "created_at": item["created_at"],
        "association": item.get("author_association") or "NONE",
        "is_bot": user.get("type") == "Bot",
    }


def _post(comment: dict[str, Any]) -> Post:
    reactions = comment.get("reactions") or {}
    return Post(id=comment["id"], thumbs=(reactions.get("+1", 0), reactions.get("-1", 0)), **_authorship(comment))


async def _thread(context: TaskContext, issue: dict[str, Any]) -> Thread:
    is_new = context.task.event == "issues.opened" and issue["updated_at"] == issue["created_at"]
    path = f"issues/{issue['number']}/comments"
    comments = [] if is_new and issue.get("comments") == 0 else await context.repository.items(path)
    return Thread(
        repo=context.repository.name,
        number=issue["number"],
        title=issue["title"],
        is_pull="pull_request" in issue,
        is_open=issue["state"] == "open",
        locked=bool(issue.get("locked")),
        labels=tuple(label["name"] for label in issue["labels"]),
        comments=tuple(map(_post, comments)),
        url=issue["html_url"],
        assignees=tuple(user["login"] for user in issue.get("assignees") or ()),
        closed_at=issue.get("closed_at") or "",
        updated_at=issue["updated_at"],
        **_authorship(issue),
    )


def _label_events(events: list[dict[str, Any]]) -> dict[str, LabelEvent]:
    return {
        event["label"]["name"].lower(): LabelEvent(
            event["event"] == "labeled", (event["actor"] or {}).get("login", ""), event["created_at"]
        )
        for event in events
        if event["event"] in ("labeled", "unlabeled")
    }


async def _command_comment(context: TaskContext, thread: Thread, login: str) -> CommandComment | None:
    """The commands as first written, if their comment still holds them and has not been dealt with."""
    task = context.task
    if not task.may_hold_commands or await context.store(memory.is_handled, *context.thread_key, task.comment_id):
        return None
    post = next((post for post in thread.comments if post.id == task.comment_id), None)
    if post is None:  # deleted, or not yet in GitHub's lists
        context.try_again_first()
        return None
    written = await asyncio.to_thread(first_wording.commands_in, post.body, task.digests)
    if not written or (post.author == login and markup.marker_of(post.body)):
        return None
    standing = Role.AUTHOR if thread.is_reporters(post) else Role.ANYONE
    role = ROLES.get(await context.repository.permission(post.author), standing)
    recent = await context.store(memory.commands_in_last_hour, task.repo_id, post.author)
    return CommandComment(post, written, role, recent)


async def _with_hidden_members(context: TaskContext, thread: Thread) -> Thread:
    """Maintainers whose membership is private show as contributors."""
    if thread.is_pull or not thread.is_open:
        return thread
    writers: list[Post | Thread] = [thread, *reversed(thread.comments)]
    doubtful = [*dict.fromkeys(one.author for one in writers if one.association == "CONTRIBUTOR" and not one.is_bot)]
    members = {login for login in doubtful[:MOST_LOOKED_UP] if await context.repository.permission(login) in ROLES}
    comments = tuple(
        replace(post, association="MEMBER") if post.author in members else post for post in thread.comments
    )
    return replace(thread, comments=comments, association="MEMBER" if thread.author in members else thread.association)


async def _missing_issues(context: TaskContext, thread: Thread, written: list[str]) -> frozenset[int]:
    missing, named = set(), (original(one, thread.repo, thread.url) for one in written)
    for number in (one.number for one in named if one and not one.repo):
        try:
            await context.repository.get(f"issues/{number}")
        except Refused:
            missing.add(number)
    return frozenset(missing)


def _trigger(task: Task, thread: Thread, comment: CommandComment | None) -> Trigger:
    event = task.event.partition(".")[0]
    if task.recheck or wants_recheck(comment):
        return "recheck"
    if task.look.startswith(llm.LOOK):
        return "llm"
    if thread.is_pull and event in ("checks", "follow_up"):
        return "checks"
    if not thread.is_pull and event == "issues" and task.event not in ("issues.closed", "issues.unlabeled"):
        return "report"
    return "comment" if task.comment_id else "other"


async def _after_transfer(context: TaskContext, snapshot: Snapshot) -> Snapshot:
    """The memory is stored under the new number before it is erased under the old, so a crash loses nothing."""
    transfer = context.task.transfer
    if not transfer or not (stored := (await context.store(memory.load, *transfer.old))[0]):
        return snapshot
    carried = transfers.carried_over(Memory.model_validate_json(stored), transfer.labels, snapshot)
    revision = await context.store(memory.save, *transfer.new, carried.model_dump_json(), snapshot.memory_revision)
    await context.store(erasure.erase_thread, transfer.old[0], "", transfer.old[1])
    return replace(snapshot, memory=carried, memory_revision=revision)


async def read(
    context: TaskContext, issue: dict[str, Any], rules: Rules, links: LinkReader, watched: Watched | None
) -> Snapshot | None:
    """None where the event only asks for work that its author may not ask for again so soon, or ends no request."""
    task, repository = context.task, context.repository
    thread, login = await _thread(context, issue), await context.credentials.login()
    comment = await _command_comment(context, thread, login)
    is_idle = task.event == "issues.unlabeled" and not any(post.author == login for post in thread.comments)
    if is_idle or is_spent_recheck(comment):
        return None
    thread = await _with_hidden_members(context, thread)
    trigger = _trigger(task, thread, comment)
    anew = trigger == "recheck"
    untouched = issue["updated_at"] == issue["created_at"]
    events = [] if untouched else await repository.items(f"issues/{thread.number}/events")
    closers = [(event["actor"] or {}).get("login", "") for event in events if event["event"] == "closed"]
    reopened_at = max((event["created_at"] for event in events if event["event"] == "reopened"), default="")
    thread = replace(thread, closed_by=closers[-1] if closers else "", reopened_at=reopened_at)
    taken_off = (event.get("assignee") or {} for event in events if event["event"] == "unassigned")
    stored, revision = await context.store(memory.load, *context.thread_key)
    act = await context.store(waiting_act, task.act) if task.act else None
    teaches = permitted(comment, "learn") or (act and act.kind == "keep")
    texts = await context.store(issue_texts, repository.id) if teaches else []
    originals = [one.argument for one in permitted(comment, "duplicate")]
    named = set(map(flaky_issue, permitted(comment, "flaky")))
    originals += [act.fields["of"]] if act and act.kind == "duplicate" else []
    snapshot = Snapshot(
        thread,
        rules.library,
        login,
        rules.config,
        rules.mode,
        Memory.model_validate_json(stored) if stored else recalled(thread, login),
        revision,
        trigger,
        new_comment=task.comment_id or None,
        is_new=task.event == "issues.opened",
        announced_fix=task.fixed,
        look=task.look,
        now=context.now,
        by_maintainer=thread.association in MAINTAINERS,
        command_comment=comment,
        act=act,
        actors_role=ROLES.get(await repository.permission(act.login), Role.ANYONE) if act else Role.ANYONE,
        label_events=_label_events(events),
        repo_labels={label["name"].lower(): label["name"] for label in await repository.items("labels")},
        history=tuple(texts),
        open_issues=await open_issues(context, rules) if permitted(comment, "fixed") else (),
        fixes=rules.fixes,
        notices={} if thread.is_pull else await notices(context, rules),
        unassigned=frozenset(user.get("login", "").lower() for user in taken_off),
        taught=rules.taught,
        forgotten=rules.forgotten,
        rule_faults=rules.faults,
        missing_issues=await _missing_issues(context, thread, originals),
        flaky_issues=frozenset([one for one in named if one and await is_open_issue(context, one)]),
        watched=watched,
        has_store=context.has_store,
        mentions_teams=await context.credentials.mentions_teams(task.installation),
    )
    snapshot = await _after_transfer(context, snapshot)
    if thread.is_pull:
        with_logs = snapshot.follows_checks or comment is not None
        return replace(snapshot, checks=await read_checks(context, thread, events, rules, with_logs, anew))
    if watched:  # no report, so nothing in it is followed or answered
        return snapshot
    posts = {0: thread.body} | {post.id: post.body for post in snapshot.reporters_comments}
    return replace(
        snapshot,
        downloads=await links.read(posts, thread.author, context, rules, anew),
        drafts=await context.store(drafts_of, *context.thread_key),
        llm=await read_llm(context, rules.config, is_maintainers_recheck(comment)),
    )
