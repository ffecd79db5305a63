"""Convoy rules 4, 8, 9 and 16: searches, contact made and lost, and direction finding."""

from functools import partial

import pytest

from tactical.convoy.kinds import Mission
from tactical.convoy.rules.contacts import lose_contacts, scouts_stay
from tactical.convoy.rules.direction_finding import HuntLocatedSubmarines, take_bearings
from tactical.convoy.rules.missions import AssignSearches, stand_down
from tactical.convoy.rules.sequence import PreTurnPhase, ReconnaissancePhase, Reconnoitre
from tactical.core.decision import Action
from tactical.core.errors import IllegalActionError
from tests.tactical.convoy.rules.tabletop import (
    ESCORT,
    RAIDER,
    air_unit,
    asked,
    boat,
    choices,
    convoy,
    cruiser,
    damage,
    found,
    in_contact,
    named,
    operation,
    play,
    wing,
)

SCOUTS = wing("Scouts", "BV 138")  # a radius of 4, and a range of 32
CATS = wing("Cats", "Catalina", base="A20")  # the same radius, and an ASW of 1


def searching(game, side=RAIDER, at="K20"):
    play(
        game,
        AssignSearches(side),
        f"search {'Scouts' if side is RAIDER else 'Cats'} at {at}",
        "done",
    )
    return game


def test_both_sides_assign_searches_in_secret_before_moving():
    """Step A.b / -."""
    game = operation([convoy(), CATS], [SCOUTS])
    log = play(game, PreTurnPhase(), "search Scouts at K20", "done", dice=[1])
    assert (asked(game), log.kinds(ESCORT)) == ((ESCORT, "AssignSearches"), ["watch_begins"])
    assert air_unit(game, "Scouts").mission is Mission.SEARCH
    assert air_unit(game.view(ESCORT).known, "Scouts").mission is Mission.READY


@pytest.mark.parametrize(("turn", "weather"), [(4, "clear"), (2, "storm")])
def test_no_search_is_flown_at_night_or_in_a_storm(turn, weather):
    game = operation(raider=[wing("Scouts", "BV 138", searches="K20")], turn=turn, weather=weather)
    play(game, AssignSearches(RAIDER))
    play(game, Reconnoitre())
    assert not in_contact(game, "PQ")


def test_search_is_within_the_aircrafts_range():
    game = operation(raider=[wing("Scouts", "Swordfish")])
    play(game, AssignSearches(RAIDER))
    assert Action("search", "Scouts", "W25") in game.decision().actions
    with pytest.raises(IllegalActionError, match=r"within 5 hexes \(convoy rule 4\)"):
        game.apply(Action("search", "Scouts", "W26"))


def test_searched_hexes_are_announced_the_raiders_first():
    """Step C.a / -."""
    game = searching(searching(operation([convoy(), CATS], [SCOUTS]), at="K40"), ESCORT, "C10")
    told = [e.facts for e in play(game, Reconnoitre()) if e.secret_of is None]
    assert [(f["side"], f["hexes"]) for f in told] == [("germany", ["K40"]), ("allies", ["C10"])]


def test_search_over_ones_own_force_is_not_announced():
    game = searching(operation([convoy(), CATS]), ESCORT, "PQ")
    assert play(game, Reconnoitre()).of("searches_announced") == []


@pytest.mark.parametrize(
    ("weather", "roll", "finds"),
    [("clear", 1, False), ("clear", 2, True), ("fog", 3, False), ("fog", 4, True)],
)
def test_aircraft_find_a_convoy_on_three_with_one_for_its_size_and_less_two_in_fog(
    weather, roll, finds
):
    """Step C.b / -."""
    game = searching(operation(raider=[SCOUTS], weather=weather))
    play(game, Reconnoitre(), dice=[roll])
    assert in_contact(game, "PQ") is finds


