"""Giving orders with the mouse: what a player has picked or is dragging, and what that orders."""

import math
from dataclasses import dataclass

from imgui_bundle import imgui

from campaign.window import widgets as ui
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import SLIP, pointer
from campaign.window.surface.plan import OrderPlan
from campaign.window.surface.proposals import SurfaceProposals, reopened
from campaign.window.surface.sea_view import SeaView
from tactical.core.decision import Action, Actions
from tactical.core.topics import Topic
from tactical.surface import previews
from tactical.surface.delegation import with_orders
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import Reach, nearest_reach, plot_of
from tactical.surface.pieces import AFLOAT, Division, Ship
from tactical.surface.rules.bridge_orders import BridgeOrders
from tactical.surface.sea import KNOT, bearing, compass

FAR = 1.5  # moves at full speed, beyond which a drag sets a course and not a plot
SLOWEST = 10  # knots: the least full speed that is used for FAR
# What a click on an enemy orders, by the topic: without Shift, and with it.
AT_A_SHIP = {
    Topic.GUN_ORDERS: ("aim", "secondary"),
    Topic.TORPEDO_ORDERS: ("launch", "loose"),
    Topic.PLOT_ORDERS: ("launch", "loose"),
    Topic.RAID_ORDERS: ("press", "stand-off"),
}


@dataclass
class DraggedDivision:
    """A division that is being dragged, and every move that it could make."""

    first: list[Action]  # the orders that detach ships first, the player's or the staff's
    game: SurfaceBattle
    division: Division
    reaches: list[Reach]


