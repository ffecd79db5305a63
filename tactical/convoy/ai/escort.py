"""The computer's convoys and their covering forces, in the two-player sequence."""

from __future__ import annotations

from typing import Final

from tactical.convoy.ai.doctrine import Doctrine
from tactical.convoy.ai.intelligence import cargo, gun_power
from tactical.convoy.ai.routes import safest_way
from tactical.convoy.ai.sailing_commander import SailingCommander
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigation import along, navigable_water, speed
from tactical.convoy.pieces import NavalForce, Sighting
from tactical.core.decision import Action, Actions

HUNT_RANGE: Final = 12  # hexes within which warships and submarines go after an enemy fleet
SCATTERING_COSTS: Final = 90  # percent of the cargo's points, in ships sunk and not delivered
TURNS_IN_HAND: Final = 2  # that a wide route must leave for stragglers
TURNS_AHEAD: Final = 3  # along its route, to the hex by which a convoy measures lost ground


class EscortCommander(SailingCommander):
    def __init__(self, known: ConvoyOperation, actions: Actions, doctrine: Doctrine) -> None:
        super().__init__(known, actions)
        self.doctrine = doctrine
        contacts = known.staff(known.escort).contacts
        self.fleets = [c for c in contacts if c.what == "warships" and self.is_fresh(c)]

    def give_orders(self) -> list[Action]:
        for force in self.known.on_chart(self.known.escort):
            if force.duty is ForceDuty.CONVOY:
                self._lead(force)
            elif force.is_lone:
                self._keep_on(force)
            elif force.is_submarine:
                self._patrol(force)
            else:
                self._cover(force)
        return self.orders

    def _fleet_near(self, force: NavalForce) -> Sighting | None:
        gaps = [self.known.grid.distance(force.hex, contact.hex) for contact in self.fleets]
        return self.fleets[gaps.index(min(gaps))] if gaps and min(gaps) <= HUNT_RANGE else None

    # Merchants

    def _lead(self, convoy: NavalForce) -> None:
        known = self.known
        pays = 100 * known.setup.victory.obeying >= SCATTERING_COSTS * cargo(known, convoy.ships)
        if convoy.told_to_scatter and (pays or not self.doctrine.weighs_orders):
            self.order("scatter", convoy)
        elif not convoy.route:
            self.order("resume", convoy)
        elif self.doctrine.routes_wide:
            self._route_wide(convoy)
        elif self.doctrine.avoids_ice:
            self._avoid_ice(convoy)

    def _route_wide(self, convoy: NavalForce) -> None:
        """Takes the safest route while there is time for it, and otherwise the scenario's."""
        known, moves, port = self.known, speed(self.known, convoy), self.known.plan(convoy).port
        way = safest_way(known.layout, convoy.hex, port)
        if 0 < len(way) <= moves * (known.last_turn - known.turn - TURNS_IN_HAND):
            self.sail(convoy, way[:moves][-1])

    def _avoid_ice(self, convoy: NavalForce) -> None:
        """Ends the convoy's move clear of the ice, if that loses no ground."""
        known, water, moves = (
            self.known,
            navigable_water(self.known, convoy),
            speed(self.known, convoy),
        )
        from_ice, reach = known.layout.waters.from_ice, known.rules.hazards.ice_reach
        path = along(water, convoy.hex, convoy.route, moves)
        if len(path) < moves or from_ice[path[-1]] > reach or not known.setup.options.pack_ice:
            return
        mark = along(water, convoy.hex, convoy.route, TURNS_AHEAD * moves)[-1]
        left = known.grid.distance(path[-1], mark)
        for cell in water.reach(convoy.hex, moves):
            if from_ice[cell] > reach and known.grid.distance(cell, mark) <= left:
                self.sail(convoy, cell)
                return

    def _keep_on(self, ship: NavalForce) -> None:
        if not ship.route and not ship.station:
            self.order("resume", ship)

    # Warships

    def _patrol(self, boat: NavalForce) -> None:
        """Sends a boat after a fleet that is in contact, or else back to wait submerged."""
        enemy = self._fleet_near(boat)
        if enemy is not None and enemy.held and self.known.ships[boat.ships[0]].salvoes:
            self.follow(boat, enemy.force)
            self.depth(boat, False)
        else:
            post = self.known.layout.starting_hex(boat.name)
            self.sail(boat, post)
            self.depth(boat, boat.hex == post)

    def _cover(self, force: NavalForce) -> None:
        known, enemy, convoy = self.known, self._fleet_near(force), self._covered_force(force)
        distant = force.duty is ForceDuty.CRUISERS or force.duty is ForceDuty.BATTLE_FLEET
        if enemy is not None and distant and enemy.held and self._dares(force, enemy):
            self.follow(force, enemy.force)
        elif convoy is not None and distant and self.doctrine.guards and self._fleet_near(convoy):
            self.keep_station(force, convoy.name, "join")
        elif convoy is not None and (force.station or force.quarry):
            self.keep_station(force, convoy.name, "station" if distant else "join")
        elif force.quarry or force.station or not (force.route or known.anchored(force)):
            self._go_home(force)

    def _covered_force(self, force: NavalForce) -> NavalForce | None:
        """The force that the scenario has this one cover. None if it is gone, or is no longer a
        convoy."""
        known, plan = self.known, self.known.plan(force)
        moved = plan.setup.transfer is not None and plan.setup.transfer.turn <= known.turn
        charge = known.force(force.side, plan.transfer if moved else plan.station)
        return charge if charge is not None and charge.duty is known.plan(charge).duty else None

    def _dares(self, force: NavalForce, enemy: Sighting) -> bool:
        stronger = gun_power(self.known, force.ships) >= gun_power(self.known, list(enemy.ships))
        return stronger or not self.doctrine.spares_ships

    def _go_home(self, force: NavalForce) -> None:
        if force.quarry or force.station or force.hex != self.known.plan(force).port:
            self.order("resume", force)
