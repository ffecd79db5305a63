"""A computer admiral's aims: sink carriers, stop the landing, drive off the patrollers."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE, SITE, Load, Plane, Target
from tactical.carrier.rules.base import level_name
from tactical.carrier.rules.entry import Entry, entering
from tactical.core.decision import DONE, Action, Actions
from tactical.core.geometry import relative

BOXES_PER_DRAW: Final = 3  # what an attack aircraft does on the whole, for each draw it can make
WORTH: Final = {"carrier": 60, "marines": 50, "battleship": 45, "cruiser": 15}


def worth(battle: CarrierBattle, target: Target) -> int:
    if target.sunk:
        return 0
    if target.kind == SITE:
        weight = 2 if battle.card(target).light else 3 if target.guns else 4
        return target.hull * (weight if target.deck == NOWHERE else 5)
    value = WORTH.get(target.kind, 2)
    value += 0 if target.deck == NOWHERE else 12 * battle.decks[target.deck].room
    return value + 15 if target.patrolling else value


def punch(battle: CarrierBattle, plane: Plane) -> int:
    heavy = (
        plane.load is Load.BOMB
        and battle.aircraft(plane).bomb > battle.charts.rules.bombs.heavy_above
    )
    return 2 * BOXES_PER_DRAW if heavy else BOXES_PER_DRAW


def gain(value: int, target: Target, coming: int, spread: int) -> int:
    """What one more box is worth, with so many coming. Half a hull puts a ship out of the
    fight, so every carrier is stopped before any is sunk. A target ashore is all or nothing."""
    hull, filled = target.hull, target.damage + coming
    if target.kind == SITE:
        return 1000 * value // (hull if filled < hull + BOXES_PER_DRAW else 4 * filled)
    return 1000 * value * hull // (hull * hull + spread * filled * filled)


def direct_attack(
    battle: CarrierBattle, step: Entry, actions: Actions, spread: int
) -> list[Action]:
    """Torpedo planes come in on their target's beam. Each escort flies with one attacker."""
    targets = battle.standing(battle.tables[step.table])
    values = [worth(battle, target) for target in targets]
    if battle.tables[step.table].ashore:  # one air unit destroyed is worth more than several hurt
        units = list(dict.fromkeys([site.unit for site in targets]))
        values = [
            value // (1 + 5 * units.index(targets[i].unit)) + 1 for i, value in enumerate(values)
        ]
    sent = [0] * len(targets)
    planes = entering(battle, step.table)
    attackers: list[tuple[Plane, str]] = []
    orders = []
    for plane in planes:
        if plane.load is not Load.NONE:
            open_to_it = actions.targets("aim", plane.name)
            gains = [
                gain(values[i], t, sent[i], spread) if t.name in open_to_it else 0
                for i, t in enumerate(targets)
            ]
            best = gains.index(max(gains))
            sent[best] += punch(battle, plane)
            x, y, heading = targets[best].pose
            beam = "port" if relative((0, 0, heading), x, y)[1] <= 0 else "starboard"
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
