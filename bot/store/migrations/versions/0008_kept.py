"""What was read behind links, when a repository was removed, and whose each trained model is."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "linked_logs",
        sa.Column("repo_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("link", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("excerpts", sa.Text, nullable=False),
    )
    op.create_table(
        "removals",
        sa.Column("repo_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_table(
        "model_owners",
        sa.Column("model", sa.Text, primary_key=True),
        sa.Column("owner_id", sa.BigInteger, nullable=False),
    )
