"""The events of a surface action, in the order of its rules. Places are yards east and north."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tactical.core.events import Event, event
from tactical.core.geometry import Point
from tactical.core.sides import Side
from tactical.surface.kinds import Cause, CloudKind, Rate, Reception, Sinking, Tier


@dataclass(slots=True)
class SurfaceEvent(Event):
    """`SurfaceBattle.note` sets the turn, which is 0 for what is seen before the first move."""

    turn: int = field(default=0, kw_only=True)


@dataclass(slots=True)
class ShipEvent(SurfaceEvent):
    """An event that concerns one ship, given by name."""

    ship: str


@dataclass(slots=True)
class PlacedEvent(ShipEvent):
    """An event that concerns one ship, and happens at a place."""

    at: Point


@dataclass(slots=True)
class AimedEvent(PlacedEvent):
    """The ship, which is at `origin`, aims guns or a light at a target, which is at `at`."""

    target: str
    origin: Point = field(metadata={"alias": "from"})


@event("surface_turn", "surface rule 1")
class SurfaceTurnBegins(SurfaceEvent):
    clock: str
    nightfall: bool


class PlottedShip(NamedTuple):
    name: str
    x: int
    y: int
    heading: int
    speed: int
    damage: int
    burning: bool
    track: list[int]  # x and y, minute by minute, in the last move


class PlottedSpread(NamedTuple):
    """Torpedoes that have run `run` yards from x and y."""

    side: Side
    x: int
    y: int
    heading: int
    speed: int
    run: int


class PlottedCloud(NamedTuple):
    kind: CloudKind
    x: int
    y: int
    radius: int


class PlottedMinefield(NamedTuple):
    x: int
    y: int
    radius: int


@event("positions", "surface rule 1")
class Positions(SurfaceEvent):
    """All that one side can see after the move, so that the turn can be drawn again."""

    visibility: int
    night: bool
    ships: list[PlottedShip]
    torpedoes: list[PlottedSpread]
    clouds: list[PlottedCloud]
    mines: list[PlottedMinefield]


@event("moves_first", "surface rule 3")
class MovesFirst(SurfaceEvent):
    side: Side
    roll: int


@event("fell_out", "surface rule 4")
class FellOut(ShipEvent):
    pass


@event("touched_land", "surface rule 5")
class TouchedLand(PlacedEvent):
    land: str
    roll: int
    aground: bool


@event("collision_roll", "surface rule 5")
class CollisionRoll(PlacedEvent):
    other: str
    rolls: list[int]
    struck: bool


@event("in_tow", "surface rule 6")
class TakenInTow(ShipEvent):
    tug: str


@event("rescued", "surface rule 6")
class SurvivorsRescued(ShipEvent):
    wreck: str


@event("sea_weather", "surface rule 8")
class VisibilityChanged(SurfaceEvent):
    weather: str
    visibility: int
    changed: bool  # the weather has changed too


@event("squall", "surface rule 8")
class SquallFormed(SurfaceEvent):
    at: Point


@event("enemy_sighted", "surface rule 9")
class EnemySighted(SurfaceEvent):
    ships: list[str]


@event("alarm", "surface rule 9")
class AlarmSounded(SurfaceEvent):
    division: str
    shaken: bool  # it came too late, and the division suffers from surprise


@event("signalled", "surface rule 9")
class Signalled(SurfaceEvent):
    sender: str = field(metadata={"alias": "from"})
    to: str
    by: str  # "radio" or "lamp"
    rolls: list[int]
    result: Reception


@event("star_shell", "surface rule 10")
class StarShellFired(AimedEvent):
    need: int
    rolls: list[int]
    lit: bool


@event("searchlight", "surface rule 10")
class SearchlightShone(AimedEvent):
    pass


@event("salvo_fired", "surface rule 11")
class SalvoFired(AimedEvent):
    """One battery's fire for a turn. Under the salvo rules it has a `code`, and follows rule 12."""

    battery: str
    gun: str
    guns: int
    yards: int
    rate: Rate
    modifiers: dict[str, int]
    rounds: int  # shells fired
    rolls: list[int]
    hits: int = 0  # under the straddle rules, 1 for a straddle
    shells: int = 0  # shells that hit
    pierced: bool | None = None
    # Under the straddle rules
    need: int | None = None
    attack: int | None = None
    defence: int | None = None
    damage_rolls: tuple[int, int] | None = None  # for the hull and the armament
    # Under the salvo rules
    code: str | None = None
    equivalent: int | None = None  # rolls on the damage table

    @property
    def inches(self) -> float:
        """The calibre, from the gun's name, such as "8-inch"."""
        return float(self.gun.partition("-")[0])


@event("torpedoes_away", "surface rule 13")
class TorpedoesAway(ShipEvent):
    """One mount's launch."""

    target: str  # a ship, or a bearing such as "045"
    count: int
    origin: Point = field(metadata={"alias": "from"})
    heading: int
    deep: bool


@event("wakes_sighted", "surface rule 13")
class WakesSeen(ShipEvent):
    pass


@event("veered", "surface rule 13")
class Veered(SurfaceEvent):
    division: str
    turn_of: str  # as it was ordered, such as "4 points port"


@event("torpedo_attack", "surface rule 13")
class TorpedoAttack(PlacedEvent):
    hits: int
    duds: int
    rolls: list[int]
    need: int
    modifiers: dict[str, int]
    heading: int


@event("wrong_sector", "surface rule 13")
class WrongSector(PlacedEvent):
    pass


@event("reloaded", "surface rule 13")
class TubesReloaded(ShipEvent):
    pass


@event("ship_harmed", "surface rule 14")
class ShipHarmed(PlacedEvent):
    """The damage that can be seen from outside the ship."""

    boxes: int
    mounts: list[Tier]
    fires: int
    cause: Cause
    left: int  # hull boxes


@event("below_decks", "surface rule 14")
class DamageBelowDecks(ShipEvent):
    """The damage that only the ship's own side knows of, and the rolls for all its damage."""

    troubles: list[str]
    rolls: list[int]


@event("went_down", "surface rule 14")
class WentDown(PlacedEvent):
    how: Sinking
    side: Side


@event("morale_test", "surface rule 14")
class MoraleTested(ShipEvent):
    roll: int
    need: int


@event("damage_control", "surface rule 14")
class RepairTried(ShipEvent):
    trouble: str
    roll: int
    need: int


@event("mines_laid", "surface rule 15")
class MinesLaid(PlacedEvent):
    pass


@event("mines_swept", "surface rule 15")
class MinesSwept(ShipEvent):
    roll: int
    left: int  # the minefield's density


@event("mined", "surface rule 15")
class MineStruck(PlacedEvent):
    roll: int


@event("air_raid", "surface rule 16")
class RaidArrived(SurfaceEvent):
    raid: str
    side: Side
    aircraft: str
    flights: int


@dataclass(slots=True)
class RaidFiredOn(SurfaceEvent):
    raid: str
    rolls: list[int]
    lost: int  # flights


@event("intercepted", "surface rule 16")
class RaidIntercepted(RaidFiredOn):
    pass


@event("flak", "surface rule 16")
class FlakFired(RaidFiredOn):
    pass


@event("air_attack", "surface rule 16")
class ShipBombed(PlacedEvent):
    raid: str
    need: int
    rolls: list[int]
    hits: int


@event("goal_reached", "surface rule 17")
class GoalReached(ShipEvent):
    goal: str


@event("got_away", "surface rule 17")
class GotAway(SurfaceEvent):
    ships: list[str]
