"""The report of a battle: each unit's fate, and what that means in the campaign."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaign.text.score import verdict
from campaign.window.canvas import Rect
from campaign.window.play.summary import FATE_COLORS, Entry, sheet
from tactical.core.battle import Fate
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.sides import Side
from tactical.wording import sides_in

MOST_ROWS = 10
NO_LOSSES = "No losses"
WORST_FIRST = list(FATE_COLORS)


def report(
    view: Rect, outcome: dict[str, Any], aftermath: Sequence[Event] | None, points: str = ""
) -> None:
    """`aftermath` is what the battle does in the campaign. A single battle has `points`."""

    def side_of(side: Side) -> tuple[str, list[Entry]]:
        units = [unit for unit in outcome["units"] if unit["side"] == side]
        units.sort(key=lambda unit: (WORST_FIRST.index(unit["fate"]), -unit["aircraft"]))
        return _toll(units), _gathered([_outcome_entry(unit, aftermath) for unit in units])

    sides = sides_in(outcome)
    if aftermath is None:
        heading = f"{verdict(outcome['score'], sides[0])} on points"
        under = points or outcome["name"]
    else:
        heading, under = outcome["name"], "The report, and what goes back to the campaign"
    sheet(view, heading, under, {side: side_of(side) for side in sides})


def _toll(units: list[dict[str, Any]]) -> str:
    sunk = sum(unit["fate"] == Fate.SUNK and unit["kind"] != "air" for unit in units)
    planes = sum(unit["aircraft_lost"] for unit in units)
    lost = [counted(sunk, "ship")] * bool(sunk) + [f"{planes} aircraft"] * bool(planes)
    return f"Lost {listed(lost)}" if lost else "Nothing sunk"


def _gathered(entries: list[Entry]) -> list[Entry]:
    """In a long list, the units that lost nothing share one line, so that the losses stand out."""
    safe = [entry for entry in entries if entry.detail == NO_LOSSES and entry.fate is Fate.UNHARMED]
    if len(entries) <= MOST_ROWS or len(safe) < 2:
        return entries
    names = ", ".join(entry.name for entry in safe)
    together = replace(safe[0], name=f"{len(safe)} with no losses", detail=names)
    return [*(entry for entry in entries if entry not in safe), together]


def _outcome_entry(unit: dict[str, Any], aftermath: Sequence[Event] | None) -> Entry:
    notes = []
    if unit["damage"] and unit["kind"] == "air":
        notes.append(f"airfield {unit['damage'] / unit['hull']:.0%} wrecked")
    elif unit["damage"]:
        old = ", all from before" * (unit["fate"] == Fate.UNHARMED)
        notes.append(f"{unit['damage']} of {unit['hull']} boxes gone{old}")
    if unit["aircraft_lost"]:
        notes.append(f"lost {unit['aircraft_lost']} of {unit['aircraft']} aircraft")
    detail = "; ".join(notes).capitalize() or NO_LOSSES
    entry = Entry(
        unit["name"], unit["kind"], detail, unit["damage"] / unit["hull"], Fate(unit["fate"])
    )
    return entry if aftermath is None else _in_the_campaign(entry, aftermath)


def _in_the_campaign(entry: Entry, aftermath: Sequence[Event]) -> Entry:
    """No event tells of an escort, which is not a unit there."""
    events = [event for event in aftermath if event.facts.get("unit") == entry.name]
    words = ", ".join(map(_consequence, events))
    if any(event.kind == "lost" for event in events):
        return replace(entry, fate=Fate.SUNK, consequence=words)
    if words or entry.fate is Fate.SUNK:
        return replace(entry, consequence=words)
    return replace(entry, fate=Fate.UNHARMED, consequence="fights on")


def _consequence(event: Event) -> str:
    if event.kind == "damaged":
        crippled = ", crippled" if event.facts["state"] == "crippled" else ""
        return f"{event.facts['damage']} damage{crippled}"
    if event.kind == "disabled":
        return "back to port"
    return "destroyed" if event.facts["kind"] in ("air", "marines") else "sunk"
