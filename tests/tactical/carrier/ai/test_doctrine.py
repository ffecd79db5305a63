import pytest

from campaign.handoff.forces import battle_between
from tactical.carrier.ai.commander import command
from tactical.carrier.rules.sequence import start_carrier_battle
from tests.tactical.carrier.rules.tabletop import (
    battle,
    carrier,
    deck_orders,
    fleet,
    task_force,
    wing,
)


def first_orders(rank, japan, allies, verb):
    """Japan's first orders of that verb, with the enemy found and the rest by the book."""
    setup = battle_between(japan, allies, search="dice")
    setup = setup.model_copy(update={"allies": setup.allies.model_copy(update={"found": True})})
    game = start_carrier_battle(setup, 1)
    while game.turn < 3:
        side = game.decision().side
        orders = command(game.view(side), game.decision(), rank if side == "japan" else "cadet")
        if side == "japan" and (given := [order for order in orders if order.verb == verb]):
            return given
        for order in orders:
            game.apply(order)
    return []


@pytest.mark.parametrize(("rank", "apart"), [("cadet", []), ("admiral", ["Kure SNLF"])])
def test_an_admiral_keeps_transports_away_from_the_carriers(rank, apart):
    orders = first_orders(rank, "Akagi,Tone,Kure SNLF", "Hornet", "assign")
    assert [order.unit for order in orders] == apart


@pytest.mark.parametrize(
    ("rank", "enemy", "waits"),
    [("cadet", "Astoria", True), ("captain", "Astoria", False), ("captain", "Hornet", True)],
)
def test_a_captain_waits_for_a_joint_strike_only_against_fighters(rank, enemy, waits):
    assert bool(first_orders(rank, "Akagi", enemy, "hold")) == waits


@pytest.mark.parametrize(("rank", "escorts"), [("cadet", True), ("admiral", False)])
def test_an_admiral_keeps_his_fighters_at_home_against_many_bombers(rank, escorts):
    launched = first_orders(rank, "Akagi", "Hornet,Yorktown", "launch")
    assert launched
    assert any("Zero" in order.unit for order in launched) == escorts


@pytest.mark.parametrize(("rank", "ashore"), [("cadet", False), ("admiral", True)])
def test_an_admiral_strikes_the_air_units_that_hold_the_area(rank, ashore):
    launched = first_orders(rank, "Akagi", "Hornet,Nevada,Idaho,RAAF", "launch")
    assert (launched[0].target == "Allied airfield") == ashore


@pytest.mark.parametrize(("warned", "verbs"), [(0, ["cap"] * 3), (2, ["cap"] * 5 + ["stow"])])
def test_on_a_radar_warning_with_no_target_all_fighters_go_up_and_the_deck_is_cleared(
    warned, verbs
):
    akagi = carrier("Akagi", wing("Zero", 5), wing("Val"))
    game = battle(fleet(akagi), task_force(carrier("Hornet", wing("Dauntless")), found=False))
    game.tables[0].warned = warned
    decision = deck_orders(game)
    assert [order.verb for order in command(game.view("japan"), decision)] == [*verbs, "done"]
