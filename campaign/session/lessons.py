"""Begins a lesson's game, or finds the one that was left unfinished."""

from contextlib import suppress

from campaign.rules.turn import Turn
from campaign.session.local import LocalSeats
from campaign.session.new_game import any_seed, resume
from campaign.session.seats import Seats
from campaign.session.session import Session
from campaign.state.board import standard_board
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.state.position import WITHDRAWN, Duty, empty_position
from campaign.store.folder import Folder
from campaign.store.games import AnyGame
from campaign.store.seating import HUMAN
from campaign.text.lessons import FOLDER, Lesson, OpeningPosition, lesson_named
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import CarrierSetup
from tactical.core.dice import seeded
from tactical.core.errors import SeasError
from tactical.core.sides import JAPAN, SIDES
from tactical.scenarios import standard_scenario


def _campaign_turn(berths: OpeningPosition, seed: int) -> Campaign:
    board = standard_board()
    position, places = empty_position(board), {each.name: each for each in board.locations}
    position.turn, position.score_by_turn = berths.turn, list(berths.scores)
    position.score = berths.scores[-1]
    for name in berths.japan_holds + berths.no_flag:
        position.holder[places[name].id] = JAPAN if name in berths.japan_holds else None
    position.at = [WITHDRAWN] * len(board.units)
    for place, names in berths.units.items():
        for unit in map(board.unit, names):
            position.put(unit, places[place], Duty.READY)
            position.damage[unit.id] = berths.damage.get(unit.name, 0)
    game = Campaign(seeded(seed), [Turn()], 0, Options(carrier_battles="board"), position)
    game.advance()
    return game


def _opening(lesson: Lesson, seed: int) -> AnyGame:
    if lesson.berths:
        return _campaign_turn(lesson.berths, seed)
    return start_carrier_battle(standard_scenario(FOLDER / lesson.scenario, CarrierSetup), seed)


def has_ended(lesson: Lesson, game: AnyGame) -> bool:
    return game.over or (lesson.berths is not None and game.turn > lesson.berths.turn)


def begin_lesson(folder: Folder, name: str, seed: int | None) -> Seats:
    lesson, seed = lesson_named(name), any_seed(seed)
    japan, allies = (HUMAN if side is lesson.side else lesson.opponent for side in SIDES)
    path = folder.new(folder.unused_name(f"{name}-lesson"))
    session = Session.begin(_opening(lesson, seed), japan, allies, seed, path)
    if lesson.berths:
        session.submit([action for order in lesson.berths.orders for action in session.read(order)])
    seats = LocalSeats(session)
    seats[lesson.side].set_lesson(name)
    return seats


def take_up_lesson(folder: Folder, name: str) -> Seats:
    """Resumes the last try at a lesson if it is unfinished, or else begins another. Only the first
    try has the lesson's own dice."""
    lesson = lesson_named(name)
    tries = [path for path in folder.saves() if path.stem.startswith(f"{name}-lesson-")]
    with suppress(SeasError):  # a spoilt save is no reason to go without the lesson
        for seats in map(resume, tries[:1]):
            if seats.viewer().lesson == name and not has_ended(lesson, seats.viewer().known):
                return seats
    return begin_lesson(folder, name, None if tries else lesson.seed)
