"""Which targets a computer admiral attacks: carriers first, then transports and patrollers."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.doctrine import Doctrine
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Payload
from tactical.carrier.pieces import NOWHERE, SITE, Plane, Target
from tactical.carrier.rules.entry import EntryOrders, entering
from tactical.carrier.rules.levels import level_name
from tactical.carrier.rules.patrols import HIGH_LEVEL, LOW_LEVEL
from tactical.core.decision import DONE, Action, Actions
from tactical.core.geometry import relative, within

BOXES_PER_DRAW: Final = 3  # an attack's average damage, for each draw that it can make
BOXES_PER_DRAW_ASHORE: Final = 4
CLOSE_COMPANY: Final = 600  # millimetres between two carriers that cover each other
WORTH: Final = {"carrier": 60, "marines": 50, "battleship": 45, "cruiser": 15}
OTHER_SHIP_WORTH: Final = 2
AIRCRAFT_ROOM_WORTH: Final = 12  # for each counter that a carrier can hold
PATROL_WORTH: Final = 15
# The worth of a target ashore, for each of its boxes:
LIGHT_GUNS_WORTH: Final = 2
BATTERY_WORTH: Final = 3
BUILDING_WORTH: Final = 4
HANGAR_WORTH: Final = 5
LATER_UNIT_DISCOUNT: Final = 5  # each air unit after the first counts for this much less
OVERKILL_DISCOUNT: Final = 4  # for a target ashore that the aircraft already sent should destroy
GAIN_SCALE: Final = 1000  # keeps the precision of whole-number division


def worth(battle: CarrierBattle, target: Target) -> int:
    if target.sunk:
        return 0
    if target.kind == SITE:
        weight = BATTERY_WORTH if target.guns else BUILDING_WORTH
        weight = LIGHT_GUNS_WORTH if battle.card(target).light else weight
        return target.hull * (weight if target.deck == NOWHERE else HANGAR_WORTH)
    value = WORTH.get(target.kind, OTHER_SHIP_WORTH)
    value += 0 if target.deck == NOWHERE else AIRCRAFT_ROOM_WORTH * battle.decks[target.deck].room
    return value + PATROL_WORTH if target.patrolling else value


def expected_damage(battle: CarrierBattle, plane: Plane) -> int:
    """The boxes of damage that an aircraft's attack does on average."""
    aircraft = battle.aircraft(plane)
    heavy = plane.load is Payload.BOMB and aircraft.bomb > battle.charts.rules.bombs.heavy_above
    each = BOXES_PER_DRAW_ASHORE if battle.tables[plane.table].ashore else BOXES_PER_DRAW
    return 2 * each if heavy else each


def gain(value: int, target: Target, coming: int, boxes: int, spread: int) -> int:
    """The worth of an attack of so many boxes, when `coming` are already expected. It falls as a
    ship fills, so that all carriers are stopped before any is sunk. For a target ashore it counts
    the boxes that would not be wasted."""
    hull, filled = target.hull, target.damage + coming
    if target.kind == SITE:
        if filled >= hull:
            return GAIN_SCALE * value // (OVERKILL_DISCOUNT * filled)
        return GAIN_SCALE * value * min(boxes, hull - filled) // hull
    return GAIN_SCALE * value * hull // (hull * hull + spread * filled * filled)


def torpedo_approach(battle: CarrierBattle, target: Target) -> str:
    """Torpedo planes come from ahead, to divide onto both bows. If another carrier is close enough
    to cover a bow, they come in on their target's outer beam."""
    for ship in battle.standing(battle.tables[target.table]):
        ahead, aside = relative(target.pose, ship.x, ship.y)
        if ship is not target and ship.is_carrier and within(ahead, aside, CLOSE_COMPANY):
            return (
                "port"
                if relative((0, 0, target.heading), target.x, target.y)[1] <= 0
                else "starboard"
            )
    return "ahead"


def direct_attack(
    battle: CarrierBattle, step: EntryOrders, actions: Actions, doctrine: Doctrine
) -> list[Action]:
    """The orders for a strike's entry. Torpedo planes attack from both bows if they can, and each
    escort flies with one attacker. Escorts that outnumber the CAP sweep ahead."""
    targets = battle.standing(battle.tables[step.table])
    values = [worth(battle, target) for target in targets]
    if battle.tables[step.table].ashore:  # one air unit destroyed is worth more than several hurt
        units = list(dict.fromkeys([site.unit for site in targets]))
        values = [
            value // (1 + LATER_UNIT_DISCOUNT * units.index(targets[i].unit)) + 1
            for i, value in enumerate(values)
        ]
    sent = [0] * len(targets)
    planes = entering(battle, step.table)
    attackers: list[tuple[Plane, str]] = []
    orders = []
    for plane in sorted(planes, key=lambda plane: -expected_damage(battle, plane)):
        if plane.load is not Payload.NONE:
            boxes = expected_damage(battle, plane)
            open_to_it = actions.targets("aim", plane.name)
            gains = [
                gain(values[i], t, sent[i], boxes, doctrine.spread) if t.name in open_to_it else 0
                for i, t in enumerate(targets)
            ]
            best = gains.index(max(gains))
            sent[best] += boxes
            torpedo = plane.load is Payload.TORPEDO
            attackers.append(
                (plane, torpedo_approach(battle, targets[best]) if torpedo else "ahead")
            )
            orders.append(Action("aim", plane.name, targets[best].name))
            orders.append(Action("enter", plane.name, attackers[-1][1]))
            if plane.load is Payload.BOMB and not battle.aircraft(plane).dives:
                orders.append(Action("height", plane.name, level_name(LOW_LEVEL)))
            if doctrine.strafes:
                orders.append(Action("task", plane.name, FighterTask.STRAFE.value))
    escorts = [plane for plane in planes if plane.load is Payload.NONE]
    defenders = len(
        [p for p in battle.flying(battle.tables[step.table]) if p.side is not step.side]
    )
    for index, plane in enumerate(escorts):
        charge, point = attackers[index * len(attackers) // len(escorts)]
        orders.append(Action("enter", plane.name, point))
        level = LOW_LEVEL if charge.load is Payload.TORPEDO else HIGH_LEVEL
        orders.append(Action("height", plane.name, level_name(level)))
        task = FighterTask.SWEEP if index < len(escorts) - defenders else FighterTask.COVER
        orders.append(Action("task", plane.name, task.value))
    return [*[order for order in orders if actions.allows(order)], DONE]
