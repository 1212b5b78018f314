"""Whose session it is. Those that exist are the operator's."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("login", sa.Text(), nullable=False, server_default=""))
