"""Odds and forecasts, as the terminal shows them."""

from rich.text import Text

from campaign.ai.odds.tally import BattleTally
from campaign.cli.console import Columns, colored, out, table_of
from campaign.state.board import Unit
from campaign.text.chart.odds import Forecast, chance
from tactical.core.sides import SIDES, title


def odds_document(units: list[Unit], tally: BattleTally) -> dict[str, object]:
    runs = tally.runs
    return {
        "runs": runs,
        "margin": chance("", runs // 2, runs).margin,
        "wins": {side.value: tally.remains[side] / runs for side in SIDES},
        "units": [
            {
                "name": unit.name,
                "side": unit.side.value,
                "sunk": tally.sunk[unit] / runs,
                "disabled": tally.disabled[unit] / runs,
            }
            for unit in units
        ],
    }


def print_odds(units: list[Unit], tally: BattleTally) -> None:
    def share(count: int) -> str:
        return chance("", count, tally.runs).text

    columns: Columns[Unit] = {
        "Unit": lambda unit: colored(unit.name, unit.side),
        ">Sunk": lambda unit: share(tally.sunk[unit]),
        ">Disabled": lambda unit: share(tally.disabled[unit]),
    }
    grid = table_of(units, columns, title=f"{tally.runs:,} battles on board dice")
    left = [f"{title(side)} {share(tally.remains[side])}" for side in SIDES]
    out.print(grid, "", f"Left alone in the area: {'; '.join(left)}.", sep="\n")


def print_forecast(forecast: Forecast) -> None:
    out.print(Text(forecast.title, style="bold"))
    for line in [f"{each.label}: {each.text}" for each in forecast.chances] + forecast.notes:
        out.print(f"  {line}")
