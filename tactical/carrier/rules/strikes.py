"""Carrier rule 5: strikes on their way out, and on their way home."""

from __future__ import annotations

from tactical.carrier.events import PlanesOutOfFuel, StrikeLaunched
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, Status
from tactical.carrier.pieces import CarrierTable, Plane, Strike
from tactical.carrier.rules.decks import lose, tell_owners
from tactical.core.sides import Side


def back_by_nightfall(game: CarrierBattle, launched: int) -> bool:
    """Whether a strike launched on that turn could fly out, spend two turns on the table, and
    return. On the plot it need only attack, at the shortest range, and may land after dark."""
    if game.plot is not None:
        return launched + 2 <= game.last_turn
    flight: int = game.charts.rules.strikes.flight_turns
    return launched + 2 * flight + 1 <= game.last_turn


def within_reach(game: CarrierBattle, side: Side) -> list[CarrierTable]:
    """The tables that a strike could be sent at now, as far as the side knows."""
    if not back_by_nightfall(game, game.turn):
        return []
    seen = [t.table for t in game.targets if t.side is not side and t.seen_damage < t.hull]
    return [table for table in game.tables if table.found and table.id in seen]


def forming(game: CarrierBattle, origin: CarrierTable) -> list[Strike]:
    """The strikes from a table that aircraft launched now would arrive with."""
    arrives = game.turn + game.charts.rules.strikes.flight_turns
    return [
        s for s in game.strikes if s.origin == origin.id and s.arrives == arrives and s.launched > 0
    ]


def holdable(game: CarrierBattle, side: Side) -> list[Strike]:
    """The strikes launched last turn, which may wait one turn for a second wave to join them."""
    if not back_by_nightfall(game, game.turn):
        return []
    return [
        s for s in game.strikes if s.side is side and s.launched == game.turn - 1 and not s.held
    ]


def join_strike(
    game: CarrierBattle, plane: Plane, origin: CarrierTable, target: CarrierTable
) -> None:
    strikes = [strike for strike in forming(game, origin) if strike.target == target.id]
    if not strikes:
        staff = game.staff(plane.side)
        staff.strikes += 1
        arrives = game.turn + game.charts.rules.strikes.flight_turns
        strikes = [Strike(staff.strikes, plane.side, origin.id, target.id, game.turn, arrives)]
        game.strikes += strikes
    plane.status, plane.strike = Status.LAUNCHING, strikes[0].number


def report_launches(game: CarrierBattle, side: Side) -> None:
    for strike in game.strikes:
        types = [plane.type for plane in game.members(strike) if plane.status is Status.LAUNCHING]
        if strike.side is side and types:
            origin, target = game.tables[strike.origin].name, game.tables[strike.target].name
            game.tell(
                side,
                StrikeLaunched(game.turn, side, strike.name, origin, target, types, strike.arrives),
            )


def run_out_of_fuel(game: CarrierBattle) -> None:
    for strike in game.strikes:
        turns = game.charts.fuel_turns(game.tables[strike.target].ashore) - strike.turns_short
        if game.turn >= strike.arrives + turns - 1:
            dry = [plane for plane in game.members(strike) if plane.status is Status.ATTACKING]
            for plane in dry:
                lose(plane, Cause.FUEL)
            tell_owners(game, PlanesOutOfFuel, dry)


def still_out(plane: Plane) -> bool:
    return plane.status is Status.OUTBOUND or plane.status is Status.ATTACKING


def turn_for_home(game: CarrierBattle) -> None:
    """Sends a strike home once all its survivors have left the table. Waves that were sent at
    islands go home type by type instead."""
    waves = [plane for strike in game.strikes if strike.island for plane in game.members(strike)]
    for strike in game.strikes:
        planes = game.members(strike)
        types_out = [
            plane.type for plane in (waves if strike.island else planes) if still_out(plane)
        ]
        for plane in planes:
            waits = plane.type in types_out if strike.island else bool(types_out)
            if plane.status is Status.RALLYING and not waits:
                plane.status = Status.AWAY if strike.one_way else Status.RETURNING
                plane.strike = 0 if strike.one_way else plane.strike
                plane.due = game.turn + game.charts.rules.strikes.flight_turns
    game.strikes = [
        strike
        for strike in game.strikes
        if any(still_out(p) or p.status is Status.RALLYING for p in game.members(strike))
    ]
