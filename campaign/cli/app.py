"""The commands of `seas`. Each imports what it needs, so that none waits for the others'."""

from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer import Argument, Option
from typer.core import TyperGroup

from campaign.ai.players import DEFAULT_OPPONENT
from campaign.cli import battle, odds_command, studies, window
from campaign.cli import saves as saves_commands
from campaign.cli.arguments import (
    AsSide,
    Data,
    EarlierOptions,
    Json,
    Name,
    Saves,
    Seed,
    Text,
    Who,
    folder_of,
    print_json,
)
from campaign.cli.campaign_options import with_campaign_options
from campaign.cli.console import out, say
from campaign.cli.lab import commands as lab_commands
from campaign.rules import turn as turn_rules
from campaign.state.options import Options
from campaign.store.folder import Folder
from campaign.store.own_data import files_in
from tactical.core.errors import SeasError
from tactical.core.names import listed, printable

HELP_MARGINS = 6  # columns, as in typer


class CommandsUnderHeadings(TyperGroup):
    """Lists each command under its `rich_help_panel`, which typer's plain help would ignore."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        longest = max(map(len, self.commands))
        sections: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            heading = getattr(command, "rich_help_panel", None) or "Commands"
            summary = command.get_short_help_str(formatter.width - HELP_MARGINS - longest)
            sections.setdefault(heading, []).append((name.ljust(longest), summary))
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)


app = typer.Typer(
    cls=CommandsUnderHeadings,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for commands in (battle, window, saves_commands, studies, odds_command, lab_commands):
    app.add_typer(commands.app)


@app.callback(invoke_without_command=True)
def seas(
    context: typer.Context,
    saves: Saves = None,
    text: Text = False,
    show_version: Annotated[bool, Option("--version", help="Print the release and build.")] = False,
) -> None:
    """Thirteen Seas: the Pacific war in eight turns. With no command, opens the menu."""
    context.obj = EarlierOptions(saves, text)
    if show_version:
        if other := context.invoked_subcommand or ("--text" if text else ""):
            raise SeasError(f"--version only prints the release, so it cannot go with {other}.")
        build = "plain Python" if turn_rules.__file__.endswith(".py") else "compiled"
        out.print(f"Thirteen Seas {version('thirteen-seas')} ({build})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        window.open_menu(Folder(saves), text)


@app.command()
@with_campaign_options()
def new(
    context: typer.Context,
    name: Name,
    japan: Who = "human",
    allies: Who = DEFAULT_OPPONENT,
    seed: Seed = None,
    *,
    options: Options,
    data: Data = None,
    saves: Saves = None,
) -> None:
    """Make the save of a new campaign."""
    from campaign.session.new_game import begin_campaign

    folder = folder_of(context, saves)
    seats = begin_campaign(folder, name, japan, allies, seed, options, data)
    players = " and ".join(f"{player} as {side}" for side, player in seats.players.items())
    out.print(f'Made "{printable(name)}", with {players}. "seas play" plays it.', soft_wrap=True)
    if data is not None:
        own = [path.name for path in files_in(data)[0].values()]
        say(f"Of your own data it has {listed(own) or 'none'}.")


@app.command()
def play(
    context: typer.Context,
    name: Name,
    text: Text = False,
    until_turn: Annotated[int | None, Option(min=1, help="Stop as this turn begins.")] = None,
    saves: Saves = None,
) -> None:
    """Resume a saved game."""
    from campaign.session.new_game import resume

    folder = folder_of(context, saves)
    seats = resume(folder.existing(name))
    window.play(folder, seats, text or context.obj.text, until_turn)


@app.command()
def status(
    context: typer.Context,
    name: Name,
    side: AsSide = None,
    as_json: Json = False,
    saves: Saves = None,
) -> None:
    """Show a saved game's position, and the actions that are open."""
    from campaign.cli.status import print_status
    from campaign.session.new_game import resume

    seat = resume(folder_of(context, saves).existing(name)).viewer(side)
    if as_json:
        print_json(seat.status())
    else:
        print_status(seat)


@app.command()
def act(
    context: typer.Context,
    name: Name,
    action: Annotated[list[str], Argument(help='An action, a group order, "auto" or "undo".')],
    as_json: Json = False,
    saves: Saves = None,
) -> None:
    """Take an action in a saved game, and let the computer answer."""
    from campaign.cli.act import act_once
    from campaign.session.new_game import resume

    seats = resume(folder_of(context, saves).existing(name))
    act_once(seats, " ".join(action), quiet=as_json)
    if as_json:
        print_json(seats.viewer().status())


@app.command()
def rules(
    words: Annotated[
        list[str] | None, Argument(help='A book, a rule such as "carrier 10", or words to find.')
    ] = None,
) -> None:
    """Read the rules reference, or list its sections."""
    from campaign.cli.rules import print_rules

    print_rules(" ".join(words or []), "campaign")
