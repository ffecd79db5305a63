"""Carrier rules 2, 4 and 10: directing the CAP, armored decks, and land planes."""

import pytest

from tactical.carrier.kinds import Status
from tactical.carrier.rules.bombs import bomb_hit
from tactical.carrier.rules.decks import DeckRoom
from tactical.carrier.rules.entry import entering
from tactical.carrier.rules.groups import vector_cap
from tactical.carrier.rules.move_orders import Scramble
from tactical.core.errors import DataError, IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.rules.tabletop import (
    airfield,
    aloft,
    ask,
    battle,
    carrier,
    day,
    deck_orders,
    drawn,
    fleet,
    may_order,
    script,
    sea,
    task_force,
    wing,
)


@pytest.mark.parametrize(("level", "pose"), [(1, (-200, 0, 270)), (4, (0, 200, 0))])
def test_cap_is_vectored_toward_attackers_near_its_own_level(level, pose):
    game = sea()
    attackers = [aloft(game, "Kate", (-900, 0, 90), 1), aloft(game, "Val", (0, 900, 180), 3)]
    fighter = aloft(game, "Wildcat", (200, 0, 90), level)
    vector_cap(game, game.tables[1], attackers)
    assert (fighter.pose, fighter.level) == (pose, level)


def test_enemys_cap_is_not_taken_for_part_of_a_strike_in_the_attackers_view():
    game = battle(
        fleet(carrier("Akagi", wing("Val"))), task_force(carrier("Wasp", wing("Wildcat", 1, "cap")))
    )
    game.tables[1].raided = True
    game.planes[0].status, game.planes[0].table = Status.ATTACKING, 1
    assert [plane.name for plane in entering(game.view(JAPAN).known, 1)] == ["Akagi Val 1"]


def test_cap_cannot_grow_past_its_limit_but_may_change_level_or_be_relieved():
    game = day(carrier("Akagi", wing("Zero", 3)), most_cap=1)
    deck_orders(game)
    game.apply("cap Akagi Zero 1 at level 2")
    with pytest.raises(IllegalActionError, match="at its limit"):
        game.apply("cap Akagi Zero 2 at level 2")
    game.turn += 1
    assert may_order(game, "cap Akagi Zero 1 at level 3")
    game.apply("recall Akagi Zero 1")
    assert may_order(game, "cap Akagi Zero 2 at level 2")


@pytest.mark.parametrize(("most", "asked"), [(1, False), (2, True)])
def test_no_fighter_scrambles_past_the_limit(most, asked):
    wasp = carrier("Wasp", wing("Wildcat", 1, "cap"), wing("Wildcat"))
    game = battle(fleet(carrier("Akagi", wing("Val"))), task_force(wasp, most_cap=most))
    aloft(game, "Val")
    assert (ask(game, Scramble(ALLIES, 1)) is not None) == asked


@pytest.mark.parametrize(
    ("aircraft", "draws", "ahead", "boxes"),
    [
        ("Val", [drawn("D", 10)], 0, 7),
        ("Val", [drawn("D", 10)], 60, 3),
        ("Val", [drawn("D", 0)], 0, 0),
        ("Kate", [drawn("D", 4), drawn("D", 6)], 0, 7),
        ("Val", [drawn("D", 4, "explosion")], 0, 15),
    ],
)
def test_armored_deck_comes_off_each_bombs_points_but_not_off_an_explosion(
    aircraft, draws, ahead, boxes
):
    game = sea(carrier("Formidable").model_copy(update={"card": "armored carrier"}))
    ship = game.target_named("Formidable")
    script(game, *draws)
    bomb_hit(game, aloft(game, aircraft), ship, (0, ahead, 0))
    assert ship.damage == boxes


def test_land_plane_cannot_be_based_on_a_carrier():
    with pytest.raises(DataError, match="Betty cannot fly from a carrier"):
        day(carrier("Akagi", wing("Betty")))


@pytest.mark.parametrize(("aircraft", "decks"), [("Warhawk", []), ("Wildcat", ["Wasp"])])
def test_land_plane_cannot_divert_to_a_carrier(aircraft, decks):
    allies = task_force(
        carrier("Wasp", wing("Wildcat")), airfield=airfield(wing(aircraft)).airfield
    )
    game = battle(fleet(carrier("Akagi")), allies)
    game.decks[1].out = 1
    assert [deck.name for deck in DeckRoom(game).open_to(game.planes[1])] == decks
