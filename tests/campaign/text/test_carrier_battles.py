"""What is said before, during and after a carrier battle."""

import pytest

from campaign import Action, battle_between, describe, new_battle
from campaign.lab.calibration.carrier_days import searched_by_dice
from campaign.session import Session
from campaign.session.json_seat import JsonSeat, answer
from campaign.session.local import LocalSeats
from campaign.text.carrier import direction, situation
from campaign.text.carrier.choices import comparisons, ready_strike
from campaign.text.carrier.launches import left_behind
from campaign.text.carrier.raid_card import raid_card
from campaign.text.carrier.report import carrier_report, closing_note
from campaign.text.chart.situation import chief_factors, labelled
from campaign.text.chart.stakes import stakes
from tactical.carrier import events as ev
from tactical.carrier.game import at_dawn
from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.plot.events import ContactReported
from tactical.carrier.raid_records import raid_records
from tactical.carrier.rules.move import end_raid
from tactical.carrier.rules.ship_damage import damage_target
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.carrier_positions import campaign_battle, can_launch, small_battle
from tests.campaign.handoff.meetings import meeting
from tests.campaign.rules.table import BOARD
from tests.campaign.window.positions import play_until

FLEET, ATOLL = "Striking Force", "Midway"
FIRST, SECOND, ZERO = "Enterprise Dauntless 1", "Enterprise Dauntless 2", "Kaga Zero 1"


@pytest.fixture
def midway():
    return at_dawn(searched_by_dice("midway"), BOARD.charts, seeded(0))


def frame(battle, table, *planes):
    rows = [(battle.plane_named[name].id, 0, 0, 0, 1, Payload.NONE, 0) for name in planes]
    targets = [(t.id, 0, 0, 0, 0, 0) for t in battle.standing(battle.table_named(table))]
    return ev.Frame(1, 1, table, rows, targets, [])


def test_raid_card_tells_what_each_squadron_did_and_leaves_out_other_raids(midway):
    log = [
        frame(midway, FLEET, "Yorktown Dauntless 1"),
        ev.BombHit(1, "Yorktown Dauntless 1", "Akagi", True, 5, 0),
        ev.RaidEnds(1, FLEET, [ev.DamagedShip("Akagi", 5, 40, 0)]),
        frame(midway, FLEET, FIRST, SECOND, ZERO),
        ev.BombHit(1, FIRST, "Kaga", True, 4, 0),
        ev.BombHit(1, SECOND, "Kaga", False, 0, 0),
        frame(midway, ATOLL, "Akagi Val 1"),
        ev.PlaneShotDown(1, JAPAN, "Akagi Val 1", Cause.FLAK),
        ev.PlaneShotDown(1, ALLIES, SECOND, Cause.AIRCRAFT, ZERO),
        ev.HullHit(1, "crash", SECOND, "Soryu", "bow", 99, 6, 0),
        ev.HullHit(1, "crash", SECOND, "Soryu", "bow", 80, 2, 0, second=True),
        ev.TargetSunk(1, "Soryu"),
        ev.RaidEnds(
            1, FLEET, [ev.DamagedShip("Akagi", 5, 40, 0), ev.DamagedShip("Kaga", 4, 40, 1)]
        ),
    ]
    card = raid_card(midway, raid_records(midway, log)[1])
    assert [row[1:5] for row in card.rows] == [
        ("Enterprise Dauntless", 2, 1, "1 hit on Kaga, 1 on Soryu (12 boxes)"),
        ("Kaga Zero", 1, 0, "shot down 1"),
    ]
    assert card.results == ["Sunk: Soryu.", "Kaga has lost 4 of 40 boxes, and burns."]


def test_summary_of_a_raid_names_the_ships_that_it_sank(midway):
    damage_target(midway, midway.target_named("Soryu"), 99)
    end_raid(midway, midway.table_named(FLEET))
    assert describe(midway.events[-1]).endswith("Damage: Soryu sunk.")


def test_airfield_is_shown_by_how_near_it_is_to_wrecked_and_not_by_its_hangar(midway):
    deck = next(deck for deck in midway.decks if deck.ashore)
    hangar = midway.targets[deck.target]
    damage_target(midway, hangar, hangar.hull)
    assert situation.airfield_state(midway, deck) == ("Can fly", "10% wrecked")  # 15 of 147
    hangar.damage = 0
    for site in midway.standing(midway.table_named(ATOLL)):
        site.damage = 0 if site is hangar else site.hull
    assert situation.airfield_state(midway, deck)[1] == "wrecked"


