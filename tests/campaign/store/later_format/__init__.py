"""A format 4 that exists only here, to try the migrations with."""

from pathlib import Path

from campaign.store import migrations, schema

MORE_ACTIONS = 1000


def release_of_format_4(patch):
    patch.setattr(schema, "FORMAT", 4)
    patch.setattr(migrations, "VERSIONS", [*migrations.VERSIONS, Path(__file__).parent])
