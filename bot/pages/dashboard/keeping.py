"""The page that turns an approved reply into a taught problem."""

import re
import secrets
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from bot.analysis import patterns
from bot.analysis.document import parse
from bot.analysis.problem import Problem
from bot.commands.back_test import back_test
from bot.commands.matches import pattern_of, proposals
from bot.core import markup
from bot.core.acts import LONGEST_TEXT
from bot.core.explanations import Explanation
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues.related.store import endings, issue_texts
from bot.library import shipped_library
from bot.model_files import load_models
from bot.pages.dashboard.read import desk
from bot.pages.dashboard.read.overview import Scope
from bot.store.tables import Row

SHOWN = 8  # of the earlier issues that match
# The rules put a headline and the reporter's line above their steps, and the machine below. A kept reply gets its own.
_RULES_FRAME = re.compile(
    r"\*\*(?:[^\n:]*nown problem: )?(?P<title>[^\n]+?)\.?\*\*\n\n(?:(?:Going by: )?`[^\n]*`\n\n)?"
    r"(?P<steps>(?s:.+?))(?:\n\n[^\n`]* · [^\n`]*)?"
)
_TRIAL = {"id": "trial", "title": "A trial", "area": "runtime", "steps": [{"text": "The reply", "verbatim": True}]}


def _lines(report: Row | None) -> list[str]:
    posts = [parse(report.title, report.body), parse("", report.later)] if report else []
    return [line.text for post in posts for line in post.lines]


def _proposed(act: Row, lines: list[str], error: str) -> tuple[dict[str, str], list[str]]:
    """The form's fields, and other texts for `match`. The next reporter is somebody else, so nobody is addressed."""
    matches = proposals(lines, error)
    words = "-".join(re.findall(r"[a-z0-9]+", act.title.lower()))
    id_ = words if len(words) <= 41 else words[:42].rpartition("-")[0]
    text = re.sub(rf"(?i)\A@{re.escape(act.author)}\b[,:]?\s*(\w)", lambda start: start[1].upper(), act.text)
    title = act.title
    if framed := _RULES_FRAME.fullmatch(text):
        title, text = framed["title"], framed["steps"]
    fields = {"id": id_ or f"issue-{act.number}", "title": title, "match": "".join(matches[:1]), "text": text}
    return fields, matches


def _back_test(connection: sa.Connection, repo_id: int, number: int, match: str, own: list[str]) -> dict[str, Any]:
    """As `/triage learn` makes it. `fault` says why the text would be refused."""
    earlier = [issue for issue in issue_texts(connection, repo_id) if issue.number != number]
    try:
        pattern = pattern_of({"match": match})
        trial = Problem.model_validate(_TRIAL | {"signatures": [{"match": pattern}]})
        result = back_test(trial, earlier, shipped_library(), load_models(None).classifier)
    except InputError as error:
        return {"fault": str(error).removeprefix("Not learnt: "), "line": ""}
    return {
        "fault": "",
        "line": next((line for line in own if patterns.found(pattern, line)), ""),
        "result": result,
        "endings": endings(connection, repo_id, result.matched[:SHOWN]),
    }


def _next_reply(fields: Mapping[str, str], line: str) -> str:
    steps = (markup.without_mentions(markup.without_markers(fields["text"])),)
    known = Explanation(markup.without_markers(fields["title"]).rstrip("."), False, line, False, steps)
    closing = say("closing_line", approved_by="", released=False, has_store=True)
    return f"{render('explanations', explanations=[known])}\n\n{closing}"


def contents(connection: sa.Connection, scope: Scope, act_id: str, typed: Mapping[str, str] = {}) -> dict[str, Any]:
    """After a try that was refused, the form has what was typed then."""
    act = next(iter(desk.acts_where(connection, scope._replace(repo=""), 0, 1, id=act_id)), None)
    if act is None:
        return {"act": None}
    report = desk.report(connection, act.repo_id, act.number)
    lines = _lines(report)
    fields, matches = _proposed(act, lines, report.error if report else "")
    typed = typed or ({**act.fields, "text": act.text} if act.kind == "keep" else fields)
    test = _back_test(connection, act.repo_id, act.number, typed["match"], lines)
    return {
        "act": act,
        "fields": typed,
        "matches": matches,
        "by_rules": next((one.problems for one in desk.drafts_of(connection, act) if one.digest == act.draft), ()),
        "test": test | {"reply": _next_reply(typed, test["line"] or typed["match"])},
        "nonce": secrets.token_hex(8),
        "longest": LONGEST_TEXT,
    }
