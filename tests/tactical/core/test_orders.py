import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign import (
    AmbiguousNameError,
    IllegalActionError,
    MalformedActionError,
    SeasError,
    UnknownNameError,
    battle_between,
    load_scenario,
    new_battle,
    new_campaign,
)


def at_patrols():
    game = new_campaign(seed=1, carrier_battles="board")
    game.apply("done")
    return game


def read(order):
    return [str(action) for action in at_patrols().parse(order)]


@pytest.mark.parametrize(
    "order",
    [
        "patrol Soryu to Indonesia",
        "  PATROL   soryu  TO ind ",
        "patrol Sōryū to indo",
        "patrol sor to the Indonesia",
    ],
)
def test_names_are_read_in_any_case_by_code_or_by_their_start(order):
    assert read(order) == ["patrol Soryu to Indonesia"]


def test_one_line_orders_several_ships():
    assert read("patrol Akagi,Kaga , Tone to JAP") == [
        f"patrol {name} to Japanese Islands" for name in ("Akagi", "Kaga", "Tone")
    ]


def test_describing_words_pick_every_ship_that_fits():
    assert len(read("patrol carriers to JAP")) == 9
    assert len(read("patrol all from Yokosuka to JAP")) == 39


def test_a_number_picks_that_many_and_no_ship_twice():
    assert read("patrol Atago, 2 cruisers to CPO") == [
        f"patrol {name} to Central Pacific Ocean" for name in ("Atago", "Chokai", "Maya")
    ]


@pytest.mark.parametrize(
    ("order", "error", "message"),
    [
        ("", MalformedActionError, "empty"),
        ("dance", MalformedActionError, "The orders open now are patrol, done"),
        ("patrol", MalformedActionError, "Say which"),
        ("done now", MalformedActionError, "takes nothing"),
        ("x" * 5000, MalformedActionError, "at most 4000"),
        ("patrol Akagy to JAP", UnknownNameError, 'Did you mean "Akagi"'),
        ("patrol Akagi to Indonezia", UnknownNameError, 'Did you mean "Indonesia"'),
        ("patrol Akagi", AmbiguousNameError, "Finish the order"),
        ("patrol Ki to JAP", AmbiguousNameError, "Kirishima, Kinugasa, Kitakami"),
        ("patrol 30 cruisers to JAP", IllegalActionError, "Only 20"),
        ("patrol damaged to JAP", IllegalActionError, "Nothing fits"),
        ("patrol Akagi to Coral Sea", IllegalActionError, "campaign rule 3"),
        ("patrol Nevada to HAW", IllegalActionError, "enemy's"),
        ("sweep Akagi to JAP", IllegalActionError, "campaign rule 3"),
    ],
)
def test_a_mistake_gets_its_own_error_and_changes_nothing(order, error, message):
    game = at_patrols()
    before = game.copy()
    with pytest.raises(error, match=message):
        game.apply(order)
    assert game == before


def test_escorts_join_a_group_order_once_their_strike_exists():
    setup = battle_between("Hiryu", "Hornet", search="dice")
    found = setup.model_copy(update={"allies": setup.allies.model_copy(update={"found": True})})
    actions = new_battle(found).parse("launch all at Task Force 1")
    assert {action.unit.split()[1] for action in actions} == {"Val", "Zero"}


WORDS = st.sampled_from(
    ["patrol", "to", "all", ",", "2", "0", "²", "Akagi", "IND", "at", "\x1b[31m", "[b]", "done"]
)


@given(st.text(max_size=40) | st.lists(WORDS, max_size=7).map(" ".join))
def test_any_text_is_an_order_or_a_clear_error(text):
    game = at_patrols()
    with contextlib.suppress(SeasError):
        assert game.parse(text)
    try:
        game.apply(text)
    except SeasError as error:
        message = str(error)
    else:
        message = ""
    assert message.isprintable()


@pytest.mark.parametrize(
    ("order", "ships"),
    [
        ("patrol Akagi and Kaga to JAP", ["Akagi", "Kaga"]),
        ("patrol Akagi Kaga to Japan", ["Akagi", "Kaga"]),
        ("patrol two CA to JAP", ["Atago", "Chokai"]),
        ("patrol oi japanese", ["Oi"]),
    ],
)
def test_orders_are_read_as_people_put_them(order, ships):
    assert read(order) == [f"patrol {ship} to Japanese Islands" for ship in ships]


def test_a_bare_number_takes_the_name_before_it():
    actions = new_battle(battle_between("Akagi", "Hornet", search="dice")).parse(
        "stow Akagi Val 1, 3"
    )
    assert [action.unit for action in actions] == ["Akagi Val 1", "Akagi Val 3"]


def offering(scenario, verb, unit):
    """The battle at the first decision in which the unit can take the verb."""
    battle = new_battle(load_scenario(scenario), 1)
    while not battle.decision().actions.targets(verb, unit):
        battle.apply(battle.decision().actions[-1])
    return battle


@pytest.mark.parametrize("boat", ["U-88", "U88", "u 88"])
def test_hyphens_and_spaces_make_no_difference_in_a_battle(boat):
    battle = offering("pq-17", "sail", "U-88")
    action = next(
        each for each in battle.decision().actions.for_unit("U-88") if each.verb == "sail"
    )
    assert battle.parse(f"sail {boat} to {action.target}") == [action]


def test_a_plural_that_is_in_a_divisions_name_still_means_the_whole_kind():
    actions = offering("savo-island", "speed", "Southern cruisers").parse("speed cruisers to 10")
    assert "Southern cruisers" in [action.unit for action in actions]


def test_a_misspelt_verb_gets_a_suggestion():
    with pytest.raises(MalformedActionError, match='Did you mean "patrol"'):
        read("patrl Akagi to JAP")
