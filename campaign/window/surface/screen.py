"""The screen of a surface action: the sea, or the ships' cards."""

from imgui_bundle import imgui

from campaign.text.surface import hints
from campaign.text.surface.cards import card_summary, raid_strength
from campaign.text.surface.events import milestones, with_gunfire
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.play.animations import Animation
from campaign.window.play.battle_screen import BattleScreen
from campaign.window.play.button_row import ButtonRow, idle_steps_button, stop_button
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.summary import UnitRow
from campaign.window.surface import animations, cards, ending, tips
from campaign.window.surface.animations import (
    LIGHTING,
    SAILING,
    SINKING,
    SurfaceAnimation,
    SurfaceAnimationBuilder,
)
from campaign.window.surface.effects import SurfaceEffects
from campaign.window.surface.order_form import SurfaceOrderForm
from campaign.window.surface.order_input import OrderInput
from campaign.window.surface.order_marks import OrderMarks
from campaign.window.surface.picture import (
    SeaPicture,
    before_the_move,
    followed,
    picture_of,
    under_way,
)
from campaign.window.surface.roster import roster
from campaign.window.surface.sea_view import SeaView, subject_of
from campaign.window.surface.seen_events import SeenEvents
from campaign.window.surface.tags import ShipTags
from campaign.window.theme import GOLD, SMALL_BOLD
from tactical.core.events import Event
from tactical.core.names import counted
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.core.wording import Weight
from tactical.surface.charts import standard_charts
from tactical.surface.events import WentDown
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules.plot_orders import PlotOrders
from tactical.surface.rules.torpedo_orders import loaded
from tactical.surface.setup import SurfaceSetup


