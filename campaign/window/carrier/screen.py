"""The window's screen for a carrier battle: the plot and the decks, or the table of a raid."""

from collections.abc import Sequence
from functools import lru_cache, partial

from campaign.session.staff import stand_on
from campaign.text.carrier import hints, raids, situation
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.carrier import cockpit
from campaign.window.carrier.animations import CarrierAnimationBuilder, RaidMove
from campaign.window.carrier.decks import DeckPanel
from campaign.window.carrier.ending import draw_raid_result
from campaign.window.carrier.order_input import draw_approach, draw_helm, plan_of, ways_in
from campaign.window.carrier.plot import AdmiralsPlot, height_for
from campaign.window.carrier.roster import roster, roster_height
from campaign.window.carrier.scene import Scene, planes_in
from campaign.window.carrier.seen_events import has_news, last_raid
from campaign.window.carrier.table import TableTop
from campaign.window.play.animations import Animation, InBattle
from campaign.window.play.battle_screen import BattleScreen
from campaign.window.play.button_row import ButtonRow
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.report import report
from campaign.window.play.summary import UnitRow
from tactical.carrier.delegation import can_fly_on
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE, CarrierTable
from tactical.carrier.previews import table_in_play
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
    proposed, one_at_a_time = (Topic.ENTRY,), (Topic.PLAN_MOVE,)

    def __init__(self) -> None:
        self.table = TableTop()
        self._flown = NOWHERE  # the aircraft whose card was picked last
        self._builder = CarrierAnimationBuilder()

    def show(self, view: Rect, known: CarrierBattle, side: Side, draft: DraftOrders | None) -> None:
        if table := table_in_play(known):
            self._show_table(view, known, table, side, draft)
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
        return [InBattle(now, seconds=NEWS_SECONDS if has_news(seen) else QUIET_TURN_SECONDS)]

    def show_animation(
        self, view: Rect, animation: InBattle, known: CarrierBattle, side: Side, progress: float
    ) -> None:
        if not isinstance(animation, RaidMove):
            _plot_and_decks(view, known, side, None)
            return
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
            raid = last_raid(known, animation.end.table, self.log)
            draw_raid_result(view, raids.raid_result(raid))

    @staticmethod
    def remark(was: CarrierBattle, now: CarrierBattle, flying: Sequence[str]) -> str:
        return raids.going_home(was, now, flying)

    def ending(self, view: Rect, battle: CarrierBattle) -> None:
        report(view, outcome(battle), None, situation.score_in_words(battle))

    @staticmethod
    def roster_height(draft: DraftOrders) -> float:
        return roster_height(draft)

    def roster(self, known: CarrierBattle, draft: DraftOrders) -> None:
        roster(known, draft)

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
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

    def force(self, setup: CarrierSetup, side: Side) -> tuple[str, list[UnitRow]]:
        force = setup.force(side)
        entries = [
            UnitRow(unit.name, "air", situation.air_group(unit.squadrons), 0)
            for unit in force.air_units()
        ]
        for ship in sorted(force.ships(), key=lambda ship: not ship.squadrons):
            detail = (
                situation.air_group(ship.squadrons) or (ship.card or ship.kind.value).capitalize()
            )
            hurt, note = ship.damage / ship.hull, "on patrol" if ship.patrolling else ""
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
        with ui.region("table", top):
            self.table.draw(top, Scene(known, None, frame), side, draft, focus)
            if draft and flown:
                cockpit.draw_paths(self.table.camera, known, flown, draft)
            if draft and topic is Topic.HELM:
                draw_helm(self.table.camera, known, draft)
            if draft and ways:
                marks = {way: self.table.camera.to_screen(*at) for way, at in ways.items()}
                draw_approach(plan_of(known, table.id, draft), marks, self.table.where, draft)
        if draft and flown:
            cockpit.draw_hand(hand, known, flown, draft)


@lru_cache(maxsize=1)
def _caution(draft: DraftOrders) -> str:
    """Cached, because it is asked for in every frame."""
    known = draft.battle
    assert isinstance(known, CarrierBattle)
    return hints.caution(known, draft.decision, draft.offers)


def _plot_and_decks(
    view: Rect, known: CarrierBattle, side: Side, draft: DraftOrders | None
) -> None:
    top, bottom = view.cut_top(round(height_for(known, side, view.height * 0.52)))
    AdmiralsPlot(known, side, draft).draw(top)
    DeckPanel(known, side, draft).draw(bottom)


SCREEN = CarrierScreen
