"""Plot rule 11: nothing that a side is shown depends on what it cannot know."""

import re

import pytest

from tactical.carrier.ai.commander import command
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.launch_preview import preview_launch
from tactical.carrier.pieces import NOWHERE, SITE, CarrierTable
from tactical.carrier.plot.kinds import Pace, Source
from tactical.carrier.plot.state import Fleet, PlotSide, ScoutReport, Shadower, Ships, Squall
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.codec import encode
from tactical.core.decision import Action
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN, SIDES, enemy
from tactical.core.topics import Topic
from tests.tactical.carrier.plot.battles import begin, fresh_decisions, random_play
from tests.tactical.carrier.plot.waters import american, dawn, force, group, japanese
from tests.tactical.carrier.rules.tabletop import carrier, cruiser, wing

FOUGHT = ["carriers", "waves and a second strike"]


def change_the_plot(game, side):
    plot, own = game.sea, game.sea.side(side)
    plot.sides[SIDES.index(enemy(side))] = PlotSide()
    plot.side(enemy(side)).plan.cap = 0
    for table in game.tables:
        if table.side is not side:
            x, y = plot.fleets[table.id].place
            x, y = (x, y) if table.ashore else (x - 77, y - 55)
            plot.fleets[table.id] = Fleet(x, y, 123, Pace.HALF, (5, 5), scouts=9, target="Estimate")
            table.warned, table.flight_operations = game.turn + 1, not table.flight_operations
        table.found = table.ashore or not table.found
    plot.squalls = [Squall(s.x, s.y, s.radius, [side]) for s in plot.squalls if side in s.seen_by]
    plot.squalls.insert(0, Squall(-300, 300, 30, [enemy(side)]))
    hostile = next(table.id for table in game.tables if table.side is not side)
    own.reports = [ScoutReport(Source.SCOUT, game.turn + 1, 1, 5, 5, 0, 9, Ships(7), hostile)]
    own.shadowers = [Shadower(hostile, "", NOWHERE, 99)]
    for search in own.searches:
        if not search.home:
            search.lost, search.shadowing = ([] if search.lost else [0]), []
    for flight in own.flights:
        flight.error = (31, 41)


def change_the_ships(game, side):
    """Also detaches one ship that is out of sight."""
    tables = [table for table in game.tables if table.side is not side and not table.ashore]
    hidden = [table for table in tables if not table.raided]
    for table in hidden:
        table.name = f"Other group {table.id}"
    ships = [s for s in game.targets if s.side is not side and s.kind != SITE]
    ships = [s for s in ships if s.table == NOWHERE or not game.tables[s.table].raided]
    for ship in ships:
        ship.fires, ship.slowed = ship.fires + 1, not ship.slowed
        ship.damage = min(ship.hull, ship.damage + 2)
        if not ship.seen:
            ship.name = ship.unit = f"Other ship {ship.id}"
            ship.hull, ship.kind, ship.card = ship.hull + 7, "battleship", "battleship"
    if ships:
        ships[0].table = len(game.tables)
        game.tables.append(CarrierTable(len(game.tables), "Cripples", enemy(side), False, False))
        game.sea.fleets.append(Fleet(9, 9))
    for deck in game.decks:
        if deck.side is not side:
            deck.out, deck.lifts_out, deck.room = 1 - min(1, deck.out), 2, deck.room + 3
            deck.name = deck.name if deck.ashore else game.targets[deck.target].name


def change_the_aircraft(game, side):
    for plane in game.planes:
        in_sight = plane.table != NOWHERE and game.tables[plane.table].raided
        if plane.side is side:
            continue
        plane.crew, plane.dud, plane.ready = "green", not plane.dud, not plane.ready
        if not plane.seen and not in_sight:
            plane.name, plane.unit, plane.type = f"Other plane {plane.id}", "Other", "Avenger"
            plane.load = plane.arms = Payload.TORPEDO
        if plane.in_play and not in_sight:
            plane.status = Status.OUTBOUND if plane.parked else Status.HANGAR
            plane.table, plane.strike = NOWHERE, 0
    game.plane_named = {plane.name: plane for plane in game.planes}
    raiding = [p.strike for p in game.planes if p.side is not side and p.status is Status.ATTACKING]
    game.strikes = [s for s in game.strikes if s.side is side or s.number in raiding]
    for strike in game.strikes:
        if strike.side is not side:
            strike.turns_short, strike.one_way = strike.turns_short + 1, not strike.one_way
    game.staff(enemy(side)).strikes += 3


