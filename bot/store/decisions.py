"""The record of what was decided and why, for the dashboard and the metrics."""

import time
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from bot.store.database import upsert
from bot.store.tables import corrections, decisions, diagnoses, findings, of_thread, starts


def record(engine: sa.Engine, decision: Mapping[str, Any], always: bool) -> None:
    """Without `always`, a decision that repeats the thread's last one is left out: shadow mode repeats them all."""
    key, now = {"repo_id": decision["repo_id"], "number": decision["number"]}, time.time()
    latest = sa.select(decisions).where(of_thread(decisions, **key)).order_by(decisions.c.at.desc()).limit(1)
    with engine.begin() as connection:
        last = connection.execute(latest).mappings().first()
        repeats = last is not None and all(last[name] == decision[name] for name in ("mode", "actions", "comment"))
        if always or (decision["actions"] and not repeats):
            upsert(connection, decisions, {**decision, "at": now}, update=False)
            for problem in decision["problems"]:
                if problem["public"]:
                    hit = {"problem": problem["id"], "basis": problem["basis"], "at": now}
                    upsert(connection, diagnoses, key | hit, update=False)


def totals(engine: sa.Engine) -> dict[str, dict[str, int]]:
    """Diagnoses by basis, corrections by verdict and re-runs by outcome: nothing that a repository wrote."""
    sent = starts.c.automatic & (starts.c.state == "sent")
    groups = {
        "diagnoses": (diagnoses.c.basis, sa.true()),
        "corrections": (corrections.c.verdict, sa.true()),
        "reruns": (starts.c.outcome, sent),
    }
    with engine.connect() as connection:
        return {
            name: {
                value or "pending": count
                for value, count in connection.execute(sa.select(column, sa.func.count()).where(rows).group_by(column))
            }
            for name, (column, rows) in groups.items()
        }


def purge(engine: sa.Engine, before: float) -> None:
    with engine.begin() as connection:
        for table in (decisions, findings):
            connection.execute(table.delete().where(table.c.at < before))
