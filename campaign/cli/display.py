"""What the terminal needs of each kind of battle. Each has a package here with a display.py."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from rich.console import RenderableType

from campaign.session import Session
from tactical.core.decision import Action, Decision, Offer
from tactical.core.errors import SeasError
from tactical.core.game import Battle
from tactical.core.topics import Topic


class Display:
    """A `view` is one side's, of the display's own kind of battle. Nothing else is drawn from."""

    hints: Mapping[Topic, list[str]] = {}  # by topic: orders to try, with {0} for a target
    tips: Mapping[Topic, str] = {}  # by topic: what to say in place of those
    about_orders = ""  # how they are typed, for "help"
    requests: Sequence[tuple[str, str]] = ()  # what else can be typed here, and what each does
    news: tuple[str, ...] = ()  # the kinds of event at which a person who watches gets a pause

    def overview(self, view: Any) -> list[RenderableType]:
        """The whole battle, for "map", `seas status` and a replay."""
        raise NotImplementedError

    def situation(self, view: Any, decision: Decision, session: Session) -> list[RenderableType]:
        """What bears on a decision."""
        return self.overview(view)

    def show(self, view: Any, words: str) -> list[RenderableType]:
        """More about the units that some words stand for."""
        raise NotImplementedError

    def odds(self, view: Any, decision: Decision, words: str) -> list[RenderableType]:
        raise SeasError("The odds are for battles on the chart, and this one is being flown.")

    def targets(self, offer: Offer) -> str:
        """An offer's targets, as they are listed after its verb."""
        return ", ".join(offer.targets)

    def offered(self, units: list[str]) -> str:
        """The units that are open to an order, where there is a shorter way than their names."""
        return ""

    def tip(self, view: Any, decision: Decision) -> str:
        """Orders to try, in place of the hints; or nothing."""
        return self.tips.get(decision.topic, "")

    def as_typed(self, actions: list[Action]) -> list[Action]:
        """The actions, with any that are typed as one order made into one."""
        return actions

    def shorthand(self, session: Session, decision: Decision, typed: str) -> list[Action]:
        """The actions of an order that needs the seat to be understood; or none."""
        return []


def display_of(battle: Battle) -> Display:
    display: Display = import_module(f"campaign.cli.{battle.scenario().game}.display").DISPLAY
    return display
