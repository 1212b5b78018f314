"""Each act, from the press of its button to what came of it."""

import time

import sqlalchemy as sa

from bot.core.actions import EndAct
from bot.core.acts import Act
from bot.issues.drafts.store import save_verdict
from bot.store.database import upsert
from bot.store.tables import acts


def add_act(connection: sa.Connection, repo_id: int, number: int, act: Act) -> None:
    """A form that is sent twice is one act."""
    row = {"repo_id": repo_id, "number": number, "at": time.time(), "state": "waiting", "outcome": ""}
    upsert(connection, acts, row | act._asdict(), update=False)


def waiting_act(engine: sa.Engine, id_: str) -> Act | None:
    with engine.connect() as connection:
        row = connection.execute(sa.select(*acts.c[Act._fields]).filter_by(id=id_, state="waiting")).first()
    return Act(*row) if row else None


def end_act(engine: sa.Engine, repo_id: int, number: int, ending: EndAct) -> None:
    """With its verdicts, so that a draft counts as posted only once it is."""
    with engine.begin() as connection:
        connection.execute(acts.update().filter_by(id=ending.act.id).values(state=ending.state, outcome=ending.outcome))
        for verdict in ending.verdicts:
            save_verdict(connection, repo_id, number, verdict)
