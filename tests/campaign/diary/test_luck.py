from statistics import NormalDist

from pytest import approx  # noqa: PT013

from campaign import battle_between, new_battle
from campaign.rules.events import AttackRolled, LightRolled, SpeedRolled
from campaign.state.position import Duty
from campaign.text.diary import luck
from campaign.text.diary.log_reader import LogReader
from tactical.carrier.rules.search import search
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import BOARD, battle, dice_left, play


def reader_of(units, dice, *orders):
    reader = LogReader(game := battle(units, dice=dice))
    for event in play(game, *orders):
        reader.read(event)
    assert not dice_left(game)
    return reader


def figures(reader, side, kind):
    found = reader.record.luck[side][kind]
    return found.rolls, found.got, found.expected


def test_each_die_is_set_against_its_own_odds():
    # Tone's one die has a bonus, so hits on 5 or 6 and disables on 4. Nevada's four have none.
    orders = "night", "night", "aim Tone at Nevada", "done", "aim Nevada at Tone", "done"
    reader = reader_of({"COR": "Tone,Nevada"}, [5, 2, 6, 5, 1, 1, 6], *orders)
    assert figures(reader, JAPAN, luck.HITS) == approx((1, 1, 2 / 6))
    assert figures(reader, JAPAN, luck.DAMAGE) == approx((1, 2, 2 / 6 * 3.5))
    assert figures(reader, JAPAN, luck.DISABLING) == approx((1, 0, 1 / 6))
    assert figures(reader, ALLIES, luck.HITS) == approx((4, 1, 4 / 6))
    assert figures(reader, ALLIES, luck.DISABLING) == approx((4, 1, 4 / 6))
    variance = 4 * (91 / 36 - (3.5 / 6) ** 2)
    standing = NormalDist().cdf((6 - 4 * 3.5 / 6) / variance**0.5)
    assert reader.record.luck[ALLIES][luck.DAMAGE].standing == approx(standing)
    assert reader.record.luck[ALLIES][luck.DAMAGE].words == "lucky, 89%"
    assert reader.record.luck[ALLIES][luck.HITS].words == "too few rolls to say"
    assert reader.turns[0].luck[ALLIES] == approx(6 - 4 * 3.5 / 6)
    (fighting,) = reader.turns[0].battles
    assert (fighting.area, fighting.story()) == ("Coral Sea", "A night action.")
    assert (fighting.losses(JAPAN), fighting.losses(ALLIES)) == ("Tone sunk.", "Nevada damaged.")


def test_a_tie_for_day_or_night_is_half_a_win():
    record = luck.LuckRecord(BOARD)
    record.light_rolled(LightRolled(ALLIES, (3, 1), (4, 0), "both"))
    # With +1, day wins 21 of the 36 throws and ties 5.
    day, night = (record.luck[side][luck.LIGHT] for side in (ALLIES, JAPAN))
    assert (day.got, day.expected, night.got, night.expected) == approx(
        (0.5, 23.5 / 36, 0.5, 12.5 / 36)
    )


def test_a_speed_roll_passes_under_the_speed():
    record = luck.LuckRecord(BOARD)
    for roll in (3, 4):
        record.speed_roll(SpeedRolled("Nagato", roll, 4, Duty.SWEEP))
    passed = record.luck[JAPAN][luck.SPEED]
    assert (passed.got, passed.expected) == (1, 2 * 3 / 6)


def test_a_hit_on_marines_ashore_does_fixed_damage_and_cannot_disable():
    record, marines = (
        luck.LuckRecord(BOARD),
        next(u for u in BOARD.units_of(ALLIES) if u.is_marines),
    )
    event = AttackRolled("Kaga", marines.name, [4, 1, 1], bonus=1, damage=[], disabled=False)
    record.attack(event, at_sea=False, raid=True)
    each = BOARD.rules.damage_to_marines_ashore
    assert record.luck[JAPAN][luck.DAMAGE].expected == approx(3 * 2 / 6 * each)
    assert record.luck[JAPAN][luck.DISABLING].rolls == 0


def test_each_failed_search_makes_the_next_likelier():
    fight, record = (
        new_battle(battle_between("Zuiho", "Hornet", search="dice")),
        luck.LuckRecord(BOARD),
    )
    faces, finding = fight.charts.rules.search.faces, fight.setup.japan.finding_faces
    fight.dice, fight.events = scripted(faces, faces - 1, 1), []
    for _ in range(3):
        search(fight, JAPAN)
    record.carrier_battle(fight, fight.events)
    found = record.luck[JAPAN][luck.SEARCHES]
    assert (found.got, found.expected) == approx((1, sum(finding / (faces - n) for n in range(3))))