def change_the_setup(game, side):
    other = game.setup.force(enemy(side))
    groups = [g.model_copy(update={"ships": (cruiser("X"),), "scouts": 7}) for g in other.groups]
    changes = {"groups": tuple(groups), "waves": (), "screen": 5, "found": not other.found}
    other = other.model_copy(update={**changes, "radar": not other.radar})
    game.setup = game.setup.model_copy(update={enemy(side).value: other})


def with_other_secrets(game, side):
    other = game.copy()
    other.dice = seeded(99)
    for change in (change_the_plot, change_the_ships, change_the_aircraft, change_the_setup):
        change(other, side)
    return other


def previews(known, side):
    found = [
        preview_launch(known, table, contact, True)
        for table in bases_of(known, side)
        for contact in known.sea.side(side).contacts
    ]
    return [p and (p.arrives, p.returns, p.finding, p.damage, p.shot_down, p.cap) for p in found]


def all_that_is_shown(game, side, names):
    """`names` are tried as the units and the targets of orders."""
    view, decision = game.view(side), game.decision()
    verbs = dict.fromkeys(offer.verb for offer in decision.actions.offers)
    unit = decision.actions.offers[0].unit if decision.actions.offers else ""
    tried = [Action(verb, name, "090") for verb in verbs for name in names]
    tried += [Action(verb, unit, name) for verb in ("strike", "launch", "aim") for name in names]
    return {
        "view": encode(view.known),
        "status": game.status(side),
        "vocabulary": game.vocabulary(side),
        "refusals": [str(game.why_not(action)) for action in tried],
        "previews": previews(view.known, side),
        "imagined": encode(view.imagine(1)),
        "choices": [
            command(game.decision_view(), decision, rank)
            for rank in ("cadet", "captain", "admiral")
        ],
    }


def check_nothing_shows(game, side):
    other = with_other_secrets(game, side)
    pieces = [*game.tables, *game.targets, *game.planes]
    names = [piece.name for piece in pieces if piece.side is not side]
    assert encode(other) != encode(game)
    assert all_that_is_shown(other, side, names) == all_that_is_shown(game, side, names)


@pytest.mark.parametrize("name", FOUGHT)
def test_changing_all_that_a_side_cannot_know_changes_nothing_that_it_is_shown(name):
    game, topics = begin(name, 1), set()
    for decision in fresh_decisions(game, 1):
        check_nothing_shows(game, decision.side)
        topics.add(decision.topic)
    assert {Topic.BATTLE_PLAN, Topic.SEA_PLOT, Topic.ENTRY, Topic.PLAN_MOVE} <= topics


def names_shown_too_soon(game, seed):
    """An aircraft's name begins with that of its unit, which is not counted as a mention."""
    raided, shown = {table.name for table in game.tables if table.ashore}, []
    for events in random_play(game, seed):
        raided |= {e.table for e in events if e.kind in ("raid_begins", "no_attack")}
        raided |= {table.name for table in game.tables if table.raided}
        for side in [] if game.over else SIDES:
            text = " ".join(encode(e.facts) for e in events if e.secret_of in (None, side))
            text += "" if game.move else encode(game.view(side).known)
            planes = [p for p in game.planes if not p.seen and p.status is not Status.ATTACKING]
            ships = [t for t in game.targets if not t.seen and t.kind != SITE]
            pieces = [*planes, *ships, *[t for t in game.tables if t.name not in raided]]
            text = re.sub(r'"unit":"[^"]*"', "", text)
            shown += [p.name for p in pieces if p.side is not side and f'"{p.name}"' in text]
    return shown


@pytest.mark.parametrize("name", FOUGHT)
def test_no_event_or_view_names_an_enemy_piece_that_has_not_been_seen_on_a_table(name):
    assert names_shown_too_soon(begin(name, 2), 2) == []


def test_a_view_has_as_many_decks_whatever_the_number_of_enemy_carriers():
    two = [carrier(name, wing("Val")) for name in ("Akagi", "Kaga")]
    fleets = [japanese(), force(group("Mobile Force", (0, 0), *two))]
    views = [dawn(japan, american()).view(ALLIES).known for japan in fleets]
    assert [[deck.name for deck in v.decks] for v in views] == [["Hornet", "Unseen deck"]] * 2
    assert [view.decks[view.planes[-1].deck].name for view in views] == ["Hornet"] * 2


def test_status_lists_no_enemy_ship_at_dawn():
    units = begin("carriers", 1).status(JAPAN)["units"]
    assert [unit["name"] for unit in units] == ["Akagi", "Tone", "Arashi", "Chikuma"]
