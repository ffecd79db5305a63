"""Play at a terminal: the loop of showing, asking and letting the computer answer."""

import contextlib
import re
import sys
from collections.abc import Callable
from pathlib import Path

from rich.text import Text

from campaign.cli import chart, choices
from campaign.cli.console import out, say
from campaign.cli.display import display_of
from campaign.cli.log import print_events
from campaign.cli.requests import Quit, Requests
from campaign.session import Session
from campaign.state.game import Campaign
from campaign.store.folder import Folder
from campaign.text.chart.events import final_score
from tactical.core.decision import Decision
from tactical.core.errors import SaveError, SeasError
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.names import fold, printable
from tactical.core.sides import Side, title
from tactical.core.topics import Topic
from tactical.core.wording import Weight

SAVE_AS = re.compile(r"save\s+as\s+(.+)", re.IGNORECASE)
CLEAR_SCROLLBACK = "\x1b[3J"

if sys.platform != "win32":
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - gives input() its editing and history


def wipe_screen() -> None:
    """With its scrollback, and the orders that the Up key would bring back."""
    out.clear()
    if out.is_terminal and not out.legacy_windows:
        out.file.write(CLEAR_SCROLLBACK)
    if history := sys.modules.get("readline"):
        history.clear_history()


def ask(prompt: str) -> str:
    try:
        typed = input(prompt)
    except EOFError:
        out.print()
        raise Quit from None
    if not sys.stdin.isatty():
        out.print(printable(typed))
    return typed.removeprefix("\ufeff").strip()


def battle_weight(session: Session, side: Side | None) -> Weight:
    """How much of a battle is told to a side, or to an onlooker."""
    if side is None:
        return Weight.HEADING if isinstance(session.game, Campaign) else Weight.DETAIL
    seat = session.seat(side)
    if session.battle is None or seat.mode == "resolve":
        return Weight.HEADING
    return Weight.TRACE if seat.flying else Weight.DETAIL


