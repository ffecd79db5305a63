"""Surface rule 13: launching torpedoes, along a track or at a guessed sector."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.decision import Action, Actions, Offer
from tactical.core.geometry import length, offset
from tactical.core.sides import Side
from tactical.core.steps import CitedReason, Reason
from tactical.core.topics import Topic
from tactical.surface.cards import BEARS, Mount, Torpedo
from tactical.surface.events import TorpedoesAway
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Ship, TorpedoSpread
from tactical.surface.rules.bridge_orders import BridgeOrders, order_key, own_ship
from tactical.surface.rules.surprise import is_surprised
from tactical.surface.sea import KNOT, arc_of, bearing

SECTOR: Final = 60
SECTORS: Final = (
    "ahead",
    "starboard bow",
    "starboard quarter",
    "astern",
    "port quarter",
    "port bow",
)
DEPTHS: Final = ("judged", "deep", "shallow")
BEARINGS: Final = tuple([f"{degrees:03}" for degrees in range(0, 360, 5)])
LAUNCHES: Final = ("launch", "loose", "spread")
TORPEDO_VERBS: Final = (*LAUNCHES, "depth", "guess")
REFINEMENTS: Final = 4  # passes, in working out where torpedoes will meet their target


class TorpedoSolution:
    """The course and the setting for torpedoes. `run` is the yards to their target."""

    def __init__(self, heading: int, speed: int, reach: int, run: int) -> None:
        self.heading = heading
        self.speed = speed
        self.reach = reach
        self.run = run


def solve(
    game: SurfaceBattle, ship: Ship, torpedo: Torpedo, target: Ship
) -> TorpedoSolution | None:
    """The fastest setting that meets a target that holds its course and speed."""
    for speed, reach in torpedo.settings:
        x, y, run = target.x, target.y, ship.yards_to(target)
        for _ in range(0 if game.fixed.by_sector else REFINEMENTS):
            x, y = offset(target.pose, min(run, 2 * reach) * target.speed // speed)
            run = length(x - ship.x, y - ship.y)
        if run <= reach:
            return TorpedoSolution(bearing(x - ship.x, y - ship.y), speed, reach, run)
    return None


def loaded(game: SurfaceBattle, ship: Ship) -> list[Mount]:
    return [mount for mount in game.card(ship).tubes if not (ship.lost | ship.empty) & mount.bit]


def torpedoes_ready(game: SurfaceBattle, ship: Ship) -> int:
    return sum([mount.barrels for mount in loaded(game, ship)])


def trained_on(ship: Ship, tubes: list[Mount], heading: int) -> list[Mount]:
    arc = _arc_along(ship.heading, heading)
    return [mount for mount in tubes if arc in BEARS[mount.arc]]


def why_not_launch(game: SurfaceBattle, ship: Ship) -> str:
    division = game.division_of(ship)
    if not loaded(game, ship):
        return "it has no tubes loaded"
    if ship.evading:
        return "a ship that is evading cannot launch"
    return "its crew is still surprised" if is_surprised(game, division) else ""


def launch_offers(game: SurfaceBattle, ships: list[Ship]) -> list[Offer]:
    offers = []
    for ship in ships:
        torpedo, sees = game.card(ship).torpedo, game.division_of(ship).sees
        if torpedo is None or not sees or why_not_launch(game, ship):
            continue
        tubes, names = loaded(game, ship), []
        for index in sees:
            target = game.reports[index]
            solution = solve(game, ship, torpedo, target)
            if solution and trained_on(ship, tubes, solution.heading):
                names.append(target.name)
        if names:
            offers += _offers_for(game, ship, tubes, tuple(names))
    return offers


def _offers_for(
    game: SurfaceBattle, ship: Ship, tubes: list[Mount], names: tuple[str, ...]
) -> list[Offer]:
    offers = [Offer("launch", ship.name, names)]
    if len(tubes) > 1:
        offers.append(Offer("loose", ship.name, names))
    if game.fixed.by_sector:
        return [*offers, Offer("guess", ship.name, SECTORS)]
    offers.append(Offer("spread", ship.name, _open_bearings(ship.heading, tubes)))
    return [*offers, Offer("depth", ship.name, DEPTHS)] if game.fixed.salvo else offers


_OPEN: Final[dict[tuple[int, str], tuple[str, ...]]] = {}


def _open_bearings(heading: int, tubes: list[Mount]) -> tuple[str, ...]:
    key = heading, "".join(sorted({mount.arc for mount in tubes}))
    if key not in _OPEN:
        arcs = [arc for letter in key[1] for arc in BEARS[letter]]
        _OPEN[key] = tuple([name for name in BEARINGS if _arc_along(heading, int(name)) in arcs])
    return _OPEN[key]


def _arc_along(heading: int, line: int) -> int:
    x, y = offset((0, 0, line), 10 * KNOT)
    return arc_of((0, 0, heading), x, y)


def spreads_of(game: SurfaceBattle, action: Action) -> list[tuple[Mount, TorpedoSpread]]:
    """What a legal launch would put in the water: all the torpedoes of each mount together."""
    ship = game.ship_named(action.unit)
    torpedo, deep = game.card(ship).torpedo, ship.depth == "deep"
    assert torpedo is not None
    if action.verb == "spread":
        speed, reach = torpedo.settings[0]
        aim: TorpedoSolution | None = TorpedoSolution(int(action.target), speed, reach, reach)
    else:
        target = game.reports[game.fixed.ids[action.target]]
        aim = solve(game, ship, torpedo, target)
        deep = deep or (ship.depth == "judged" and not game.card(target).small)
    assert aim is not None
    spreads = []
    for mount in trained_on(ship, loaded(game, ship), aim.heading):
        spread = TorpedoSpread(
            ship.side, ship.id, ship.x, ship.y, aim.heading, aim.speed, aim.reach, mount.barrels
        )
        spread.deep = deep and game.fixed.salvo
        if game.fixed.by_sector:
            spread.x, spread.y, spread.target, spread.reach = target.x, target.y, target.id, aim.run
            spread.heading = (target.heading + SECTOR * SECTORS.index(ship.guess)) % 360
        spreads.append((mount, spread))
    return spreads[:1] if action.verb == "loose" else spreads


def obey_launch(game: SurfaceBattle, action: Action) -> None:
    ship = game.ship_named(action.unit)
    if action.verb == "depth":
        ship.depth = action.target
    elif action.verb == "guess":
        ship.guess = action.target
    else:
        for mount, spread in spreads_of(game, action):
            ship.empty |= mount.bit
            game.spreads.append(spread)
            count, heading = spread.count, spread.heading
            away = TorpedoesAway(ship.name, action.target, count, ship.at, heading, spread.deep)
            game.note(ship.side, away)


def after_launch(game: SurfaceBattle, offers: list[Offer], ship: Ship) -> list[Offer]:
    """The offers after a ship's torpedo order, which changes only that ship's offers."""
    given = game.bridge(ship.side).given
    own = [i for i, o in enumerate(offers) if o.unit == ship.name and o.verb in TORPEDO_VERBS]
    fresh = [o for o in launch_offers(game, [ship]) if order_key(o.verb, o.unit) not in given]
    return offers[: own[0]] + fresh + offers[own[-1] + 1 :]


def launch_refusal(game: SurfaceBattle, side: Side, action: Action) -> Reason:
    ship = own_ship(game, side, action.unit)
    reason = _why_not_order(game, ship, action) if ship and action.verb in TORPEDO_VERBS else ""
    return CitedReason(reason, "surface rule 13") if reason else ""


def _why_not_order(game: SurfaceBattle, ship: Ship, action: Action) -> str:
    verb = action.verb
    if verb == "depth" and not game.fixed.salvo:
        return "only the salvo rules set torpedoes to a depth"
    if verb == ("spread" if game.fixed.by_sector else "guess"):
        return f"torpedoes go by {'sector' if game.fixed.by_sector else 'track'} in this action"
    if reason := why_not_launch(game, ship):
        return reason
    if not launch_offers(game, [ship]):
        return "no loaded tubes bear on an enemy in reach"
    if verb == "loose" and len(loaded(game, ship)) == 1:
        return "it has only one mount loaded, so the order is launch"
    if verb == "spread":
        return "give a bearing on which loaded tubes bear, in fives of degrees"
    return "no loaded tubes bear on such a target in reach" if verb in LAUNCHES else ""


@dataclass(frozen=True)
class TorpedoOrders(BridgeOrders):
    """Under straddle, torpedoes are launched after the guns have fired."""

    def topic(self) -> Topic:
        return Topic.TORPEDO_ORDERS

    def rule(self) -> str:
        return "surface rule 13"

    def prompt(self, game: SurfaceBattle) -> str:
        return "Launch any torpedoes."

    def repeats(self, verb: str) -> bool:
        return verb in LAUNCHES

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        return launch_offers(game, game.afloat(self.side))

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        obey_launch(game, action)

    def remaining(self, game: SurfaceBattle, actions: Actions, taken: Action) -> list[Offer]:
        return after_launch(game, actions.offers, game.ship_named(taken.unit))

    def refusal(self, game: SurfaceBattle, action: Action) -> Reason:
        return super().refusal(game, action) or launch_refusal(game, self.side, action)
