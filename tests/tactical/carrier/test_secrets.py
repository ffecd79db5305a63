"""Nothing that one side hides reaches the other."""

from enum import Enum

import pytest

from tactical.carrier.ai.commander import command
from tactical.carrier.invariants import faults
from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.pieces import BEFORE_DAWN, NOWHERE, Strike
from tactical.carrier.rules.damage_control import burn_ships, control_damage
from tactical.carrier.rules.decks import ditch, lose
from tactical.carrier.rules.entry import StrikesArrive
from tactical.carrier.rules.groups import FormGroups
from tactical.carrier.rules.search import search, watch_radar
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.rules.special import check_arming, pass_command, report_first_wave, seek
from tactical.core.codec import encode
from tactical.core.decision import Action
from tactical.core.dice import seeded
from tactical.core.errors import IllegalActionError
from tactical.core.record import GameData
from tactical.core.sides import ALLIES, JAPAN, SIDES, enemy
from tests.tactical.carrier.computers import decisions, fight
from tests.tactical.carrier.rules.tabletop import (
    CHARTS,
    MIDWAY,
    ask,
    battle,
    carrier,
    cruiser,
    finish_turn,
    fleet,
    force,
    hurt,
    midway,
    order,
    script,
    task_force,
    wing,
)

# What the enemy may be told.
PUBLIC = {
    *("battle_begins", "raid_begins", "raid_ends", "frame", "scrambled", "air_shot", "strafed"),
    *("light_flak", "heavy_flak", "shot_down", "crashed", "bomb_hit", "bomb_missed"),
    *("torpedo_dropped", "torpedo_hit", "ship_level", "ship_sunk", "site_destroyed"),
    *("scuttled", "battle_ends"),
}


@pytest.fixture(scope="module")
def played():
    """A Midway: a copy at the first decision of each kind for each side, and again every six
    turns, and all of its events."""
    game, moments, log = start_carrier_battle(MIDWAY, 1, CHARTS), {}, []
    for events in decisions(game):
        log += events
        decision = game.decision()
        key = decision.side, decision.topic, game.turn // 6
        if key not in moments:
            moments[key] = game.copy()
    return list(moments.values()), log + game.events


# Each of these changes one kind of the side's secrets.


def planes_of(game, side):
    return [plane for plane in game.planes if plane.side is side and plane.in_play]


def out_of_sight(game, side):
    return [
        p for p in planes_of(game, side) if p.table == NOWHERE or not game.tables[p.table].raided
    ]


def dice(game, side):
    game.dice = seeded(99)


def cards_targets_and_releases(game, side):
    for plane in planes_of(game, side):
        plane.planned, plane.aim, plane.releasing = "climb", 0, not plane.releasing
        plane.next = plane.next and "stall"


def helm_orders(game, side):
    for ship in game.targets:
        ship.helm = "port" if ship.side is side else ship.helm


def damage_to_aircraft(game, side):
    for plane in planes_of(game, side):
        plane.damage, plane.no_left = plane.damage + 1, 2
        plane.engine_hit, plane.wounded = not plane.engine_hit, not plane.wounded


def special_rules(game, side):
    for plane in planes_of(game, side):
        plane.dud, plane.doomed = not plane.dud, not plane.doomed
    change = {"radar": side is JAPAN, "faulty_arming": None, "leaking_tanks": None}
    game.setup = game.setup.model_copy(
        update={side.value: game.setup.force(side).model_copy(update=change)}
    )
    for table in game.tables:
        table.warned = game.turn + 1 if table.side is side else table.warned


def decks(game, side):
    for deck in game.decks:
        if deck.side is side:
            deck.out, deck.lifts_out, deck.launching = 2, 1, not deck.launching
    for plane in out_of_sight(game, side):
        plane.status, plane.table, plane.strike = Status.HANGAR, NOWHERE, 0
        plane.load, plane.arms, plane.ready = Payload.NONE, Payload.BOMB, False


def unseen_losses(game, side):
    for plane in out_of_sight(game, side):
        lose(plane, Cause.DITCHING)
    for ship in game.targets:
        if ship.side is side and not game.tables[ship.table].raided:
            ship.damage, ship.fires, ship.hit = ship.hull, 3, True


def strikes_in_transit(game, side):
    """One more was launched before all the others, and is still on its way."""
    waves, planes = len(game.setup.force(side).waves), out_of_sight(game, side)
    for strike in game.strikes:
        if strike.side is side and strike.launched != BEFORE_DAWN:
            strike.number += 1
    for plane in planes_of(game, side):
        plane.strike += plane.strike > waves
    home, target = (next(t.id for t in game.tables if t.side is s) for s in (side, enemy(side)))
    game.strikes.insert(0, Strike(waves + 1, side, home, target, game.turn, game.turn + 2))
    game.staff(side).strikes += 1
    for plane in planes[:3]:
        plane.status, plane.table, plane.strike = Status.OUTBOUND, NOWHERE, waves + 1


def scouting(game, side):
    staff = game.staff(side)
    staff.crossed_off, staff.unreported, staff.must_strike_by = [11, 12], 0, game.turn + 1
    for table in game.tables:
        table.found = table.found != (table.side is not side and not table.ashore)


SECRETS = [
    dice,
    cards_targets_and_releases,
    helm_orders,
    damage_to_aircraft,
    special_rules,
    decks,
    unseen_losses,
    strikes_in_transit,
    scouting,
]


def contents(value):
    if isinstance(value, list):
        return [contents(item) for item in value]
    if isinstance(value, GameData | Enum) or not type(value).__module__.startswith("tactical."):
        return value
    if type(value).__eq__ is not object.__eq__:
        return value
    found = {name: getattr(value, name) for name in dir(value) if not name.startswith("__")}
    return {name: contents(item) for name, item in found.items() if not callable(item)}


