"""Each thread's memory, and the commands already dealt with."""

import time

import sqlalchemy as sa

from bot.errors import TryLater
from bot.store.database import upsert
from bot.store.tables import command_comments, of_thread, threads

_THE_THREAD = (threads.c.repo_id == sa.bindparam("repo")) & (threads.c.number == sa.bindparam("thread"))
_LOAD = sa.select(threads).where(_THE_THREAD)
_SAVE = threads.update().where(_THE_THREAD, threads.c.revision == sa.bindparam("read"))


def load(engine: sa.Engine, repo_id: int, number: int) -> tuple[str, int]:
    """A thread's memory and its revision; empty and 0 where there is none."""
    with engine.connect() as connection:
        row = connection.execute(_LOAD, {"repo": repo_id, "thread": number}).first()
    return (row.memory, row.revision) if row else ("", 0)


def save(engine: sa.Engine, repo_id: int, number: int, memory: str, revision: int) -> int:
    """Only over the revision that was read: a frozen worker that wakes must not undo its successor's work."""
    values = {"memory": memory, "revision": revision + 1}
    with engine.begin() as connection:
        if revision:
            unchanged = {"repo": repo_id, "thread": number, "read": revision}
            saved = connection.execute(_SAVE, unchanged | values).rowcount > 0
        else:
            saved = upsert(connection, threads, {"repo_id": repo_id, "number": number, **values}, update=False)
    if not saved:
        raise TryLater("the thread's memory changed while the task ran")
    return revision + 1


def is_handled(engine: sa.Engine, repo_id: int, number: int, comment_id: int) -> bool:
    with engine.connect() as connection:
        query = sa.select(command_comments.c.at).where(
            of_thread(command_comments, repo_id, number), command_comments.c.comment_id == comment_id
        )
        return connection.scalar(query) is not None


def note_handled(engine: sa.Engine, repo_id: int, number: int, comment_id: int, login: str) -> None:
    values = {"repo_id": repo_id, "number": number, "comment_id": comment_id, "login": login, "at": time.time()}
    with engine.begin() as connection:
        upsert(connection, command_comments, values, update=False)


def commands_in_last_hour(engine: sa.Engine, repo_id: int, login: str) -> int:
    recent = (
        command_comments.c.repo_id == repo_id,
        command_comments.c.login == login,
        command_comments.c.at > time.time() - 3600,
    )
    with engine.connect() as connection:
        return connection.scalar(sa.select(sa.func.count()).where(*recent)) or 0
