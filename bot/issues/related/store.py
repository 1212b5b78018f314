"""A repository's issues, for finding repeats and for back-testing a new rule."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from bot.core.drafts import Ending
from bot.core.snapshot import EarlierIssue
from bot.store import repositories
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
    ending: str = ""  # JSON: whether it is open, and its last comments


_OF_REPO = history.c.repo_id == sa.bindparam("repo")
_KEY = {name: sa.bindparam(name, type_=history.c[name].type) for name in ("repo_id", "imported_as", "number")}
_STORED = sa.select(*history.c[Issue._fields]).filter_by(**_KEY)
_COUNT = sa.select(sa.func.count()).where(_OF_REPO)
_UNSEEN = (history.c.seq > sa.bindparam("after")) & history.c.seq.not_in(sa.bindparam("seen", expanding=True))
_CHANGES = (
    sa.select(*history.c["seq", "number", "entry"])
    .where(_OF_REPO, _UNSEEN)
    .order_by(history.c.seq)
    .limit(sa.bindparam("most"))
)


def save_issues(database: Database, repo_id: int, issues: Iterable[Issue]) -> None:
    _write(database, repo_id, "", issues, replace=True)


def save_imported(engine: sa.Engine, name: str, issues: Iterable[Issue]) -> int:
    """Returns how many were new; what the service saw itself is newer. They wait if no repository has the name yet."""
    repo_id = repositories.find_id(engine, name) or 0
    return _write(engine, repo_id, "" if repo_id else name.lower(), issues, replace=False)


def _write(database: Database, repo_id: int, imported_as: str, issues: Iterable[Issue], replace: bool) -> int:
    written = 0
    with transaction(database) as connection:
        for issue in issues:
            key = {"repo_id": repo_id, "imported_as": imported_as, "number": issue.number}
            stored = connection.execute(_STORED, key).first()
            if stored and not (replace or stored.ending):  # stored by a release that kept no endings
                connection.execute(history.update().filter_by(**key).values(ending=issue.ending))
            if stored and (not replace or tuple(stored) == issue):
                continue
            if stored:
                connection.execute(history.delete().filter_by(**key))
            connection.execute(insert_new(connection, history), key | issue._asdict())
            written += 1
    return written


def mark_diagnosed(engine: sa.Engine, repo_id: int, numbers: Iterable[int]) -> None:
    with engine.begin() as connection:
        listed = history.update().where(history.c.repo_id == repo_id, history.c.number.in_(list(numbers)))
        connection.execute(listed.values(diagnosed=True))


def changes(engine: sa.Engine, repo_id: int, after: int, seen: Collection[int], limit: int) -> Sequence[Row]:
    """`seq`, `number` and `entry` of the rows written since and not yet seen, oldest first."""
    with engine.connect() as connection:
        return connection.execute(_CHANGES, {"repo": repo_id, "after": after, "seen": [*seen], "most": limit}).all()


def count(engine: sa.Engine, repo_id: int) -> int:
    with engine.connect() as connection:
        return connection.scalar(_COUNT, {"repo": repo_id}) or 0


def numbers(engine: sa.Engine, repo_id: int) -> set[int]:
    with engine.connect() as connection:
        return set(connection.scalars(sa.select(history.c.number).filter_by(repo_id=repo_id)))


def endings(database: Database, repo_id: int, numbers: Sequence[int]) -> list[Ending]:
    """In that order, of those that are still stored."""
    query = sa.select(*history.c["number", "title", "error", "ending"]).filter_by(repo_id=repo_id)
    with transaction(database) as connection:
        rows = connection.execute(query.where(history.c.number.in_(numbers))).all()
    found = [Ending(number, title, error, **json.loads(ending or "{}")) for number, title, error, ending in rows]
    return sorted(found, key=lambda one: numbers.index(one.number))


def issue_texts(database: Database, repo_id: int) -> list[EarlierIssue]:
    """Newest first."""
    query = sa.select(*history.c["number", "title", "body", "later"]).filter_by(repo_id=repo_id)
    with transaction(database) as connection:
        rows = connection.execute(query.order_by(history.c.number.desc()).limit(BACK_TESTED))
        return [EarlierIssue(*row) for row in rows]
