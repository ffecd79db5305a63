"""Convoy operations, through the window's own mouse and key events."""

from collections import Counter
from unittest.mock import Mock

import pytest

from campaign import load_scenario, new_battle
from campaign.session import Session
from tactical.convoy.events import BoatHunted, ChitPlayed, RoundBegins
from tactical.core.codec import encode
from tactical.core.sides import ALLIES, GERMANY
from tests.campaign.convoy_positions import (
    change_unseen,
    in_pq_17,
    solitaire_with_pq_17_in_contact,
    tirpitz_meets_the_cruisers,
)
from tests.campaign.window.test_monkey import fiddle


@pytest.fixture
def command(sit_down):
    """Seats a person on the side that is to move."""

    def command(game):
        mover = game.decision().side
        return sit_down(game, *("human" if side is mover else "cadet" for side in game.sides))

    return command


def chart_of(hands):
    return hands.screen.main_area.battle_screens.of(hands.screen.play.seats.session.game).chart


def click_hex(hands, cell):
    at = chart_of(hands).order_input.canvas.at(cell)
    x, y = at[0] * hands.shell.scale, hands.shell.window.height - at[1] * hands.shell.scale
    hands.send("on_mouse_motion", x, y, 0, 0)
    for event in ("on_mouse_press", "on_mouse_release"):
        hands.frames(2)
        hands.send(event, x, y, 1, 0)
    hands.frames(3)


def last(play, kind):
    return next(event for event in reversed(play.animation_queue.log) if isinstance(event, kind))


def play_to_the_end(hands):
    """Stands on where it may, and else takes the staff's proposal."""
    play, met = hands.screen.play, Counter()
    while (hands.wait(), not play.seats.session.game.over)[1]:
        draft = play.deciding
        topic = draft.decision.topic
        if topic not in met:
            hands.shell.paint()
        met[topic] += 1
        routine = "Stand on" in hands.spots and not (topic == "OrderStrikes" and draft.proposal)
        hands.click("Stand on" if routine else "main" if "main" in hands.spots else "answer: avoid")
    return met


@pytest.mark.parametrize(("side", "own"), [("Germany", "AimFlights"), ("Allies", "SailingOrders")])
@pytest.mark.slow
def test_pq_17_is_played_to_its_end_in_under_three_clicks_a_turn(hands, monkeypatch, side, own):
    monkeypatch.setattr("campaign.session.new_game.any_seed", lambda _: 3)
    for name in ("Single battle", "kind: Convoys", f"side: {side}", "opponent: Cadet", "main"):
        hands.click(name)
    play = hands.screen.play
    met, game = play_to_the_end(hands), play.seats.session.game
    assert play.people == [side.lower()]
    assert {"PlaceSubmarines", own} <= set(met)
    assert met.total() < 3 * game.turn
    sunk = {f"wreck: {name}" for s in game.ships if s.sunk for name in s.name.split("/")}
    assert sunk
    assert {"ship: River Afton", "points of germany", *sunk} <= set(hands.spots)
    hands.shell.paint()
    hands.click("The losses")
    assert "force of allies" in hands.spots
    assert encode(Session.resume(play.seats.session.save.path).game) == encode(game)


def test_menu_switches_solitaire_and_optional_rules(hands):
    for name in ("Single battle", "kind: Convoys", "Solitaire", "Storms"):
        hands.click(name)
    assert "side: Allies" not in hands.spots
    hands.click("main")
    play = hands.screen.play
    setup = play.seats.session.game.setup
    assert (setup.solitaire, setup.options.storms, setup.options.aces) == (True, False, True)
    assert play.people == [GERMANY]


def test_boats_are_placed_searches_assigned_and_forces_sailed_on_the_chart(hands, command):
    play = command(in_pq_17("PlaceSubmarines"))
    game = play.seats.session.game
    south = game.force(GERMANY, "U-255").hex + 4
    hands.click("force: U-255")
    click_hex(hands, south + 5)
    assert play.deciding.complaint
    click_hex(hands, south)
    assert play.seats.session.game.force(GERMANY, "U-255").hex == south

    play = command(in_pq_17("AssignSearches"))
    hands.click("place: Trondheim")
    click_hex(hands, south)
    assert play.seats.session.game.wing_named(GERMANY, "I/KG 40").searches == south

    play = command(in_pq_17("SailingOrders", "allies"))
    hands.click("force: PQ-17")
    click_hex(hands, south)
    convoy = play.seats.session.game.force(ALLIES, "PQ-17")
    assert (convoy.route[0], convoy.route[-1]) == (south, game.plan(convoy).port)
    hands.press("Z")
    assert play.seats.session.game.force(ALLIES, "PQ-17").route[0] != south
    hands.click("force: PQ-17")
    hands.click("order: scatter")
    assert play.seats.session.game.force(ALLIES, "PQ-17").scattering

    play = command(in_pq_17("SailingOrders", "allies"))
    hands.click("force: Home Fleet")
    for key in ("G", "DOWN", "DOWN", "ENTER"):
        hands.press(key)
    hands.frames(2)
    fleet = play.seats.session.game.force(ALLIES, "Home Fleet")
    assert fleet.route == [fleet.hex + 2]


