"""The words for the events of any kind of battle."""

from tactical.core.battle import Fate, Kind, UnitOutcome
from tactical.core.battle_events import BattleBegins, BattleEnds
from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.record import GameData
from tactical.core.sides import title
from tactical.core.wording import Line, Weight, adjective
from tactical.resolvers import resolver


def _forces(event: BattleBegins) -> str:
    forces = [f"{title(side)}: {listed(names)}" for side, names in event.rosters.items() if names]
    return "\n".join([f"{resolver(event.game).noun.capitalize()}: {event.name}", *forces])


def _unit_losses(unit: UnitOutcome) -> str:
    if unit.fate is Fate.SUNK:
        return f"{unit.name} sunk"
    notes = []
    if unit.kind is Kind.AIR and unit.damage:
        notes.append(f"{unit.damage / unit.hull:.0%} of its airfield lost")
    elif unit.kind is not Kind.AIR and unit.fate is not Fate.UNHARMED:
        notes.append(f"{unit.fate}, {unit.damage} of {unit.hull} boxes lost")
    if unit.aircraft_lost:
        notes.append(f"{unit.aircraft_lost} of {unit.aircraft} aircraft lost")
    return f"{unit.name} ({'; '.join(notes)})" if notes else ""


def _losses(event: BattleEnds) -> str:
    lines = [f"The battle is over: {event.name}"]
    for side in event.sides:
        reports = [_unit_losses(unit) for unit in event.units if unit.side is side]
        lines.append(f"{adjective(side)} losses: {', '.join(filter(None, reports)) or 'none'}.")
    return "\n".join(lines)


def battle_line(event: Event, charts: GameData) -> Line | None:
    """Returns None for an event that is not of a battle on those charts."""
    match event:
        case BattleBegins():
            return Line(_forces(event), Weight.HEADING, f"{event.game} rule 1")
        case BattleEnds():
            return Line(_losses(event), Weight.HEADING, f"{event.game} rule 1")
    return resolver(charts.game()).line(event, charts)
