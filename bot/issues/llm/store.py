"""Requests to the LLM, their answers, and the daily budgets."""

import time
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from bot.core.drafts import LlmAnswer, LlmRequest
from bot.store.database import upsert
from bot.store.tables import Row, llm_requests, of_thread

DAY = 86_400


def _the(repo_id: int, number: int, digest: str) -> sa.ColumnElement[bool]:
    return of_thread(llm_requests, repo_id, number) & (llm_requests.c.digest == digest)


def of_issue(engine: sa.Engine, repo_id: int, number: int) -> dict[str, LlmRequest]:
    query = sa.select(*llm_requests.c["digest", "at", "answer", "fault"]).filter_by(repo_id=repo_id, number=number)
    with engine.connect() as connection:
        return {
            digest: LlmRequest(at, LlmAnswer.model_validate_json(answer) if answer else None, fault)
            for digest, at, answer, fault in connection.execute(query)
        }


def add(engine: sa.Engine, repo_id: int, number: int, request: Mapping[str, Any]) -> None:
    """It takes the place of the thread's requests that have not gone out yet."""
    unsent = of_thread(llm_requests, repo_id, number) & llm_requests.c.sent_at.is_(None)
    fresh = {"repo_id": repo_id, "number": number, "sent_at": None, "answer": "", "fault": ""}
    with engine.begin() as connection:
        connection.execute(llm_requests.delete().where(unsent))
        upsert(connection, llm_requests, {**fresh, **request})


def take(engine: sa.Engine, repo_id: int, number: int, digest: str) -> Row | None:
    """The request, if it is still to be sent. From now on it counts against the budgets."""
    waiting = _the(repo_id, number, digest) & (llm_requests.c.body != "")
    with engine.begin() as connection:
        connection.execute(llm_requests.update().where(waiting).values(sent_at=time.time()))
        return connection.execute(sa.select(llm_requests).where(waiting)).first()


def sent_today(engine: sa.Engine, author: str) -> tuple[int, int]:
    """In the last 24 hours: for all, and for this author."""
    recent = sa.select(llm_requests.c.author).where(llm_requests.c.sent_at > time.time() - DAY)
    with engine.connect() as connection:
        authors = list(connection.scalars(recent))
    return len(authors), authors.count(author)


def settle(engine: sa.Engine, repo_id: int, number: int, digest: str, outcome: Mapping[str, object]) -> None:
    """The request's text is not kept."""
    with engine.begin() as connection:
        connection.execute(llm_requests.update().where(_the(repo_id, number, digest)).values(body="", **outcome))