def test_ready_strike_has_its_escort_though_the_cap_is_full():
    battle = play_until(
        new_battle(battle_between("Akagi, Kaga", "Portland", search="dice"), 1), can_launch
    )
    full = battle.setup.japan.model_copy(update={"most_cap": 0})
    battle.setup = battle.setup.model_copy(update={"japan": full})
    battle = battle.copy()
    known, decision = battle.view(JAPAN).known, battle.decision()
    on_deck = [p.name for p in known.planes if p.type == "Zero" and p.status is Status.DECK]
    assert on_deck
    assert set(on_deck) <= set(ready_strike(known, decision))
    (strike,) = comparisons(known, decision)[0].choices
    assert {Action("launch", name, "Task Force 1") for name in on_deck} <= set(strike.orders)


def test_part_launched_strike_says_what_stays_behind_and_why():
    battle = play_until(
        new_battle(battle_between("Akagi", "Portland", search="dice"), 1), can_launch
    )
    assert left_behind(battle, JAPAN) == ""
    battle.plane_named["Akagi Kate 1"].status = Status.DECK
    for action in battle.parse("launch 4 Akagi Val at Task Force 1"):
        battle.apply(action)
    assert left_behind(battle, JAPAN) == (
        "Staying behind: Akagi Val 5 (not ordered); Akagi Kate 1 (a deck launches one kind in a "
        "turn); 6 Akagi Kate (in the hangar). Strike 1 has no escort."
    )


def test_fighter_shows_its_ammunition_and_its_time_aloft():
    battle = small_battle("launch")
    zero = next(p for p in battle.planes if p.side is JAPAN and p.arms is Payload.NONE)
    bursts = battle.aircraft(zero).bursts
    zero.status, zero.patrolled, zero.bursts = Status.CAP, 3, bursts - 1
    assert direction.fighter_state(battle, zero) == f"1 of {bursts} bursts, no cannon, up for 1:30"


def test_factors_are_named():
    position = meeting("Akagi, Hornet").position
    assert (
        labelled(position, BOARD.unit_named["Akagi"]) == "Akagi (air 4+, guns 1, armor 4, speed 6)"
    )
    assert chief_factors(position, BOARD.unit_named["Atago"]) == "guns 1+, armor 2"


def landing_at_midway():
    return campaign_battle("Zuiho, Kure SNLF, Hermes", "CPO", ["Zuiho", "Kure SNLF"])


def test_stakes_name_the_points_the_patrollers_the_landing_and_the_bases():
    game, area = landing_at_midway(), BOARD.area_coded["CPO"]
    assert [(each.heading, each.brief) for each in stakes(game, ALLIES)] == [
        (area.name, f"Points: {area.points[ALLIES]} to you, {area.points[JAPAN]} to the enemy"),
        ("Patrols", "Yours: Hermes. Enemy: none"),
        ("Landing", "Japan at Midway"),
        ("Bases", "Midway may be cut off"),
    ]
    hermes = game.battle.target_named("Hermes")
    assert situation.with_state(game.battle, hermes) == "Hermes (on patrol)"
    assert stakes(game.battle, ALLIES) == []


@pytest.mark.parametrize("saved", [True, False])
def test_report_lifts_the_fog_only_once_the_battle_is_over(tmp_path, saved):
    game = campaign_battle("Hiryu, Kure SNLF, Hornet, Astoria", "CPO", ["Hiryu", "Kure SNLF"])
    session = Session.begin(game, "cadet", "human", 1, tmp_path / "a.seas" if saved else None)
    local = LocalSeats(session)[ALLIES]
    session.submit("resolve")
    next(session.advance())
    assert (local.battles_finished, local.finished_battle(1)) == (0, None)
    while session.battle:
        next(session.advance())
    battle = JsonSeat(lambda request: answer(local, request)).finished_battle(1)
    assert battle == local.finished_battle(local.battles_finished)

    report = carrier_report(battle, BOARD)
    assert {event.side for event in report.timeline if isinstance(event, ContactReported)} == {
        JAPAN,
        ALLIES,
    }
    down = sum(isinstance(event, ev.PlaneShotDown) for event in battle.events)
    assert sum(row.lost for card in report.raids for row in card.rows) == down > 0
    assert "Allied patrols still in the area" in closing_note(report)[1]
