"""Every kind of decision can be answered on the screen, by mouse and by keyboard."""

from functools import partial

import pytest

from campaign import Action, Side, new_battle
from campaign.state.position import Duty
from tactical.core.codec import encode
from tests.campaign.rules.table import damage, where
from tests.campaign.window import player
from tests.campaign.window.positions import any_game_at, duel_by_dice, on_the_chart, play_until
from tests.classes import DECIDING_STEPS

# The sea plot's decisions, and the other battles', have tests of their own.
KINDS = sorted(
    step.topic().value
    for step in DECIDING_STEPS
    if type(step).__module__.startswith(("campaign.", "tactical.carrier."))
    and not type(step).__module__.startswith("tactical.carrier.rules.plot.")
)


def take_seat(hands, sit_down, game):
    """In a battle, in command; and in every cockpit, if cards are being planned."""
    decision = game.decision()
    seats = ["human" if side == decision.side else "cadet" for side in ("japan", "allies")]
    play = sit_down(game, *seats)
    if battle := play.seats.session.battle:
        flying = tuple(battle.plane_named) if decision.topic == "PlanMove" else ()
        play.change_seats(partial(play.seat.fly, flying))
        hands.frames(3)
    return play


def tab_to(hands, name):
    from campaign.window.pointer import pointer

    for _ in range(150):
        hands.press("TAB")
        if pointer.focused == name:
            return
    raise AssertionError(f"The keyboard never reaches {name}")


@pytest.mark.parametrize("topic", KINDS)
@pytest.mark.slow
def test_each_verb_of_a_decision_can_be_given_by_clicking(hands, sit_down, topic):
    from campaign.text.carrier import hints as in_battle
    from campaign.text.chart import hints

    game = any_game_at(topic)
    offers = {offer.verb: offer for offer in reversed(game.decision().actions.offers)}
    offers.pop("done", None)
    assert topic in hints.TOPICS | in_battle.TOPICS
    for verb, offer in offers.items():
        action = Action(verb, offer.unit, offer.targets[-1])
        play = take_seat(hands, sit_down, game.copy())
        hands.shell.paint()
        if not offer.unit:
            hands.click(f"answer: {verb}")
        elif verb == "fight":
            hands.click(f"unit: {offer.unit}")
        else:
            player.pick(hands, [offer.unit])
            player.give(hands, verb, action.target)
        expected = game.copy()
        expected.apply(action)
        assert encode(play.seats.session.game) == encode(expected), action
        assert verb in hints.VERBS | in_battle.VERBS or verb == "fight"


def test_ports_ships_are_sent_in_two_clicks_and_undone_with_one_key(hands, sit_down):
    play = sit_down(on_the_chart("Patrols"))
    ships, before, clicks = list(play.deciding.offers), play.seats.session.game, hands.clicks
    hands.click("japan force: Yokosuka")
    hands.click("Marianas Islands")
    game = play.seats.session.game
    assert hands.clicks - clicks == 2
    assert {game.position.where(game.board.unit(name)) for name in ships} == {"Marianas Islands"}
    hands.press("Z")
    assert encode(play.seats.session.game) == encode(before)
    hands.press("Y")
    assert encode(play.seats.session.game) == encode(game)


def test_ship_is_sent_by_keyboard_alone(hands, sit_down):
    play = sit_down(on_the_chart("Patrols"))
    for name in ("unit: Zuiho", "order: patrol Indonesia"):
        tab_to(hands, name)
        hands.press("SPACE")
    game = play.seats.session.game
    assert game.position.where(game.board.unit("Zuiho")) == "Indonesia"


def test_area_out_of_reach_says_why_and_changes_nothing(hands, sit_down):
    play = sit_down(on_the_chart("Patrols"))
    before = play.seats.session.game
    hands.click("unit: Zuiho")
    hands.click("Coral Sea")
    assert "campaign rule 3" in play.deciding.complaint
    assert play.deciding.complaint.startswith("Zuiho")
    assert play.seats.session.game is before
    hands.click("unit: Nagato")
    assert not play.deciding.complaint


def test_drag_picks_a_run_and_shift_sends_one_at_a_time(hands, sit_down):
    from pyglet.window import key

    play = sit_down(on_the_chart("Patrols"))
    hands.drag("unit: Nagato", "unit: Fuso")
    assert play.deciding.picked == ["Nagato", "Mutsu", "Fuso"]
    hands.send("on_key_press", key.LSHIFT, 0)
    hands.click("Marianas Islands")
    assert play.deciding.picked == ["Mutsu", "Fuso"]
    assert "Nagato" not in play.deciding.offers


def test_changed_target_is_kept_and_the_rest_are_rolled_with_it(hands, sit_down):
    play = sit_down(on_the_chart("HarborRaid"))
    carriers = set(play.deciding.offers)
    hands.click("card: Kaga")
    hands.click("card: Arizona")
    hands.press("ENTER")
    shots = {
        e.facts["unit"]: e.facts["target"]
        for e in play.seats.session.save.events(1)
        if e.kind == "attack"
    }
    assert shots["Kaga"] == "Arizona"
    assert set(shots) == carriers


