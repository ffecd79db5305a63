"""What the window needs of each kind of battle. Each kind's package has a screen.py."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from campaign.state.game import battle_of
from campaign.store.finished import FinishedBattle
from campaign.store.games import AnyGame
from campaign.window.canvas import Rect
from campaign.window.play.adviser_job import AskAdviser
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
    """Draws one kind of battle and builds its animations. The main area keeps one instance, and the
    animation builder another. `Any` stands for the kind's own battle or setup, and `known` is the
    battle as one side knows it."""

    about_seat = ""  # what a person does who takes a side
    about_handoff = ""  # said as the campaign hands a battle over
    ranks: Mapping[str, str] = {}  # how each of the computer's fights this kind of battle

    # By the topic of a decision:
    topics: Mapping[Topic, tuple[str, str]] = {}  # a title, and how to go about it
    proposed: tuple[Topic, ...] = ()  # those that come with the computer's answer filled in
    one_at_a_time: tuple[Topic, ...] = ()  # those in which one unit is always picked
    verbs: Mapping[str, tuple[str, str]] = {}  # by verb: its label, and what it does

    log: Sequence[Event] = ()  # all that has been shown so far
    latest = Weight.DETAIL  # the least that is told in the panel, under Latest
    has_full_report = False  # which is made from both sides' events, once a battle is over
    shows_stakes = False  # in a campaign, a strip over the battle says what hangs on it
    needs_whole_log = False  # even in a game that is resumed, or after a jump in a replay

    def show(self, view: Rect, known: Any, side: Side, draft: DraftOrders | None) -> None:
        """Draws the battle while no animation is playing."""
        raise NotImplementedError

    def animation_for(self, event: Event, watched: Any, last: Animation | None) -> Animation | None:
        """Returns the `InBattle` that an event begins, or None if the event belongs to the last
        animation. `watched` is the battle as it stood before the change that the event is part
        of."""
        raise NotImplementedError

    def after(self, was: Any, now: Any, seen: list[Event], viewer: Side | None) -> list[Animation]:
        """Returns any animations that should follow those of a change's events."""
        return []

    @staticmethod
    def remark(was: Any, now: Any, flying: Sequence[str]) -> str:
        """Returns a note on a change that no event tells of. `flying` are the person's aircraft."""
        return ""

    def show_animation(
        self, view: Rect, animation: Any, known: Any, side: Side, progress: float
    ) -> None:
        raise NotImplementedError

    def ending(self, view: Rect, battle: Any) -> None:
        """Draws a single battle that is over, when nothing is secret."""
        report(view, outcome(battle), None)

    def full_report(self, view: Rect, battle: FinishedBattle, game: AnyGame) -> None:
        """Draws the report of a battle of a kind that `has_full_report`. `game` is the campaign
        that it was part of, or else the battle itself."""
        raise NotImplementedError

    def story(self, battle: FinishedBattle, game: AnyGame) -> list[Event]:
        """Returns the events to list beside that report."""
        raise NotImplementedError

    @property
    def is_moving(self) -> bool:
        """Whether it is playing something by itself, for which it needs `run` to be called."""
        return False

    def run(self, seconds: float) -> None:
        """Lets time pass, while it `is_moving`."""

    def odds(self, draft: DraftOrders, ask: AskAdviser) -> None:
        """Draws in the panel any odds that another process must work out."""

    def digest(self, log: list[Event], viewer: Side | None) -> list[Event]:
        """Returns the log for the latest news, with added events that sum up the slight ones."""
        return log

    def milestones(self) -> list[Event]:
        """Returns the events to list beside the ending, if all the news would be too long."""
        return []

    def roster(self, known: Any, draft: DraftOrders) -> None:
        """Lists in the panel the units that can be given orders."""
        raise NotImplementedError

    def form(self, play: PlayControls) -> bool:
        """Draws the kind's own buttons for orders. Returns whether they replace the usual ones."""
        return False

    @staticmethod
    def roster_height(draft: DraftOrders) -> float:
        """The greatest height that the roster needs: by default, a heading for each unit."""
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
    def how_to(draft: DraftOrders) -> str:
        """How to go about this decision, or "" for what is usually said of its topic."""
        return ""

    @staticmethod
    def proposal_labels(draft: DraftOrders) -> tuple[str, str]:
        """The labels of the button that takes the proposal and of `done`; empty for the usual."""
        return "", ""

    @staticmethod
    def listed(draft: DraftOrders, targets: list[str]) -> list[str]:
        """Returns the targets that get buttons. The others are clicked in the main area."""
        return targets

    def buttons(self, play: PlayControls, row: ButtonRow) -> None:
        """Adds the kind's own buttons, other than orders, to those that every battle has."""

    def briefing(self, known: Any, side: Side) -> None:
        """Adds to the panel's briefing what only this side is told."""

    def as_told_to(self, setup: Any, people: Sequence[Side]) -> Any:
        """A setup without the forces that any of the people about to play it may not see."""
        return setup

    def force(self, setup: Any, side: Side) -> tuple[str, list[UnitRow]]:
        """A side's order of battle, as a few words and a row for each unit."""
        raise NotImplementedError

    def vary(self, setup: Any) -> Any:
        """Draws the menu's controls for a scenario's options, and returns the setup that they
        give."""
        return setup


def battle_screen_class(game: str) -> type[BattleScreen]:
    found: type[BattleScreen] = import_module(f"campaign.window.{game}.screen").SCREEN
    return found


def screen_class_of(battle: Battle | None) -> type[BattleScreen]:
    """The class for a battle's kind. With no battle it is the base class, which adds nothing."""
    return battle_screen_class(battle.scenario().game) if battle else BattleScreen


def needs_whole_log(game: AnyGame) -> bool:
    """Whether a battle is being fought whose screen draws on all its earlier events."""
    return screen_class_of(battle_of(game)).needs_whole_log


class BattleScreens:
    """Keeps one screen for each kind of battle, made when it is first needed."""

    def __init__(self) -> None:
        self._made: dict[str, BattleScreen] = {}

    @property
    def moving(self) -> list[BattleScreen]:
        return [screen for screen in self._made.values() if screen.is_moving]

    def of(self, battle: Battle) -> BattleScreen:
        return self.of_kind(battle.scenario().game)

    def of_kind(self, game: str) -> BattleScreen:
        if game not in self._made:
            self._made[game] = battle_screen_class(game)()
        return self._made[game]