@pytest.mark.parametrize(("centre", "dice"), [("K24", [6]), ("K25", [])])
def test_search_covers_its_radius_and_no_more(centre, dice):
    game = searching(operation(raider=[SCOUTS]), at=centre)
    play(game, Reconnoitre(), dice=dice)
    assert in_contact(game, "PQ") == bool(dice)


@pytest.mark.parametrize(("dice", "finds"), [([5], False), ([6], True), ([], False)])
def test_aircraft_need_a_six_for_a_surfaced_boat_and_never_find_a_submerged_one(dice, finds):
    game = searching(operation([convoy(), CATS], [boat("C10")]), ESCORT, "C10")
    named(game, "U-1").submerged = not dice
    play(game, Reconnoitre(), dice=dice)
    assert in_contact(game, "U-1") is finds


def test_both_sides_learn_of_a_find_but_only_the_finder_how_and_a_stack_is_found_together():
    """Step C.d / -."""
    game = searching(operation([convoy(), cruiser("Kent", "K20")], [SCOUTS]))
    log = play(game, Reconnoitre(), dice=[2])
    (sighted,), (reported,) = log.of("force_sighted"), log.of("force_reported")
    assert sighted["forces"] == reported["forces"] == ["PQ", "Kent Group"]
    assert (sighted["by"], "by" in reported) == ("Scouts", False)
    assert "force_sighted" not in log.kinds(ESCORT)


def test_solitaires_raider_assigns_his_searches_after_moving_and_flies_them_at_once():
    """Step - / C.a."""
    game = operation(raider=[SCOUTS], solitaire=True)
    play(game, ReconnaissancePhase(), "search Scouts at K20", "done", dice=[2])
    assert in_contact(game, "PQ")


@pytest.mark.parametrize(
    ("enemy", "known"), [(cruiser("Hipper", "X30"), ["Hipper Group"]), (boat("X30"), [])]
)
def test_solitaires_escort_flies_only_the_scenarios_searches_with_no_fleet_to_find(enemy, known):
    """Step - / C.b."""
    air = [CATS | {"searches": "C10"}, CATS | {"name": "Free"}]
    game = found(operation([convoy(), *air], [enemy], solitaire=True), *known)
    (announced,) = play(game, ReconnaissancePhase()).of("searches_announced")
    assert announced["hexes"] == ["C10"]


def fleet_to_find(*air, start="K10", others=(), **keys):
    """By its timetable the convoy is in K26, so the fleet's approach runs up column K from it."""
    return operation([convoy(), *air], [cruiser("Hipper", start), *others], solitaire=True, **keys)


def searched(game, *dice):
    announced = play(game, ReconnaissancePhase(), dice=dice).of("searches_announced")
    return [cell for each in announced for cell in each["hexes"]]


@pytest.mark.parametrize(("roll", "finds"), [(2, False), (3, True)])
def test_solitaires_free_air_units_share_out_the_approach_of_a_fleet_at_sea(roll, finds):
    """Each covers nine hexes: rows 26 to 18, and then what is left of rows 17 to 10."""
    game = fleet_to_find(CATS, CATS | {"name": "More"})
    assert searched(game, roll) == ["K22", "K14"]
    assert in_contact(game, "Hipper Group") is finds


def test_they_search_besides_the_scenarios_searches_and_leave_out_what_those_cover():
    game = fleet_to_find(CATS, CATS | {"name": "Patrol", "searches": "K22"})
    assert searched(game, 1) == ["K14", "K22"]


def test_they_search_for_one_fleet_while_another_is_in_contact():
    game = found(fleet_to_find(CATS, others=[cruiser("Lutzow", "X30")]), "Lutzow Group")
    assert searched(game) == ["K22"]


def test_a_bomber_that_can_reach_a_fleet_in_contact_is_kept_to_strike_it():
    bombers = wing("Bombers", "Hampden", base="A20")  # a range of 16
    for start, searches in (("Q20", 0), ("S20", 1)):
        game = found(fleet_to_find(bombers, others=[cruiser("Lutzow", start)]), "Lutzow Group")
        assert len(searched(game)) == searches


