"""A computer admiral's orders on the warning of a raid."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import HelmOrder, Status
from tactical.carrier.pieces import CarrierTable, Plane, RaidContact
from tactical.carrier.rules.levels import level_name
from tactical.core.decision import DONE, Action, Actions

TORPEDO_LEVEL: Final = 1
BOMBER_LEVEL: Final = 3
FIGHTERS_PER_ATTACKER: Final = 2  # it scrambles until the CAP has this many


def likely_level(battle: CarrierBattle, table: CarrierTable, contact: RaidContact) -> int:
    """Strikes come either low or high, so of two contacts on one bearing the lower is low. A poor
    guess of level 2 is read as low from a beam, which only torpedo planes have reason to use."""
    beside = [other.level for other in table.contacts if other.entry == contact.entry]
    if min(beside) < max(beside):
        return TORPEDO_LEVEL if contact.level == min(beside) else BOMBER_LEVEL
    poor = not battle.setup.force(table.side).height_finding
    if poor and contact.level == TORPEDO_LEVEL + 1 and contact.entry in ("port", "starboard"):
        return TORPEDO_LEVEL
    return min(contact.level, BOMBER_LEVEL)


def meet_raid(
    battle: CarrierBattle, table: CarrierTable, actions: Actions, scrambles: bool
) -> list[Action]:
    """Shares the CAP among the contacts by their size, with the lowest fighters for the lowest
    contacts, and sends it as far out as it can go."""
    patrol = [plane for plane in battle.flying(table) if plane.status is Status.CAP]
    offered = {offer.unit for offer in actions.offers}
    free = [plane for plane in patrol if plane.name in offered and table.contacts]
    contacts = sorted(table.contacts, key=lambda contact: likely_level(battle, table, contact))
    counters = [contact for contact in contacts for _ in range(contact.counters)]
    orders: list[Action] = []
    for index, plane in enumerate(sorted(free, key=lambda plane: plane.level)):
        contact = counters[(2 * index + 1) * len(counters) // (2 * len(free))]
        orders += _send(plane, contact, likely_level(battle, table, contact), actions)
    wanted = max(0, FIGHTERS_PER_ATTACKER * len(counters) - len(patrol)) if scrambles else 0
    orders += [Action(o.verb, o.unit) for o in actions.offers if o.verb == "scramble"][:wanted]
    low = any(likely_level(battle, table, contact) < BOMBER_LEVEL for contact in contacts)
    orders.append(Action("helm", table.name, (HelmOrder.COMB if low else HelmOrder.CIRCLE).value))
    return [*[order for order in orders if actions.allows(order)], DONE]


def _send(plane: Plane, contact: RaidContact, level: int, actions: Actions) -> list[Action]:
    levels, reaches = (
        actions.targets("height", plane.name),
        actions.targets("intercept", plane.name),
    )
    orders = [
        Action("meet", plane.name, contact.entry),
        Action("height", plane.name, level_name(min(level, len(levels)))),
    ]
    return orders + [Action("intercept", plane.name, reach) for reach in reaches[-1:]]
