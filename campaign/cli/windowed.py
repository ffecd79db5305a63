"""The commands that open the window, and the terminal where there can be none."""

from typing import TYPE_CHECKING

import typer

from campaign.store.folder import Folder

if TYPE_CHECKING:
    from campaign.session import Session

app = typer.Typer()


def open_menu(folder: Folder) -> None:
    from campaign.cli.menu import menu

    menu(folder)


def play(folder: Folder, session: "Session", text: bool, until_turn: int | None = None) -> None:
    from campaign.cli import starting

    starting.play(session, until_turn)
