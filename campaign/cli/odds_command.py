"""The `seas odds` command."""

from enum import StrEnum
from typing import Annotated

import typer
from typer import Option

from campaign.cli.arguments import (
    MOST_RUNS,
    Force,
    Json,
    NoSaves,
    print_json,
)
from tactical.core.errors import SeasError

app = typer.Typer()


class Light(StrEnum):
    DAY = "day"
    NIGHT = "night"


@app.command()
def odds(
    japan_force: Force = None,
    allied_force: Force = None,
    action: Annotated[
        Light | None, Option(case_sensitive=False, help="Have only this action.")
    ] = None,
    rounds: Annotated[
        int | None, Option(min=1, max=30, metavar="N", help="Stop after so many.")
    ] = None,
    runs: Annotated[int, Option(min=1, max=MOST_RUNS, metavar="N", help="Battles.")] = 10_000,
    seed: Annotated[int, Option(help="The same seed gives the same dice.", metavar="N")] = 1,
    as_json: Json = False,
    saves: NoSaves = None,
) -> None:
    """The odds between two forces, on board dice."""
    from campaign.ai.odds.matchup import open_sea
    from campaign.ai.odds.tally import fought
    from campaign.cli.odds import odds_document, print_odds
    from campaign.handoff.forces import Matchup

    if japan_force is None or allied_force is None:
        raise SeasError("Give both --japan-force and --allied-force.")
    matchup = Matchup(japan_force, allied_force, None)
    tally = fought(open_sea(matchup, action.value if action else "", rounds or 0), runs, seed)
    if as_json:
        print_json(odds_document(matchup.units, tally))
    else:
        print_odds(matchup.units, tally)
