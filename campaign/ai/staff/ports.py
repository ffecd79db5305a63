"""The staff's choice of ports: each unit goes where it can do most next turn."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.deployment import offered
from campaign.ai.odds.worth import Worth
from campaign.ai.staff.deployment import repair_gain
from campaign.ai.staff.reserves import Routes, might
from campaign.rules.air_units import has_airfield
from campaign.rules.control import controller
from campaign.rules.ports import usable_ports
from campaign.rules.raids import open_to_raid
from campaign.rules.repair import repair_points
from campaign.state.board import Place, Unit
from campaign.state.position import AWAITED, Duty, Position
from tactical.core.decision import DONE, Action, Actions
from tactical.core.record import clone
from tactical.core.sides import Side, enemy

RAID_PERCENT: Final = 25  # of a unit's worth, lost by lying where carriers will raid
# What a side counts as having in an area before any ship is added.
AIRFIELD_MIGHT: Final = 250
LEAST_MIGHT: Final = 50
AIRFIELD_PATROLS: Final = 50  # in hundredths
FLAG_BONUS: Final = 20  # added to the worth of every flag
YARD_PERCENT: Final = 150  # of a turn's repair points, since a queue may last into the next turn
PATROL_PADDING: Final = 150  # added to an area's possible patrols, so that the first is not endless
MARINES_FLAG_PERCENT: Final = 10  # of an area's flag, added to the worth of each base on it
CHOOSES_LAST: Final = 99  # the speed by which air units and marines are sorted


def next_turn(position: Position) -> Position:
    """A copy of the position on the next turn, with the flags that now look likely."""
    coming = clone(position)
    if position.phase not in ("score", "return"):
        for area in position.board.areas:
            coming.holder[area.id] = controller(position, area)
    coming.turn = min(position.turn + 1, position.board.turns)
    coming.repairs_made, coming.wear = {}, {}
    return coming


class SeaPower:
    """For each area, the might that a side could sweep there next turn, and the patrols that it
    could send."""

    def __init__(self, worth: Worth, side: Side, leave_out: list[Unit]) -> None:
        position = worth.position
        self.worth = worth
        self.routes = Routes(position, side)
        fields = [has_airfield(position, area, side) for area in position.board.areas]
        self.might = [AIRFIELD_MIGHT if field else LEAST_MIGHT for field in fields]
        self.patrols = [AIRFIELD_PATROLS if field else 0 for field in fields]
        for ship in position.board.units_of(side):
            if ship.is_ship and ship not in leave_out and not position.bottomed(ship):
                berths = self._berths(ship)
                for berth in berths:
                    self.add(ship, berth, len(berths))

    def _berths(self, ship: Unit) -> list[Place]:
        position = self.worth.position
        if position.in_port(ship):
            return [position.berth(ship)]
        if position.at_sea(ship):
            return usable_ports(position, ship)
        arriving = position.at[ship.id] == AWAITED and position.due[ship.id] == position.turn
        return [ship.sails_as.home] if arriving else []

    def add(self, ship: Unit, berth: Place, among: int) -> None:
        strength = might(self.worth.force([ship])) // among
        patrols = self.routes.chances(ship, berth, Duty.PATROL)
        for area, chance in enumerate(self.routes.chances(ship, berth, Duty.SWEEP)):
            self.might[area] += strength * chance // 100
            self.patrols[area] += 0 if ship.is_carrier else patrols[area] // among


class PortChooser:
    def __init__(self, now: Worth, side: Side, homing: list[Unit]) -> None:
        self.now = now.position
        self.side = side
        self.worth = worth = Worth(next_turn(now.position), now.weights)
        areas = worth.position.board.areas
        self.own, self.other = SeaPower(worth, side, homing), SeaPower(worth, enemy(side), [])
        self.flags = [worth.holding(area, side) + FLAG_BONUS for area in areas]
        self.enemy_flags = [
            worth.holding(area, enemy(side)) if self.other.patrols[area.id] else 0 for area in areas
        ]
        self.forward: int = now.weights.forward_basing
        self.booked: dict[int, int] = {}

    def berth(self, unit: Unit, places: list[Place]) -> Place:
        """Choose the unit's port, and allow for it in later choices."""
        merits = [self._merit(unit, place) for place in places]
        best = places[merits.index(max(merits))]
        if unit.is_ship:
            if self._repair_merit(unit, best) > self._position_merit(unit, best):
                self.booked[best.id] = self.booked.get(best.id, 0) + self.now.damage[unit.id]
            else:
                self.own.add(unit, best, 1)
        return best

    def _merit(self, unit: Unit, place: Place) -> int:
        """The merit of a port, in hundredths of worth. A ship risks a raid only to be repaired, and
        never for a forward position."""
        raided = open_to_raid(self.now, place, self.side)
        risk = RAID_PERCENT * self.worth.unit(unit) if raided else 0
        if unit.is_marines:
            return self._marines_merit(unit, place) - risk
        if unit.is_ship:
            command = 0 if raided else self._position_merit(unit, place)
            return max(self._repair_merit(unit, place), command) - risk
        return int(place.is_port) + int(place is unit.navy.home) - risk

    def _repair_merit(self, ship: Unit, yard: Place) -> int:
        """The merit of the repairs that the yard has room for."""
        position = self.worth.position
        if position.damage[ship.id] == 0:
            return 0
        points = repair_points(position, yard) * YARD_PERCENT // 100 - self.booked.get(yard.id, 0)
        return 100 * repair_gain(self.worth, ship, max(0, min(points, position.damage[ship.id])))

    def _position_merit(self, ship: Unit, place: Place) -> int:
        """The merit of what the ship adds to the side's might and patrols in each area in reach."""
        own, strength = self.own, might(self.worth.force([ship]))
        patrols, total = own.routes.chances(ship, place, Duty.PATROL), 0
        for area, chance in enumerate(own.routes.chances(ship, place, Duty.SWEEP)):
            ours, theirs = own.might[area], self.other.might[area]
            stake = self.flags[area] + self.enemy_flags[area]
            total += stake * chance * strength * 2 * theirs // ((ours + theirs) * (ours + theirs))
            if not ship.is_carrier:
                crowd = own.patrols[area] + PATROL_PADDING
                share = 100 * ours // (ours + theirs // 2)
                total += self.flags[area] * patrols[area] * share * self.forward // (crowd * crowd)
        return total

    def _marines_merit(self, marines: Unit, place: Place) -> int:
        """The merit of the two best bases in reach, weighted by the side's share of the might
        around each."""
        worth, position = self.worth, self.worth.position
        prizes = [0, 0]
        for area, chance in enumerate(self.own.routes.chances(marines, place, Duty.SWEEP)):
            share = chance * self.own.might[area] // (self.own.might[area] + self.other.might[area])
            for base in position.board.areas[area].places:
                if share and not base.is_port and position.holds(enemy(self.side), base):
                    flag = self.flags[area] * MARINES_FLAG_PERCENT // 100
                    prizes.append(share * (worth.prize(base, self.side) + flag))
        prizes.sort()
        return prizes[-1] + prizes[-2] // 2 + int(place.is_port)


def return_to_port(worth: Worth, side: Side, actions: Actions) -> list[Action]:
    """Choose each unit's port. Slow ships go first, since fast ones can fill the gaps."""
    position, board = worth.position, worth.position.board
    units = offered(position, actions, "return")
    chooser = PortChooser(worth, side, units)
    orders = []
    for unit in sorted(units, key=lambda u: position.speed(u) if u.is_ship else CHOOSES_LAST):
        places = [board.place_named[name] for name in actions.targets("return", unit.name)]
        orders.append(Action("return", unit.name, chooser.berth(unit, places).name))
    return [*orders, DONE]
