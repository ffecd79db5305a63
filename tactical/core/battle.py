"""What goes into a battle, and what comes out."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tactical.core.datafiles import Model
from tactical.core.names import fold
from tactical.core.sides import JAPAN, Side

Name = Annotated[str, Field(min_length=1, max_length=60, pattern=r"^[^,:\p{C}]+$")]


class Kind(StrEnum):
    CARRIER = "carrier"
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    DESTROYER = "destroyer"
    SUBMARINE = "submarine"
    MARINES = "marines"
    AIR = "air"


class Squadron(Model):
    """Aircraft counters of one type, and where they are at dawn."""

    aircraft: Name
    count: int = Field(ge=1, le=60)
    crew: str = "trained"
    starts: Literal["cap", "deck", "hangar"] = "hangar"


class ShipSetup(Model):
    name: Name
    kind: Kind
    hull: int = Field(ge=4, le=500)
    damage: int = Field(0, ge=0, description="Boxes filled before the battle, and past repair")
    light: bool = Field(False, description="A light cruiser, which is a minor ship")
    patrolling: bool = Field(False, description="It would hold the area, so is worth driving off")
    squadrons: tuple[Squadron, ...] = ()

    @model_validator(mode="after")
    def _is_a_ship_afloat(self) -> Self:
        if self.kind in (Kind.AIR, Kind.SUBMARINE):
            raise ValueError(f"{self.name} is not a surface ship")
        if self.damage >= self.hull:
            raise ValueError(f"{self.name} has as much damage as hull")
        if self.squadrons and self.kind is not Kind.CARRIER:
            raise ValueError(f"{self.name} has aircraft but is not a carrier")
        return self


class GroupSetup(Model):
    """A task group, which has a table to itself."""

    name: Name
    ships: tuple[ShipSetup, ...] = Field(max_length=200)


class AirUnitSetup(Model):
    name: Name
    squadrons: tuple[Squadron, ...] = Field(min_length=1)


class AirfieldSetup(Model):
    name: Name
    units: tuple[AirUnitSetup, ...] = Field(min_length=1, max_length=30)


class ForceSetup(Model):
    groups: tuple[GroupSetup, ...] = Field((), max_length=30)
    airfield: AirfieldSetup | None = None
    regroups: bool = Field(False, description="Its admiral may move ships between groups at dawn")
    screen: int = Field(0, ge=0, le=8, description="Destroyers added to each group")
    finding_faces: int = Field(3, ge=0, le=12, description="Faces of its search die that find")
    found: bool = Field(False, description="The enemy knows where it is from the start")
    radar: bool = False
    suicide_attacks: bool = False

    def ships(self) -> list[ShipSetup]:
        return [ship for group in self.groups for ship in group.ships]

    def unit_names(self) -> list[str]:
        air_units = self.airfield.units if self.airfield else ()
        return [ship.name for ship in self.ships()] + [unit.name for unit in air_units]

    def names(self) -> list[str]:
        airfield = [self.airfield.name] if self.airfield else []
        return [group.name for group in self.groups] + airfield + self.unit_names()


class BattleSetup(Model):
    """Everything about a battle but its dice."""

    name: str = Field(min_length=1, max_length=120, pattern=r"^\P{C}+$")
    japan: ForceSetup
    allies: ForceSetup

    def force(self, side: Side) -> ForceSetup:
        return self.japan if side is JAPAN else self.allies

    @model_validator(mode="after")
    def _has_two_distinct_forces(self) -> Self:
        seen: set[str] = set()
        for force in (self.japan, self.allies):
            if not force.ships() and not force.airfield:
                raise ValueError("each side needs a ship or an airfield")
            for name in force.names():
                if fold(name) in seen:
                    raise ValueError(f"{name} is named twice")
                seen.add(fold(name))
        return self


class Fate(StrEnum):
    UNHARMED = "unharmed"
    DAMAGED = "damaged"
    DISABLED = "disabled"
    CRIPPLED = "crippled"
    SUNK = "sunk"


class UnitOutcome(Model):
    """For an air unit, `hull` and `damage` are the points of its airfield's targets."""

    name: str
    side: Side
    kind: Kind
    fate: Fate
    hull: int = Field(ge=1)
    damage: int = Field(ge=0)
    aircraft: int = Field(0, ge=0)
    aircraft_lost: int = Field(0, ge=0)
    lost_to_aircraft: int = Field(0, ge=0, description="Shot down by aircraft, or bombed")


class BattleOutcome(Model):
    name: str
    turns: int
    units: tuple[UnitOutcome, ...]