def refusal(game, action):
    with pytest.raises(IllegalActionError) as error:
        game.apply(action)
    return str(error.value)


def all_that_is_shown(game):
    decision = game.decision()
    side, view = decision.side, game.view(decision.side)
    own, other = (
        next(p.name for p in game.planes if p.side is s and p.type[0] in "VD")
        for s in (side, enemy(side))
    )
    tables = [table.name for table in game.tables if table.side is side]
    probes = [Action(verb, other) for verb in ("stow", "spot", "release")]
    probes += [Action("launch", name, tables[0]) for name in (own, other)]
    return {
        "view": encode(view.known),
        "table": contents(game.table_view(side)) if game.move else None,
        "prompt": decision.prompt,
        "actions": list(decision.actions),
        "refusals": [refusal(game, probe) for probe in probes],
        "vocabulary": game.vocabulary(side),
        "choices": [command(view, decision, rank) for rank in ("cadet", "captain", "admiral")],
    }


@pytest.fixture(scope="module")
def shown(played):
    return [all_that_is_shown(game) for game in played[0]]


@pytest.mark.parametrize("change", SECRETS)
@pytest.mark.slow
def test_changing_a_secret_changes_nothing_that_the_enemy_is_shown(played, shown, change):
    for game, before in zip(played[0], shown, strict=True):
        changed = game.copy()
        change(changed, enemy(game.decision().side))
        assert changed != game
        assert all_that_is_shown(changed) == before


def test_enemy_is_told_only_what_happens_on_a_table_under_attack(played):
    assert {event.kind for event in played[1] if event.secret_of is None} <= PUBLIC


def test_what_happens_out_of_sight_is_told_to_its_own_side_alone():
    game = midway()
    game.tables[0].found = True
    order(game, "launch Yorktown Dauntless 1 at Striking Force", side=ALLIES)
    game.plane_named["Yorktown Dauntless 1"].status = Status.OUTBOUND
    game.strikes.append(Strike(3, JAPAN, 0, 1, 0, game.turn + 1))
    script(game, 1, 1, 6)
    check_arming(game, ALLIES)
    watch_radar(game, ALLIES)
    hurt(game, "Yorktown", 34, fires=1)
    hurt(game, "Hornet", 10)
    script(game, 20, 1, 3)
    burn_ships(game)
    control_damage(game)
    pass_command(game, ALLIES)
    ditch(game, [game.plane_named["Hornet Wildcat 1"]])
    assert {event.kind for event in game.events if event.visible_to(ALLIES)} >= {
        *("launched", "bombs_lost", "radar", "burned", "ship_sunk"),
        *("repair_roll", "critical", "command_passed", "ditched"),
    }
    assert not any(event.visible_to(JAPAN) or event.visible_to(None) for event in game.events)


def test_searches_and_the_first_waves_report_are_japans_alone():
    game = midway(radio_fails_on=2)
    game.strikes = []
    report_first_wave(game, JAPAN)
    script(game, 12, 1, 1, 1, 6)
    for _ in range(3):
        search(game, JAPAN)
    kinds = ["raid_report", "searched", "radio_failed", "contact", "strike_called_off"]
    assert [(event.kind, event.secret_of) for event in game.events] == [(k, JAPAN) for k in kinds]


def test_japan_is_not_told_that_the_islands_bombers_have_found_it():
    game = midway()
    game.turn = 3
    before = encode(game.view(JAPAN).known)
    script(game, 6)
    seek(game, ALLIES)
    assert (encode(game.view(JAPAN).known), game.events) == (before, [])


def test_grouping_of_an_unfound_fleet_is_hidden():
    groups = (carrier("Akagi", wing("Zero", 1, "cap")),), (carrier("Kaga"),)
    game = battle(force("Group", *groups, regroups=True, found=False), task_force(cruiser()))
    ask(game, FormGroups(JAPAN))
    before = encode(game.view(ALLIES).known), game.vocabulary(ALLIES)
    game.apply("assign Akagi to Group 2")
    assert (encode(game.view(ALLIES).known), game.vocabulary(ALLIES)) == before


@pytest.mark.parametrize("side", SIDES)
def test_there_is_no_table_to_look_at_between_moves(side):
    with pytest.raises(IllegalActionError, match="No move"):
        midway().table_view(side)


def test_view_shares_nothing_with_the_battle(played):
    game = played[0][-1].copy()
    known = game.view(JAPAN).known
    for side in SIDES:
        damage_to_aircraft(known, side)
        decks(known, side)
        scouting(known, side)
    assert game == played[0][-1]


def test_every_imagined_battle_is_sound_and_offers_the_same_choice(played):
    for game in played[0]:
        side = game.decision().side
        own, other = (game.view(each).imagine(1) for each in (side, enemy(side)))
        assert [*faults(own), *faults(other)] == []
        assert list(own.decision().actions) == list(game.decision().actions)
        assert len(other.decision().actions) > 0


@pytest.mark.parametrize("side", SIDES)
def test_battle_imagined_in_the_middle_of_a_raid_plays_to_its_end(played, side):
    game = [game for game in played[0] if game.move][-1]
    assert fight(game.view(side).imagine(2)).over


def test_strike_launched_in_an_imagined_battle_is_not_confused_with_the_one_in_sight():
    game = battle(fleet(carrier("Akagi", wing("Val", 2))), task_force(cruiser()))
    order(game, "launch Akagi Val 1 at Task Force 1")
    finish_turn(game, 2)
    ask(game, StrikesArrive(1))
    game.apply("done")
    imagined = game.view(ALLIES).imagine(1)
    order(imagined, "launch Akagi Val 2 at Task Force 1")
    assert [strike.number for strike in imagined.strikes] == [1, 2]
