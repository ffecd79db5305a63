"""Convoy rule 9: radio direction finding, and the air attacks that it allows."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.events import BoatFixed, BoatForcedDown, ShipFiredOn
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import Mission, Weather
from tactical.convoy.pieces import Sighting, Wing
from tactical.convoy.procedure.aircraft import hunts
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.contacts import put_in_contact
from tactical.convoy.rules.damage import fire, hurt
from tactical.convoy.rules.reports import ModifiedRoll, announce
from tactical.convoy.shots import ConvoyShot
from tactical.core.decision import Action, Actions, Offer
from tactical.core.topics import Topic


def take_bearings(game: ConvoyOperation) -> None:
    """A raiding boat on the surface near ships in contact is reporting them, and may be fixed."""
    rules = game.rules.direction_finding
    groups = [contact for contact in game.held(game.raider) if contact.what != "merchant"]
    for boat in game.at_sea(game.raider) if game.setup.options.direction_finding else []:
        near = [each for each in groups if game.grid.distance(each.hex, boat.hex) <= rules.reach]
        if boat.is_submarine and not boat.submerged and near:
            ships = [game.ships[number] for each in near for number in each.ships]
            equipped = any(game.counter(ship).direction_finder for ship in ships)
            roll = ModifiedRoll(game, [("equipped", rules.equipped if equipped else 0)])
            if roll.total >= rules.fixes_on:
                put_in_contact(game, boat).fixed = True
                announce(game, BoatFixed(*roll.shown(), boat.name, game.grid.names[boat.hex]))


def _fixes(game: ConvoyOperation) -> list[Sighting]:
    return [contact for contact in game.staff(game.escort).contacts if contact.fixed]


def depth_charges(game: ConvoyOperation, wing: Wing) -> ConvoyShot:
    fog = game.rules.air.fog_aim if game.weather is Weather.FOG else 0
    return ConvoyShot("depth charges", game.aircraft(wing).asw, [("fog", fog)])


@dataclass(frozen=True)
class HuntLocatedSubmarines(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.OPPORTUNITY_ATTACKS

    def rule(self) -> str:
        return "convoy rule 9"

    def prompt(self, game: ConvoyOperation) -> str:
        return "A submarine has been fixed by its radio. Send aircraft after it."

    def due(self, game: ConvoyOperation) -> bool:
        allowed = game.setup.options.opportunity_attacks and game.flying_weather
        hunters = [w for w in game.staff(self.side).wings if w.left and game.aircraft(w).asw]
        near = [c for w in hunters for c in _fixes(game) if not w.base or game.reaches(w, c.hex)]
        return allowed and len(near) > 0

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        offers = []
        for wing in game.staff(self.side).wings:
            free = wing.mission in (Mission.READY, Mission.SEARCH) and wing.rests_until <= game.turn
            if free and game.aircraft(wing).asw and self.open_to(game, wing.name):
                boats = tuple([c.force for c in _fixes(game) if game.reaches(wing, c.hex)])
                offers += [Offer("strike", wing.name, boats)] if boats else []
        return offers

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> list[Action]:
        return hunts(actions)

    def take(self, game: ConvoyOperation, action: Action) -> None:
        game.wing_named(self.side, action.unit).target = action.target
        self.use_up(game, action.unit)

    def close(self, game: ConvoyOperation) -> None:
        """Makes the attacks. Each forces its boat down, and leaves the air unit free for other
        missions."""
        for wing in game.staff(self.side).wings:
            boat = game.force(game.raider, wing.target) if wing.target else None
            wing.target = ""
            if boat is not None:
                boat.astern = True
                announce(game, BoatForcedDown(wing.name, boat.name, game.grid.names[boat.hex]))
                hits = fire(game, ShipFiredOn, depth_charges(game, wing), wing.name, boat.name)
                hurt(game, game.ships[boat.ships[0]], hits, "aircraft")
