"""What a study found, as JSON. docs/manual/studies.md has the keys."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from campaign.studies.estimates import IntervalEstimate
from campaign.studies.figures import Figure, Figures
from campaign.studies.study import StudyResults
from campaign.studies.study_file import StudyFile
from campaign.studies.tally import MeasureCounts, StudiedUnit
from tactical.core.battle import Kind
from tactical.core.sides import Side

Document = dict[str, Any]


def print_document(findings: StudyResults, games: StudyFile | None) -> None:
    """Prints the findings. The games are written one by one, so that they are never all in
    memory."""
    figures = Figures(findings)
    _open_case(figures, 0, games)
    if findings.changes is not None:
        print(', "what_if": ', end="")
        _open_case(figures, 1, games)
        changes = list(findings.study.what_if)
        print(f', "changes": {json.dumps(changes)}}}', end="")
        print(f', "difference": {json.dumps(_difference(figures))}', end="")
    print("}")


def _open_case(figures: Figures, number: int, games: StudyFile | None) -> None:
    """Prints a case without its closing brace, so that more keys can follow."""
    print(json.dumps(_case(figures, number)).removesuffix("}"), end="")
    if games:
        print(', "games": [', end="")
        for index, (_, run) in enumerate(games.runs()):
            print((", " if index else "") + json.dumps(asdict(run[number])), end="")
        print("]", end="")


def _summary(figures: Figures, pick: Callable[[Figure], IntervalEstimate | None]) -> Document:
    picked = {name: pick(figure) for name, figure in figures.headlines().items()}
    return {name: estimate._asdict() for name, estimate in picked.items() if estimate}


def _unit(
    figures: Figures, unit: StudiedUnit, pick: Callable[[Figure], IntervalEstimate | None]
) -> Document:
    document = unit._asdict()
    for name, measure in figures.findings.study.cases[0].fates.items():
        if estimate := pick(figures.fate(unit, measure)):
            document |= {name: estimate.value, f"{name}_interval": [estimate.low, estimate.high]}
    return document


def _case(figures: Figures, number: int) -> Document:
    def pick(figure: Figure) -> IntervalEstimate | None:
        return figure.estimates[number]

    tally = figures.findings.tallies[number]
    units = [_unit(figures, unit, pick) for unit in tally.units.values()]
    document = {"runs": tally.runs, "summary": _summary(figures, pick), "units": units}
    if figures.findings.study.cases[0].noun == "battle":
        for unit in units:
            unit["aircraft_lost"] = tally.aircraft_lost(unit["name"]) or 0.0
        document |= _battle(tally, figures.sides)
    return document


def _battle(tally: MeasureCounts, sides: list[Side]) -> Document:
    return {
        "wins": {side: tally.sample("won", side).share().value for side in sides},
        "mean_score": tally.sample("result").mean().value,
        "carriers_sunk": {side: tally.spread(side, Kind.CARRIER) for side in sides},
    }


def _difference(figures: Figures) -> Document:
    def pick(figure: Figure) -> IntervalEstimate | None:
        return figure.change

    first, second = figures.findings.tallies
    units = [
        _unit(figures, unit, pick) for unit in first.units.values() if unit.name in second.units
    ]
    return {"summary": _summary(figures, pick), "units": units}
