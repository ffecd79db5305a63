"""A surface action on the stage: the sea, or the ships' cards."""

from imgui_bundle import imgui

from campaign.text.surface.events import milestones, with_gunfire
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.play.animations import Animation
from campaign.window.play.battle_screen import BattleScreen
from campaign.window.play.button_row import ButtonRow, idle_steps_button, stop_button
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from campaign.window.play.summary import UnitRow
from campaign.window.surface import animations, cards, ending, hints, tips
from campaign.window.surface.animations import (
    BEGINS,
    LIGHTING,
    SAILING,
    SINKING,
    Act,
    SurfaceAnimationBuilder,
)
from campaign.window.surface.conn import Conn
from campaign.window.surface.effects import Effects
from campaign.window.surface.form import Form
from campaign.window.surface.journal import Journal
from campaign.window.surface.orders import Orders
from campaign.window.surface.picture import (
    Picture,
    before_the_move,
    followed,
    picture_of,
    under_way,
)
from campaign.window.surface.roster import roster
from campaign.window.surface.table import Table, subject_of
from campaign.window.surface.tags import Tags
from campaign.window.theme import GOLD, SMALL_BOLD
from tactical.core.events import Event
from tactical.core.names import counted
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.core.wording import Weight
from tactical.surface.charts import standard_charts
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules.plot_orders import PlotOrders
from tactical.surface.rules.torpedo_orders import loaded
from tactical.surface.setup import SurfaceSetup


