"""A raid as it is shown: its moves, its result, and a pilot's sight."""

from functools import partial

from campaign import Action, computer, think
from tactical.carrier.kinds import Load, Status
from tactical.core.events import UntypedEvent
from tests.campaign.window.positions import at_midway, play_until, views_of

FLEET, ATOLL = "Striking Force", "Midway"


def frame(battle, table, move, load=Load.NONE):
    plane = [battle.plane_named["Enterprise Dauntless 1"].id, 0, 0, 0, 1, load, 0]
    facts = {"turn": 1, "move": move, "table": table, "planes": [plane], "missiles": []}
    return UntypedEvent("frame", {**facts, "targets": []})


def hit(kind, ship="Kaga"):
    return UntypedEvent(
        kind, {"plane": "Enterprise Dauntless 1", "ship": ship, "weapon": "torpedo"}
    )


def moves_shown(battle, *batches):
    """Each beat's move, and the kinds of its other events."""
    from campaign.window.play.animation_queue import AnimationQueue

    animation_queue, shown = AnimationQueue([]), []
    for events in batches:
        animation_queue.add(views_of(battle), events, views_of(battle), battle.sides[0], None, True)
        while animation := animation_queue.animation:
            shown.append(
                (animation.end["move"], [e.kind for e in animation.events if e.kind != "frame"])
            )
            animation_queue.skip()
    return shown


def test_torpedo_strikes_in_the_move_that_it_runs_home_though_moves_come_singly(hands):
    battle = at_midway("DeckOrders")
    first, second = [frame(battle, FLEET, 1)], [hit("torpedo_hit"), frame(battle, FLEET, 2)]
    expected = [(1, []), (2, ["torpedo_hit"])]
    assert moves_shown(battle, first + second) == moves_shown(battle, first, second) == expected


def test_dive_bomb_bursts_in_its_own_move_and_a_falling_bomb_in_the_next(hands):
    battle = at_midway("DeckOrders")
    for load, move in ((Load.BOMB, 1), (Load.NONE, 2)):
        events = [frame(battle, FLEET, 1, load), hit("bomb_hit"), frame(battle, FLEET, 2)]
        assert (move, ["bomb_hit"]) in moves_shown(battle, events)


def test_result_of_a_raid_leaves_out_earlier_raids_and_other_tables(hands):
    from campaign.window.carrier.result import result_of

    battle = at_midway("Entry", "allies")
    down = partial(UntypedEvent, "shot_down")
    log = [
        *[frame(battle, FLEET, 1), hit("bomb_hit"), down({"side": "japan"})],
        UntypedEvent("raid_ends", {"table": FLEET, "hurt": [["Kaga", 5, 40, 0]]}),
        *[frame(battle, FLEET, 1), hit("bomb_hit"), down({"side": "allies"})],
        *[frame(battle, ATOLL, 1), down({"side": "japan"})],
        *[hit("torpedo_hit"), frame(battle, FLEET, 2), hit("bomb_hit", "Soryu")],
        UntypedEvent("ship_sunk", {"ship": "Soryu"}),
        UntypedEvent("raid_ends", {"table": FLEET, "hurt": [["Kaga", 21, 40, 1]]}),
    ]
    assert result_of(battle, FLEET, log) == [
        "Kaga: 2 hits, 21 of 40 boxes gone, burning",
        "Soryu: 1 hit, sunk",
        "Aircraft shot down: 1 Allied",
    ]


def test_sight_is_off_as_a_bomber_comes_on_and_on_when_its_pilot_would_release(hands):
    from campaign.window.carrier.sight import sight_of

    battle = at_midway("PlanMove")
    val = next(p for p in battle.planes if p.type == "Val" and p.status is Status.ATTACKING)
    assert not sight_of(battle, val).on_target

    def releasing(game, _):
        return [a.unit for a in think(game, computer("cadet"), 1) if a.verb == "release"]

    plane = battle.plane_named[releasing(play_until(battle, releasing), None)[0]]
    assert sight_of(battle, plane)[1:] == (True, True)


def test_two_clicks_put_up_every_fighter_and_end_the_warning(hands, sit_down):
    from campaign.window.play.hints import caution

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
    from campaign.window.carrier.helm import steered
    from tactical.core.codec import encode

    battle = at_midway("Helm")
    before, heading = encode(battle), battle.choice().ships(battle)[0].heading
    turn = battle.charts.rules.ships.turn_degrees
    assert steered(battle, "port")[0].heading == (heading - turn) % 360
    assert steered(battle, "ahead")[0].heading == heading
    assert encode(battle) == before