def test_escort_picked_before_its_bombers_still_goes_with_them(hands, sit_down):
    def fighters(game):
        spotted = [p for p in game.planes if p.type == "Wildcat" and p.status == "deck" and p.ready]
        return [p.name for p in spotted if p.unit == "Enterprise" and p.handled < game.turn]

    def bombers(decision):
        offers = decision.actions.offers
        return [o for o in offers if o.verb == "launch" and o.unit.startswith("Enterprise")]

    game = play_until(
        new_battle(duel_by_dice("Akagi", "Enterprise"), 1),
        lambda g, d: fighters(g) and bombers(d),
    )
    fighter, bomber = fighters(game)[0], bombers(game.decision())[0]
    play = take_seat(hands, sit_down, game)
    assert not play.deciding.decision.actions.targets("launch", fighter)
    player.pick(hands, [fighter, bomber.unit])
    hands.click(bomber.targets[0])
    assert play.seats.session.game.plane_named[fighter].status == "launching"


def test_advice_orders_nothing_until_it_is_followed(hands, sit_down):
    play = sit_down(on_the_chart("MoveMarines"))
    expected = play.seats.session.game.copy()
    hands.press("H")
    hands.wait()
    assert play.deciding.reason
    assert encode(play.seats.session.game) == encode(expected)
    for action in play.deciding.proposal:
        expected.apply(action)
    hands.press("ENTER")
    assert encode(play.seats.session.game) == encode(expected)


def test_odds_are_worked_out_for_the_area_under_the_mouse(hands, sit_down):
    hands.app.settings.odds = True
    sit_down(on_the_chart("Patrols"))
    hands.click("unit: Nagato")
    hands.hover("Japanese Islands")
    assert "odds: You hold the area" not in hands.spots
    hands.wait()
    assert "odds: You hold the area" in hands.spots


def test_button_on_the_chart_does_not_click_the_area_under_it(hands, sit_down):
    play = sit_down(on_the_chart("PlaceSubmarine"))
    before = play.seats.session.game
    hands.click("Enemy reach")
    assert hands.screen.main_area.chart.shows_reach
    assert play.seats.session.game is before


def test_port_is_told_apart_from_the_cruiser_of_its_name(hands, sit_down):
    game = on_the_chart("Return", "allies")
    for name in ("Australia", "Chicago"):
        game.position.put(game.board.unit(name), game.board.area_coded["COR"], Duty.HOMING)
    play = sit_down(game, "cadet", "human")
    player.pick(hands, ["Chicago"])
    hands.click("Australia")
    assert where(play.seats.session.game, "Chicago") == "Australia"


def test_keys_jump_between_the_list_and_the_orders(hands, sit_down):
    from campaign.window.pointer import pointer

    play = sit_down(on_the_chart("Patrols"))
    hands.press("L")
    tab_to(hands, "unit: Zuiho")
    hands.press("SPACE")
    hands.press("O")
    assert pointer.focused == "order: patrol Japanese Islands"
    hands.press("SPACE")
    assert where(play.seats.session.game, "Zuiho") == "JAP"
    hands.frames(2)
    assert pointer.focused == "sort by Kind"


def test_fighters_sent_alone_are_told_that_they_go_only_as_escort(hands, sit_down):
    game = play_until(
        new_battle(duel_by_dice("Akagi", "Enterprise"), 1),
        lambda g, d: d.side == "allies" and any(o.verb == "launch" for o in d.actions.offers),
    )
    fighter = next(p for p in game.planes if p.type == "Wildcat" and p.status == "deck")
    play = take_seat(hands, sit_down, game)
    player.pick(hands, [fighter.name])
    hands.click("Division 1")
    assert "only as escort" in play.deciding.complaint


def test_repairs_come_allotted_and_leave_out_a_ship_that_is_sent_to_sea(hands, sit_down):
    game = on_the_chart("Patrols", turn=2)
    for unit in game.board.units_of(Side.JAPAN):
        game.position.damage[unit.id] = 0
    for name in ("Akagi", "Soryu"):
        ship = game.board.unit(name)
        game.position.put(ship, game.board.place_named["Yokosuka"], Duty.READY)
        game.position.damage[ship.id] = ship.armor  # crippled
    play = sit_down(game)
    proposed = set(play.deciding.proposed)
    assert {"Akagi", "Soryu"} <= proposed
    player.pick(hands, ["Soryu"])
    hands.click("Japanese Islands")
    assert set(play.deciding.proposed) == proposed - {"Soryu"}
    hands.click("main")
    assert [damage(play.seats.session.game, name) for name in ("Akagi", "Soryu")] == [0, 2]
