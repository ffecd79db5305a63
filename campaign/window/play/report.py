"""The report of a battle: each unit's fate, and what that means in the campaign."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.rules.events import UnitLost
from campaign.text.report import consequences, meaning, toll, unit_losses
from campaign.text.score import verdict
from campaign.window.canvas import Rect
from campaign.window.play.summary import FATE_COLORS, UnitRow, sheet
from tactical.core.battle import BattleOutcome, Fate, UnitOutcome
from tactical.core.events import Event
from tactical.core.sides import EVERY_SIDE, Side

MOST_ROWS = 10
NO_LOSSES = "No losses"
WORST_FIRST = list(FATE_COLORS)


def report(
    view: Rect, outcome: BattleOutcome, aftermath: Sequence[Event] | None, points: str = ""
) -> None:
    """`aftermath` is what the battle does in the campaign. A single battle has `points` instead."""
    sheet(view, *report_heading(outcome, aftermath, points), report_forces(outcome, aftermath))


def report_heading(
    outcome: BattleOutcome, aftermath: Sequence[Event] | None, points: str
) -> tuple[str, str]:
    if aftermath is None:
        return f"{verdict(outcome.score, _sides(outcome)[0])} on points", points or outcome.name
    return outcome.name, "The report, and what goes back to the campaign"


def report_forces(
    outcome: BattleOutcome, aftermath: Sequence[Event] | None
) -> dict[Side, tuple[str, list[UnitRow]]]:
    def force_of(side: Side) -> tuple[str, list[UnitRow]]:
        units = [unit for unit in outcome.units if unit.side is side]
        units.sort(key=lambda unit: (WORST_FIRST.index(unit.fate), -unit.aircraft))
        return toll(units), _gathered([_row(unit, aftermath) for unit in units])

    return {side: force_of(side) for side in _sides(outcome)}


def _sides(outcome: BattleOutcome) -> list[Side]:
    return [side for side in EVERY_SIDE if any(unit.side is side for unit in outcome.units)]


def _gathered(rows: list[UnitRow]) -> list[UnitRow]:
    """In a long list, the units that lost nothing share one row, so that the losses stand out."""
    safe = [row for row in rows if row.detail == NO_LOSSES and row.fate is Fate.UNHARMED]
    if len(rows) <= MOST_ROWS or len(safe) < 2:
        return rows
    names = ", ".join(row.name for row in safe)
    together = replace(safe[0], name=f"{len(safe)} with no losses", detail=names)
    return [*(row for row in rows if row not in safe), together]


def _row(unit: UnitOutcome, aftermath: Sequence[Event] | None) -> UnitRow:
    detail = unit_losses(unit) or NO_LOSSES
    row = UnitRow(unit.name, unit.kind.value, detail, unit.damage / unit.hull, unit.fate)
    if aftermath is None:
        return row
    words = consequences(unit.name, aftermath)
    if any(isinstance(event, UnitLost) and event.unit == unit.name for event in aftermath):
        return replace(row, fate=Fate.SUNK, consequence=words)
    if words or unit.fate is Fate.SUNK:  # an escort is no unit of the campaign, and has no event
        return replace(row, consequence=words)
    return replace(row, fate=Fate.UNHARMED, consequence=meaning(unit, aftermath))
