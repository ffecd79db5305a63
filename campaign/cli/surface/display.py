"""A surface action, as the terminal shows it."""

from rich.console import RenderableType

from campaign.cli.console import out
from campaign.cli.display import Display
from campaign.cli.surface import tables
from campaign.cli.surface.plot import plot
from campaign.session.seat import Seat
from campaign.text.surface import typed_orders
from tactical.core.decision import Action, Decision, Offer
from tactical.core.names import fold
from tactical.core.selection import pick_out
from tactical.core.topics import Topic
from tactical.core.vocabulary import Vocabulary
from tactical.surface.events import EnemySighted, RaidArrived, WentDown
from tactical.surface.game import SurfaceView
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.plot_orders import PlotOrders


class SurfaceDisplay(Display):
    about_orders = typed_orders.ABOUT_ORDERS
    requests, hints = typed_orders.REQUESTS, typed_orders.HINTS
    news = (EnemySighted, WentDown, RaidArrived)

    def overview(self, view: SurfaceView) -> list[RenderableType]:
        known, side = view.known, view.side
        plotting = not known.over and isinstance(known.choice(), PlotOrders)
        return [
            *tables.heading(known),
            plot(known, side, out.width, plotting),
            *tables.own_ships(known, side, plotting),
            *tables.contacts(known, side),
            *tables.raids(known),
        ]

    def situation(self, view: SurfaceView, decision: Decision, seat: Seat) -> list[RenderableType]:
        known, side, topic = view.known, view.side, decision.topic
        shots = tables.torpedo_shots(known, decision, [])
        if topic is Topic.GUN_ORDERS:
            sketch = plot(known, side, out.width, False)
            return [sketch, *tables.contacts(known, side), tables.fire_plan(known, side, True)]
        if topic is Topic.DAMAGE_PARTIES:
            return tables.own_ships(known, side, False)
        return [*([] if topic is Topic.TORPEDO_ORDERS else self.overview(view)), *shots]

    def show(self, view: SurfaceView, words: str) -> list[RenderableType]:
        return [tables.card(view.known, ship) for ship in _ships_named(view, words or "yours")]

    def odds(
        self, view: SurfaceView, decision: Decision, words: str, seat: Seat
    ) -> list[RenderableType]:
        known, side = view.known, view.side
        if not words:
            return [
                tables.fire_plan(known, side, False),
                *tables.torpedo_shots(known, decision, []),
            ]
        named = [ship for ship in _ships_named(view, words) if ship.status is AFLOAT]
        own = [ship for ship in named if ship.side is side] or known.afloat(side)
        others = [s for s in named if s.side is not side] or known.afloat(known.opponent(side))
        pairs = [(ship, target) for ship in own for target in others] if named else []
        shots = tables.torpedo_shots(known, decision, [s.name for s in named]) if named else []
        return [tables.prospects(known, pairs), *shots]

    def tip(self, view: SurfaceView, decision: Decision) -> str:
        return typed_orders.tip(view.known, decision)

    def as_typed(self, actions: list[Action]) -> list[Action]:
        return typed_orders.gathered(actions)

    def targets(self, offer: Offer) -> str:
        return typed_orders.TARGETS.get(offer.verb) or ", ".join(offer.targets)


def _ships_named(view: SurfaceView, words: str) -> list[Ship]:
    """The ships of either side that some words stand for. A division stands for its ships."""
    known, tags = view.known, {}
    for ship in known.ships:
        own = ship.side is view.side
        division = known.division_of(ship).name if own and ship.status is AFLOAT else ""
        tags[ship.name] = f"ship {known.card(ship).kind} {'yours' if own else 'enemy'} {division}"
    names = []
    for item in filter(None, map(fold, words.split(","))):
        names += [name for name in tags if fold(name) == item] or pick_out(item, Vocabulary(tags))
    return [known.ship_named(name) for name in dict.fromkeys(names)]


DISPLAY = SurfaceDisplay()
