"""The odds of a raid come from one side's view, and from the real rules."""

import pytest

from campaign import IllegalActionError, SeasError, new_campaign, raid_odds
from campaign.session import Session
from campaign.session.local import LocalSeats
from tactical.carrier import odds
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.events import BombHit
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE
from tactical.carrier.raid_tally import RaidWatch
from tactical.carrier.rules.strikes import join_strike
from tactical.core.codec import encode
from tactical.core.decision import Action
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.carrier_positions import small_battle

ENEMY = "Task Force 1"
ONCE = 0  # the least work, with which each choice is flown once


def attackers(battle):
    return [p.name for p in battle.planes if p.side is JAPAN and p.arms is not Payload.NONE]


def change_the_allies_secrets(battle):
    battle.dice = seeded(99)
    for plane in battle.planes:
        if plane.side is ALLIES and plane.in_play:
            plane.damage = 9
            if plane.parked:
                plane.status = Status.HANGAR if plane.on_deck else Status.DECK
            if plane.status is Status.ATTACKING:
                plane.level = 4
            if plane.status is Status.CAP and not battle.tables[plane.table].raided:
                plane.status, plane.table = Status.DECK, NOWHERE
    blind = battle.setup.allies.model_copy(update={"radar": False})
    battle.setup = battle.setup.model_copy(update={"allies": blind})


@pytest.mark.parametrize(
    ("moment", "verb"),
    [("launch", "launch"), ("launch", "arm"), ("launch", "cap"), ("Entry", ()), ("Intercept", ())],
)
def test_odds_do_not_change_with_what_the_side_cannot_know(moment, verb):
    battle, altered = small_battle(moment), small_battle(moment)
    change_the_allies_secrets(altered)
    before = encode(battle)
    forecasts = raid_odds(battle, verb, ONCE)
    assert len(forecasts[0].choices) >= 1
    assert raid_odds(altered, verb, ONCE) == forecasts
    assert encode(battle) == before


def test_odds_sharpen_by_adding_raids_that_were_flown_apart():
    known = small_battle("launch").view(JAPAN).known
    first, second, both = (
        odds.strike_odds(known, attackers(known), ENEMY, raids)
        for raids in (range(1), range(1, 3), range(3))
    )
    first.add(second)
    assert (first, both.raids, both.attackers) == (both, 3, 3 * len(attackers(known)))


def test_odds_follow_the_rules_data():
    known = small_battle("launch").view(JAPAN).known
    assert odds.strike_odds(known, attackers(known), ENEMY, range(3), Payload.BOMB, []).hits
    data = known.charts.data
    harmless = data.rules.damage["D"].model_copy(
        update={"points": (0,) * len(data.rules.damage["D"].points), "explosion": 0, "special": 0}
    )
    rules = data.rules.model_copy(update={"damage": {**data.rules.damage, "D": harmless}})
    known.charts = CarrierCharts(data.model_copy(update={"rules": rules}))
    japan = known.setup.japan.model_copy(update={"suicide_attacks": False})
    known.setup = known.setup.model_copy(update={"japan": japan})
    assert not odds.strike_odds(known, attackers(known), ENEMY, range(3), Payload.BOMB, []).hits


def test_strike_meets_only_the_cap_that_is_named():
    known = small_battle("launch").view(JAPAN).known
    fighter = next(p for p in known.planes if p.side is ALLIES and p.arms is Payload.NONE)
    for cap in ([], [fighter.name]):
        assert odds.strike_odds(known, attackers(known), ENEMY, range(1), cap=cap).defenders == len(
            cap
        )


def test_ship_is_counted_out_of_action_only_if_the_raid_put_it_so():
    battle = small_battle("Entry")
    table, hermes = battle.table_named(ENEMY), battle.target_named("Hermes")
    raider = battle.flying(table)[0]
    hit = BombHit(battle.turn, raider.name, "Hermes", True, 1, 0)
    watch = RaidWatch(battle, table, [raider])
    watch.note([hit])
    assert watch.result().successes == 0
    hermes.hit, hermes.damage = True, hermes.hull - 1
    assert (watch.result().successes, watch.result().out) == (1, {"Hermes": 1})

    later = RaidWatch(battle, table, [raider])
    later.note([hit])
    assert later.result().successes == 0
    hermes.damage = hermes.hull
    assert (later.result().successes, later.result().sunk) == (1, {"Hermes": 1})


def test_seat_gives_the_odds_of_orders_without_giving_them():
    battle = small_battle("launch")
    seat = LocalSeats(Session.begin(battle))[JAPAN]
    orders = seat.read(f"launch all at {ENEMY}")
    (forecast,) = seat.raid_odds(orders, work=ONCE)
    assert [(each.raids, each.attackers) for each in forecast.choices] == [(1, len(orders))]
    assert seat.raid_odds(orders, work=ONCE) == raid_odds(battle, f"launch all at {ENEMY}", ONCE)
    assert not any(plane.status is Status.LAUNCHING for plane in seat.battle.planes)


def test_odds_of_an_illegal_order_or_outside_a_carrier_battle_are_refused():
    with pytest.raises(IllegalActionError):
        raid_odds(small_battle("launch"), [Action("launch", "Hermes", ENEMY)], ONCE)
    with pytest.raises(SeasError, match="No carrier battle"):
        raid_odds(new_campaign(1))


def test_raid_has_odds_once_every_order_to_meet_it_has_been_given():
    battle = small_battle("Intercept")
    while len(battle.decision().actions) > 1:
        battle.apply(battle.decision().actions[0])
    (forecast,) = raid_odds(battle, "done", ONCE)
    contacts = next(table.contacts for table in battle.tables if table.contacts)
    assert forecast.choices[0].attackers == sum(contact.counters for contact in contacts)


def test_escort_that_is_waiting_to_launch_can_be_scrambled_in_the_odds():
    battle = small_battle("Intercept")
    zero = next(p for p in battle.planes if p.side is JAPAN and p.status is Status.CAP)
    zero.table, zero.next = NOWHERE, ""
    join_strike(battle, zero, battle.table_of(battle.decks[zero.deck]), battle.table_named(ENEMY))
    assert raid_odds(battle, [Action("scramble", zero.name)], ONCE)[0].choices[0].raids == 1
