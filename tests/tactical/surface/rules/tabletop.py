"""Sets up a sea by hand. Our own numbers are pinned, and those of the rule texts are the data's."""

import pytest

from tactical.core.decision import Action
from tactical.core.dice import scripted
from tactical.core.errors import IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.charts import SurfaceCharts
from tactical.surface.data import read_surface_data
from tactical.surface.forces import deployed
from tactical.surface.rules.gunfire import Gunfire, GunOrders
from tactical.surface.rules.movement import AfterTheMove, SideMoves
from tactical.surface.rules.plot_orders import PlotOrders
from tactical.surface.schema import SurfaceData
from tactical.surface.sea import SLICES
from tactical.surface.setup import SurfaceSetup
from tactical.surface.wording import surface_line

BOTH = pytest.mark.parametrize("rules", ["straddle", "salvo"])
STANDARD = read_surface_data().model_dump()
TWELVE_INCH = next(gun for gun in STANDARD["rules"]["guns"] if gun["calibre"] == 12)
FIRST_WAR = "1916-05-31"
FLASHING = "1941-01-01"  # before the navy has flashless powder

CRITICAL = ["flooding", "fire", "engines", "rudder", "director", "radar", "magazine", "2"]
UNDERWATER = ["1", "2", "3 flooding", "4", "20"]
SHELL = ["1", "belt: 4", "belt: 2 flooding", "turret: main", "secondary", "tubes", "fire"]
SHELL += ["critical", "belt: critical"]
NO_HARM = 12  # on any of those tables
NOT_A_DUD, DUD = 11, 10
MODIFIERS = {
    **{"crack crew": 1, "green crew": -1, "small target": -1, "slow target": 1},
    **{"unlit": -2, "by radar": -1, "director out": -2, "surprised": -3},
    **{"silhouetted": 1, "against the dark": -2, "heavy sea": -1},
    **{"heavy guns": -1, "far in the dark": -1},
}
# By the distance run, and then by the torpedoes in the spread.
TORPEDO = [[3, 4, 5, 6], [2, 3, 4, 5], [1, 2, 3, 4], [0, 1, 2, 3], [-1, 0, 1, 2]]


def by_d12(results):
    return results + [""] * (12 - len(results))


def gun(calibre, reach, attack, belt, deck, equivalent):
    values = {"calibre": calibre, "reach": reach, "worth": attack / 40, "rounds": 4}
    return {**values, "belt": belt, "deck": deck, "equivalent": equivalent}


