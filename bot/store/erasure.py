"""Erasing what is stored of a thread or a repository. Each table is found by its columns, so none is left out."""

import json
import time
from collections.abc import Collection, Iterable

import sqlalchemy as sa

from bot.store import repositories, tables
from bot.store.database import insert, upsert
from bot.store.tables import drafts, fixes, history, lessons, linked_logs, of_thread, removals, threads

KEPT_AFTER_REMOVAL = 30 * 86_400
_MAINTAINERS_WORK = (lessons, fixes, threads)  # with none of the reporters' text, but for a lesson's example


def erase_thread(engine: sa.Engine, repo_id: int, name: str, number: int, moved: bool = False) -> None:
    """The memory of an issue that has `moved` is left, for the new repository to take over."""
    with engine.begin() as connection:
        for table in tables.BY_THREAD:
            if not (moved and table is threads):
                connection.execute(table.delete().where(of_thread(table, repo_id, number)))
        connection.execute(history.delete().filter_by(repo_id=0, imported_as=name.lower(), number=number))


def copy_texts(engine: sa.Engine, old: tuple[int, int], new: tuple[int, int]) -> None:
    """Linked logs and drafts that were ruled on, to a transferred issue.

    Not if its repository is unknown: no event from there might ever erase them.
    """
    is_known = sa.exists().where(tables.repositories.c.id == new[0])
    with engine.begin() as connection:
        for table, is_copied in (linked_logs, sa.true()), (drafts, drafts.c.state != "waiting"):
            rows = sa.select(*(sa.literal(one, sa.BigInteger) for one in new), *table.c[2:])  # past the thread's key
            copy = insert(connection, table).from_select(
                list(table.c), rows.where(of_thread(table, *old), is_copied, is_known)
            )
            connection.execute(copy.on_conflict_do_nothing())


def _erase(connection: sa.Connection, ids: Collection[int], besides: Collection[sa.Table] = ()) -> None:
    for table in tables.BY_REPOSITORY:
        if table not in besides:
            connection.execute(table.delete().where(table.c.repo_id.in_(ids)))


def _erase_examples(connection: sa.Connection, ids: Collection[int]) -> None:
    taught = sa.select(lessons).where(lessons.c.repo_id.in_(ids), lessons.c.problem.is_not(None))
    for lesson in connection.execute(taught).all():
        problem = {key: value for key, value in json.loads(lesson.problem).items() if key != "examples"}
        upsert(connection, lessons, lesson._asdict() | {"problem": json.dumps(problem)})


def erase_repositories(engine: sa.Engine, ids: Iterable[int], names: Iterable[str], installation: int | None) -> None:
    """Those listed, and all of that installation. Their maintainers' work waits, in case they are put back."""
    gone = {*ids, *(row.id for row in repositories.known(engine) if installation and row.installation == installation)}
    with engine.begin() as connection:
        _erase(connection, gone, besides=_MAINTAINERS_WORK)
        _erase_examples(connection, gone)
        imported = history.c.imported_as.in_([name.lower() for name in names])
        connection.execute(history.delete().where(history.c.repo_id == 0, imported))
        connection.execute(tables.repositories.delete().where(tables.repositories.c.id.in_(gone)))
        for id_ in gone:
            upsert(connection, removals, {"repo_id": id_, "at": time.time()})


def put_back(engine: sa.Engine, ids: Collection[int]) -> None:
    with engine.begin() as connection:
        connection.execute(removals.delete().where(removals.c.repo_id.in_(ids)))


def purge(engine: sa.Engine, now: float) -> None:
    """What is left of the repositories that were removed and not put back."""
    with engine.begin() as connection:
        due = sa.select(removals.c.repo_id).where(removals.c.at < now - KEPT_AFTER_REMOVAL)
        _erase(connection, connection.scalars(due).all())
