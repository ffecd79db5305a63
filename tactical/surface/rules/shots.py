"""Surface rule 10: who can fire at whom, and with what modifiers."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import length
from tactical.surface.cards import LIGHT_GUN, Battery
from tactical.surface.events import SalvoFired
from tactical.surface.game import SurfaceBattle
from tactical.surface.kinds import Rate
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.ammunition import rate_of_fire
from tactical.surface.rules.rolls import itemised, net_modifier
from tactical.surface.rules.smoke import clouded, smoked
from tactical.surface.rules.surprise import is_surprised
from tactical.surface.sea import arc_of, closest_approach

# A target's merit is halved at this range, and halved by this many other batteries firing at it.
HALVING_YARDS: Final = 3000
HALVING_BATTERIES: Final = 3
FULL_MERIT: Final = 10_000_000


class BatteryShot:
    """One battery aimed at one target, with its range, guns, modifiers and rate of fire."""

    def __init__(
        self, game: SurfaceBattle, ship: Ship, battery: Battery, target: Ship, silent: int = 0
    ) -> None:
        self.ship = ship
        self.battery = battery
        self.target = target
        self.yards = ship.yards_to(target)
        self.row = battery.gun.row(self.yards)
        self.arc = arc_of(ship.pose, target.x, target.y)
        self.silent = ship.lost | silent
        self.guns = battery.guns(self.arc, self.silent)
        self.blind = is_blind(game, ship, target)
        self.modifiers = _modifiers(game, self)
        self.modifier = net_modifier(self.modifiers, game.fixed.modifiers)
        self.rate: Rate = rate_of_fire(game, ship, battery, self.yards, self.row)


def salvo_fired(
    game: SurfaceBattle, shot: BatteryShot, rounds: int, rolls: list[int]
) -> SalvoFired:
    """The event of a shot, with no hits yet."""
    return SalvoFired(
        ship=shot.ship.name,
        at=shot.target.at,
        target=shot.target.name,
        origin=shot.ship.at,
        battery=shot.battery.name,
        gun=shot.battery.gun.name,
        guns=shot.guns,
        yards=shot.yards,
        rate=shot.rate,
        modifiers=itemised(shot.modifiers, game.fixed.modifiers),
        rounds=rounds,
        rolls=rolls,
    )


def is_blind(game: SurfaceBattle, ship: Ship, target: Ship) -> bool:
    """Whether the target cannot be seen, so that only radar could aim at it."""
    if target.id in game.division_of(ship).by_radar and target.lit < game.turn:
        return True
    return clouded(game, ship.x, ship.y, target.x, target.y)


def target_modifiers(game: SurfaceBattle, target: Ship) -> list[str]:
    """The modifiers that count for any attack on a ship."""
    names = ["small target"] if game.card(target).small else []
    if target.speed <= game.rules.gunnery.slow_target:
        names.append("slow target")
    elif target.evading:
        names.append("target evading")
    return names


def _modifiers(game: SurfaceBattle, shot: BatteryShot) -> list[str]:
    ship, target, fixed = shot.ship, shot.target, game.fixed
    names, crew = target_modifiers(game, target), fixed.crews[ship.id]
    if crew:
        names.append("crack crew" if crew > 0 else "green crew")
    if game.card(target).light and shot.battery.gun.calibre > LIGHT_GUN:
        names.append("heavy guns")
    if shot.battery.number == 0 and ship.engaged != target.id:
        names.append("new target")
    if ship.evading:
        names.append("evading")
    if game.night and shot.yards > game.rules.sight.light:
        names.append("far in the dark")
    if shot.blind or (game.night and not game.is_lit(target)):
        mark, least = game.radar(ship), game.rules.sight.fires_blind_from
        if mark <= least:
            names.append("by radar" if mark == least else "unlit")
    if "director" in ship.troubles:
        names.append("director out")
    if is_surprised(game, game.division_of(ship)):
        names.append("surprised")
    if fixed.silhouetted and not game.night:
        names += ["silhouetted"] if target.side in fixed.silhouetted else []
        names += ["against the dark"] if ship.side in fixed.silhouetted else []
    if fixed.gale and (shot.battery.number > 0 or game.card(ship).light):
        names.append("heavy sea")
    return names


def masked_by(game: SurfaceBattle, ship: Ship, target: Ship) -> Ship | None:
    """A ship on the line of fire, and near either end of it."""
    rules = game.rules.gunnery
    width, near = rules.mask_width, rules.masks_within
    west, east = min(ship.x, target.x) - width, max(ship.x, target.x) + width
    south, north = min(ship.y, target.y) - width, max(ship.y, target.y) + width
    for other in game.ships:
        if not (west <= other.x <= east and south <= other.y <= north):
            continue
        x1, y1, x2, y2 = ship.x - other.x, ship.y - other.y, target.x - other.x, target.y - other.y
        between = other.status is AFLOAT and x1 * x2 + y1 * y2 < 0
        if (
            between
            and closest_approach(x1, y1, x2, y2) <= width
            and min(length(x1, y1), length(x2, y2)) < near
        ):
            return other
    return None


def why_not(game: SurfaceBattle, shot: BatteryShot) -> str:
    """Why a shot cannot be fired, or ""."""
    ship, target = shot.ship, shot.target
    if target.id not in game.division_of(ship).sees:
        return "its division has not found that ship"
    if shot.yards > shot.battery.gun.reach:
        return "out of range"
    if not shot.guns:
        return "no gun bears"
    if not game.fixed.salvo and not ship.ammunition[shot.battery.number]:
        return "out of ammunition"
    if shot.blind and smoked(game, ship.x, ship.y, target.x, target.y):
        return "masked by smoke"
    if shot.blind and game.radar(ship) < game.rules.sight.fires_blind_from:
        return "it cannot see the target"
    if island := game.fixed.land_between(ship.x, ship.y, target.x, target.y):
        return f"masked by {island.name}"
    other = masked_by(game, ship, target)
    return f"masked by {other.name}" if other else ""


def choose_shots(
    game: SurfaceBattle, ship: Ship, silent: int, fired_on: list[int]
) -> list[BatteryShot]:
    """The shots of a ship's batteries. Each fires at its ordered target if it can, and otherwise at
    the nearest or the best. `fired_on` counts the main batteries aimed at each ship, so that fire
    is spread, and is updated."""
    division = game.division_of(ship)
    targets, nearest = [game.ships[index] for index in division.sees], division.picks == "nearest"
    ranges = [ship.yards_to(target) for target in targets]
    arcs = [arc_of(ship.pose, target.x, target.y) for target in targets]
    shots = []
    for battery in game.card(ship).batteries:
        ordered = ship.second_targets if battery.number else [ship.target]
        merits = [0] * len(targets)
        for i, target in enumerate(targets):
            spare = battery.gun.reach - ranges[i]
            guns = battery.guns(arcs[i], ship.lost | silent) if spare >= 0 else 0
            if guns and nearest:
                merits[i] = 1 + spare
            elif guns:
                merits[i] = guns * _merit(
                    game, ship, battery, target, ranges[i], fired_on[target.id]
                )
        if shot := _best(game, ship, battery, silent, targets, merits, ordered):
            shots.append(shot)
            fired_on[shot.target.id] += 1 if battery.number == 0 else 0
            for mount in battery.bearing[shot.arc]:
                silent |= mount.bit
    return shots


def _merit(
    game: SurfaceBattle, ship: Ship, battery: Battery, target: Ship, yards: int, others: int
) -> int:
    """How good a target is. Last turn's is better, and one that is unlit, unfit or unarmed is
    worse."""
    card = game.card(target)
    merit = battery.gun.preference[card.size] * FULL_MERIT // (HALVING_YARDS + yards)
    merit //= HALVING_BATTERIES + others
    if target.id == ship.engaged:
        merit += merit // 2
    if game.night and not game.is_lit(target):
        merit -= merit // 4
    return merit // 2 if game.unfit(target) or not card.fights else merit


def _best(
    game: SurfaceBattle,
    ship: Ship,
    battery: Battery,
    silent: int,
    targets: list[Ship],
    merits: list[int],
    ordered: list[int],
) -> BatteryShot | None:
    """The shot at an ordered target, or else the best one that can be fired and is not hopeless."""
    hopeless = len(battery.gun.rows) - 1 + game.rules.gunnery.hopeless
    while True:
        best = -1
        for i, merit in enumerate(merits):
            if merit and targets[i].id in ordered:
                best = i
                break
            if merit and (best < 0 or merit > merits[best]):
                best = i
        if best < 0:
            return None
        merits[best] = 0
        shot = BatteryShot(game, ship, battery, targets[best], silent)
        worth_it = shot.target.id in ordered or shot.row - shot.modifier < hopeless
        if worth_it and not why_not(game, shot):
            return shot
