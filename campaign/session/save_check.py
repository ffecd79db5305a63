"""Checks all of a save or an export, so that what is imported can be played and replayed."""

import json
from pathlib import Path

from pydantic import BaseModel

from campaign.ai.players import PLAYERS
from campaign.session.delegation import Delegations
from campaign.session.replay import worded_events
from campaign.state import data as campaign_data
from campaign.state.board import Board
from campaign.state.game import battle_of
from campaign.store.changes import WHOLE_EVERY, states
from campaign.store.contents import Contents
from campaign.store.database import reporting_damage
from campaign.store.exports import read_export
from campaign.store.games import AnyGame
from campaign.store.own_data import check_units_fit_battles
from campaign.store.schema import unpack
from campaign.store.seating import HUMAN, Seating
from tactical.core.names import look_up
from tactical.core.record import GameData
from tactical.core.references import DataAudit
from tactical.resolvers import resolver, resolver_of


def import_save(file: Path, path: Path) -> None:
    """Makes a new save, once all of the file has been checked."""
    contents = read_export(file)
    check_contents(contents)
    contents.write(path)


def check_contents(contents: Contents) -> None:
    """Raises SaveError unless the data files agree, and every row reads and leads to the
    present."""
    with reporting_damage(contents.path):
        _check_data(contents.data)
        for seat in contents.seating().seats.values():
            look_up(seat.player, [HUMAN, *PLAYERS], "player named")
    for index in range(len(contents.rows)):
        contents.actions(index), worded_events(contents, index)
    with reporting_damage(contents.path):
        for start in range(0, len(contents.rows), WHOLE_EVERY):
            *_, state = states(row.changes for row in contents.rows[start : start + WHOLE_EVERY])
        if state != json.loads(unpack(contents.present.state)):
            raise ValueError("its history does not lead to its present state")
    contents.check_present()
    for index in range(len(contents.rows)):
        contents.game_after(index)
    with reporting_damage(contents.path):
        _check_seats(contents.seating(), contents.game())


def _check_data(data: GameData) -> None:
    """Checks a save's data files as they were checked when its game began."""
    audited: BaseModel
    if isinstance(data, Board):
        audit = DataAudit(campaign_data.files_of(data.data), {}, saved=True)
        audited = campaign_data.audited(audit)
    else:
        battles = resolver(data.game())
        audited = battles.audited(audit := DataAudit(battles.files_of(data.source()), {}))
    audit.close()
    if audited != data.source():
        raise ValueError("a name in its data is spelt in two ways")
    if isinstance(data, Board):
        check_units_fit_battles(data, {})


def _check_seats(seating: Seating, game: AnyGame) -> None:
    if list(seating.seats) != game.sides:
        raise ValueError("its seats are not those of its game")
    battle = battle_of(game)
    aircraft = resolver_of(battle).aircraft(battle) if battle else ()
    for seat in seating.seats.values():
        if not set(Delegations(seat, game).kept("pilots")) <= set(aircraft):
            raise ValueError("a player flies an aircraft that does not exist")
