"""What the terminal needs of each kind of battle. Each has a package here with a display.py."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from rich.console import RenderableType

from campaign.session.seat import Seat
from tactical.core.decision import Action, Decision, Offer
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.topics import Topic


class Display:
    """Lays out one kind of battle. It draws only from `view`, which is one side's view of that
    battle."""

    hints: Mapping[Topic, list[str]] = {}  # by topic: orders to try, with {0} for a target
    tips: Mapping[Topic, str] = {}  # by topic: what to say in place of those
    about_orders = ""  # how they are typed, for "help"
    requests: Sequence[tuple[str, str]] = ()  # what else can be typed here, and what each does
    news: tuple[type[Event], ...] = ()  # a person who watches gets a pause after these

    def overview(self, view: Any) -> list[RenderableType]:
        """Returns the whole battle, for "map", `seas status` and a replay."""
        raise NotImplementedError

    def situation(self, view: Any, decision: Decision, seat: Seat) -> list[RenderableType]:
        """Returns what a person needs to see for a decision."""
        return self.overview(view)

    def show(self, view: Any, words: str) -> list[RenderableType]:
        """Returns details of the units that the words stand for."""
        raise NotImplementedError

    def odds(self, view: Any, decision: Decision, words: str, seat: Seat) -> list[RenderableType]:
        """Returns the odds of the decision, or of what the words stand for."""
        raise NotImplementedError

    def about_odds(self, decision: Decision) -> str:
        """Returns what can be typed for a decision's odds, or ""."""
        return ""

    def previews(self, view: Any, decision: Decision) -> list[RenderableType]:
        """Returns what the decision's main choices would lead to, to follow the overview."""
        return []

    def help(self, decision: Decision) -> tuple[str, Sequence[tuple[str, str]]]:
        """Returns how orders are typed and what else can be typed, if the battle has its own."""
        return self.about_orders, self.requests

    def open_orders(self, seat: Seat, decision: Decision, brief: bool) -> list[RenderableType]:
        """Returns the orders that are open, with examples, or [] to have every offer listed."""
        return []

    def read(self, seat: Seat, typed: str) -> list[Action]:
        """Returns the actions that a typed order stands for."""
        return seat.read(typed)

    def suggestion(self, seat: Seat) -> list[Action]:
        """Returns the orders that "auto" gives."""
        return seat.suggestion()

    def consequences(self, seat: Seat, actions: list[Action]) -> list[str]:
        """Returns what the orders that have just been given will lead to."""
        return []

    def still_open(self, decision: Decision) -> str:
        """Returns what to say after an order, or "" to name the units that are left."""
        return ""

    def after_order(self, seat: Seat) -> str:
        """Returns what a person may have overlooked in the orders that he has given so far."""
        return ""

    def targets(self, offer: Offer) -> str:
        """Returns an offer's targets, as they are listed after its verb."""
        return ", ".join(offer.targets)

    def offered(self, units: list[str]) -> str:
        """Returns a short way to list the units that can be ordered, or "" to list their names."""
        return ""

    def tip(self, view: Any, decision: Decision) -> str:
        """Returns advice to show in place of example orders, or ""."""
        return self.tips.get(decision.topic, "")

    def as_typed(self, actions: list[Action]) -> list[Action]:
        """Returns the actions, merging any that a person types as one order."""
        return actions

    def shorthand(self, seat: Seat, decision: Decision, typed: str) -> list[Action]:
        """Returns the actions of a short order that depends on the seat, or [] if it is not one."""
        return []


def display_of(battle: Battle) -> Display:
    display: Display = import_module(f"campaign.cli.{battle.scenario().game}.display").DISPLAY
    return display


def display_for(seat: Seat) -> Display:
    """Returns the display of the seat's battle, or the plain one if no battle is being fought."""
    return display_of(seat.battle) if seat.battle else Display()
