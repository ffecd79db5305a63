"""Carrier rules 2 and 14: the forces of 4 June 1942, and the atoll."""

from collections import Counter

import pytest

from tactical.carrier.game import at_dawn
from tactical.carrier.kinds import ManoeuvreKind, Payload, Status
from tactical.carrier.rules.bombs import bomb_hit
from tactical.carrier.rules.entry import StrikesArrive
from tactical.carrier.rules.groups import form_up
from tactical.carrier.rules.gunnery import fire_guns
from tactical.carrier.rules.helm import SteerGroup, move_ships
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.victory import wrecked
from tactical.core.battle import Fate
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.rules.tabletop import (
    CHARTS,
    OUR_MIDWAY,
    ask,
    deck_orders,
    drawn,
    midway,
    offered,
    script,
)

EASTERN, SAND = "Eastern Island", "Sand Island"
MAIN = {
    "Eastern hangar": 15,
    "Eastern command post": 10,
    "Eastern power plant": 12,
    "Seaplane hangar": 15,
    "Sand command post": 10,
    "Cable station": 12,
    "Fuel depot": 8,
    "Radar station": 6,
    "Radio station": 6,
}
FIFTEEN = [*MAIN, *(f"{isle} battery {n}" for isle in ("Eastern", "Sand") for n in (1, 2, 4))]


def types(planes):
    return dict(Counter(plane.type for plane in planes))


def sites(game, island):
    return [site for site in game.targets if site.island == island]


def is_wrecked(game):
    return wrecked(game.charts, game.table_named("Midway"), game.targets)


def first_wave():
    game = midway()
    ask(game, StrikesArrive(game.table_named("Midway").id))
    return game


def test_93_aircraft_and_whose_they_are():
    planes = midway().planes
    assert len(planes) == 93
    assert {p.unit: types(q for q in planes if q.unit == p.unit) for p in planes} == {
        "Akagi": {"Zero": 4, "Val": 4, "Kate": 6},
        "Kaga": {"Zero": 4, "Val": 4, "Kate": 6},
        "Hiryu": {"Zero": 4, "Val": 4, "Kate": 4},
        "Soryu": {"Zero": 4, "Val": 4, "Kate": 4},
        "Yorktown": {"Wildcat": 5, "Dauntless": 3, "Devastator": 2},
        "Enterprise": {"Wildcat": 5, "Dauntless": 6, "Devastator": 3},
        "Hornet": {"Wildcat": 3, "Devastator": 3},
        "MAG-22": {"Buffalo": 4, "F4F-3": 1, "SBD-2": 3, "Vindicator": 2},
        "VT-8": {"Avenger": 1},
    }


@pytest.mark.parametrize(
    ("group", "ships"),
    [
        (
            "Striking Force",
            {
                40: "Akagi Kaga",
                35: "Kirishima",
                32: "Hiryu Soryu",
                30: "Tone",
                25: "Nagara",
                20: "Makigumo Kazagumo Isokaze Hamakaze Arashi Nowaki",
            },
        ),
        (
            "Task Force 16",
            {
                35: "Enterprise Hornet",
                30: "Pensacola Northampton",
                25: "Atlanta",
                20: "Worden Monaghan Aylwin Balch Ellet",
            },
        ),
        ("Task Force 17", {35: "Yorktown", 30: "Astoria", 20: "Hammann Morris Gwin"}),
    ],
)
def test_ships_hulls_and_which_are_major(group, ships):
    game = midway()
    afloat = game.standing(game.table_named(group))
    hulls = {name: hull for hull, names in ships.items() for name in names.split()}
    assert {ship.name: ship.hull for ship in afloat} == hulls
    assert all(game.card(ship).major == (ship.hull >= 30) for ship in afloat)