class SurfaceScreen(BattleScreen):
    about_seat = "You steer this side's ships, lay their guns and launch their torpedoes."
    about_handoff = "A night action that is fought out, ship by ship"
    topics, verbs, ranks = hints.TOPICS, hints.VERBS, hints.RANKS
    needs_whole_log, latest = True, Weight.NEWS

    def __init__(self) -> None:
        self.table, self.conn, self._builder = Table(), Conn(), SurfaceAnimationBuilder()
        self.shows_cards = False
        self._action: object = None  # which the table and the conn are for
        self._side: Side | None = None
        self._turn = 0
        self._journal: tuple[object, Journal] | None = None
        self._digest: tuple[object, list[Event]] = None, []
        self._pictures: tuple[Act, SurfaceBattle, Picture, Picture] | None = None
        self._chart: ending.TrackChart | None = None
        self._ending = "tracks"
        self._step: object = None

    # The stage

    def show(self, view: Rect, known: SurfaceBattle, side: Side, draft: DraftOrders | None) -> None:
        self._turn_to(known, side)
        table, conn = self.table, self.conn if draft else None
        if draft:
            self.conn.attend(known, draft)
            self.shows_cards, self._step = (
                self.shows_cards and draft.step == self._step,
                draft.step,
            )
        if self.shows_cards:
            cards.spread_out(view, known, side)
            return
        picture = _as_shown(known, side)
        table.frame(view, subject_of(known, picture, side))
        if not (conn and conn.has_hold):
            table.camera.obey()
        table.look(known, side, picture)
        journal = self._read(side)
        table.draw_sea(journal, journal.last_turn)
        orders = Orders(table, conn, conn.obey(table)) if conn else None
        if orders:
            orders.draw_under()
        table.draw_ships(0, {})
        if orders:
            orders.draw_over()
        table.draw_names([ship.name for ship in conn.ships] if conn else [])
        table.draw_legend()
        if table.hovered and not (conn and conn.dragged and conn.topic is Topic.PLOT_ORDERS):
            tips.about_ship(known, side, table.hovered, conn)

    def show_animation(
        self, view: Rect, animation: Act, known: SurfaceBattle, side: Side, progress: float
    ) -> None:
        self._turn_to(known, side)
        table, now = self.table, progress * animation.seconds
        events = animations.timed(
            animation.kind, [e for e in animation.events if e.visible_to(side)]
        )
        start, end = self._ends_of(animation, known, side)
        sailing = animation.kind == "move" and now < SAILING
        picture = under_way(start, end, now / SAILING) if sailing else start
        for moment, event in events:
            picture = followed(picture, event, side) if moment <= now else picture
        picture = end if animation.until and not sailing else picture
        shown = [e.facts for _, e in events if e.kind in BEGINS]
        places = [facts[key] for facts in shown for key in ("from", "at") if key in facts]
        subject = subject_of(known, under_way(start, end, 1), side, places)
        if (share := now / (SAILING if animation.kind == "move" else LIGHTING)) < 1:
            table.glide(view, subject, animation, share, picture.afloat(side))
        else:
            table.frame(view, subject)
        table.camera.obey()
        table.look(known, side, picture)
        table.draw_sea(self._read(side), animation.turn - (sailing or animation.kind == "raid"))
        sinking = {
            e.facts["ship"]: (now - at) / SINKING for at, e in events if e.kind == "went_down"
        }
        table.draw_ships(now, sinking)
        tags = Tags(table, [] if sailing else events)
        effects = Effects(table.camera, max(9, table.length * 0.36), picture.night, now)
        effects.draw(events, {ship.name: known.opponent(ship.side) for ship in known.ships})
        table.draw_names()
        tags.draw(now)
        table.draw_legend()

    def _turn_to(self, known: SurfaceBattle, side: Side) -> None:
        """A campaign has one action after another. Nor may a side see where the other looked."""
        action = known.setup.name, known.setup.date, list(known.stage.ids)
        if action != self._action or known.turn < self._turn:
            self.conn = Conn()
        if (action, side) != (self._action, self._side):
            self.table = Table()
        self._action, self._turn, self._side = action, known.turn, side

    def _read(self, side: Side) -> Journal:
        key = len(self.log), id(self.log[-1]) if self.log else 0, side
        if self._journal is None or self._journal[0] != key:
            self._journal = key, Journal(self.log, side)
        return self._journal[1]

    def _ends_of(self, act: Act, known: SurfaceBattle, side: Side) -> tuple[Picture, Picture]:
        if not self._pictures or self._pictures[0] is not act or self._pictures[1] is not known:
            start = _as_shown(known, side)
            for event in [event for event in act.earlier() if event.visible_to(side)]:
                start = followed(start, event, side)
            end = picture_of(act.as_known_to(side, act.until)) if act.until else start
            for event in [event for event in act.events if event.visible_to(side)]:
                end = followed(end, event, side)
            self._pictures = act, known, start, end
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
        self.conn.attend(known, draft)
        roster(self.conn)

    def form(self, play: PlayControls) -> bool:
        draft = play.deciding
        if draft and draft.decision.topic in self.topics:
            if draft is not self.conn.draft:  # neither the sea nor the roster is showing
                assert isinstance(draft.battle, SurfaceBattle)
                self.conn.attend(draft.battle, draft)
            Form(play, draft, self.conn).draw()
        return True

    @staticmethod
    def opens_out(draft: DraftOrders) -> bool:
        return True

    @staticmethod
    def finishing(draft: DraftOrders) -> str:
        return hints.ENDINGS[draft.decision.topic][0]

    @staticmethod
    def proposal_labels(draft: DraftOrders) -> tuple[str, str]:
        return hints.accepting(draft), hints.ENDINGS[draft.decision.topic][1]

    @staticmethod
    def caution(draft: DraftOrders) -> str:
        return hints.caution(draft)

    def buttons(self, play: PlayControls, row: ButtonRow) -> None:
        draft, battle = play.deciding, play.seat.battle
        assert isinstance(battle, SurfaceBattle)
        stop_button(play, row)
        if draft and isinstance(battle.choice(), PlotOrders) and len(play.people) == 1:
            about = "Moves as shown, turn after turn, until there is news or danger."
            if row.add("Stand on", about, ui.Key.v):
                play.stand_on(draft, self.conn.staff.by_hand(play.side))
        if draft and len(play.people) == 1:
            armed = any(loaded(battle, ship) for ship in battle.afloat(play.side))
            about = "You are asked for torpedoes even when no shot has a 10% chance."
            if armed and not battle.stage.salvo:
                idle_steps_button(play, row, "Long shots", about)
        about = "Every ship's card, as far as you know."
        if draft and row.add("Cards", about, ui.Key.u, self.shows_cards):
            self.shows_cards = not self.shows_cards

    # The menu

    def force(self, setup: SurfaceSetup, side: Side) -> tuple[str, list[UnitRow]]:
        entries, force = [], setup.force(side)
        for ship in force.warships():
            card = standard_charts().card_of(ship, setup)
            arms = [f"{b.barrels(0)} x {b.gun.name}" for b in card.batteries[:1]]
            arms += [f"{sum(m.barrels for m in card.tubes)} tubes"] * bool(card.tubes)
            detail = ", ".join([*arms, f"{card.speed} knots"])
            hurt, note = ship.damage / card.hull, "screened" * ship.screened
            entries.append(UnitRow(ship.name, card.kind.value, detail, hurt, None, note))
        entries += [
            UnitRow(raid.name, "air", f"{counted(raid.flights, 'flight')} of {raid.aircraft}", 0)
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


def _as_shown(known: SurfaceBattle, side: Side) -> Picture:
    picture = picture_of(known)
    return before_the_move(picture, side) if animations.waits_unseen(known, side) else picture


SCREEN = SurfaceScreen
