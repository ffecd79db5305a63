"""The commands that open the window, and the terminal where there can be none."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from campaign.cli.arguments import Name, Overwrite, Saves, folder_of, path_argument
from campaign.cli.console import err, outlast_terminal
from campaign.store.files import check_can_make, written_whole
from campaign.store.folder import Folder
from campaign.window import opening
from campaign.window.settings import LARGEST_SIDE, LEAST_SIZE
from tactical.core.errors import SeasError

if TYPE_CHECKING:
    from campaign.session.seats import Seats

app = typer.Typer()


def _in_window(folder: Folder, seats: "Seats | None") -> bool:
    """Returns False if the terminal is to be used instead."""
    if reason := opening.why_no_window():
        err.print(f"{reason.removesuffix('.')}, so the game plays in this terminal.")
        return False
    if not opening.has_display():
        return False
    try:
        opening.run(folder, seats)
    except opening.NoWindowError as error:
        if not sys.stdin.isatty():
            raise SeasError(f'{error} "seas --text" plays in the terminal.') from None
        err.print(str(error))
        if not typer.confirm("Play in this terminal instead?", default=True):
            raise typer.Exit(2) from None
        return False
    return True


def open_menu(folder: Folder, text: bool) -> None:
    if text or not _in_window(folder, None):
        from campaign.cli.menu import menu

        menu(folder)


def play(folder: Folder, seats: "Seats", text: bool, until_turn: int | None = None) -> None:
    if text or until_turn is not None or not _in_window(folder, seats):
        from campaign.cli import terminal

        terminal.play(seats, until_turn)


@app.command()
def screenshot(
    context: typer.Context,
    name: Name,
    file: Annotated[Path, path_argument("FILE.png", "The picture to write.")],
    size: Annotated[str, Option(help="In pixels.", metavar="WxH")] = "1366x768",
    overwrite: Overwrite = False,
    saves: Saves = None,
) -> None:
    """Write the window's picture of a saved game. It needs no display."""
    from campaign.session.new_game import resume

    if file.suffix.lower() != ".png":
        raise SeasError("The picture's name must end in .png.")
    folder, pixels = folder_of(context, saves), _pixels(size)
    seats = resume(folder.existing(name))
    check_can_make(file, overwrite)
    outlast_terminal()
    with written_whole(file, overwrite) as draft:
        opening.screenshot(folder, seats, draft, pixels)


def _pixels(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,5})\s*", size)
    width, height = map(int, match.groups()) if match else (0, 0)
    if width < LEAST_SIZE[0] or height < LEAST_SIZE[1] or max(width, height) > LARGEST_SIDE:
        least = "x".join(map(str, LEAST_SIZE))
        raise SeasError(f"Give a size such as 1366x768, from {least} to {LARGEST_SIDE} each way.")
    return width, height
