"""Surface rule 14: repairs, fire and flood."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.decision import Action, Offer
from tactical.core.steps import Step
from tactical.core.topics import Topic
from tactical.surface.events import RepairTried
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.bridge_orders import BridgeOrders, own_ship
from tactical.surface.rules.damage import DamageDone
from tactical.surface.rules.rolls import D12
from tactical.surface.schema import TROUBLES


def troubles_of(ship: Ship) -> tuple[str, ...]:
    """The kinds of trouble that a ship has, the most urgent first."""
    return tuple([name for name in TROUBLES if name in ship.troubles])


@dataclass(frozen=True)
class DamageParties(BridgeOrders):
    """Under salvo a ship tries one repair a turn. Its side is asked only when there is a new choice
    to make."""

    def topic(self) -> Topic:
        return Topic.DAMAGE_PARTIES

    def rule(self) -> str:
        return "surface rule 14"

    def prompt(self, game: SurfaceBattle) -> str:
        return "Each ship can try one repair. Unless told, it takes flooding first, and then fire."

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        return [
            Offer("attend", ship.name, troubles_of(ship))
            for ship in game.afloat(self.side)
            if ship.troubles and ship.mending not in ship.troubles and len(troubles_of(ship)) > 1
        ]

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        game.ship_named(action.unit).mending = action.target

    def refusal(self, game: SurfaceBattle, action: Action) -> str:
        ship = own_ship(game, self.side, action.unit)
        if action.verb == "attend" and ship and ship.mending in ship.troubles:
            return f"it can try one repair in a turn, and is seeing to its {ship.mending}"
        return ""


def control_damage(game: SurfaceBattle, ship: Ship) -> None:
    """Rolls for a ship's repairs. Each leak that is left then takes a hull box, and each fire
    may."""
    rules, kinds = game.rules.damage, troubles_of(ship)
    if game.fixed.salvo:
        ship.mending = ship.mending if ship.mending in kinds else kinds[0]
    for name in (ship.mending,) if game.fixed.salvo else kinds:
        roll, need = game.dice.roll(D12), rules.repair[name] + game.fixed.crews[ship.id]
        if roll <= need:
            ship.troubles.remove(name)
            ship.mending = ""
        game.note(ship.side, RepairTried(ship.name, name, roll, need))
    damage = DamageDone(game, ship, "fire and flood")
    for name in ship.troubles:
        if name == "flooding" or (name == "fire" and damage.roll(D12) <= rules.fire_need):
            damage.hull(1)
    damage.record()


@dataclass(frozen=True)
class DamageControl(Step):
    def run(self, game: SurfaceBattle) -> None:
        for ship in game.ships:
            if ship.troubles and ship.status is AFLOAT:
                control_damage(game, ship)
