"""What a side has on its chart at one moment, from its view or from a situation report."""

from dataclasses import dataclass

from campaign.window.convoy.ground import Sky
from tactical.convoy import previews
from tactical.convoy.events import SituationReport
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel
from tactical.core.battle import Kind
from tactical.core.sides import Side

SENIORITY = [
    *(Kind.MERCHANT, Kind.BATTLESHIP, Kind.CARRIER, Kind.CRUISER),
    *(Kind.DESTROYER, Kind.ESCORT, Kind.SUBMARINE),
]


def senior(ships: list[Vessel]) -> Vessel:
    """The ship whose silhouette stands for the group."""
    return min(ships, key=lambda ship: SENIORITY.index(ship.kind))


@dataclass
class Token:
    """One of the side's forces, or a contact."""

    name: str
    ships: list[Vessel]
    track: list[int]  # its last move, which ends where it is
    own: bool
    held: bool  # the other side is in contact with it
    age: int = 0
    submerged: bool = False

    def __post_init__(self) -> None:
        self.cell = self.track[-1]
        self.side, self.kind = self.ships[0].side, senior(self.ships).kind
        self.small = len(self.ships) == 1 and self.kind in (Kind.MERCHANT, Kind.SUBMARINE)


@dataclass(eq=False)
class ChartSnapshot:
    turn: int
    sky: Sky
    tokens: list[Token]
    searches: list[tuple[str, int, int]]  # an air unit, its centre and its radius


def snapshot_of(known: ConvoyOperation, side: Side) -> ChartSnapshot:
    tokens = [
        Token(
            force.name,
            known.members(force),
            force.track if force.track[-1:] == [force.hex] else [force.hex],
            True,
            known.detected(force),
            submerged=force.submerged,
        )
        for force in known.staff(side).forces
        if force.sails <= known.turn or (force.is_submarine and known.turn == 1)
    ]
    tokens += [
        Token(
            c.force,
            [known.ships[n] for n in c.ships],
            [c.hex],
            False,
            c.held,
            previews.age(known, c),
        )
        for c in known.staff(side).contacts
    ]
    searches = [
        (wing.name, cell, reach) for wing, cell, reach in previews.search_cover(known, side)
    ]
    return ChartSnapshot(known.turn, Sky(known.weather, known.daylight), tokens, searches)


def snapshot_reported(known: ConvoyOperation, report: SituationReport) -> ChartSnapshot:
    cell, tokens = known.grid.numbers, []
    for force in report.forces:
        ships, track = [*map(known.ship_named, force.ships)], [cell[h] for h in force.track]
        tokens.append(Token(force.name, ships, track, True, force.detected, 0, force.submerged))
    for seen in report.contacts:
        ships = [*map(known.ship_named, seen.ships)]
        tokens.append(Token(seen.name, ships, [cell[seen.hex]], False, seen.held, seen.age))
    searches = [(search.name, cell[search.hex], search.radius) for search in report.searches]
    return ChartSnapshot(report.turn, Sky(report.weather, report.daylight), tokens, searches)