def test_first_wave_is_21_aircraft_in_two_groups_with_bombs():
    game = midway()
    waves = {strike.island: game.members(strike) for strike in game.strikes if strike.island}
    assert types(waves[SAND]) == {"Zero": 4, "Kate": 5, "Val": 2}
    assert types(waves[EASTERN]) == {"Zero": 3, "Kate": 2, "Val": 5}
    planes = waves[SAND] + waves[EASTERN]
    assert Counter(f"{p.unit} {p.type}" for p in planes) == {
        **{"Akagi Zero": 2, "Kaga Zero": 2, "Soryu Zero": 2, "Hiryu Zero": 1},
        **{"Soryu Kate": 4, "Hiryu Kate": 3, "Akagi Val": 3, "Kaga Val": 4},
    }
    assert {p.load for p in planes if p.type != "Zero"} == {Payload.BOMB}


def test_all_other_carrier_aircraft_start_on_deck_with_torpedoes_on_the_torpedo_planes():
    game = midway()
    rest = [p for p in game.planes if not p.strike and not game.decks[p.deck].ashore]
    assert {plane.status for plane in rest} == {Status.DECK}
    assert types(p for p in rest if p.side is JAPAN) == {"Zero": 9, "Kate": 13, "Val": 9}
    assert {p.load for p in rest if p.type in ("Kate", "Devastator")} == {Payload.TORPEDO}


def test_only_the_americans_have_radar_and_only_japan_makes_suicide_attacks():
    setup = midway().setup
    assert [(f.radar, f.suicide_attacks, f.finding_faces) for f in (setup.japan, setup.allies)] == [
        (False, True, 2),
        (True, False, 3),
    ]


@pytest.mark.parametrize(
    ("name", "dives", "bomb"),
    [("SBD-2", False, 250), ("Vindicator", False, 250), ("Dauntless", True, 500)],
)
def test_marines_bomb_only_from_level_flight(name, dives, bomb):
    aircraft = midway().charts.aircraft[name]
    assert any(card.kind is ManoeuvreKind.BOMB_DIVE for card in aircraft.deck) == dives
    assert aircraft.bomb == bomb


def test_main_targets_and_their_points():
    game = midway()
    unarmed = [s for s in game.targets if s.island and not s.guns and not game.card(s).light]
    assert {site.name: site.hull for site in unarmed} == MAIN


@pytest.mark.parametrize(("island", "light_posts"), [(EASTERN, 2), (SAND, 3)])
def test_eight_batteries_and_nine_gun_posts(island, light_posts):
    game = midway()
    armed = [s for s in sites(game, island) if s.name not in MAIN]
    assert Counter((len(s.guns), game.card(s).light, s.hull) for s in armed) == {
        (1, "", 8): 4,
        (0, "A", 5): light_posts,
        (0, "B", 5): 2,
    }


@pytest.mark.parametrize(
    ("island", "west", "width", "depth"), [(EASTERN, 1100, 500, 350), (SAND, 0, 600, 450)]
)
def test_each_islands_targets_lie_within_its_rectangle(island, west, width, depth):
    """A ruler and a half from the south edge, and two and a half apart."""
    for site in sites(midway(), island):
        assert west + 22 <= site.x <= west + width - 22
        assert 300 + 34 <= site.y <= 300 + depth - 34


def test_islands_cap_starts_half_a_ruler_from_each_side_and_is_not_vectored():
    game = first_wave()
    game.apply("done")
    cap = [plane for plane in game.planes if plane.status is Status.CAP]
    east, west = ([plane for plane in cap if plane.x == x] for x in (1700, 100))
    assert (types(east), types(west)) == ({"Buffalo": 2}, {"Buffalo": 2, "F4F-3": 1})
    assert all(abs(plane.y - (650 + 400)) <= 70 for plane in east)
    assert all(abs(plane.y - (750 + 400)) <= 70 for plane in west)


def test_first_wave_comes_on_within_30_cm_of_the_north_edge():
    game = first_wave()
    game.apply("done")
    wave = [plane for plane in game.planes if plane.status is Status.ATTACKING]
    assert len(wave) == 21
    assert all(1200 <= plane.y <= 1500 and plane.heading == 180 for plane in wave)


def test_each_group_is_aimed_at_its_own_island():
    game = first_wave()
    actions = game.decision().actions
    for name, island in (("Soryu Kate 1", SAND), ("Kaga Val 1", EASTERN)):
        assert set(actions.targets("aim", name)) == {site.name for site in sites(game, island)}
        assert actions.targets("enter", name) == ()


