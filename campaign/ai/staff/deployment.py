"""The orders that send units to sea."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.deployment import offered
from campaign.ai.odds.estimate import AreaEstimate
from campaign.ai.odds.force import ForceSums, fatal_faces
from campaign.ai.odds.worth import Worth
from campaign.ai.staff.allotment import ReserveAssignment
from campaign.ai.staff.dispositions import (
    AIR_UNITS,
    LANDING_FORCES,
    PATROLS,
    SWEEPS,
    Dispositions,
    dispositions_at,
)
from campaign.ai.staff.plans import Priorities, set_prices
from campaign.ai.staff.reserves import AIR, MARINES, might
from campaign.ai.staff.search import best_plan
from campaign.rules.repair import repair_points
from campaign.rules.surprise import hawaii
from campaign.state.board import Area, Unit
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import JAPAN, Side, enemy

# The work of each stage, as a percentage of the work of planning patrols.
AIR_WORK: Final = 25
MARINES_WORK: Final = 50
SWEEPS_WORK: Final = 300


def strike_force(worth: Worth, actions: Actions) -> list[Action]:
    """Send the best carriers, and the fastest cruisers to screen them."""
    position, weights = worth.position, worth.weights
    ships = offered(position, actions, "sweep")
    going = position.forces(hawaii(position.board), JAPAN)
    carriers = sorted([s for s in ships if s.is_carrier], key=lambda ship: -ship.airstrike)
    screen = sorted([s for s in ships if not s.is_carrier], key=lambda ship: -ship.speed)
    flat_tops = len([ship for ship in going if ship.is_carrier])
    chosen = carriers[: max(0, _from_tenths(weights.strike_carriers) - flat_tops)]
    chosen += screen[: max(0, _from_tenths(weights.strike_escort) - len(going) + flat_tops)]
    return [*[actions.for_unit(ship.name)[0] for ship in chosen], DONE]


def _from_tenths(tenths: int) -> int:
    return (tenths + 5) // 10


def _orders(worth: Worth, verb: str, postings: list[ReserveAssignment]) -> list[Action]:
    areas = worth.position.board.areas
    postings = sorted(postings, key=lambda posting: (posting.area, posting.reserve.unit.id))
    return [Action(verb, each.reserve.unit.name, areas[each.area].name) for each in postings]


def repair_gain(worth: Worth, ship: Unit, points: int) -> int:
    """The worth regained by repairing this many points of the ship's damage."""
    damage, before = worth.position.damage, worth.unit(ship)
    damage[ship.id] -= points
    after = worth.unit(ship)
    damage[ship.id] += points
    return (after - before) * int(worth.weights.repair) // 100 if worth.later else 0


def _repairs(dispositions: Dispositions, side: Side, actions: Actions) -> list[Action]:
    """Repair the ships that regain more than they could gain at sea, best for each point first."""
    worth, forces = dispositions.worth, dispositions.forces(side)
    position = worth.position
    set_prices(dispositions, side, Priorities(worth.weights, side))
    prices = {reserve.unit: reserve.price for reserve in forces.reserves}

    def loss_for_each_point(ship: Unit) -> int:
        damage = position.damage[ship.id]
        return 100 * (prices.get(ship, 0) - repair_gain(worth, ship, damage)) // damage

    spent: dict[int, int] = {}
    orders = []
    for ship in sorted(offered(position, actions, "repair"), key=loss_for_each_point):
        yard = position.berth(ship)
        points = min(
            position.damage[ship.id], repair_points(position, yard) - spent.get(yard.id, 0)
        )
        if points and repair_gain(worth, ship, points) > prices.get(ship, -1) and worth.later:
            spent[yard.id] = spent.get(yard.id, 0) + points
            forces.reserves = [reserve for reserve in forces.reserves if reserve.unit is not ship]
            orders.append(Action("repair", ship.name))
    return orders


def repairs_alone(worth: Worth, side: Side, actions: Actions) -> list[Action]:
    """The repairs that `send_patrols` would order, without the work of planning the patrols."""
    return _repairs(dispositions_at(worth, PATROLS, side), side, actions)


def send_patrols(worth: Worth, side: Side, actions: Actions, work: int, seed: int) -> list[Action]:
    dispositions = dispositions_at(worth, PATROLS, side)
    repairs = _repairs(dispositions, side, actions)
    plan = best_plan(dispositions, PATROLS, side, work, seed)
    ships = [posting for posting in plan.postings if posting.reserve.unit.is_ship]
    return [*repairs, *_orders(worth, "patrol", ships), DONE]


def place_air(worth: Worth, side: Side, enemy_done: bool, work: int, seed: int) -> list[Action]:
    """Plan for all the air units, and place the one whose area the enemy can least threaten."""
    dispositions = dispositions_at(worth, AIR_UNITS, side)
    other = dispositions.forces(enemy(side))
    other.reserves = [r for r in other.reserves if not (enemy_done and r.arm == AIR)]
    plan = best_plan(dispositions, AIR_UNITS, side, work * AIR_WORK // 100, seed)
    air = [posting for posting in plan.postings if posting.reserve.arm == AIR]
    if not air:
        return [DONE]
    areas = [posting.area for posting in air]

    def exposure(posting: ReserveAssignment) -> int:
        reach = [reserve.might for reserve in other.reserves if reserve.chances[posting.area]]
        return (sum(reach) + might(other.at_sea[posting.area])) // areas.count(posting.area)

    return _orders(worth, "place", air if enemy_done else [min(air, key=exposure)])


def move_marines(worth: Worth, side: Side, work: int, seed: int) -> list[Action]:
    dispositions = dispositions_at(worth, LANDING_FORCES, side)
    plan = best_plan(dispositions, LANDING_FORCES, side, work * MARINES_WORK // 100, seed)
    return [*_orders(worth, "move", [p for p in plan.postings if p.reserve.arm == MARINES]), DONE]


def send_sweeps(worth: Worth, side: Side, work: int, seed: int) -> list[Action]:
    plan = best_plan(
        dispositions_at(worth, SWEEPS, side), SWEEPS, side, work * SWEEPS_WORK // 100, seed
    )
    return [*_orders(worth, "sweep", plan.postings), DONE]


def _torpedo_gain(worth: Worth, area: Area, side: Side) -> int:
    """The gain from the best shot in the area: the ship's worth, and the effect of its loss on the
    battle."""
    position = worth.position
    targets = [unit for unit in position.forces(area, enemy(side)) if not unit.is_air]
    if not targets:
        return 0
    estimate = AreaEstimate(worth.stake(area, side), worth.stake(area, enemy(side)))
    own = worth.force(position.forces(area, side))
    other, rest = worth.force(position.forces(area, enemy(side))), ForceSums()
    before, most = estimate.value(own, other), 0
    for target in targets:
        rest.become(other, worth.force([target]), -1)
        fatal = fatal_faces(position, target)
        absence = max(0, estimate.value(own, rest) - before) // (2 if own.size() else 1)
        # In 36ths: a shot hits on 2 faces of the die, and disables on 1.
        most = max(most, (2 * fatal + 2) * worth.unit(target) + (2 * fatal + 6) * absence)
    return most


def place_submarine(worth: Worth, side: Side, actions: Actions) -> list[Action]:
    area = max(worth.position.board.areas, key=lambda area: _torpedo_gain(worth, area, side))
    return [*[Action("place", offer.unit, area.name) for offer in actions.offers], DONE]
