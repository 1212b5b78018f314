"""How each issue stands, and what became of the replies on it."""

from collections.abc import Iterable, Mapping
from typing import Any

import sqlalchemy as sa

from bot.analysis.analysis import Analysis
from bot.core.actions import Plan
from bot.core.snapshot import Snapshot
from bot.core.storable import stored_text
from bot.issues import standing
from bot.issues.standing import needs
from bot.store.database import upsert
from bot.store.tables import issues, of_thread, replies

_EDIT = sa.select(issues.c.edit).filter_by(repo_id=sa.bindparam("repo_id"), number=sa.bindparam("number"))
_THUMBS = ("thumbs_up", "thumbs_down")


def save_issue(connection: sa.Connection, repo_id: int, after: Snapshot, analysis: Analysis, plan: Plan) -> None:
    key = {"repo_id": repo_id, "number": after.thread.number}
    edit = needs.noticed(needs.Edit(*connection.scalar(_EDIT, key) or ()), after)
    row = standing.of_issue(after, analysis, plan, edit)
    upsert(connection, issues, key | row | {"title": stored_text(after.thread.title)})


def _count(connection: sa.Connection, repo_id: int, number: int, named: Iterable[Mapping[str, Any]]) -> None:
    """A comment keeps its thumbs when it is reworded. Those that it had by then stay with the problem that it named."""
    named = list(named)
    others = of_thread(replies, repo_id, number) & replies.c.problem.not_in([one["problem"] for one in named])
    former = connection.execute(sa.select(replies).where(others)).mappings().all() if named else []
    for reply in named:
        same = [row for row in former if row["comment_id"] == reply["comment_id"]]
        own = {name: max(reply[name] - sum(row[name] for row in same), 0) for name in _THUMBS}
        upsert(connection, replies, {"repo_id": repo_id, "number": number, **reply, **own, "corrected": False})


def save_replies(connection: sa.Connection, repo_id: int, before: Snapshot, after: Snapshot) -> None:
    number = after.thread.number
    for snapshot in (before, after) if before.replies != after.replies else (after,):
        _count(connection, repo_id, number, standing.of_replies(snapshot))
    if wrong := after.memory.wrong:
        its = replies.update().where(of_thread(replies, repo_id, number))
        connection.execute(its.values(corrected=replies.c.problem.in_(wrong)))


def open_standings(engine: sa.Engine, repo_id: int) -> dict[int, tuple[list[str], dict[str, str], bool]]:
    """For each open issue: its problems, its reporter's versions, and whether it is muted."""
    query = sa.select(*issues.c["number", "problems", "versions", "muted"]).filter_by(repo_id=repo_id, is_open=True)
    with engine.connect() as connection:
        return {row.number: (row.problems, row.versions, row.muted) for row in connection.execute(query)}
