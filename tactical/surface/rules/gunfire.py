"""Surface rule 10: orders to the guns, and everyone firing at once."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.decision import Action, Offer
from tactical.core.geometry import relative
from tactical.core.steps import CitedReason, Reason, Step
from tactical.core.topics import Topic
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Division, Ship
from tactical.surface.rules import salvo, straddle
from tactical.surface.rules.bridge_orders import BridgeOrders, order_key, own_division, own_ship
from tactical.surface.rules.damage import DamageDone
from tactical.surface.rules.illumination import illuminate, light_up_self
from tactical.surface.rules.shots import BatteryShot, choose_shots
from tactical.surface.rules.surprise import sound_alarm

LIGHTS: Final = ("star shell", "searchlights", "nothing")
PICKS: Final = ("nearest", "best")
RATES: Final = ("judged", "normal", "rapid")


def _in_reach(game: SurfaceBattle, division: Division) -> bool:
    for index in division.ships:
        ship = game.ships[index]
        for battery in game.card(ship).batteries[:1]:
            for other in division.sees:
                if ship.yards_to(game.ships[other]) <= battery.gun.reach:
                    return True
    return False


def _side_toward(ship: Ship, other: Ship) -> str:
    return "starboard" if relative(ship.pose, other.x, other.y)[1] >= 0 else "port"


def _broadside(ship: Ship, other: Ship) -> str:
    """The key of the order to the lesser guns on the side that faces another ship."""
    return order_key("secondary", f"{ship.name} {_side_toward(ship, other)}")


def _second_targets(game: SurfaceBattle, ship: Ship) -> tuple[str, ...]:
    given = game.bridge(ship.side).given
    others = [game.ships[index] for index in game.division_of(ship).sees]
    return tuple([each.name for each in others if not given or _broadside(ship, each) not in given])


def _aim_lesser_guns(game: SurfaceBattle, ship: Ship, target: Ship) -> None:
    """Aims the lesser guns that face a target. Those on the other side keep their last target."""
    side = _side_toward(ship, target)
    kept = [i for i in ship.second_targets if _side_toward(ship, game.reports[i]) != side]
    ship.second_targets = [*kept[-1:], target.id]
    game.bridge(ship.side).given.append(_broadside(ship, target))


@dataclass(frozen=True)
class GunOrders(BridgeOrders):
    """All of these orders stand until they are changed."""

    def topic(self) -> Topic:
        return Topic.GUN_ORDERS

    def rule(self) -> str:
        return "surface rule 10"

    def prompt(self, game: SurfaceBattle) -> str:
        return "Direct your guns. Those with no orders pick their own targets."

    def repeats(self, verb: str) -> bool:
        return verb == "secondary"

    def is_plain(self, verb: str) -> bool:
        return verb != "secondary"

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        offers = []
        for division in game.commanded(self.side):
            if not _in_reach(game, division):
                continue
            names = tuple([game.ships[index].name for index in division.sees])
            offers.append(Offer("open" if division.holding_fire else "hold", division.name))
            offers.append(
                Offer("rate", division.name, RATES if game.fixed.salvo else (*RATES, "slow"))
            )
            offers.append(Offer("train", division.name, PICKS))
            if game.night:
                offers.append(Offer("light", division.name, LIGHTS))
            for index in division.ships:
                ship = game.ships[index]
                batteries = len(game.card(ship).batteries)
                if batteries:
                    offers.append(Offer("aim", ship.name, names))
                if batteries > 1 and (others := _second_targets(game, ship)):
                    offers.append(Offer("secondary", ship.name, others))
                if ship.target != NOBODY or ship.second_targets:
                    offers.append(Offer("free", ship.name))
        return offers

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        verb = action.verb
        if verb == "aim":
            game.ship_named(action.unit).target = game.fixed.ids[action.target]
        elif verb == "secondary":
            _aim_lesser_guns(game, game.ship_named(action.unit), game.ship_named(action.target))
        elif verb == "free":
            ship = game.ship_named(action.unit)
            ship.target, ship.second_targets = NOBODY, []
        elif verb == "train":
            game.division_named(self.side, action.unit).picks = action.target
        elif verb == "rate":
            game.division_named(self.side, action.unit).rate = action.target
        elif verb == "light":
            game.division_named(self.side, action.unit).light = action.target
        else:
            game.division_named(self.side, action.unit).holding_fire = verb == "hold"

    def refusal(self, game: SurfaceBattle, action: Action) -> Reason:
        if reason := super().refusal(game, action):
            return reason
        ship, division = (
            own_ship(game, self.side, action.unit),
            own_division(game, self.side, action.unit),
        )
        if ship and action.verb in ("aim", "secondary"):
            return _why_not_aim(game, ship, action)
        if division and action.verb == "light" and not game.night:
            return "star shell and searchlights are for the night"
        if division and not _in_reach(game, division):
            return "it has found no enemy within reach of its guns"
        if action.verb == "rate" and action.target == "slow" and game.fixed.salvo:
            return CitedReason("only the straddle rules have slow fire", "surface rule 11")
        return ""


def _why_not_aim(game: SurfaceBattle, ship: Ship, action: Action) -> Reason:
    division, batteries = game.division_of(ship), len(game.card(ship).batteries)
    if batteries < (1 if action.verb == "aim" else 2):
        return "it has no such guns"
    if not _in_reach(game, division):
        return "its division has found no enemy within reach of its guns"
    if action.target not in [game.ships[index].name for index in division.sees]:
        known = action.target in game.fixed.ids
        return (
            CitedReason(f"its division has no sight of {action.target}", "surface rule 9")
            if known
            else ""
        )
    return "the guns on that side have had their order; undo it to give another"


def _fire(game: SurfaceBattle, shot: BatteryShot) -> DamageDone | None:
    ship = shot.ship
    fired, damage = salvo.fire(game, shot) if game.fixed.salvo else straddle.fire(game, shot)
    if game.night and not game.card(ship).flashless:
        light_up_self(game, ship)
    game.report(ship)
    game.note(None, fired)
    return damage


@dataclass(frozen=True)
class Gunfire(Step):
    """Every battery picks its target before any fires, so damage has no effect until next turn."""

    def run(self, game: SurfaceBattle) -> None:
        firing = []
        for ship in game.ships:
            if ship.status is AFLOAT:
                division = game.division_of(ship)
                if division.sees and not division.holding_fire:
                    firing.append(ship)
        busy = [illuminate(game, ship) if game.night else 0 for ship in firing]
        fired_on, shots = [0] * len(game.ships), []
        for index, ship in enumerate(firing):
            shots += choose_shots(game, ship, busy[index], fired_on)
        for ship in game.ships:
            ship.engaged = NOBODY
        for shot in shots:
            if shot.battery.number == 0:
                shot.ship.engaged = shot.target.id
            if damage := _fire(game, shot):
                damage.record()
            elif shot.target.status is AFLOAT:
                sound_alarm(game, game.division_of(shot.target), True)
