"""Campaign rule 3: patrols, marines and sweeps put to sea."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.rules.events import MarinesSailed, PatrolSailed, Sailed, SpeedRolled, SweepSailed
from campaign.rules.ports import to_port
from campaign.rules.repair import repair, repair_offers, repair_refusal
from campaign.rules.routes import distances, may_sail, reach, speed_roll, surprised
from campaign.state.board import Unit
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.decision import Action, Actions, Offer
from tactical.core.steps import CitedReason, Orders, Reason
from tactical.core.topics import Topic


def not_ready(position: Position, unit: Unit) -> Reason:
    """Why the unit cannot be sent anywhere, or "" if it can."""
    if not position.on_chart(unit):
        return f"{unit.name} is {position.where(unit)}"
    if position.at_sea(unit):
        return f"{unit.name} is already at sea, in {position.where(unit)}"
    if position.bottomed(unit):
        return f"{unit.name} is bottomed, and must be repaired down to its armor"
    if surprised(position, unit):
        movers = ", ".join(position.board.rules.surprise.allied_movers)
        return CitedReason(f"on turn 1 only {movers} may move", "campaign rule 8")
    if position.duty[unit.id] is not Duty.READY:
        return f"{unit.name} stays in {position.where(unit)} this turn"
    return ""


@dataclass(frozen=True)
class Sailing(Orders):
    """A phase in which units put to sea. `game.orders` holds the place that each sailed from."""

    def verb(self) -> str:
        raise NotImplementedError

    def report(self, units: list[str], area: str) -> Sailed:
        raise NotImplementedError

    def duty(self) -> Duty:
        return Duty.SWEEP

    def moves(self, unit: Unit) -> bool:
        return unit.is_ship

    def rule(self) -> str:
        return "campaign rule 3"

    def offers(self, game: Campaign) -> list[Offer]:
        position, verb, duty = game.position, self.verb(), self.duty()
        known: dict[int, tuple[str, ...]] = {}
        offers = []
        for unit in game.board.units_of(self.side):
            if self.moves(unit) and position.is_ready(unit) and may_sail(position, unit):
                furthest = reach(position, unit, duty)[1]
                key = furthest * len(game.board.locations) + position.at[unit.id]
                areas = known.get(key)
                if areas is None:
                    steps = distances(position, position.berth(unit), self.side)
                    areas = known[key] = tuple(
                        [area.name for area in game.board.areas if 0 < steps[area.id] <= furthest]
                    )
                offers.append(Offer(verb, unit.name, areas))
        return offers

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def take(self, game: Campaign, action: Action) -> None:
        unit = game.board.unit_named[action.unit]
        game.orders[unit.id] = game.position.at[unit.id]
        game.position.put(unit, game.board.area_named[action.target], self.duty())

    def close(self, game: Campaign) -> None:
        position, board = game.position, game.board
        sailed: dict[int, list[str]] = {}
        for index in game.orders:
            sailed.setdefault(position.at[index], []).append(board.units[index].name)
        for area, names in sailed.items():
            game.announce(self.report(names, board.areas[area].name))
        for ship in self.must_roll(game):
            self._roll_for_speed(game, ship)
        game.orders = {}
        game.then(to_port(self.side))

    def must_roll(self, game: Campaign) -> list[Unit]:
        """The ships that need a speed roll, because they go further than they may go freely."""
        position, board = game.position, game.board
        routes: dict[int, list[int]] = {}
        ships = []
        for index, origin in game.orders.items():
            unit = board.units[index]
            if origin not in routes:
                routes[origin] = distances(position, board.place(origin), self.side)
            if routes[origin][position.at[index]] > reach(position, unit, self.duty())[0]:
                ships.append(unit)
        return ships

    def _roll_for_speed(self, game: Campaign, ship: Unit) -> None:
        """A patroller that fails arrives as a sweeper; a sweeper that fails goes to port."""
        speed = game.position.speed(ship)
        roll = speed_roll(speed, game.dice)
        if roll >= speed:
            game.position.duty[ship.id] = Duty.SWEEP if self.duty() is Duty.PATROL else Duty.HOMING
        if roll:
            game.announce(SpeedRolled(ship.name, roll, speed, self.duty()))

    def refusal(self, game: Campaign, action: Action) -> Reason:
        unit = game.board.unit_named.get(action.unit)
        if unit is None or action.verb != self.verb():
            return ""
        if unit.side is not self.side:
            return f"{unit.name} is the enemy's"
        if not self.moves(unit):
            return f"{unit.name} moves in another phase"
        if reason := not_ready(game.position, unit):
            return reason
        area = game.board.area_named.get(action.target)
        if area is None:
            return "units move only to sea areas, and never overland"
        origin = game.position.berth(unit)
        steps = distances(game.position, origin, self.side)[area.id]
        if steps == 0:
            return f"enemy flags block every route from {origin.name}"
        furthest = reach(game.position, unit, self.duty())[1]
        return (
            f"by the shortest open route it is {steps} areas from {origin.name}, "
            f"and {unit.name} can go {furthest}"
        )


@dataclass(frozen=True)
class Patrols(Sailing):
    def topic(self) -> Topic:
        return Topic.PATROLS

    def verb(self) -> str:
        return "patrol"

    def report(self, units: list[str], area: str) -> Sailed:
        return PatrolSailed(self.side, units, area)

    def duty(self) -> Duty:
        return Duty.PATROL

    def prompt(self, game: Campaign) -> str:
        return "Send out patrols, which can hold an area, and repair ships."

    def offers(self, game: Campaign) -> list[Offer]:
        return super().offers(game) + repair_offers(game.position, self.side)

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return self.offers(game) if taken.verb == "repair" else actions.without(taken.unit)

    def take(self, game: Campaign, action: Action) -> None:
        if action.verb == "repair":
            repair(game, action)
        else:
            super().take(game, action)

    def refusal(self, game: Campaign, action: Action) -> Reason:
        if action.verb == "repair":
            return CitedReason(repair_refusal(game.position, self.side, action), "campaign rule 7")
        return super().refusal(game, action)


@dataclass(frozen=True)
class MoveMarines(Sailing):
    def topic(self) -> Topic:
        return Topic.MOVE_MARINES

    def verb(self) -> str:
        return "move"

    def report(self, units: list[str], area: str) -> Sailed:
        return MarinesSailed(self.side, units, area)

    def moves(self, unit: Unit) -> bool:
        return unit.is_marines

    def prompt(self, game: Campaign) -> str:
        return "Send marines to sea, to land on a base or garrison one."


@dataclass(frozen=True)
class Sweeps(Sailing):
    def topic(self) -> Topic:
        return Topic.SWEEPS

    def verb(self) -> str:
        return "sweep"

    def report(self, units: list[str], area: str) -> Sailed:
        return SweepSailed(self.side, units, area)

    def prompt(self, game: Campaign) -> str:
        return "Send out sweeps, which go further and fight, but cannot hold an area."
