"""The events of the campaign. Units, areas and places are given by name."""

from dataclasses import dataclass, field
from typing import Literal

from campaign.state.position import Duty
from tactical.core.battle import Kind
from tactical.core.events import Event, event
from tactical.core.sides import Side

Light = Literal["day", "night", "both"]
DamageState = Literal["damaged", "crippled", "bottomed"]


@event("turn", "campaign rule 1")
class TurnBegins(Event):
    turn: int
    date: str


@event("arrived", "campaign rule 2")
class UnitsArrived(Event):
    units: list[str]
    place: str


@event("withdrawn", "campaign rule 2")
class UnitWithdrawn(Event):
    unit: str


@dataclass(slots=True)
class Sailed(Event):
    """The base of the three events in which units put to sea."""

    side: Side
    units: list[str]
    area: str


@event("patrol", "campaign rule 3")
class PatrolSailed(Sailed):
    pass


@event("sweep", "campaign rule 3")
class SweepSailed(Sailed):
    pass


@event("move", "campaign rule 3")
class MarinesSailed(Sailed):
    pass


@event("speed_roll", "campaign rule 3, Speed roll")
class SpeedRolled(Event):
    unit: str
    roll: int
    speed: int
    duty: Duty  # what the ship was ordered to do

    @property
    def passed(self) -> bool:
        return self.roll < self.speed


@event("placed", "campaign rule 3, Air units")
class UnitPlaced(Event):
    """An air unit or a submarine was placed in an area."""

    side: Side
    unit: str
    area: str


@event("round", "campaign rule 4")
class RoundOpens(Event):
    area: str  # in a pursuit, followed by the group: "Coral Sea, pursuit of group 2"
    round: int


@event("light_agreed", "campaign rule 4, Day or night")
class LightAgreed(Event):
    light: Light


@event("light_rolled", "campaign rule 4, Day or night")
class LightRolled(Event):
    """`day` and `night` are the die and the modifier of the side that wanted each."""

    wants_day: Side
    day: tuple[int, int]
    night: tuple[int, int]
    light: Light


@event("attack", "campaign rule 4, The action")
class AttackRolled(Event):
    unit: str
    target: str
    rolls: list[int]
    bonus: int  # added to each roll
    damage: list[int]  # of each hit
    disabled: bool


@event("disabled", "campaign rule 4, The action")
class UnitDisabled(Event):
    unit: str


@event("exposed", "campaign rule 4, At night")
class CarrierExposed(Event):
    """A carrier will fire at night, and so is not screened."""

    unit: str


@event("damaged", "campaign rule 4, Damage")
class UnitDamaged(Event):
    unit: str
    damage: int  # all that the unit now has
    armor: int
    state: DamageState
    unit_kind: Kind = field(metadata={"alias": "kind"})


@event("lost", "campaign rule 4, Damage")
class UnitLost(Event):
    unit: str
    unit_kind: Kind = field(metadata={"alias": "kind"})
    cause: str  # as in the position's Loss


@event("retreated", "campaign rule 4, Retreat and pursuit")
class SideRetreated(Event):
    side: Side
    area: str


@event("pursued", "campaign rule 4, Retreat and pursuit")
class GroupPursued(Event):
    units: list[str]  # the pursuers
    group: int
    quarry: list[str]  # the units of the group


@event("garrisoned", "campaign rule 4, Landings")
class PlaceGarrisoned(Event):
    unit: str
    place: str


@event("repulsed", "campaign rule 4, Landings")
class LandingRepulsed(Event):
    """The invading unit and the `garrison` unit destroyed each other."""

    unit: str
    place: str
    garrison: str


@event("invaded", "campaign rule 4, Landings")
class BaseInvaded(Event):
    side: Side  # the new owner
    unit: str
    place: str


@event("stalemate", "campaign rule 4, Stalemate")
class Stalemate(Event):
    area: str


@event("raid", "campaign rule 5")
class RaidOpens(Event):
    side: Side  # the raider
    area: str
    round: int


@event("flag", "campaign rule 6, Flags")
class FlagChanged(Event):
    area: str
    side: Side | None  # None if nobody holds the area now


@event("isolated", "campaign rule 6, Isolation")
class PlaceIsolated(Event):
    place: str
    side: Side  # the new owner


@event("scored", "campaign rule 6, Score")
class TurnScored(Event):
    """`japan` and `allies` are the points of this turn, and `score` is Japan's lead so far."""

    turn: int
    japan: int
    allies: int
    score: int


@event("over", "campaign rule 6, Victory")
class CampaignOver(Event):
    """`score` is Japan's lead before the bid, and `result` its lead after the bid."""

    score: int
    bid: float
    result: float


@event("returned", "campaign rule 7")
class UnitsReturned(Event):
    side: Side
    units: list[str]
    place: str


@event("repaired", "campaign rule 7, Repair")
class ShipRepaired(Event):
    unit: str
    points: int
    place: str


@event("located", "campaign rule 8, Hawaii")
class GroupLocated(Event):
    units: list[str]
    roll: int
    area: str  # empty if the group is away until the next turn


@event("sortie", "campaign rule 8, Hawaii")
class HarborSortie(Event):
    units: list[str]
    area: str
