"""The odds that a player is shown before a launch on the plot.

A `LaunchPreview` supposes that no better report comes, that the target stays within range, and that
no hit is wasted. That is enough for the computer to rank its targets. These odds allow for all
three, with numbers that are fitted to battles between captains: see docs/dev/odds.md.
"""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.launch_preview import MOST_TURNS_SEARCHING, LaunchPreview, finding_percent
from tactical.carrier.plot.kinds import Shadowing, Source
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.plot.flights import cruising_speed
from tactical.core.geometry import length
from tactical.core.record import clone

KEPT_IN_SIGHT_PERCENT: Final = 85  # of fresh contacts, until the strike comes to them
SECOND_CHANCE_PERCENT: Final = 40  # of misses, which a later report or another group makes good
# The chance that the target stays within range rises evenly with the fuel that may still be used.
LEAST_IN_RANGE_PERCENT: Final = 70
AMPLE_FUEL: Final = 300  # miles
BEFORE_DUSK_PERCENT: Final = 55  # of the strikes that one turn's delay would send home
# The tenths of a box that a strike's damage nears as the strike grows, by its target:
MOST_TO_CARRIERS: Final = 400
MOST_TO_OTHER_SHIPS: Final = 100
MOST_ASHORE: Final = 220


def chance_of_finding(
    game: CarrierBattle, contact: Contact, launch: LaunchPreview, stretched: bool
) -> int:
    """The percent chance that a strike comes to attack its target, or another group near it."""
    if contact.source is Source.AIRFIELD or contact.source is Source.MARK:
        return launch.finding
    charts, rules = game.charts.sea, game.charts.sea.rules.flights
    radii = [charts.radius[plane.type] for plane in launch.party]
    spare = launch.fuel_to_spare + 2 * (max(radii) - min(radii))  # for the aircraft with most
    sighting = _chance_of_sighting(game, contact, launch, spare)
    sighting += (100 - sighting) * SECOND_CHANCE_PERCENT // 100
    beyond: int = rules.reserve_percent + (rules.stretch_percent if stretched else 0)
    fuel = min(AMPLE_FUEL, max(0, spare + 2 * max(radii) * beyond // 100))
    in_range = LEAST_IN_RANGE_PERCENT + (100 - LEAST_IN_RANGE_PERCENT) * fuel // AMPLE_FUEL
    in_time = BEFORE_DUSK_PERCENT if launch.arrives + 1 >= game.last_turn else 100
    return min(99, (sighting * in_range * in_time + 5000) // 10_000)


def _chance_of_sighting(
    game: CarrierBattle, contact: Contact, launch: LaunchPreview, spare: int
) -> int:
    """A group that has just been seen is usually shadowed, and so reported again and better."""
    plan = game.sea.side(launch.party[0].side).plan
    is_watched = contact.source in (Source.SCOUT, Source.SHADOWER, Source.STRIKE)
    if not is_watched or game.turn - contact.seen > 1 or plan.scouts is not Shadowing.SHADOW:
        return launch.finding
    shadowed = clone(contact)
    shadowed.source = Source.SHADOWER
    shadowed.error = min(contact.error, game.charts.sea.rules.reports.shadow_error)
    turns = max(0, spare) // cruising_speed(game, launch.party + launch.escorts)
    searching = min(MOST_TURNS_SEARCHING, turns, game.last_turn - 1 - launch.arrives)
    kept = finding_percent(game, shadowed, launch.arrives, searching)
    return (kept * KEPT_IN_SIGHT_PERCENT + launch.finding * (100 - KEPT_IN_SIGHT_PERCENT)) // 100


def likely_boxes(contact: Contact, launch: LaunchPreview) -> int:
    """The tenths of a box that a strike does if it finds its target. A large strike does less for
    its size, since its best targets sink before all of it has attacked."""
    if contact.source is Source.AIRFIELD:
        most = MOST_ASHORE
    elif contact.ships.carriers > contact.out_of_action:
        most = MOST_TO_CARRIERS
    else:
        most = MOST_TO_OTHER_SHIPS
    return launch.damage * most // length(launch.damage, most)
