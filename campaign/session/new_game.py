"""Begins and resumes games for the front ends, which are given seats."""

import secrets
from pathlib import Path

from campaign.rules.turn import start_campaign
from campaign.session.local import LocalSeats
from campaign.session.seats import Seats
from campaign.session.session import Session
from campaign.state.options import Options
from campaign.store.folder import Folder
from campaign.store.own_data import board_of, too_large_to_fly
from campaign.store.seating import HUMAN
from tactical.core.battle import Setup
from tactical.core.errors import DataError, SeasError
from tactical.core.game import Battle
from tactical.core.names import listed
from tactical.core.record import GameData
from tactical.core.sides import Side
from tactical.core.wording import name_of
from tactical.resolvers import start_battle
from tactical.scenarios import new_battle


def any_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def resume(path: Path) -> Seats:
    return LocalSeats(Session.resume(path))


def begin_campaign(
    folder: Folder,
    name: str,
    japan: str,
    allies: str,
    seed: int | None,
    options: Options,
    data: Path | None = None,
) -> Seats:
    """`data` is a folder of a player's own data files. The standard ones serve for the rest."""
    path, seed = folder.new(name), any_seed(seed)
    board = board_of(data)
    if options.carrier_battles == "tactical" and (problem := too_large_to_fly(board)):
        raise DataError(problem)
    game = start_campaign(seed, options, board)
    return LocalSeats(Session.begin(game, japan, allies, seed, path))


def begin_battle(
    folder: Folder,
    setup: Setup,
    side: Side | None,
    opponent: str,
    name: str | None,
    seed: int | None,
    charts: GameData | None = None,
) -> Seats:
    """A battle that a person fights is always saved; one between computers only if it is named."""
    if side is not None and side not in setup.sides:
        raise SeasError(f"The sides in this battle are {listed(setup.sides)}.")
    people = [each for each in setup.sides if side is each or opponent == HUMAN]
    if taken := [each for each in people if each not in setup.seats]:
        raise SeasError(f"This is a solitaire battle, in which the rules play {name_of(taken[0])}.")
    if name is None and people:
        name = folder.unused_name("battle")
    path, seed = None if name is None else folder.new(name), any_seed(seed)
    japan, allies = (HUMAN if each is side else opponent for each in setup.sides)
    return LocalSeats(Session.begin(new_battle(setup, seed, charts), japan, allies, seed, path))


def begin_rematch(folder: Folder, battle: Battle, first: str, second: str) -> Seats:
    """The same battle with new dice. `first` and `second` play its sides, in their order."""
    path, seed = folder.new(folder.unused_name("battle")), any_seed(None)
    game = start_battle(battle.scenario(), seed, battle.game_data())
    return LocalSeats(Session.begin(game, first, second, seed, path))
