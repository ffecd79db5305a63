"""The choices of the captain and the admiral, in positions that have one right answer."""

import random

import pytest

from campaign import advise, computer, new_campaign, think
from campaign.ai.odds.worth import Worth
from campaign.ai.players import Officer, play_between
from campaign.ai.schema import opponents
from campaign.ai.staff import front
from campaign.ai.staff.allotment import ReserveAssignment
from campaign.ai.staff.dispositions import SWEEPS, dispositions_at
from campaign.ai.staff.judge import PlanJudge
from campaign.ai.staff.plans import StagePlan
from campaign.rules.air_units import PlaceAir
from campaign.rules.battles import PickArea
from campaign.rules.day import DayAttack
from campaign.rules.landings import Landings
from campaign.rules.movement import Patrols, Sweeps
from campaign.rules.ports import ChoosePortOrBase, Recall
from campaign.rules.retreat import Retreat
from campaign.rules.submarines import PlaceSubmarine
from campaign.state.fight import Fight
from campaign.state.position import Duty
from tactical.core.dice import seeded
from tactical.core.sides import SIDES
from tests.campaign.rules.table import BOARD, location, set_out, start

JAPAN, ALLIES = SIDES
QUICK_ADMIRAL = Officer("admiral", opponents().admiral.at_work(3))
OFFICERS = pytest.mark.parametrize(
    "officer", [computer("captain"), QUICK_ADMIRAL], ids=["captain", "admiral"]
)
CORAL_SEA = Fight(location("COR").id)


def orders(officer, step, units, phase="battles", **position):
    position = set_out(units, **position)
    position.phase = phase
    return [str(action) for action in think(start(position, step), officer, 1)]


@OFFICERS
def test_a_lone_ship_patrols_the_richest_area_in_reach(officer):
    given = orders(officer, Patrols(ALLIES), {"Pearl Harbor": "Astoria"}, "patrols", turn=8)
    assert given == ["patrol Astoria to Hawaiian Islands", "done"]


@OFFICERS
def test_sweeps_screen_the_patrol_that_the_enemy_can_reach(officer):
    units = {"JAP": "Oi", "SPO": "Tone", "Truk": "Nagato,Mutsu", "Samoa": "Astoria,Quincy"}
    given = orders(officer, Sweeps(JAPAN), units, "sweeps", turn=8, held={"SPO": JAPAN})
    assert "sweep Nagato to South Pacific Ocean" in given


@OFFICERS
def test_an_air_unit_takes_an_area_from_ships_that_cannot_harm_it(officer):
    units = {"IND": "Nevada,Idaho", "Yokosuka": "21st Air Flotilla", "JAP": "Oi"}
    given = orders(officer, PlaceAir(JAPAN), units, "air units")
    assert given == ["place 21st Air Flotilla in Indonesia"]


@OFFICERS
def test_a_crippled_carrier_goes_to_the_yard_and_is_repaired(officer):
    hurt = {"damage": {"Akagi": 4}}
    assert orders(officer, Recall(JAPAN), {"SPO": "Akagi"}, **hurt)[0] == "return Akagi to Yokosuka"
    assert (
        orders(officer, Patrols(JAPAN), {"Yokosuka": "Akagi"}, "patrols", **hurt)[0]
        == "repair Akagi"
    )


@pytest.mark.parametrize("rank", ["cadet", "captain"])
@pytest.mark.parametrize("unit", ["Aoba", "Nagato", "Kaga", "21st Air Flotilla"])
def test_a_unit_that_leaves_a_battle_avoids_the_places_that_carriers_there_will_raid(rank, unit):
    position = set_out({"SPO": f"{unit},Hornet,Enterprise"}, held={"Lae": JAPAN})
    position.phase, position.fought = "battles", [location("SPO").id]
    position.duty[BOARD.unit_named[unit].id] = Duty.HOMING
    order = think(start(position, ChoosePortOrBase(JAPAN)), computer(rank), 1)[0]
    assert order.target in ("Yokosuka", "Saigon")


@OFFICERS
def test_the_only_patroller_is_the_target(officer):
    units = {"COR": "Zuiho,Astoria,Quincy,Chicago"}
    given = orders(officer, DayAttack(JAPAN, CORAL_SEA), units, sweeping="Astoria,Chicago")
    assert given == ["aim Zuiho at Quincy", "done"]


@OFFICERS
def test_the_submarine_goes_for_a_lone_patroller(officer):
    units = {"Yokosuka": "I-Boat", "USM": "Astoria", "COR": "Quincy,Chicago"}
    assert orders(officer, PlaceSubmarine(JAPAN), units, "submarines")[0].endswith("U.S. Mandate")


@OFFICERS
@pytest.mark.parametrize(("enemy", "answer"), [("Oi", "stay"), ("21st Air Flotilla", "retreat")])
def test_battleships_stay_against_a_cruiser_but_not_under_the_bombs(officer, enemy, answer):
    assert orders(officer, Retreat(ALLIES, CORAL_SEA), {"COR": f"Nevada,Idaho,{enemy}"}) == [answer]


