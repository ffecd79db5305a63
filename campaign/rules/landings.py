"""Campaign rule 4: marines land."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.rules.air_units import has_airfield
from campaign.rules.damage import rebuild
from campaign.rules.events import BaseInvaded, LandingRepulsed, PlaceGarrisoned
from campaign.rules.ports import evict, to_port
from campaign.state.board import Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Duty
from tactical.core.decision import Action, Offer
from tactical.core.sides import ALLIES, JAPAN, enemy
from tactical.core.steps import Orders, Step
from tactical.core.topics import Topic


@dataclass(frozen=True)
class Landings(Orders):
    area: int

    def topic(self) -> Topic:
        return Topic.LANDINGS

    def rule(self) -> str:
        return "campaign rule 4"

    def prompt(self, game: Campaign) -> str:
        return f"{game.board.areas[self.area].name}: land any marines now."

    def offers(self, game: Campaign) -> list[Offer]:
        position, area = game.position, game.board.areas[self.area]
        marines = [unit for unit in position.forces(area, self.side) if unit.is_marines]
        if not marines or game.engagement.retreated is self.side:
            return []
        places = [p.name for p in area.places if not p.is_port or position.holds(self.side, p)]
        return [Offer("land", unit.name, tuple(places)) for unit in marines if places]

    def take(self, game: Campaign, action: Action) -> None:
        marines, place = game.board.unit_named[action.unit], game.board.place_named[action.target]
        if game.position.holds(self.side, place):
            game.position.put(marines, place, Duty.RESTING)
            game.announce(PlaceGarrisoned(marines.name, place.name))
        else:
            invade(game, marines, place)

    def close(self, game: Campaign) -> None:
        game.then(to_port(enemy(self.side)))

    def refusal(self, game: Campaign, action: Action) -> str:
        place, area = game.board.place_named.get(action.target), game.board.areas[self.area]
        if action.verb != "land" or place is None:
            return ""
        if place not in area.places:
            return f"{place.name} does not touch {area.name}, and marines never march overland"
        if place.is_port and not game.position.holds(self.side, place):
            return "marines never land on an enemy port"
        return ""


def landings(area: int) -> list[Step]:
    return [Landings(JAPAN, area), Landings(ALLIES, area)]


def invade(game: Campaign, invader: Unit, base: Place) -> None:
    """Uses up the invader. It destroys one unit of the garrison or, if there is no garrison, takes
    the base."""
    position, defender = game.position, enemy(invader.side)
    rebuild(position, invader)
    garrison = [unit for unit in position.units_at(base, defender) if unit.is_marines]
    if garrison:
        weakest = max(garrison, key=lambda unit: position.damage[unit.id])
        rebuild(position, weakest)
        game.announce(LandingRepulsed(invader.name, base.name, weakest.name))
        return
    position.holder[base.id] = invader.side
    game.announce(BaseInvaded(invader.side, invader.name, base.name))
    evict(game, base, defender)
    for area in base.touches:
        if not has_airfield(position, area, defender):
            for unit in position.units_at(area, defender):
                if unit.is_air:
                    position.duty[unit.id] = Duty.HOMING
