"""The commands that weigh forces and opponents."""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from campaign.cli.arguments import (
    MOST_RUNS,
    CarrierBattles,
    Force,
    Json,
    LateIBoat,
    NoSaves,
    campaign_options,
    given_options,
    path_option,
    print_json,
)
from campaign.cli.console import note_no_effect, outlast_terminal, with_progress
from tactical.core.errors import SeasError

app = typer.Typer()

FirstSeed = Annotated[int, Option(help="The first seed.", metavar="N")]
Pairs = Annotated[int, Option(min=1, max=MOST_RUNS, metavar="N", help="Pairs of games.")]
Work = Annotated[int, Option(min=0, max=1000, metavar="PERCENT", help="Of the admiral's work.")]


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


@app.command()
def ladder(
    context: typer.Context,
    players: Annotated[
        list[str] | None,
        Argument(help="The first plays each of the rest. By default, each level the one below."),
    ] = None,
    pairs: Pairs = 200,
    work: Work = 10,
    seed: FirstSeed = 1,
    carrier_battles: CarrierBattles = "board",
    late_iboat: LateIBoat = False,
    file: Annotated[
        Path | None, path_option(about="Keep the results here, and resume from it.", metavar="FILE")
    ] = None,
    as_json: Json = False,
    saves: NoSaves = None,
) -> None:
    """Rank computer players, by pairs of games with the sides swapped."""
    from campaign.cli.odds import print_standings
    from campaign.lab.ladder import RUNGS, Record, match_between, standing

    if players and len(players) < 2:
        raise SeasError("Name two players or more, or none for the whole ladder.")
    options = campaign_options(0, carrier_battles, "board", late_iboat)
    rungs = [(players[0], other) for other in players[1:]] if players else RUNGS
    matches = [match_between(first, second, work, options) for first, second in rungs]
    playing = {name for match in matches for name in (match.first, match.second)}
    if "--work" in given_options(context) and "admiral" not in playing:
        note_no_effect("--work", "no admiral is playing")
    if file:
        outlast_terminal()
    record, standings = Record(file), []
    for match in matches:
        played = record.play(match, range(seed, seed + pairs))
        standings.append(standing(list(with_progress(played, pairs, match.second.title()))))
    if as_json:
        print_json({"work": work, "matches": [asdict(each) for each in standings]})
    else:
        print_standings(standings)


@app.command()
def tune(
    rounds: Annotated[int, Option(min=1, max=1000, metavar="N", help="Steps to take.")] = 10,
    pairs: Pairs = 300,
    work: Work = 0,
    seed: FirstSeed = 1_000_000,
    start: Annotated[
        str, Option("--from", help="Whose weights to begin with.", metavar="captain|admiral")
    ] = "admiral",
    as_json: Json = False,
    saves: NoSaves = None,
) -> None:
    """Tune the admiral's weights by self-play, and print them for data/opponents.toml."""
    import tomli_w

    from campaign.ai.schema import opponents
    from campaign.lab.tuning import tune as tuned
    from tactical.core.names import look_up

    weights = getattr(opponents(), look_up(start, ["captain", "admiral"], "level named")).weights
    level = opponents().admiral.at_work(work).model_copy(update={"weights": weights})
    *_, weights = with_progress(tuned(level, rounds, pairs, seed), rounds, "Rounds")
    if as_json:
        print_json(weights.model_dump())
    else:
        print(tomli_w.dumps({"admiral": {"weights": weights.model_dump()}}), end="")
