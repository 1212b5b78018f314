"""The record of what was decided and why, for the dashboard and the metrics."""

import time
from collections.abc import Mapping, Set
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database, transaction, upsert
from bot.store.tables import corrections, decisions, diagnoses, job_verdicts, starts

Entry = Mapping[str, Any]

_OWN_OR_LATEST = (
    sa.select(decisions)
    .filter_by(repo_id=sa.bindparam("repo_id"), number=sa.bindparam("number"))
    .order_by((decisions.c.task_id == sa.bindparam("task_id")).desc(), decisions.c.at.desc())
    .limit(1)
)


def _merged(earlier: list[Entry], now: list[Entry], in_place: Set[str]) -> list[Entry]:
    """A task's later try plans only what is left. What it no longer plans was done, or has become needless."""
    merged = {}
    for action in earlier:
        if action.get("outcome", "done") == "done" or (action["outcome"] == "waiting" and action["what"] in in_place):
            merged[action["what"], action["reason"]] = {**action, "outcome": "done"}
    return [*merged.values(), *(action for action in now if (action["what"], action["reason"]) not in merged)]


def record(database: Database, decision: Entry, always: bool, in_place: Set[str] = frozenset()) -> None:
    """Recording a task again updates its outcomes. `in_place` holds what the thread showed when it was read.

    Without `always`, a decision that repeats the thread's last one is left out: shadow mode repeats them all.
    """
    key, now = {"repo_id": decision["repo_id"], "number": decision["number"]}, time.time()
    with transaction(database) as connection:
        last = connection.execute(_OWN_OR_LATEST, key | {"task_id": decision["task_id"]}).mappings().first()
        repeats = last is not None and all(last[name] == decision[name] for name in ("mode", "actions", "comment"))
        if last and last["task_id"] == decision["task_id"]:
            actions = _merged(last["actions"], decision["actions"], in_place)
            kept = {"actions": actions, "at": last["at"], "comment": decision["comment"] or last["comment"]}
            upsert(connection, decisions, {**decision, **kept})
        elif always or (decision["actions"] and not repeats):
            upsert(connection, decisions, {**decision, "at": now}, update=False)
        else:
            return
        for problem in decision["problems"]:
            if problem.get("named", problem["public"]):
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
        for table in (decisions, job_verdicts):
            connection.execute(table.delete().where(table.c.at < before))
