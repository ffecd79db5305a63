"""The odds against arithmetic, and against the real steps."""

import random
from fractions import Fraction
from itertools import product

import pytest

from campaign import Side
from campaign.ai.cadet.ports import return_to_port
from campaign.ai.odds.fleet import DISABLED, SUNK
from campaign.ai.odds.margins import interval
from campaign.ai.odds.matchup import open_sea
from campaign.ai.odds.simulation import simulation_of
from campaign.ai.odds.tally import fought
from campaign.ai.odds.worth import Worth
from campaign.ai.schema import opponents
from campaign.ai.staff.choices import plan_on_chart
from campaign.handoff.forces import Matchup
from campaign.rules.battles import battle_steps
from campaign.rules.control import controller
from campaign.rules.ports import ChoosePortOrBase
from campaign.rules.retreat import Pursue
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.text.chart.odds import chance
from tactical.core.decision import DONE
from tactical.core.dice import seeded
from tactical.core.sides import SIDES
from tests.campaign.rules.table import BOARD, location, set_out

RUNS = 3000
WEIGHTS = opponents().admiral.weights


def shares(japan, allies, name, light="", rounds=0):
    tally = fought(open_sea(Matchup(japan, allies, None), light, rounds), RUNS, 1)
    unit = BOARD.unit_named[name]
    return tally.sunk[unit] / RUNS, tally.disabled[unit] / RUNS


def about(*exact):
    """Within three and a half standard errors."""
    return tuple(pytest.approx(float(p), abs=3.5 * float(p * (1 - p) / RUNS) ** 0.5) for p in exact)


def one_attack(dice, bonus, fatal_damage):
    """The exact chances of sinking and of disabling, by counting every throw."""
    sunk = disabled = Fraction(0)
    for throw in product(range(1 + bonus, 7 + bonus), repeat=dice):
        hits = sum(roll >= 6 for roll in throw)
        fatal = sum(sum(d) >= fatal_damage for d in product(range(1, 7), repeat=hits))
        sinks = Fraction(fatal, 6**hits)
        sunk += sinks / 6**dice
        disabled += (1 - sinks) * (5 in throw) / 6**dice
    return sunk, disabled


@pytest.mark.parametrize(
    ("japan", "allies", "target", "light", "attack"),
    [
        ("Hiryu", "Lexington", "Lexington", "day", (3, 1, 4)),
        ("Kongo", "Maryland:2", "Maryland", "night", (4, 0, 4)),
        ("Atago:1", "Astoria", "Astoria", "night", (1, 0, 2)),  # damage costs the bonus
    ],
)
def test_one_round_of_one_against_one_is_as_arithmetic_says(japan, allies, target, light, attack):
    assert shares(japan, allies, target, light, 1) == about(*one_attack(*attack))


def test_an_air_unit_is_attacked_without_the_bonus_and_is_never_disabled():
    destroyed, _ = one_attack(3, 0, 4)
    assert shares("Hiryu", "RAAF", "RAAF", "day", 1) == about(destroyed, 0)


def test_a_duel_to_the_finish_is_as_arithmetic_says():
    # Any hit sinks either ship. Each round, Oi puts Astoria out in 3 of 6 and is out in 2 of 6.
    ends = 1 - Fraction(3, 6) * Fraction(4, 6)
    assert shares("Oi", "Astoria:1", "Astoria") == about(
        Fraction(2, 6) / ends, Fraction(1, 6) / ends
    )


def test_the_side_that_wants_day_has_it_in_26_rounds_of_36():
    sunk, _ = one_attack(2, 1, 2)
    assert shares("Zuiho", "Astoria", "Astoria", rounds=1)[0] == about(sunk * 26 / 36)[0]


BATTLES = [
    ("CPO", "Akagi,Hiryu,Kongo,Tone,Kure SNLF,I-Boat", "Lexington,Hornet,Astoria,Nevada,RAAF"),
    (
        "SPO",
        "Nagato,Fuso,Atago,Maya,Oi,21st Air Flotilla",
        "Saratoga,Wasp,Quincy,Iowa,RAAF,1st Marines",
    ),
    ("COR", "Kaga,Zuiho,Kure SNLF,Sasebo SNLF", "Indiana,Chicago,Exeter,Lexington,F-Boat"),
]


def meeting(code, japan, allies):
    position = set_out({code: f"{japan},{allies}"}, turn=3, sweeping="I-Boat,F-Boat,Akagi,Nevada")
    return Campaign(seeded(0), [], 0, Options(carrier_battles="board"), position)


def play_without_pursuit(game):
    """Otherwise with the choices that the odds assume."""
    level = opponents().admiral.at_work(0)
    while (decision := game.decision()) is not None:
        if isinstance(game.choice(), Pursue):
            actions = [DONE]
        elif isinstance(game.choice(), ChoosePortOrBase):
            actions = return_to_port(game.position, decision.side, decision.actions)
        else:
            actions = plan_on_chart(game, decision, level, 0)
        for action in actions:
            game.apply(action)


@pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: battle[0])
def test_the_odds_fight_the_real_battle_die_for_die(battle):
    """Up to any pursuit, which the odds simplify, and any raid."""
    area, ends = location(battle[0]), set()
    for seed in range(25):
        game = meeting(*battle)
        simulation = simulation_of(game, Fight(area.id), Worth(game.position, WEIGHTS))
        simulation.pursuits = False
        tally = fought(simulation, 1, seed)
        game.dice = seeded(seed)
        game.then(*battle_steps(area.id)[:2])
        game.advance()
        play_without_pursuit(game)
        position = game.position
        assert game.dice == simulation.dice
        lost = {loss.unit for loss in position.losses}
        for each in simulation.japan.all + simulation.allies.all:
            assert (each.unit.id in lost) == (each.fate == SUNK)
            assert each.fate != DISABLED or position.in_port(each.unit)
            assert not position.on_chart(each.unit) or position.damage[each.unit.id] == each.damage
        for side in SIDES:
            assert tally.holds[side] == (controller(position, area) is side)
        ends.add(controller(position, area))
    assert len(ends) > 1


def test_the_estimate_follows_the_odds_of_battles_between_random_forces():
    rng, gaps, values = random.Random(1), [], []
    pools = [
        [u.name for u in BOARD.units_of(s) if u.arrives <= 4 and not u.is_submarine] for s in SIDES
    ]
    for _ in range(40):
        game = meeting("SPO", *(",".join(rng.sample(pool, rng.randint(1, 6))) for pool in pools))
        simulation = simulation_of(game, Fight(location("SPO").id), Worth(game.position, WEIGHTS))
        estimate = simulation.estimate.value(simulation.japan.force, simulation.allies.force)
        values.append(fought(simulation, 60, 1).gain(Side.JAPAN))
        gaps.append(abs(estimate - values[-1]))
    assert sum(gaps) < sum(map(abs, values)) / 2


@pytest.mark.parametrize(
    ("count", "runs", "text"),
    [(5437, 10_000, "54% ±1"), (54, 100, "55% ±10"), (54_371, 100_000, "54.4% ±0.4")],
)
def test_a_chance_has_no_more_digits_than_its_margin_supports(count, runs, text):
    assert chance("", count, runs).text == text


def test_an_interval_is_not_empty_when_every_trial_succeeds():
    assert interval(30, 30) == pytest.approx((30 / (30 + 1.96**2), 1))
