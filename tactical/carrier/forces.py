"""Makes the pieces that a setup calls for, as they stand at dawn."""

from __future__ import annotations

from tactical.carrier.airfields import lay_old_damage
from tactical.carrier.charts import Aircraft, CarrierCharts
from tactical.carrier.kinds import AirRole, Payload, Status
from tactical.carrier.pieces import (
    BEFORE_DAWN,
    SITE,
    CarrierPieces,
    CarrierSideState,
    CarrierTable,
    Deck,
    Plane,
    Strike,
    Target,
)
from tactical.carrier.setup import (
    PARKED_OR_CAP,
    AirfieldSetup,
    CarrierSetup,
    ForceSetup,
    GroupSetup,
    Squadron,
)
from tactical.core.battle import Kind
from tactical.core.errors import DataError
from tactical.core.names import fold, look_up
from tactical.core.sides import SIDES, Side


class StartingPieces(CarrierPieces):
    """The pieces as the battle begins. Raises a SeasError if the setup uses an unknown name."""

    def __init__(self, setup: CarrierSetup, charts: CarrierCharts) -> None:
        super().__init__()
        self.charts = charts
        self.staffs = [CarrierSideState(strikes=len(setup.force(side).waves)) for side in SIDES]
        for side in SIDES:
            force = setup.force(side)
            for group in force.groups:
                self._add_group(side, force, group)
            if force.airfield is not None:
                self._add_airfield(side, force, force.airfield)
        for side in SIDES:
            self._add_waves(side, setup.force(side))
            self._check_special_rules(side, setup.force(side))

    def check_names(self) -> None:
        """Raises DataError if two pieces share a name, since orders go by name. Names that are made
        up for aircraft, screens and targets ashore count too."""
        names = [table.name for table in self.tables] + [target.name for target in self.targets]
        seen: set[str] = set()
        for name in names + [plane.name for plane in self.planes]:
            if fold(name) in seen:
                raise DataError(f"Two pieces would be named {name}.")
            seen.add(fold(name))

    def _add_table(self, name: str, side: Side, ashore: bool, found: bool) -> CarrierTable:
        self.tables.append(CarrierTable(len(self.tables), name, side, ashore, found))
        return self.tables[-1]

    def _add_target(
        self, table: CarrierTable, name: str, unit: str, kind: str, card: str
    ) -> Target:
        printed, index = self.charts.cards[card], len(self.targets)
        guns = [0] * len(printed.arcs)
        target = Target(
            index, name, table.side, unit, kind, card, table.id, printed.points, 0, 0, guns
        )
        self.targets.append(target)
        return target

    def _add_group(self, side: Side, force: ForceSetup, group: GroupSetup) -> None:
        table = self._add_table(group.name, side, False, force.found)
        cards = [name for name, card in self.charts.cards.items() if not card.ashore]
        for each in group.ships:
            card = look_up(each.card or each.kind.value, cards, "ship card named")
            ship = self._add_target(table, each.name, each.name, each.kind.value, card)
            ship.hull, ship.patrolling, ship.detached = each.hull, each.patrolling, each.detached
            ship.damage = ship.beyond_repair = ship.seen_damage = each.damage
            ship.retires_at = each.damage + force.retires_after if force.retires_after else 0
            ship.station = tuple(each.station or ())
            if each.squadrons:
                self._add_deck(force, ship, each.name, each.squadrons)
        destroyer = Kind.DESTROYER.value
        for number in range(1, force.screen + 1):
            self._add_target(table, f"{group.name} destroyer {number}", "", destroyer, destroyer)

    def _add_airfield(self, side: Side, force: ForceSetup, airfield: AirfieldSetup) -> None:
        table, first = self._add_table(airfield.name, side, True, True), len(self.targets)
        if airfield.layout is None:
            self._add_plain_airfield(force, airfield, table)
            return
        table.layout = look_up(airfield.layout, list(self.charts.data.layouts), "layout named")
        for site in self.charts.data.layouts[table.layout].sites:
            target = self._add_target(table, site.name, airfield.name, SITE, site.card)
            target.put((site.at[0], site.at[1], 0))
            target.island = site.island
        for unit in airfield.units:
            self._add_deck(force, self.targets[first], unit.name, unit.squadrons)
        damage = max([unit.damage for unit in airfield.units])
        lay_old_damage(self.charts, table, self.targets[first:], damage)

    def _add_plain_airfield(
        self, force: ForceSetup, airfield: AirfieldSetup, table: CarrierTable
    ) -> None:
        """Gives each air unit targets of its own, in a grid centred on the table."""
        layout = self.charts.rules.airfield
        count, columns = len(airfield.units), 1
        while columns * columns < count:
            columns += 1
        rows = (count + columns - 1) // columns
        for index, unit in enumerate(airfield.units):
            x = (2 * (index % columns) - columns + 1) * layout.spacing // 2
            y = (2 * (index // columns) - rows + 1) * layout.spacing // 2
            first = len(self.targets)
            for site in layout.sites:
                name = f"{unit.name} {site.card}"
                target = self._add_target(table, name, unit.name, SITE, site.card)
                target.put((x + site.at[0], y + site.at[1], 0))
            lay_old_damage(self.charts, table, self.targets[first:], unit.damage)
            self._add_deck(force, self.targets[first], unit.name, unit.squadrons)

    def _add_deck(
        self, force: ForceSetup, target: Target, name: str, squadrons: tuple[Squadron, ...]
    ) -> None:
        rules = self.charts.rules
        room = sum([squadron.count for squadron in squadrons]) + rules.decks.spare_room
        deck = Deck(len(self.decks), name, target.side, target.id, room, target.kind == SITE)
        self.decks.append(deck)
        target.deck = deck.id
        places = [*PARKED_OR_CAP, *[wave.name for wave in force.waves]]
        numbers: dict[str, int] = {}
        for squadron in squadrons:
            kind = look_up(squadron.aircraft, list(self.charts.aircraft), "aircraft named")
            crew = look_up(squadron.crew, list(rules.aim.crews), "crew rated")
            starts = look_up(squadron.starts, places, "place or wave to start in called")
            load = _load(self.charts.aircraft[kind], squadron, deck, starts)
            wave = max(0, places.index(starts) - len(PARKED_OR_CAP) + 1)
            status = Status.OUTBOUND if wave else Status(starts)
            for _ in range(squadron.count):
                numbers[kind] = numbers.get(kind, 0) + 1
                index, title = len(self.planes), f"{name} {kind} {numbers[kind]}"
                plane = Plane(
                    index, title, deck.side, name, kind, crew, deck.id, status, load, load
                )
                plane.strike = wave
                if status is Status.CAP and self._cap_is_full(force, target.table):
                    plane.status = Status.DECK
                elif status is Status.CAP:
                    plane.table = target.table
                    plane.level = plane.station = rules.strikes.cap_level
                self.planes.append(plane)

    def _cap_is_full(self, force: ForceSetup, table: int) -> bool:
        most = force.most_cap
        return most is not None and sum([plane.table == table for plane in self.planes]) >= most

    def _enemy_table(self, side: Side, name: str) -> CarrierTable:
        tables = {table.name: table for table in self.tables if table.side is not side}
        return tables[look_up(name, list(tables), "enemy group or airfield named")]

    def _add_waves(self, side: Side, force: ForceSetup) -> None:
        for number, wave in enumerate(force.waves, 1):
            planes = [
                plane for plane in self.planes if plane.side is side and plane.strike == number
            ]
            if all(plane.load is Payload.NONE for plane in planes):
                raise DataError(f"No attack aircraft starts in the wave {wave.name}.")
            origin = self.targets[self.decks[planes[0].deck].target].table
            target = self._enemy_table(side, wave.target)
            strike = Strike(number, side, origin, target.id, BEFORE_DAWN, wave.arrives)
            strike.one_way = wave.one_way
            if wave.seeks:
                strike.seeks, strike.arrives = wave.arrives, 0
            if wave.island is not None:
                layout = self.charts.data.layouts.get(target.layout)
                strike.island = look_up(
                    wave.island, list(layout.islands if layout else ()), "island"
                )
            self.strikes.append(strike)

    def _check_special_rules(self, side: Side, force: ForceSetup) -> None:
        ships = [ship.name for ship in force.ships()]
        for name in [each.flagship for each in force.command] + [force.faulty_arming or ""]:
            if name:
                look_up(name, ships, "ship of that side named")
        if force.second_strike and not self._enemy_table(side, force.second_strike).ashore:
            raise DataError(f"The second strike must be on an airfield, not {force.second_strike}.")
        if force.leaking_tanks is not None:
            planes = {plane.name: plane for plane in self.planes if plane.side is side}
            planes[look_up(force.leaking_tanks, list(planes), "aircraft named")].doomed = True


def _load(aircraft: Aircraft, squadron: Squadron, deck: Deck, starts: str) -> Payload:
    usual = Payload.TORPEDO if aircraft.role is AirRole.TORPEDO else Payload.BOMB
    load = (
        Payload(squadron.load) if squadron.load else Payload.NONE if aircraft.is_fighter else usual
    )
    able = aircraft.torpedo_moves if load is Payload.TORPEDO else aircraft.bomb
    if load is not Payload.NONE and not able:
        raise DataError(f"{deck.name}: the {aircraft.name} cannot carry {load.value}.")
    if starts == "cap" and not aircraft.is_fighter:
        raise DataError(f"{deck.name}: the {aircraft.name} is not a fighter, and cannot fly CAP.")
    if aircraft.land_only and not deck.ashore:
        raise DataError(f"{deck.name}: the {aircraft.name} cannot fly from a carrier.")
    return load
