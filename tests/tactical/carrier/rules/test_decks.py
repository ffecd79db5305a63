"""Carrier rule 4: decks."""

from dataclasses import replace

import pytest

from tactical.carrier.invariants import faults
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.rules.decks import (
    clear_to_land,
    finish_deck_work,
    recall_homeless_cap,
    service,
    strike_below,
    work_decks_under_attack,
)
from tactical.carrier.rules.move import PlayMove
from tactical.carrier.rules.move_orders import Scramble
from tactical.carrier.rules.ship_damage import damage_target, hit_parked_aircraft
from tactical.core.errors import IllegalActionError
from tactical.core.sides import ALLIES
from tests.tactical.carrier.rules.tabletop import (
    airfield,
    aloft,
    ask,
    battle,
    carrier,
    cruiser,
    day,
    deck_orders,
    finish_turn,
    fleet,
    hurt,
    may_order,
    offered,
    order,
    script,
    sea,
    task_force,
    wing,
)

LAUNCH = "launch Akagi Val 1 at Task Force 1"
FAR = (5000, 0, 90)


def overhead(game, *planes):
    """Makes aircraft be back from a strike, and due to land this turn."""
    for plane in planes:
        plane.status, plane.due, plane.strike, plane.load = (
            Status.RETURNING,
            game.turn,
            9,
            Payload.NONE,
        )


def statuses(planes):
    return [plane.status.value for plane in planes]


def test_aircraft_lands_rearms_is_spotted_and_flies_on_the_fourth_turn():
    game = day(carrier("Akagi", wing("Val")))
    val = game.planes[0]
    overhead(game, val)
    finish_turn(game)
    assert (val.status, val.load) == (Status.HANGAR, Payload.NONE)
    assert not may_order(game, "spot Akagi Val 1")
    finish_turn(game)
    assert val.load is Payload.BOMB
    order(game, "spot Akagi Val 1")
    assert not may_order(game, LAUNCH)
    finish_turn(game)
    assert game.turn == 4
    assert may_order(game, LAUNCH)


def test_carrier_launches_one_kind_of_attack_aircraft_a_turn_with_any_escort():
    game = day(
        carrier("Akagi", wing("Val", 2), wing("Kate"), wing("Zero")), carrier("Kaga", wing("Kate"))
    )
    deck_orders(game)
    game.apply(LAUNCH)
    launches = [offer.unit for offer in game.decision().actions.offers if offer.verb == "launch"]
    assert launches == ["Akagi Val 2", "Akagi Zero 1", "Kaga Kate 1"]


def test_airfield_launches_every_kind_at_once():
    game = battle(fleet(carrier("Akagi")), airfield(wing("Dauntless"), wing("Avenger")))
    names = ("Dauntless", "Avenger")
    order(game, *[f"launch Marines {name} 1 at Mobile Force 1" for name in names], side=ALLIES)
    assert statuses(game.planes) == ["launching", "launching"]
    assert not game.tables[1].flight_operations


def test_torpedoes_are_not_sent_at_an_airfield():
    game = battle(fleet(carrier("Akagi", wing("Val"), wing("Kate"))), airfield(wing("Buffalo")))
    field = game.tables[1].name
    order(game, f"launch Akagi Val 1 at {field}")
    game = battle(fleet(carrier("Akagi", wing("Kate"))), airfield(wing("Buffalo")))
    with pytest.raises(IllegalActionError, match="an airfield needs bombs"):
        order(game, f"launch Akagi Kate 1 at {field}")


def test_carrier_lands_one_kind_of_attack_aircraft_a_turn_with_any_escort():
    game = day(carrier("Akagi", wing("Val", 2), wing("Kate"), wing("Zero")))
    overhead(game, *game.planes)
    clear_to_land(game)
    assert statuses(game.planes) == ["landing", "landing", "returning", "landing"]


def test_carrier_that_launches_a_strike_lands_nothing():
    game = day(carrier("Akagi", wing("Val", 2)))
    overhead(game, game.planes[1])
    order(game, LAUNCH)
    clear_to_land(game)
    assert game.planes[1].status is Status.RETURNING


def test_guns_cease_fire_for_the_turn_in_which_a_strike_is_launched():
    game = day(carrier("Akagi", wing("Val")))
    order(game, LAUNCH)
    assert game.tables[0].flight_operations
    finish_turn(game)
    assert not game.tables[0].flight_operations


def test_guns_cease_fire_for_the_turn_in_which_a_strike_lands():
    game = day(carrier("Akagi", wing("Val")))
    order(game, LAUNCH)
    finish_turn(game, 4)
    assert not game.tables[0].flight_operations
    clear_to_land(game)
    assert game.tables[0].flight_operations


