"""The browsers that are signed in to the dashboard. Stored, so that signing out holds for every process."""

import time

import sqlalchemy as sa

from bot.store.tables import sessions


def start(connection: sa.Connection, digest: str, login: str, seconds: float) -> None:
    connection.execute(sessions.delete().where(sessions.c.ends_at < time.time()))
    connection.execute(sessions.insert().values(digest=digest, login=login, ends_at=time.time() + seconds))


def login_of(connection: sa.Connection, digest: str) -> str | None:
    """Empty for the operator, and None where there is no such session any more."""
    query = sa.select(sessions.c.login).where(sessions.c.digest == digest, sessions.c.ends_at > time.time())
    return connection.execute(query).scalar()


def end(connection: sa.Connection, digest: str) -> None:
    connection.execute(sessions.delete().filter_by(digest=digest))
