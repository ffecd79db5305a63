"""Convoy rules 10 to 12: the fire table, submarine attacks, and event chits."""

import pytest

from tactical.convoy.kinds import ChitUse
from tactical.convoy.rules.damage import hurt
from tactical.convoy.rules.sequence import SubmarinePhase
from tactical.convoy.rules.submarines import SubmarineAttacks, keep_touch
from tactical.convoy.shots import ConvoyShot
from tests.tactical.convoy.rules.tabletop import (
    CORVETTES,
    ESCORT,
    RAIDER,
    air_unit,
    asked,
    boat,
    convoy,
    cruiser,
    damage,
    force,
    found,
    in_contact,
    named,
    operation,
    play,
    wing,
)

ATTACKS = SubmarineAttacks(RAIDER)
# Chits, by their places in the cups.
BLANK, GAP, WELL_PLACED, DEEP_DIVE = 11, 1, 3, 9
RADAR_ECHO, EMERGENCY_TURN, DOGGED_HUNT = 1, 3, 9
BLANKS = [BLANK, BLANK]


def destroyers(count):
    return ("destroyer", *[f"Destroyer {number}" for number in range(count)])


def escorted(*escorts, **keys):
    return operation([convoy(*escorts or [CORVETTES])], [boat()], **keys)


@pytest.mark.parametrize(("roll", "hits"), [(8, 0), (7, 1), (5, 1), (4, 2), (2, 2), (1, 3)])
def test_fire_table_gives_a_point_of_damage_and_another_for_each_three_under(roll, hits):
    assert ConvoyShot("guns", 6, [("aim", 1)]).hits(operation(), roll) == hits


def test_ten_always_misses_and_a_warhead_adds_only_to_a_hit():
    shot = ConvoyShot("torpedoes", 11, [], warhead=1)
    assert (shot.hits(operation(), 10), shot.hits(operation(), 9), shot.percent) == (0, 2, 90)


def test_one_shot_harms_only_one_ship_of_a_counter():
    game = escorted(("destroyer", "Fury", "Offa"))
    log = play(game, lambda game: hurt(game, game.ship_named("Fury/Offa"), 4, "guns"))
    assert (damage(game, "Fury/Offa"), log.of("vessel_sunk")[0]["ship"]) == (2, "Fury")


def test_aircraft_go_down_with_their_carrier():
    game = operation(
        [convoy(("escort carrier", "Audacity")), wing("Air", "Wildcat", carrier="Audacity")]
    )
    hurt(game, game.ship_named("Audacity"), 3, "submarine")
    assert air_unit(game, "Air").left == 0


@pytest.mark.parametrize(("roll", "hits"), [(7, 0), (6, 2), (3, 3)])
def test_boat_fires_at_once_on_ships_that_cannot_hunt_it(roll, hits):
    """Step D.a / D.a. Its factor of 5 gains 1, and its warhead is 1."""
    game = operation(raider=[boat()])
    log = play(game, ATTACKS, "aim U-1 at Bravo", dice=[roll])
    assert (damage(game, "Bravo"), game.ship_named("U-1").salvoes, asked(game)) == (hits, 3, None)
    assert not {"chits_drawn", "boat_approaches", "boat_hunted"} & set(log.kinds())


def test_boats_attack_one_by_one_so_the_second_finds_the_first_ones_victim_gone():
    game = operation(raider=[boat(), boat(name="U-2")])
    play(game, ATTACKS, "aim U-1 at Alpha", dice=[1])
    assert game.decision().actions.targets("aim", "U-2") == ("Bravo", "Charlie", "Delta", "Echo")


@pytest.mark.parametrize("hindrance", ["holds_fire", "astern", "empty"])
def test_boat_that_trails_or_is_astern_or_has_no_torpedoes_does_not_attack(hindrance):
    game = escorted()
    if hindrance == "empty":
        game.ship_named("U-1").salvoes = 0
    else:
        setattr(named(game, "U-1"), hindrance, True)
    assert play(game, ATTACKS) == []


def approach(game):
    """The modifiers of an approach that fails."""
    return dict(play(game, ATTACKS, dice=[*BLANKS, 1, 6]).of("boat_approaches")[0]["modifiers"])