PINS = {
    "cards": {
        **{"tons_for_a_box": 10, "speed_by_fifths": [100, 90, 75, 50, 25]},
        **{"small_under": 2800, "light_under": 9000, "nimble_under": 5500, "slow_under": 16},
        **{"bulged_from": 25000, "bulged_percent": 50, "tons_for_a_point": 500},
        "flak_by_year": [[1900, 2]],
        "armor": [
            {"name": each["name"], "belt": belt, "deck": deck}
            for each, belt, deck in zip(
                STANDARD["rules"]["cards"]["armor"],
                [14, 11, 8, 3, 1],
                [6, 4, 3.5, 1.25, 0.75],
                strict=True,
            )
        ],
    },
    "formations": {"interval": 500, "joins_within": 2500},
    "errands": {"last_approach": 1500, "rescue_points": 1, "rams_within": 2},
    "smoke": {"turns_in_a_gale": 1, "radius": 500},
    "mines": {
        **{"radius": 600, "density": 5, "warhead": 100, "live_after": 2},
        **{"sweep_speed": 12, "sweep_need": 8, "swept": 3},
    },
    "sight": {
        **{"day": 24000, "night": 8000, "small_percent": 75, "asleep_percent": 50},
        **{"lit_percent": 200, "lit_most": 24000, "radar": [0, 12000, 20000, 28000]},
        **{"fires_blind_from": 2, "shaken_turns": 2, "rumour": 4000},
    },
    "gunnery": {
        **{"mask_width": 60, "slow_target": 10, "hopeless": 2},
        **{"first_war_reach": 80, "first_war_penetration": 50},
        # Of a gun that reaches 20,000 yards: short to 6,000, and long beyond 12,000.
        **{"rows": [10, 20, 30, 40, 50, 60, 75, 100], "short_rows": 3, "long_from": 6},
        "preference": [[0, [4, 8, 12, 15]], [7.5, [20, 20, 15, 4]]],
    },
    "guns": [
        gun(12, 30000, 20, [20, 4], 3, [1, TWELVE_INCH["equivalent"][1], 3, 3]),
        gun(8, 20000, 10, [12, 2], 1, [0.5, 1, 1.5, 2]),
        gun(6, 20000, 5, [6, 1], 0.5, [0.25, 1, 1, 1]),
        gun(4, 20000, 2, [3, 0], 0, [0.25, 1, 1, 1]),
    ],
    "torpedo": {
        **{"lane": 300, "arms_after": 500, "reload_turns": 3, "deep_percent": 150},
        **{"rows": [3000, 6000, 10000, 15000, 50000]},
        **{"sighted_within": 3000, "night_wake_percent": 50},
        "modifiers": {
            **{"end on": -2, "small target": -1, "slow target": 2},
            **{"target surprised": 2, "target evading": -1},
        },
    },
    "torpedoes": {
        "Test": {
            "settings": [[40, 8000], [30, 15000]],
            **{"warhead": 100, "wake": 6, "duds": [[1900, DUD]]},
        }
    },
    "damage": {
        **{"critical": by_d12(CRITICAL), "underwater": by_d12(UNDERWATER), "jammed_turns": 2},
        **{"magazine_need": 2, "flash_need": 3, "fire_need": 4},
        "repair": dict.fromkeys(CRITICAL[:6], 6),
        **{"crippled_percent": 75, "founders_need": 7, "founders_in_tow": 3},
        **{"grounds_need": 8, "grounding": "2 flooding"},
    },
    "air": {
        **{"flak_need": 1, "pressed_flak_need": 2, "fighter_need": 4, "cover_within": 1500},
        "aircraft": {"dive bombers": {"need": 2, "pressed": 4, "warhead": 50}},
        "modifiers": {"small target": -1, "slow target": 2, "target evading": -1, "night": -1},
    },
    "ending": {"escape": 30000, "unseen_turns": 2, "quiet_turns": 12, "out_of_action_percent": 50},
    "crews": {"green": -1, "trained": 0, "crack": 1},
    "straddle": {
        "visibility": [50, 100, 100, 100, 100, 125],
        "need": [9, 8, 7, 6, 5, 4, 3, 2],
        "attack_percent": [*STANDARD["rules"]["straddle"]["attack_percent"][:3], *[100] * 5],
        "unpierced_columns": 2,
        # The nth column, from 0, takes n hull boxes, or one more on a 6.
        "columns": [
            {"ratio": ratio, "hull": [n] * 5 + [n + 1], "armament": [0, 0, 0, 0, 1, 2]}
            for n, ratio in enumerate([0, 25, 50, 100, 200, 400])
        ],
        **{"torpedo_die": 10, "torpedo": TORPEDO},
        "modifiers": {**MODIFIERS, "new target": -1, "target evading": -2, "evading": -2},
    },
    "salvo": {
        **{"collision": 150, "collision_need": 3},
        "collision_damage": [[0, 2, 2], [4000, 1, 3], [20000, 0, 4]],
        **{"codes": ["4", "3", "2", "1+", "1", "1", "1/2", "1/4"], "confirms": 4},
        **{"morale_need": 6, "detection": [12, 9, 6, 3], "warned": 3, "torpedo": TORPEDO},
        "daylight": 2,
        "signals": {"radio": 8, "lamp": 10, "decode": 9},
        "modifiers": MODIFIERS,
        "damage": {
            **dict.fromkeys(["BB", "CA", "CL"], by_d12(SHELL)),
            "DD": by_d12(["2", *SHELL[1:]]),
        },
        "weather": {
            "first": ["clear"] * 9 + ["haze", "rain", "fog"],
            **{"clears_need": 1, "thickens_from": 12},
            "squall_need": dict.fromkeys(["clear", "haze", "rain", "snow", "fog"], 2),
            **{"squall_radius": 2000, "squall_turns": 12, "squall_within": 12000, "wind_speed": 10},
        },
    },
    "visibility": {
        **{"clear": [100] * 6, "haze": [75] * 6},
        **dict.fromkeys(["rain", "snow", "fog"], (10, 20, 30, 40, 50, 60)),
    },
}


