"""The arguments and options that several commands share."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from campaign.ai.players import PLAYERS
from campaign.store.folder import Folder
from tactical.core.arguments import typed_path
from tactical.core.errors import SeasError
from tactical.core.sides import Side

MOST_RUNS = 1_000_000
LEVELS = " or ".join(", ".join(PLAYERS).rsplit(", ", 1))


def path_option(*flags: str, about: str, metavar: str) -> Any:
    """Returns an option whose value is read by `typed_path`."""
    return Option(*flags, help=about, metavar=metavar, parser=typed_path)


def path_argument(metavar: str, about: str | None = None) -> Any:
    return Argument(help=about, metavar=metavar, parser=typed_path)


Name = Annotated[str, Argument(help="A save's name, or a path to one.", metavar="NAME")]
Saves = Annotated[Path | None, path_option(about="The folder of saves.", metavar="DIR")]
NoSaves = Annotated[Path | None, Option(hidden=True)]  # so that every command takes --saves
Data = Annotated[Path | None, path_option(about="A folder of your own data files.", metavar="DIR")]
Who = Annotated[str, Option(help=f"human, {LEVELS}.", metavar="WHO")]
Computer = Annotated[str, Option(help=f"{LEVELS}.", metavar="WHO")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a file of that name.")]
Seed = Annotated[int | None, Option(help="The same seed gives the same dice.", metavar="N")]
AsSide = Annotated[Side | None, Option("--as", case_sensitive=False, help="Your side.")]
Text = Annotated[bool, Option("--text", help="Play in the terminal.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Force = Annotated[str | None, Option(help='Units, with any damage: "Akagi,Kaga:2".', metavar="F")]


@dataclass(frozen=True)
class EarlierOptions:
    """The options typed before the command's name, as in `seas --text play war`."""

    saves: Path | None
    text: bool


def chosen_saves(context: typer.Context, saves: Path | None) -> Path | None:
    earlier: Path | None = context.obj.saves
    if saves and earlier and saves != earlier:
        raise SeasError("--saves is given twice, with different folders.")
    return saves or earlier


def folder_of(context: typer.Context, saves: Path | None) -> Folder:
    return Folder(chosen_saves(context, saves))


def given_options(context: typer.Context) -> list[str]:
    """Returns the options that were typed after the command's name, such as "--seed"."""
    sources = {
        p.opts[0]: context.get_parameter_source(p.name or "") for p in context.command.params
    }
    typed = [flag for flag, source in sources.items() if source and source.name == "COMMANDLINE"]
    return [flag for flag in typed if flag.startswith("--")]


def refuse_together(
    context: typer.Context, these: Iterable[str], those: Iterable[str], reason: str
) -> None:
    """Refuses any of these options with any of those, naming both."""
    given = given_options(context)
    first, second = ([flag for flag in flags if flag in given] for flags in (these, those))
    if first and second:
        raise SeasError(f"{first[0]} cannot go with {second[0]}: {reason}.")


def print_json(document: object) -> None:
    print(json.dumps(document))
