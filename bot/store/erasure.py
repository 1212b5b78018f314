"""Erasing what is stored of a thread or a repository. Each table is found by its columns, so none is left out."""

from collections.abc import Iterable

import sqlalchemy as sa

from bot.store import repositories, tables
from bot.store.tables import history


def erase_thread(engine: sa.Engine, repo_id: int, name: str, number: int) -> None:
    with engine.begin() as connection:
        for table in tables.BY_THREAD:
            connection.execute(table.delete().where(tables.of_thread(table, repo_id, number)))
        connection.execute(history.delete().filter_by(repo_id=0, imported_as=name.lower(), number=number))


def erase_repositories(engine: sa.Engine, ids: Iterable[int], names: Iterable[str], installation: int | None) -> None:
    """Those listed, and all of that installation."""
    gone = {*ids, *(row.id for row in repositories.known(engine) if installation and row.installation == installation)}
    with engine.begin() as connection:
        for table in tables.BY_REPOSITORY:
            connection.execute(table.delete().where(table.c.repo_id.in_(gone)))
        imported = history.c.imported_as.in_([name.lower() for name in names])
        connection.execute(history.delete().where(history.c.repo_id == 0, imported))
        connection.execute(tables.repositories.delete().where(tables.repositories.c.id.in_(gone)))
