"""What a person may type besides an order: to look, to undo, and to hand over to the computer."""

from collections.abc import Callable
from typing import cast, get_args

from rich.text import Text

from campaign.cli import chart, choices
from campaign.cli.console import out, table
from campaign.cli.display import Display, display_of
from campaign.cli.log import print_events
from campaign.cli.odds import print_forecast
from campaign.cli.rules import print_passage, print_rules
from campaign.session import Session
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.store.seating import Policy
from campaign.text.chart.advice import advise
from campaign.text.chart.odds import Forecast, compare, forecast
from campaign.text.rulebook import behind, passage
from tactical.core.decision import Action, Decision
from tactical.core.errors import IllegalActionError, SeasError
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
    ("battles HOW", "In a campaign: ask, command, watch, resolve, or carriers"),
]
ABOUT_ORDERS = (
    "An order is a verb, the units, and where: patrol Akagi, Kaga to Indonesia. In place of names "
    "give words that describe the units, with a number if you like: sweep 2 Truk cruisers to COR. "
    "The start of a name is enough, and so are short forms: raid 2x 118, CVLs to Aleutians."
)
RECENT_COMMITS = 25


class Quit(Exception):  # noqa: N818 - a wish, not an error
    """The person wants to stop."""


def in_brief(session: Session, actions: list[Action]) -> list[str]:
    """Actions with the same verb and target, as one order each."""
    orders: dict[tuple[str, str], list[str]] = {}
    for action in display_of(session.battle).as_typed(actions) if session.battle else actions:
        orders.setdefault((action.verb, action.target), []).append(action.unit)
    return [
        str(Action(verb, choices.shortened(units), target))
        for (verb, target), units in orders.items()
    ]


