import pytest

from campaign import Side, computer, new_campaign, play_out, think
from campaign.state.position import Duty
from tactical.core.dice import seeded


def cadet_games():
    for seed in range(3):
        game, events = new_campaign(seed, carrier_battles="board"), []
        while game.decision() is not None:
            for action in think(game, computer("cadet"), seed):
                events += game.apply(action)
        yield events


@pytest.mark.parametrize("seed", range(4))
def test_cadet_beats_random_on_either_side(seed):
    as_japan = new_campaign(seed, carrier_battles="board")
    as_allies = as_japan.copy()
    play_out(as_japan, "cadet", "random", seed)
    play_out(as_allies, "random", "cadet", seed)
    assert (as_japan.winner, as_allies.winner) == (Side.JAPAN, Side.ALLIES)


def test_cadet_takes_bases_repairs_retreats_and_pursues():
    kinds = {event.kind for events in cadet_games() for event in events}
    assert kinds >= {"invaded", "repaired", "retreated", "pursued", "sweep", "isolated"}


def test_cadet_guards_its_home_waters_and_contests_indonesia():
    game = new_campaign(1, carrier_battles="board")
    while game.position.phase != "battles":
        for action in think(game, computer("cadet"), 1):
            game.apply(action)
    for code in ("JAP", "MRN", "IND"):
        units = game.position.units_at(game.board.area_coded[code], Side.JAPAN)
        assert any(game.position.duty[unit.id] is Duty.PATROL for unit in units), code


@pytest.mark.parametrize("name", ["cadet", "random"])
def test_choice_does_not_depend_on_the_coming_dice_and_rolls_none(name):
    game = new_campaign(2, carrier_battles="board")
    while game.turn < 3:
        other, before = game.copy(), game.copy()
        other.dice = seeded(999)
        actions = think(game, computer(name), 5)
        assert game == before
        assert think(other, computer(name), 5) == actions
        for action in actions:
            game.apply(action)


def test_an_imagined_campaign_plays_on_with_its_own_dice():
    game = new_campaign(4, carrier_battles="board")
    view = game.view("allies")
    assert view.known.dice != game.dice
    imagined = view.imagine(1)
    play_out(imagined)
    assert imagined.over
    assert game == new_campaign(4, carrier_battles="board")
