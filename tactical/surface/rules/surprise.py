"""Surface rule 9: surprise."""

from __future__ import annotations

from tactical.surface.events import AlarmSounded
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Division


def sound_alarm(game: SurfaceBattle, division: Division, shaken: bool) -> None:
    """Sounds the alarm in a division that has not yet taken it. If `shaken`, the alarm comes too
    late, and the division stays surprised for some turns."""
    if division.asleep:
        division.asleep = False
        if shaken:
            division.shaken = game.turn - 1 + game.rules.sight.shaken_turns
        game.note(division.side, AlarmSounded(division.name, shaken))


def is_surprised(game: SurfaceBattle, division: Division) -> bool:
    return division.asleep or division.shaken >= game.turn
