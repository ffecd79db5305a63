"""Carrier rule 3: search and radar."""

from __future__ import annotations

from tactical.carrier.events import GroupFound, RadarWarning, RadioFailed, SearchFailed
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE, CarrierTable
from tactical.carrier.rules.special import call_off_second_strike
from tactical.core.sides import Side, enemy


def unfound(game: CarrierBattle, side: Side) -> list[CarrierTable]:
    """The enemy's groups that the side has still to find."""
    return [t for t in game.tables if t.side is not side and not t.found and game.standing(t)]


def search(game: CarrierBattle, side: Side) -> None:
    """Rolls the side's search die. A face that fails is crossed off and rerolled in later turns,
    until a find clears the list."""
    hidden, staff = unfound(game, side), game.staff(side)
    faces, finding = game.charts.rules.search.faces, game.setup.force(side).finding_faces
    if staff.unreported != NOWHERE:
        _report(game, side, game.tables[staff.unreported])
        return
    if not hidden or not finding:
        return
    roll = game.dice.roll(faces)
    while roll in staff.crossed_off:
        roll = game.dice.roll(faces)
    if roll > finding:
        staff.crossed_off.append(roll)
        game.tell(side, SearchFailed(game.turn, roll))
        return
    staff.crossed_off = []
    _report(game, side, _which(game, hidden))


def _which(game: CarrierBattle, hidden: list[CarrierTable]) -> CarrierTable:
    """Rolls for which hidden group is found. Each has its own number of faces on the die."""
    groups = game.setup.force(hidden[0].side).groups
    weights = {group.name: group.found_on for group in groups}
    faces = [table for table in hidden for _ in range(weights[table.name])]
    return faces[game.dice.roll(len(faces)) - 1] if len(hidden) > 1 else hidden[0]


def _report(game: CarrierBattle, side: Side, table: CarrierTable) -> None:
    """Tells the side of a find, unless the scout's radio fails. He then tries again next turn."""
    staff, fails_on = game.staff(side), game.setup.force(side).radio_fails_on
    if fails_on and game.dice.d6() <= fails_on:
        staff.unreported = table.id
        game.tell(side, RadioFailed(game.turn, side))
        return
    table.found, staff.unreported, staff.has_news = True, NOWHERE, True
    ships = [ship.name for ship in game.standing(table) if ship.unit]
    game.tell(side, GroupFound(game.turn, side, table.name, ships))
    call_off_second_strike(game, side)


def watch_radar(game: CarrierBattle, side: Side) -> None:
    """Rolls for a warning of each strike that will reach one of the side's task groups next
    turn."""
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
            if table.warned != strike.arrives:
                game.tell(side, RadarWarning(game.turn, table.name))
            table.warned = strike.arrives
            game.staff(side).has_news = True