def merged(values, pins):
    if not (isinstance(values, dict) and isinstance(pins, dict)):
        return pins
    return {**values, **{key: merged(values.get(key), pin) for key, pin in pins.items()}}


def pinned():
    navy = {**STANDARD["navies"]["Dutch"], "flashless_from": 1942, "optics": []}
    data = merged(STANDARD, {"rules": PINS, "navies": {"Test": navy}})
    return SurfaceCharts(SurfaceData.model_validate(data))


def ship_class(kind, tons, speed, ships, **more):
    torpedo = {"torpedo": "Test"} if "tubes" in more else {}
    values = {"navy": "Test", "kind": kind, "tons": tons, "speed": speed, "radar": 0}
    return {**values, "ships": ships.split(), **torpedo, **more}


CHARTS = pinned()
CAPITAL = {"belt": 12, "turret": 10, "guns": ["12: 2x2F 2x2A", "6: 3x2P 3x2S"]}
CLASSES = {
    # 15 hull boxes, and a defence factor of 180
    "Battleship": ship_class("battleship", 32400, 24, "Kongo Hiei Warspite", deck=4, **CAPITAL),
    "Battlecruiser": ship_class("battleship", 32400, 30, "Hood", deck=2, **CAPITAL),
    # 10 and 100
    "Cruiser": ship_class(
        *("cruiser", 10000, 30, "Aoba Kako Furutaka Kinugasa Chokai Exeter York Kent"),
        **{"belt": 3, "deck": 1.25, "turret": 6, "guns": ["8: 2x2F 2x2A"], "tubes": "4P 4S"},
    ),
    # 8 and 70
    "Light cruiser": ship_class(
        "cruiser", 4900, 32, "Tenryu Ajax", belt=1, guns=["6: 2x2F 2B 1A", "4: 5x1P 5x1S"]
    ),
    # 5 and 40
    "Destroyer": ship_class(
        *("destroyer", 1600, 36, "Fubuki Ayanami Yudachi Electra Jupiter"),
        **{"guns": ["4: 2F 2A"], "tubes": "2x3B", "reloads": 1},
    ),
    "Merchant": ship_class("merchant", 6400, 14, "Maru Clan"),
}


# Forces


def line(*ships, at=(0, 0), course=0, speed=20, **more):
    """A division, with its leader at a place."""
    return {"ships": ships, "at": at, "course": course, "speed": speed, **more}


def force(*divisions, **more):
    """Its divisions are the Van, the Rear and the Flank."""
    names = ["Van", "Rear", "Flank"]
    return {"divisions": [{"name": names[n], **d} for n, d in enumerate(divisions)], **more}


def setup_of(japan, allies=None, **more):
    """A side is a force or one line. Unless they are given, the Allies are far out of sight."""
    allies = allies or line("Kent", at=(90_000, 90_000))
    japan, allies = (each if "divisions" in each else force(each) for each in (japan, allies))
    values = {"name": "Test", "date": "1942-10-01", "classes": CLASSES, **more}
    return SurfaceSetup.model_validate({**values, "japan": japan, "allies": allies})