def test_changing_the_cap_does_not_silence_the_guns():
    game = day(carrier("Akagi", wing("Zero"), wing("Zero", 1, "cap")))
    order(game, "cap Akagi Zero 1 at level 2", "recall Akagi Zero 2")
    clear_to_land(game)
    assert statuses(game.planes) == ["cap", "landing"]
    assert not game.tables[0].flight_operations


def test_cap_must_land_and_rearm_before_it_can_escort():
    game = day(carrier("Akagi", wing("Zero", 1, "cap"), wing("Val")))
    order(game, "recall Akagi Zero 1")
    finish_turn(game)
    assert (game.planes[0].status, game.planes[0].ready) == (Status.HANGAR, False)


@pytest.mark.parametrize(("damage", "expected"), [(30, Status.CAP), (31, Status.RETURNING)])
def test_cap_stays_up_while_its_side_has_a_carrier_in_action(damage, expected):
    game = day(carrier("Akagi", wing("Zero", 1, "cap")), carrier("Kaga", wing("Val")))
    hurt(game, "Akagi", 40)
    hurt(game, "Kaga", damage)
    recall_homeless_cap(game)
    assert game.planes[0].status is expected


def test_changing_a_load_takes_a_trip_through_the_hangar():
    game = day(carrier("Akagi", wing("Kate")))
    assert not may_order(game, "arm Akagi Kate 1 with bombs")
    order(game, "stow Akagi Kate 1", "arm Akagi Kate 1 with bombs")
    assert game.planes[0].load is Payload.TORPEDO
    finish_turn(game)
    assert game.planes[0].load is Payload.BOMB
    assert may_order(game, "spot Akagi Kate 1")


def test_with_the_lifts_out_nothing_goes_up_or_down_but_the_deck_can_launch():
    game = day(carrier("Akagi", wing("Val", 2), wing("Kate", 1, "hangar")))
    game.decks[0].lifts_out, game.planes[1].ready = 2, False
    strike_below(game)
    deck_orders(game)
    assert offered(game) == [LAUNCH, "arm Akagi Kate 1 with bombs", "done"]
    assert game.planes[1].status is Status.DECK


@pytest.mark.parametrize(("damage", "markers"), [(21, 1), (31, 0)])
def test_nothing_flies_from_a_deck_that_is_out_or_a_ship_at_level_d(damage, markers):
    game = day(carrier("Akagi", wing("Val", 2)))
    hurt(game, "Akagi", damage)
    game.decks[0].out = markers
    overhead(game, game.planes[1])
    assert not may_order(game, LAUNCH)
    clear_to_land(game)
    assert game.planes[1].status is Status.RETURNING


@pytest.mark.parametrize("damage", [25, 35])
def test_old_damage_alone_does_not_close_a_deck(damage):
    assert may_order(day(carrier("Akagi", wing("Val"), damage=damage)), LAUNCH)


def test_aircraft_whose_deck_is_out_land_on_another_while_it_has_room():
    game = day(carrier("Akagi", wing("Val", 3)), carrier("Kaga", wing("Zero")))
    game.decks[0].out = 2
    overhead(game, *game.planes[:3])
    clear_to_land(game)
    assert statuses(game.planes[:3]) == ["landing", "landing", "returning"]
    assert [val.deck for val in game.planes[:3]] == [1, 1, 0]


def test_diverted_aircraft_passes_over_a_busy_deck_for_a_free_one():
    game = day(*[carrier(name, wing("Val")) for name in ("Akagi", "Kaga", "Hiryu")])
    game.decks[0].out = 2
    overhead(game, game.planes[0])
    order(game, "launch Kaga Val 1 at Task Force 1")
    clear_to_land(game)
    assert (game.planes[0].status, game.planes[0].deck) == (Status.LANDING, 2)


@pytest.mark.parametrize(("turn", "expected"), [(4, Status.RETURNING), (5, Status.LOST)])
def test_aircraft_with_no_deck_circles_and_then_ditches(turn, expected):
    game = day(carrier("Akagi", wing("Val")))
    overhead(game, game.planes[0])
    game.decks[0].out, game.turn = 2, turn
    clear_to_land(game)
    assert game.planes[0].status is expected


def in_the_hangar(ship_damage=0, **state):
    game = day(carrier("Akagi", wing("Val", 1, "hangar")))
    hurt(game, "Akagi", ship_damage)
    game.planes[0] = replace(game.planes[0], ready=False, **state)
    return game, game.planes[0]


@pytest.mark.parametrize(("face", "points"), list(enumerate([2, 3, 3, 4, 4, 5], 1)))
def test_repair_die(face, points):
    game, val = in_the_hangar(damage=10)
    script(game, face)
    service(game)
    assert val.damage == 10 - points


@pytest.mark.parametrize(("boxes", "left"), [(24, 0), (25, 1)])
def test_five_heavy_boxes_end_repairs_to_aircraft_but_not_rearming(boxes, left):
    game, val = in_the_hangar(boxes, damage=1, load=Payload.NONE)
    service(game)
    assert (val.damage, val.load, val.ready) == (left, Payload.BOMB, True)


