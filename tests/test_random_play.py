import random

import pytest

from campaign import battle_between, load_scenario, new_battle, new_campaign, outcome
from campaign.state.board import standard_board
from tactical.core.sides import SIDES
from tests.random_play import check_campaign, play_checked


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.slow
def test_random_campaign_on_board_dice_keeps_its_invariants(seed):
    actions, battles = check_campaign("board", seed)
    assert actions > 500
    assert battles == 0


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_random_campaign_with_the_resolver_keeps_its_invariants(seed):
    _, battles = check_campaign("tactical", seed)
    assert battles > 0


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_random_battle_between_random_forces_accounts_for_every_unit(seed):
    rng, board = random.Random(seed), standard_board()
    forces = []
    for side in SIDES:
        units = [unit for unit in board.units_of(side) if not unit.is_submarine]
        chosen = {rng.choice([u for u in units if u.airstrike]), *rng.sample(units, 4)}
        first = sorted(chosen, key=lambda unit: unit.id)
        forces.append([f"{u.name}:{rng.randrange(max(1, u.armor))}" for u in first])
    battle = new_battle(battle_between(*(",".join(force) for force in forces)), seed)
    play_checked(battle, seed)
    names = [name.partition(":")[0] for force in forces for name in force]
    assert sorted(unit.name for unit in outcome(battle).units) == sorted(names)
    assert all(plane.parked or plane.status == "lost" for plane in battle.planes)


def test_always_taking_the_first_action_ends_the_campaign():
    game = new_campaign(seed=7, carrier_battles="board")
    while (decision := game.decision()) is not None:
        game.apply(decision.actions[0])
    assert game.over
    assert game.turn == 8


@pytest.mark.parametrize("index", [0, -1])
def test_always_taking_the_same_end_of_the_list_ends_a_battle(index):
    battle = new_battle(battle_between("Hiryu,Tone", "Hornet,7th Air Force"), 1)
    while (decision := battle.decision()) is not None:
        battle.apply(decision.actions[index])
    assert battle.over


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_every_action_parses_back_and_a_copy_offers_the_same_ones(seed):
    def check(game, rng):
        if rng.random() < 0.3:
            actions = game.decision().actions
            action = rng.choice(actions)
            assert game.parse(str(action)) == [action]
            assert list(game.copy().decision().actions) == list(actions)

    play_checked(new_campaign(seed, carrier_battles="board"), seed, check)
    battle = new_battle(battle_between("Hiryu,Zuiho,Tone", "Hornet,7th Air Force"), seed)
    play_checked(battle, seed, check)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_random_midway_keeps_its_invariants(seed):
    assert {"Entry", "PlanMove"} <= play_checked(new_battle(load_scenario("midway"), seed), seed)
