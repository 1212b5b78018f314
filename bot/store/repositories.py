"""The repositories that events have come from. Each is its id: a name can pass from one to another."""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.core.config import Config
from bot.errors import InputError
from bot.store import queue
from bot.store.database import Database, insert, transaction, upsert
from bot.store.tables import Row, history, model_owners, removals, repositories

_BY_ID = sa.select(repositories).filter_by(id=sa.bindparam("repo"))
_WAITS = sa.select(history.c.seq).filter_by(imported_as=sa.bindparam("name")).limit(1)


def _is_named(name: str) -> sa.ColumnElement[bool]:
    return sa.func.lower(repositories.c.name) == name.lower()


def known(engine: sa.Engine) -> Sequence[Row]:
    with engine.connect() as connection:
        return connection.execute(sa.select(repositories).order_by(repositories.c.name)).all()


def find_id(database: Database, name: str) -> int | None:
    """For a name that a person typed: the repository that GitHub last called so."""
    with transaction(database) as connection:
        id_: int | None = connection.scalar(sa.select(repositories.c.id).where(_is_named(name)))
    return id_


def id_of(engine: sa.Engine, name: str) -> int:
    if (id_ := find_id(engine, name)) is None:
        raise InputError(f"{name}: the database at DATABASE_URL has seen no event from this repository")
    return id_


def note(
    engine: sa.Engine,
    id_: int,
    name: str,
    installation: int | None,
    mode: str,
    faults: list[str],
    config: Config | None = None,
) -> None:
    """`name` is what GitHub calls it now. Another that had the name is `name~id` until its own next event."""
    values = {"id": id_, "name": name, "installation": installation, "mode": mode, "faults": faults}
    if config:
        lists = {"label_only": list(config.issues.label_only), "auto_reply": list(config.issues.auto_reply)}
        values |= {"saved_replies": config.replies, **lists}
    with engine.begin() as connection:
        before = connection.execute(_BY_ID, {"repo": id_}).mappings().first()
        if not before or any(before[column] != value for column, value in values.items()):
            former = repositories.c.name + "~" + sa.cast(repositories.c.id, sa.Text)
            connection.execute(
                repositories.update().where(_is_named(name), repositories.c.id != id_).values(name=former)
            )
            upsert(connection, repositories, values)
            connection.execute(removals.delete().filter_by(repo_id=id_))
            if before and before["faults"] != faults:
                queue.end_waits_for_mending(connection, id_)
        if connection.scalar(_WAITS, {"name": name.lower()}):
            _adopt(connection, id_, name.lower())


def model_owner(engine: sa.Engine, model: str, id_: int) -> int:
    """The first that asked."""
    with engine.begin() as connection:
        upsert(connection, model_owners, {"model": model, "owner_id": id_}, update=False)
        return int(connection.execute(sa.select(model_owners.c.owner_id).filter_by(model=model)).scalar_one())


def _adopt(connection: sa.Connection, id_: int, name: str) -> None:
    """The history that was imported under its name. Copied, since workers find changes by a new `seq`."""
    kept = [column for column in history.c if column.key not in ("seq", "repo_id", "imported_as")]
    waiting = history.c.imported_as == name
    rows = sa.select(sa.literal(id_, sa.BigInteger), sa.literal(""), *kept).where(waiting).order_by(history.c.number)
    copy = insert(connection, history).from_select([history.c.repo_id, history.c.imported_as, *kept], rows)
    connection.execute(copy.on_conflict_do_nothing())
    connection.execute(history.delete().where(waiting))
