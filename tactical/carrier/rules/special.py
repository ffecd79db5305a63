"""Carrier rule 14: the special rules that a scenario may switch on."""

from __future__ import annotations

from tactical.carrier.events import BombsLost, CommandPassed, FirstWaveReport, SecondStrikeCalledOff
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, Payload, Status
from tactical.carrier.pieces import BEFORE_DAWN, CarrierTable, Plane
from tactical.carrier.rules.strikes import back_by_nightfall, still_out, within_reach
from tactical.carrier.victory import wrecked
from tactical.core.names import fold
from tactical.core.sides import Side


def seek(game: CarrierBattle, side: Side) -> None:
    """Rolls once for each target that waves are seeking. If it is found, they attack in
    succession."""
    rules = game.charts.rules.special
    seeking = [strike for strike in game.strikes if strike.side is side and strike.seeks]
    if game.turn < rules.seek_from_turn:
        return
    for target in dict.fromkeys([strike.target for strike in seeking]):
        table = game.tables[target]
        needed = rules.seek_finds_on_after_contact if table.found else rules.seek_finds_on
        if game.dice.d6() >= needed:
            for strike in seeking:
                if strike.target == target:
                    strike.arrives, strike.seeks = game.turn + strike.seeks, 0


def second_target(game: CarrierBattle, side: Side) -> CarrierTable | None:
    name = game.setup.force(side).second_strike
    return None if name is None else next(t for t in game.tables if fold(t.name) == fold(name))


def report_first_wave(game: CarrierBattle, side: Side) -> None:
    """Reports on the airfield once the first wave's last bomber has left. If it is not wrecked and
    the admiral knows of no enemy ships, he must strike it again."""
    table, staff = second_target(game, side), game.staff(side)
    if table is None or staff.raid_reported:
        return
    for strike in game.strikes:
        if strike.side is side and strike.launched == BEFORE_DAWN and strike.target == table.id:
            for plane in game.members(strike):
                if still_out(plane) and not game.aircraft(plane).is_fighter:
                    return
    success = wrecked(game.charts, table, game.targets)
    in_time = back_by_nightfall(game, game.turn + 1)
    forced = in_time and not success and not _knows_of_enemy_ships(game, side)
    staff.raid_reported = staff.has_news = True
    staff.must_strike_by = (
        game.turn + 1 + game.charts.rules.special.second_strike_turns if forced else 0
    )
    game.tell(side, FirstWaveReport(game.turn, table.name, success, forced))


def _contacts(game: CarrierBattle, side: Side) -> int:
    return sum([t.side is not side and t.found and not t.ashore for t in game.tables])


def _knows_of_enemy_ships(game: CarrierBattle, side: Side) -> bool:
    """Whether the side has found enemy ships, or is being attacked by their aircraft."""
    return _contacts(game, side) > 0 or any(
        plane.side is not side
        and (plane.status is Status.ATTACKING or plane.status is Status.RALLYING)
        and not game.decks[plane.deck].ashore
        for plane in game.planes
    )


def lapse_second_strike(game: CarrierBattle, side: Side) -> None:
    """Ends the duty to strike again, once it is too late in the day to send a strike."""
    staff = game.staff(side)
    if staff.must_strike_by and not within_reach(game, side):
        staff.must_strike_by = 0
        game.tell(side, SecondStrikeCalledOff(game.turn, []))


def being_rearmed(game: CarrierBattle, plane: Plane) -> bool:
    """Whether a torpedo plane has gone below for bombs, and is not yet back on deck."""
    recently = plane.rearmed > 0 and game.turn - plane.rearmed <= 1
    return plane.status is Status.HANGAR and plane.arms is Payload.BOMB and recently


def call_off_second_strike(game: CarrierBattle, side: Side) -> None:
    """Ends the duty to strike again at the first contact after the report. A die says which
    aircraft being rearmed still have torpedoes, even if the strike has been sent."""
    staff = game.staff(side)
    if not staff.raid_reported or _contacts(game, side) > 1:
        return
    below = [plane for plane in game.planes if plane.side is side and being_rearmed(game, plane)]
    if not staff.must_strike_by and not below:
        return
    staff.must_strike_by = 0
    kept = []
    for plane in below:
        if game.dice.d6() % 2:
            plane.arms = plane.load = Payload.TORPEDO
            kept.append(plane.name)
    game.tell(side, SecondStrikeCalledOff(game.turn, kept))


def check_arming(game: CarrierBattle, side: Side) -> None:
    """Rolls, when the carrier's bombers first fly, for one of them to lose its bombs. A die picks
    which, so that the enemy cannot tell."""
    ship, staff = game.setup.force(side).faulty_arming, game.staff(side)
    if ship is None or staff.arming_tested:
        return
    bombers = [
        plane
        for plane in game.planes
        if plane.status is Status.OUTBOUND
        and game.aircraft(plane).role is AirRole.BOMBER
        and fold(plane.unit) == fold(ship)
    ]
    if bombers:
        staff.arming_tested = True
        if game.dice.d6() <= game.charts.rules.special.faulty_arming_on:
            unlucky = bombers[game.dice.roll(len(bombers)) - 1]
            unlucky.dud = True
            game.tell(side, BombsLost(game.turn, unlucky.name))


def pass_command(game: CarrierBattle, side: Side) -> None:
    """Passes command to the next admiral whose flagship is not sunk or dead in the water."""
    command, staff = game.setup.force(side).command, game.staff(side)
    for rank in range(staff.commander, len(command)):
        ship = next(t for t in game.targets if fold(t.name) == fold(command[rank].flagship))
        if not ship.sunk and not ship.dead_in_the_water:
            if rank > staff.commander:
                relieved, successor = command[staff.commander].admiral, command[rank].admiral
                game.tell(side, CommandPassed(game.turn, relieved, successor))
            staff.commander = rank
            return
