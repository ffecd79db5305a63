"""Makes the pieces that a BattleSetup calls for, as they stand at dawn."""

from __future__ import annotations

from tactical.carrier.charts import Charts
from tactical.carrier.pieces import Deck, Load, Plane, Status, Table, Target
from tactical.carrier.schema import AirRole
from tactical.core.battle import AirfieldSetup, BattleSetup, GroupSetup, Squadron
from tactical.core.names import look_up
from tactical.core.sides import SIDES, Side


class Forces:
    def __init__(self, setup: BattleSetup, charts: Charts) -> None:
        self.charts = charts
        self.tables: list[Table] = []
        self.targets: list[Target] = []
        self.decks: list[Deck] = []
        self.planes: list[Plane] = []
        for side in SIDES:
            force = setup.force(side)
            for group in force.groups:
                self._add_group(side, group, force.screen, force.found)
            if force.airfield is not None:
                self._add_airfield(side, force.airfield)

    def _add_table(self, name: str, side: Side, ashore: bool, found: bool) -> Table:
        self.tables.append(Table(len(self.tables), name, side, ashore, found))
        return self.tables[-1]

    def _add_target(self, table: Table, name: str, unit: str, card: str, hull: int = 0) -> Target:
        printed = self.charts.cards[card]
        guns = [0] * len(printed.arcs)
        index, hull = len(self.targets), hull or printed.points
        self.targets.append(Target(index, name, table.side, unit, card, table.id, hull, 0, 0, guns))
        return self.targets[-1]

    def _add_group(self, side: Side, group: GroupSetup, screen: int, found: bool) -> None:
        table = self._add_table(group.name, side, False, found)
        for each in group.ships:
            card = "light cruiser" if each.light else each.kind.value
            ship = self._add_target(table, each.name, each.name, card, each.hull)
            ship.damage = ship.beyond_repair = ship.seen_damage = each.damage
            ship.patrolling = each.patrolling
            if each.squadrons:
                self._add_deck(ship, each.squadrons, False)
        for number in range(1, screen + 1):
            self._add_target(table, f"{group.name} destroyer {number}", "", "destroyer")

    def _add_airfield(self, side: Side, airfield: AirfieldSetup) -> None:
        """The air units' targets stand in rows about the middle of the table."""
        table = self._add_table(airfield.name, side, True, True)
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
                target = self._add_target(table, f"{unit.name} {site.card}", unit.name, site.card)
                target.put((x + site.at[0], y + site.at[1], 0))
                target.patrolling = True
            self._add_deck(self.targets[first], unit.squadrons, True)

    def _add_deck(self, target: Target, squadrons: tuple[Squadron, ...], ashore: bool) -> None:
        rules = self.charts.rules
        room = sum([squadron.count for squadron in squadrons]) + rules.decks.spare_room
        deck = Deck(len(self.decks), target.unit, target.side, target.id, room, ashore)
        self.decks.append(deck)
        target.deck = deck.id
        numbers: dict[str, int] = {}
        for squadron in squadrons:
            name = look_up(squadron.aircraft, list(self.charts.aircraft), "aircraft named")
            crew = look_up(squadron.crew, list(rules.aim.crews), "crew rated")
            role = self.charts.aircraft[name].role
            load = Load.TORPEDO if role is AirRole.TORPEDO else Load.BOMB
            load = Load.NONE if role is AirRole.FIGHTER else load
            status = Status(squadron.starts)
            status = Status.DECK if status is Status.CAP and load is not Load.NONE else status
            for _ in range(squadron.count):
                numbers[name] = numbers.get(name, 0) + 1
                title = f"{deck.name} {name} {numbers[name]}"
                plane = Plane(
                    len(self.planes),
                    title,
                    deck.side,
                    deck.name,
                    name,
                    crew,
                    deck.id,
                    status,
                    load,
                    load,
                )
                if status is Status.CAP:
                    plane.table = target.table
                    plane.level = plane.station = rules.strikes.cap_level
                self.planes.append(plane)
