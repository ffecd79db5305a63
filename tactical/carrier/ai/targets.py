"""A computer admiral's aims: sink carriers, stop the landing, drive off the patrollers."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE, SITE, Load, Plane, Target
from tactical.carrier.rules.base import level_name
from tactical.carrier.rules.entry import Entry, entering
from tactical.core.decision import DONE, Action, Actions

BOXES_PER_AIRCRAFT: Final = 4  # what an attack aircraft does, on the whole
WORTH: Final = {"carrier": 40, "marines": 70, "battleship": 30, "cruiser": 15}


def worth(battle: CarrierBattle, target: Target) -> int:
    if target.sunk:
        return 0
    value = WORTH.get(target.kind, 1)
    if target.kind == SITE:
        return target.hull if target.deck == NOWHERE else 2 * target.hull
    value += 0 if target.deck == NOWHERE else 6 * battle.decks[target.deck].room
    return value + 20 if target.patrolling else value


def gain(value: int, boxes_left: int, sent: int) -> int:
    """What one more aircraft is worth against a target that already has so many after it."""
    surplus = max(0, sent * BOXES_PER_AIRCRAFT - boxes_left * 2 // 3)
    return 1000 * value // (boxes_left + 10 + 3 * surplus)


def direct_attack(battle: CarrierBattle, step: Entry, actions: Actions) -> list[Action]:
    """Torpedo planes come in on their target's beam. Each escort flies with one attacker."""
    targets = battle.standing(battle.tables[step.table])
    values = [worth(battle, target) for target in targets]
    sent = [0] * len(targets)
    planes = entering(battle, step.table)
    attackers: list[tuple[Plane, str]] = []
    orders = []
    for plane in planes:
        if plane.load is not Load.NONE:
            open_to_it = actions.targets("aim", plane.name)
            gains = [
                gain(values[i], t.hull - t.damage, sent[i]) if t.name in open_to_it else 0
                for i, t in enumerate(targets)
            ]
            best = gains.index(max(gains))
            sent[best] += 1
            beam = "port" if targets[best].x <= 0 else "starboard"
            attackers.append((plane, beam if plane.load is Load.TORPEDO else "ahead"))
            orders.append(Action("aim", plane.name, targets[best].name))
            orders.append(Action("enter", plane.name, attackers[-1][1]))
            if plane.load is Load.BOMB and not battle.aircraft(plane).dives:
                orders.append(Action("height", plane.name, level_name(2)))
    escorts = [plane for plane in planes if plane.load is Load.NONE]
    for index, plane in enumerate(escorts):
        charge, point = attackers[index * len(attackers) // len(escorts)]
        orders.append(Action("enter", plane.name, point))
        orders.append(
            Action("height", plane.name, level_name(2 if charge.load is Load.TORPEDO else 3))
        )
    return [*[order for order in orders if actions.allows(order)], DONE]
