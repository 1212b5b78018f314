"""The evidence that something is flaky, and the tests that a writer has declared to be."""

from collections.abc import Collection, Iterator, Sequence

import sqlalchemy as sa

from bot.core.checks import BRANCH, Declared, Flake
from bot.store.database import upsert
from bot.store.tables import Row, ci_failures, declared_flakes

MOST_LOOKED_UP = 10_000  # a query takes only so many values; what is not looked up is not flaky


def evidence(connection: sa.Connection, *where: sa.ColumnElement[bool]) -> Iterator[tuple[int, tuple[str, str], Flake]]:
    """Each repository's id, with each subject and kind of failure that a re-run has cured there."""
    table = ci_failures.c
    code, witness = sa.func.coalesce(sa.func.nullif(table.tree, ""), table.sha), sa.func.nullif(table.witness, "")
    passed = sa.func.count(sa.case((table.witness != "", code)).distinct())
    counts = passed, sa.func.count(code.distinct()), sa.func.count(witness.distinct())
    keys, on_branch = table["repo_id", "subject", "kind"], sa.func.count(sa.case((table.witness == BRANCH, 1))) > 0
    query = sa.select(*keys, *counts, on_branch).where(*where).group_by(*keys).having(passed > 0)
    for repo_id, subject, kind, *flake in connection.execute(query):
        yield repo_id, (subject, kind), Flake(*flake)


def flakes(
    engine: sa.Engine, repo_id: int, families: Collection[str], since: float, head: str
) -> dict[tuple[str, str], Flake]:
    table = ci_failures.c
    where = table.repo_id == repo_id, table.family.in_(sorted(families)[:MOST_LOOKED_UP]), table.at > since
    with engine.connect() as connection:
        return {key: flake for _, key, flake in evidence(connection, *where, table.sha != head)}


def failed_on_branch(engine: sa.Engine, repo_id: int, families: Collection[str], since: float) -> Sequence[Row]:
    """Each series and run of the default branch in which one of these stayed red, with its subject."""
    table = ci_failures.c
    query = sa.select(*table["series", "run_id", "subject"]).filter_by(repo_id=repo_id, number=0, passed=False)
    with engine.connect() as connection:
        return connection.execute(query.where(table.family.in_(families), table.at > since)).all()


def declared(engine: sa.Engine, repo_id: int) -> dict[str, Declared]:
    with engine.connect() as connection:
        rows = connection.execute(sa.select(declared_flakes).filter_by(repo_id=repo_id))
        return {f"test:{row.test}": Declared(row.number, row.kind) for row in rows}


def declare(engine: sa.Engine, repo_id: int, test: str, flake: Declared) -> None:
    with engine.begin() as connection:
        upsert(
            connection, declared_flakes, {"repo_id": repo_id, "test": test, "number": flake.issue, "kind": flake.kind}
        )


def end_declarations(engine: sa.Engine, repo_id: int, issue: int) -> None:
    with engine.begin() as connection:
        connection.execute(declared_flakes.delete().filter_by(repo_id=repo_id, number=issue))
