"""A convoy operation in the main area: the hex chart, the combat box, or the sides' forces."""

import re
from collections.abc import Sequence

from campaign.text.convoy import hints, situation
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.convoy import animations, options, orders_of_battle, status_strip
from campaign.window.convoy.animations import ForcesMove
from campaign.window.convoy.box import CombatBoxView
from campaign.window.convoy.chart import HexChart
from campaign.window.convoy.combat_state import CombatState, opening_of
from campaign.window.convoy.ending import ConvoyEnding
from campaign.window.convoy.order_input import HEX_VERBS
from campaign.window.convoy.proposals import ConvoyProposals
from campaign.window.convoy.roster import ConvoyRoster
from campaign.window.convoy.seen_events import SeenEvents
from campaign.window.convoy.tokens import ChartSnapshot, snapshot_of, snapshot_reported
from campaign.window.play import summary
from campaign.window.play.animations import Animation, InBattle
from campaign.window.play.battle_screen import BattleScreen
from campaign.window.play.button_row import ButtonRow, idle_steps_button, stop_button
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.summary import UnitRow
from tactical.convoy.delegation import ROUTINE, STANDING
from tactical.convoy.events import SituationReport
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.rules.surface import OfferBattle
from tactical.convoy.setup import ConvoySetup
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic

HEX = re.compile(r"[A-Z]{1,2}\d+")
FORCES, CHART = "Forces", "Chart"  # the buttons that change what the main area shows


def _operation(draft: DraftOrders) -> ConvoyOperation:
    assert isinstance(draft.game, ConvoyOperation)
    return draft.game


def _told_to_scatter(draft: DraftOrders) -> str:
    """The convoy that has been ordered to scatter and can still obey, or ""."""
    game, decision = _operation(draft), draft.decision
    told = (force.name for force in game.staff(decision.side).forces if force.told_to_scatter)
    return next((name for name in told if Action("scatter", name) in decision.actions), "")


