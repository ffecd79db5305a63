"""What the window needs of each kind of battle. Each has a package with a theatre.py."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from campaign.state.game import battle_of
from campaign.store.games import AnyGame
from campaign.window.canvas import Rect
from campaign.window.play.animations import Animation
from campaign.window.play.button_row import ButtonRow
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.report import report
from campaign.window.play.summary import UnitRow
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.core.wording import Weight
from tactical.resolvers import outcome


class BattleScreen:
    """A stage keeps one, which may hold a camera; and a reel another, for cutting. `Any` stands for
    its own kind of battle or setup. A `known` battle is a side's view: draw from nothing else."""

    about_seat = ""  # what a person does who takes a side
    about_handoff = ""  # said as the campaign hands a battle over
    ranks: Mapping[str, str] = {}  # how each of the computer's fights this kind of battle

    # By the topic of a decision:
    topics: Mapping[Topic, tuple[str, str]] = {}  # a title, and how to go about it
    proposed: tuple[Topic, ...] = ()  # those that come with the computer's answer filled in
    one_at_a_time: tuple[Topic, ...] = ()  # those in which one unit is always picked
    verbs: Mapping[str, tuple[str, str]] = {}  # by verb: its label, and what it does

    log: Sequence[Event] = ()  # all that has been shown so far
    latest = Weight.DETAIL  # the least that is told in the panel, beside the stage
    needs_whole_log = False  # even in a game that is resumed, or after a jump in a replay

    def show(self, view: Rect, known: Any, side: Side, draft: DraftOrders | None) -> None:
        """The stage, while nothing moves."""
        raise NotImplementedError

    def animation_for(self, event: Event, watched: Any, last: Animation | None) -> Animation | None:
        """The beat that an event begins, an `InBattle`; or None if it belongs to the last. The
        battle is as it stood before the events that are being cut."""
        raise NotImplementedError

    def after(self, was: Any, now: Any, seen: list[Event], viewer: Side | None) -> list[Animation]:
        """Any beats to follow those of the events."""
        return []

    @staticmethod
    def remark(was: Any, now: Any, flying: Sequence[str]) -> str:
        """Anything that the person in the seat should be told of a change, and no event tells."""
        return ""

    def show_animation(
        self, view: Rect, animation: Any, known: Any, side: Side, progress: float
    ) -> None:
        raise NotImplementedError

    def ending(self, view: Rect, battle: Any) -> None:
        """The stage once a single battle is over, when nothing is secret."""
        report(view, outcome(battle), None)

    def digest(self, log: list[Event], viewer: Side | None) -> list[Event]:
        """For the latest news: the log, with any events that sum up what is too slight to tell."""
        return log

    def milestones(self) -> list[Event]:
        """The story to be told beside the ending, if all the news would be too long."""
        return []

    def roster(self, known: Any, draft: DraftOrders) -> None:
        """In the panel: the units that can be given orders."""
        raise NotImplementedError

    def form(self, play: PlayControls) -> bool:
        """Its own buttons for orders, in place of the usual ones. Returns whether it has any."""
        return False

    @staticmethod
    def roster_height(draft: DraftOrders) -> float:
        """The most that the list needs: here, each unit under a heading of its own."""
        return 40 + 52 * len(draft.offers)

    @staticmethod
    def opens_out(draft: DraftOrders) -> bool:
        """Whether the roster needs all the room that the panel has."""
        return False

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
        """The label of `done`."""
        return "Done"

    @staticmethod
    def caution(draft: DraftOrders) -> str:
        """What a person may have overlooked, if he ends the step now."""
        return ""

    @staticmethod
    def proposal_labels(draft: DraftOrders) -> tuple[str, str]:
        """Of the button that takes the draft, and of `done` beside it; if not the usual ones."""
        return "", ""

    @staticmethod
    def listed(draft: DraftOrders, targets: list[str]) -> list[str]:
        """The targets that have buttons. The others are picked on the stage."""
        return targets

    def buttons(self, play: PlayControls, row: ButtonRow) -> None:
        """Any that are not orders, beside those that every battle has."""

    def force(self, setup: Any, side: Side) -> tuple[str, list[UnitRow]]:
        """A side's order of battle: in a few words, and unit by unit."""
        raise NotImplementedError

    def vary(self, setup: Any) -> Any:
        """In the menu: any controls for how a scenario is played. Returns it as they leave it."""
        return setup


def battle_screen_class(game: str) -> type[BattleScreen]:
    found: type[BattleScreen] = import_module(f"campaign.window.{game}.screen").SCREEN
    return found


def screen_class_of(battle: Battle | None) -> type[BattleScreen]:
    """The class for a battle's kind. With no battle it is the base class, which adds nothing."""
    return battle_screen_class(battle.scenario().game) if battle else BattleScreen


def needs_whole_log(game: AnyGame) -> bool:
    """Of the battle that is being fought, alone or in a campaign."""
    return screen_class_of(battle_of(game)).needs_whole_log


class BattleScreens:
    """One of each kind, made when it is first needed."""

    def __init__(self) -> None:
        self._made: dict[str, BattleScreen] = {}

    def of(self, battle: Battle) -> BattleScreen:
        game = battle.scenario().game
        if game not in self._made:
            self._made[game] = battle_screen_class(game)()
        return self._made[game]
