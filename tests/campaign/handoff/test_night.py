"""Night actions that go to the surface resolver: which, with what, and what comes back."""

import pytest

from campaign import computer, new_campaign, night_between, play_out, think
from campaign.handoff.forces import Matchup
from campaign.handoff.night import NightHandoff
from campaign.rules.night import NightAction
from campaign.session import Session
from campaign.state.board import Board
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.state.position import Duty
from tactical.core.battle import BattleOutcome, Fate, Kind, UnitOutcome
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN
from tactical.resolvers import outcome
from tactical.scenarios import new_battle
from tests.campaign.handoff.meetings import fight_in
from tests.campaign.rules.table import BOARD, asked, damage, duty, set_out, where
from tests.random_play import play_checked

NIGHT_BOARD = BOARD.with_night()
SHIPS = [unit for unit in NIGHT_BOARD.units if unit.is_ship or unit.is_marines]
either_rules = pytest.mark.parametrize("rules", ["straddle", "salvo"])


def night_action(units, rules="straddle", seed=1, **position):
    position = set_out({"NPO": units}, board=NIGHT_BOARD, **position)
    game = Campaign(
        seeded(seed), [NightAction(fight_in())], 0, Options(night_battles=rules), position
    )
    game.advance()
    return game


def setup_of(units, **position):
    return night_action(units, **position).battle.setup


def ship_in(setup, name):
    return next(s for side in setup.sides for s in setup.force(side).warships() if s.name == name)


def play_until(game, reached):
    while not reached():
        for action in think(game, computer("cadet"), 1):
            game.apply(action)


def night_with(name, old=0):
    position = set_out({"NPO": name}, board=NIGHT_BOARD, damage={name: old})
    return NightHandoff(position, "straddle"), NIGHT_BOARD.unit_named[name]


def loss_of(name, fate, boxes, hull, old=0):
    """`boxes` are those lost in the action."""
    night, unit = night_with(name, old)
    facts = {"name": name, "side": unit.side, "kind": unit.kind, "fate": fate, "hull": hull}
    result = UnitOutcome(**facts, damage=night.old_boxes(unit) + boxes)
    (loss,) = night.losses(BattleOutcome(name="Night", turns=1, score=0, units=(result,)))
    return loss.damage, loss.sunk, loss.disabled


@either_rules
def test_night_action_is_fought_under_the_rules_that_the_campaign_began_with(rules):
    game = night_action("Kako, Astoria", rules)
    assert (game.night_battles, game.battle.setup.rules, game.battle.setup.night) == (
        1,
        rules,
        True,
    )


def test_by_default_a_night_action_keeps_the_boards_dice():
    game = night_action("Kako, Astoria", "board")
    assert (game.night_battles, asked(game)) == (0, (JAPAN, "NightAttack"))


def test_night_action_in_which_only_carriers_could_fire_keeps_the_boards_dice():
    game = night_action("Akagi, Lexington")
    assert (game.night_battles, asked(game)) == (0, (ALLIES, "CarriersFire"))


def test_air_units_and_submarines_stay_out_of_it():
    setup = setup_of("Kako, 21st Air Flotilla, I-Boat, Astoria, 7th Air Force")
    assert (setup.roster(JAPAN), setup.roster(ALLIES)) == (["Kako"], ["Astoria"])


def test_carriers_and_marines_are_screened_and_start_behind_the_line():
    battle = night_action("Kako, Akagi, Sasebo SNLF, Astoria").battle
    enemy = battle.ship_named("Astoria")
    away = {n: abs(battle.ship_named(n).y - enemy.y) for n in ("Kako", "Akagi", "Sasebo SNLF")}
    assert away["Kako"] == NIGHT_BOARD.data.night.handoff.straddle[0].range
    assert min(away["Akagi"], away["Sasebo SNLF"]) > away["Kako"]


def test_every_ship_of_the_campaign_has_a_card_of_its_own_kind_and_only_marines_a_stand_in():
    night, _ = night_with("Kako")
    for unit in SHIPS:
        card = night.class_of(unit)
        assert night.charts.data.classes[card].kind is unit.kind
        if unit.is_ship:
            assert card == night.charts.class_of(unit.name, night.year(unit.arrives))


def test_a_players_own_ship_gets_a_stand_in_and_shares_its_name_with_no_destroyer():
    forces, own = NIGHT_BOARD.data.forces, ["Japanese DD 1", "Suzaku", "Seiryu", "Genbu", "Byakko"]
    units = forces.units | dict.fromkeys(own, forces.units["Kako"])
    update = {"forces": forces.model_copy(update={"units": units})}
    board = Board(NIGHT_BOARD.data.model_copy(update=update))
    setup = Matchup(",".join(own), "Astoria", 2, board).night_setup("salvo")
    assert ship_in(setup, "Suzaku").card == board.data.night.handoff.stand_ins[JAPAN][Kind.CRUISER]
    assert len(set(setup.roster(JAPAN))) == len(setup.roster(JAPAN))


