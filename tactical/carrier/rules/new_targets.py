"""Carrier rule 5: with his deck orders, an admiral may give new targets to a strike in a raid."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.carrier.pieces import Plane
from tactical.core.decision import Offer


def targets_open_to(game: CarrierBattle, table: int, island: str) -> tuple[str, ...]:
    """The targets of an aircraft. A wave keeps to its island while a target stands there."""
    standing = game.standing(game.tables[table])
    on_it = [site for site in standing if site.island == island] if island else []
    return tuple([target.name for target in on_it or standing])


def new_aim(game: CarrierBattle, plane: Plane) -> list[Offer]:
    """The offer of a new target to an attacker, once in a turn, while it has its load."""
    if plane.load is Payload.NONE or plane.handled == game.turn:
        return []
    strike = next(s for s in game.strikes if s.side is plane.side and s.number == plane.strike)
    targets = targets_open_to(game, plane.table, strike.island)
    return [Offer("aim", plane.name, targets)] if targets else []
