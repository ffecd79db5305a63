"""Play at a terminal: the loop of showing, asking and letting the computer answer."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from rich.padding import Padding
from rich.text import Text

from campaign.cli import chart, choices
from campaign.cli.console import out, print_refusal, say
from campaign.cli.display import display_for, display_of
from campaign.cli.keyboard import Quit, ask, wipe_screen
from campaign.cli.log import battle_weight, print_events
from campaign.cli.reports import reports_after
from campaign.cli.requests import Requests
from campaign.session.seat import Seat
from campaign.session.seats import Seats
from campaign.session.shared_screen import SharedScreen
from campaign.state.game import Campaign
from campaign.store.folder import Folder
from campaign.text.chart.offers import still_open
from campaign.text.score import final_score
from tactical.core.battle import Setup
from tactical.core.decision import Decision
from tactical.core.errors import SaveError, SeasError
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.names import fold
from tactical.core.sides import title
from tactical.core.topics import Topic
from tactical.core.wording import Weight

SAVE_AS = re.compile(r"save\s+as\s+(.+)", re.IGNORECASE)
RECAP_COMMITS = 2


def play(seats: Seats, until_turn: int | None = None) -> None:
    """Plays a game, starting with its latest events so that a person knows where he was."""
    game = seats.viewer().known
    if isinstance(game, Battle) and game.turn == 1:
        _print_briefing(game.scenario())
    Terminal(seats, until_turn).run(seats.recent_events(RECAP_COMMITS))


def _print_briefing(setup: Setup) -> None:
    if setup.briefing:
        out.print(setup.name, style="bold")
        out.print(Padding(setup.briefing, (0, 0, 1, 2), expand=False))
    if scoring := setup.scoring():
        out.print(f"{scoring}\n")


class Terminal:
    def __init__(self, seats: Seats, until_turn: int | None = None) -> None:
        self.seats = seats
        self.until_turn = until_turn
        self.people = seats.people
        self.screen = SharedScreen(seats)
        self.shown: object = None  # the step that is on the screen, which need not be shown again
        self.last_topic: Topic | None = None
        self.hinted: set[Topic] = set()

    def run(self, opening: list[Event]) -> None:
        try:
            self._greet()
            self.tell(opening, battle_weight(self.seats, self.screen.viewer))
            self.play_on()
        except Quit:
            pass
        except KeyboardInterrupt:
            out.print()
        seat, path = self.seats.viewer(), self.seats.path
        game = seat.known
        if isinstance(game, Campaign) and (seat.over or not self.people):
            out.print("", chart.heading(game), chart.record(game))
        if isinstance(game, Battle) and seat.over:
            out.print(final_score(game), style="bold")
        if path and not seat.over:
            say(f"Saved as {path.stem}, in {path.parent}.")

    def _greet(self) -> None:
        if (viewer := self.screen.viewer) is None:
            return
        hint = 'Type "help" for the commands, or "auto" to let the computer do a step.'
        out.print(hint, style="dim")
        if len(self.people) == 2 and self.seats.in_secret_battle and sys.stdin.isatty():
            ask(f"Pass the keyboard to {title(viewer)}, and press Enter > ")

    def play_on(self) -> None:
        while True:
            try:
                while seat := self.let_computer_play():
                    self.take_an_order(seat)
                return
            except SaveError as error:
                if not self.people or not self.rescue(error):
                    raise

    def rescue(self, error: SaveError) -> bool:
        """Asks what to do about a failed save, and returns whether to play on from the last
        commit."""
        print_refusal(f"{error} The last move was not made.")
        self.shown = None
        while True:
            try:
                typed = ask("Enter to try again; or a name or path to save it under; or quit > ")
                if fold(typed) in ("quit", "q"):
                    return False
                if typed:
                    self.save_as(typed, self.seats.rescue_to)
                return True
            except Quit:
                return False
            except SeasError as refusal:
                print_refusal(refusal)

    def save_as(self, name: str, write: Callable[[Path], None]) -> None:
        old = self.seats.path
        try:
            path = Folder(old.parent if old else None).new(name)
            write(path)
        except SaveError as error:  # the new file has failed, and the game's own save is sound
            raise SeasError(str(error)) from None
        say(f"The game goes on as {path.stem}, in {path.parent}.")

    def let_computer_play(self) -> Seat | None:
        """Returns the seat of the person who must then decide, or None if play is to stop."""
        weight = battle_weight(self.seats, self.screen.viewer)
        for events in self.seats.advance(self.until_turn):
            self.tell(events, weight)
            self._offer_command(events)
            weight = battle_weight(self.seats, self.screen.viewer)
        if self.until_turn is not None and self.seats.viewer().known.turn >= self.until_turn:
            return None
        return self.seats.deciding

    def tell(self, events: list[Event], weight: Weight) -> None:
        self.screen.keep_for_others(events)
        of_chart = Weight.DETAIL if self.people else Weight.NEWS
        print_events(self.seats.viewer().known, events, self.screen.sides, weight, of_chart)
        for part in reports_after(self.seats, self.screen.viewer, events):
            out.print(part)

    def _offer_command(self, events: list[Event]) -> None:
        """Pauses after each piece of news for a person who is watching, so that he may step in."""
        if self.screen.viewer is None:
            return
        seat = self.seats[self.screen.viewer]
        if seat.battle is None or seat.over or seat.mode != "watch" or self.seats.deciding:
            return
        news = display_of(seat.battle).news
        if not any(event.visible_to(seat.side) and isinstance(event, news) for event in events):
            return
        while typed := fold(ask("Enter to watch on; or command, resolve, quit > ")):
            if typed in ("quit", "q"):
                raise Quit
            if typed in ("command", "resolve"):
                seat.set_mode("command" if typed == "command" else "resolve")
                return

    def take_an_order(self, seat: Seat) -> None:
        decision = seat.decision
        assert decision is not None
        self._pass_keyboard_to(seat)
        self._show(seat, decision)
        before, weight = seat.known, battle_weight(self.seats, seat.side)
        typed = ask(f"{title(seat.side)}> ")
        try:
            if asked := SAVE_AS.fullmatch(typed):
                self.save_as(asked[1], self.seats.save_as)
                return
            events = Requests(self.seats, decision).carry_out(typed)
        except SaveError:
            raise
        except SeasError as error:
            print_refusal(error)
            return
        self.tell(events, weight)
        changed = seat.known is not before
        disclosed = changed and not (seat.can_undo or seat.can_redo)
        if not typed or disclosed or seat.known.stack != before.stack:
            self.shown = None
        elif changed and seat.must_decide and seat.decision:
            display = display_for(seat)
            left = display.still_open(seat.decision)
            out.print(Text(left or still_open(seat.known, seat.decision, seat.offers), style="dim"))
            if words := display.after_order(seat):
                out.print(Text(words, style="yellow"))

    def _pass_keyboard_to(self, seat: Seat) -> None:
        """Tells a person what he has missed. In a battle, the other's secrets are wiped first."""
        if seat.side is self.screen.viewer:
            return
        if seat.battle is not None:
            ask("Press Enter to hide your side > ")
            wipe_screen()
            ask(f"Pass the keyboard to {title(seat.side)}, and press Enter > ")
        missed = self.screen.pass_to(seat.side)
        print_events(seat.known, missed, [seat.side], battle_weight(self.seats, seat.side))

    def _show(self, seat: Seat, decision: Decision) -> None:
        step = (decision.side, decision.topic, decision.prompt, seat.known.chapter())
        if step == self.shown:
            return
        out.print()
        still_placing = decision.topic is Topic.PLACE_AIR and self.last_topic is decision.topic
        for part in [] if still_placing else choices.situation(seat, decision):
            out.print(part)
        is_new = decision.topic not in self.hinted
        out.print(choices.choices(seat, decision, hint=is_new, brief=not is_new))
        self.shown, self.last_topic = step, decision.topic
        self.hinted.add(decision.topic)
