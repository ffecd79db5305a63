"""The words of a battle's report: each side's losses, and what each unit suffered."""

from collections.abc import Sequence

from campaign.rules.events import UnitDamaged, UnitDisabled, UnitLost
from tactical.core.battle import Fate, Kind, UnitOutcome
from tactical.core.events import Event
from tactical.core.names import counted, listed


def toll(units: Sequence[UnitOutcome]) -> str:
    """A side's losses, such as "Lost 2 ships and 31 aircraft"."""
    sunk = sum(unit.fate is Fate.SUNK and unit.kind is not Kind.AIR for unit in units)
    planes = sum(unit.aircraft_lost for unit in units)
    lost = [counted(sunk, "ship")] if sunk else []
    if planes:
        lost.append(f"{planes} aircraft")
    return f"Lost {listed(lost)}" if lost else "Nothing sunk"


def unit_losses(unit: UnitOutcome) -> str:
    """A unit's damage and lost aircraft, or nothing if it has neither."""
    notes = []
    if unit.damage and unit.kind is Kind.AIR:
        notes.append(f"{unit.damage / unit.hull:.0%} of its airfield lost")
    elif unit.damage:
        old = ", all from before" if unit.fate is Fate.UNHARMED else ""
        notes.append(f"{unit.damage} of {unit.hull} boxes gone{old}")
    if unit.aircraft_lost:
        notes.append(f"lost {unit.aircraft_lost} of {unit.aircraft} aircraft")
    return "; ".join(notes).capitalize()


def consequences(name: str, aftermath: Sequence[Event]) -> str:
    """What the campaign's events after a battle did to a unit, such as "3 damage, back to port"."""
    words = []
    for event in aftermath:
        match event:
            case UnitDamaged() if event.unit == name:
                crippled = ", crippled" if event.state == "crippled" else ""
                words.append(f"{event.damage} damage{crippled}")
            case UnitDisabled() if event.unit == name:
                words.append("back to port")
            case UnitLost() if event.unit == name:
                words.append("destroyed" if event.unit_kind in (Kind.AIR, Kind.MARINES) else "sunk")
    return ", ".join(words)


def meaning(unit: UnitOutcome, aftermath: Sequence[Event]) -> str:
    """What a battle means for a unit in the campaign, even if it has had no effect."""
    if words := consequences(unit.name, aftermath):
        return words
    if unit.fate is Fate.SUNK:
        return ""
    is_counted = unit.kind not in (Kind.DESTROYER, Kind.ESCORT)  # by the campaign
    light = unit.fate is Fate.DAMAGED and is_counted
    return "under a point of damage; fights on" if light else "fights on"
