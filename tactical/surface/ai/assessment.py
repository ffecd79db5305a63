"""What a commander makes of his view: where the enemy is, and how the action is going."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import Point, length, offset
from tactical.core.sides import Side
from tactical.surface.ai.doctrine import gun_reach, strength, weight
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Presence, Ship
from tactical.surface.sea import KNOT

TRAIL_GOES_COLD: Final = 4  # turns
BEATEN_AT: Final = 60  # percent of the strength that it began with
ROUTED_AT: Final = 40  # likewise, for heavy ships that have not been touched
OUTMATCHED_AT: Final = 75  # percent of the enemy's
HOPELESS_AT: Final = 25  # likewise
COVERS_WITHIN: Final = 20_000  # of the enemy, a carrier or a transport is in danger
ACCOUNTS_FOR: Final = 12_000  # a ship that is seen within so many yards explains a rumour
SHADOWS_AT: Final = 75  # percent of the reach of the enemy's guns
SAFE_AT_NIGHT: Final = 125  # percent of the visibility
SLIGHT: Final = 2  # times lighter
LAMED_AT: Final = 3  # a heavy ship needs cover once it has lost one part in so many of its hull
# In picking an opponent, the percent by which each of these adds to its distance.
FOR_A_NEW_TARGET: Final = 20  # so that a division does not swing between two
FOR_SLIGHT: Final = 80
FOR_MISMATCHED: Final = 40  # far heavier, or unarmed
FOR_BEATEN: Final = 100
FOR_UNSEEN: Final = 50
# Yards added to every distance, so that the nearest ship does not always win.
GUN_OFFSET: Final = 3000
TORPEDO_OFFSET: Final = 6000


class TrackedShip:
    """An enemy ship in sight or lately lost. x and y are where it will be after this move if it
    holds its course."""

    def __init__(self, game: SurfaceBattle, ship: Ship) -> None:
        self.ship = ship
        self.card = game.card(ship)
        self.in_sight = ship.status is AFLOAT
        self.strength = strength(game, ship)
        self.beaten = game.unfit(ship)
        self.x, self.y = offset(ship.pose, ship.speed * KNOT * max(1, game.turn - ship.seen))

    def yards_from(self, x: int, y: int) -> int:
        return length(self.x - x, self.y - y)


class Assessment:
    """The strength of each side, the enemy contacts, and the side's own ships that need cover."""

    def __init__(self, game: SurfaceBattle, side: Side) -> None:
        self.game = game
        self.side = side
        self.contacts: list[TrackedShip] = []
        self.own = self.enemy = self.met = 0  # strengths. `met` is of the ships that it has seen
        for ship in game.ships:
            if ship.side is side:
                self.own += strength(game, ship)
                continue
            self.enemy += strength(game, ship)
            self.met += 0 if ship.status is Presence.UNSEEN else strength(game, ship)
            warm = ship.status is Presence.LOST_SIGHT and game.turn - ship.seen <= TRAIL_GOES_COLD
            if warm or ship.status is AFLOAT:
                self.contacts.append(TrackedShip(game, ship))
        self.in_sight = any(contact.in_sight for contact in self.contacts)
        own = game.afloat(side)
        self.charges = [ship for ship in own if not game.card(ship).fights]
        self.lamed = [
            s for s in own if not game.card(s).small and s.damage * LAMED_AT >= game.card(s).hull
        ]
        self.began = 0
        for each in game.setup.force(side).warships():
            card = game.card(game.ship_named(each.name))
            self.began += weight(card) * (card.hull - each.damage) // card.hull

    def odds(self) -> int:
        """The side's strength, in tenths of the enemy's."""
        return self.own * 10 // max(1, self.enemy)

    def is_beaten(self, unhurt: bool) -> bool:
        """Whether the side has lost much and is outmatched, or by day has met a far stronger
        force."""
        if self.own * 100 < self.met * HOPELESS_AT and not self.game.night:
            return True
        worn = self.own * 100 <= self.began * (ROUTED_AT if unhurt else BEATEN_AT)
        return worn and self.own * 100 < self.enemy * OUTMATCHED_AT

    def opponent(self, leader: Ship) -> TrackedShip | None:
        """The enemy that a division should fight: the nearest, once those that are less suitable
        are counted as further off."""
        own, best, least = weight(self.game.card(leader)), None, 0
        for contact in self.contacts:
            heft = weight(contact.card)
            percent = 100 if contact.ship.id == leader.engaged else 100 + FOR_A_NEW_TARGET
            percent += FOR_SLIGHT if heft * SLIGHT < own and contact.card.fights else 0
            percent += FOR_MISMATCHED if heft > own * 2 * SLIGHT or not contact.card.fights else 0
            percent += (FOR_BEATEN if contact.beaten else 0) + (
                0 if contact.in_sight else FOR_UNSEEN
            )
            yards = (contact.yards_from(leader.x, leader.y) + GUN_OFFSET) * percent
            if best is None or yards < least:
                best, least = contact, yards
        return best

    def torpedo_target(self, leader: Ship) -> TrackedShip | None:
        """The enemy that is largest for its distance."""
        best, most = None, 0
        for contact in self.contacts:
            yards = contact.yards_from(leader.x, leader.y) + TORPEDO_OFFSET
            merit = contact.card.defence * 1_000_000 // yards
            merit = merit // 2 if contact.beaten or not contact.in_sight else merit
            if merit > most:
                best, most = contact, merit
        return best

    def threat(self, ship: Ship) -> TrackedShip | None:
        """The nearest enemy that can still fight."""
        best, least = None, 0
        for contact in self.contacts:
            yards = contact.yards_from(ship.x, ship.y)
            if contact.strength and not contact.beaten and (best is None or yards < least):
                best, least = contact, yards
        return best

    def charge_in_danger(self) -> Ship | None:
        """A carrier or a transport of the side that has an enemy near it."""
        return self._in_danger(self.charges)

    def must_cover(self) -> bool:
        """Whether a transport, a carrier or a damaged heavy ship needs destroyers to cover its
        escape."""
        return self._in_danger(self.charges + self.lamed) is not None

    def _in_danger(self, ships: list[Ship]) -> Ship | None:
        for ship in ships:
            enemy = self.threat(ship)
            if enemy and enemy.yards_from(ship.x, ship.y) < min(
                COVERS_WITHIN, 2 * self.game.visibility
            ):
                return ship
        return None

    def main_body_is_elsewhere(self) -> bool:
        """Whether there are rumours, and most of the enemy's strength has yet to be seen."""
        rumours = self.game.bridge(self.side).rumours
        return bool(rumours) and self.enemy > 2 * self.met

    def places_to_search(self) -> list[Point]:
        """Where ships that were lost from sight may be by now, or else the rumours."""
        game = self.game
        lost = [s for s in game.ships if s.status is Presence.LOST_SIGHT]
        latest = max([ship.seen for ship in lost] + [0])
        trails = [TrackedShip(game, ship) for ship in lost if ship.seen == latest and ship.speed]
        rumours = game.bridge(self.side).rumours
        if trails and not self.main_body_is_elsewhere():
            return [(trail.x, trail.y) for trail in trails]
        met = [s for s in game.ships if s.side is not self.side and s.status is not Presence.UNSEEN]
        fresh = [
            (x, y) for x, y in rumours if all(length(s.x - x, s.y - y) > ACCOUNTS_FOR for s in met)
        ]
        return fresh or rumours

    def unswept(self) -> list[Point]:
        fields = self.game.minefields
        return [(f.x, f.y) for f in fields if f.side is not self.side and f.swept < f.density]

    def safe_range(self, enemy: TrackedShip) -> int:
        reach = gun_reach(enemy.card) * SHADOWS_AT // 100
        return min(reach, self.game.visibility * (SAFE_AT_NIGHT if self.game.night else 100) // 100)
