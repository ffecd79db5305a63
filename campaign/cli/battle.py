"""The `seas battle` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from campaign.ai.players import DEFAULT_OPPONENT
from campaign.cli import studies, window
from campaign.cli.arguments import (
    LEVELS,
    MOST_RUNS,
    AsSide,
    Data,
    Force,
    Json,
    Overwrite,
    Saves,
    Seed,
    Text,
    folder_of,
    given_options,
    path_option,
    refuse_together,
)
from campaign.cli.console import note_no_effect
from campaign.store.seating import HUMAN
from tactical.core.errors import SeasError
from tactical.core.names import fold

app = typer.Typer()

# Any of these options makes a study of the battle.
STUDY_FLAGS = [
    "--runs",
    "--what-if",
    "--workers",
    "--cluster",
    "--file",
    "--csv",
    "--report",
    "--json",
]
LISTING_FLAGS = ["--saves", "--text"]  # these do not ask for a battle to be fought


@app.command()
def battle(
    context: typer.Context,
    scenario: Annotated[str | None, Argument(help="A scenario's name, or a file.")] = None,
    japan_force: Force = None,
    allied_force: Force = None,
    turn: Annotated[int | None, Option(help="The campaign turn: it sets the date.")] = None,
    source: Annotated[
        str | None, Option("--from", help="A campaign's save.", metavar="NAME")
    ] = None,
    number: Annotated[int | None, Option(min=1, help="Which battle of that campaign.")] = None,
    write: Annotated[
        Path | None, path_option(about="Write it out as a scenario.", metavar="FILE")
    ] = None,
    rules: Annotated[
        str | None,
        Option(help="For a surface action, or two forces by night.", metavar="straddle|salvo"),
    ] = None,
    solitaire: Annotated[
        bool, Option("--solitaire", help="For a convoy: rules move its escort.")
    ] = False,
    changes: Annotated[
        list[str] | None,
        Option("--set", help='Change a key of the scenario: "storms=true".', metavar="KEY=VALUE"),
    ] = None,
    side: AsSide = None,
    opponent: Annotated[str | None, Option(help=f"human, {LEVELS}.", metavar="WHO")] = None,
    save: Annotated[str | None, Option(help="A name for its save.", metavar="NAME")] = None,
    seed: Seed = None,
    runs: Annotated[int | None, Option(min=1, max=MOST_RUNS, help="Fight it this often.")] = None,
    what_if: studies.WhatIf = None,
    workers: studies.Workers = None,
    cluster: studies.Cluster = None,
    file: studies.StudyPath = None,
    csv: studies.Csv = None,
    report: studies.Report = None,
    overwrite: Overwrite = False,
    text: Text = False,
    as_json: Json = False,
    data: Data = None,
    saves: Saves = None,
) -> None:
    """Fight one battle, or list the scenarios. Without --as, computers take both sides."""
    from campaign.cli import battle_request

    given = given_options(context)
    studied = [flag for flag in STUDY_FLAGS if flag in given]
    folder = folder_of(context, saves)
    campaign = None if source is None else folder.existing(source)
    varied = rules, solitaire, tuple(changes or ())
    request = battle_request.BattleRequest(
        scenario, japan_force, allied_force, turn, campaign, number, data, *varied
    )
    _check_pairs(context, opponent)
    if request.is_empty:
        if unused := [flag for flag in given if flag not in (*LISTING_FLAGS, "--data", "--json")]:
            raise SeasError(f'Say which battle {unused[0]} is for. "seas battle" lists them.')
        return battle_request.list_scenarios(data, as_json)
    if campaign and set(given) <= {*LISTING_FLAGS, "--from"}:
        return battle_request.list_battles_of_save(campaign)
    if write is not None:
        return battle_request.write_out(request, write, overwrite)
    opponent = opponent or (DEFAULT_OPPONENT if side else "cadet")
    if not studied:
        from campaign.session.new_game import begin_battle

        setup, charts = request.find()
        seats = begin_battle(folder, setup, side, opponent, save, seed, charts)
        if "--opponent" in given and setup.seats == [side]:
            note_no_effect("--opponent", "in a solitaire battle the rules play the other side")
        watched = not seats.people
        return window.play(folder, seats, text or context.obj.text or watched)
    from campaign.cli.study_runner import StudyRunner
    from campaign.cli.what_if import battle_case

    first = 1 if seed is None else seed
    runs = runs or (1 if studied == ["--json"] else studies.USUAL_RUNS)
    runner = StudyRunner(what_if or [], workers, cluster, file, csv, report, overwrite)
    return runner.study(
        partial(battle_case, request, opponent), range(first, first + runs), as_json
    )


def _check_pairs(context: typer.Context, opponent: str | None) -> None:
    """Refuses two options of which only one could have an effect."""
    fighting = [*STUDY_FLAGS, "--as", "--opponent", "--save", "--seed", "--text"]
    refuse_together(context, ["--write"], fighting, "it writes the battle out, and fights nothing")
    between_computers = "a study is between computers, and makes no save"
    refuse_together(context, STUDY_FLAGS, ["--as", "--save"], between_computers)
    if fold(opponent or "") == HUMAN:
        refuse_together(context, STUDY_FLAGS, ["--opponent"], between_computers)
        by_rule = "in a solitaire battle the rules play the other side"
        refuse_together(context, ["--solitaire"], ["--opponent"], by_rule)
    given = given_options(context)
    if "--overwrite" in given and not {"--write", "--csv", "--report"} & set(given):
        raise SeasError("--overwrite goes with --write, --csv or --report.")