def test_each_periods_terms_hold_from_its_first_turn():
    data = NIGHT_BOARD.data.night.handoff
    early, late = data.salvo
    assert data.terms("salvo", late.from_turn - 1) is early
    assert data.terms("salvo", late.from_turn) is data.terms("salvo", 8) is late


def test_crews_go_by_side_and_kind_whatever_the_gunnery_bonus():
    setup = night_between("Kongo,Chokai,Atago:1", "Nevada,Astoria", turn=2, rules="salvo")
    crews = [ship_in(setup, name).crew for name in ("Kongo", "Chokai", "Atago", "Nevada")]
    assert crews == ["green", "trained", "trained", "crack"]


def test_old_damage_fills_its_share_of_the_hull_up_to_a_half():
    night, unit = night_with("Yamato", old=2)
    assert (unit.armor, night.hull(unit), night.old_boxes(unit)) == (9, 20, 4)
    night, unit = night_with("Yamato", old=9)
    assert night.old_boxes(unit) == 10


def test_an_action_in_which_nothing_is_hit_changes_nothing_for_any_ship_and_damage():
    for unit in SHIPS:
        foe = "Astoria" if unit.side is JAPAN else "Kako"
        for old in range(unit.armor + 1):
            battle = night_action(f"{unit.name}, {foe}", damage={unit.name: old}).battle
            night, _ = night_with(unit.name, old)
            loss = next(each for each in night.losses(outcome(battle)) if each.unit is unit)
            assert (loss.damage, loss.sunk, loss.disabled) == (old, False, False), (unit.name, old)


def test_boxes_lost_come_back_as_their_share_of_armor_and_one_more():
    assert loss_of("Yamato", Fate.DAMAGED, boxes=5, hull=20) == (2, False, False)
    assert loss_of("Yamato", Fate.DISABLED, boxes=6, hull=20, old=2) == (5, False, True)


def test_ship_that_is_afloat_is_never_sunk_by_its_damage():
    assert loss_of("Yamato", Fate.DISABLED, boxes=4, hull=20, old=9) == (9, False, True)


def test_cripple_comes_back_crippled_and_disabled_and_a_sunk_ship_sunk():
    assert loss_of("Yamato", Fate.CRIPPLED, boxes=3, hull=20) == (9, False, True)
    assert loss_of("Yamato", Fate.SUNK, boxes=20, hull=20)[1]


def test_ship_is_disabled_once_it_has_lost_the_boxes_at_which_it_retires():
    setup = night_between("Yamato:1", "Iowa")
    battle, boxes = new_battle(setup), ship_in(setup, "Yamato").retires_after
    ship = battle.ship_named("Yamato")
    ship.damage += boxes - 1
    assert battle.fate(ship) is Fate.DAMAGED
    ship.damage += 1
    assert battle.fate(ship) is Fate.DISABLED


@either_rules
def test_the_campaign_takes_each_ships_fate_from_the_action(rules):
    seen = set()
    for seed in range(6):
        game = night_action("Hiei, Kako, Aoba, Nevada, Astoria, Quincy", rules, seed)
        battle = game.battle
        play_out(game, seed=seed)
        for unit in [u for u in outcome(battle).units if u.kind is not Kind.DESTROYER]:
            seen.add(unit.fate)
            assert (where(game, unit.name) == "sunk") == (unit.fate is Fate.SUNK)
            stays = where(game, unit.name) == "NPO" and duty(game, unit.name) is Duty.PATROL
            assert stays == (unit.fate in (Fate.UNHARMED, Fate.DAMAGED))
            assert unit.fate is not Fate.UNHARMED or damage(game, unit.name) == 0
    assert {Fate.SUNK, Fate.DISABLED} <= seen


@either_rules
def test_campaign_with_its_nights_handed_over_plays_to_its_end_at_random(rules):
    game = new_campaign(2, carrier_battles="board", night_battles=rules)
    play_checked(game, 2)
    assert len(game.position.score_by_turn) == 8
    assert game.night_battles > 0


@either_rules
def test_campaign_saved_in_a_night_action_goes_on_as_if_it_had_not_stopped(rules, tmp_path):
    game = new_campaign(1, carrier_battles="board", night_battles=rules)
    play_until(game, lambda: game.battle and game.battle.turn == 2)
    Session.begin(game.copy(), path=tmp_path / "night.seas")
    resumed = Session.resume(tmp_path / "night.seas").game
    assert resumed.battle.turn == 2
    play_until(game, lambda: game.night_battles == 3)
    play_until(resumed, lambda: resumed.night_battles == 3)
    assert resumed.position.damage == game.position.damage
    assert resumed.actions_taken == game.actions_taken
