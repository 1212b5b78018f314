"""What a flake needs for evidence, merge queues, declared flakes, and a verdict for each job.

No earlier pass becomes evidence: nothing stored shows that it was a re-run, whose it was, or how the test had failed.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_RUNS = """
SELECT DISTINCT run_id FROM ci_failures WHERE repo_id = :repo AND number = 0 AND at >= :since AND family IN :subjects
"""


def _verdict(old: dict[str, Any]) -> dict[str, Any]:
    tests = old.get("tests", [])
    return old | {"tests": dict.fromkeys(tests, "unknown")} | ({"targets": []} if tests else {})


def _convert_json() -> None:
    connection, metadata = op.get_bind(), sa.MetaData()
    verdicts, watched = (
        sa.Table(name, metadata, autoload_with=connection) for name in ("job_verdicts", "watched_failures")
    )
    for row in connection.execute(sa.select(verdicts)).all():
        same = verdicts.update().filter_by(repo_id=row.repo_id, number=row.number, job=row.job)
        connection.execute(same.values(verdict=json.dumps(_verdict(json.loads(row.verdict))), rules=""))
    hit = sa.text(_RUNS).bindparams(sa.bindparam("subjects", expanding=True))
    for row in connection.execute(sa.select(watched)).all():
        failure = json.loads(row.failure)
        runs = set(connection.scalars(hit, {"repo": row.repo_id, "since": row.since, "subjects": failure["subjects"]}))
        runs.update(streak[end]["id"] for streak in failure["streaks"].values() for end in ("first", "last"))
        failure |= {"verdicts": [*map(_verdict, failure.pop("findings"))], "runs": sorted(runs)}
        connection.execute(
            watched.update().filter_by(repo_id=row.repo_id, key=row.key).values(failure=json.dumps(failure))
        )


def upgrade() -> None:
    for name in ("kind", "tree", "witness", "blocked_by", "mended_by"):
        op.add_column("ci_failures", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    with op.batch_alter_table("ci_failures") as failures:
        failures.drop_column("on_base")
    cost = ("seconds", "number", "run_id", "job", "attempt")
    op.create_index("ci_failures_by_family", "ci_failures", ["repo_id", "family", "at", *cost])

    op.drop_index("ix_findings_at", "findings")
    op.rename_table("findings", "job_verdicts")
    op.alter_column("job_verdicts", "finding", new_column_name="verdict")
    op.create_index("ix_job_verdicts_at", "job_verdicts", ["at"])
    _convert_json()

    op.create_table(
        "queue_commits",
        sa.Column("repo_id", sa.BigInteger(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("sha", sa.Text(), primary_key=True),
        sa.Column("at", sa.Text(), nullable=False),
    )
    op.create_table(
        "declared_flakes",
        sa.Column("repo_id", sa.BigInteger(), primary_key=True),
        sa.Column("test", sa.Text(), primary_key=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
    )
