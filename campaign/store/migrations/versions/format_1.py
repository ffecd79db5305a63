"""The first format."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "origin",
        Column("kind", Text, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "present",
        *[Column(name, Text, nullable=False) for name in ("stamp", "release", "saved")],
        Column("turn", Integer, nullable=False),
        Column("score", Integer),
        Column("over", Boolean, nullable=False),
        Column("summary", Text, nullable=False),
        *[Column(name, LargeBinary, nullable=False) for name in ("seating", "state")],
    )
    op.create_table(
        "history",
        Column("id", Integer, primary_key=True),
        *[Column(name, Integer, nullable=False) for name in ("turn", "battle")],
        Column("title", Text, nullable=False),
        Column("revocable", Boolean, nullable=False),
        Column("secret_of", Text),
        *[Column(name, LargeBinary, nullable=False) for name in ("actions", "events", "changes")],
    )
