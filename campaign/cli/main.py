"""The `seas` command. Each command imports what it needs, so that none waits for the others'."""

import io
import json
import sys
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from campaign.ai.players import computer
from campaign.cli.console import err, out, with_progress
from campaign.handoff.forces import battle_between
from campaign.rules import turn as turn_rules
from campaign.state.schema import Options
from campaign.store.folder import Folder
from tactical.core.datafiles import validated
from tactical.core.errors import SeasError
from tactical.core.names import fold, printable
from tactical.core.sides import Side

MOST_RUNS = 1_000_000

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

Name = Annotated[str, Argument(help="A save's name, or a path to one.", metavar="NAME")]
Saves = Annotated[Path | None, Option(help="The folder of saves.", metavar="DIR")]
Who = Annotated[str, Option(help="human, random or cadet.", metavar="WHO")]
Computer = Annotated[str, Option(help="random or cadet.", metavar="WHO")]
Seed = Annotated[int | None, Option(help="The same seed gives the same dice.", metavar="N")]
Bid = Annotated[float, Option(help="Points off Japan's final score, in halves.", metavar="X")]
CarrierBattles = Annotated[str, Option(help="Flown out, or on dice.", metavar="tactical|board")]
NightBattles = Annotated[str, Option(help="How night actions are fought.", metavar="board")]
LateIBoat = Annotated[bool, Option("--late-iboat", help="No I-Boat on turn 1.")]
AsSide = Annotated[Side | None, Option("--as", case_sensitive=False, help="Your side.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Force = Annotated[str | None, Option(help='Units, with any damage: "Akagi,Kaga:2".', metavar="F")]


def _folder(context: typer.Context, saves: Path | None) -> Folder:
    return Folder(saves or context.obj)


def _options(bid: float, carrier_battles: str, night_battles: str, late_iboat: bool) -> Options:
    chosen = {"carrier_battles": fold(carrier_battles), "night_battles": fold(night_battles)}
    return validated(Options, {"bid": bid, "late_iboat": late_iboat, **chosen}, "Options")


def _print_json(document: object) -> None:
    print(json.dumps(document))


@app.callback(invoke_without_command=True)
def seas(
    context: typer.Context,
    saves: Saves = None,
    show_version: Annotated[bool, Option("--version", help="Print the release and build.")] = False,
) -> None:
    """Thirteen Seas: the Pacific war in eight turns. With no command, opens the menu."""
    context.obj = saves
    if show_version:
        build = "plain Python" if turn_rules.__file__.endswith(".py") else "compiled"
        out.print(f"Thirteen Seas {version('thirteen-seas')} ({build})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from campaign.cli.menu import menu

        menu(Folder(saves))


@app.command()
def new(
    context: typer.Context,
    name: Name,
    japan: Who = "human",
    allies: Who = "cadet",
    seed: Seed = None,
    bid: Bid = 0,
    carrier_battles: CarrierBattles = "tactical",
    night_battles: NightBattles = "board",
    late_iboat: LateIBoat = False,
    saves: Saves = None,
) -> None:
    """Make the save of a new campaign."""
    from campaign.cli.starting import begin_campaign

    options = _options(bid, carrier_battles, night_battles, late_iboat)
    folder = _folder(context, saves)
    session = begin_campaign(folder, name, japan, allies, seed, options)
    seats = " and ".join(f"{seat.player} as {side}" for side, seat in session.seating.seats.items())
    out.print(f'Made "{printable(name)}", with {seats}. "seas play" plays it.', soft_wrap=True)


@app.command()
def play(
    context: typer.Context,
    name: Name,
    text: Annotated[bool, Option("--text", help="Play in the terminal.")] = False,
    until_turn: Annotated[int | None, Option(min=1, help="Stop as this turn begins.")] = None,
    saves: Saves = None,
) -> None:
    """Resume a saved game."""
    from campaign.cli import starting
    from campaign.session import Session

    starting.play(Session.resume(_folder(context, saves).existing(name)), until_turn)


@app.command()
def status(
    context: typer.Context,
    name: Name,
    side: AsSide = None,
    as_json: Json = False,
    saves: Saves = None,
) -> None:
    """Show a saved game's position, and the actions that are open."""
    from campaign.cli.status import print_status, status_document, viewer
    from campaign.session import Session

    session = Session.resume(_folder(context, saves).existing(name))
    if as_json:
        _print_json(status_document(session, viewer(session, side)))
    else:
        print_status(session, viewer(session, side))


@app.command()
def act(
    context: typer.Context,
    name: Name,
    action: Annotated[list[str], Argument(help='An action, a group order, "auto" or "undo".')],
    as_json: Json = False,
    saves: Saves = None,
) -> None:
    """Take an action in a saved game, and let the computer answer."""
    from campaign.cli.acting import act_once
    from campaign.cli.status import status_document, viewer
    from campaign.session import Session

    session = Session.resume(_folder(context, saves).existing(name))
    act_once(session, " ".join(action), quiet=as_json)
    if as_json:
        _print_json(status_document(session, viewer(session, None)))


@app.command()
def simulate(
    games: Annotated[int, Option(min=1, max=MOST_RUNS, metavar="N", help="How many.")] = 10,
    japan: Computer = "cadet",
    allies: Computer = "cadet",
    seed: Annotated[int, Option(help="The first game's seed.", metavar="N")] = 1,
    bid: Bid = 0,
    carrier_battles: CarrierBattles = "tactical",
    night_battles: NightBattles = "board",
    late_iboat: LateIBoat = False,
    as_json: Json = False,
    saves: Annotated[Path | None, Option(hidden=True)] = None,
) -> None:
    """Play whole campaigns between computers."""
    from campaign.cli.reports import print_campaigns
    from campaign.studies.batch import run_batch
    from campaign.studies.campaigns import play_campaign

    options = _options(bid, carrier_battles, night_battles, late_iboat)
    computer(japan), computer(allies)
    batch = run_batch(partial(play_campaign, options, japan, allies), range(seed, seed + games))
    results = list(with_progress(batch, games, "Campaigns"))
    if as_json:
        _print_json({"games": [asdict(result) for result in results]})
    else:
        print_campaigns(results)


@app.command()
def battle(
    context: typer.Context,
    japan_force: Force = None,
    allied_force: Force = None,
    turn: Annotated[int | None, Option(help="The campaign turn, which sets the aircraft.")] = None,
    side: AsSide = None,
    opponent: Who = "cadet",
    save: Annotated[str | None, Option(help="A name for its save.", metavar="NAME")] = None,
    seed: Seed = None,
    runs: Annotated[int | None, Option(min=1, max=MOST_RUNS, help="Fight it this often.")] = None,
    as_json: Json = False,
    saves: Saves = None,
) -> None:
    """Fight one carrier battle. Without --as, computers take both sides."""
    if japan_force is None or allied_force is None:
        raise SeasError(
            "Give both forces: --japan-force Akagi,Kaga --allied-force Enterprise,Hornet"
        )
    setup = battle_between(japan_force, allied_force, turn)
    if runs is None and not as_json:
        from campaign.cli import starting

        starting.play(
            starting.begin_battle(_folder(context, saves), setup, side, opponent, save, seed)
        )
        return
    if side or save:
        raise SeasError("--runs and --json are for battles between computers, and save nothing.")
    from campaign.cli.reports import print_shares
    from campaign.studies.batch import run_batch
    from campaign.studies.battles import fight, unit_shares

    computer(opponent)
    seeds = range(first := 1 if seed is None else seed, first + (runs or 1))
    batch = run_batch(partial(fight, setup, opponent, opponent), seeds)
    shares = unit_shares(with_progress(batch, len(seeds), "Battles"))
    if as_json:
        _print_json({"runs": len(seeds), "units": [asdict(unit) for unit in shares]})
    else:
        print_shares(setup.name, len(seeds), shares)


def run(arguments: list[str]) -> int:
    """Returns the exit status: 2 for a mistake, which gets one plain message."""
    try:
        return app(arguments, prog_name="seas", standalone_mode=False) or 0
    except SeasError as error:
        err.print(str(error))
    except typer.TyperException as error:
        message = getattr(error, "format_message", error.__str__)()
        err.print("".join(c if c.isprintable() else " " for c in message))
    return 2


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))