def test_they_search_towards_where_a_fleet_was_last_seen_and_not_where_it_is():
    game = fleet_to_find(CATS)
    fleet = named(game, "Hipper Group")
    fleet.hex = game.grid.numbers["K40"]
    found(game, "Hipper Group").contact(ESCORT, "Hipper Group").held = False
    fleet.hex = game.grid.numbers["X5"]
    assert searched(game) == ["K30"]


def test_one_that_cannot_reach_the_approach_searches_as_near_to_it_as_it_can():
    game = fleet_to_find(wing("Short", "Swordfish", base="K38"))  # a range of 5
    assert searched(game) == ["K33"]


@pytest.mark.parametrize("keys", [{"start": "AE20"}, {"turn": 1}, {"weather": "storm"}])
def test_they_stay_down_while_the_fleet_is_in_harbour_or_at_night_or_in_a_storm(keys):
    assert searched(fleet_to_find(CATS, **keys)) == []


def test_a_search_for_a_fleet_ends_once_it_is_found():
    game = fleet_to_find(CATS)
    assert searched(game) == ["K22"]
    stand_down(game, ESCORT)
    assert searched(found(game, "Hipper Group")) == []


def test_surface_ships_in_one_hex_find_each_other_with_no_roll_even_in_a_storm_at_night():
    """Step C.c / C.c."""
    game = operation(raider=[cruiser("Hipper", "K20")], turn=1, weather="storm")
    play(game, Reconnoitre())
    assert in_contact(game, "PQ")
    assert in_contact(game, "Hipper Group")


@pytest.mark.parametrize(
    ("turn", "submerged", "seen"), [(2, False, True), (2, True, False), (1, False, False)]
)
def test_boat_in_a_convoys_hex_finds_it_and_is_found_only_on_the_surface_by_day(
    turn, submerged, seen
):
    """Step C.c / C.d."""
    game = operation(raider=[boat()], turn=turn, direction_finding=False)
    named(game, "U-1").submerged = submerged
    play(game, Reconnoitre())
    assert (in_contact(game, "PQ"), in_contact(game, "U-1")) == (True, seen)


@pytest.mark.parametrize(
    ("turn", "weather", "submerged", "needs"),
    [(2, "clear", False, 2), (1, "clear", False, 3), (2, "fog", False, 4), (1, "storm", True, 6)],
)
def test_lookouts_roll_for_a_convoy_in_the_next_hex(turn, weather, submerged, needs):
    for roll in (needs - 1, needs):
        game = operation(raider=[boat("K21")], turn=turn, weather=weather, direction_finding=False)
        named(game, "U-1").submerged = submerged
        play(game, Reconnoitre(), dice=[roll])
        assert in_contact(game, "PQ") == (roll == needs)


def test_escorts_ships_on_the_hostile_coast_are_found_but_not_its_submarines():
    """Step C.e / C.e."""
    ships = [
        cruiser("Kent", "AE10", route=["A10"]),
        cruiser("London", "AD15"),
        boat("AE30", "Trident"),
    ]
    game = operation([convoy(), *ships])
    play(game, Reconnoitre())
    assert [contact.force for contact in game.staff(RAIDER).contacts] == ["Kent Group"]


def test_ships_in_their_own_harbour_cannot_be_found():
    game = searching(operation([convoy(), CATS], [cruiser("Hipper", "AE20")]), ESCORT, "AE20")
    play(game, Reconnoitre())
    assert not in_contact(game, "Hipper Group")


def shadowed(*escorts, others=(), **keys):
    return found(operation([convoy(*escorts), *others], [boat("K21")], **keys), "PQ")


@pytest.mark.parametrize(("escorts", "needs"), [([], 6), ([("light cruiser", "Nigeria")], 5)])
def test_boat_that_is_reporting_a_convoy_is_fixed_on_six_or_five_with_a_finder(escorts, needs):
    """Step C.f / C.f."""
    for roll in (needs - 1, needs):
        game = shadowed(*escorts)
        play(game, take_bearings, dice=[roll])
        assert in_contact(game, "U-1") == (roll == needs)


