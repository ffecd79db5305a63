"""What a person may type besides an order: to look, to undo, and to hand over to the computer."""

from collections.abc import Callable
from typing import cast, get_args

from rich.text import Text

from campaign.cli import chart, choices, plot
from campaign.cli.console import out, table
from campaign.cli.log import print_events
from campaign.session import Session
from campaign.state.game import Campaign
from campaign.store.seating import Policy
from tactical.core.decision import LINKS, Action, Decision
from tactical.core.errors import IllegalActionError, SeasError
from tactical.core.events import Event
from tactical.core.names import fold, look_up
from tactical.core.orders import pick_out
from tactical.core.wording import Weight

HELP = [
    ("done", "Commit your orders for this step"),
    ("auto", "Let the computer do this step"),
    ("auto phase|turn|battle|helm", "Leave that much to the computer"),
    ("suggest", "See what the computer would do"),
    ("undo, redo", "Take an order back, or give it again"),
    ("map, or Enter", "The position, and the orders that are open"),
    ("show WORDS", "Units: show Truk, show Allied carriers, show Akagi"),
    ("borders, arrivals, losses", "The chart's routes; who is coming; who is gone"),
    ("log [all]", "What has happened lately; with all, every shot"),
    ("fly WORDS, fly none", "In a battle: plan the cards of those aircraft yourself"),
    ("battles HOW", "Carrier battles: ask, command, watch, resolve, or carriers"),
    ("quit", "Leave. The game is saved after every order"),
]
ABOUT_ORDERS = (
    "An order is a verb, the units, and where: patrol Akagi, Kaga to Indonesia. In place of names "
    "give words that describe the units, with a number if you like: sweep 2 Truk cruisers to COR. "
    "Letter case is free, and the start of a name is enough."
)
RECENT_COMMITS = 25


class Quit(Exception):  # noqa: N818 - a wish, not an error
    """The person wants to stop."""


def in_brief(actions: list[Action]) -> list[str]:
    """Actions with the same verb and target, as one order each."""
    orders: dict[tuple[str, str], list[str]] = {}
    for action in actions:
        orders.setdefault((action.verb, action.target), []).append(action.unit)
    return [
        " ".join(
            filter(None, [verb, ", ".join(units), target and f"{LINKS.get(verb, 'to')} {target}"])
        )
        for (verb, target), units in orders.items()
    ]


class Requests:
    def __init__(self, session: Session, decision: Decision) -> None:
        self.session = session
        self.decision = decision
        self.side = decision.side
        self.events: list[Event] = []

    def carry_out(self, typed: str) -> list[Event]:
        """Does what was typed, whether a request or an order, and returns what came of it."""
        word, _, rest = fold(typed).partition(" ")
        requests: dict[str, Callable[[str], None]] = {
            "": lambda _: None,
            "help": self.help,
            "?": self.help,
            "quit": self.quit,
            "exit": self.quit,
            "auto": self.auto,
            "suggest": lambda _: self._say("The computer would:", self.session.suggestion()),
            "undo": lambda _: self._say("Taken back:", self.session.undo()),
            "redo": lambda _: self.events.extend(self.session.redo()),
            "map": self.map,
            "status": self.map,
            "show": self.show,
            "borders": lambda _: out.print(chart.borders(self._campaign())),
            "arrivals": lambda _: out.print(chart.arrivals(self._campaign())),
            "losses": lambda _: out.print(chart.record(self._campaign())),
            "log": self.log,
            "fly": self.fly,
            "battles": self.battles,
        }
        if word in requests:
            requests[word](rest)
            return self.events
        actions = self.session.read(typed)
        self.events = self.session.submit(actions)
        if actions[0].unit:
            self._say("Ordered:", actions)
        return self.events

    def _say(self, lead: str, actions: list[Action]) -> None:
        orders = in_brief(actions)
        out.print(
            Text(lead + ("\n  " if len(orders) > 1 else " ") + "\n  ".join(orders), style="cyan")
        )

    def _campaign(self) -> Campaign:
        if not isinstance(self.session.game, Campaign):
            raise SeasError("That is for a campaign, and this is a single battle.")
        return self.session.game

    def help(self, _: str) -> None:
        grid = table("Type", "To")
        for row in HELP:
            grid.add_row(*row)
        out.print(ABOUT_ORDERS, "", grid, "", sep="\n")
        out.print(choices.choices(self.session, self.decision, hint=True))
        out.print(
            f"This step is {self.decision.rule} in the rules reference, under docs/.", style="dim"
        )

    def quit(self, _: str) -> None:
        raise Quit

    def auto(self, scope: str) -> None:
        scope = scope and look_up(
            scope, ["phase", "turn", "battle", "helm"], "stretch of play called"
        )
        if scope == "battle":
            self.session.set_battle_choices(self.side, mode="watch", flying=())
        elif scope == "helm":
            self.session.set_battle_choices(self.side, helm_delegated=True)
        elif scope:
            self.session.delegate(self.side, whole_turn=scope == "turn")
        else:
            actions = self.session.suggestion()
            self.events = self.session.submit(actions)
            if self.session.battle is not None or not actions[0].unit:
                self._say("Ordered:", actions)

    def map(self, _: str) -> None:
        battle = self.session.battle
        out.print(plot.plot(battle.view(self.side)) if battle else chart.chart(self._campaign()))
        out.print(choices.choices(self.session, self.decision, hint=False))

    def show(self, words: str) -> None:
        game, battle = self.session.game, self.session.battle
        names = pick_out(
            words or ("plane" if battle else self.side.value), game.vocabulary(self.side)
        )
        if battle is not None:
            planes = [name for name in names if name in battle.plane_named]
            view = battle.view(self.side)
            out.print(plot.hangar_list(view, planes) if planes else plot.plot(view))
            return
        campaign = self._campaign()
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
        battle = self.session.battle
        if battle is None:
            raise IllegalActionError("No carrier battle is being fought.")
        names = [] if words == "none" else pick_out(words or "plane", battle.vocabulary(self.side))
        planes = tuple(name for name in names if name in battle.plane_named)
        if names and not planes:
            raise IllegalActionError("Only aircraft can be flown.")
        self.session.set_battle_choices(self.side, mode="command", flying=planes)
        said = (
            f"You will plan the cards of {', '.join(planes)}." if planes else "Computer pilots fly."
        )
        out.print(Text(said, style="cyan"))

    def battles(self, how: str) -> None:
        policy = cast(Policy, look_up(how, get_args(Policy), "way to fight battles called"))
        self.session.set_policy(self.side, policy)
        out.print(Text(f"Carrier battles: {policy}.", style="cyan"))
