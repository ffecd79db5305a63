"""The commands that look after saves and data files."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from campaign.cli.arguments import (
    AsSide,
    Data,
    Json,
    Name,
    Saves,
    chosen_saves,
    folder_of,
    path_argument,
    print_json,
    refuse_together,
)
from campaign.cli.console import Columns, err, out, outlast_terminal, say, table_of
from campaign.cli.exit_status import MISTAKE
from tactical.core.errors import DataError, SeasError
from tactical.core.names import counted, harmless, printable
from tactical.core.sides import ALLIES

if TYPE_CHECKING:
    from campaign.store.listing import Listing

MOST_MISTAKES = 100

app = typer.Typer()
saves_app = typer.Typer(rich_markup_mode=None)
app.add_typer(saves_app, name="saves")

File = Annotated[Path, path_argument("FILE")]
NewName = Annotated[str, Argument(help="A name for the new save.", metavar="NEW")]
AtTurn = Annotated[int | None, Option(min=1, help="The start of this turn.", metavar="N")]
AtBattle = Annotated[int | None, Option(min=1, help="Or of this battle.", metavar="N")]
AtMoment = Annotated[int | None, Option(min=1, help="Or this moment of the replay.", metavar="N")]


@saves_app.callback(invoke_without_command=True)
def saved_games(context: typer.Context, saves: Saves = None) -> None:
    """List, export, import, branch, delete and restore saves."""
    context.obj = replace(context.obj, saves=chosen_saves(context, saves))
    if context.invoked_subcommand is None:
        list_saves(context)


@saves_app.command("list")
def list_saves(context: typer.Context, as_json: Json = False, saves: Saves = None) -> None:
    """List the saves, the newest first."""
    folder = folder_of(context, saves)
    listings = folder.listing()
    if as_json:
        plain = [{"path": str(each.path), "saved": each.saved.isoformat()} for each in listings]
        pairs = zip(listings, plain, strict=True)
        return print_json({"saves": [vars(each) | texts for each, texts in pairs]})
    if not listings:
        return say(f"There are no saves in {folder.path}.")
    columns: Columns[Listing] = {
        "Name": lambda save: save.name,
        "Axis": lambda save: next((p for s, p in save.players.items() if s is not ALLIES), ""),
        "Allies": lambda save: save.players.get(ALLIES, ""),
        "Saved": lambda save: f"{save.saved:%Y-%m-%d %H:%M}",
        "Game": lambda save: save.problem or save.summary,
    }
    return out.print(table_of(listings, columns))


@saves_app.command()
def export(context: typer.Context, name: Name, file: File, saves: Saves = None) -> None:
    """Write a save out as one JSON file."""
    from campaign.store.exports import export_save

    outlast_terminal()
    export_save(folder_of(context, saves).existing(name), file)
    say(f"Wrote {file}.")


@saves_app.command("import")
def import_file(context: typer.Context, file: File, name: NewName, saves: Saves = None) -> None:
    """Make a save from an export."""
    from campaign.session.save_check import import_save

    import_save(file, folder_of(context, saves).new(name))
    say(f'Made "{name}".')


@saves_app.command()
def branch(
    context: typer.Context,
    name: Name,
    new: NewName,
    turn: AtTurn = None,
    battle: AtBattle = None,
    moment: AtMoment = None,
    seed: Annotated[int | None, Option(help="For its new dice.", metavar="N")] = None,
    saves: Saves = None,
) -> None:
    """Begin a new game from a moment of another: by default, the last."""
    from campaign.cli.replay import branch_off, moment_asked
    from campaign.session.replay import Replay

    folder = folder_of(context, saves)
    replay = Replay(folder.existing(name))
    branch_off(replay, moment_asked(replay, turn, battle, moment, usual=-1), folder, new, seed)


@saves_app.command()
def delete(
    context: typer.Context,
    name: Name,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
    saves: Saves = None,
) -> None:
    """Move a save to the bin, from which "restore" brings it back."""
    folder = folder_of(context, saves)
    path = folder.existing(name)
    if not yes and not _agrees(f'Delete "{harmless(path.stem)}"?'):
        return say("Nothing was deleted.")
    folder.delete(path)
    return say(f'Deleted "{path.stem}". "seas saves restore" brings it back.')


def _agrees(question: str) -> bool:
    try:
        return input(f"{question} [y/N] > ").strip().lower() in ("y", "yes")
    except EOFError:
        out.print()
        raise SeasError("Nothing was deleted. Answer the question, or give --yes.") from None


@saves_app.command()
def restore(context: typer.Context, name: Name, saves: Saves = None) -> None:
    """Bring back the save of that name that was deleted last."""
    folder = folder_of(context, saves)
    say(f'Restored "{folder.restore(folder.deleted(name)).stem}".')


@app.command()
def replay(
    context: typer.Context,
    name: Name,
    side: AsSide = None,
    turn: AtTurn = None,
    battle: AtBattle = None,
    moment: AtMoment = None,
    outline: Annotated[bool, Option("--list", help="List its turns and battles.")] = False,
    through: Annotated[bool, Option("--all", help="Print it to the end, unasked.")] = False,
    saves: Saves = None,
) -> None:
    """Step through a saved game."""
    from campaign.cli.replay import ReplayViewer, moment_asked
    from campaign.session.replay import Replay

    others = ["--turn", "--battle", "--moment", "--all"]
    refuse_together(context, ["--list"], others, "it only lists the game's turns and battles")
    folder = folder_of(context, saves)
    moments = Replay(folder.existing(name), side)
    start = moment_asked(moments, turn, battle, moment, usual=0)
    viewer = ReplayViewer(moments, folder)
    if outline:
        viewer.outline()
    elif through:
        viewer.tell(range(start, len(moments)))
    else:
        viewer.run(start)


@app.command()
def check(
    context: typer.Context,
    file: Annotated[str, Argument(help="A file, a folder or a save's name.", metavar="FILE")],
    data: Data = None,
    saves: Saves = None,
) -> None:
    """Check a scenario, a data file or folder, a save or an export."""
    from campaign.session.file_check import verdict_on

    try:
        for line in verdict_on(file, folder_of(context, saves), data).splitlines():
            say(line)
    except DataError as error:
        for mistake in error.mistakes[:MOST_MISTAKES]:
            err.print(mistake)
        if (more := len(error.mistakes) - MOST_MISTAKES) > 0:
            err.print(f"And {counted(more, 'more mistake')}.")
        raise typer.Exit(MISTAKE) from None


@app.command("data")
def copy_data(folder: Annotated[Path, path_argument("DIR")]) -> None:
    """Copy the map, units, tables and scenarios to a new folder, for editing."""
    from campaign.store.own_data import copy_standard

    copy_standard(folder)
    say(f'Wrote {printable(str(folder))}. "seas check" checks it, and --data plays with it.')
