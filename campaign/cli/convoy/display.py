"""A convoy operation, as the terminal shows it."""

from rich.console import RenderableType
from rich.text import Text

from campaign.cli.console import out
from campaign.cli.convoy import box, chart, tables
from campaign.cli.display import Display
from campaign.session.seat import Seat
from campaign.text.convoy.hints import ABOUT_ORDERS, EXAMPLES, MOST_NAMES, targets_of
from campaign.text.convoy.odds import nothing_rolled
from campaign.text.convoy.situation import about_hex
from campaign.text.convoy.tips import wing_in_full
from tactical.convoy.events import ForceReported, ForceSighted, VesselSunk
from tactical.convoy.game import ConvoyOperation, ConvoyView
from tactical.convoy.kinds import NOWHERE
from tactical.convoy.rules.missions import whereabouts
from tactical.core.decision import Decision, Offer
from tactical.core.errors import SeasError
from tactical.core.names import fold
from tactical.core.selection import pick_out
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.core.vocabulary import Vocabulary

MOST_UNITS = 12  # that are all named; of more, only the first MOST_NAMES are
ABOUT_SHIPS = (Topic.SAILING_ORDERS, Topic.PLACE_SUBMARINES, Topic.OFFER_BATTLE)
WITH_THE_CHART = (Topic.SAILING_ORDERS, Topic.PLACE_SUBMARINES, Topic.ASSIGN_SEARCHES)


class ConvoyDisplay(Display):
    hints, about_orders = EXAMPLES, ABOUT_ORDERS
    requests = (
        ("auto battle", "Leave the rest of the operation to it"),
        ("odds [NAME]", "The odds of each shot or strike that is open, or of one unit's"),
        ("show forces|contacts|air", "Your forces; what you have seen; your air units"),
        ("show NAME, show HEX", "A force's ships and factors, and the hexes around it"),
        ("show places", "The places that an order can name"),
    )
    news = (ForceSighted, ForceReported, VesselSunk)

    def overview(self, view: ConvoyView) -> list[RenderableType]:
        known, side = view.known, view.side
        return [
            *tables.heading(known, side),
            chart.whole(known, side, out.width),
            *tables.forces(known, side),
            *tables.contacts(known, side),
            *tables.air_units(known, side),
            *(box.combat_box(known, side) if known.combat else ()),
        ]

    def situation(self, view: ConvoyView, decision: Decision, seat: Seat) -> list[RenderableType]:
        known, side, topic = view.known, view.side, decision.topic
        if known.combat:
            odds = box.odds_table(known, decision, "")[:1] if topic is Topic.CHOOSE_VICTIM else []
            return [*box.combat_box(known, side), *odds]
        return [
            *tables.heading(known, side),
            *([chart.whole(known, side, out.width)] if topic in WITH_THE_CHART else []),
            *(tables.forces if topic in ABOUT_SHIPS else tables.air_units)(known, side),
            *tables.contacts(known, side),
        ]

    def show(self, view: ConvoyView, words: str) -> list[RenderableType]:
        known, side = view.known, view.side
        lists = {"": tables.forces, "forces": tables.forces, "contacts": tables.contacts}
        if listing := (lists | {"air": tables.air_units}).get(words):
            return listing(known, side) or [Text("None.")]
        if words == "places":
            return [tables.places(known)]
        if words.upper() in known.grid.numbers:
            return _around(known, side, known.grid.numbers[words.upper()])
        return _named(known, side, _pick_out(known, side, words))

    def odds(
        self, view: ConvoyView, decision: Decision, words: str, seat: Seat
    ) -> list[RenderableType]:
        known = view.known
        if found := box.odds_table(known, decision, words):
            return found
        if words:
            raise SeasError("Nothing of that name has a shot or a strike to weigh now.")
        return [Text(nothing_rolled(known))]

    def targets(self, offer: Offer) -> str:
        return targets_of(offer)

    def offered(self, units: list[str]) -> str:
        more = len(units) - MOST_NAMES
        return f"{', '.join(units[:MOST_NAMES])} and {more} more" if len(units) > MOST_UNITS else ""


def _pick_out(known: ConvoyOperation, side: Side, words: str) -> list[str]:
    """The names that some words stand for, including those of contacts, places and enemy ships."""
    vocabulary = known.vocabulary(side)
    exact = [name for name in vocabulary.tags if words in map(fold, [name, *name.split("/")])]
    tags = {name: tags or "named" for name, tags in vocabulary.tags.items()}
    return exact or pick_out(words, Vocabulary(tags, {}, vocabulary.words))


def _around(known: ConvoyOperation, side: Side, cell: int) -> list[RenderableType]:
    """The close-up of a hex, with a key to the letters near it."""
    marks, grid = chart.letters(known, side), known.grid
    near = [
        f"{mark} {name}"
        for name, mark in marks.items()
        if grid.distance(whereabouts(known, side, name), cell) <= chart.CLOSE_COLUMNS
    ]
    return [
        chart.close_up(known, side, cell),
        Text("; ".join([about_hex(known, cell), *near])),
    ]


def _named(known: ConvoyOperation, side: Side, names: list[str]) -> list[RenderableType]:
    """Details of the named forces, ships and air units, and a close-up if there is only one."""
    parts: list[RenderableType] = []
    numbers: list[int] = []
    for name in names:
        group = known.force(side, name) or known.contact(side, name)
        numbers += group.ships if group else []
        numbers += [ship.id for ship in known.ships if ship.name == name]
        for wing in [wing for wing in known.staff(side).wings if name in (wing.name, wing.base)]:
            parts.append(Text(wing_in_full(known, wing)))
    if numbers:
        parts.append(tables.ships(known, side, [known.ships[n] for n in dict.fromkeys(numbers)]))
    cell = known.layout.waters.places.get(names[0], whereabouts(known, side, names[0]))
    if len(names) == 1 and cell != NOWHERE:
        parts += _around(known, side, cell)
    return parts or [Text("There is no more to tell of that.")]


DISPLAY = ConvoyDisplay()