class Terminal:
    def __init__(self, session: Session, until_turn: int | None = None) -> None:
        self.session = session
        self.until_turn = until_turn
        self.people = session.seating.people()
        self.viewer = session.viewer() if self.people else None
        # What each person has missed: his secrets, and what was on a screen since wiped.
        self.unseen: dict[Side, list[Event]] = {side: [] for side in self.people}
        self.shown: object = None
        self.last_topic = ""
        self.hinted: set[str] = set()

    def run(self, opening: list[Event]) -> None:
        try:
            self._greet()
            self.tell(opening, battle_weight(self.session, self.viewer))
            self.play_on()
        except Quit:
            pass
        except KeyboardInterrupt:
            out.print()
        game, save = self.session.game, self.session.save
        if isinstance(game, Campaign) and (game.over or not self.people):
            out.print("", chart.heading(game), chart.record(game))
        if isinstance(game, Battle) and game.over:
            out.print(final_score(game), style="bold")
        if save and not game.over:
            say(f"Saved as {save.path.stem}, in {save.path.parent}.")

    def _greet(self) -> None:
        if self.viewer is None:
            return
        hint = 'Type "help" for the commands, or "auto" to let the computer do a step.'
        out.print(hint, style="dim")
        if len(self.people) == 2 and self.session.access.in_secret_battle and sys.stdin.isatty():
            ask(f"Pass the keyboard to {title(self.viewer)}, and press Enter > ")

    def play_on(self) -> None:
        while True:
            try:
                while self.let_computer_play():
                    self.take_an_order()
                return
            except SaveError as error:
                if not self.people or not self.rescue(error):
                    raise

    def rescue(self, error: SaveError) -> bool:
        """The game is as it was at the last commit. Returns whether to go on from there."""
        out.print(Text(f"{error} The last move was not made.", style="red"))
        self.shown = None
        while True:
            try:
                typed = ask("Enter to try again; or a name or path to save it under; or quit > ")
                if fold(typed) in ("quit", "q"):
                    return False
                if typed:
                    self.save_as(typed, self.session.rescue_to)
                return True
            except Quit:
                return False
            except SeasError as refusal:
                out.print(Text(str(refusal), style="red"))

    def save_as(self, name: str, write: Callable[[Path], None]) -> None:
        save = self.session.save
        try:
            path = Folder(save.path.parent if save else None).new(name)
            write(path)
        except SaveError as error:  # it is not the game's own save that has failed
            raise SeasError(str(error)) from None
        say(f"The game goes on as {path.stem}, in {path.parent}.")

    def let_computer_play(self) -> bool:
        """Returns whether a person then has a decision to make."""
        weight = battle_weight(self.session, self.viewer)
        for events in self.session.advance(self.until_turn):
            self.tell(events, weight)
            self._offer_command(events)
            weight = battle_weight(self.session, self.viewer)
        stopped = self.until_turn is not None and self.session.game.turn >= self.until_turn
        return not stopped and self.session.waits_for_person()

    def tell(self, events: list[Event], weight: Weight) -> None:
        in_battle = self.session.battle is not None
        for side, unseen in self.unseen.items():
            if side is not self.viewer:
                unseen += [
                    e for e in events if e.secret_of is side or (in_battle and e.visible_to(side))
                ]
        sides = [self.viewer] if self.viewer else self.session.game.sides
        of_chart = Weight.DETAIL if self.people else Weight.NEWS
        print_events(self.session.game, events, sides, weight, of_chart)

    def _offer_command(self, events: list[Event]) -> None:
        """A person who is watching gets a pause after each piece of news, and may step in."""
        side, session = self.viewer, self.session
        if side is None or session.battle is None or session.game.over:
            return
        kinds = display_of(session.battle).news
        news = any(event.visible_to(side) and event.kind in kinds for event in events)
        if news and session.seat(side).mode == "watch" and not session.waits_for_person():
            typed = "?"
            while typed not in ("", "command", "resolve"):
                typed = fold(ask("Enter to watch on; or command, resolve, quit > "))
                if typed in ("quit", "q"):
                    raise Quit
            if typed:
                session.set_battle_choices(side, mode=typed)

    def take_an_order(self) -> None:
        session, decision = self.session, self.session.decision()
        assert decision is not None
        self._change_seats(decision.side)
        self._show(decision)
        before, weight = session.game, battle_weight(session, decision.side)
        typed = ask(f"{title(decision.side)}> ")
        try:
            if asked := SAVE_AS.fullmatch(typed):
                self.save_as(asked[1], session.save_as)
                return
            events = Requests(session, decision).carry_out(typed)
        except SaveError:
            raise
        except SeasError as error:
            out.print(Text(str(error), style="red"))
            return
        self.tell(events, weight)
        if (
            not typed
            or session.game.stack != before.stack
            or session.game.disclosures() != before.disclosures()
        ):
            self.shown = None
        elif (
            session.game is not before
            and (now := session.decision())
            and session.waits_for_person()
        ):
            out.print(choices.brief(session, now))

    def _change_seats(self, side: Side) -> None:
        """With two people at one screen, a battle's secrets are cleared before the other looks."""
        if side is self.viewer:
            return
        battle = self.session.battle
        if battle is not None:
            ask("Press Enter to hide your side > ")
            wipe_screen()
            ask(f"Pass the keyboard to {title(side)}, and press Enter > ")
        self.viewer = side
        weight = battle_weight(self.session, side)
        print_events(self.session.game, self.unseen[side], [side], weight)
        self.unseen[side] = []

    def _show(self, decision: Decision) -> None:
        session = self.session
        step = (decision.side, decision.topic, decision.prompt, session.game.chapter())
        if step == self.shown:
            return
        out.print()
        placing = decision.topic is Topic.PLACE_AIR and self.last_topic == decision.topic
        for part in [] if placing else choices.situation(session, decision):
            out.print(part)
        out.print(choices.choices(session, decision, decision.topic not in self.hinted))
        self.shown, self.last_topic = step, decision.topic
        self.hinted.add(decision.topic)
