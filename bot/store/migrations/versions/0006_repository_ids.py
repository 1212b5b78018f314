"""History goes by the repository's id, and what release 0.1 stored takes today's form."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# Where two repositories have had the name, an issue is of the one that has its title, and else of the older.
_OWNERS = """
UPDATE history SET repo = '', repo_id = coalesce(
    (SELECT min(r.id) FROM repositories r JOIN issues i ON i.repo_id = r.id
     WHERE lower(r.name) = history.repo AND i.number = history.number AND i.title = history.title),
    (SELECT min(r.id) FROM repositories r WHERE lower(r.name) = history.repo)
) WHERE repo IN (SELECT lower(name) FROM repositories)
"""
_FORMER_NAMES = """
UPDATE repositories SET name = name || '~' || id WHERE EXISTS (
    SELECT 1 FROM repositories newer WHERE lower(newer.name) = lower(repositories.name) AND newer.id > repositories.id
)
"""


def _rename_key(table: str, column: str, old: str, new: str, convert: Callable[[Any], Any] = lambda same: same) -> None:
    """In a column that holds a JSON object."""
    connection = op.get_bind()
    rows = sa.Table(table, sa.MetaData(), autoload_with=connection)
    key = list(rows.primary_key)
    for text, *values in connection.execute(sa.select(rows.c[column], *key).where(rows.c[column].contains(old))).all():
        if old in (stored := json.loads(text)):
            stored[new] = convert(stored.pop(old))
            row = rows.update().where(*(one == value for one, value in zip(key, values, strict=True)))
            connection.execute(row.values({column: json.dumps(stored)}))


def _digests(commands: list[str]) -> list[str]:
    """The first stands for the whole comment, which that release did not keep."""
    each = [hashlib.sha256(text.rstrip().encode(errors="replace")).hexdigest()[:32] for text in commands]
    return ["", *each] if each else []


def upgrade() -> None:
    op.drop_index("history_changes", "history")
    with op.batch_alter_table("history", table_kwargs={"sqlite_autoincrement": True}) as history:
        history.add_column(sa.Column("repo_id", sa.BigInteger, nullable=False, server_default="0"))
        history.drop_constraint("history_thread", type_="unique")
        history.create_unique_constraint("history_thread", ["repo_id", "number", "repo"])
    op.execute(_OWNERS)
    op.execute(_FORMER_NAMES)
    op.create_index("history_changes", "history", ["repo_id", "seq"])
    op.create_index("history_imported", "history", ["repo"])

    op.execute("UPDATE jobs SET state = 'waiting' WHERE state = 'active'")
    _rename_key("jobs", "task", "commands", "digests", _digests)
    _rename_key("threads", "memory", "disowned", "labels_retracted")
    _rename_key("findings", "finding", "passing", "transient")
