"""The computer raider's submarines and ships."""

from __future__ import annotations

from typing import Final

from tactical.convoy.ai.doctrine import Doctrine
from tactical.convoy.ai.intelligence import (
    LOOK_AHEAD,
    ConvoyEstimate,
    cargo,
    convoy_estimates,
    gun_power,
    in_ballast,
)
from tactical.convoy.ai.sailing_commander import FRESH_TURNS, SailingCommander
from tactical.convoy.dead_reckoning import reckoned
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import HIGHEST_D6, ForceDuty
from tactical.convoy.navigation import speed
from tactical.convoy.pieces import NavalForce, Sighting
from tactical.convoy.rules.sailing_orders import boats_must_follow
from tactical.convoy.rules.submarines import infiltration, screen_modifiers
from tactical.convoy.shots import total
from tactical.core.battle import Kind
from tactical.core.decision import Action, Actions
from tactical.core.dice import Dice

CHASE_RANGE: Final = 7  # hexes within which a boat goes after a lone ship
SORTIE_TURNS: Final = 3  # turns of steaming within which a fleet leaves harbour
MOST_LOSSES: Final = 15  # percent of its hulls that a fleet loses before it goes home
DANGER_RANGE: Final = 7  # hexes within which a stronger enemy turns it back
PURSUIT_TURNS: Final = (
    2  # of steaming within which a fleet pursues a ship, and does not head her off
)
DISTANCE_OFFSET: Final = 2  # added to a lone ship's distance, before her value is divided by it


def place_boats(known: ConvoyOperation, actions: Actions, dice: Dice) -> list[Action]:
    """Orders that put each boat on the richest convoy's route, near its patrol."""
    richest, orders = convoy_estimates(known)[:1], []
    for offer in actions.offers if richest else []:
        lane = [known.grid.names[richest[0].after(turns)] for turns in range(known.last_turn)]
        near = [name for name in dict.fromkeys(lane[1:]) if name in offer.targets]
        if near:
            orders.append(Action("place", offer.unit, near[dice.roll(len(near)) - 1]))
    return orders


