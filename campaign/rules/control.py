"""Campaign rule 6: flags, capture by isolation, and the score."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.rules.events import FlagChanged, PlaceIsolated, TurnScored
from campaign.rules.ports import evict, send_homing_units_to_port
from campaign.state.board import Area, Place
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, enemy
from tactical.core.steps import Step


def patrols(position: Position, area: Area, side: Side) -> bool:
    return any(position.duty[unit.id] is Duty.PATROL for unit in position.present(area, side))


def controller(position: Position, area: Area) -> Side | None:
    """Whose flag the area would get if the turn ended now."""
    sides = [side for side in SIDES if patrols(position, area, side)]
    return sides[0] if len(sides) == 1 else None


def cut_off(position: Position, place: Place) -> bool:
    """Whether the enemy's flag is on every area that the place touches. No place is cut off before
    the first turn has been scored."""
    owner = position.holder[place.id]
    assert owner is not None
    return bool(position.score_by_turn) and all(
        position.holds(enemy(owner), area) for area in place.touches
    )


def points(position: Position, side: Side) -> int:
    """What the side's areas are worth to it in one turn."""
    return sum([area.points[side] for area in position.board.areas if position.holds(side, area)])


@dataclass(frozen=True)
class Control(Step):
    def run(self, game: Campaign) -> None:
        position, board = game.position, game.board
        position.phase = "score"
        besieged = [place for place in board.places if cut_off(position, place)]
        for area in board.areas:
            flag = controller(position, area)
            if flag is not position.holder[area.id]:
                game.announce(FlagChanged(area.name, flag))
            position.holder[area.id] = flag
        for place in besieged:
            if cut_off(position, place):
                _capture(game, place)
        _score(game)
        send_homing_units_to_port(game)


def _capture(game: Campaign, place: Place) -> None:
    loser = JAPAN if game.position.holds(JAPAN, place) else ALLIES
    game.position.holder[place.id] = enemy(loser)
    game.announce(PlaceIsolated(place.name, enemy(loser)))
    evict(game, place, loser)


def _score(game: Campaign) -> None:
    position = game.position
    japan, allies = points(position, JAPAN), points(position, ALLIES)
    cap: int = game.board.rules.greatest_lead
    position.score = max(-cap, min(cap, position.score + japan - allies))
    position.score_by_turn.append(position.score)
    game.announce(TurnScored(position.turn, japan, allies, position.score))
