"""`/triage fixed`: record a fix, list the open issues that it cures, and once confirmed tell them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.listening.sentences import says_solved
from bot.analysis.posts import diagnose
from bot.analysis.signatures import Library
from bot.commands.declaration import Call, Result, command
from bot.core.actions import RecordFix
from bot.core.snapshot import Confirmation, Fix, OpenIssue, Role, Snapshot
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues import fixes

_ARGUMENT = re.compile(r"(\S+) (?:in )?(?:none|(?:([a-z][\w.+-]{0,40}) )?v?(\d{1,9}(?:\.\d{1,9}){0,4})( confirm)?)")


def _showing(id_: str, snapshot: Snapshot) -> Iterator[tuple[OpenIssue, Mapping[str, str]]]:
    """With the reporter's versions. An issue may be older than the bot, or than the rule, so its post is read too."""
    library = snapshot.library
    alone = Library([library.problems[id_]], library.tools, library.packs)
    for issue in (issue for issue in snapshot.open_issues if not issue.muted and id_ not in issue.wrong):
        if id_ in issue.problems:
            yield issue, issue.versions
        elif alone.hits(f"{issue.title}\n{issue.body}".encode(errors="replace"), 0, most=1):
            documents = [parse(issue.title, issue.body)]
            facts = extract(documents, library.kinds)
            if any(one.recognised and one.problem.id == id_ for one in diagnose(documents, facts, library)[0]):
                is_needless = issue.by_project or says_solved(documents[0])
                yield issue, {} if is_needless else issue.versions or fixes.versions(facts)


@command("fixed ID VERSION [confirm]", Role.WRITE, "Record a fix, and list or tell the open issues that it cures", True)
def fixed(call: Call) -> Result:
    snapshot, post = call.snapshot, call.comment.post
    given = _ARGUMENT.fullmatch(" ".join(call.command.argument.lower().replace("`", "").split()))
    if not given:
        raise call.misused()
    id_ = call._replace(command=replace(call.command, argument=given[1])).problem_id()
    if not given[3]:
        return Result(say("fix_dropped", id=id_), [RecordFix(id_, None, f"taken back by {post.author}")])
    product = given[2] or fixes.product_of(given[3], id_, snapshot.library)
    if not product:
        raise InputError(say("fix_needs_product", id=id_, version=given[3]))
    fix, recorded = Fix(product, given[3], post.created_at), snapshot.fixes.get(id_)
    # Recorded by this very comment, in an earlier try of the task, it has not been listed to anyone yet.
    is_listed = recorded is not None and recorded[:2] == fix[:2] and (recorded.at != fix.at or not fix.at)
    fix = recorded if recorded and is_listed else fix
    # Whoever reported it after the fix was recorded has had it in their reply.
    showing = [(issue, used) for issue, used in _showing(id_, snapshot) if not fix.at or issue.created_at <= fix.at]
    older = sorted(issue.number for issue, used in showing if fixes.is_older(used, fix))
    others = sorted(issue.number for issue, used in showing if issue.number not in older)
    words = {"id": id_, "fix": fix, "release": fixes.release(fix, snapshot.library), "older": older, "others": others}
    if given[4] and is_listed:
        confirmation = Confirmation(post.id, post.author, fix.product, fix.version, tuple(older))
        memory = snapshot.memory.but(confirmed=snapshot.memory.confirmed | {id_: confirmation})
        return Result(render("fixed", confirmed=True, **words), memory=memory)
    return Result(render("fixed", confirmed=False, **words), [RecordFix(id_, fix, f"recorded by {post.author}")])