@pytest.mark.parametrize(
    ("turn", "submerged", "bonus"),
    [
        (2, False, {}),
        (2, True, {"lying in wait": 1}),
        (1, False, {"surfaced at night": 1}),
        (1, True, {"lying in wait": 1}),
    ],
)
def test_boat_attacks_submerged_by_day_and_as_it_came_by_night(turn, submerged, bonus):
    """Step D.b.1 / D.b.1."""
    game = escorted(turn=turn)
    named(game, "U-1").submerged = submerged
    assert approach(game) == {"screen": -1, **bonus}


@pytest.mark.parametrize(("count", "screen"), [(1, -1), (3, -1), (4, -2), (14, -2), (15, -3)])
def test_screen_counts_at_an_asw_of_one_eight_and_thirty(count, screen):
    assert approach(escorted(destroyers(count))) == {"screen": screen}


def test_approach_is_harder_when_located_under_air_cover_in_a_storm_or_against_radar():
    carrier = [
        convoy(CORVETTES, ("escort carrier", "Biter")),
        wing("Air", "Swordfish", carrier="Biter"),
    ]
    assert approach(found(escorted(), "U-1"))["located"] == -1
    assert approach(operation(carrier, [boat()]))["air cover"] == -1
    assert "air cover" not in approach(operation(carrier, [boat()], turn=1))
    assert approach(escorted(weather="storm"))["storm"] == -2
    assert approach(operation([convoy(CORVETTES, radar=True)], [boat()], turn=1))["radar"] == -2
    assert "radar" not in approach(operation([convoy(CORVETTES, radar=True)], [boat()]))


def test_each_side_draws_a_chit_that_the_other_does_not_see():
    """Step D.b.2 / D.b.2."""
    game = escorted()
    log = play(game, ATTACKS, dice=[WELL_PLACED, EMERGENCY_TURN])
    assert [staff.chits for staff in game.staffs] == [["Well placed ahead"], ["Emergency turn"]]
    assert game.view(RAIDER).known.staff(ESCORT).chits == []
    assert log.kinds(RAIDER).count("chits_drawn") == 1


def test_ace_draws_two_chits_unless_the_rule_is_off():
    """Step D.b.3 / D.b.3."""
    ace = [boat(aces=["U-1"])]
    game, without = (
        operation([convoy(CORVETTES)], ace),
        operation([convoy(CORVETTES)], ace, aces=False),
    )
    play(game, ATTACKS, dice=[WELL_PLACED, WELL_PLACED, BLANK])
    play(without, ATTACKS, dice=[WELL_PLACED, BLANK])
    assert (len(game.staff(RAIDER).chits), len(without.staff(RAIDER).chits)) == (2, 1)


@pytest.mark.parametrize(
    ("chits", "roll", "result"),
    [
        ([BLANK, RADAR_ECHO], 1, "caught"),
        ([BLANK, RADAR_ECHO], 2, "foiled"),
        (BLANKS, 4, "foiled"),
        (BLANKS, 5, "outside"),
        (BLANKS, 6, "outside"),
        ([GAP, BLANK], 5, "inside"),
    ],
)
def test_infiltration_table(chits, roll, result):
    """Step D.b.4 / D.b.4. The screen takes 1, and these chits, with no later use, are worth 2."""
    hunt = [6] if result in ("caught", "foiled") else []
    log = play(escorted(), ATTACKS, dice=[*chits, roll, *hunt])
    assert log.of("boat_approaches")[0]["result"] == result


def test_boat_that_gets_through_faces_every_ship_in_the_hex():
    """Step D.b.5 / D.b.5."""
    game = operation([convoy(CORVETTES, merchants=["Alpha"]), cruiser("Kent", "K20")], [boat()])
    play(game, ATTACKS, dice=[*BLANKS, 5])
    assert game.decision().actions.targets("aim", "U-1") == ("Alpha", "Lotus/Poppy", "Kent")
    assert in_contact(game, "U-1")


@pytest.mark.parametrize(
    ("target", "harm", "needs"), [("Alpha", 0, 3), ("Alpha", 2, 5), ("Lotus/Poppy", 0, 1)]
)
def test_one_shot_from_outside_loses_two_and_depends_on_its_target(target, harm, needs):
    """Step D.b.6 / D.b.6."""
    game = escorted()
    game.ship_named(target).damage = harm
    log = play(game, ATTACKS, f"aim U-1 at {target}", dice=[*BLANKS, 5, 9, 6])
    assert [shot["needs"] for shot in log.of("ship_fired_on")] == [needs]