class RaiderCommander(SailingCommander):
    def __init__(self, known: ConvoyOperation, actions: Actions, doctrine: Doctrine) -> None:
        super().__init__(known, actions)
        self.doctrine = doctrine
        self.convoy_estimates = convoy_estimates(known)
        self.laden_at_sea = any(not convoy.ballast for convoy in self.convoy_estimates)
        lone = [contact for contact in known.held(known.raider) if contact.what == "merchant"]
        convoys = [c.hex for c in known.held(known.raider) if c.what == "convoy"]
        self.strays = [c for c in lone if c.hex not in convoys or known.ships[c.ships[0]].damage]

    def give_orders(self) -> list[Action]:
        for force in self.known.on_chart(self.known.raider):
            if force.is_submarine:
                self._hunt(force)
            else:
                self._sortie(force)
        return self.orders

    def _stray_near(self, force: NavalForce, reach: int) -> Sighting | None:
        """The best lone merchant within reach, by value and distance. Each is given to one force
        only."""
        best, most = None, 0
        for contact in self.strays:
            distance = self.known.grid.distance(force.hex, contact.hex)
            value = 100 * cargo(self.known, list(contact.ships)) // (DISTANCE_OFFSET + distance)
            ignored = self.laden_at_sea and in_ballast(self.known, contact)
            if distance <= reach and value > most and not ignored:
                best, most = contact, value
        self.strays = [contact for contact in self.strays if contact is not best]
        return best

    def _convoy_for(
        self, force: NavalForce, pace: int, held_only: bool = False
    ) -> ConvoyEstimate | None:
        """The richest convoy that a force can catch or, failing that, the richest."""
        allowed = [convoy for convoy in self.convoy_estimates if convoy.held or not held_only]
        catchable = [convoy for convoy in allowed if convoy.meeting(force.hex, pace) < LOOK_AHEAD]
        return catchable[0] if catchable else allowed[0] if allowed else None

    # Submarines

    def _hunt(self, boat: NavalForce) -> None:
        known = self.known
        ship = known.ships[boat.ships[0]]
        pace: int = known.counter(ship).speed
        stray = self._stray_near(boat, CHASE_RANGE) if ship.salvoes else None
        must_follow = boats_must_follow(known, known.raider)
        convoy = self._convoy_for(boat, pace, must_follow)
        ambush = False
        if stray is not None:
            self.follow(boat, stray.force)
        elif convoy is None or not (ship.salvoes or convoy.held):
            self.sail(boat, boat.hex)
        else:
            heads_off = self.doctrine.heads_off and not must_follow
            turns = convoy.meeting(boat.hex, pace) if heads_off else 0
            if convoy.held and turns == 0:
                gap = known.grid.distance(boat.hex, convoy.after(0))
                ambush = (
                    self.doctrine.picks_its_moment and gap <= known.rules.movement.submerged_speed
                )
                attacks = ship.salvoes > 0 and (ambush or self._has_a_chance(convoy))
                self.follow(boat, convoy.name, "pursue" if attacks else "trail")
            else:
                self._head_off(boat, convoy, turns if turns < LOOK_AHEAD else 0)
        self.depth(boat, ambush)

    def _has_a_chance(self, convoy: ConvoyEstimate) -> bool:
        """Whether a boat that comes up on the surface could get a shot. By day it is seen."""
        known, contact = self.known, self.known.contact(self.known.raider, convoy.name)
        stack = [c for c in known.held(known.raider) if contact and c.hex == contact.hex]
        ships = [known.ships[number] for each in stack for number in each.ships]
        carrier = known.flying_weather and any(ship.kind is Kind.CARRIER for ship in ships)
        modifiers = screen_modifiers(known, ships, not known.daylight, known.daylight, carrier)
        best_total = HIGHEST_D6 + self.doctrine.hopes_for + total(modifiers)
        return infiltration(known, best_total).shots > 0

    def _head_off(self, boat: NavalForce, convoy: ConvoyEstimate, turns: int) -> None:
        """Sends a boat to meet a convoy, unless it is already in its path or would meet it in
        port."""
        ahead = [convoy.after(later) for later in range(turns + 1, LOOK_AHEAD)]
        waits = self.doctrine.heads_off and not convoy.held and boat.hex in ahead
        too_late = convoy.after(turns) == self.known.layout.plans[convoy.name].port
        self.sail(boat, boat.hex if waits or too_late else convoy.after(turns))

    # Ships

    def _covered(self, force: NavalForce, cell: int) -> bool:
        """Whether stronger ships are known to be near a hex, or may be by the scenario."""
        known, own = self.known, gun_power(self.known, force.ships)
        contacts = known.staff(known.raider).contacts
        near = [c for c in contacts if known.grid.distance(c.hex, cell) <= DANGER_RANGE]
        if sum([gun_power(known, list(contact.ships)) for contact in near]) > own:
            return self.doctrine.spares_ships
        position = known.layout.waters.positions[cell]
        fleets = [
            plan for plan in known.layout.plans.values() if plan.duty is ForceDuty.BATTLE_FLEET
        ]
        return self.doctrine.shuns_cover and any(
            plan.side is known.escort and plan.may_enter(position) for plan in fleets
        )

    def _is_fit(self, force: NavalForce) -> bool:
        """Whether a fleet has lost little enough to stay at sea."""
        ships = [ship for ship in self.known.ships if ship.plan == force.plan]
        lost, hulls = sum([ship.damage for ship in ships]), sum([ship.hull for ship in ships])
        return 100 * lost < MOST_LOSSES * hulls

    def _sortie(self, force: NavalForce) -> None:
        """Sends a fleet at a convoy that was lately seen, or else at a lone merchant, or else
        home."""
        known, pace = self.known, speed(self.known, force)
        fit = self._is_fit(force)
        stray = self._stray_near(force, SORTIE_TURNS * pace) if fit else None
        convoy = self._convoy_for(force, pace) if fit else None
        turns = LOOK_AHEAD if convoy is None else convoy.meeting(force.hex, pace)
        sought = convoy is not None and convoy.unseen <= FRESH_TURNS + 1 and turns < SORTIE_TURNS
        if convoy is not None and sought and not self._covered(force, convoy.after(turns)):
            if convoy.held and turns == 0:
                self.follow(force, convoy.name)
            else:
                self.sail(force, convoy.after(turns))
        elif stray is not None and not self._covered(force, stray.hex):
            plan = known.ships[stray.ships[0]].plan
            if known.grid.distance(force.hex, stray.hex) <= PURSUIT_TURNS * pace:
                self.follow(force, stray.force)
            else:
                self.sail(force, reckoned(known.layout, plan, stray.hex, 1)[0])
        elif not known.plan(force).route or force.quarry:
            self.sail(force, known.plan(force).port)
