"""What a person may type besides an order: to look, to undo, and to hand over to the computer."""

from collections.abc import Callable
from typing import cast, get_args

from rich.text import Text

from campaign.cli import chart, choices
from campaign.cli.carrier.report import last_report
from campaign.cli.console import indented, out, table
from campaign.cli.display import display_for, display_of
from campaign.cli.keyboard import Quit
from campaign.cli.log import print_events
from campaign.cli.odds import print_forecast
from campaign.cli.rules import print_passage, print_rules
from campaign.session.seats import Seats
from campaign.state.fight import Fight
from campaign.store.seating import Policy
from campaign.text.carrier.report import NO_REPORT
from campaign.text.chart.odds import Forecast
from campaign.text.chart.typed_orders import ABOUT_ORDERS, shortened
from campaign.text.rulebook import CAMPAIGN, citation_for, passage
from tactical.core.decision import Action, Decision
from tactical.core.errors import SeasError
from tactical.core.events import Event
from tactical.core.names import as_typed, fold, look_up
from tactical.core.orders import open_verbs
from tactical.core.selection import pick_out
from tactical.core.topics import Topic
from tactical.core.wording import Weight

HELP = [
    ("done", "Commit your orders for this step"),
    ("auto", "Let the computer do this step"),
    ("advise", "See what the computer would do, and why"),
    ("undo, redo", "Take an order back, or give it again"),
    ("map, or Enter", "The position, and the orders that are open"),
    ("log [all]", "What has happened lately; with all, every shot"),
    ("rule [N|WORDS]", "The rule of this step; or rule 4, rule carrier 10, rule pursuit"),
    ("save as NAME", "Go on in a new save"),
    ("quit", "Leave. The game is saved after every order"),
]
# For a campaign, and any battle whose display has no help of its own.
USUAL_REQUESTS = [
    ("auto phase|turn|battle|helm", "Leave that much to it; helm is steering and scrambling"),
    ("odds [AREA|ORDER]", "The odds of this choice, of an area, or if you gave that order"),
    ("show WORDS", "Units: show Truk, show Allied carriers, show Akagi"),
    ("borders, arrivals, losses", "The chart's routes; who is coming; who is gone"),
    ("fly WORDS, fly none", "In a battle: plan the cards of those aircraft yourself"),
    ("report", "The report of the last carrier battle, with both sides' secrets"),
    ("battles HOW", "In a campaign: ask, command, watch, resolve, or carriers"),
]
RECENT_COMMITS = 25


