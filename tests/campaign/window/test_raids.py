"""A raid as it is shown: its moves, its result, and a pilot's sight."""

from campaign import Action, computer, think
from tactical.carrier import events as ev
from tactical.carrier.kinds import Payload, Status
from tests.campaign.carrier_positions import campaign_battle, small_battle
from tests.campaign.window.positions import at_midway, play_until, views_of

FLEET, ATOLL = "Striking Force", "Midway"
DAUNTLESS = "Enterprise Dauntless 1"


def frame(battle, table, move, load=Payload.NONE):
    plane = (battle.plane_named[DAUNTLESS].id, 0, 0, 0, 1, load, 0)
    return ev.Frame(1, move, table, [plane], [], [])


def bomb_hit(ship="Kaga"):
    return ev.BombHit(1, DAUNTLESS, ship, True, 4, 0)


def torpedo_hit():
    return ev.HullHit(1, "torpedo", DAUNTLESS, "Kaga", "bow", 50, 4, 0)


def moves_shown(battle, *batches):
    """Each animation's move, and the kinds of its other events."""
    from campaign.window.play.animation_queue import AnimationQueue

    animation_queue, shown = AnimationQueue([]), []
    for events in batches:
        animation_queue.add(views_of(battle), events, views_of(battle), battle.sides[0], None, True)
        while animation := animation_queue.animation:
            shown.append(
                (animation.end.move, [e.kind for e in animation.events if e.kind != "frame"])
            )
            animation_queue.skip()
    return shown


def test_torpedo_strikes_in_the_move_that_it_runs_home_though_moves_come_singly(hands):
    battle = at_midway("DeckOrders")
    first, second = [frame(battle, FLEET, 1)], [torpedo_hit(), frame(battle, FLEET, 2)]
    expected = [(1, []), (2, ["torpedo_hit"])]
    assert moves_shown(battle, first + second) == moves_shown(battle, first, second) == expected


def test_dive_bomb_bursts_in_its_own_move_and_a_falling_bomb_in_the_next(hands):
    battle = at_midway("DeckOrders")
    for load, move in ((Payload.BOMB, 1), (Payload.NONE, 2)):
        events = [frame(battle, FLEET, 1, load), bomb_hit(), frame(battle, FLEET, 2)]
        assert (move, ["bomb_hit"]) in moves_shown(battle, events)


def test_sight_is_off_as_a_bomber_comes_on_and_on_when_its_pilot_would_release(hands):
    from tactical.carrier.previews import sight_of

    battle = at_midway("PlanMove")
    val = next(p for p in battle.planes if p.type == "Val" and p.status is Status.ATTACKING)
    assert not sight_of(battle, val).on_target

    def releasing(game, _):
        return [a.unit for a in think(game, computer("cadet"), 1) if a.verb == "release"]

    plane = battle.plane_named[releasing(play_until(battle, releasing), None)[0]]
    sight = sight_of(battle, plane)
    assert (sight.on_target, sight.release_now) == (True, True)


def test_two_clicks_put_up_every_fighter_and_end_the_warning(hands, sit_down):
    from campaign.window.play.labels import caution

    play = sit_down(at_midway("DeckOrders", "allies"), "cadet", "human")
    assert caution(play.deciding) == "No CAP is up over Task Force 16 and Task Force 17."
    hands.click("pick: Fighters on deck")
    hands.click("order: cap level 3")
    wildcats = [plane for plane in play.seats.session.game.planes if plane.type == "Wildcat"]
    assert {plane.status for plane in wildcats} == {Status.CAP}
    assert caution(play.deciding) == ""


def test_two_clicks_launch_a_strike_with_its_escort(hands, sit_down):
    def can_launch(game, decision):
        launches = Action("launch", "Enterprise Dauntless 1", FLEET) in decision.actions
        return decision.side == "allies" and launches

    play = sit_down(play_until(at_midway("DeckOrders", "allies"), can_launch), "cadet", "human")
    hands.click("pick: A strike")
    hands.click(FLEET)
    flying = {p.type for p in play.seats.session.game.planes if p.status is Status.LAUNCHING}
    assert {"Dauntless", "Wildcat"} <= flying


def test_helm_order_is_previewed_as_the_rules_would_sail_it_and_changes_nothing(hands):
    from tactical.carrier.previews import steered
    from tactical.core.codec import encode

    battle = at_midway("Helm")
    before, heading = encode(battle), battle.choice().ships(battle)[0].heading
    turn = battle.charts.rules.ships.turn_degrees
    assert steered(battle, "port")[0].heading == (heading - turn) % 360
    assert steered(battle, "ahead")[0].heading == heading
    assert encode(battle) == before


def test_odds_are_flown_in_the_other_process_and_sharpen_and_a_click_gives_the_orders(
    hands, sit_down, monkeypatch
):
    from campaign.window.carrier import odds

    monkeypatch.setattr(odds, "BATCH_WORK", 0)
    monkeypatch.setattr(odds, "LEAST_RAIDS", 1)
    monkeypatch.setattr(odds, "ALL_WORK", 20)  # two raids
    monkeypatch.setattr("tactical.carrier.odds._fly", None)  # in this process only
    hands.app.settings.odds = True
    play = sit_down(small_battle("launch"))
    panel = hands.screen.main_area.battle_screens.of_kind("carrier")._odds
    for raids in (1, 2):
        hands.wait()
        assert panel.planned.raids == raids
    assert not hands.screen.busy
    hands.click(f"odds: {panel.planned.label}")
    assert any(plane.status is Status.LAUNCHING for plane in play.seat.battle.planes)


def test_raid_is_met_in_two_clicks_and_its_card_can_be_read_again(hands, sit_down):
    play = sit_down(small_battle("Intercept"))
    hands.click("order: helm circle")
    table = next(table for table in play.seat.battle.tables if table.contacts)
    assert table.helm == "circle"
    hands.click("main")
    hands.wait()
    while "Raids" not in hands.spots:
        play.submit(play.seat.suggestion())
        hands.wait()
    hands.click("Raids")
    assert "raids" in hands.spots


def test_resolving_the_rest_of_a_small_battle_ends_at_its_report(hands, sit_down):
    play = sit_down(campaign_battle("Zuiho, Portland"))
    play.change_seats(lambda: play.seat.set_mode("command"))
    hands.wait()
    assert "stake: Patrols" in hands.spots
    hands.click("Resolve the rest")
    hands.wait()
    hands.click("page: Raids")
    assert "raids" in hands.spots