def test_hangar_mends_an_engine_and_a_wound_even_with_no_points_lost():
    game, val = in_the_hangar(engine_hit=True, wounded=True)
    service(game)
    assert (val.engine_hit, val.wounded) == (False, False)


def caught(launching):
    """Three Dauntlesses are taking off or landing, and one has had its move to do so."""
    game = sea(carrier("Yorktown", wing("Dauntless", 3)))
    planes = game.planes[1:4]
    if launching:
        order(game, *[f"launch {plane.name} at Mobile Force 1" for plane in planes], side=ALLIES)
    else:
        overhead(game, *planes)
        clear_to_land(game)
    work_decks_under_attack(game, game.tables[1])
    return game, planes


@pytest.mark.parametrize(
    ("launching", "expected"),
    [(True, ["outbound", "launching", "launching"]), (False, ["deck", "landing", "landing"])],
)
def test_under_attack_one_aircraft_a_move_takes_off_or_lands(launching, expected):
    assert statuses(caught(launching)[1]) == expected


@pytest.mark.parametrize(
    ("launching", "boxes", "expected"),
    [
        (True, 20, ["outbound", "outbound", "outbound"]),
        (True, 21, ["outbound", "deck", "deck"]),
        (True, 40, ["outbound", "lost", "lost"]),
        (False, 20, ["deck", "deck", "deck"]),
        (False, 21, ["deck", "returning", "returning"]),
        (False, 40, ["lost", "returning", "returning"]),
    ],
)
def test_deck_knocked_out_or_sunk_stops_a_launch_or_a_landing(launching, boxes, expected):
    game, planes = caught(launching)
    damage_target(game, game.target_named("Yorktown"), boxes)
    finish_deck_work(game)
    assert statuses(planes) == expected
    assert not list(faults(game))


def test_bomb_catches_aircraft_still_waiting_to_take_off():
    game, planes = caught(True)
    script(game, 1)
    hit_parked_aircraft(game, game.target_named("Yorktown"), False)
    assert statuses(planes) == ["outbound", "lost", "lost"]


def scrambling(*squadrons):
    game = sea(carrier("Yorktown", *squadrons))
    aloft(game, "Val", FAR)
    return game


def test_only_ready_fighters_on_deck_scramble_and_one_a_move():
    game = scrambling(wing("Wildcat", 3), wing("Wildcat", 1, "hangar"), wing("Dauntless"))
    game.plane_named["Yorktown Wildcat 3"].ready = False
    ask(game, Scramble(ALLIES, 1))
    assert offered(game) == ["scramble Yorktown Wildcat 1", "scramble Yorktown Wildcat 2", "done"]
    game.apply("scramble Yorktown Wildcat 1")
    assert offered(game) == ["done"]


def test_scrambled_fighter_ends_the_move_one_fast_straight_off_the_bow_at_level_one():
    game = scrambling(wing("Wildcat"))
    ask(game, Scramble(ALLIES, 1))
    game.apply("scramble Yorktown Wildcat 1")
    game.apply("done")
    assert game.tables[1].scrambling
    PlayMove(1).run(game)
    assert (game.planes[1].pose, game.planes[1].level) == ((0, 65 + 34 + 58 + 68, 0), 1)
    assert not game.tables[1].scrambling


def test_escort_still_on_deck_may_be_scrambled_as_cap_instead():
    game = scrambling(wing("Dauntless"), wing("Wildcat"))
    order(game, *[f"launch {p.name} at Mobile Force 1" for p in game.planes[1:3]], side=ALLIES)
    ask(game, Scramble(ALLIES, 1))
    game.apply("scramble Yorktown Wildcat 1")
    assert (game.planes[2].status, game.planes[2].strike) == (Status.CAP, 0)


def test_nothing_scrambles_from_a_deck_that_is_out():
    game = scrambling(wing("Wildcat"))
    game.decks[1].out = 1
    assert ask(game, Scramble(ALLIES, 1)) is None


def test_an_airfield_keeps_up_its_own_cap_but_not_a_fleets():
    field = airfield(wing("Buffalo", 1, "cap")).airfield
    allies = task_force(carrier("Hornet", wing("Wildcat", 1, "cap")), cruiser(), airfield=field)
    game = battle(fleet(carrier("Akagi")), allies)
    hurt(game, "Hornet", 40)
    recall_homeless_cap(game)
    assert [plane.status for plane in game.planes] == [Status.RETURNING, Status.CAP]


def test_fighters_beyond_the_cap_limit_start_on_deck():
    game = day(carrier("Akagi", wing("Zero", 3, "cap")), most_cap=2)
    assert [plane.status for plane in game.planes] == [Status.CAP, Status.CAP, Status.DECK]