@pytest.mark.parametrize("spared", [None, *FIFTEEN])
def test_raid_succeeds_by_destroying_all_15_main_targets(spared):
    game = midway()
    for site in [game.target_named(name) for name in FIFTEEN if name != spared]:
        site.damage = site.hull
    assert is_wrecked(game) == (spared is None)


@pytest.mark.parametrize(
    ("eastern", "sand", "success"), [(65, 82, True), (64, 90, False), (70, 81, False)]
)
def test_raid_succeeds_by_65_points_on_eastern_and_82_on_sand(eastern, sand, success):
    game = midway()
    for island, points in ((EASTERN, eastern), (SAND, sand)):
        for site in reversed(sites(game, island)):  # gun posts first, and the hangar last
            site.damage = min(site.hull, points)
            points -= site.damage
    assert is_wrecked(game) == success


def test_overkill_is_not_counted():
    game = midway()
    radar = game.target_named("Radar station")
    script(game, drawn("D", 10))
    bomb_hit(game, game.plane_named["Akagi Val 1"], radar, radar.pose)
    assert radar.damage == 6


@pytest.mark.parametrize("name", MAIN)
def test_strafing_explosion_does_8_to_the_hangars_power_plant_and_cable_station(name):
    game = first_wave()
    game.apply("done")
    zero, site = game.plane_named["Akagi Zero 1"], game.target_named(name)
    zero.level = 1
    zero.put((site.x, site.y - 150, 0))
    script(game, drawn("C", 0, "explosion"))
    fire_guns(game, [zero], [site])
    assert site.damage == (8 if MAIN[name] >= 12 else MAIN[name])


def test_air_units_on_the_atoll_share_its_targets():
    game = midway()
    game.target_named("Fuel depot").damage = 5
    units = [u for u in outcome(game).units if u.side is ALLIES and u.kind == "air"]
    points = sum(MAIN.values()) + 8 * 8 + 9 * 5
    assert [(u.hull, u.damage, u.fate) for u in units] == [(points, 5, Fate.DAMAGED)] * 2


def under_attack(*near):
    game = midway()
    fleet = game.table_named("Striking Force")
    form_up(game, fleet)
    for number, name in enumerate(near, 1):
        bomber, ship = game.plane_named[f"Enterprise Dauntless {number}"], game.target_named(name)
        bomber.status, bomber.table = Status.ATTACKING, fleet.id
        bomber.put(ship.pose)
    return game, fleet


def test_hiryu_and_her_escort_sail_astern_and_steer_apart():
    game, fleet = under_attack("Akagi", "Hiryu")
    apart = [ship for ship in game.standing(fleet) if ship.detached]
    rest = [ship for ship in game.standing(fleet) if not ship.detached]
    assert [ship.name for ship in apart if ship.is_carrier] == ["Hiryu"]
    assert max(ship.y for ship in apart) < min(ship.y for ship in rest)
    ask(game, SteerGroup(JAPAN, fleet.id))
    game.apply("port")
    assert "Hiryu's group" in ask(game, SteerGroup(JAPAN, fleet.id, detached=True)).prompt
    game.apply("starboard")
    move_ships(game, fleet)
    assert ({s.heading for s in rest}, {s.heading for s in apart}) == ({340}, {20})


def test_launch_holds_only_its_own_part_of_the_fleet_on_course():
    game, fleet = under_attack("Akagi", "Hiryu")
    game.decks[game.target_named("Hiryu").deck].launching = True
    assert ask(game, SteerGroup(JAPAN, fleet.id, detached=True)) is None
    assert ask(game, SteerGroup(JAPAN, fleet.id)) is not None


@pytest.mark.parametrize(("ship", "together"), [("Enterprise", True), ("Yorktown", False)])
def test_spruances_flagship_launches_bombers_and_torpedo_planes_together(ship, together):
    game = at_dawn(OUR_MIDWAY, CHARTS, scripted())
    game.table_named("Striking Force").found = True
    deck_orders(game, ALLIES)
    game.apply(f"launch {ship} Dauntless 1 at Striking Force")
    assert (f"launch {ship} Devastator 1 at Striking Force" in offered(game)) == together
