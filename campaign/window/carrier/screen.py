"""The window's screen for a carrier battle: the plot and the decks, or the table of a raid."""

from collections.abc import Sequence
from functools import lru_cache, partial

from campaign.session.staff import stand_on
from campaign.state.game import battle_of
from campaign.store.finished import FinishedBattle
from campaign.store.games import AnyGame
from campaign.text.carrier import direction, hints, raids, situation
from campaign.text.carrier.launches import left_behind
from campaign.text.carrier.raid_card import RaidCard, raid_card
from campaign.text.carrier.report import carrier_report
from campaign.text.carrier.sea import hints as sea_hints
from campaign.text.carrier.sea.contacts import unknown_force
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.carrier import cockpit
from campaign.window.carrier.animations import CarrierAnimationBuilder, RaidMove
from campaign.window.carrier.decks import DeckPanel
from campaign.window.carrier.interception import draw_interception, helm_buttons, in_view
from campaign.window.carrier.odds import OddsPanel
from campaign.window.carrier.order_input import (
    draw_approach,
    draw_chances,
    draw_helm,
    plan_of,
    ways_in,
)
from campaign.window.carrier.plot import AdmiralsPlot, height_for
from campaign.window.carrier.raid_card import draw_cards, draw_over_table
from campaign.window.carrier.report import ReportPages
from campaign.window.carrier.roster import roster, roster_height
from campaign.window.carrier.scene import Scene, planes_in
from campaign.window.carrier.sea.plan import draw_briefing
from campaign.window.carrier.sea.screen import ON_THE_PLOT, SeaPlotScreen, TimePasses, time_passes
from campaign.window.carrier.seen_events import has_news
from campaign.window.carrier.table import TableTop
from campaign.window.play.adviser_job import AskAdviser
from campaign.window.play.animations import Animation, InBattle
from campaign.window.play.battle_screen import BattleScreen
from campaign.window.play.button_row import ButtonRow
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.report import report
from campaign.window.play.summary import UnitRow
from campaign.window.theme import PANEL
from campaign.window.underlay import underlay
from tactical.carrier.delegation import can_fly_on
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE, CarrierTable
from tactical.carrier.previews import table_in_play
from tactical.carrier.raid_records import raid_records
from tactical.carrier.rules.move import frame_of
from tactical.carrier.setup import CarrierSetup
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.resolvers import outcome

QUIET_TURN_SECONDS, NEWS_SECONDS = 0.35, 0.8


