from statistics import NormalDist

from pytest import approx  # noqa: PT013

from campaign import battle_between, new_battle
from campaign.text.diary import luck
from campaign.text.diary.turns import Diarist
from tactical.carrier.rules.search import search
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import BOARD, battle, dice_left, play


def diarist_of(units, dice, *orders):
    diarist = Diarist(game := battle(units, dice=dice))
    for event in play(game, *orders):
        diarist.read(event)
    assert not dice_left(game)
    return diarist


def figures(diarist, side, kind):
    found = diarist.fortunes.luck[side][kind]
    return found.rolls, found.got, found.expected


def test_each_die_is_set_against_its_own_odds():
    # Tone's one die has a bonus, so hits on 5 or 6 and disables on 4. Nevada's four have none.
    orders = "night", "night", "aim Tone at Nevada", "done", "aim Nevada at Tone", "done"
    diarist = diarist_of({"COR": "Tone,Nevada"}, [5, 2, 6, 5, 1, 1, 6], *orders)
    assert figures(diarist, JAPAN, luck.HITS) == approx((1, 1, 2 / 6))
    assert figures(diarist, JAPAN, luck.DAMAGE) == approx((1, 2, 2 / 6 * 3.5))
    assert figures(diarist, JAPAN, luck.DISABLING) == approx((1, 0, 1 / 6))
    assert figures(diarist, ALLIES, luck.HITS) == approx((4, 1, 4 / 6))
    assert figures(diarist, ALLIES, luck.DISABLING) == approx((4, 1, 4 / 6))
    variance = 4 * (91 / 36 - (3.5 / 6) ** 2)
    standing = NormalDist().cdf((6 - 4 * 3.5 / 6) / variance**0.5)
    assert diarist.fortunes.luck[ALLIES][luck.DAMAGE].standing == approx(standing)
    assert diarist.fortunes.luck[ALLIES][luck.DAMAGE].words == "lucky, 89%"
    assert diarist.fortunes.luck[ALLIES][luck.HITS].words == "too few rolls to say"
    assert diarist.turns[0].luck[ALLIES] == approx(6 - 4 * 3.5 / 6)
    (fighting,) = diarist.turns[0].battles
    assert (fighting.area, fighting.story()) == ("Coral Sea", "A night action.")
    assert (fighting.toll(JAPAN), fighting.toll(ALLIES)) == ("Tone sunk.", "Nevada damaged.")


def test_a_tie_for_day_or_night_is_half_a_win():
    fortunes = luck.Fortunes(BOARD)
    fortunes.light_rolled({"wants_day": "allies", "day": [3, 1], "night": [4, 0], "light": "both"})
    # With +1, day wins 21 of the 36 throws and ties 5.
    day, night = (fortunes.luck[side][luck.LIGHT] for side in (ALLIES, JAPAN))
    assert (day.got, day.expected, night.got, night.expected) == approx(
        (0.5, 23.5 / 36, 0.5, 12.5 / 36)
    )


def test_a_speed_roll_passes_under_the_speed():
    fortunes = luck.Fortunes(BOARD)
    for roll in (3, 4):
        fortunes.speed_roll({"unit": "Nagato", "roll": roll, "speed": 4})
    passed = fortunes.luck[JAPAN][luck.SPEED]
    assert (passed.got, passed.expected) == (1, 2 * 3 / 6)


def test_a_hit_on_marines_ashore_does_fixed_damage_and_cannot_disable():
    fortunes, marines = (
        luck.Fortunes(BOARD),
        next(u for u in BOARD.units_of(ALLIES) if u.is_marines),
    )
    facts = {"unit": "Kaga", "target": marines.name, "rolls": [4, 1, 1], "bonus": 1, "damage": []}
    fortunes.attack(facts, at_sea=False, raid=True)
    each = BOARD.rules.damage_to_marines_ashore
    assert fortunes.luck[JAPAN][luck.DAMAGE].expected == approx(3 * 2 / 6 * each)
    assert fortunes.luck[JAPAN][luck.DISABLING].rolls == 0


def test_each_failed_search_makes_the_next_likelier():
    fight, fortunes = new_battle(battle_between("Zuiho", "Hornet")), luck.Fortunes(BOARD)
    faces, finding = fight.charts.rules.search.faces, fight.setup.japan.finding_faces
    fight.dice, fight.events = scripted(faces, faces - 1, 1), []
    for _ in range(3):
        search(fight, JAPAN)
    fortunes.carrier_battle(fight, fight.events)
    found = fortunes.luck[JAPAN][luck.SEARCHES]
    assert (found.got, found.expected) == approx((1, sum(finding / (faces - n) for n in range(3))))
