"""How a computer admiral forms its task groups."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.core.decision import DONE, Action, Actions


def shelter(battle: CarrierBattle, actions: Actions) -> list[Action]:
    """Moves patrolling ships and transports to a spare group, since the carriers will draw the
    enemy's strikes."""
    orders = []
    for offer in actions.offers:
        ship, spare = battle.target_named(offer.unit), battle.table_named(offer.targets[-1])
        precious = ship.kind == "marines" or (ship.patrolling and not ship.is_carrier)
        in_danger = any(other.is_carrier for other in battle.standing(battle.tables[ship.table]))
        if precious and in_danger and not any(other.is_carrier for other in battle.standing(spare)):
            orders.append(Action("assign", ship.name, spare.name))
    return [*orders, DONE]
