"""A surface action, as the terminal shows it."""

from rich.console import RenderableType

from campaign.cli.console import out
from campaign.cli.display import Display
from campaign.cli.surface import tables, written
from campaign.cli.surface.plot import plot
from campaign.session.seat import Seat
from tactical.core.decision import Action, Decision, Offer
from tactical.core.names import fold
from tactical.core.selection import pick_out
from tactical.core.topics import Topic
from tactical.core.vocabulary import Vocabulary
from tactical.surface.events import EnemySighted, RaidArrived, WentDown
from tactical.surface.game import SurfaceView
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.plot_orders import PlotOrders

ABOUT_ORDERS = (
    'Orders stand until changed, so "done" alone carries on. "course all to NE" and "speed all to '
    '30" leave the turning to the helm. A written order plots one move exactly: "steer Destroyers '
    '5DD11S" runs 500 yards, turns four points to starboard, runs 1,100 and turns two to port. Its '
    "numbers add up to the speed in knots, and R and L do for D and S. The line under your ships "
    "has each division's limits of speed, and how far it must run before it turns. Letter case is "
    "free, and the start of a name will do."
)
REQUESTS = (
    ("auto battle", "Leave the rest of the action to it"),
    ("map, or Enter", "The plot, the ships, and the orders that are open"),
    ("show WORDS", "Ships' cards: show Chokai, show enemy cruisers"),
    ("odds [WORDS]", "What the guns will do; or every shot by, or at, those ships"),
)
HINTS = {
    Topic.GUN_ORDERS: ["aim cruisers at {0}", "light all with searchlights", "hold destroyers"],
    Topic.TORPEDO_ORDERS: ["launch all at {0}", "loose destroyers at {0}"],
}
IN_A_WORD = {
    "ahead": "hundreds of yards (or write the whole move, with steer)",
    "course": "N, NNE, NE, ENE and so on",
    "speed": "knots",
    "spread": "a bearing on which tubes train, in fives, such as 045",
}


class SurfaceDisplay(Display):
    about_orders, requests, hints = ABOUT_ORDERS, REQUESTS, HINTS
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

    def odds(self, view: SurfaceView, decision: Decision, words: str) -> list[RenderableType]:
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
        if decision.topic is not Topic.PLOT_ORDERS:
            return ""
        steering = written.examples(view.known, decision)[:1]
        return "; ".join(["course all to NE", "speed all to 30", *steering, "auto"])

    def as_typed(self, actions: list[Action]) -> list[Action]:
        return written.gathered(actions)

    def targets(self, offer: Offer) -> str:
        if offer.verb in IN_A_WORD:
            return IN_A_WORD[offer.verb]
        if offer.verb in ("aim", "secondary", "press", "stand-off"):
            return "a ship in sight"
        if offer.verb in ("launch", "loose"):
            return "a ship in reach (odds SHIP lists them)"
        return ", ".join(offer.targets)


def _ships_named(view: SurfaceView, words: str) -> list[Ship]:
    """The enemy's can be looked at, though not ordered; and a division stands for its ships."""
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
