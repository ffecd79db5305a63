"""What a study found, for a person to read."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from campaign.cli.console import Columns, colored, out, say, table, table_of
from campaign.studies.campaigns import CampaignResult
from campaign.studies.figures import Figure, Figures
from campaign.studies.study import CASE_NAMES, StudyResults
from campaign.studies.study_file import StudyFile
from campaign.studies.tally import StudiedUnit
from tactical.core.battle import Kind
from tactical.core.names import counted
from tactical.core.sides import title

MOST_ROWS = 30


def print_findings(findings: StudyResults, games: StudyFile | None) -> None:
    figures, study = Figures(findings), findings.study
    case = study.cases[0]
    out.print(f"{case.title()}: {counted(findings.runs, case.noun)}", style="bold")
    if study.what_if:
        say(f"What if: {'; '.join(study.what_if)}?")
        sunk = [figures.fate(unit, "sunk") for unit in findings.units()]
        grids = [_compared("Sunk", [figure for figure in sunk if _is_news(figure)])]
        grids.append(_compared("", figures.headlines().values()))
    else:
        grids = [_games(games)] if games else []
        if case.noun == "battle":
            grids += [_units(figures), _carriers_lost(figures)]
        grids.append(table("", ">Estimate", ">95% interval"))
        for figure in figures.headlines().values():
            estimate, form = figure.estimates[0], figure.form
            grids[-1].add_row(_label(figure), form.value(estimate), form.span(estimate))
    for grid in grids:
        if grid.row_count:
            out.print("", grid, sep="\n")
    if study.what_if:
        out.print(f"\n{figures.verdict()}")


def _label(figure: Figure) -> Text | str:
    return colored(figure.label, figure.side) if figure.side else figure.label


def _is_news(sunk: Figure) -> bool:
    """Whether only one case has the unit, or its fate has clearly changed."""
    return sunk.change is None or sunk.change.clear_of_zero


def _compared(heading: str, figures: Iterable[Figure]) -> Table:
    grid = table(heading, *(f">{name}" for name in CASE_NAMES), ">Change", ">95% interval")
    for figure in figures:
        form, change = figure.form.of_change, figure.change
        style = "bold" if change and change.clear_of_zero else ""
        values = map(figure.form.value, figure.estimates)
        grid.add_row(_label(figure), *values, Text(form.value(change), style), form.span(change))
    return grid


def _games(games: StudyFile) -> Table:
    columns: Columns[CampaignResult] = {
        ">Seed": lambda game: str(game.seed),
        ">Result": lambda game: f"{game.result:+g}",
        "Japan's lead by turn": lambda game: " ".join(f"{lead:3}" for lead in game.score_by_turn),
        ">Carrier battles": lambda game: str(game.carrier_battles),
        ">Sunk in them": lambda game: str(len(game.sunk_in_carrier_battles)),
    }
    return table_of((game for _, (game,) in games.runs()), columns)


def _units(figures: Figures) -> Table:
    tally, form = figures.findings.tallies[0], figures.percent
    flown = {name: tally.aircraft_lost(name) for name in tally.units}

    def fate(unit: StudiedUnit, measure: str) -> str:
        return form.text(figures.fate(unit, measure).estimates[0])

    columns: Columns[StudiedUnit] = {
        "Unit": lambda unit: colored(unit.name, unit.side),
        "Kind": lambda unit: unit.kind.value,
        ">Sunk": lambda unit: fate(unit, "sunk"),
        ">Out of action": lambda unit: fate(unit, "out"),
    }
    if lost := {name: f"{share:.0%}" for name, share in flown.items() if share is not None}:
        columns[">Aircraft lost"] = lambda unit: lost.get(unit.name, "")
    touched = [
        u for u in tally.units.values() if tally.sample("out", u.name).total or flown[u.name]
    ]
    shown = touched if len(tally.units) > MOST_ROWS else list(tally.units.values())
    grid = table_of(shown, columns)
    if others := len(tally.units) - len(shown):
        grid.caption, grid.caption_justify = f"Never put out of action: {others} more.", "left"
    return grid


def _carriers_lost(figures: Figures) -> Table:
    tally = figures.findings.tallies[0]
    spreads = {side: tally.spread(side, Kind.CARRIER) for side in figures.sides}
    most = 1 + max(n for spread in spreads.values() for n, share in enumerate(spread) if share)
    grid = table("Carriers lost", *(f">{count}" for count in range(most)))
    for side, spread in spreads.items():
        if len(spread) > 1 and (most > 1 or all(len(each) > 1 for each in spreads.values())):
            grid.add_row(colored(title(side), side), *(f"{share:.0%}" for share in spread[:most]))
    return grid
