"""The Alembic revisions: one for each format, named by its number. See docs/manual/saves.md."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from alembic import command, op
from alembic.config import Config
from sqlalchemy import Connection, text

from campaign.store.changes import states, write_changes
from campaign.store.database import mark_format
from campaign.store.schema import pack

HOME = Path(__file__).parent
VERSIONS = [HOME / "versions"]


def configuration() -> Config:
    config = Config()
    places = {"script_location": [HOME], "version_locations": VERSIONS}
    for option, paths in places.items():
        config.set_main_option(option, os.pathsep.join(map(str, paths)).replace("%", "%%"))
    config.set_main_option("path_separator", "os")
    config.set_main_option("version_path_separator", "os")  # its name before Alembic 1.16
    return config


def migrate(db: Connection, start: int, end: int) -> None:
    """Migrates a file from format `start`, or from 0 if it is empty. The header is the one record
    of a save's format, so Alembic's own table is dropped afterwards."""
    config = configuration()
    config.attributes["connection"] = db
    if start:
        command.stamp(config, str(start))
    command.upgrade(config, str(end))
    db.exec_driver_sql("DROP TABLE alembic_version")
    # So that an older release with the save still open cannot write to it.
    db.exec_driver_sql("UPDATE present SET stamp = 'migrated ' || stamp")
    mark_format(db, end)


def rewrite_states(change: Callable[[Any], Any]) -> None:
    """Passes every state in the save, as a JSON value, through `change`."""
    db, before = op.get_bind(), None
    blobs = db.scalars(text("SELECT changes FROM history ORDER BY id")).all()
    for index, state in enumerate(states(blobs)):
        after = change(json.loads(json.dumps(state)))
        row = {"id": index + 1, "changes": write_changes(index, before, after)}
        db.execute(text("UPDATE history SET changes = :changes WHERE id = :id"), row)
        before = after
    db.execute(text("UPDATE present SET state = :state"), {"state": pack(json.dumps(before))})