class Requests:
    """Carries out one line that a person has typed at a decision."""

    def __init__(self, seats: Seats, decision: Decision) -> None:
        self.seats = seats
        self.decision = decision
        self.side = decision.side
        self.seat = seats[decision.side]
        self.events: list[Event] = []
        self.typed = ""

    def carry_out(self, typed: str) -> list[Event]:
        """Does what was typed, whether a request or an order, and returns the events that came of
        it."""
        self.typed = typed
        word, _, rest = fold(typed).partition(" ")
        requests: dict[str, Callable[[str], None]] = {
            "": lambda _: None,
            "help": self.help,
            "?": self.help,
            "quit": self.quit,
            "exit": self.quit,
            "q": self.quit,
            "save": lambda _: out.print("The game is saved after every order."),
            "score": self.map,
            "auto": self.auto,
            "advise": self.advise,
            "suggest": self.advise,
            "odds": self.odds,
            "undo": lambda _: self._say("Taken back:", self.seat.undo()),
            "redo": self.redo,
            "map": self.map,
            "chart": self.map,
            "status": self.map,
            "orders": lambda _: out.print(choices.choices(self.seat, self.decision, hint=True)),
            "show": self.show,
            "borders": lambda _: out.print(chart.borders(self.seat.campaign)),
            "arrivals": lambda _: out.print(chart.arrivals(self.seat.campaign)),
            "losses": lambda _: out.print(chart.record(self.seat.campaign)),
            "log": self.log,
            "report": self.report,
            "rule": self.rule,
            "rules": self.rule,
            "fly": self.fly,
            "battles": self.battles,
        }
        if word in requests:
            requests[word](rest)
            return self.events
        seat, battle = self.seat, self.seat.battle
        short = battle and display_of(battle).shorthand(seat, self.decision, fold(typed))
        actions = short or display_for(seat).read(seat, typed)
        self._submit(actions)
        if actions[0].unit:
            self._say("Ordered:", actions)
            for line in display_for(seat).consequences(seat, actions):
                out.print(indented(Text(line)))
        return self.events

    def _submit(self, actions: list[Action]) -> None:
        self.seat.submit(actions)
        self.events = self.seats.last_events

    def _say(self, lead: str, actions: list[Action]) -> None:
        orders = choices.read_back(self.seat, actions)
        out.print(
            Text(lead + ("\n  " if len(orders) > 1 else " ") + "\n  ".join(orders), style="cyan")
        )

    def help(self, _: str) -> None:
        grid = table("Type", "To")
        about_orders, requests = display_for(self.seat).help(self.decision)
        own = dict(requests or USUAL_REQUESTS)
        for row in [*HELP[:2], *own.items(), *(row for row in HELP[2:] if row[0] not in own)]:
            grid.add_row(*row)
        out.print(about_orders or ABOUT_ORDERS, "", grid, "", sep="\n")
        out.print(choices.choices(self.seat, self.decision, hint=True))
        out.print(f'This step is under {self.decision.rule}. Type "rule" to read it.', style="dim")

    def rule(self, words: str) -> None:
        if words:
            battle = None if self.decision.topic is Topic.HOW_TO_FIGHT else self.seat.battle
            print_rules(words, battle.scenario().game if battle else CAMPAIGN)
        else:
            print_passage(passage(citation_for(self.decision)))

    def quit(self, _: str) -> None:
        raise Quit

    def auto(self, period: str) -> None:
        if period:
            self.seat.delegate(period)
            return
        actions = display_for(self.seat).suggestion(self.seat)
        self._submit(actions)
        if self.seat.battle is not None or not actions[0].unit:
            self._say("Ordered:", actions)

    def advise(self, _: str) -> None:
        if self.decision.topic is Topic.HOW_TO_FIGHT:
            self._say("The computer would:", self.seat.suggestion())
            return
        advice = self.seat.advice()
        self._say("The computer would:", advice.actions)
        out.print(advice.reason)

    def odds(self, words: str) -> None:
        if view := self.seat.battle_view:
            display = display_of(view.believed())
            out.print(*display.odds(view, self.decision, words, self.seat), sep="\n")
            return
        game = self.seat.campaign
        forecasts = self._odds_of(words) if words else self.seat.odds_of_answers()
        if not words and not forecasts:
            disputed = [area for area in game.board.areas if game.contested(Fight(area.id))]
            forecasts = [self.seat.odds(area.name) for area in disputed]
        if not forecasts:
            raise SeasError('Name an area, or an order that sends units to one: "odds Indonesia".')
        for each in forecasts:
            print_forecast(each)

    def _odds_of(self, words: str) -> list[Forecast]:
        """Returns the odds in the area that is named, or in each that an order would send units
        to. The order is not given."""
        game, typed = self.seat.campaign, as_typed(words, self.typed)
        if not open_verbs(words.partition(" ")[0], self.decision, game.vocabulary(self.side)):
            return [self.seat.odds(typed)]
        actions = self.seat.read(typed)
        targets = dict.fromkeys(action.target for action in actions)
        return [self.seat.odds(area, actions) for area in targets if area in game.board.area_named]

    def redo(self, _: str) -> None:
        self.seat.redo()
        self.events = self.seats.last_events
        out.print("Ordered again.", style="cyan")

    def map(self, _: str) -> None:
        out.print(*choices.overview(self.seat), sep="\n")
        out.print(choices.choices(self.seat, self.decision, hint=False))

    def show(self, words: str) -> None:
        if view := self.seat.battle_view:
            out.print(*display_of(view.believed()).show(view, words), sep="\n")
            return
        game = self.seat.campaign
        names = pick_out(as_typed(words, self.typed) or self.side.value, game.vocabulary(self.side))
        units = [game.board.unit_named[name] for name in names]
        present = [unit for unit in units if game.position.on_chart(unit)]
        out.print(chart.roster(game.position, present or units))

    def log(self, rest: str) -> None:
        if self.seats.path is None:
            raise SeasError("This game is not saved, so it has no log.")
        weight = Weight.TRACE if rest == "all" else Weight.DETAIL
        print_events(self.seat.known, self.seat.recent_events(RECENT_COMMITS), [self.side], weight)

    def report(self, _: str) -> None:
        if not (parts := last_report(self.seat)):
            raise SeasError(NO_REPORT)
        out.print(*parts, sep="\n")

    def fly(self, words: str) -> None:
        aircraft = self.seat.read_aircraft(words)
        self.seat.fly(aircraft)
        said = f"You will plan the cards of {shortened(aircraft)}."
        out.print(Text(said if aircraft else "Computer pilots fly.", style="cyan"))

    def battles(self, how: str) -> None:
        policy = cast(Policy, look_up(how, get_args(Policy), "way to fight battles called"))
        self.seat.set_policy(policy)
        out.print(Text(f"Battles: {policy}.", style="cyan"))
