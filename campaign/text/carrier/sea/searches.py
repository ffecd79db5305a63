"""What a search covers, and how closely."""

import math

from campaign.text.carrier.sea.courses import contacts_to_watch
from campaign.text.carrier.sea.figures import OrderFigure, OrderPreview
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.state import Contact, Search
from tactical.core.geometry import bearing, length, offset
from tactical.core.names import counted
from tactical.core.wording import tally

SAMPLES = 8  # places tried across a gap, and around each ring of a contact's circle
RINGS = (35, 61, 79, 94)  # percent of a circle's radius: the middles of four rings of equal area
THIN = 60  # percent: a search with less chance than this has gaps
ABOUT_GAP = "Between two neighbouring scouts. Each comes home down the middle of its gap."
ABOUT_SIGHTING = "For a fleet near the far edge, in clear weather, out and back together."


def search_brief(search: Search) -> str:
    """Such as "6 scouts, 90° around 240, to 250 miles"."""
    scouts = counted(len(search.lines), "scout")
    return f"{scouts}, {search.arc}° around {search.bearing:03}, to {search.reach} miles"


def widest_gap(search: Search) -> int:
    """The miles between two neighbouring scouts at the end of their lines."""
    return round(search.reach * math.radians(search.arc) / len(search.lines))


def sighting_percent(known: CarrierBattle, search: Search) -> int:
    """The chance of sighting a fleet at the far edge, from the two lines that it lies between."""
    apart, chance, missed = widest_gap(search) / 2, known.charts.sea.sighting_chance, 0
    for sample in range(SAMPLES):
        aside = apart * (sample + 0.5) / SAMPLES
        missed += (100 - chance(round(aside))) * (100 - chance(round(apart - aside)))
    return 100 - missed // (100 * SAMPLES)


def covered_percent(known: CarrierBattle, search: Search, contact: Contact) -> int:
    """How much of a contact's circle lies inside a search."""
    radius, inside = known.charts.sea.circle(contact, known.turn), 0
    for number, ring in enumerate(RINGS):
        for heading in range(11 * number, 360, 360 // SAMPLES):
            x, y = offset(
                (contact.x - search.x, contact.y - search.y, heading), radius * ring // 100
            )
            aside = abs((bearing(x, y) - search.bearing + 180) % 360 - 180)
            inside += length(x, y) <= search.reach and 2 * aside <= search.arc
    return 100 * inside // (len(RINGS) * SAMPLES)


def turn_flown(known: CarrierBattle, search: Search, miles: int) -> int:
    """The turn in which a search has flown so far, out and back."""
    turn = search.launched
    while known.charts.sea.searched_by(search, turn) < miles:
        turn += 1
    return turn


def ready_again(known: CarrierBattle, search: Search) -> int:
    """The turn on which a search's scouts can fly again."""
    refuelling = known.charts.sea.rules.search.refuelling_turns
    return turn_flown(known, search, 2 * search.reach) + 1 + refuelling


def search_preview(known: CarrierBattle, search: Search) -> OrderPreview:
    clock, chance = known.charts.clock, sighting_percent(known, search)
    figures = [
        OrderFigure("Scouts", str(len(search.lines))),
        OrderFigure("Widest gap", f"{widest_gap(search)} miles", ABOUT_GAP),
        OrderFigure("Sights a fleet", f"{chance}%", ABOUT_SIGHTING, chance < THIN),
        OrderFigure("Far edge by", clock(turn_flown(known, search, search.reach) + 1)),
        OrderFigure("Ready again", clock(ready_again(known, search))),
    ]
    contacts = contacts_to_watch(known, known.tables[search.table])
    for contact in [each for each in contacts if each.error][:2]:
        share, about = covered_percent(known, search, contact), "The share of its circle."
        figures.append(OrderFigure(f"Covers {contact.name}", f"{share}%", about))
    bombers = tally(known.planes[index].type for index in search.bombers)
    warning = f"{bombers} will miss any strike until they are back." if bombers else ""
    return OrderPreview(figures, f"{search_brief(search)}.", warning)
