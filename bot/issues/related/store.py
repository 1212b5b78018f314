"""A repository's issues, for finding repeats and for back-testing a new rule."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from bot.store.database import Database, insert_new, transaction
from bot.store.tables import Row, history

BACK_TESTED = 5000  # the newest


class Issue(NamedTuple):
    number: int
    title: str
    body: str
    later: str
    entry: str
    error: str
    fingerprint: str
    diagnosed: bool


_OF_REPO = history.c.repo == sa.bindparam("repo")
_STORED = sa.select(*history.c[Issue._fields]).where(_OF_REPO, history.c.number == sa.bindparam("number"))
_COUNT = sa.select(sa.func.count()).where(_OF_REPO)
_UNSEEN = (history.c.seq > sa.bindparam("after")) & history.c.seq.not_in(sa.bindparam("seen", expanding=True))
_CHANGES = (
    sa.select(*history.c["seq", "number", "entry"])
    .where(_OF_REPO, _UNSEEN)
    .order_by(history.c.seq)
    .limit(sa.bindparam("most"))
)


def save(database: Database, repo: str, issues: Iterable[Issue], *, replace: bool = True) -> int:
    """Returns how many were new or changed."""
    written = 0
    with transaction(database) as connection:
        for issue in issues:
            key = {"repo": repo.lower(), "number": issue.number}
            stored = connection.execute(_STORED, key).first()
            if stored and (not replace or tuple(stored) == issue):
                continue
            if stored:
                connection.execute(history.delete().filter_by(**key))
            connection.execute(insert_new(connection, history), key | issue._asdict())
            written += 1
    return written


def mark_diagnosed(engine: sa.Engine, repo: str, numbers: Iterable[int]) -> None:
    with engine.begin() as connection:
        listed = history.update().where(history.c.repo == repo.lower(), history.c.number.in_(list(numbers)))
        connection.execute(listed.values(diagnosed=True))


def changes(engine: sa.Engine, repo: str, after: int, seen: Collection[int], limit: int) -> Sequence[Row]:
    """`seq`, `number` and `entry` of the rows written since and not yet seen, oldest first."""
    with engine.connect() as connection:
        return connection.execute(
            _CHANGES, {"repo": repo.lower(), "after": after, "seen": [*seen], "most": limit}
        ).all()


def count(engine: sa.Engine, repo: str) -> int:
    with engine.connect() as connection:
        return connection.scalar(_COUNT, {"repo": repo.lower()}) or 0


def numbers(engine: sa.Engine, repo: str) -> set[int]:
    with engine.connect() as connection:
        return set(connection.scalars(sa.select(history.c.number).filter_by(repo=repo.lower())))


def texts(engine: sa.Engine, repo: str) -> list[tuple[int, str]]:
    """Newest first."""
    query = sa.select(*history.c["number", "title", "body", "later"]).filter_by(repo=repo.lower())
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(history.c.number.desc()).limit(BACK_TESTED))
        return [(number, "\n".join(parts)) for number, *parts in rows]