class ConvoyScreen(BattleScreen):
    about_seat = hints.ABOUT_SEAT
    topics, verbs, ranks = hints.TOPICS, hints.VERBS, hints.RANKS
    proposed = tuple(topic for topic in hints.TOPICS if topic is not Topic.OFFER_BATTLE)
    needs_whole_log = True

    def __init__(self) -> None:
        self.chart: HexChart | None = None
        self._ending: ConvoyEnding | None = None
        self.box, self.proposals = CombatBoxView(), ConvoyProposals()
        self.looking = ""  # FORCES or CHART, while that replaces the decision's own picture
        self.reviewed: int | None = None  # which of the recent fights is being looked at
        self._seen = SeenEvents((), Side.ALLIES)
        self._snapshots: list[tuple[object, Side, ChartSnapshot]] = []
        self._step: object = None

    # The main area

    def show(
        self, view: Rect, known: ConvoyOperation, side: Side, draft: DraftOrders | None
    ) -> None:
        seen = self._read(side)
        if (step := draft.step if draft else None) != self._step:
            self._step, self.looking, self.reviewed = step, "", None
        if draft:
            self.proposals.attend(known, draft)
        if self.looking == FORCES:
            forces = {each: orders_of_battle.as_known(known, each, side) for each in known.sides}
            summary.sheet(view, known.setup.name, "", forces)
        elif self.reviewed is not None:
            events = seen.recent_fights(known.turn)[self.reviewed]
            self.box.draw(view, side, CombatState(known, events))
        elif isinstance(asked := draft and known.choice(), OfferBattle) and not self.looking:
            met = {
                each: orders_of_battle.as_met(known, each, side, asked.hex) for each in known.sides
            }
            sky = situation.light_and_weather(known.weather, known.daylight)
            summary.sheet(view, f"Ships meet in {known.grid.names[asked.hex]}", sky, met)
        elif known.combat and not self.looking:
            self.box.draw(view, side, CombatState(known, self._fight(known, side)), draft)
        else:
            snapshot = self._snapshot(known, known, side)
            self._show_chart(view, known, side, snapshot, None if known.combat else draft)

    def show_animation(
        self, view: Rect, animation: InBattle, known: ConvoyOperation, side: Side, progress: float
    ) -> None:
        self._read(side)
        events = [event for event in animation.events if event.visible_to(side)]
        if not isinstance(animation, ForcesMove):
            fight = self._fight(known, side, events)
            begins = next((n for n, event in enumerate(fight) if event is events[0]), 0)
            coming = CombatState(known, fight), fight[begins:], progress
            self.box.draw(view, side, CombatState(known, fight[: max(1, begins)]), None, coming)
            return
        start = self._snapshot(known, known, side)
        report = next((event for event in events if isinstance(event, SituationReport)), None)
        until = animation.until and animation.as_known_to(side, animation.until)
        end = self._snapshot(known, report or until or known, side)
        sailed = min(1, progress * animation.seconds / min(animation.seconds, animations.MOVE))
        self._show_chart(view, known, side, end, None, (start, sailed))

    def _show_chart(
        self,
        view: Rect,
        known: ConvoyOperation,
        side: Side,
        snapshot: ChartSnapshot,
        draft: DraftOrders | None,
        move: tuple[ChartSnapshot, float] | None = None,
    ) -> None:
        self.chart = self.chart or HexChart(known)
        top, rest = view.cut_top(status_strip.HEIGHT)
        status_strip.strip(top, known, side, snapshot)
        with ui.region("chart", rest):
            self.chart.draw(rest, known, side, snapshot, self._seen, draft, move)

    def _read(self, side: Side) -> SeenEvents:
        if self._seen.key != SeenEvents.key_of(self.log, side):
            self._seen = SeenEvents(self.log, side)
        return self._seen

    def _snapshot(
        self, known: ConvoyOperation, of: ConvoyOperation | SituationReport, side: Side
    ) -> ChartSnapshot:
        for source, whose, snapshot in self._snapshots:
            if source is of and whose is side:
                return snapshot
        if isinstance(of, SituationReport):
            snapshot = snapshot_reported(known, of)
        else:
            snapshot = snapshot_of(of, side)
        self._snapshots = [(of, side, snapshot), *self._snapshots[:2]]
        return snapshot

    def _fight(
        self, known: ConvoyOperation, side: Side, new: Sequence[Event] = ()
    ) -> Sequence[Event]:
        """The events of the combat in the box. `new` are those of the animation being shown."""
        for fight in self._seen.fights[-1:]:
            if any(event is new[0] for event in fight) if new else fight[0].turn == known.turn:
                return fight
        return [*opening_of(known, side), *new]

    def ending(self, view: Rect, battle: ConvoyOperation) -> None:
        if self._ending is None or self._ending.logged != len(self.log):
            self._ending = ConvoyEnding(battle, self.log)
        self._ending.draw(view)

    def milestones(self) -> list[Event]:
        return self._ending.story if self._ending else []

    def animation_for(
        self, event: Event, watched: ConvoyOperation, last: Animation | None
    ) -> Animation | None:
        return animations.animation_for(event, watched, last)

    def after(
        self, was: ConvoyOperation, now: ConvoyOperation, seen: list[Event], viewer: Side | None
    ) -> list[Animation]:
        return animations.after(was, now, seen)

    # The panel

    def roster(self, known: ConvoyOperation, draft: DraftOrders) -> None:
        roster = ConvoyRoster(known, draft, self.proposals.by_hand.of(draft.decision.side))
        roster.draw()
        if self.chart and roster.noticed:
            self.chart.order_input.noticed = roster.noticed

    @staticmethod
    def opens_out(draft: DraftOrders) -> bool:
        return draft.decision.topic is Topic.SAILING_ORDERS and len(draft.picked) == 1

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
        return hints.finishing(_operation(draft), draft.decision)

    @staticmethod
    def proposal_labels(draft: DraftOrders) -> tuple[str, str]:
        return hints.proposal_labels(draft.decision.topic, draft.proposal[0], len(draft.proposed))

    @staticmethod
    def listed(draft: DraftOrders, targets: list[str]) -> list[str]:
        """The targets before the first hex, which are the named places and forces."""
        hexes = (n for n, target in enumerate(targets) if HEX.fullmatch(target))
        return targets if draft.decision.topic not in HEX_VERBS else targets[: next(hexes, None)]

    @staticmethod
    def caution(draft: DraftOrders) -> str:
        told = _told_to_scatter(draft)
        return hints.disobeying(told) if told else ""

    def buttons(self, play: PlayControls, row: ButtonRow) -> None:
        draft, by_hand = play.deciding, self.proposals.by_hand
        stop_button(play, row)
        if draft is None:
            return
        game = _operation(draft)
        if told := _told_to_scatter(draft):
            if row.add(f"Scatter {told}", hints.VERBS["scatter"][1]):
                draft.given = [Action("scatter", told)]
        elif draft.decision.topic in ROUTINE and len(play.people) == 1:
            about = "Your staff carry on, turn after turn, until there is news or a strike to send."
            if row.add("Stand on", about, ui.Key.v):
                play.stand_on(draft, by_hand.of(play.side))
        bombers = any(w.left and game.aircraft(w).attack for w in game.staff(play.side).wings)
        if bombers and draft.decision.topic in STANDING and len(play.people) == 1:
            about = "You are asked for air strikes even when only enemy bases are in range."
            idle_steps_button(play, row, "Raid bases", about)
        mine = [unit for unit in draft.picked if unit in by_hand.of(play.side)]
        if mine and row.add("Hand back", "Your staff will propose orders for it again."):
            play.change_seats(lambda: by_hand.forget(play.side, set(mine)))
        self._look(row, FORCES, "Every ship and air unit, as far as you know.", ui.Key.u)
        if game.combat or draft.decision.topic is Topic.OFFER_BATTLE:
            self._look(row, CHART, "Looks at the chart, and back.", ui.Key.c)
        elif fights := len(self._seen.recent_fights(game.turn)):
            self._review(row, fights)

    def _look(self, row: ButtonRow, label: str, about: str, key: ui.Key) -> None:
        looking = self.looking == label
        if row.add(label, about, key, looking):
            self.looking, self.reviewed = "" if looking else label, None

    def _review(self, row: ButtonRow, fights: int) -> None:
        about = f"Goes through the last turn's fights ({fights}) with their dice, and back."
        if row.add("Fights", about, ui.Key.b, self.reviewed is not None):
            following = 0 if self.reviewed is None else self.reviewed + 1
            self.looking, self.reviewed = "", following if following < fights else None

    # The menu

    def force(self, setup: ConvoySetup, side: Side) -> tuple[str, list[UnitRow]]:
        return orders_of_battle.as_planned(setup, side)

    def vary(self, setup: ConvoySetup) -> ConvoySetup:
        return options.vary(setup)


SCREEN = ConvoyScreen
