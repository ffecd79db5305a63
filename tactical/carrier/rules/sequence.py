"""Carrier rules 1 and 13: the sequence of play, from dawn to nightfall."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.charts import CarrierCharts, standard_charts
from tactical.carrier.events import ScuttledAtNightfall
from tactical.carrier.game import CarrierBattle, at_dawn
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import NOWHERE, Plane
from tactical.carrier.rules.damage_control import burn_ships, control_damage
from tactical.carrier.rules.deck_orders import DeckOrders
from tactical.carrier.rules.decks import (
    DeckRoom,
    clear_to_land,
    ditch,
    finish_deck_work,
    finished,
    recall_homeless_cap,
    service,
    strike_below,
)
from tactical.carrier.rules.entry import StrikesArrive, arriving, can_attack
from tactical.carrier.rules.groups import DropEmptyGroups, FormGroups, return_to_stations
from tactical.carrier.rules.move import Move, end_raid_if_over
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.rules.plot.dawn import lay_out_plot
from tactical.carrier.rules.plot.plan import PlanBattle
from tactical.carrier.rules.plot.turn import (
    BriefAdmirals,
    PlotNews,
    end_plot_turn,
    night_on_the_plot,
    send_strikes_home,
)
from tactical.carrier.rules.relief import keep_decks_for_cap, relieve_cap
from tactical.carrier.rules.search import search, watch_radar
from tactical.carrier.rules.ship_damage import damage_target
from tactical.carrier.rules.special import (
    check_arming,
    lapse_second_strike,
    pass_command,
    report_first_wave,
    seek,
)
from tactical.carrier.rules.strikes import back_by_nightfall, run_out_of_fuel, turn_for_home
from tactical.carrier.setup import CarrierSetup
from tactical.core.battle_events import battle_begins, battle_ends
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN, SIDES
from tactical.core.steps import Step


def start_carrier_battle(
    setup: CarrierSetup, seed: int = 0, charts: CarrierCharts | None = None
) -> CarrierBattle:
    """A carrier battle at its first decision."""
    game = at_dawn(setup, charts or standard_charts(), seeded(seed))
    game.then(BattleTurn())
    if setup.is_on_plot:
        lay_out_plot(game)
        game.then(BriefAdmirals(), PlanBattle(JAPAN), PlanBattle(ALLIES))
        game.announce(battle_begins(setup, secret=True))
    else:
        game.announce(battle_begins(setup))
    game.then(FormGroups(JAPAN), FormGroups(ALLIES), DropEmptyGroups())
    game.advance()
    return game


@dataclass(frozen=True)
class BattleTurn(Step):
    def run(self, game: CarrierBattle) -> None:
        by_dice = game.plot is None and game.turn >= game.charts.rules.search.first_turn
        for side in SIDES if by_dice else []:
            search(game, side)
            watch_radar(game, side)
        for side in SIDES:
            seek(game, side)
            lapse_second_strike(game, side)
        burn_ships(game)
        strike_below(game)
        recall_homeless_cap(game)
        keep_decks_for_cap(game)
        if game.plot is None:
            game.then(DeckOrders(JAPAN), DeckOrders(ALLIES), PlayPhase(), EndBattleTurn())
        else:
            game.then(PlotNews(), PlayPhase(), EndBattleTurn())


@dataclass(frozen=True)
class PlayPhase(Step):
    """Plays the turn's raids one table at a time, since tables do not affect each other in a
    turn."""

    def run(self, game: CarrierBattle) -> None:
        relieve_cap(game)
        clear_to_land(game)
        quiet = [
            table.id
            for table in game.tables
            if not table.raided and not can_attack(game, table, arriving(game, table))
        ]
        return_to_stations(game, quiet)
        game.then(NextTable(0))


@dataclass(frozen=True)
class NextTable(Step):
    first: int

    def run(self, game: CarrierBattle) -> None:
        due = [strike.target for strike in game.strikes if strike.arrives == game.turn]
        for table in game.tables[self.first :]:
            if table.raided or table.id in due:
                game.then(StrikesArrive(table.id), Move(table.id, 1), NextTable(table.id + 1))
                return


@dataclass(frozen=True)
class EndBattleTurn(Step):
    def run(self, game: CarrierBattle) -> None:
        if game.plot is not None:
            end_plot_turn(game)
        finish_deck_work(game)
        run_out_of_fuel(game)
        for table in game.tables:
            end_raid_if_over(game, table)
        for side in SIDES:
            check_arming(game, side)
            report_first_wave(game, side)
            pass_command(game, side)
        if game.plot is not None:
            send_strikes_home(game)
        turn_for_home(game)
        control_damage(game)
        service(game)
        if game.turn < game.last_turn and _anything_can_happen(game):
            game.turn += 1
            game.then(BattleTurn())
        else:
            nightfall(game)


def _anything_can_happen(game: CarrierBattle) -> bool:
    if game.strikes or game.missiles or any(ship.fires for ship in game.targets):
        return True
    if not back_by_nightfall(game, game.turn + 1):
        return False
    standing = [t.side for t in game.targets if t.table != NOWHERE and not t.sunk]
    if JAPAN not in standing or ALLIES not in standing:
        return False
    return any(_could_strike_again(game, plane) for plane in game.planes)


def _could_strike_again(game: CarrierBattle, plane: Plane) -> bool:
    if not plane.in_play or game.aircraft(plane).is_fighter:
        return False
    return not plane.parked or not finished(game, game.decks[plane.deck])


def nightfall(game: CarrierBattle) -> None:
    """Ends the battle. Burning ships at level D are scuttled, and aircraft land or ditch."""
    if game.plot is not None:
        night_on_the_plot(game)
    game.strikes, game.missiles = [], []
    for table in game.tables:
        table.raided = False
    for ship in game.targets:
        if ship.fires and ship.dead_in_the_water:
            game.announce(ScuttledAtNightfall(game.turn, ship.name))
            damage_target(game, ship, ship.hull)
    room, homeless = DeckRoom(game), []
    for plane in game.planes:
        if plane.in_play and not plane.parked:
            decks = room.open_to(plane)
            if decks:
                room.assign(plane, decks[0])
                plane.status, plane.table, plane.strike = Status.DECK, NOWHERE, 0
            else:
                homeless.append(plane)
    ditch(game, homeless)
    game.announce(battle_ends(game.setup, outcome(game)))
