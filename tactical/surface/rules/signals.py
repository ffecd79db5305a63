"""Surface rule 9: signals, under salvo."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.steps import Step
from tactical.surface.events import Signalled
from tactical.surface.game import SurfaceBattle
from tactical.surface.kinds import Reception
from tactical.surface.pieces import Division, Ship
from tactical.surface.rules.rolls import D12
from tactical.surface.rules.smoke import clouded
from tactical.surface.rules.surprise import sound_alarm


@dataclass(frozen=True)
class Signals(Step):
    """A division that has found the enemy signals to each one that knows nothing of him."""

    def run(self, game: SurfaceBattle) -> None:
        for side in game.sides:
            divisions = game.commanded(side)
            senders = [each for each in divisions if each.sees and each.signal != "nothing"]
            for division in divisions:
                if not (division.sees or division.warned):
                    for sender in [each for each in senders if _reaches(game, each, division)][:1]:
                        _signal(game, sender, division)


def _reaches(game: SurfaceBattle, sender: Division, division: Division) -> bool:
    """Whether a signal can reach a division. Radio always does, but a lamp must be seen."""
    a, b = game.leader(sender), game.leader(division)
    return sender.signal == "radio" or not (
        a.yards_to(b) > game.visibility
        or clouded(game, a.x, a.y, b.x, b.y)
        or game.fixed.land_between(a.x, a.y, b.x, b.y)
    )


def _overhear(game: SurfaceBattle, ship: Ship) -> None:
    """Gives the enemy a rumour of a ship that has used its radio."""
    rumours, place = game.bridge(game.opponent(ship.side)).rumours, game.rumour_of(ship)
    if place not in rumours:
        rumours.append(place)


def _signal(game: SurfaceBattle, sender: Division, division: Division) -> None:
    """Rolls one die to receive a signal, and another to decode it."""
    needs = game.rules.salvo.signals
    if sender.signal == "radio":
        _overhear(game, game.leader(sender))
    rolls = [game.dice.roll(D12)]
    result: Reception = "not received"
    if rolls[0] <= (needs.radio if sender.signal == "radio" else needs.lamp):
        rolls.append(game.dice.roll(D12))
        division.warned = rolls[1] <= needs.decode
        result = "read" if division.warned else "garbled"
    game.note(sender.side, Signalled(sender.name, division.name, sender.signal, rolls, result))
    if division.warned:
        sound_alarm(game, division, False)