def sea(japan, allies=None, **more):
    """On turn 1, with nothing yet seen. No die may be rolled until some are scripted."""
    game = deployed(setup_of(japan, allies, **more), CHARTS, scripted())
    for each in game.ships:
        each.track = [each.x, each.y] * (SLICES + 1)
    return game


def met(japan, allies, **more):
    """Each division has every enemy ship in sight."""
    game = sea(japan, allies, **more)
    for side in game.sides:
        for each in game.afloat(side):
            game.report(each)
        for division in game.commanded(side):
            division.sees = [each.id for each in game.afloat(game.opponent(side))]
    return game


def duel(firer="Aoba", target="Exeter", yards=8000, **more):
    """The target is on the starboard beam and holds its fire. The firer has the range of it, and
    fires at the normal rate with no star shell."""
    return one_sided(met(line(firer), line(target, at=(yards, 0)), **more))


def one_sided(game):
    for division in game.commanded(ALLIES):
        division.holding_fire = True
    for division in game.commanded(JAPAN):
        division.rate, division.light = "normal", "nothing"
    for each in game.afloat(JAPAN):
        each.engaged = game.afloat(ALLIES)[0].id
    return game


def island(west, south, east, north):
    corners = [(west, south), (west, north), (east, north), (east, south)]
    return [{"name": "Savo", "outline": corners}]


def van(game, side=JAPAN):
    return game.division_named(side, "Van")


def knock_out(game, name, tier, count=None):
    ship = game.ship_named(name)
    ship.lost |= sum([m.bit for m in game.card(ship).mounts if m.tier == tier][:count])
    return ship


def stopped(game, name):
    """Dead in the water."""
    ship = game.ship_named(name)
    ship.troubles, ship.speed = ["engines", "engines"], 0
    return ship


def place(game, name):
    return game.ship_named(name).pose


# Play


def run(game, *steps, dice=()):
    """Plays steps that ask nothing. They must roll just those dice, and every event has words."""
    game.dice, game.events, game.stack = scripted(*dice), [], list(reversed(steps))
    game.advance()
    assert game.dice.rolled == len(dice), f"only {game.dice.rolled} of {dice} were rolled"
    assert all(surface_line(event).rule for event in game.events if event.kind != "battle_ends")


def ask(game, step):
    game.bridge(step.side).given, game.stack = [], [step]
    game.advance()
    return game.decision()


def give(game, *orders):
    for text in orders:
        for action in [text] if isinstance(text, Action) else game.parse(text):
            game.apply(action)


def order(game, step, *orders):
    ask(game, step)
    give(game, *orders, "done")


def refusal(game, step, *orders):
    """Why the last of some orders is refused."""
    ask(game, step)
    give(game, *orders[:-1])
    with pytest.raises(IllegalActionError) as error:
        give(game, orders[-1])
    return str(error.value)


PLOT, GUNS = PlotOrders(JAPAN), GunOrders(JAPAN)


def move(game, *orders, dice=()):
    """Japan gives those orders, and both sides move."""
    if orders:
        order(game, PLOT, *orders)
    run(game, SideMoves(JAPAN), SideMoves(ALLIES), AfterTheMove(), dice=dice)


def fire(game, *orders, dice=()):
    """Japan gives those orders, and the guns fire. Returns each battery's shot."""
    if orders:
        order(game, GUNS, *orders)
    run(game, Gunfire(), dice=dice)
    return facts(game, "salvo_fired")


def shots(game, *orders):
    """The same, with as many dice as it takes, none of which hits."""
    if orders:
        order(game, GUNS, *orders)
    game.dice, game.events = scripted(*[9 if game.fixed.salvo else 10] * 50), []
    Gunfire().run(game)
    return facts(game, "salvo_fired")


def known_to(game, side):
    """With a step still to come, since nothing is secret once the action is over."""
    going_on = game.copy()
    going_on.stack = [PLOT]
    return going_on.view(side).known


def facts(game, kind):
    return [event.facts for event in game.events if event.kind == kind]


def log(game):
    return [surface_line(event).text.strip() for event in game.events]
