"""How each issue stands, and what became of the replies on it."""

from collections.abc import Iterable, Mapping
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database, transaction, upsert
from bot.store.tables import issues, replies

Values = Mapping[str, Any]


def save_standing(database: Database, repo_id: int, number: int, issue: Values, its_replies: Iterable[Values]) -> None:
    key = {"repo_id": repo_id, "number": number}
    with transaction(database) as connection:
        upsert(connection, issues, {**key, **issue})
        for reply in its_replies:
            upsert(connection, replies, {**key, **reply})


def open_standings(engine: sa.Engine, repo_id: int) -> dict[int, tuple[list[str], dict[str, str], bool]]:
    """For each open issue: its problems, its reporter's versions, and whether it is muted."""
    query = sa.select(*issues.c["number", "problems", "versions", "muted"]).filter_by(repo_id=repo_id, is_open=True)
    with engine.connect() as connection:
        return {row.number: (row.problems, row.versions, row.muted) for row in connection.execute(query)}
