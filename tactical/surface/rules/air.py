"""Surface rule 16: the two air phases, fighters and flak."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.decision import Action, Offer
from tactical.core.steps import Step
from tactical.core.topics import Topic
from tactical.surface.events import FlakFired, RaidArrived, RaidFiredOn, RaidIntercepted, ShipBombed
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, DIAMOND, NOBODY, AirRaid, Ship
from tactical.surface.rules.bridge_orders import BridgeOrders
from tactical.surface.rules.rolls import D12, makes_need, net_modifier
from tactical.surface.rules.shots import target_modifiers


def overhead(game: SurfaceBattle) -> list[AirRaid]:
    return [raid for raid in game.raids if raid.turn == game.turn and raid.flights]


def _shoot_down(
    game: SurfaceBattle, raid: AirRaid, fire: type[RaidFiredOn], dice: int, need: int
) -> None:
    if dice:
        rolls = [game.dice.roll(D12) for _ in range(dice)]
        lost = min(raid.flights, len([roll for roll in rolls if roll <= need]))
        raid.flights -= lost
        game.note(None, fire(raid.name, rolls, lost))


@dataclass(frozen=True)
class RaidsArrive(Step):
    """The first air phase. Aircraft see every ship, and fighters meet them."""

    def run(self, game: SurfaceBattle) -> None:
        for raid in overhead(game):
            enemy = game.opponent(raid.side)
            game.note(None, RaidArrived(raid.name, raid.side, raid.aircraft, raid.flights))
            fighters = 0 if game.night else game.setup.force(enemy).fighters
            _shoot_down(game, raid, RaidIntercepted, fighters, game.rules.air.fighter_need)
            for ship in game.afloat(enemy) if raid.flights else []:
                game.report(ship)


@dataclass(frozen=True)
class RaidOrders(BridgeOrders):
    def topic(self) -> Topic:
        return Topic.RAID_ORDERS

    def rule(self) -> str:
        return "surface rule 16"

    def prompt(self, game: SurfaceBattle) -> str:
        return "Give each raid a target: it may press its attack home, or stand off."

    def is_plain(self, verb: str) -> bool:
        return True

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        raids = [raid for raid in overhead(game) if raid.side is self.side]
        names = tuple([s.name for s in game.afloat(game.opponent(self.side))]) if raids else ()
        return [
            Offer(v, raid.name, names) for raid in raids for v in ("press", "stand-off") if names
        ]

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        for raid in overhead(game):
            if raid.side is self.side and raid.name == action.unit:
                raid.target, raid.pressed = game.fixed.ids[action.target], action.verb == "press"


def flak_over(game: SurfaceBattle, target: Ship) -> int:
    """The flak dice of a ship, and in a diamond those of the ships near it. A ship's dice fall with
    the share of its mounts that it has lost."""
    division, dice = game.division_of(target), 0
    for index in division.ships if division.formation == DIAMOND else [target.id]:
        ship, card = game.ships[index], game.fixed.cards[index]
        if ship.yards_to(target) <= game.rules.air.cover_within:
            left = len([mount for mount in card.mounts if not ship.lost & mount.bit])
            dice += card.flak * left // len(card.mounts) if card.mounts else card.flak
    return dice


def _bomb(game: SurfaceBattle, raid: AirRaid, target: Ship) -> None:
    rules = game.rules.air
    bomber = next(each for name, each in rules.aircraft.items() if name == raid.aircraft)
    names = target_modifiers(game, target) + (["night"] if game.night else [])
    need = (bomber.pressed if raid.pressed else bomber.need) + net_modifier(names, rules.modifiers)
    rolls: list[int] = []
    hits = len(
        [flight for flight in range(raid.flights) if makes_need(game.dice, D12, need, rolls)]
    )
    target.blasts += [bomber.warhead] * hits
    game.show(target, ShipBombed(target.name, target.at, raid.name, need, rolls, hits))


@dataclass(frozen=True)
class RaidsAttack(Step):
    """The second air phase. A raid with no orders attacks the largest ship, standing off."""

    def run(self, game: SurfaceBattle) -> None:
        rules = game.rules.air
        for raid in overhead(game):
            ships = game.afloat(game.opponent(raid.side))
            if raid.target != NOBODY and game.ships[raid.target].status is AFLOAT:
                ships = [game.ships[raid.target]]
            if not ships:
                continue
            target = max(ships, key=lambda ship: game.card(ship).tons)
            game.report(target)
            if raid.pressed:
                _shoot_down(game, raid, FlakFired, flak_over(game, target), rules.pressed_flak_need)
            if raid.flights:
                _bomb(game, raid, target)
            if not raid.pressed:
                _shoot_down(game, raid, FlakFired, flak_over(game, target), rules.flak_need)
        if game.raids:
            game.raids = [raid for raid in game.raids if raid.turn > game.turn]
