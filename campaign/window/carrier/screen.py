"""A carrier battle on the stage: the plot and the decks, or a table."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from campaign.session.staff import stand_on
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.carrier import cockpit, hints
from campaign.window.carrier.animations import CarrierAnimationBuilder, OnTable
from campaign.window.carrier.approach import draw_approach, plan_of, ways_in
from campaign.window.carrier.decks import Decks
from campaign.window.carrier.helm import draw_helm
from campaign.window.carrier.plot import Plot, height_for
from campaign.window.carrier.result import draw_result, result_of
from campaign.window.carrier.roster import roster, roster_height
from campaign.window.carrier.scene import Scene
from campaign.window.carrier.table import TableTop
from campaign.window.play.animations import Animation, InBattle
from campaign.window.play.battle_screen import BattleScreen
from campaign.window.play.button_row import ButtonRow
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.report import report
from campaign.window.play.summary import Entry
from tactical.carrier.delegation import can_fly_on
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.rules import entry
from tactical.carrier.rules.move import frame_of
from tactical.carrier.setup import CarrierSetup, Squadron
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.resolvers import outcome

SECONDS = {"quiet turn": 0.35, "news": 0.8}
NEWS = ("contact", "radar", "launched", "raid_ends")


class CarrierScreen(BattleScreen):
    about_seat = "You are this side's admiral, and may fly any of its aircraft."
    about_handoff = "A day action that is flown out, aircraft by aircraft"
    topics, verbs, ranks = hints.TOPICS, hints.VERBS, hints.RANKS
    proposed, one_at_a_time = (Topic.ENTRY,), (Topic.PLAN_MOVE,)

    def __init__(self) -> None:
        self.table = TableTop()
        self._flown: int | None = None  # the aircraft whose card was picked last
        self._builder = CarrierAnimationBuilder()

    def show(self, view: Rect, known: CarrierBattle, side: Side, draft: DraftOrders | None) -> None:
        step = known.choice()
        if known.move or isinstance(step, entry.Entry):
            number = step.table if isinstance(step, entry.Entry) else known.table
            self._show_table(view, known, number, side, draft)
        else:
            _plot_and_decks(view, known, side, draft)

    def animation_for(
        self, event: Event, watched: CarrierBattle, last: Animation | None
    ) -> Animation | None:
        return self._builder.animation_for(event, watched, last)

    def after(
        self, was: CarrierBattle, now: CarrierBattle, seen: list[Event], viewer: Side | None
    ) -> list[Animation]:
        """A look at the plot as each turn opens; a longer one if there is news."""
        if now.over or now.move or now.turn == was.turn:
            return []
        news = any(event.kind in NEWS for event in seen)
        return [InBattle(now, seconds=SECONDS["news" if news else "quiet turn"])]

    def show_animation(
        self, view: Rect, animation: InBattle, known: CarrierBattle, side: Side, progress: float
    ) -> None:
        if not isinstance(animation, OnTable):
            _plot_and_decks(view, known, side, None)
            return
        events = [event for event in animation.events if event.visible_to(side)]
        scene = Scene(known, animation.start, animation.end, progress, events)
        flown = [piece for piece in animation.end["planes"] if piece[0] == self._flown]
        if flown:  # the view stays with the pilot
            top = view.cut_top(view.height - cockpit.HAND_HEIGHT)[0]
            with ui.region("table", top):
                self.table.draw(top, scene, side, None, cockpit.focus(known, flown[0][1:4]))
        else:
            self.table.draw(view, scene, side, None)
        if animation.ends_raid:
            draw_result(view, result_of(known, animation.end["table"], self.log))

    @staticmethod
    def remark(was: CarrierBattle, now: CarrierBattle, flying: Sequence[str]) -> str:
        left = [
            plane.name
            for plane in (now.plane_named[name] for name in flying)
            if plane.status is Status.RALLYING and was.planes[plane.id].status is Status.ATTACKING
        ]
        return f"Clear of the guns, and going home: {listed(left)}." if left else ""

    def ending(self, view: Rect, battle: CarrierBattle) -> None:
        report(view, outcome(battle).model_dump(mode="json"), None, hints.points(battle))

    @staticmethod
    def roster_height(draft: DraftOrders) -> float:
        return roster_height(draft)

    def roster(self, known: CarrierBattle, draft: DraftOrders) -> None:
        roster(known, draft)

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
        if draft.decision.topic is Topic.DECK_ORDERS:
            ready = any(offer.verb == "launch" for offer in draft.decision.actions.offers)
            return "End the turn (aircraft could launch)" if ready else "End the turn"
        return "Fly the move" if draft.decision.topic is Topic.PLAN_MOVE else "Done"

    @staticmethod
    def caution(draft: DraftOrders) -> str:
        return hints.caution(draft)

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

    def force(self, setup: CarrierSetup, side: Side) -> tuple[str, list[Entry]]:
        force = setup.force(side)
        entries = [
            Entry(unit.name, "air", _air_group(unit.squadrons), 0) for unit in force.air_units()
        ]
        for ship in sorted(force.ships(), key=lambda ship: not ship.squadrons):
            detail = _air_group(ship.squadrons) or (ship.card or ship.kind.value).capitalize()
            hurt, note = ship.damage / ship.hull, "on patrol" * ship.patrolling
            entries.append(Entry(ship.name, ship.kind.value, detail, hurt, None, note))
        entries.sort(key=lambda entry: ("carrier", "air", entry.kind).index(entry.kind))
        planes = sum(squadron.count for squadron in force.squadrons())
        return f"{counted(len(force.ships()), 'ship')}, {planes} aircraft", entries

    def _show_table(
        self, view: Rect, known: CarrierBattle, number: int, side: Side, draft: DraftOrders | None
    ) -> None:
        table, topic = known.tables[number], draft.decision.topic if draft else ""
        frame = frame_of(known, table, [plane for plane in known.flying(table) if plane.last]).facts
        flown = None
        if draft and draft.picked and topic is Topic.PLAN_MOVE:
            flown = known.plane_named[draft.picked[0]]
        top, hand = view.cut_top(view.height - cockpit.HAND_HEIGHT * bool(flown))
        ways = ways_in(frame["targets"]) if topic is Topic.ENTRY else {}
        focus = cockpit.focus(known, flown.pose) if flown else []
        self._flown = flown.id if flown else None
        if ways:
            focus = [*ways.values(), *((target[1], target[2]) for target in frame["targets"])]
        with ui.region("table", top):
            self.table.draw(top, Scene(known, None, frame), side, draft, focus)
            if draft and flown:
                cockpit.draw_paths(self.table.camera, known, flown, draft)
            if draft and topic is Topic.HELM:
                draw_helm(self.table.camera, known, draft)
            if draft and ways:
                marks = {way: self.table.camera.to_screen(*at) for way, at in ways.items()}
                draw_approach(plan_of(known, number, draft), marks, self.table.where, draft)
        if draft and flown:
            cockpit.draw_hand(hand, known, flown, draft)


def _plot_and_decks(
    view: Rect, known: CarrierBattle, side: Side, draft: DraftOrders | None
) -> None:
    top, bottom = view.cut_top(round(height_for(known, side, view.height * 0.52)))
    Plot(known, side, draft).draw(top)
    Decks(known, side, draft).draw(bottom)


def _air_group(squadrons: Sequence[Squadron]) -> str:
    counts = Counter[str]()
    for squadron in squadrons:
        counts[squadron.aircraft] += squadron.count
    return ", ".join(f"{count} {name}" for name, count in counts.items())


SCREEN = CarrierScreen