class Requests:
    def __init__(self, session: Session, decision: Decision) -> None:
        self.session = session
        self.decision = decision
        self.side = decision.side
        self.events: list[Event] = []
        self.typed = ""

    def carry_out(self, typed: str) -> list[Event]:
        """Does what was typed, whether a request or an order, and returns what came of it."""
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
            "undo": lambda _: self._say("Taken back:", self.session.undo()),
            "redo": self.redo,
            "map": self.map,
            "chart": self.map,
            "status": self.map,
            "show": self.show,
            "borders": lambda _: out.print(chart.borders(self._campaign())),
            "arrivals": lambda _: out.print(chart.arrivals(self._campaign())),
            "losses": lambda _: out.print(chart.record(self._campaign())),
            "log": self.log,
            "rule": self.rule,
            "rules": self.rule,
            "fly": self.fly,
            "battles": self.battles,
        }
        if word in requests:
            requests[word](rest)
            return self.events
        battle = self.session.battle
        short = battle and display_of(battle).shorthand(self.session, self.decision, fold(typed))
        actions = short or self.session.read(typed)
        self.events = self.session.submit(actions)
        if actions[0].unit:
            self._say("Ordered:", actions)
        return self.events

    def _say(self, lead: str, actions: list[Action]) -> None:
        orders = in_brief(self.session, actions)
        out.print(
            Text(lead + ("\n  " if len(orders) > 1 else " ") + "\n  ".join(orders), style="cyan")
        )

    def _campaign(self) -> Campaign:
        if not isinstance(self.session.game, Campaign):
            raise SeasError("That is for a campaign, and this is a single battle.")
        return self.session.game

    def help(self, _: str) -> None:
        grid = table("Type", "To")
        display = display_of(self.session.battle) if self.session.battle else Display()
        own = dict(display.requests or USUAL_REQUESTS)
        for row in [*HELP[:2], *own.items(), *(row for row in HELP[2:] if row[0] not in own)]:
            grid.add_row(*row)
        out.print(display.about_orders or ABOUT_ORDERS, "", grid, "", sep="\n")
        out.print(choices.choices(self.session, self.decision, hint=True))
        out.print(f'This step is under {self.decision.rule}. Type "rule" to read it.', style="dim")

    def rule(self, words: str) -> None:
        if words:
            book, numbered, _ = self.decision.rule.partition(" rule ")
            print_rules(words, book if numbered else "campaign")
        else:
            print_passage(passage(behind(self.decision)))

    def quit(self, _: str) -> None:
        raise Quit

    def auto(self, stretch: str) -> None:
        if stretch:
            self.session.delegate(self.side, stretch)
            return
        actions = self.session.suggestion()
        self.events = self.session.submit(actions)
        if self.session.battle is not None or not actions[0].unit:
            self._say("Ordered:", actions)

    def advise(self, _: str) -> None:
        if self.decision.topic is Topic.HOW_TO_FIGHT:
            self._say("The computer would:", self.session.suggestion())
            return
        advice = advise(self.session.game, self.session.seat(self.side).seed)
        self._say("The computer would:", advice.actions)
        out.print(advice.reason)

    def odds(self, words: str) -> None:
        if battle := self.session.battle:
            out.print(
                *display_of(battle).odds(battle.view(self.side), self.decision, words), sep="\n"
            )
            return
        game = self._campaign()
        forecasts = self._odds_of(game, words) if words else compare(game)
        if not words and not forecasts:
            disputed = [area for area in game.board.areas if game.contested(Fight(area.id))]
            forecasts = [forecast(game, self.side, area.name, []) for area in disputed]
        if not forecasts:
            raise SeasError('Name an area, or an order that sends units to one: "odds Indonesia".')
        for each in forecasts:
            print_forecast(each)

    def _odds_of(self, game: Campaign, words: str) -> list[Forecast]:
        """An area by its name or code; or an order, which is not given."""
        named = game.board.area_named
        if open_verbs(words.partition(" ")[0], self.decision, game.vocabulary(self.side)):
            actions = game.parse(as_typed(words, self.typed))
            areas = dict.fromkeys(action.target for action in actions if action.target in named)
            return [forecast(game, self.side, area, actions) for area in areas]
        return [forecast(game, self.side, as_typed(words, self.typed), [])]

    def redo(self, _: str) -> None:
        self.events = self.session.redo()
        out.print("Ordered again.", style="cyan")

    def map(self, _: str) -> None:
        if battle := self.session.battle:
            out.print(*display_of(battle).overview(battle.view(self.side)), sep="\n")
        else:
            out.print(chart.chart(self._campaign()))
        out.print(choices.choices(self.session, self.decision, hint=False))

    def show(self, words: str) -> None:
        if battle := self.session.battle:
            out.print(*display_of(battle).show(battle.view(self.side), words), sep="\n")
            return
        campaign = self._campaign()
        names = pick_out(
            as_typed(words, self.typed) or self.side.value, campaign.vocabulary(self.side)
        )
        units = [campaign.board.unit_named[name] for name in names]
        present = [unit for unit in units if campaign.position.on_chart(unit)]
        out.print(chart.roster(campaign.position, present or units))

    def log(self, rest: str) -> None:
        if self.session.save is None:
            raise SeasError("This game is not saved, so it has no log.")
        weight = Weight.TRACE if rest == "all" else Weight.DETAIL
        print_events(
            self.session.game, self.session.save.events(RECENT_COMMITS), [self.side], weight
        )

    def fly(self, words: str) -> None:
        battle = self.session.carrier_battle
        if battle is None:
            raise IllegalActionError("No carrier battle is being fought.")
        names = [] if words == "none" else pick_out(words or "plane", battle.vocabulary(self.side))
        planes = tuple(name for name in names if name in battle.plane_named)
        if names and not planes:
            raise IllegalActionError("Only aircraft can be flown.")
        self.session.set_battle_choices(self.side, mode="command", flying=planes)
        said = (
            f"You will plan the cards of {choices.shortened(list(planes))}."
            if planes
            else "Computer pilots fly."
        )
        out.print(Text(said, style="cyan"))

    def battles(self, how: str) -> None:
        policy = cast(Policy, look_up(how, get_args(Policy), "way to fight battles called"))
        self.session.set_policy(self.side, policy)
        out.print(Text(f"Battles: {policy}.", style="cyan"))