class OrderInput:
    def __init__(self) -> None:
        self.staff = SurfaceProposals()
        self.picked = ""  # a division, a ship or a raid
        self.wanted: list[Action] = []  # orders that the form is to give
        self.weighed: list[Action] = []  # orders that the mouse was on in the panel, last frame
        self.noticed = ""  # the ship that the mouse was on in the panel
        self.dragged: Ship | None = None
        self.complaint = ""
        self._pressed: Ship | None = None
        self._steering: DraggedDivision | None = None
        self.draft: DraftOrders | None = None
        self._proposal: object = None
        self._trial: tuple[list[Action], OrderPlan] | None = None

    def attend(self, known: SurfaceBattle, draft: DraftOrders) -> None:
        """Brings the plan and the picked unit up to date with the open decision."""
        self.known, self.side, self.topic = known, draft.decision.side, draft.decision.topic
        self.staff.attend(known, draft)
        if draft is not self.draft:
            step, blank = known.choice(), reopened(known, self.side)
            assert isinstance(step, BridgeOrders)
            self.possible = Actions(
                step.possible(blank), True
            )  # counting orders that can be revised
            self._pick_afresh(draft)
            self.draft, self._pressed, self.dragged = draft, None, None
        if draft.proposal is not self._proposal:
            self._proposal, self._trial = draft.proposal, None
            self.plan = OrderPlan(known, self.side, draft.proposal)
        if ui.pressed(ui.Key.escape):
            self.picked, self._pressed, self.dragged = "", None, None

    def _pick_afresh(self, draft: DraftOrders) -> None:
        units = list(dict.fromkeys(offer.unit for offer in self.possible.offers))
        names = [d.name for d in self.known.commanded(self.side)]
        names += [ship.name for ship in self.known.afloat(self.side)]
        self.picked = self.picked if self.picked in names + units else ""
        if self.draft is None or self.draft.step != draft.step:
            self.complaint = ""
            if self.topic in (Topic.RAID_ORDERS, Topic.EMERGENCY_TURNS, Topic.DAMAGE_PARTIES):
                self.picked = units[0]

    # What is picked

    @property
    def ship(self) -> Ship | None:
        own = [ship for ship in self.known.ships if ship.side is self.side]
        return next((ship for ship in own if ship.name == self.picked), None)

    @property
    def division(self) -> Division | None:
        """The division that is picked, or that the picked ship is in."""
        if (ship := self.ship) and ship.status is AFLOAT:
            return self.known.division_of(ship)
        return next((d for d in self.known.commanded(self.side) if d.name == self.picked), None)

    @property
    def ships(self) -> list[Ship]:
        if ship := self.ship:
            return [ship] if ship.status is AFLOAT else []
        return self.known.ships_of(self.division) if self.division else []

    @property
    def launches(self) -> bool:
        """Whether this is the step in which torpedoes are launched."""
        return self.topic == (Topic.PLOT_ORDERS if self.known.fixed.salvo else Topic.TORPEDO_ORDERS)

    def is_notable(self, proposal: Action) -> bool:
        return self.draft is None or proposal not in self.draft.slight

    def pick(self, name: str) -> None:
        self.picked, self.complaint = "" if name == self.picked else name, ""

    def _click(self, ship: Ship) -> None:
        """A second click on a ship picks its division."""
        again = self.picked == ship.name and ship.status is AFLOAT
        self.pick(self.known.division_of(ship).name if again else ship.name)

    def at_ship(self, target: Ship) -> list[Action]:
        """What a click on an enemy would order."""
        if self.topic not in AT_A_SHIP:
            return []
        plain, shifted = AT_A_SHIP[self.topic]
        verb = shifted if imgui.get_io().key_shift else plain
        units = [ship.name for ship in self.ships] or [self.picked]
        wanted = [Action(verb, unit, target.name) for unit in units]
        return [action for action in wanted if action in self.possible]

    # The mouse

    def obey(self, sea: SeaView) -> OrderPlan:
        """Follows the mouse. Returns the plan to draw, with any order that is being considered."""
        weighed, self.weighed, hovered = self.weighed, [], self._under_the_mouse()
        own = hovered if hovered and hovered.side is self.side else None
        if imgui.is_mouse_clicked(0):
            self._pressed, self._steering = own if own and own.status is AFLOAT else None, None
        if self._pressed and not self.dragged and imgui.is_mouse_dragging(0, SLIP):
            self._take_hold(self._pressed)
        if self.dragged:
            weighed = self._drag_orders(sea, self.dragged, hovered)
            if not imgui.is_mouse_down(0):
                self.wanted = weighed if sea.camera.view.holds(pointer.at) else []
        elif hovered and not own:
            weighed = self.at_ship(hovered)
            self.wanted = weighed if pointer.clicked(f"ship: {hovered.name}") else self.wanted
        elif own and (
            pointer.clicked(f"ship: {own.name}") or pointer.clicked(f"course: {own.name}")
        ):
            self._click(own)
        if not imgui.is_mouse_down(0):
            self._pressed = self.dragged = None
        if weighed and (self._trial is None or self._trial[0] != weighed):
            self._trial = weighed, self.plan.trying(weighed)
        return self._trial[1] if weighed and self._trial else self.plan

    @property
    def has_hold(self) -> bool:
        """Whether the mouse holds a ship, so that a drag must not move the view."""
        return self._pressed is not None

    def _under_the_mouse(self) -> Ship | None:
        for ship in self.known.ships:
            if pointer.is_over(f"ship: {ship.name}") or pointer.is_over(f"course: {ship.name}"):
                return ship
        return None

    def _take_hold(self, ship: Ship) -> None:
        self.dragged, self.complaint = ship, ""
        if ship not in self.ships or self.topic is not Topic.PLOT_ORDERS:
            self.picked = ship.name
        if self.topic is not Topic.PLOT_ORDERS:
            return
        consorts = [self.known.ships[index].name for index in self.known.division_of(ship).ships]
        first = [a for a in self.plan.proposed if a.verb == "detach" and a.unit in consorts]
        if imgui.get_io().key_shift and len(consorts) > 1:
            first = [Action("detach", ship.name)]
        game = with_orders(reopened(self.known, self.side), first)
        division = game.division_of(game.ships[ship.id])
        needed = [*first, Action("speed", self.known.division_of(ship).name, "0")]
        if barred := [action for action in needed if action not in self.possible]:
            assert self.draft is not None
            self.complaint = self.draft.refusal(barred[0])
        else:
            self._steering = DraggedDivision(first, game, division, game.helm(division).reachable())

    def _drag_orders(self, sea: SeaView, ship: Ship, hovered: Ship | None) -> list[Action]:
        """The orders that a drag would give if it ended here."""
        x, y = map(round, sea.camera.to_world(pointer.at))
        if self._steering:
            return _steered(self._steering, x, y)
        if hovered and hovered.side is not self.side and self.topic is not Topic.PLOT_ORDERS:
            return self.at_ship(hovered)
        line = bearing(x - ship.x, y - ship.y)
        spread = Action("spread", ship.name, f"{(line + 2) // 5 * 5 % 360:03}")
        return [spread] if self.topic is Topic.TORPEDO_ORDERS and spread in self.possible else []


def _steered(steering: DraggedDivision, x: int, y: int) -> list[Action]:
    """The orders for a plot that ends near a point, or for full speed toward a far one."""
    game, division = steering.game, steering.division
    leader, most = game.leader(division), game.helm(division).most
    if math.dist((x, y), (leader.x, leader.y)) > FAR * max(most, SLOWEST) * KNOT:
        full = game.full_speed(division)
        course = Action("course", division.name, compass(bearing(x - leader.x, y - leader.y)))
        return [*steering.first, course, Action("speed", division.name, str(full))]
    plot = plot_of(nearest_reach(steering.reaches, x, y))
    return [*steering.first, *previews.plot_actions(division, plot)]
