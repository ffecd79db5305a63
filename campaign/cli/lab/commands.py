"""The arguments of the developers' commands. Each command imports its work only when it is run."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from campaign.cli.arguments import MOST_RUNS, Json, NoSaves, given_options, path_option, print_json
from campaign.cli.campaign_options import with_campaign_options
from campaign.cli.console import note_no_effect, outlast_terminal, with_progress
from campaign.lab.benchmark.parts import PARTS
from campaign.state.options import Options
from tactical.core.errors import SeasError
from tactical.core.names import look_up

HEADING = "Commands for developers"

app = typer.Typer()

FirstSeed = Annotated[int, Option(help="The first seed.", metavar="N")]
Pairs = Annotated[int, Option(min=1, max=MOST_RUNS, metavar="N", help="Pairs of games.")]
Work = Annotated[int, Option(min=0, max=1000, metavar="PERCENT", help="Of the admiral's work.")]


@app.command(rich_help_panel=HEADING)
def benchmark(
    parts: Annotated[list[str] | None, Argument(help=f"{', '.join(PARTS)}; or all.")] = None,
    plain: Annotated[bool, Option(help="Also time the same source, not compiled.")] = True,
    markdown: Annotated[bool, Option("--markdown", help="Print the manual's tables.")] = False,
    as_json: Json = False,
) -> None:
    """Time the game on this machine, beside its peers. By default, all but endurance."""
    from campaign.cli.lab.benchmark import run_benchmark

    run_benchmark(parts, plain, markdown, as_json)


@app.command(rich_help_panel=HEADING)
def calibrate(
    parts: Annotated[
        list[str] | None,
        Argument(
            help="strikes, weapons, midway, cap, questions, choices, matchups, actions, "
            "commanders, nights, campaigns or convoys. With none, all of them."
        ),
    ] = None,
    runs: Annotated[int, Option(min=2, max=MOST_RUNS, help="Of each case.")] = 200,
    seed: Annotated[int, Option(help="The first run's seed.", metavar="N")] = 1,
) -> None:
    """Measure the battles against history and the board's dice."""
    from campaign.cli.lab import calibration

    known = list(calibration.PARTS)
    chosen = [look_up(part, known, "measurement named") for part in parts or known]
    calibration.calibrate(chosen, range(seed, seed + runs))


@app.command(rich_help_panel=HEADING)
@with_campaign_options(
    leave_out=["bid"], carrier_battles="board"
)  # pairs are judged before any bid
def ladder(
    context: typer.Context,
    players: Annotated[
        list[str] | None,
        Argument(help="The first plays each of the rest. By default, each level the one below."),
    ] = None,
    pairs: Pairs = 200,
    work: Work = 10,
    seed: FirstSeed = 1,
    *,
    options: Options,
    file: Annotated[
        Path | None, path_option(about="Keep the results here, and resume from it.", metavar="FILE")
    ] = None,
    as_json: Json = False,
    saves: NoSaves = None,
) -> None:
    """Rank computer players, by pairs of games with the sides swapped."""
    from campaign.cli.lab.standings import print_standings
    from campaign.lab.ladder import RUNGS, LadderFile, match_between, standing

    if players and len(players) < 2:
        raise SeasError("Name two players or more, or none for the whole ladder.")
    rungs = [(players[0], other) for other in players[1:]] if players else RUNGS
    matches = [match_between(first, second, work, options) for first, second in rungs]
    playing = {name for match in matches for name in (match.first, match.second)}
    if "--work" in given_options(context) and "admiral" not in playing:
        note_no_effect("--work", "no admiral is playing")
    if file:
        outlast_terminal()
    results, standings = LadderFile(file), []
    for match in matches:
        played = results.play(match, range(seed, seed + pairs))
        standings.append(standing(list(with_progress(played, pairs, match.second.title()))))
    if as_json:
        print_json({"work": work, "matches": [asdict(each) for each in standings]})
    else:
        print_standings(standings)


@app.command(rich_help_panel=HEADING)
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

    weights = getattr(opponents(), look_up(start, ["captain", "admiral"], "level named")).weights
    level = opponents().admiral.at_work(work).model_copy(update={"weights": weights})
    *_, weights = with_progress(tuned(level, rounds, pairs, seed), rounds, "Rounds")
    if as_json:
        print_json(weights.model_dump())
    else:
        print(tomli_w.dumps({"admiral": {"weights": weights.model_dump()}}), end="")
