"""Convoy rule 5: orders to forces, which stand until changed, and signals from home."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal

from tactical.convoy.events import BoatsSentAfter, ForceRecalled, ForceTransferred, ScatterOrdered
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigation import leave_station, onward
from tactical.convoy.pieces import NavalForce
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.reports import tell
from tactical.core.decision import Action, Actions, Offer
from tactical.core.names import listed
from tactical.core.sides import Side
from tactical.core.steps import CitedReason, Reason
from tactical.core.topics import Topic

DEPTHS: Final = ("dive", "surface")
DEPTH_OF: Final = "depth of "  # in `ordered`, before the name of a boat that has dived or surfaced
MUST_FOLLOW: Final = "in the solitaire, submarines must pursue or trail ships that are in contact"


def recall(game: ConvoyOperation, force: NavalForce, why: Literal["fuel", "sighted"]) -> None:
    leave_station(game, force)
    force.recalled = True
    tell(game, force.side, ForceRecalled(force.name, why))


def read_signals(game: ConvoyOperation, side: Side) -> None:
    """Applies the scenario's orders for this turn: to scatter, to change station or to go home."""
    for force in game.on_chart(side):
        plan = game.plan(force)
        setup = plan.setup
        if force.is_lone or force.recalled:
            continue
        ordered = setup.scatters == game.turn and game.setup.options.scatter_order
        if ordered and force.duty is ForceDuty.CONVOY:
            force.told_to_scatter, force.scattering = True, game.by_rote(side)
            tell(game, side, ScatterOrdered(force.name, game.setup.victory.obeying))
        if setup.transfer is not None and setup.transfer.turn == game.turn:
            force.station, force.quarry = plan.transfer, ""
            tell(game, side, ForceTransferred(force.name, plan.transfer))
        if setup.leaves is not None and setup.leaves <= game.turn and not force.has_merchants:
            recall(game, force, "fuel")


def roll_recalls(game: ConvoyOperation, side: Side) -> None:
    """Rolls to recall each force that is in contact, if the scenario says it may not be risked."""
    for force in game.at_sea(side):
        faces: int = game.plan(force).setup.recalled_on
        if faces and not force.recalled and game.detected(force) and game.dice.d6() <= faces:
            recall(game, force, "sighted")


def takes_orders(game: ConvoyOperation, force: NavalForce) -> bool:
    return not force.recalled and force.silent_until <= game.turn


def boats_must_follow(game: ConvoyOperation, side: Side) -> bool:
    """Whether a side must move its submarines towards a held contact, as the solitaire's raider
    must (convoy rule 18)."""
    return game.layout.solitaire and side is game.raider and len(game.held(side)) > 0


def send_boats_after_contacts(game: ConvoyOperation, side: Side) -> None:
    """Each boat that must follow a held contact, and follows none, is sent after the nearest.
    Of two that are as near, it takes a convoy."""
    if not boats_must_follow(game, side):
        return
    held = game.held(side)
    names = [contact.force for contact in held]
    sent: dict[str, list[str]] = {}
    for boat in game.on_chart(side):
        if boat.is_submarine and takes_orders(game, boat) and boat.quarry not in names:
            ranks = [(game.grid.distance(boat.hex, c.hex), c.what != "convoy") for c in held]
            boat.holds_fire = boat.holds_fire and boat.quarry != ""
            boat.station, boat.quarry, boat.route = "", names[ranks.index(min(ranks))], []
            sent.setdefault(boat.quarry, []).append(boat.name)
    for name, boats in sent.items():
        tell(game, side, BoatsSentAfter(boats, name))


def scattered(game: ConvoyOperation, convoy: NavalForce) -> list[NavalForce]:
    """The scattered ships of a convoy that can be called back to it."""
    forces = [force for force in game.staff(convoy.side).forces if takes_orders(game, force)]
    return [
        each for each in forces if each.plan == convoy.name and each.duty is ForceDuty.INDEPENDENT
    ]


