"""The odds of turn 1's two surprise attacks, which are played out with the real steps."""

from __future__ import annotations

from campaign.ai.cadet.ports import return_to_port
from campaign.ai.odds.tally import BattleTally
from campaign.ai.schema import Level, opponents
from campaign.ai.staff.choices import plan_on_chart
from campaign.rules.control import controller
from campaign.rules.ports import ChoosePortOrBase
from campaign.rules.surprise import Indonesia, PearlHarbor, hawaii
from campaign.state.board import Area
from campaign.state.game import Campaign
from tactical.core.dice import seeded
from tactical.core.sides import SIDES, enemy
from tactical.core.steps import Step


def has_surprise(game: Campaign, area: Area) -> bool:
    """Whether a surprise attack is still to come in the area."""
    surprise = game.board.rules.surprise
    coming = game.turn == 1 and area.id not in game.position.fought
    return coming and area.code in (surprise.strike_area, surprise.second_area)


def play_by_rule_of_thumb(game: Campaign) -> None:
    """Play a game's steps out with the choices that the odds assume."""
    level: Level = opponents().admiral.at_work(0)
    while (decision := game.decision()) is not None:
        if isinstance(game.choice(), ChoosePortOrBase):
            actions = return_to_port(game.position, decision.side, decision.actions)
        else:
            actions = plan_on_chart(game, decision, level, 0)
        for action in actions:
            game.apply(action)


def fought_by_surprise(game: Campaign, area: Area, runs: int, seed: int) -> BattleTally:
    """Play the area's surprise attack `runs` times. It uses board dice, whatever the campaign's
    options."""
    tally, start = BattleTally(runs), game.copy()
    first: Step = PearlHarbor() if area is hawaii(game.board) else Indonesia()
    start.stack, start.orders, start.battle = [first], {}, None
    start.options = game.options.model_copy(update={"carrier_battles": "board"})
    for side in SIDES:
        tally.sunk.update(dict.fromkeys(game.position.forces(area, side), 0))
    for run in range(runs):
        played = start.copy()
        played.dice = seeded(seed + run)
        played.advance()
        play_by_rule_of_thumb(played)
        _count(tally, start, played, area)
    return tally


def _count(tally: BattleTally, start: Campaign, played: Campaign, area: Area) -> None:
    position = played.position
    for side in SIDES:
        tally.holds[side] += controller(position, area) is side
        alone = bool(position.forces(area, side)) and not position.forces(area, enemy(side))
        tally.remains[side] += alone
    for loss in position.losses[len(start.position.losses) :]:
        unit = played.board.units[loss.unit]
        tally.sunk[unit] = tally.sunk.get(unit, 0) + 1
    for place in area.places:
        if position.holder[place.id] is not start.position.holder[place.id]:
            tally.falls[place] = tally.falls.get(place, 0) + 1
