"""Campaign units become the forces of a carrier battle."""

from dataclasses import dataclass
from math import ceil

from campaign.handoff.waters import on_the_plot
from campaign.state.board import Board, Unit
from campaign.state.fight import MAIN_BODY, Fight
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from campaign.state.schema import NamedBattle
from tactical.carrier.kinds import AirRole
from tactical.carrier.setup import (
    AirfieldSetup,
    AirUnitSetup,
    CarrierSetup,
    ForceSetup,
    GroupSetup,
    ShipSetup,
    Squadron,
)
from tactical.core.sides import ALLIES, JAPAN, Side


def hull(board: Board, ship: Unit) -> int:
    data = board.data.handoff
    if ship.is_carrier:
        return data.named_hulls.get(
            ship.name, data.carrier_hull + data.carrier_hull_per_armor * ship.armor
        )
    return ceil(data.ship_hull_per_armor * (ship.armor + 1))


def damage_of_boxes(board: Board, ship: Unit, boxes: int) -> int:
    """The campaign damage for some lost boxes, rounded down. Half of the first point counts as all
    of it, unless that would cripple the ship. Boxes alone never sink a ship."""
    halves = 2 * boxes * (ship.armor + 1) // hull(board, ship)
    return 1 if halves == 1 and ship.armor > 1 else min(ship.armor, halves // 2)


def old_boxes(position: Position, ship: Unit) -> int:
    """The hull boxes that a ship has lost before a battle: those that it lost in earlier battles
    this turn or, if they do not account for its campaign damage, that damage as boxes."""
    damage, wear = position.damage[ship.id], position.wear.get(ship.id)
    if wear and damage_of_boxes(position.board, ship, wear.boxes) >= damage:
        return wear.boxes
    boxes = -(-damage * hull(position.board, ship) // (ship.armor + 1))
    return max(boxes, wear.boxes if wear else 0)


def airfield_damage(position: Position, unit: Unit) -> int:
    """The points that an air unit's airfield has lost in earlier battles this turn."""
    wear = position.wear.get(unit.id)
    return wear.boxes if wear else 0


def full_air_group(position: Position, unit: Unit) -> int:
    data = position.board.data.handoff
    flown = data.air_group(unit.navy.name, unit.kind, position.turn)
    usual = ceil(flown.counters_per_airstrike * unit.airstrike) if flown else 0
    return data.named_air_groups.get(unit.name, usual)


def air_group(position: Position, unit: Unit) -> int:
    """How many aircraft counters the unit has now. A crippled carrier has none."""
    if position.crippled(unit):
        return 0
    wear = position.wear.get(unit.id)
    return wear.aircraft if wear else full_air_group(position, unit)


def _share_out(total: int, mix: dict[str, int]) -> dict[str, int]:
    """Divides counters among the types of a mix. Each counter goes to the type that is furthest
    below its share, or in a tie to the last listed."""
    counts = dict.fromkeys(mix, 0)
    whole = sum(mix.values())
    for dealt in range(1, total + 1):
        counts[max(reversed(mix), key=lambda name: dealt * mix[name] - counts[name] * whole)] += 1
    return counts


def squadrons(position: Position, unit: Unit, fighters_only: bool = False) -> tuple[Squadron, ...]:
    """A unit's aircraft as a battle begins. Its CAP is in the air, and its first type of attack
    aircraft is on deck with the other fighters."""
    board, total = position.board, air_group(position, unit)
    flown = board.data.handoff.air_group(unit.navy.name, unit.kind, position.turn)
    if flown is None:
        return ()
    crew = flown.bonus_crew if unit.airstrike_bonus else flown.crew
    groups: list[tuple[str, int, str]] = []
    spotted = False
    for name, count in _share_out(total, flown.mix).items():
        if board.charts.aircraft[name].role is AirRole.FIGHTER:
            cap = count if fighters_only else (count * board.data.handoff.cap_percent + 50) // 100
            groups += [(name, cap, "cap"), (name, count - cap, "deck")]
        elif count and not fighters_only:
            groups.append((name, count, "hangar" if spotted and not unit.is_air else "deck"))
            spotted = True
    return tuple(
        Squadron.model_validate({"aircraft": name, "count": count, "crew": crew, "starts": starts})
        for name, count, starts in groups
        if count
    )


@dataclass(frozen=True)
class CarrierHandoff:
    """The circumstances of a carrier battle, from which `setup` makes its setup."""

    position: Position
    flag: Side | None = None
    found: bool = False
    at_harbor: tuple[int, ...] = ()
    place: NamedBattle | None = None
    holder: Side | None = None  # the side whose air units fly from `place`
    area: str = ""  # its code
    on_plot: bool = True  # if the data has a plot

    def setup(self, name: str, japan: list[Unit], allies: list[Unit]) -> CarrierSetup:
        setup = CarrierSetup(
            name=name,
            turns=self.position.board.data.handoff.turns,
            fighter_direction=self.position.board.data.handoff.fighter_direction,
            japan=self._force(JAPAN, japan),
            allies=self._force(ALLIES, allies),
        )
        data = self.position.board.data
        if not self.on_plot or data.handoff.plot is None or data.carrier.plot is None:
            return setup
        return on_the_plot(setup, data.handoff.plot, self.area, self.flag)

    def _force(self, side: Side, units: list[Unit]) -> ForceSetup:
        data = self.position.board.data.handoff
        air = tuple(
            AirUnitSetup(
                name=unit.name,
                squadrons=squadrons(self.position, unit),
                damage=airfield_damage(self.position, unit),
            )
            for unit in units
            if unit.is_air
        )
        faces = data.finding_faces + (data.faces_for_flag if self.flag is side else 0)
        return ForceSetup(
            groups=self._groups(side, [unit for unit in units if not unit.is_air]),
            airfield=self._airfield(side, air) if air else None,
            most_cap=data.most_cap,
            retires_after=data.retires_after,
            regroups=True,
            screen=data.screen,
            finding_faces=faces + (data.faces_for_land_air if air else 0),
            found=self.found,
            radar=side in data.radar,
            height_finding=side in data.radar
            and self.position.turn >= data.height_finding_from_turn,
            suicide_attacks=side in data.suicide_attacks,
        )

    def _airfield(self, side: Side, units: tuple[AirUnitSetup, ...]) -> AirfieldSetup:
        if self.place is not None and self.holder is side:
            return AirfieldSetup(name=self.place.name, layout=self.place.layout, units=units)
        return AirfieldSetup(
            name=self.position.board.data.handoff.airfield_names[side], units=units
        )

    def _groups(self, side: Side, ships: list[Unit]) -> tuple[GroupSetup, ...]:
        """Deals the ships evenly into the fewest groups that can hold the carriers, and adds an
        empty group to regroup into."""
        if not ships:
            return ()
        board = self.position.board
        carriers = [ship for ship in ships if ship.is_carrier]
        count = max(1, ceil(len(carriers) / board.charts.rules.decks.carriers_in_group))
        dealt = carriers + [ship for ship in ships if not ship.is_carrier]
        members = [dealt[index::count] for index in range(count)] + ([[]] if len(ships) > 1 else [])
        name = board.data.handoff.group_names[side]
        return tuple(
            GroupSetup(name=f"{name} {number}", ships=tuple(self.ship(ship) for ship in group))
            for number, group in enumerate(members, 1)
        )

    def ship(self, ship: Unit) -> ShipSetup:
        position = self.position
        return ShipSetup(
            name=ship.name,
            kind=ship.kind,
            hull=hull(position.board, ship),
            damage=old_boxes(position, ship),
            card=ship.card,
            patrolling=position.duty[ship.id] is Duty.PATROL,
            squadrons=squadrons(position, ship, ship.id in self.at_harbor),
        )


def campaign_setup(game: Campaign, fight: Fight) -> CarrierSetup:
    position, area = game.position, game.board.areas[fight.area]
    japan, allies = game.fighters(fight, JAPAN), game.fighters(fight, ALLIES)
    found = fight.round > 1 or fight.group != MAIN_BODY
    holder = next((unit.side for unit in japan + allies if unit.is_air), None)
    place = game.board.data.handoff.named_battles.get(area.code) if holder else None
    at_harbor = tuple(game.engagement.at_harbor)
    flag = position.holder[area.id]
    handoff = CarrierHandoff(position, flag, found, at_harbor, place, holder, area.code)
    name = place.name if place else f"{area.name}, {game.board.rules.dates[position.turn - 1]}"
    return handoff.setup(name, japan, allies)
