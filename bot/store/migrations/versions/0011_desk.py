"""Why each issue needs a person, in place of the columns that lists were made from; and what people did about it."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

# The first that holds wins. The next look at an issue works it out from the thread.
_NEEDS = (
    ("disputed", "CAST(disputed AS TEXT) != '[]'", "opened_at"),
    ("answered", "reporter_answered_at IS NOT NULL", "reporter_answered_at"),
    ("overdue", "overdue_at IS NOT NULL", "overdue_at"),
    ("new", "NOT (answered OR by_maintainer OR bot_replied OR author LIKE '%[bot]')", "opened_at"),
)
_FORMER = (
    *("by_maintainer", "answered", "bot_replied", "asked", "asked_at", "overdue_at", "reporter_answered_at"),
    *("similar_to", "similarity", "guess", "guess_evidence", "disputed"),
)


def upgrade() -> None:
    op.add_column("issues", sa.Column("need", sa.Text(), nullable=False, server_default=""))
    op.add_column("issues", sa.Column("need_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column("issues", sa.Column("drafted", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("issues", sa.Column("edit", sa.JSON()))
    op.add_column("issues", sa.Column("card", sa.Text(), nullable=False, server_default="{}"))
    for need, holds, at in _NEEDS:
        op.execute(f"UPDATE issues SET need = '{need}', need_at = {at} WHERE is_open AND need = '' AND {holds}")
    with op.batch_alter_table("issues") as issues:
        for name in _FORMER:
            issues.drop_column(name)
    op.create_index("issues_by_need", "issues", ["repo_id", "need_at", "number", "need", "drafted"])

    op.execute("UPDATE repositories SET saved_replies = NULL")  # names alone; its next event brings the texts
    op.add_column("repositories", sa.Column("auto_reply", sa.JSON()))
    op.create_table(
        "acts",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("repo_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("login", "kind", "seen", "draft", "text")),
        sa.Column("live", sa.Boolean(), nullable=False),
        sa.Column("fields", sa.JSON(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("state", "outcome")),
    )
    op.create_index("acts_by_thread", "acts", ["repo_id", "number"])
    op.create_index("acts_by_time", "acts", ["at"])
