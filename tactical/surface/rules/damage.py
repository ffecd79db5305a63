"""Surface rule 14: damage, critical hits and sinking."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.steps import Step
from tactical.surface.charts import DamageResult
from tactical.surface.events import DamageBelowDecks, ShipHarmed, WentDown
from tactical.surface.game import SurfaceBattle
from tactical.surface.kinds import Cause, Sinking, Tier
from tactical.surface.pieces import AFLOAT, NOBODY, Presence, Ship
from tactical.surface.rules.rolls import D12
from tactical.surface.rules.surprise import sound_alarm
from tactical.surface.rules.tows import slip_tow

JAMS: Final = (-1, 0, 1)  # of a rudder: to port, amidships or to starboard


class DamageDone:
    """The damage that one attack does to a ship. Call `record` once it has all been applied."""

    def __init__(
        self, game: SurfaceBattle, ship: Ship, cause: Cause, flashes: bool = False
    ) -> None:
        self.game = game
        self.ship = ship
        self.cause: Cause = cause
        self.flashes = flashes  # a hit on a main mount may flash to the magazine
        self.was_half_sunk = game.half_sunk(ship)
        self.was_disarmed = game.disarmed(ship)
        self.boxes = 0
        self.mounts: list[Tier] = []
        self.troubles: list[str] = []
        self.exploded = False
        self.rolls: list[int] = []

    def roll(self, faces: int) -> int:
        self.rolls.append(self.game.dice.roll(faces))
        return self.rolls[-1]

    def hull(self, boxes: int) -> None:
        boxes = min(boxes, self.game.card(self.ship).hull - self.ship.damage)
        self.ship.damage += boxes
        self.boxes += boxes

    def armament(self, hits: int, tier: str = "") -> None:
        """Rolls for the mount that each hit falls on, in one tier or in any. A hit may fall on a
        mount that is already lost."""
        mounts = self.game.card(self.ship).mounts
        if tier:
            tiers = ["secondary", "tertiary"] if tier == "secondary" else [tier]
            mounts = [mount for mount in mounts if mount.tier in tiers]
        for _ in range(hits if mounts else 0):
            mount = mounts[self.roll(len(mounts)) - 1]
            if not self.ship.lost & mount.bit:
                self.ship.lost |= mount.bit
                self.mounts.append(mount.tier)
            if mount.tier == "main" and self.flashes:
                self._flash()

    def _flash(self) -> None:
        game = self.game
        if game.setup.force(self.ship.side).flash and not game.card(self.ship).light:
            self.magazine(game.rules.damage.flash_need, False)

    def magazine(self, need: int, burns: bool) -> None:
        if self.roll(D12) <= need:
            self.exploded = True
            self.hull(self.game.card(self.ship).hull)
        elif burns:
            self.trouble("fire")

    def trouble(self, name: str) -> None:
        """Adds a trouble. Fires, flooding and engine hits add up; the others count only once."""
        ship = self.ship
        if name == "radar" and not self.game.radar(ship):
            return
        if name in ("fire", "flooding", "engines") or name not in ship.troubles:
            ship.troubles.append(name)
            self.troubles.append(name)
            ship.mending = ""
            if name == "rudder":
                ship.jam = JAMS[self.roll(len(JAMS)) - 1]

    def critical(self) -> None:
        self.suffer(self.game.charts.critical[self.roll(D12) - 1], True)

    def suffer(self, harm: DamageResult, pierced: bool, percent: int = 100) -> None:
        """Applies a result of a damage table. A hit that does not pierce takes half its hull boxes,
        and does nothing else."""
        self.hull((harm.boxes * percent + 50) // 100 if pierced else harm.boxes // 2)
        for effect in harm.effects if pierced else []:
            if effect in ("main", "secondary", "tubes"):
                self.armament(1, effect)
            elif effect == "critical":
                self.critical()
            elif effect == "magazine":
                self.magazine(self.game.rules.damage.magazine_need, True)
            else:
                self.trouble(effect)

    def record(self) -> None:
        """Reports the damage, marks the ship for a morale test if one is due, and sinks it if its
        hull is gone."""
        game, ship = self.game, self.ship
        if ship.status is not AFLOAT:
            return
        sound_alarm(game, game.division_of(ship), True)
        fires = self.troubles.count("fire")
        if self.boxes or self.mounts or fires:
            left = game.card(ship).hull - ship.damage
            harm = ShipHarmed(ship.name, ship.at, self.boxes, self.mounts, fires, self.cause, left)
            game.show(ship, harm)
        if self.rolls or len(self.troubles) > fires:
            within = [trouble for trouble in self.troubles if trouble != "fire"]
            game.note(ship.side, DamageBelowDecks(ship.name, within, self.rolls))
        if game.half_sunk(ship) != self.was_half_sunk or game.disarmed(ship) != self.was_disarmed:
            ship.wavering = True
        if ship.damage == game.card(ship).hull:
            sink(game, ship, "blows up" if self.exploded else "sinks")


def remove_ship(game: SurfaceBattle, ship: Ship, status: Presence) -> None:
    """Removes a ship from its division, from any tow, and from the enemy's sight."""
    slip_tow(game, ship)
    game.division_of(ship).ships.remove(ship.id)
    ship.status, ship.speed, ship.blasts = status, 0, []
    ship.target, ship.second_targets = NOBODY, []
    for division in game.commanded(game.opponent(ship.side)):
        division.sees = [index for index in division.sees if index != ship.id]


def sink(game: SurfaceBattle, ship: Ship, how: Sinking) -> None:
    """Sinks a ship. Its position stays, as that of the wreck."""
    seen = game.in_sight(ship)
    ship.damage = game.card(ship).hull
    game.show(ship, WentDown(ship.name, ship.at, how, ship.side))
    remove_ship(game, ship, Presence.SUNK)
    if seen:
        game.report(ship)


@dataclass(frozen=True)
class RollUnderwaterDamage(Step):
    """Torpedoes, mines and bombs: a roll on the underwater table for each that has hit."""

    def run(self, game: SurfaceBattle) -> None:
        for ship in game.ships:
            if ship.blasts:
                damage, blasts = DamageDone(game, ship, "explosion"), ship.blasts
                ship.blasts = []
                for warhead in blasts:
                    harm = game.charts.underwater[damage.roll(D12) - 1]
                    damage.suffer(harm, True, warhead * game.card(ship).bulge // 100)
                ship.wavering = ship.wavering or damage.boxes >= game.rules.salvo.morale_boxes
                damage.record()
