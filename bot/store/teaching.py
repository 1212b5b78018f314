"""What maintainers taught: problems, problems switched off, fixes, and corrected diagnoses."""

import time
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from bot.store import repositories
from bot.store.database import insert, upsert
from bot.store.tables import Row, corrections, fixes, lessons

_REPO = sa.bindparam("repo", type_=sa.BigInteger)
_LESSONS = sa.select(*lessons.c["id", "problem", "active"]).filter_by(repo_id=_REPO).order_by(lessons.c.id)
_FIXES = sa.select(*fixes.c["problem", "product", "version", "at"]).filter_by(repo_id=_REPO).order_by(fixes.c.problem)


def lessons_of(engine: sa.Engine, repo_id: int) -> Sequence[Row]:
    with engine.connect() as connection:
        return connection.execute(_LESSONS, {"repo": repo_id}).all()


def teach(engine: sa.Engine, repo_id: int, id_: str, problem: str) -> None:
    with engine.begin() as connection:
        upsert(connection, lessons, {"repo_id": repo_id, "id": id_, "problem": problem, "active": True})


def switch(engine: sa.Engine, repo_id: int, id_: str, active: bool) -> None:
    with engine.begin() as connection:
        upsert(connection, lessons, {"repo_id": repo_id, "id": id_, "active": active})


def lessons_and_fixes(engine: sa.Engine, repo_id: int) -> tuple[Sequence[Row], Sequence[Row]]:
    with engine.connect() as connection:
        key = {"repo": repo_id}
        return connection.execute(_LESSONS, key).all(), connection.execute(_FIXES, key).all()


def record_fix(engine: sa.Engine, repo_id: int, problem: str, fix: Mapping[str, str] | None) -> None:
    with engine.begin() as connection:
        if fix:
            upsert(connection, fixes, {"repo_id": repo_id, "problem": problem, **fix})
        else:
            connection.execute(fixes.delete().filter_by(repo_id=repo_id, problem=problem))


def marked_wrong(engine: sa.Engine, repo_id: int) -> set[tuple[int, str]]:
    """Each thread's number with the problem."""
    query = sa.select(*corrections.c["number", "problem"]).filter_by(repo_id=repo_id, verdict="wrong")
    with engine.connect() as connection:
        return {(row.number, row.problem) for row in connection.execute(query)}


def keep_example(
    engine: sa.Engine, repo_id: int, number: int, problem: str, verdict: str, title: str, body: str
) -> None:
    """An author's flag does not overwrite a maintainer's word."""
    key = {"repo_id": repo_id, "number": number, "problem": problem}
    values = {"verdict": verdict, "title": title, "body": body, "at": time.time()}
    with engine.begin() as connection:
        row = insert(connection, corrections).values(key | values)
        flag = verdict == "flagged"
        connection.execute(
            row.on_conflict_do_nothing() if flag else row.on_conflict_do_update(index_elements=list(key), set_=values)
        )


def examples(engine: sa.Engine, repo: str) -> Sequence[Row]:
    """Maintainers' corrections: `number`, `problem`, `positive`, `title` and `body`."""
    positive = (corrections.c.verdict == "known").label("positive")
    query = sa.select(*corrections.c["number", "problem", "title", "body"], positive).where(
        corrections.c.repo_id == repositories.id_of(engine, repo), corrections.c.verdict != "flagged"
    )
    with engine.connect() as connection:
        return connection.execute(query.order_by(corrections.c.number)).all()
