"""Convoy rule 8: finding the enemy. A roll that finds nothing is never reported, since it would
show that there was something to find."""

from __future__ import annotations

from tactical.convoy.events import SearchesAnnounced
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, ForceDuty, Mission, Modifiers, Weather
from tactical.convoy.pieces import NavalForce
from tactical.convoy.rules.contacts import covers, sight
from tactical.convoy.rules.missions import search_centre
from tactical.convoy.rules.reports import ModifiedRoll, announce
from tactical.convoy.shots import weather
from tactical.core.sides import Side


def announce_searches(game: ConvoyOperation, side: Side) -> None:
    """Sends out a side's searches, and announces their hexes. A search from a ship or over the
    side's own force is not announced, since it would give that force away."""
    hexes = []
    for wing in [each for each in game.staff(side).wings if each.mission is Mission.SEARCH]:
        wing.over = search_centre(game, wing)
        if wing.over == NOWHERE:
            wing.mission = Mission.READY
        elif wing.base and game.force(side, wing.shadows) is None:
            hexes.append(game.grid.names[wing.over])
    if hexes:
        announce(game, SearchesAnnounced(side, hexes))


def _hidden(game: ConvoyOperation, side: Side) -> list[NavalForce]:
    """A side's forces that could be found: the largest of each stack, and each surfaced boat."""
    stacks: dict[int, NavalForce] = {}
    boats = []
    for force in game.at_sea(side):
        if force.submerged or game.detected(force):
            continue
        if force.is_submarine:
            boats.append(force)
        elif force.hex not in stacks or stacks[force.hex].is_lone or force.duty is ForceDuty.CONVOY:
            stacks[force.hex] = force
    return [*stacks.values(), *boats]


def _bulk(game: ConvoyOperation, force: NavalForce) -> Modifiers:
    rules = game.rules.search
    return [
        ("convoy", rules.convoy if force.duty is ForceDuty.CONVOY else 0),
        ("lone ship", rules.lone_ship if force.is_lone else 0),
        ("submarine", rules.submarine if force.is_submarine else 0),
    ]


def search_by_air(game: ConvoyOperation, side: Side) -> None:
    rules = game.rules.search
    fog = ("fog", rules.fog if game.weather is Weather.FOG else 0)
    scouts = [wing for wing in game.staff(side).wings if wing.mission is Mission.SEARCH]
    for force in _hidden(game, game.opponent(side)) if scouts else []:
        for wing in scouts:
            if covers(game, wing, force.hex):
                roll = ModifiedRoll(game, [fog, *_bulk(game, force)])
                if roll.total >= rules.finds_on:
                    sight(game, force, "aircraft", wing.name, roll)
                    break


def meet_ships(game: ConvoyOperation, side: Side) -> None:
    """A side finds the enemy surface ships that share a hex with one of its forces or contacts."""
    watchers = {force.hex: force for force in game.at_sea(side)}
    for force in game.at_sea(game.opponent(side)):
        if not force.is_submarine and force.hex in watchers:
            sight(game, force, "ship", watchers[force.hex].name)
    for contact in game.held(side):
        for force in game.stack_in(game.opponent(side), contact.hex)[:1]:
            sight(game, force, "company", contact.force)


def meet_submarines(game: ConvoyOperation, side: Side) -> None:
    """By day, a side finds the surfaced enemy boats that share a hex with one of its forces."""
    watchers = {force.hex: force for force in game.at_sea(side)} if game.daylight else {}
    for boat in game.at_sea(game.opponent(side)):
        if boat.is_submarine and not boat.submerged and boat.hex in watchers:
            sight(game, boat, "ship", watchers[boat.hex].name)


def keep_lookout(game: ConvoyOperation, side: Side) -> None:
    """Each force rolls for any surface ships that have passed close by."""
    rules, grid, watchers = game.rules.search, game.grid, game.at_sea(side)
    reach: int = rules.lookout_reach
    for force in _hidden(game, game.opponent(side)):
        track = [] if force.is_submarine else force.track[1:] or [force.hex]
        for watcher in watchers:
            if grid.distance(watcher.hex, force.hex) > reach + len(track):
                continue
            if any(grid.distance(watcher.hex, cell) <= reach for cell in track):
                modifiers = [
                    weather(game, rules.lookout_weather),
                    ("night", 0 if game.daylight else rules.night),
                    ("submerged", rules.periscope if watcher.submerged else 0),
                ]
                roll = ModifiedRoll(game, modifiers + _bulk(game, force))
                if roll.total >= rules.lookouts_see_on:
                    sight(game, force, "ship", watcher.name, roll)
                    break


def watch_the_coast(game: ConvoyOperation) -> None:
    for force in game.at_sea(game.escort):
        if not force.is_submarine and game.layout.waters.hostile[force.hex]:
            sight(game, force, "coast", "Coast watchers")