class CarrierScreen(BattleScreen):
    about_seat = hints.ABOUT_SEAT
    about_handoff = hints.ABOUT_HANDOFF
    topics, verbs, ranks = hints.TOPICS, hints.VERBS, hints.RANKS
    proposed, one_at_a_time = (Topic.ENTRY, Topic.INTERCEPT), (Topic.PLAN_MOVE,)
    has_full_report = shows_stakes = needs_whole_log = True

    def __init__(self) -> None:
        self.table = TableTop()
        self.sea = SeaPlotScreen()
        self._flown = NOWHERE  # the aircraft whose card was picked last
        self._builder = CarrierAnimationBuilder()
        self._odds = OddsPanel()
        self.report: ReportPages | None = None
        self._cards: tuple[object, list[tuple[str, RaidCard]]] = None, []
        self._looks_back: DraftOrders | None = None  # the decision in which he is reading the cards

    def show(self, view: Rect, known: CarrierBattle, side: Side, draft: DraftOrders | None) -> None:
        if draft and draft is self._looks_back:
            underlay.put(view, PANEL)
            draw_cards(view.inset(16), [card for _, card in self._raid_cards(known, side)][::-1])
        elif table := table_in_play(known):
            self._show_table(view, known, table, side, draft)
        elif known.plot and not (draft and draft.decision.topic is Topic.FORM_GROUPS):
            self.sea.show(view, known, side, draft, self.log)
        else:
            _plot_and_decks(view, known, side, draft)

    def animation_for(
        self, event: Event, watched: CarrierBattle, last: Animation | None
    ) -> Animation | None:
        return self._builder.animation_for(event, watched, last)

    def after(
        self, was: CarrierBattle, now: CarrierBattle, seen: list[Event], viewer: Side | None
    ) -> list[Animation]:
        """Shows the plot as each turn opens, and for longer if there is news."""
        if now.over or now.move or now.turn == was.turn:
            return []
        if now.plot:
            return [time_passes(was, now)]
        return [InBattle(now, seconds=NEWS_SECONDS if has_news(seen) else QUIET_TURN_SECONDS)]

    def show_animation(
        self, view: Rect, animation: InBattle, known: CarrierBattle, side: Side, progress: float
    ) -> None:
        if isinstance(animation, TimePasses):
            self.sea.show_time_passing(view, animation, known, side, progress)
            return
        if not isinstance(animation, RaidMove):
            _plot_and_decks(view, known, side, None)
            return
        later = battle_of(animation.views[-1][side]) if known.plot else None
        if isinstance(later, CarrierBattle):  # in which the pieces that this move shows have names
            known = later
        events = [event for event in animation.events if event.visible_to(side)]
        scene = Scene(known, animation.start, animation.end, progress, events)
        flown = planes_in(animation.end).get(self._flown)
        if flown:  # the view stays with the pilot
            top = view.cut_top(view.height - cockpit.HAND_HEIGHT)[0]
            with ui.region("table", top):
                self.table.draw(top, scene, side, None, cockpit.focus(known, flown.pose))
        else:
            self.table.draw(view, scene, side, None)
        if animation.ends_raid:
            cards = dict(self._raid_cards(known, side))  # which keeps each table's latest
            if card := cards.get(animation.end.table):
                draw_over_table(view, card)

    def _raid_cards(self, known: CarrierBattle, side: Side) -> list[tuple[str, RaidCard]]:
        """The table and the card of each raid that the side has seen end."""
        key = known.setup.name, side, len(self.log)
        if key != self._cards[0]:
            seen = [event for event in self.log if event.visible_to(side)]
            ended = [raid for raid in raid_records(known, seen) if raid.over]
            self._cards = key, [(raid.table, raid_card(known, raid)) for raid in ended]
        return self._cards[1]

    def odds(self, draft: DraftOrders, ask: AskAdviser) -> None:
        if draft.decision.topic not in ON_THE_PLOT:
            self._odds.draw(draft, ask)

    @staticmethod
    def remark(was: CarrierBattle, now: CarrierBattle, flying: Sequence[str]) -> str:
        return raids.going_home(was, now, flying)

    def ending(self, view: Rect, battle: CarrierBattle) -> None:
        report(view, outcome(battle), None, situation.score_in_words(battle))

    def full_report(self, view: Rect, battle: FinishedBattle, game: AnyGame) -> None:
        points = situation.score_in_words(game) if isinstance(game, CarrierBattle) else ""
        self._pages(battle, game).draw(view, points)

    def story(self, battle: FinishedBattle, game: AnyGame) -> list[Event]:
        return self._pages(battle, game).report.timeline

    @property
    def is_moving(self) -> bool:
        return bool(self.report and self.report.replay and self.report.replay.is_playing)

    def run(self, seconds: float) -> None:
        if self.report and self.report.replay:
            self.report.replay.run(seconds)

    def _pages(self, battle: FinishedBattle, game: AnyGame) -> ReportPages:
        if self.report is None or self.report.report.battle is not battle:
            made = carrier_report(battle, game.game_data())
            assert made is not None
            self.report = ReportPages(made)
        return self.report

    @staticmethod
    def roster_height(draft: DraftOrders) -> float:
        return roster_height(draft)

    @staticmethod
    def opens_out(draft: DraftOrders) -> bool:
        return draft.decision.topic in ON_THE_PLOT

    def roster(self, known: CarrierBattle, draft: DraftOrders) -> None:
        if draft.decision.topic in ON_THE_PLOT:
            self.sea.listing(known, draft)
        else:
            roster(known, draft)

    def briefing(self, known: CarrierBattle, side: Side) -> None:
        if known.plot and not known.over:
            draw_briefing(known, side)

    def form(self, play: PlayControls) -> bool:
        if play.deciding and play.deciding.decision.topic is Topic.INTERCEPT:
            helm_buttons(play.deciding)
            return all(offers[0].verb == "helm" for offers in play.deciding.offers.values())
        if play.deciding and play.deciding.decision.topic is Topic.SEA_PLOT:
            self.sea.form(play.deciding)
        return False

    @staticmethod
    def how_to(draft: DraftOrders) -> str:
        meeting = draft.decision.topic is Topic.INTERCEPT
        return direction.how_to_meet(draft.decision) if meeting else ""

    @staticmethod
    def proposal_labels(draft: DraftOrders) -> tuple[str, str]:
        if draft.decision.topic in ON_THE_PLOT:
            is_plan = draft.decision.topic is Topic.BATTLE_PLAN
            return sea_hints.ACCEPT_PLAN if is_plan else sea_hints.GIVE_ORDERS, ""
        meeting = draft.decision.topic is Topic.INTERCEPT
        return direction.PLAN_LABELS if meeting else ("", "")

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
        if draft.decision.topic in ON_THE_PLOT:
            is_plan = draft.decision.topic is Topic.BATTLE_PLAN
            return sea_hints.ACCEPT_PLAN if is_plan else sea_hints.RUN_ON
        return hints.finishing(draft.decision)

    @staticmethod
    def caution(draft: DraftOrders) -> str:
        return _caution(draft)

    def buttons(self, play: PlayControls, row: ButtonRow) -> None:
        seat, draft, known = play.seat, play.deciding, play.seat.battle
        assert isinstance(known, CarrierBattle)
        can_take_helm = seat.mode == "command" and "steering" in seat.delegated
        if can_take_helm and row.add("Take the helm", "Steer and scramble yourself again."):
            play.change_seats(partial(seat.take_back, "steering"))
        if draft and self._raid_cards(known, seat.side):
            looking = self._looks_back is draft
            if row.add("Raids", "What each squadron did in each raid so far.", lit=looking):
                self._looks_back = None if looking else draft
        if draft:
            self.sea.buttons(draft, row)
        picked = draft.picked if draft else []
        wanted = [name for name in picked if name in seat.can_fly and name not in seat.flying]
        clicked, self.table.clicked_plane = self.table.clicked_plane, ""
        about = "You will pick their cards, move by move, whenever they are on a table."
        if draft and clicked and clicked not in seat.flying:
            play.change_seats(partial(seat.fly, (*seat.flying, clicked)))
        elif wanted and row.add("Fly these", about):
            play.change_seats(partial(seat.fly, (*seat.flying, *wanted)))
        about = "A computer pilot flies until you are near your target or an enemy aircraft."
        is_quiet = draft and can_fly_on(known, draft.decision, seat.flying)
        if is_quiet and row.add("Fly on", about, ui.Key.v):
            play.change_seats(partial(stand_on, seat))
        if seat.flying and row.add(
            "Stop flying", f"Computer pilots take over {', '.join(seat.flying)}."
        ):
            play.change_seats(partial(seat.fly, ()))

    def as_told_to(self, setup: CarrierSetup, people: Sequence[Side]) -> CarrierSetup:
        for side in people if setup.is_on_plot else ():
            setup = setup.as_known_to(side)
        return setup

    def force(self, setup: CarrierSetup, side: Side) -> tuple[str, list[UnitRow]]:
        force = setup.force(side)
        if force == force.in_fog():
            heading, rows = unknown_force(force)
            return heading, [UnitRow(name, kind, detail, 0) for name, kind, detail in rows]
        entries = [
            UnitRow(unit.name, "air", situation.air_group(unit.squadrons), 0)
            for unit in force.air_units()
        ]
        for ship in sorted(force.ships(), key=lambda ship: not ship.squadrons):
            detail = (
                situation.air_group(ship.squadrons) or (ship.card or ship.kind.value).capitalize()
            )
            hurt, note = ship.damage / ship.hull, situation.ON_PATROL if ship.patrolling else ""
            entries.append(UnitRow(ship.name, ship.kind.value, detail, hurt, None, note))
        entries.sort(key=lambda entry: ("carrier", "air", entry.kind).index(entry.kind))
        return situation.force_size(force), entries

    def _show_table(
        self,
        view: Rect,
        known: CarrierBattle,
        table: CarrierTable,
        side: Side,
        draft: DraftOrders | None,
    ) -> None:
        topic = draft.decision.topic if draft else ""
        frame = frame_of(known, table, [plane for plane in known.flying(table) if plane.last])
        flown = None
        if draft and draft.picked and topic is Topic.PLAN_MOVE:
            flown = known.plane_named[draft.picked[0]]
        top, hand = view.cut_top(view.height - (cockpit.HAND_HEIGHT if flown else 0))
        ways = ways_in(frame.targets) if topic is Topic.ENTRY else {}
        focus = cockpit.focus(known, flown.pose) if flown else []
        self._flown = flown.id if flown else NOWHERE
        if ways:
            focus = [*ways.values(), *((x, y) for _, x, y, *_ in frame.targets)]
        elif topic is Topic.INTERCEPT:
            focus = [*in_view(known, table), *((x, y) for _, x, y, *_ in frame.targets)]
        with ui.region("table", top):
            self.table.draw(top, Scene(known, None, frame), side, draft, focus)
            if draft and flown:
                cockpit.draw_paths(self.table.camera, known, flown, draft)
            if draft and topic is Topic.INTERCEPT:
                draw_interception(self.table.camera, known, table, draft)
            if draft and topic is Topic.HELM:
                draw_helm(self.table.camera, known, draft)
            if draft and ways:
                marks = {way: self.table.camera.to_screen(*at) for way, at in ways.items()}
                draw_approach(plan_of(known, table.id, draft), marks, self.table.where, draft)
            if draft and (planned := self._odds.planned_in(draft)):
                draw_chances(planned.out, self.table.where)
        if draft and flown:
            cockpit.draw_hand(hand, known, flown, draft)


@lru_cache(maxsize=1)
def _caution(draft: DraftOrders) -> str:
    """Cached, because it is asked for in every frame."""
    known = draft.battle
    assert isinstance(known, CarrierBattle)
    words = [hints.caution(known, draft.decision, draft.offers)]
    if draft.decision.topic is Topic.DECK_ORDERS:
        words.append(left_behind(known, draft.decision.side))
    return " ".join(filter(None, words))


def _plot_and_decks(
    view: Rect, known: CarrierBattle, side: Side, draft: DraftOrders | None
) -> None:
    top, bottom = view.cut_top(round(height_for(known, side, view.height * 0.52)))
    AdmiralsPlot(known, side, draft).draw(top)
    DeckPanel(known, side, draft).draw(bottom)


SCREEN = CarrierScreen
