"""Convoy rule 6: storms, ice, stragglers and cripples, scattering and re-forming, and arrival."""

from __future__ import annotations

from typing import Final

from tactical.convoy.events import (
    ConvoyScatters,
    CrippleDropsOut,
    IceSkirted,
    PortMade,
    StormWeathered,
    StragglerCloses,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty, Weather
from tactical.convoy.navigation import along, navigable_water
from tactical.convoy.pieces import NavalForce, Vessel
from tactical.convoy.rules.contacts import put_in_contact, sight, take_off_chart, update_contact
from tactical.convoy.rules.damage import hurt, merchants, remove
from tactical.convoy.rules.reports import report, tell

# Scattering ships turn aside from a hex beyond the highest roll, so that none of them goes back.
FARTHEST_ROLL: Final = 6


def trade(game: ConvoyOperation) -> list[NavalForce]:
    """The convoys and lone merchants on the chart."""
    return [force for force in game.on_chart(game.escort) if force.has_merchants]


def detach(game: ConvoyOperation, convoy: NavalForce, ship: Vessel, duty: ForceDuty) -> NavalForce:
    """Makes a merchant a force of her own. If her convoy is in contact, so is she."""
    route = convoy.route.copy()
    lone = NavalForce(ship.name, ship.side, duty, ship.plan, convoy.hex, [ship.id], route, [])
    lone.turning_back = convoy.turning_back
    game.staff(ship.side).forces.append(lone)
    if game.detected(convoy):
        put_in_contact(game, lone)
    remove(game, convoy, ship)
    return lone


def _one_of(game: ConvoyOperation, ships: list[Vessel]) -> Vessel:
    return ships[game.dice.roll(len(ships)) - 1] if len(ships) > 1 else ships[0]


def weather_the_storm(game: ConvoyOperation) -> None:
    """In a storm, each convoy rolls for stragglers, which lose this turn's move."""
    if game.weather is not Weather.STORM or not game.setup.options.storms:
        return
    for convoy in [force for force in trade(game) if force.duty is ForceDuty.CONVOY]:
        roll, names = game.dice.d6(), []
        table: tuple[int, ...] = game.rules.hazards.storm_stragglers
        for _ in range(min(table[roll - 1], len(merchants(game, convoy)) - 1)):
            lone = detach(game, convoy, _one_of(game, merchants(game, convoy)), ForceDuty.STRAGGLER)
            lone.station, lone.astern = convoy.name, True
            names.append(lone.name)
        tell(game, convoy.side, StormWeathered(convoy.name, roll, names))


def skirt_the_ice(game: ConvoyOperation) -> None:
    """Each merchant near the pack rolls to strike a floe, and if she does, to be holed."""
    rules = game.rules.hazards
    for force in trade(game) if game.setup.options.pack_ice else []:
        if game.layout.waters.from_ice[force.hex] <= rules.ice_reach:
            struck = [s for s in merchants(game, force) if game.dice.d6() >= rules.ice_strikes_on]
            holed = [ship for ship in struck if game.dice.d6() >= rules.ice_holes_on]
            tell(game, force.side, IceSkirted(force.name, len(struck), len(holed)))
            for ship in holed:
                hurt(game, ship, 1, "ice")


def reform(game: ConvoyOperation) -> None:
    """A straggler that has come up with its convoy may take its place again."""
    for lone in trade(game) if game.setup.options.reforming else []:
        joining = lone.is_lone and lone.duty is not ForceDuty.CRIPPLE and lone.station == lone.plan
        convoy = game.force(lone.side, lone.plan) if joining else None
        if convoy is not None and convoy.hex == lone.hex:
            roll = game.dice.d6()
            rejoins = roll >= game.rules.hazards.rejoins_on
            tell(game, lone.side, StragglerCloses(lone.name, convoy.name, roll, rejoins))
            if rejoins:
                if game.detected(lone):
                    sight(game, convoy, "company", lone.name)
                take_off_chart(game, lone)
                convoy.ships, convoy.duty = sorted(convoy.ships + lone.ships), ForceDuty.CONVOY
                update_contact(game, convoy)


def drop_cripples(game: ConvoyOperation) -> None:
    """Detaches each merchant that has lost half her hull, since she cannot keep up."""
    for force in trade(game):
        for ship in merchants(game, force) if force.duty is not ForceDuty.CRIPPLE else []:
            if ship.crippled:
                lone = force if force.is_lone else detach(game, force, ship, ForceDuty.CRIPPLE)
                lone.duty = ForceDuty.CRIPPLE
                tell(game, ship.side, CrippleDropsOut(ship.name, ship.plan))


def scatter(game: ConvoyOperation, convoy: NavalForce) -> None:
    """Each merchant rolls a direction and a distance, and sails the rest of the route that far
    to one side. The escorts keep together."""
    water, grid = navigable_water(game, convoy), game.grid
    least: int = game.rules.movement.scatter_least
    route = convoy.route or [game.plan(convoy).port]
    ahead = [convoy.hex, *along(water, convoy.hex, route, FARTHEST_ROLL + least)]
    marks = [ahead[-1], *[cell for cell in route[:-1] if water.nearest(cell) not in ahead]]
    ships = merchants(game, convoy)
    report(game, convoy, ConvoyScatters(convoy.name, grid.names[convoy.hex], len(ships)))
    if convoy.told_to_scatter:
        game.staff(convoy.side).obeyed += 1
    for ship in ships:
        direction, hexes = game.dice.d6() - 1, game.dice.d6() + least
        lone = detach(game, convoy, ship, ForceDuty.INDEPENDENT)
        lone.route = [*[grid.shifted(cell, direction, hexes) for cell in marks], route[-1]]
        lone.silent_until = game.turn + game.rules.movement.scattered_for


def make_port(game: ConvoyOperation) -> None:
    for force in trade(game):
        plan, water = game.plan(force), navigable_water(game, force)
        delivered = force.hex == water.nearest(plan.port)
        if delivered or (force.turning_back and force.hex == water.nearest(plan.start)):
            ships = merchants(game, force)
            for ship in ships:
                ship.delivered, ship.turned_back = delivered, not delivered
                ship.seen_delivered = delivered and game.detected(force)
            report(game, force, PortMade(force.name, len(ships), delivered))
            take_off_chart(game, force)
