"""`seas` with no command: the menu, in a terminal."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.text import Text

from campaign.ai.players import DEFAULT_OPPONENT, PLAYERS
from campaign.cli.console import out, print_refusal
from campaign.cli.keyboard import Quit, ask
from campaign.cli.terminal import play
from campaign.handoff.forces import battle_between, night_between
from campaign.session.new_game import begin_battle, begin_campaign, resume
from campaign.session.seats import Seats
from campaign.state.options import DeclaredOption, Options, options_in_menu_order
from campaign.store.folder import Folder
from campaign.store.listing import Listing
from campaign.store.seating import HUMAN
from tactical.core.battle import Setup
from tactical.core.datafiles import validated
from tactical.core.errors import SeasError
from tactical.core.names import fold, look_up
from tactical.core.sides import JAPAN, SIDES, Side
from tactical.scenarios import built_in, load_scenario
from tactical.surface.setup import RULE_SETS, SurfaceSetup

T = TypeVar("T")
BY_DAY = ("Akagi,Kaga,Hiryu,Soryu,Kirishima,Tone", "Enterprise,Hornet,Yorktown,Astoria")
BY_NIGHT = ("Hiei,Kirishima,Atago,Takao", "Washington,San Francisco,Portland")


def ask_until_valid(question: str, usual: str, read: Callable[[str], T]) -> T:
    """Asks until `read` accepts the answer, and returns what it makes of it. Enter gives
    `usual`."""
    while True:
        typed = ask(f"{question} [{usual}] > ") or usual
        if fold(typed) == "quit":
            raise Quit
        try:
            return read(typed)
        except SeasError as error:
            print_refusal(error)


def ask_one_of(question: str, answers: Sequence[str]) -> str:
    """Asks for one of the answers, by its number or its first letters. Enter gives the first."""

    def read(typed: str) -> str:
        if typed in [str(number) for number in range(1, len(answers) + 1)]:
            return answers[int(typed) - 1]
        starting = [answer for answer in answers if answer.startswith(fold(typed))]
        return starting[0] if len(starting) == 1 else look_up(typed, answers, "answer")

    return ask_until_valid(f"{question} ({', '.join(answers)})", answers[0], read)


def ask_from_list(items: Sequence[tuple[str, T]]) -> T:
    """Lists the labels, asks for one, and returns its item."""
    for number, (label, _) in enumerate(items, 1):
        out.print(Text.assemble((f"{number:3}  ", "bold green"), label))

    def read(typed: str) -> T:
        for number, (label, item) in enumerate(items, 1):
            if typed == str(number) or (
                not typed.isdecimal() and fold(label).startswith(fold(typed))
            ):
                return item
        raise SeasError(f"Type a number from 1 to {len(items)}.")

    return ask_until_valid("Which", "1", read)


def _label(save: Listing) -> str:
    return f"{save.name}: {save.problem or save.summary}"


def _load(saves: list[Listing]) -> Seats:
    return resume(ask_from_list([(_label(save), save.path) for save in saves]))


def _ask_players(sides: list[Side]) -> tuple[Side, str]:
    side = Side(ask_one_of("Your side", [side.value for side in sides]))
    return side, ask_one_of(
        "Your opponent", list(dict.fromkeys([DEFAULT_OPPONENT, *PLAYERS, HUMAN]))
    )


def _ask_option(option: DeclaredOption) -> object:
    if option.words:
        return ask_one_of(option.question, list(dict.fromkeys([option.default, *option.words])))
    if option.is_switch:
        return (
            ask_one_of(option.question, ["yes", "no"] if option.default else ["no", "yes"]) == "yes"
        )

    def read(typed: str) -> object:
        return getattr(validated(Options, {option.name: typed}, "Options"), option.name)

    return ask_until_valid(option.question, f"{option.default:g}", read)


def _new_campaign(folder: Folder) -> Seats:
    side, opponent = _ask_players(SIDES)
    japan, allies = (HUMAN, opponent) if side is JAPAN else (opponent, HUMAN)
    asked = [option for option in options_in_menu_order() if option.help.asked]
    options = validated(Options, {option.name: _ask_option(option) for option in asked}, "Options")
    return ask_until_valid(
        "Name for the save",
        folder.unused_name("campaign"),
        lambda name: begin_campaign(folder, name, japan, allies, None, options),
    )


def _new_battle(folder: Folder) -> Seats:
    scenarios = [load_scenario(name) for name in built_in()]
    choices: list[tuple[str, Setup | None]] = [(setup.name, setup) for setup in scenarios]
    setup = ask_from_list([*choices, ("Pick two forces", None)])
    if isinstance(setup, SurfaceSetup):
        rules = ask_one_of("Rules", list(dict.fromkeys([setup.rules, *RULE_SETS])))
        setup = setup.model_copy(update={"rules": rules})
    setup = setup or _two_forces()
    return begin_battle(folder, setup, *_ask_players(setup.seats), None, None)


def _two_forces() -> Setup:
    how = ask_one_of(
        "A carrier battle, or a night action under surface rules", ["carrier", *RULE_SETS]
    )

    def between(japan: str, allies: str) -> Setup:
        if how == "carrier":
            return battle_between(japan, allies)
        return night_between(japan, allies, rules=how)

    usual = BY_DAY if how == "carrier" else BY_NIGHT
    out.print("A force is unit names with commas between.")
    japan = ask_until_valid("Japan", usual[0], lambda force: between(force, usual[1]) and force)
    return ask_until_valid("Allies", usual[1], lambda force: between(str(japan), force))


def menu(folder: Folder) -> None:
    out.print("Thirteen Seas", style="bold")
    out.print("The Pacific war, December 1941 to October 1944.\n")
    saves = folder.listing()
    items: list[tuple[str, Callable[[], Seats | None]]] = [
        ("New campaign", lambda: _new_campaign(folder)),
        ("Single battle", lambda: _new_battle(folder)),
        ("Quit", lambda: None),
    ]
    if saves:
        items.insert(2, ("Load a game", lambda: _load(saves)))
    if latest := next((save for save in saves if not save.problem), None):
        items.insert(0, (f"Continue {_label(latest)}", lambda: resume(latest.path)))
    try:
        seats = ask_from_list(items)()
    except (Quit, KeyboardInterrupt):
        return
    if seats is not None:
        play(seats)
