"""Compares a night action on the board's dice with the same ships in a surface action."""

from collections.abc import Sequence
from statistics import fmean

from campaign.handoff.forces import Matchup
from campaign.lab.calibration.cases import MatchupCase, Observations
from campaign.lab.calibration.handoff import Comparison, fought
from campaign.rules.night import NightAction
from campaign.state.board import standard_board
from campaign.state.options import Options

TOLERANCE = 0.25
MEASURES = ("ships sunk", "ships out of action")


def meet(case: MatchupCase, options: Options, seed: int) -> list[float]:
    """Each side's ships that were sunk, and those that were sunk or disabled."""
    forces = Matchup(case.japan, case.allies, case.turn, standard_board().with_night())
    position, losses = fought(forces, NightAction, options, seed).position, []
    for units in (forces.japan, forces.allies):
        ships = [unit for unit in units if unit.is_ship]
        losses.append(sum(not position.on_chart(ship) for ship in ships))
        losses.append(sum(not position.at_sea(ship) for ship in ships))
    return [*losses]


def cells(board: list[Observations], resolver: list[Observations]) -> list[Comparison]:
    return [Comparison(*each, 0, TOLERANCE) for each in zip(board, resolver, strict=True)]


def summed_up(cells: Sequence[Comparison]) -> str:
    """Returns one measure's means over all the match-ups, as text."""
    ours, board = fmean(c.resolver.mean for c in cells), fmean(c.board.mean for c in cells)
    return f"{ours:.2f} / {board:.2f} ({ours / board - 1:+.0%})"
