"""The odds on the plot: what is guessed in the fog, and what is counted."""

from campaign.lab.raid_odds_accuracy import (
    ENTRY,
    LAUNCH,
    WARNING,
    BattleCheck,
    Check,
    OddsFigures,
    row,
)
from tactical.carrier.ai.commander import command
from tactical.carrier.events import BombHit
from tactical.carrier.guesses import guess_retirements
from tactical.carrier.launch_odds import chance_of_finding, likely_boxes
from tactical.carrier.launch_preview import preview_launch
from tactical.carrier.odds import raid_odds
from tactical.carrier.plot.kinds import Shadowing
from tactical.carrier.plot.state import Intelligence
from tactical.carrier.previews import table_in_play
from tactical.carrier.raid_tally import RaidWatch
from tactical.core.sides import JAPAN
from tactical.core.topics import Topic
from tests.tactical.carrier.plot.battles import SETUPS, begin
from tests.tactical.carrier.plot.waters import american, contact, dawn, japanese, wing


def launch_at(game, report):
    return preview_launch(game, game.tables[0], report, False)


def finding(game, report):
    return chance_of_finding(game, report, launch_at(game, report), False)


def test_ship_sunk_by_others_is_not_counted_for_a_raid_that_never_hit_it():
    game = dawn()
    hornet, (val, other) = game.target_named("Hornet"), game.planes[:2]
    watches = [RaidWatch(game, game.tables[hornet.table], [plane]) for plane in (val, other)]
    hornet.damage, hornet.hit = hornet.hull, True
    for watch in watches:
        watch.note([BombHit(game.turn, other.name, "Hornet", True, hornet.hull, 0)])
    assert [watch.result().sunk for watch in watches] == [{}, {"Hornet": 1}]


def test_warning_is_flown_with_every_counter_though_the_enemy_is_thought_to_have_fewer():
    game = begin("carriers", 1)
    while (decision := game.decision()).topic is not Topic.INTERCEPT:
        for action in command(game.decision_view(), decision):
            game.apply(action)
    known = game.view(decision.side).known
    known.sea.side(decision.side).intelligence = Intelligence(counters=0, bomber="Val")
    warned = sum(each.counters for each in table_in_play(known).contacts)
    assert raid_odds(known, decision.side, [], range(1)).attackers == warned > 0


def test_guessed_ships_retire_after_the_boxes_that_the_setup_gives():
    game = dawn(allies=american(retires_after=11))
    contact(game, 160, 0)
    imagined = game.view(JAPAN).imagine(1)
    table = imagined.table_named("Contact A force")
    guess_retirements(imagined, table)
    assert {ship.retires_at for ship in imagined.standing(table)} == {11}


def test_fresh_report_is_likelier_to_be_found_if_scouts_stay_to_shadow():
    game = dawn(turn=3)
    report = contact(game, 160, 0)
    shadowed = finding(game, report)
    game.sea.side(JAPAN).plan.scouts = next(s for s in Shadowing if s is not Shadowing.SHADOW)
    assert finding(game, report) < shadowed


def test_target_at_the_limit_of_range_is_less_likely_to_be_found():
    game = dawn(turn=3)
    report = contact(game, 160, 0)
    launch = launch_at(game, report)
    launch.fuel_to_spare = 10  # too little for a turn of searching, as is the next
    some = chance_of_finding(game, report, launch, False)
    launch.fuel_to_spare = -40
    assert chance_of_finding(game, report, launch, False) < some


def test_large_strike_does_less_damage_for_its_size_and_less_still_with_no_carrier_to_hit():
    game = dawn(japanese(wing("Val", 2)), turn=3)
    report = contact(game, 160, 0)
    launch = launch_at(game, report)
    launch.damage = 300
    assert likely_boxes(report, launch) == 300 * 400 // 500
    report.out_of_action = 1
    assert likely_boxes(report, launch) == 300 * 100 // 316


def test_measure_checks_all_three_moments_of_a_battle_on_the_plot():
    checks = list(BattleCheck(SETUPS["carriers"], 1, 1).checks())
    assert {check.moment for check in checks} == {LAUNCH, ENTRY, WARNING}


def test_boxes_and_losses_at_launch_are_compared_only_for_strikes_that_found_a_target():
    found = Check(LAUNCH, "", OddsFigures(0.8, 10, 2), OddsFigures(1, 12, 3))
    missed = Check(LAUNCH, "", OddsFigures(0.6, 30, 6), OddsFigures(0, 0, 0))
    assert row("All", [found, missed]) == "| All | 2 | 70% | 50% | -20 | 10.0 / 12.0 | 2.0 / 3.0 |"
