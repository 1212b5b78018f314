"""Drafts, requests to the LLM, and how issues ended."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _key() -> list[sa.Column[int] | sa.Column[str]]:
    return [
        sa.Column("repo_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("digest", sa.Text, primary_key=True),
    ]


def upgrade() -> None:
    op.add_column("history", sa.Column("ending", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "drafts",
        *_key(),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("by", "body", "why", "llm_reason", "state")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("problems", "asked", "earlier", "made_up_links")),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("reviewer", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("ruled_at", sa.Float),
    )
    op.create_table(
        "llm_requests",
        *_key(),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("author", "body", "answer", "fault")),
        sa.Column("shows_reply", sa.Boolean, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("sent_at", sa.Float, index=True),
    )
