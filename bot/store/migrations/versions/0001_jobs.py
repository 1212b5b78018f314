"""The job ledger, workers' leases, recent writes and catch-up bookmarks."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("arrival", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("task", "event", "repo", "thread", "state", "error")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("repo_id", "number")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("run", "failures")),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("since", "at")),
        sqlite_autoincrement=True,
    )
    op.create_index("jobs_by_state", "jobs", ["state", "repo_id", "arrival"])
    op.create_index("jobs_by_thread", "jobs", ["thread", "state", "arrival"])
    op.create_table(
        "workers", sa.Column("id", sa.Text, primary_key=True), sa.Column("alive_until", sa.Double, nullable=False)
    )
    op.create_table(
        "writes",
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("installation", "repo_id")),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("writes_by_installation", "writes", ["installation", "at"])
    op.create_table(
        "bookmarks", sa.Column("name", sa.Text, primary_key=True), sa.Column("at", sa.Double, nullable=False)
    )
