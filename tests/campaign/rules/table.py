"""Sets out a small position, and plays it with typed orders and scripted dice."""

import pytest

from campaign.rules.battles import PickArea
from campaign.state.board import standard_board
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.state.position import Duty, empty_position
from tactical.core.dice import scripted
from tactical.core.errors import IllegalActionError
from tactical.core.sides import JAPAN

BOARD = standard_board()


def names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def location(name):
    """An area by its code, or a place by its name."""
    return BOARD.area_coded.get(name) or BOARD.place_named[name]


def set_out(units, *, turn=2, damage=None, held=None, sweeping="", board=BOARD):
    """`units` lists who is in each location. Ships and air units at sea patrol, unless `sweeping`.

    `held` changes the starting flags and owners. Every other unit is off the chart.
    """
    position = empty_position(board)
    position.turn = turn
    for name, present in units.items():
        for unit in [board.unit_named[each] for each in names(present)]:
            patrols = (unit.is_ship or unit.is_air) and unit.name not in names(sweeping)
            at_sea = Duty.PATROL if patrols else Duty.SWEEP
            position.put(unit, location(name), at_sea if name in BOARD.area_coded else Duty.READY)
    for name, points in (damage or {}).items():
        position.damage[BOARD.unit_named[name].id] = points
    for name, side in (held or {}).items():
        position.holder[location(name).id] = side
    return position


def start(position, *steps, dice=(), **options):
    """A game of these steps alone. A roll beyond the script is an error."""
    game = Campaign(scripted(*dice), [], 0, Options(carrier_battles="board", **options), position)
    game.then(*steps)
    game.advance()
    return game


def phase(step, units, *, dice=(), **position):
    return start(set_out(units, **position), step, dice=dice)


def battle(units, *, dice=(), **position):
    """The battle phase of a turn."""
    return phase(PickArea(JAPAN), units, dice=dice, **position)


def play(game, *orders):
    """Gives each order in turn, and returns all that happened."""
    return [
        event for order in orders for action in game.parse(order) for event in game.apply(action)
    ]


def assert_refused(game, order, reason, rule):
    """The order is refused, with its reason and its rule, and nothing changes."""
    before = game.copy()
    with pytest.raises(IllegalActionError) as refusal:
        game.apply(order)
    assert reason in str(refusal.value)
    assert str(refusal.value).endswith(f"(campaign rule {rule}).")
    assert game == before


def asked(game):
    """Who must decide, and what about."""
    decision = game.decision()
    return decision and (decision.side, decision.topic)


def offered(game, verb):
    return {offer.unit for offer in game.decision().actions.offers if offer.verb == verb}


def choices(game, verb, unit):
    """The unit's targets, with areas given by code."""
    targets = game.decision().actions.targets(verb, unit)
    return {BOARD.area_named[t].code if t in BOARD.area_named else t for t in targets}


def where(game, name):
    """An area's code, a place's name, "sunk", "awaited" or "withdrawn"."""
    at = game.position.where(BOARD.unit_named[name])
    return BOARD.area_named[at].code if at in BOARD.area_named else at


def duty(game, name):
    return game.position.duty[BOARD.unit_named[name].id]


def damage(game, name):
    return game.position.damage[BOARD.unit_named[name].id]


def due(game, name):
    return game.position.due[BOARD.unit_named[name].id]


def holder(game, name):
    return game.position.holder[location(name).id]


def dice_left(game):
    return len(game.dice.script) - game.dice.rolled


def facts(events, kind):
    return [event.facts for event in events if event.kind == kind]