@dataclass(frozen=True)
class SailingOrders(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.SAILING_ORDERS

    def rule(self) -> str:
        return "convoy rule 5"

    def prompt(self, game: ConvoyOperation) -> str:
        for force in game.on_chart(self.side):
            if force.told_to_scatter and not force.scattering:
                points = game.setup.victory.obeying
                reward = f" Obeying now is worth {points} points." if points else ""
                return f"{game.clock()}: {force.name} is ordered to scatter.{reward}"
        if boats_must_follow(game, self.side) and self._has_boats(game):
            return f"{game.clock()}: order your forces. {MUST_FOLLOW.capitalize()}."
        return f"{game.clock()}: order your forces. Each keeps its last order until you change it."

    def _has_boats(self, game: ConvoyOperation) -> bool:
        return any(force.is_submarine for force in game.on_chart(self.side))

    def due(self, game: ConvoyOperation) -> bool:
        ships = [ship for ship in game.ships if ship.side is self.side]
        afloat = [ship for ship in ships if ship.seen_damage < ship.hull]
        sailed = any(game.layout.plans[ship.plan].setup.sails <= game.turn for ship in afloat)
        return sailed and not game.by_rote(self.side)

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        forces = [force for force in game.on_chart(self.side) if takes_orders(game, force)]
        contacts = tuple([contact.force for contact in game.staff(self.side).contacts])
        leaders = [force.name for force in game.on_chart(self.side) if not force.is_submarine]
        groups = tuple([f.name for f in forces if not f.is_lone and not f.is_submarine])
        held = tuple([contact.force for contact in game.held(self.side)])
        offers: list[Offer] = []
        for force in forces:
            name = force.name
            if force.is_submarine and self.open_to(game, DEPTH_OF + name):
                offers.append(Offer("surface" if force.submerged else "dive", name))
            if not self.open_to(game, name):
                continue
            if force.is_submarine and boats_must_follow(game, self.side):
                offers += [Offer("pursue", name, held), Offer("trail", name, held)]
                continue
            offers += [Offer("sail", name, game.layout.waters.destinations), Offer("stop", name)]
            if force.is_lone:
                offers.append(Offer("join", name, groups))
            elif force.is_submarine:
                offers += [Offer("pursue", name, contacts), Offer("trail", name, contacts)]
            elif force.duty is not ForceDuty.CONVOY:
                others = tuple([leader for leader in leaders if leader != name])
                offers += [Offer("pursue", name, contacts), Offer("join", name, others)]
                offers += [Offer("station", name, others)] if self._can_stand_off(force) else []
            offers += [] if force.is_submarine else [Offer("resume", name)]
            offers += [Offer("scatter", name)] if force.duty is ForceDuty.CONVOY else []
            can_gather = not force.is_lone and game.plan(force).duty is ForceDuty.CONVOY
            if can_gather and game.setup.options.reforming and scattered(game, force):
                offers.append(Offer("gather", name))
        return [offer for offer in offers if offer.targets]

    def _can_stand_off(self, force: NavalForce) -> bool:
        return force.duty is ForceDuty.CRUISERS or force.duty is ForceDuty.BATTLE_FLEET

    def remaining(self, game: ConvoyOperation, actions: Actions, taken: Action) -> list[Offer]:
        depth = taken.verb in DEPTHS
        return [o for o in actions.offers if o.unit != taken.unit or (o.verb in DEPTHS) != depth]

    def take(self, game: ConvoyOperation, action: Action) -> None:
        force, verb = game.force(self.side, action.unit), action.verb
        assert force is not None
        self.use_up(game, DEPTH_OF + force.name if verb in DEPTHS else force.name)
        if verb in DEPTHS:
            force.submerged = verb == "dive"
        elif verb == "scatter":
            force.scattering = True
        elif verb == "gather":
            for lone in scattered(game, force):
                lone.duty, lone.station = ForceDuty.STRAGGLER, force.name
        else:
            self._steer(game, force, verb, action.target)

    def _steer(self, game: ConvoyOperation, force: NavalForce, verb: str, target: str) -> None:
        force.station, force.quarry, force.route = "", "", []
        force.holds_fire, force.turning_back = verb == "trail", False
        if verb == "sail":
            cell = game.layout.waters.sea.nearest(game.layout.waters.named(target))
            force.route = onward(game, force, cell)
            force.turning_back = force.has_merchants and cell == game.plan(force).start
        elif verb == "resume":
            leave_station(game, force)
        elif verb in ("pursue", "trail"):
            force.quarry = target
        elif verb in ("join", "station"):
            force.station, force.stands_off = target, verb == "station"

    def refusal(self, game: ConvoyOperation, action: Action) -> Reason:
        force = game.force(self.side, action.unit)
        if force is None:
            mine = [s for s in game.ships if s.name == action.unit and s.side is self.side]
            company = game.force_of(mine[0]) if mine else None
            return f"she sails with {company.name}" if company is not None else ""
        if force.sails > game.turn:
            return f"it does not sail until turn {force.sails}"
        if force.recalled:
            return "it has been recalled, and is going home"
        if force.silent_until > game.turn:
            return CitedReason(
                f"she takes no orders until turn {force.silent_until}", "convoy rule 6"
            )
        if action.verb not in DEPTHS and not self.open_to(game, force.name):
            return "it has had its order this turn"
        steers = action.verb in ("sail", "stop", "pursue", "trail")
        if steers and force.is_submarine and boats_must_follow(game, self.side):
            names = listed([contact.force for contact in game.held(self.side)])
            return CitedReason(
                f"{MUST_FOLLOW}, and you hold contact with {names}", "convoy rule 18"
            )
        if action.verb == "sail":
            return "a force sails to a named place, or to a hex of open sea"
        if action.verb in ("pursue", "trail") and game.contact(self.side, action.target) is None:
            return "only a contact can be followed"
        if action.verb == "scatter":
            return CitedReason("only a convoy can scatter", "convoy rule 6")
        if action.verb == "gather":
            return CitedReason("it has no scattered ships that can re-form", "convoy rule 6")
        return ""
