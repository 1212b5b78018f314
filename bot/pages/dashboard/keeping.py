"""The page that turns an approved reply into a taught problem."""

import re
import secrets
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from bot.analysis import patterns
from bot.commands import teaching
from bot.core import markup
from bot.core.acts import LONGEST_TEXT
from bot.core.explanations import Explanation
from bot.core.snapshot import EarlierIssue
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues.related.store import endings, issue_texts
from bot.pages.dashboard.read import desk
from bot.pages.dashboard.read.overview import Scope
from bot.store.tables import Row

SHOWN = 8  # of the earlier issues that match


def _proposed(act: Row, report: Row | None) -> tuple[dict[str, str], list[str]]:
    """The form's fields, and other texts for `match`. The next reporter is somebody else, so nobody is addressed."""
    lines = f"{report.body}\n{report.later}".splitlines() if report else []
    matches = teaching.proposals(lines, report.error if report else "")
    words = "-".join(re.findall(r"[a-z0-9]+", act.title.lower()))
    id_ = words if len(words) <= 41 else words[:42].rpartition("-")[0]
    text = re.sub(rf"(?i)\A@{re.escape(act.author)}\b[,:]?\s*(\w)", lambda start: start[1].upper(), act.text)
    fields = {"id": id_ or f"issue-{act.number}", "title": act.title, "match": "".join(matches[:1]), "text": text}
    return fields, matches


def _back_test(connection: sa.Connection, repo_id: int, number: int, match: str) -> dict[str, Any]:
    """As `/triage learn` makes it. `fault` says why the text would be refused."""
    stored = [EarlierIssue(*row) for row in issue_texts(connection, repo_id)]
    earlier = [issue for issue in stored if issue.number != number]
    try:
        pattern = teaching.pattern_of({"match": match})
        matched = teaching.back_test(pattern, earlier)
    except InputError as error:
        return {"fault": str(error).removeprefix("Not learnt: ")}
    own = desk.report(connection, repo_id, number)
    return {
        "fault": "",
        "is_in_report": bool(own and patterns.found(pattern, f"{own.title}\n{own.body}\n{own.later}")),
        "matched": len(matched),
        "tested": len(earlier),
        "endings": endings(connection, repo_id, matched[:SHOWN]),
    }


def _next_reply(fields: Mapping[str, str]) -> str:
    steps = (markup.without_mentions(markup.without_markers(fields["text"])),)
    known = Explanation(markup.without_markers(fields["title"]).rstrip("."), False, fields["match"], False, steps)
    closing = say("closing_line", approved_by="", released=False, has_store=True)
    return f"{render('explanations', explanations=[known])}\n\n{closing}"


def contents(connection: sa.Connection, scope: Scope, act_id: str, typed: Mapping[str, str] = {}) -> dict[str, Any]:
    """After a try that was refused, the form has what was typed then."""
    act = next(iter(desk.acts_where(connection, scope._replace(repo=""), 0, 1, id=act_id)), None)
    if act is None:
        return {"act": None}
    fields, matches = _proposed(act, desk.report(connection, act.repo_id, act.number))
    typed = typed or ({**act.fields, "text": act.text} if act.kind == "keep" else fields)
    return {
        "act": act,
        "fields": typed,
        "matches": matches,
        "test": _back_test(connection, act.repo_id, act.number, typed["match"]) | {"reply": _next_reply(typed)},
        "nonce": secrets.token_hex(8),
        "longest": LONGEST_TEXT,
    }
