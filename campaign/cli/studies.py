"""`seas simulate`, `seas diary`, and the options of any study."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from campaign.cli.arguments import (
    MOST_RUNS,
    Computer,
    Data,
    Json,
    Name,
    NoSaves,
    Overwrite,
    Saves,
    folder_of,
    path_argument,
    path_option,
)
from campaign.cli.campaign_options import with_campaign_options
from campaign.cli.console import outlast_terminal, say
from campaign.libraries import missing_library
from campaign.state.options import Options
from tactical.core.errors import SeasError

app = typer.Typer()

USUAL_RUNS = 200  # of a battle, where a study is asked for with no --runs

WhatIf = Annotated[
    list[str] | None,
    Option(help='Compare a variant: "with Shokaku", "allies=admiral".', metavar="CHANGE"),
]
Workers = Annotated[
    int | None, Option(min=1, max=1024, help="Processes; by default, one a core.", metavar="N")
]
Cluster = Annotated[str | None, Option(help="Run it on a Dask scheduler.", metavar="ADDRESS")]
StudyPath = Annotated[
    Path | None,
    path_option("--file", about="Keep the results here, and resume from it.", metavar="FILE"),
]
Csv = Annotated[Path | None, path_option(about="Write a row for each run.", metavar="FILE.csv")]
Report = Annotated[Path | None, path_option(about="Write a page with plots.", metavar="FILE.html")]


@app.command()
@with_campaign_options()
def simulate(
    games: Annotated[int, Option(min=1, max=MOST_RUNS, metavar="N", help="How many.")] = 10,
    japan: Computer = "cadet",
    allies: Computer = "cadet",
    seed: Annotated[int, Option(help="The first game's seed.", metavar="N")] = 1,
    *,
    options: Options,
    data: Data = None,
    what_if: WhatIf = None,
    workers: Workers = None,
    cluster: Cluster = None,
    file: StudyPath = None,
    csv: Csv = None,
    report: Report = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
    saves: NoSaves = None,
) -> None:
    """Play whole campaigns between computers."""
    from campaign.cli.study_runner import StudyRunner
    from campaign.cli.what_if import campaign_case

    runner = StudyRunner(what_if or [], workers, cluster, file, csv, report, overwrite)
    case = partial(campaign_case, options, japan, allies, data)
    runner.study(case, range(seed, seed + games), as_json)


@app.command()
def diary(
    context: typer.Context,
    name: Name,
    file: Annotated[Path, path_argument("FILE.html", "The page to write.")],
    turn: Annotated[int | None, Option(help="Stop at the end of this turn.", metavar="N")] = None,
    overwrite: Overwrite = False,
    saves: Saves = None,
) -> None:
    """Write a campaign's war diary, as one page of HTML."""
    if missing := missing_library("The diary's chart", "PIL"):
        raise SeasError(missing)
    from campaign.session.readers import diary_of
    from campaign.text.diary.page import write_diary

    path = folder_of(context, saves).existing(name)
    outlast_terminal()
    write_diary(diary_of(path, turn), file, overwrite)
    say(f"Wrote {file}.")