def test_solitaire_says_why_a_boat_cannot_be_sent_to_a_hex(hands, command):
    play = command(solitaire_with_pq_17_in_contact())
    hands.click("force: U-255")
    click_hex(hands, play.seats.session.game.force(GERMANY, "U-255").hex + 4)
    assert "must pursue or trail" in play.deciding.complaint
    assert play.seats.session.game.force(GERMANY, "U-255").quarry == "PQ-17"


def test_air_units_are_sent_by_clicking_their_targets(hands, command):
    play = command(in_pq_17("AssignPatrols", "allies"))
    hands.click("unit: 809 Squadron")
    hands.click("force: Cruiser Squadron")
    assert play.seats.session.game.wing_named(ALLIES, "809 Squadron").covers == "Cruiser Squadron"

    play = command(in_pq_17("OrderStrikes"))
    hands.click("place: Banak")
    hands.click("place: Vaenga")
    sent = {w.name: w.target for w in play.seats.session.game.staff(GERMANY).wings if w.target}
    assert sent == dict.fromkeys(["I/KG 30", "II/KG 30", "III/KG 30"], "Vaenga")

    play = command(in_pq_17("OpportunityAttacks", "allies"))
    offer = play.deciding.decision.actions.offers[0]
    if play.deciding.picked != [offer.unit]:
        hands.click(f"unit: {offer.unit}")
    hands.click(f"contact: {offer.targets[0]}")
    assert play.seats.session.game.wing_named(ALLIES, offer.unit).target == offer.targets[0]


def test_chits_and_targets_are_chosen_in_the_combat_box(hands, command):
    play = command(in_pq_17("PlayChits"))
    offer = play.deciding.decision.actions.offers[0]
    if play.deciding.picked != [offer.unit]:
        hands.click(f"unit: {offer.unit}")
    hands.click(f"order: play {offer.targets[0]}")
    assert last(play, ChitPlayed).chit == offer.unit

    play = command(in_pq_17("ChooseVictim"))
    victim, logged = (
        play.deciding.decision.actions.offers[0].targets[-1],
        len(play.animation_queue.log),
    )
    hands.click(f"card: {victim}")
    hands.wait()
    shots = [
        e.facts["target"] for e in play.animation_queue.log[logged:] if e.kind == "ship_fired_on"
    ]
    assert shots[0] == victim

    play = command(in_pq_17("AimFlights"))
    offer = play.deciding.decision.actions.offers[-1]
    hands.click(f"card: {offer.unit}")
    hands.click(f"card: {offer.targets[-1]}")
    game = play.seats.session.game
    flight = next(each for each in game.box.flights if each.name == offer.unit)
    assert game.ships[flight.target].name == offer.targets[-1]


@pytest.mark.slow
def test_surface_action_is_fought_by_clicking(hands, command):
    play = command(tirpitz_meets_the_cruisers())
    assert {"force of germany", "force of allies"} <= set(hands.spots)
    hands.click("answer: engage")
    hands.wait()
    for name in ("card: Tirpitz", "card: Norfolk", "main"):
        hands.click(name)
    hands.wait()
    shots = [event.facts for event in play.animation_queue.log if event.kind == "ship_fired_on"]
    assert {shot["target"] for shot in shots if shot["firer"] == "Tirpitz"} == {"Norfolk"}
    assert "die: German fire 1" in hands.spots
    for name in ("card: Tirpitz", "order: close", "main"):
        hands.click(name)
    hands.wait()
    assert last(play, RoundBegins).bands["Tirpitz"] == "medium"


def test_order_to_scatter_is_left_to_the_person(hands, command):
    game = in_pq_17("SailingOrders", "allies")
    game.force(ALLIES, "PQ-17").told_to_scatter = True
    play = command(game)
    assert "scatter" not in [action.verb for action in play.deciding.proposal]
    assert "Stand on" not in hands.spots
    hands.click("Scatter PQ-17")
    assert play.seats.session.game.force(ALLIES, "PQ-17").scattering