def test_no_bearing_on_a_boat_that_is_submerged_or_has_nothing_to_report_or_with_the_rule_off():
    submerged = shadowed()
    named(submerged, "U-1").submerged = True
    for game in (submerged, operation(raider=[boat("K21")]), shadowed(direction_finding=False)):
        assert play(game, take_bearings) == []


def fixed(**keys):
    game = shadowed(others=[CATS, wing("Far", "Swordfish", base="A20")], **keys)
    play(game, take_bearings, dice=[6])
    return game


def test_aircraft_in_range_attack_a_fixed_boat_force_it_down_and_return():
    """Step C.g / C.g."""
    game = fixed()
    play(game, HuntLocatedSubmarines(ESCORT))
    assert choices(game, "strike") == ["Cats"]
    play(game, None, "strike Cats at U-1", "done", dice=[2])
    assert (damage(game, "U-1"), named(game, "U-1").astern) == (0, True)
    assert air_unit(game, "Cats").mission is Mission.READY


def test_solitaires_aircraft_attack_unasked_and_a_damaged_boat_leaves_the_operation():
    game = fixed(solitaire=True)
    play(game, HuntLocatedSubmarines(ESCORT), dice=[1])
    assert (damage(game, "U-1"), named(game, "U-1")) == (1, None)


def test_no_opportunity_attack_at_night_in_a_storm_or_with_the_rule_off():
    for game in (fixed(turn=1), fixed(weather="storm"), fixed(opportunity_attacks=False)):
        play(game, HuntLocatedSubmarines(ESCORT))
        assert asked(game) is None


END = partial(lose_contacts, side=RAIDER)


@pytest.mark.parametrize(
    ("name", "turn", "weather", "needs"),
    [
        ("Kent Group", 2, "clear", 4),
        ("PQ", 2, "clear", 3),
        ("PQ", 2, "fog", 4),
        ("PQ", 1, "storm", 6),
    ],
)
def test_contact_is_kept_on_four_helped_by_size_and_hindered_by_weather(name, turn, weather, needs):
    """Step G.a / G.a."""
    for roll in (needs - 1, needs):
        game = found(
            operation([convoy(), cruiser("Kent", "C10")], turn=turn, weather=weather), name
        )
        play(game, END, dice=[roll])
        assert in_contact(game, name) == (roll == needs)


def test_search_overhead_adds_two_to_keep_contact():
    game = searching(operation(raider=[SCOUTS]))
    play(game, Reconnoitre(), dice=[6])
    play(game, END, dice=[1])
    assert in_contact(game, "PQ")


@pytest.mark.parametrize(("astern", "dice"), [(False, []), (True, [1])])
def test_boat_in_the_hex_keeps_contact_unless_it_has_fallen_astern(astern, dice):
    game = found(operation(raider=[boat()]), "PQ")
    named(game, "U-1").astern = astern
    play(game, END, dice=dice)
    assert in_contact(game, "PQ") is not astern


def test_contact_with_a_submarine_is_always_lost_and_is_forgotten_six_turns_later():
    game = found(operation([convoy(), boat("C10", "Trident")]), "Trident")
    for game.turn in (2, 7):
        play(game, END)
        assert not game.contact(RAIDER, "Trident").held
    game.turn = 8
    play(game, END)
    assert game.contact(RAIDER, "Trident") is None


@pytest.mark.parametrize(
    ("stays", "then", "kept"), [(3, [], True), (2, [3], True), (2, [2], False)]
)
def test_solitaires_scout_stays_on_three_or_else_the_contact_is_rolled_for(stays, then, kept):
    """Step - / F.j."""
    game = searching(operation(raider=[SCOUTS], solitaire=True))
    play(game, Reconnoitre(), dice=[6])
    play(game, scouts_stay, dice=[stays])
    play(game, END, dice=then)
    assert in_contact(game, "PQ") is kept
