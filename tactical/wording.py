"""The words for the beginning and the end of any kind of battle."""

from typing import Any

from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.record import Fixture
from tactical.core.sides import EVERY_SIDE, Side, title
from tactical.core.wording import Line, Weight, adjective
from tactical.resolvers import GAMES, resolver

Facts = dict[str, Any]


def sides_in(outcome: Facts) -> list[Side]:
    """Those of a battle that has ended. Its score is the lead of the first."""
    return [side for side in EVERY_SIDE if any(unit["side"] == side for unit in outcome["units"])]


def _begins(f: Facts) -> str:
    forces = [f"{title(side)}: {listed(f[side])}" for side in EVERY_SIDE if side in f]
    noun = resolver(f.get("game", GAMES[0])).noun
    return "\n".join([f"{noun.capitalize()}: {f['name']}", *forces])


def _unit_report(unit: Facts) -> str:
    if unit["fate"] == "sunk":
        return f"{unit['name']} sunk"
    notes = []
    if unit["kind"] == "air" and unit["damage"]:
        notes.append(f"{unit['damage'] / unit['hull']:.0%} of its airfield lost")
    elif unit["kind"] != "air" and unit["fate"] != "unharmed":
        notes.append(f"{unit['fate']}, {unit['damage']} of {unit['hull']} boxes lost")
    if unit["aircraft_lost"]:
        notes.append(f"{unit['aircraft_lost']} of {unit['aircraft']} aircraft lost")
    return f"{unit['name']} ({'; '.join(notes)})" if notes else ""


def _ends(f: Facts) -> str:
    lines = [f"The battle is over: {f['name']}"]
    for side in sides_in(f):
        reports = [_unit_report(unit) for unit in f["units"] if unit["side"] == side]
        losses = ", ".join(filter(None, reports)) or "none"
        lines.append(f"{adjective(side)} losses: {losses}.")
    return "\n".join(lines)


HEADINGS = {"battle_begins": _begins, "battle_ends": _ends}


def battle_line(event: Event, charts: Fixture) -> Line | None:
    """None for an event that is not of a battle on those charts."""
    if word := HEADINGS.get(event.kind):
        return Line(
            word(event.facts), Weight.HEADING, f"{event.facts.get('game', GAMES[0])} rule 1"
        )
    return resolver(charts.game()).line(event, charts)