class SurfaceScreen(BattleScreen):
    about_seat = hints.ABOUT_SEAT
    about_handoff = hints.ABOUT_HANDOFF
    topics, verbs, ranks = hints.TOPICS, hints.VERBS, hints.RANKS
    needs_whole_log, latest = True, Weight.NEWS

    def __init__(self) -> None:
        self.sea, self.inputs, self._builder = SeaView(), OrderInput(), SurfaceAnimationBuilder()
        self.shows_cards = False
        self._action: object = None  # identifies the action that is being shown
        self._side: Side | None = None
        self._turn = 0
        self._seen: tuple[object, SeenEvents] | None = None
        self._digest: tuple[object, list[Event]] = None, []
        self._pictures: tuple[SurfaceAnimation, SurfaceBattle, SeaPicture, SeaPicture] | None = None
        self._chart: ending.TrackChart | None = None
        self._ending = "tracks"
        self._step: object = None

    # The main area

    def show(self, view: Rect, known: SurfaceBattle, side: Side, draft: DraftOrders | None) -> None:
        self._turn_to(known, side)
        sea, inputs = self.sea, self.inputs if draft else None
        if draft:
            self.inputs.attend(known, draft)
            self.shows_cards = self.shows_cards and draft.step == self._step
            self._step = draft.step
        if self.shows_cards:
            cards.spread_out(view, known, side)
            return
        picture = _as_shown(known, side)
        sea.frame(view, subject_of(known, picture, side))
        if not (inputs and inputs.has_hold):
            sea.camera.handle_input()
        sea.look(known, side, picture)
        seen = self._seen_by(side)
        sea.draw_sea(seen, seen.last_turn)
        orders = OrderMarks(sea, inputs, inputs.obey(sea)) if inputs else None
        if orders:
            orders.draw_under()
        sea.draw_ships(0, {})
        if orders:
            orders.draw_over()
        sea.draw_names([ship.name for ship in inputs.ships] if inputs else [])
        sea.draw_legend()
        if sea.hovered and not (inputs and inputs.dragged and inputs.topic is Topic.PLOT_ORDERS):
            tips.about_ship(known, side, sea.hovered, inputs)

    def show_animation(
        self,
        view: Rect,
        animation: SurfaceAnimation,
        known: SurfaceBattle,
        side: Side,
        progress: float,
    ) -> None:
        self._turn_to(known, side)
        sea, now = self.sea, progress * animation.seconds
        events = animations.timed(
            animation.kind, [e for e in animation.events if e.visible_to(side)]
        )
        start, end = self._ends_of(animation, known, side)
        sailing = animation.kind == "move" and now < SAILING
        picture = under_way(start, end, now / SAILING) if sailing else start
        for moment, event in events:
            picture = followed(picture, event, side) if moment <= now else picture
        picture = end if animation.until and not sailing else picture
        places = animations.places_of([event for _, event in events])
        subject = subject_of(known, under_way(start, end, 1), side, places)
        if (share := now / (SAILING if animation.kind == "move" else LIGHTING)) < 1:
            sea.glide(view, subject, animation, share, picture.afloat(side))
        else:
            sea.frame(view, subject)
        sea.camera.handle_input()
        sea.look(known, side, picture)
        moved = not sailing and animation.kind != "raid"
        sea.draw_sea(self._seen_by(side), animation.turn if moved else animation.turn - 1)
        sinking = {e.ship: (now - at) / SINKING for at, e in events if isinstance(e, WentDown)}
        sea.draw_ships(now, sinking)
        tags = ShipTags(sea, [] if sailing else events)
        effects = SurfaceEffects(sea.camera, max(9, sea.length * 0.36), picture.night, now)
        effects.draw(events, {ship.name: known.opponent(ship.side) for ship in known.ships})
        sea.draw_names()
        tags.draw(now)
        sea.draw_legend()

    def _turn_to(self, known: SurfaceBattle, side: Side) -> None:
        """Starts afresh for a new action. The view is also reset for another side, so that it
        cannot see where its enemy was looking."""
        action = known.setup.name, known.setup.date, list(known.fixed.ids)
        if action != self._action or known.turn < self._turn:
            self.inputs = OrderInput()
        if (action, side) != (self._action, self._side):
            self.sea = SeaView()
        self._action, self._turn, self._side = action, known.turn, side

    def _seen_by(self, side: Side) -> SeenEvents:
        key = len(self.log), id(self.log[-1]) if self.log else 0, side
        if self._seen is None or self._seen[0] != key:
            self._seen = key, SeenEvents(self.log, side)
        return self._seen[1]

    def _ends_of(
        self, animation: SurfaceAnimation, known: SurfaceBattle, side: Side
    ) -> tuple[SeaPicture, SeaPicture]:
        if (
            not self._pictures
            or self._pictures[0] is not animation
            or self._pictures[1] is not known
        ):
            start = _as_shown(known, side)
            for event in [event for event in animation.earlier() if event.visible_to(side)]:
                start = followed(start, event, side)
            end = (
                picture_of(animation.as_known_to(side, animation.until))
                if animation.until
                else start
            )
            for event in [event for event in animation.events if event.visible_to(side)]:
                end = followed(end, event, side)
            self._pictures = animation, known, start, end
        return self._pictures[2:]

    def animation_for(
        self, event: Event, watched: SurfaceBattle, last: Animation | None
    ) -> Animation | None:
        return self._builder.animation_for(event, watched, last)

    def after(
        self, was: SurfaceBattle, now: SurfaceBattle, seen: list[Event], viewer: Side | None
    ) -> list[Animation]:
        return animations.after(was, now, seen, viewer)

    def ending(self, view: Rect, battle: SurfaceBattle) -> None:
        if self._chart is None or self._chart.battle is not battle:
            self._chart = ending.TrackChart(battle, self.log)
        page, tabs = view.cut_top(view.height - 38)
        if self._ending == "tracks":
            self._chart.draw(page)
        elif self._ending == "report":
            super().ending(page, battle)
        else:
            cards.spread_out(page, battle, battle.sides[0])
        imgui.set_cursor_screen_pos((tabs.x + 18, tabs.y + 6))
        self._ending = ui.one_of("ending", self._ending, ending.PAGES)

    def digest(self, log: list[Event], viewer: Side | None) -> list[Event]:
        key = len(log), id(log[-1]) if log else 0, viewer
        if self._digest[0] != key:
            self._digest = key, with_gunfire(log, viewer)
        return self._digest[1]

    def milestones(self) -> list[Event]:
        return milestones(self.log)

    # The panel

    def roster(self, known: SurfaceBattle, draft: DraftOrders) -> None:
        self.inputs.attend(known, draft)
        roster(self.inputs)

    def form(self, play: PlayControls) -> bool:
        draft = play.deciding
        if draft and draft.decision.topic in self.topics:
            if draft is not self.inputs.draft:  # neither the sea nor the roster is showing
                assert isinstance(draft.battle, SurfaceBattle)
                self.inputs.attend(draft.battle, draft)
            SurfaceOrderForm(play, draft, self.inputs).draw()
        return True

    @staticmethod
    def opens_out(draft: DraftOrders) -> bool:
        return True

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
        return hints.ENDINGS[draft.decision.topic][0]

    @staticmethod
    def proposal_labels(draft: DraftOrders) -> tuple[str, str]:
        topic = draft.decision.topic
        return hints.accepting(topic, draft.proposal, bool(draft.notable)), hints.ENDINGS[topic][1]

    @staticmethod
    def caution(draft: DraftOrders) -> str:
        return hints.caution(draft.proposal)

    def buttons(self, play: PlayControls, row: ButtonRow) -> None:
        draft, battle = play.deciding, play.seat.battle
        assert isinstance(battle, SurfaceBattle)
        stop_button(play, row)
        if draft and isinstance(battle.choice(), PlotOrders) and len(play.people) == 1:
            about = hints.ABOUT_STANDING_ON
            if row.add("Stand on", about, ui.Key.v):
                play.stand_on(draft, self.inputs.staff.by_hand(play.side))
        if draft and len(play.people) == 1:
            armed = any(loaded(battle, ship) for ship in battle.afloat(play.side))
            about = hints.ABOUT_LONG_SHOTS
            if armed and not battle.fixed.salvo:
                idle_steps_button(play, row, "Long shots", about)
        about = hints.ABOUT_CARDS
        if draft and row.add("Cards", about, ui.Key.u, self.shows_cards):
            self.shows_cards = not self.shows_cards

    # The menu

    def force(self, setup: SurfaceSetup, side: Side) -> tuple[str, list[UnitRow]]:
        entries, force = [], setup.force(side)
        for ship in force.warships():
            card = standard_charts().card_of(ship, setup)
            detail = card_summary(card)
            hurt, note = ship.damage / card.hull, "screened" if ship.screened else ""
            entries.append(UnitRow(ship.name, card.kind.value, detail, hurt, None, note))
        entries += [
            UnitRow(raid.name, "air", raid_strength(raid.flights, raid.aircraft), 0)
            for raid in force.raids
        ]
        return counted(len(force.warships()), "ship"), entries

    def vary(self, setup: SurfaceSetup) -> SurfaceSetup:
        imgui.align_text_to_frame_padding()
        ui.tip_line("Rules", GOLD, SMALL_BOLD)
        imgui.same_line()
        chosen = {"rules": ui.one_of("rules", str(setup.rules), hints.RULE_SETS)}
        for key, (label, usual, other, about) in hints.OPTIONS.items():
            if chosen["rules"] == "straddle":
                imgui.same_line(0, 16)
                chosen[key] = (
                    other if ui.check(label, getattr(setup, key) == other, about) else usual
                )
        changed = any(getattr(setup, key) != value for key, value in chosen.items())
        return setup.model_copy(update=chosen) if changed else setup


def _as_shown(known: SurfaceBattle, side: Side) -> SeaPicture:
    picture = picture_of(known)
    return before_the_move(picture, side) if animations.waits_unseen(known, side) else picture


SCREEN = SurfaceScreen
