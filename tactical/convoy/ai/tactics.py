"""The computer's choices in the combat box."""

from __future__ import annotations

from typing import Final

from tactical.convoy.ai.doctrine import Doctrine
from tactical.convoy.ai.intelligence import gun_power
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import HIGHEST_D6, MEDIUM, ChitUse, RangeManoeuvre
from tactical.convoy.pieces import Vessel
from tactical.convoy.procedure.gunnery import ships_in_action, sought_band, towards
from tactical.convoy.procedure.targets import best, distinct_targets
from tactical.convoy.rules.chits import play_all
from tactical.convoy.rules.submarines import approach_modifiers, boat_in, infiltration
from tactical.convoy.shots import defenders, in_action, is_armed, torpedo_shot, total
from tactical.core.battle import Kind
from tactical.core.decision import Action, Actions
from tactical.core.sides import Side

ODDS_FOR_MERCHANTS: Final = 2  # raiders face so many times their strength to get at merchants


def victim(known: ConvoyOperation) -> Action:
    ships = distinct_targets(defenders(known), {})
    ship = best(known, [torpedo_shot(known, ship) for ship in ships], ships, {})
    return Action("aim", boat_in(known).name, ship.name)


def chits(
    known: ConvoyOperation, side: Side, use: ChitUse, actions: Actions, doctrine: Doctrine
) -> list[Action]:
    """Orders that play the chits on offer, unless the approach's result is past changing."""
    if use is ChitUse.APPROACH and doctrine.keeps_chits:
        highest = HIGHEST_D6 + total(approach_modifiers(known)) + (1 if side is known.raider else 0)
        if not infiltration(known, highest).shots:
            return []
    return play_all(actions)


def _should_fight(known: ConvoyOperation, own: list[Vessel], enemy: list[Vessel]) -> bool:
    """Whether ships should fight: always to defend merchants, at half the enemy's strength to
    attack merchants, and otherwise at equal strength."""
    ours, theirs = gun_power(known, [s.id for s in own]), gun_power(known, [s.id for s in enemy])
    if any(ship.kind is Kind.MERCHANT for ship in own):
        return True
    has_prey = any(ship.kind is Kind.MERCHANT for ship in enemy)
    return ours * (ODDS_FOR_MERCHANTS if has_prey else 1) >= theirs


def engagement(known: ConvoyOperation, side: Side, cell: int) -> Action:
    own = [ship for force in known.stack_in(side, cell) for ship in known.members(force)]
    enemy = [known.ships[n] for c in known.held(side) if c.hex == cell for n in c.ships]
    escorting = any(ship.kind is Kind.MERCHANT for ship in own)
    return Action("engage" if not escorting and _should_fight(known, own, enemy) else "avoid")


def manoeuvres(
    known: ConvoyOperation, side: Side, actions: Actions, doctrine: Doctrine
) -> list[Action]:
    stays = _should_fight(
        known, ships_in_action(known, side), ships_in_action(known, known.opponent(side))
    )
    orders = play_all(actions)
    for each in in_action(known, side):
        ship = known.ships[each.ship]
        spared = doctrine.spares_ships and ship.member_crippled and ship.members == 1
        if not stays or spared or not is_armed(known, ship):
            manoeuvre = RangeManoeuvre.EVADE
        else:
            small = ship.is_small
            closer = ship.salvoes > 0 and not each.launched if small else side is known.raider
            band = sought_band(known, each, closer)
            outgunned = small and not known.counter(ship).torpedo and doctrine.spares_ships
            manoeuvre = towards(each, MEDIUM if outgunned else band)
        order = Action(manoeuvre.value, ship.name)
        if manoeuvre is not each.manoeuvre and actions.allows(order):
            orders.append(order)
    return orders
