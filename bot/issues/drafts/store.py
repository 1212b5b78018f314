"""Drafts: those that wait, and those that a maintainer has ruled on."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from bot.core.actions import RuleOnDraft
from bot.core.drafts import Draft
from bot.store.database import Database, transaction, upsert
from bot.store.tables import drafts, of_thread

_STORED = tuple(name for name in Draft._fields if name != "steps")
_OF_ISSUE = sa.select(*drafts.c[_STORED]).filter_by(repo_id=sa.bindparam("repo"), number=sa.bindparam("thread"))


def drafts_of(engine: sa.Engine, repo_id: int, number: int) -> tuple[Draft, ...]:
    with engine.connect() as connection:
        return tuple(Draft(*row) for row in connection.execute(_OF_ISSUE, {"repo": repo_id, "thread": number}))


def keep_drafts(engine: sa.Engine, repo_id: int, number: int, waiting: Sequence[Draft]) -> None:
    """Any other that waited has lapsed."""
    unruled = of_thread(drafts, repo_id, number) & (drafts.c.state == "waiting")
    with engine.begin() as connection:
        connection.execute(drafts.delete().where(unruled, drafts.c.digest.not_in([one.digest for one in waiting])))
        for draft in waiting:
            values = {name: getattr(draft, name) for name in _STORED}
            key = {"repo_id": repo_id, "number": number, "at": time.time()}
            if not upsert(connection, drafts, key | values, update=False):
                connection.execute(drafts.update().where(unruled, drafts.c.digest == draft.digest).values(values))


def save_verdict(database: Database, repo_id: int, number: int, action: RuleOnDraft) -> None:
    verdict = {"state": action.state, "reviewer": action.reviewer, "reason": action.reason, "ruled_at": time.time()}
    the_draft = of_thread(drafts, repo_id, number) & (drafts.c.digest == action.digest)
    with transaction(database) as connection:
        connection.execute(drafts.update().where(the_draft, drafts.c.state == "waiting").values(verdict))
