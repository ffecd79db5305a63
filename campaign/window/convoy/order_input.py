"""Giving orders on the chart, by mouse or by a cursor that the arrow keys move."""

from imgui_bundle import imgui

from campaign.text.convoy import odds, situation, tips
from campaign.window import widgets as ui
from campaign.window.canvas import RIGHT, Rect, fitted, measure
from campaign.window.convoy.hex_canvas import HexCanvas
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, BRIGHT, GOLD, NIGHT, SMALL, TEXT, WHITE, faded
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE
from tactical.convoy.navigable_water import FAR
from tactical.convoy.navigation import along, navigable_water, onward, speed
from tactical.convoy.pieces import NavalForce, Wing
from tactical.convoy.rules.missions import whereabouts
from tactical.core.decision import Action
from tactical.core.sides import Side
from tactical.core.topics import Topic

HEX_VERBS = {
    Topic.SAILING_ORDERS: "sail",
    Topic.ASSIGN_SEARCHES: "search",
    Topic.PLACE_SUBMARINES: "place",
}
ARROWS = {
    ui.Key.left_arrow: (-1, 0),
    ui.Key.right_arrow: (1, 0),
    ui.Key.up_arrow: (0, -1),
    ui.Key.down_arrow: (0, 1),
}
STRIDE = 5
MOST_PATHS = 6
STEERING = "Arrows move; with Shift, five hexes. Enter gives the order, and Escape does not."


