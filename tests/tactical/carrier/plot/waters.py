"""Small battles on the plot, with charts whose numbers are fixed here."""

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.game import at_dawn
from tactical.carrier.plot.kinds import News, Source
from tactical.carrier.plot.setup import PlotSetup, ScoutingSetup
from tactical.carrier.plot.state import NO_COURSE, Contact, Ships
from tactical.carrier.rules.plot.dawn import lay_out_plot
from tactical.carrier.rules.plot.sea_orders import SeaPlotOrders
from tactical.carrier.rules.plot.turn import BriefAdmirals
from tactical.carrier.schema import CarrierData
from tactical.carrier.setup import AirfieldSetup, AirUnitSetup, CarrierSetup, ForceSetup, GroupSetup
from tactical.core.dice import seeded
from tactical.core.sides import JAPAN
from tests.tactical.carrier.rules import tabletop
from tests.tactical.carrier.rules.tabletop import ask, carrier, cruiser, destroyer, script, wing

NUMBERS = {
    "sailing": {
        "knots": {"carrier": 30, "cruiser": 32, "destroyer": 34, "marines": 14},
        "usual_knots": 28,
        "heavy_damage_percent": 60,
        "wind_over_deck": 32,
        "least_upwind_knots": 8,
        "gun_range": 20,
    },
    "weather": {
        "wind_knots": (6, 20),
        "squall_radius": (20, 40),
        "squalls_within": 260,
        "seen_within": 45,
        "sighting_percent": 30,
        "finding_percent": 50,
    },
    "search": {
        "floatplane": {"radius": 300, "knots": 120},
        "flying_boat": {"radius": 500, "knots": 100},
        "scouts_in_a_counter": 3,
        "head_start": 1,
        "refuelling_turns": 1,
        "sure_within": 10,
        "seen_within": 30,
        "sighting_percent": 80,
        "small_group": 2,
        "small_group_percent": 50,
        "noticed_percent": 50,
        "noticed_by_radar_percent": 80,
        "shot_down_percent": 25,
        "radar_range": 100,
        "shadowing_turns": 2,
        "shadow_keeps_touch_percent": 90,
    },
    "reports": {
        "late_percent": 35,
        "error": 40,
        "course_error": 40,
        "shadow_error": 10,
        "carriers_missed_percent": 15,
        "false_carrier_percent": 20,
        "miscount_percent": 30,
        "bearing_error": 20,
        "bearing_distance": 175,
        "bearing_circle": 90,
        "enemy_knots": 24,
        "forgotten_after": 12,
    },
    "flights": {
        "stretch_percent": 25,
        "reserve_percent": 10,
        "forming_miles": 40,
        "sure_within": 20,
        "found_within": 60,
        "finding_percent": 90,
        "widens_by": 25,
        "searching_percent": 60,
        "straggle_percent": 10,
        "straggler_error": 35,
        "ditching_percent": 50,
        "dark_landing_percent": 25,
    },
    "reach": {
        "Zero": {"radius": 300, "knots": 180},
        "Val": {"radius": 200, "knots": 160},
        "Kate": {"radius": 240, "knots": 120},
        "Wildcat": {"radius": 175, "knots": 150},
        "Dauntless": {"radius": 240, "knots": 150},
    },
}


def _charts():
    data = tabletop.CHARTS.data.model_dump()
    for part, numbers in NUMBERS.items():
        data["plot"][part].update(numbers)
    return CarrierCharts(CarrierData.model_validate(data))


CHARTS = _charts()
OPEN_SEA = (0.0, -140.0)  # on the equator, where a minute each way is a mile
CALM = PlotSetup(centre=OPEN_SEA, wind_from=0, wind_knots=12, squalls=0)
EXACT = ScoutingSetup(estimate_within=0, expects_carriers=1)  # and so rolls no dice


def at(x, y):
    """The position that is so many miles east and north of the centre."""
    return OPEN_SEA[0] + y / 60, OPEN_SEA[1] + x / 60


def group(name, place, *ships, **more):
    return GroupSetup(name=name, ships=ships, **{"position": at(*place), "course": 90, **more})


def base(name, place, *squadrons, **more):
    unit = AirUnitSetup(name=f"{name} Wing", squadrons=squadrons)
    return AirfieldSetup(name=name, position=at(*place), units=(unit,), **more)


def force(*groups, **more):
    return ForceSetup(groups=groups, **{"scouting": EXACT, **more})


def japanese(*squadrons, **more):
    """Akagi, Tone and Arashi at the centre, heading east, with two scouts."""
    akagi = carrier("Akagi", *squadrons or [wing("Val", 2)])
    return force(group("Mobile Force", (0, 0), akagi, cruiser("Tone"), destroyer("Arashi")), **more)


def american(*squadrons, place=(160, 0), **more):
    hornet = carrier("Hornet", *squadrons or [wing("Dauntless", 2)])
    return force(group("Task Force 16", place, hornet, cruiser()), **more)


def setup_of(japan=None, allies=None, plot=CALM, **more):
    japan, allies = japan or japanese(), allies or american()
    return CarrierSetup(name="Test", japan=japan, allies=allies, plot=plot, **more)


def dawn(japan=None, allies=None, turn=1, **more):
    """A battle whose admirals are briefed. No die may be rolled until some are scripted."""
    game = at_dawn(setup_of(japan, allies, **more), CHARTS, seeded(0))
    lay_out_plot(game)
    BriefAdmirals().run(game)
    game.turn, game.events = turn, []
    script(game)
    return game


def contact(game, x, y, carriers=1, course=NO_COURSE, name="Contact A"):
    """Gives Japan a contact that a scout has just reported."""
    state = game.sea.side(JAPAN)
    state.contacts.append(Contact(name, Source.SCOUT, game.turn, x, y, course, 40, Ships(carriers)))
    state.lettered += 1
    return state.contacts[-1]


def asked(game, side=JAPAN):
    game.sea.side(side).tell(News.TIME)
    return ask(game, SeaPlotOrders(side))


def order(game, *orders, side=JAPAN):
    asked(game, side)
    for each in (*orders, "done"):
        game.apply(each)
