"""A commander's estimates, from his contacts and the convoys' known routes."""

from __future__ import annotations

from typing import Final

from tactical.convoy.dead_reckoning import reckoned
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.pieces import Sighting
from tactical.convoy.victory import worth
from tactical.core.battle import Kind

LOOK_AHEAD: Final = 12  # turns
TORPEDO_WEIGHT: Final = 2  # of a torpedo factor, against a factor of the lightest guns


class ConvoyEstimate:
    """The raider's estimate of a convoy's value and course."""

    def __init__(self, known: ConvoyOperation, name: str) -> None:
        layout, plan = known.layout, known.layout.plans[name]
        ships = [s for s in known.ships if s.plan == name and s.kind is Kind.MERCHANT]
        ships = [ship for ship in ships if not ship.sunk and not ship.delivered]
        contact = known.contact(known.raider, name)
        self.name = name
        self.ballast: bool = plan.setup.ballast
        self.value = sum([worth(layout, ship) for ship in ships])
        self.held = contact is not None and contact.held and contact.what == "convoy"
        # Where it will be after each move to come. A contact of this turn has had its move.
        seen = contact if contact is not None and contact.what == "convoy" else None
        cell = plan.start if seen is None else seen.hex
        moves = known.turn - (plan.setup.sails - 1 if seen is None else seen.turn)
        self.unseen = moves  # turns for which its place has only been reckoned
        self.track = [reckoned(layout, name, cell, moves)[0]]
        self._known = known
        self._late = max(0, -moves)
        self.in_port = self.track[0] == plan.port and not self.held

    def after(self, turns: int) -> int:
        """The convoy's hex so many turns after this turn's move."""
        while len(self.track) <= turns:
            step = 0 if len(self.track) <= self._late else 1
            self.track.append(reckoned(self._known.layout, self.name, self.track[-1], step)[0])
        return self.track[turns]

    def meeting(self, cell: int, speed: int) -> int:
        """The turns after this one that a force needs to reach the convoy, at most LOOK_AHEAD."""
        for turns in range(LOOK_AHEAD):
            if self._known.grid.distance(cell, self.after(turns)) <= speed * (turns + 1):
                return turns
        return LOOK_AHEAD


def convoy_estimates(known: ConvoyOperation) -> list[ConvoyEstimate]:
    """The convoys that the raider believes to be still at sea, the richest first."""
    plans = [plan for plan in known.layout.plans.values() if plan.duty is ForceDuty.CONVOY]
    found = [ConvoyEstimate(known, plan.name) for plan in plans]
    return sorted([p for p in found if p.value and not p.in_port], key=lambda p: -p.value)


def cargo(known: ConvoyOperation, numbers: list[int]) -> int:
    """The points of the merchants among some ships."""
    ships = [known.ships[number] for number in numbers]
    return sum([worth(known.layout, s) for s in ships if s.kind is Kind.MERCHANT and not s.sunk])


def in_ballast(known: ConvoyOperation, contact: Sighting) -> bool:
    return bool(known.layout.plans[known.ships[contact.ships[0]].plan].setup.ballast)


def gun_power(known: ConvoyOperation, ships: list[int]) -> int:
    """A rough measure of some ships' strength in a surface action."""
    power = 0
    for ship in [known.ships[number] for number in ships]:
        counter = known.counter(ship)
        weapons = sum(counter.guns) * (1 + counter.calibre) + TORPEDO_WEIGHT * counter.torpedo
        power += weapons * (ship.hull - ship.damage)
    return power