@OFFICERS
def test_marines_pass_a_garrison_by_for_an_empty_base(officer):
    units = {"MSH": "1st Marines", "Kwajalein": "Kure SNLF"}
    given = orders(officer, Landings(ALLIES, location("MSH").id), units)
    assert given == ["land 1st Marines on Maloelap"]


@OFFICERS
def test_japans_raid_on_a_port_comes_after_the_battle_that_could_fill_it(officer):
    assert orders(officer, PickArea(JAPAN), {"HAW": "Akagi", "COR": "Tone,Astoria"}) == [
        "fight Coral Sea"
    ]


def flag_worth(code, side, score=0, **position):
    position = set_out({}, **position)
    position.score, position.score_by_turn = score, [score]
    return Worth(position, opponents().admiral.weights).flag(location(code), side)


def test_a_flag_is_worth_more_when_it_would_starve_out_a_port():
    assert flag_worth("HAW", JAPAN, held={"HAW": JAPAN}) > flag_worth("HAW", JAPAN) > 200


def test_a_flag_that_scores_nothing_is_worth_the_routes_that_it_bars():
    assert flag_worth("CPO", ALLIES) > flag_worth("CPO", ALLIES, held={"JAP": ALLIES})


def test_points_are_worth_less_at_the_cap_and_only_points_count_on_the_last_turn():
    ahead = {"turn": 8, "held": {"IND": JAPAN, "SPO": JAPAN}}
    assert flag_worth("JAP", JAPAN, 29, **ahead) < flag_worth("JAP", JAPAN, **ahead) == 300


def test_only_the_admiral_foresees_that_an_early_lead_will_run_into_the_cap():
    position = set_out({}, turn=2)
    position.score = 22
    captain, admiral = opponents().captain.weights, opponents().admiral.weights
    position.holder[: len(position.board.areas)] = [None] * len(position.board.areas)
    assert Worth(position, captain).point == 100
    assert Worth(position, admiral).point < 100


def sweeping_from_truk(ship):
    """Against a lone cruiser on patrol, on the last turn."""
    position = set_out({"SPO": "Astoria", "Truk": ship}, turn=8)
    position.phase = "sweeps"
    dispositions = dispositions_at(Worth(position, opponents().admiral.weights), SWEEPS, JAPAN)
    reserve = dispositions.japan.reserves[0]
    posting = ReserveAssignment(reserve, reserve.sweeping, 0)
    posting.area = location("SPO").id
    judge = PlanJudge(dispositions, 200, 1)
    before = judge.value(dispositions, JAPAN)
    StagePlan(JAPAN, SWEEPS, [posting]).carry_out(dispositions)
    return before, judge.value(dispositions, JAPAN), position


def test_the_judge_fights_with_imagined_units_and_leaves_the_real_ones_in_port():
    before, by_cruiser, _ = sweeping_from_truk("Tone")
    _, by_carrier, position = sweeping_from_truk("Shokaku")
    assert before < by_cruiser < by_carrier
    assert position.where(position.board.unit("Shokaku")) == "Truk"


def test_a_plan_is_the_same_however_little_is_remembered(monkeypatch):
    units = {"Truk": "Shokaku,Tone,Oi,Kongo", "Samoa": "Lexington,Astoria,Quincy"}
    remembering = orders(QUICK_ADMIRAL, Patrols(JAPAN), units, "patrols", turn=3)
    monkeypatch.setattr(front.ValueCache, "page", lambda cache, key: {})
    assert orders(QUICK_ADMIRAL, Patrols(JAPAN), units, "patrols", turn=3) == remembering


def test_the_cruisers_in_pearl_harbor_wait_for_the_second_round():
    game, captain = new_campaign(1, carrier_battles="board"), computer("captain")
    aimed_at, cruisers = [], {"Indianapolis", "Minneapolis", "New Orleans", "San Francisco"}
    while len(aimed_at) < 2:
        actions = think(game, captain, 1)
        if game.decision().topic == "HarborRaid":
            assert aimed_at or advise(game, 1).reason.startswith("Battleships take several hits")
            aimed_at.append({action.target for action in actions} & cruisers)
        for action in actions:
            game.apply(action)
    assert aimed_at == [set(), cruisers]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.slow
def test_the_captain_beats_the_cadet(side):
    game, players = (
        new_campaign(1, carrier_battles="board"),
        [computer("captain"), computer("cadet")],
    )
    play_between(game, *(players if side is JAPAN else players[::-1]), 1)
    assert game.winner is side


@OFFICERS
def test_choice_is_legal_after_any_orders_and_does_not_depend_on_the_coming_dice(officer):
    game, rng, topics = new_campaign(2, carrier_battles="board"), random.Random(2), {}
    while (decision := game.decision()) is not None:
        if rng.random() < 0.3 and topics.get(decision.topic, 0) < 2:
            topics[decision.topic] = topics.get(decision.topic, 0) + 1
            other, before = game.copy(), game.copy()
            other.dice = seeded(999)
            actions = think(game, officer, 5)
            assert game == before
            assert think(other, officer, 5) == actions
            for action in actions:
                other.apply(action)
        game.apply(rng.choice(decision.actions))
    assert len(topics) >= 17