def test_boat_inside_the_screen_has_two_shots_and_may_withhold_one():
    game = escorted()
    play(game, ATTACKS, "aim U-1 at Alpha", dice=[GAP, BLANK, 6, 5])
    play(game, None, "withhold U-1", dice=[6])
    assert (damage(game, "Alpha"), game.ship_named("U-1").salvoes) == (2, 3)


def test_chit_is_played_once_on_the_roll_that_its_holder_chooses_the_raiders_first():
    game = escorted()
    play(game, ATTACKS, dice=[WELL_PLACED, EMERGENCY_TURN])
    assert (asked(game), game.choice().use) == ((RAIDER, "PlayChits"), ChitUse.APPROACH)
    play(game, None, "play Well placed ahead for approach", "done")
    assert asked(game) == (ESCORT, "PlayChits")
    log = play(game, None, "done", "aim U-1 at Alpha", dice=[4, 9, 6])
    assert log.of("boat_approaches")[0]["total"] == 4 - 1 + 1
    assert log.of("ship_fired_on")[0]["needs"] == 5 - 2 - 2
    assert [staff.chits for staff in game.staffs] == [[], []]


def test_solitaire_plays_its_chit_at_the_first_chance():
    log = play(escorted(solitaire=True), ATTACKS, dice=[BLANK, EMERGENCY_TURN, 4, 6])
    assert [(f["chit"], f["use"]) for f in log.of("chit_played")] == [
        ("Emergency turn", "approach")
    ]


@pytest.mark.parametrize(
    ("chits", "roll", "result", "hits"),
    [
        ([BLANK, DOGGED_HUNT], 2, "sunk", 2),
        ([BLANK, DOGGED_HUNT], 3, "damaged", 1),
        ([BLANK, DOGGED_HUNT], 4, "held down", 0),
        (BLANKS, 5, "held down", 0),
        (BLANKS, 6, "escapes", 0),
        ([DEEP_DIVE, BLANK], 4, "escapes", 0),
    ],
)
def test_escorts_counter_attack(chits, roll, result, hits):
    """Step D.b.7 / D.b.7. Being caught costs 1, and so do these hunters."""
    game = escorted(destroyers(15))
    log = play(game, ATTACKS, dice=[*chits, 1, roll])
    assert (log.of("boat_hunted")[0]["result"], damage(game, "U-1")) == (result, hits)
    assert [force.astern for force in game.on_chart(RAIDER)] == [result == "held down"] * (not hits)


def ambush(**keys):
    fleet = force("Fleet", "O30", ("destroyer", "Z"), ("battleship", "Tirpitz"))
    return operation([convoy(), boat("O30", "Trident")], [fleet, boat()], **keys)


def test_escorts_submarines_attack_after_the_raiders_and_with_no_chits():
    """Step D.c / D.ii."""
    game = ambush()
    orders = "aim U-1 at Alpha", "aim Trident at Tirpitz"
    log = play(game, SubmarinePhase(), *orders, dice=[10, 5, 2, 6, 6])
    assert [attack["boat"] for attack in log.of("boat_attacks")] == ["U-1", "Trident"]
    assert (damage(game, "Tirpitz"), log.of("chits_drawn")) == (2, [])


def test_solitaires_submarine_fires_at_the_largest_ship():
    log = play(ambush(solitaire=True), SubmarineAttacks(ESCORT), dice=[5, 9, 6])
    assert log.of("ship_fired_on")[0]["target"] == "Tirpitz"


@pytest.mark.parametrize(
    ("weather", "attacked", "needs"), [("clear", False, 3), ("clear", True, 4), ("storm", True, 6)]
)
def test_only_the_raiders_boats_roll_to_keep_touch(weather, attacked, needs):
    """Step D.d / D.iii."""
    for roll in (needs - 1, needs):
        game = ambush(weather=weather)
        named(game, "U-1").engaged = attacked
        play(game, keep_touch, dice=[roll])
        assert named(game, "U-1").astern == (roll < needs)
