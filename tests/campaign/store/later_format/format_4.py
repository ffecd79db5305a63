"""Rebuilds a table, and changes every state."""

from alembic import op
from sqlalchemy import Column, Text

from campaign.store.migrations import rewrite_states
from tests.campaign.store import later_format

revision = "4"
down_revision = "3"


def upgrade():
    with op.batch_alter_table("history", recreate="always") as table:
        table.add_column(Column("remark", Text))
    rewrite_states(
        lambda state: state | {"actions_taken": state["actions_taken"] + later_format.MORE_ACTIONS}
    )
