"""Carrier rule 3: search and radar."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import Table
from tactical.core.sides import Side, enemy


def unfound(game: CarrierBattle, side: Side) -> list[Table]:
    """The enemy's groups that the side has still to find."""
    return [t for t in game.tables if t.side is not side and not t.found and game.standing(t)]


def search(game: CarrierBattle, side: Side) -> None:
    """A face that has come up is crossed off and rolled again. A find starts a fresh list."""
    hidden, staff = unfound(game, side), game.staff(side)
    faces, finding = game.charts.rules.search.faces, game.setup.force(side).finding_faces
    if not hidden or not finding:
        return
    roll = game.dice.roll(faces)
    while roll in staff.crossed_off:
        roll = game.dice.roll(faces)
    if roll > finding:
        staff.crossed_off.append(roll)
        game.tell(side, "searched", {"turn": game.turn, "roll": roll})
        return
    table = hidden[game.dice.roll(len(hidden)) - 1] if len(hidden) > 1 else hidden[0]
    table.found = True
    staff.crossed_off = []
    staff.has_news = True
    ships = [ship.name for ship in game.standing(table) if ship.unit]
    facts = {"turn": game.turn, "side": side, "roll": roll, "table": table.name, "ships": ships}
    game.tell(side, "contact", facts)


def watch_radar(game: CarrierBattle, side: Side) -> None:
    """One roll for each strike that will reach one of the side's task groups next turn."""
    if not game.setup.force(side).radar:
        return
    for strike in game.strikes:
        table = game.tables[strike.target]
        coming = strike.side is enemy(side) and strike.arrives == game.turn + 1
        if (
            coming
            and not table.ashore
            and game.dice.d6() >= game.charts.rules.search.radar_warns_on
        ):
            table.warned = strike.arrives
            game.staff(side).has_news = True
            game.tell(side, "radar", {"turn": game.turn, "table": table.name})