@pytest.mark.slow
def test_staff_leave_a_force_to_its_commander_even_in_a_resumed_game(hands, command):
    play = command(in_pq_17("SailingOrders"))
    boat = next(iter(play.deciding.proposed))
    for name in (f"force: {boat}", "order: stop", "main"):
        hands.click(name)
    while (hands.wait(), play.deciding.decision.topic)[1] != "SailingOrders":
        hands.click("main")
    hands.click("Menu")
    hands.click("Continue")
    play = hands.screen.play
    assert boat not in play.deciding.proposed
    hands.click(f"force: {boat}")
    hands.click("Hand back")
    assert boat in play.deciding.proposed


def test_picture_is_the_same_whatever_the_enemy_has_done_unseen(hands, command):
    def picture(game):
        command(game.copy())
        hands.hover("points")
        return hands.picture()

    game = in_pq_17("SailingOrders")
    first = picture(game)
    change_unseen(game)
    assert picture(game) == first
    game.force(GERMANY, "U-255").hex += 3
    assert picture(game) != first


def test_two_people_see_neither_the_others_forces_nor_where_he_looked(hands, sit_down):
    play = sit_down(in_pq_17("SailingOrders"), "human", "human")
    assert list(hands.spots) == ["main"]
    hands.click("main")
    assert "force: U-255" in hands.spots
    assert not [name for name in hands.spots if "PQ-17" in name]
    whole = chart_of(hands).camera.scale
    for name in ("+", "main"):
        hands.click(name)
    assert (play.curtain, list(hands.spots)) == (ALLIES, ["main"])
    hands.click("main")
    assert "force: PQ-17" in hands.spots
    assert not [name for name in hands.spots if "U-255" in name]
    assert chart_of(hands).camera.scale == whole


def test_prompt_and_weather_lead_to_their_rules(hands, command):
    from campaign.window.menus.rules import Rules

    command(in_pq_17("SailingOrders"))
    for name in ("weather", "rule: convoy rule 5"):
        hands.click(name)
        assert isinstance(hands.screen, Rules)
        hands.press("ESCAPE")


def test_replay_shows_the_fights_and_keeps_the_wrecks_after_a_jump(hands, folder):
    game = new_battle(load_scenario("bismarck-sea"), 1)
    session = Session.begin(game, "cadet", "cadet", 1, folder.new("sea"))
    sunk = [e.facts for events in session.advance() for e in events if e.kind == "vessel_sunk"]
    hands.app.settings.pace = 1
    for name in ("Load", "Replay"):
        hands.click(name)
    replay, seen = hands.screen, set()
    while replay.game.turn <= sunk[0]["turn"]:
        hands.press("PERIOD")
        hands.wait(0.7, lambda: (hands.frames(), seen.update(hands.spots))[1])
    assert {"force: Lae Convoy", f"card: {sunk[0]['ship']}", "die: Flak 1"} <= seen
    hands.press("HOME")
    hands.press("END")
    hands.wait()
    assert f"wreck: {sunk[0]['ship']}" in hands.spots


@pytest.mark.slow
def test_random_clicks_and_keys(hands, sit_down):
    hands.app.settings.pace = 1
    session = sit_down(in_pq_17("AimFlights"), "human", "human").seats.session
    begun = session.game.actions_taken
    fiddle(hands, 1, 50)
    assert session.game.actions_taken > begun
    assert encode(Session.resume(session.save.path).game) == encode(session.game)


@pytest.mark.parametrize("raids", [False, True])
@pytest.mark.slow
def test_strikes_with_no_contact_in_range_are_passed_unless_he_would_raid_bases(
    hands, sit_down, raids
):
    play, asked = sit_down(new_battle(load_scenario("pq-17"), 1)), []
    while (hands.wait(), play.seats.session.game.turn)[1] == 1:
        asked.append(play.deciding.decision.topic)
        if raids and asked[-1] == "SailingOrders":
            hands.click("Raid bases")
        hands.click("main")
    assert ("OrderStrikes" in asked) is raids


@pytest.mark.parametrize(
    ("result", "hit"), [("sunk", True), ("damaged", True), ("held down", False), ("escapes", False)]
)
def test_depth_charges_burst_red_only_on_a_hit(sit_down, result, hit):
    from campaign.window.canvas import Rect  # these need the display that the fixture opens
    from campaign.window.convoy.box import CombatBoxView

    box, canvas = CombatBoxView(), Mock()
    box._places = {"U-88": Rect(0, 0, 100, 40)}
    box._effect(canvas, BoatHunted(1, [], 1, "U-88", result), 0.3, 0)
    assert (canvas.disc.called, canvas.ring.called) == (hit, not hit)