class HexOrderInput:
    """The chart calls `begin` and `end` around each frame, and `point_at` for each thing on it."""

    canvas: HexCanvas
    known: ConvoyOperation
    side: Side

    def __init__(self) -> None:
        self.draft: DraftOrders | None = None
        self.cursor = NOWHERE  # the hex under the keyboard's cursor
        self.noticed = ""  # a unit under the mouse, here or in the panel's list
        self._noticed = self._target = self._answer = ""
        self._cell = NOWHERE  # the hex under the mouse or the cursor
        self._paths: dict[tuple[str, int], list[int]] = {}
        self._verbs: dict[tuple[str, ...], str] = {}

    def begin(
        self, canvas: HexCanvas, known: ConvoyOperation, side: Side, draft: DraftOrders | None
    ) -> None:
        if draft is not self.draft:
            self._paths, self._verbs = {}, {}
        self.canvas, self.known, self.side, self.draft = canvas, known, side, draft
        self._noticed, self.noticed = self.noticed, ""
        self._cell, self._target = self.cursor, ""
        if draft:
            self._target, draft.considering = draft.considering, ""
        pointer.over("sea", canvas.camera.view)
        self.pass_through("sea")

    def pass_through(self, name: str) -> None:
        """Treats the mouse over a named mark as being over the hex beneath it."""
        if pointer.is_over(name):
            self._cell = self.canvas.under(pointer.at)
            if pointer.clicked(name) and self._cell != NOWHERE:
                self._send(self._cell)

    # What is lit

    def notices(self, unit: str) -> bool:
        """Whether a unit is picked or under the mouse."""
        return unit == self._noticed or (self.draft is not None and unit in self.draft.picked)

    def redirects(self, unit: str) -> bool:
        """Whether the proposal sends a unit somewhere new."""
        proposed = self.draft.proposed.get(unit, []) if self.draft else []
        return any(action.verb not in ("dive", "surface") for action in proposed)

    def lit(self, name: str) -> float:
        """How brightly a thing is outlined: 1 if picked or under the mouse, less if it can be
        clicked."""
        draft = self.draft
        if draft is None or name in draft.picked or name == self._noticed:
            return 0 if draft is None else 1
        return 0.8 if self._verb_for(name) or (not draft.picked and self._units_at(name)) else 0

    def _units_at(self, name: str) -> list[str]:
        """The units that a click on a force or base picks: itself, or the air units that fly from
        it."""
        assert self.draft is not None
        force, offers = self.known.force(self.side, name), self.draft.offers
        wings = self.known.staff(self.side).wings
        based = [w.name for w in wings if w.base == name or (force and w.carrier in force.ships)]
        return [unit for unit in (name, *based) if unit in offers]

    def _verb_for(self, name: str) -> str:
        """The order that a click on a target would give, or "" if the click would pick it
        instead."""
        draft = self.draft
        if draft is None or name in draft.offers:
            return ""
        key = (name, *draft.picked)
        if key not in self._verbs:  # a search has a thousand hexes to look through
            self._verbs[key] = draft.verb_for(name)
        verb = self._verbs[key]
        return "" if verb == "search" and self._units_at(name) else verb

    # Pointing

    def point_at(self, name: str, cell: int, hovered: bool, clicked: bool) -> str:
        """Handles the mouse over a force, contact or place, and returns a tip on what a click would
        do."""
        draft = self.draft
        self.noticed = name if hovered else self.noticed
        if draft is None or not (hovered or clicked):
            return ""
        if verb := self._verb_for(name):
            draft.point_at(name, hovered, clicked)
            return f"Click to {verb}."
        if units := self._units_at(name):
            if clicked:
                self._pick(units)
            return "Click to pick it; with Ctrl, as well as the others."
        if clicked and draft.picked and draft.decision.topic not in HEX_VERBS:
            draft.point_at(name, hovered, clicked)
        elif clicked:
            self._send(cell)
        return draft.why_not(name) if draft.decision.topic not in HEX_VERBS else ""

    def _pick(self, units: list[str]) -> None:
        """Picks units. When assigning searches, each click picks the next of a base's air units."""
        draft = self.draft
        assert draft is not None
        if draft.decision.topic is Topic.ASSIGN_SEARCHES:
            last = draft.picked[-1] if draft.picked else ""
            units = [units[(units.index(last) + 1) % len(units) if last in units else 0]]
        pick(draft, units)

    def _send(self, cell: int) -> None:
        """Orders the picked units to a hex."""
        draft = self.draft
        if draft and draft.picked and (verb := HEX_VERBS.get(draft.decision.topic)):
            sea = self.known.layout.waters.sea
            draft.give(verb, self.known.grid.names[sea.nearest(cell) if verb == "sail" else cell])

    # Showing orders before they are given

    def draw_orders(self) -> None:
        known, draft, canvas = self.known, self.draft, self.canvas
        for wing in known.staff(self.side).wings:
            if (self.notices(wing.name) or wing.base == self._noticed != "") and wing.left:
                home, reach = previews.air_range(known, wing)
                if home != NOWHERE:
                    canvas.area(home, reach, faded(BRIGHT[self.side], 0.85), width=1.5)
        if draft is None:
            return
        for action in draft.proposal:
            if action.target and action.unit not in draft.picked:
                self._draw_order(action, self._where(action.target), faded(GOLD, 0.7), False)
        verb = draft.verb_for(self._target) if self._target else ""
        cell = self._where(self._target) if verb else self._cell
        verb = verb or HEX_VERBS.get(draft.decision.topic, "")
        for unit in draft.picked[:MOST_PATHS]:
            boat = known.force(self.side, unit)
            if verb == "place" and boat:
                canvas.area(boat.hex, known.rules.deploy_within, GOLD, 0.1)
            target = self._target or known.grid.names[cell]
            sails = verb == "sail" and may_sail(draft, unit)
            allowed = sails or Action(verb, unit, target) in draft.decision.actions
            if cell != NOWHERE and allowed:
                self._draw_order(Action(verb, unit, target), cell, GOLD, True)

    def _where(self, target: str) -> int:
        known = self.known
        cell = whereabouts(known, self.side, target)
        named = target in known.grid.numbers or target in known.layout.waters.places
        return known.layout.waters.named(target) if cell == NOWHERE and named else cell

    def _unit(self, name: str) -> NavalForce | Wing:
        return self.known.force(self.side, name) or self.known.wing_named(self.side, name)

    def _path(self, force: NavalForce, cell: int) -> list[int]:
        if (force.name, cell) not in self._paths:
            self._paths[force.name, cell] = previews.path_to(self.known, force, cell)
        return self._paths[force.name, cell]

    def _onward(self, force: NavalForce, cell: int) -> list[int]:
        """The rest of a merchant's voyage from a hex that she is sent to."""
        known = self.known
        return along(navigable_water(known, force), cell, onward(known, force, cell)[1:], FAR)

    def _draw_order(self, action: Action, cell: int, color: int, weighed: bool) -> None:
        known, canvas, unit = self.known, self.canvas, self._unit(action.unit)
        if cell == NOWHERE:
            return
        if isinstance(unit, Wing):
            ends = canvas.at(known.home(unit)), canvas.at(cell)
            if action.verb == "search":
                canvas.dashes(*ends, faded(color, 0.5))
                canvas.area(cell, known.aircraft(unit).search, color, 0.14)
            elif ends[0] != ends[1]:
                canvas.arrow(list(ends), color, 2 if action.verb == "strike" else 1)
        elif action.verb == "place":
            canvas.dashes(canvas.at(unit.hex), canvas.at(cell), color)
            canvas.area(cell, 0, color, 0.5)
        else:
            cells, pace = [unit.hex, *self._path(unit, cell)], speed(known, unit)
            if action.verb == "sail" and unit.has_merchants:
                canvas.course([cells[-1], *self._onward(unit, cells[-1])], faded(color, 0.4), 1.2)
            canvas.course(cells, color, 2 if weighed else 1.2, pace, counted=weighed)

    def end(self) -> None:
        """Marks the hex under the mouse or the cursor, and describes it."""
        known, canvas, draft = self.known, self.canvas, self.draft
        aimed = draft is not None and self._target and draft.verb_for(self._target)
        cell = self._where(self._target) if aimed else self._cell
        if cell == NOWHERE:
            return
        canvas.area(cell, 0, WHITE, 0.2, 2 if cell == self.cursor else 1)
        words, color = situation.about_hex(known, cell), TEXT
        if draft and draft.picked:
            verdict, allowed = self._weigh(draft, cell, self._target if aimed else "")
            words = f"{words}. {verdict}" if verdict else words
            color = GOLD if allowed else ALARM
        view = canvas.camera.view
        words = fitted(words, SMALL, view.width - 440)
        width = measure(words, SMALL)[0] + 20
        plate = Rect(view.right - width - 10, view.bottom - 35, width, 26)
        canvas.box(plate, faded(NIGHT, 0.88), 5)
        canvas.text((plate.right - 10, plate.centre[1]), words, color, SMALL, RIGHT)

    def _weigh(self, draft: DraftOrders, cell: int, target: str) -> tuple[str, bool]:
        """What would come of sending the first picked unit there, and whether that is allowed."""
        known, unit = self.known, self._unit(draft.picked[0])
        verb = draft.verb_for(target) if target else HEX_VERBS.get(draft.decision.topic, "")
        if verb == "sail" and not may_sail(draft, unit.name):
            return tips.why_not_there(known, verb, cell), False
        if isinstance(unit, NavalForce) and verb != "place":
            return tips.voyage(known, unit, self._path(unit, cell), cell), True
        if verb == "strike" and isinstance(unit, Wing):
            return odds.of_strike(known, unit, target), True
        allowed = not verb or bool(draft.able(verb, target or known.grid.names[cell]))
        return "" if allowed else tips.why_not_there(known, verb, cell), allowed

    # The keyboard's cursor

    def cursor_button(self) -> None:
        """Draws the button that starts the cursor. The cursor runs in a popup, so that the arrows
        and Enter do not reach the panel."""
        draft = self.draft
        if draft and draft.picked and draft.decision.topic in HEX_VERBS:
            imgui.same_line()
            if ui.button("Choose a hex", "With the arrow keys.", key=ui.Key.g):
                unit = self._unit(draft.picked[0])
                self.cursor = self.known.home(unit) if isinstance(unit, Wing) else unit.hex
                imgui.open_popup("cursor")
        view = self.canvas.camera.view
        imgui.set_next_window_pos((view.x + 10, view.bottom - 42), 0, (0, 1))
        if not imgui.begin_popup("cursor", imgui.WindowFlags_.no_nav.value):
            self.cursor = NOWHERE
            return
        ui.tip_line(STEERING, TEXT)
        if self._answer:  # acted on a frame late, so that the key does nothing else
            if self._answer == "enter":
                self._send(self.cursor)
            imgui.close_current_popup()
        keys = {"enter": (ui.Key.enter, ui.Key.keypad_enter), "escape": (ui.Key.escape,)}
        pressed = [
            k for k, each in keys.items() if any(imgui.is_key_pressed(e, False) for e in each)
        ]
        self._answer = "" if imgui.is_window_appearing() else "".join(pressed[:1])
        self._move_cursor()
        imgui.end_popup()

    def _move_cursor(self) -> None:
        grid, camera = self.known.grid, self.canvas.camera
        stride = STRIDE if imgui.get_io().key_shift else 1
        for key, (across, down) in ARROWS.items():
            if imgui.is_key_pressed(key, True):
                column, row = divmod(self.cursor, grid.rows)
                column = max(0, min(grid.columns - 1, column + across * stride))
                self.cursor = column * grid.rows + max(0, min(grid.rows - 1, row + down * stride))
                x, y = self.canvas.at(self.cursor)
                if not camera.view.inset(40).holds((x, y)):
                    camera.pan(camera.view.centre[0] - x, camera.view.centre[1] - y)


def may_sail(draft: DraftOrders, unit: str) -> bool:
    return any(offer.verb == "sail" for offer in draft.offers[unit])


def pick(draft: DraftOrders, units: list[str]) -> None:
    """Picks units in place of those already picked or, with Ctrl, as well as them."""
    if imgui.get_io().key_ctrl or draft.picked == units:
        draft.toggle(units)
    else:
        draft.picked = list(units)
