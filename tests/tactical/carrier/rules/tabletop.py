"""Sets up a table by hand, on charts whose calibrated values are pinned."""

from campaign.lab.calibration.carrier_days import searched_by_dice
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.data import read_carrier_data
from tactical.carrier.game import at_dawn
from tactical.carrier.kinds import AirRole, Payload, Status
from tactical.carrier.pieces import Plane, Strike
from tactical.carrier.rules.deck_orders import DeckOrders
from tactical.carrier.rules.sequence import BattleTurn, EndBattleTurn, PlayPhase
from tactical.carrier.schema import CarrierData
from tactical.carrier.setup import (
    AirfieldSetup,
    AirUnitSetup,
    CarrierSetup,
    ForceSetup,
    GroupSetup,
    ShipSetup,
    Squadron,
)
from tactical.core.battle import Kind
from tactical.core.decision import DONE, Action
from tactical.core.dice import scripted, seeded
from tactical.core.sides import ALLIES, JAPAN
from tactical.scenarios import load_scenario

# Points and their count in 20; then the chances in 100 of an explosion and of another special.
MIXES = {
    "A": ({0: 8, 1: 6, 2: 4, 3: 2}, 1, 10),
    "B": ({0: 6, 1: 2, 2: 4, 3: 4, 4: 3, 6: 1}, 2, 15),
    "C": ({0: 6, 2: 3, 3: 3, 4: 3, 6: 3, 7: 1, 8: 1}, 4, 25),
    "D": ({0: 5, 4: 4, 6: 5, 8: 3, 10: 3}, 8, 40),
}
SIZES = {
    "carrier": (130, 34),
    "battleship": (120, 32),
    "cruiser": (104, 24),
    "light cruiser": (90, 20),
    "destroyer": (70, 16),
    "marines": (100, 28),
}
SITES = {
    "hangar": (0, 0),
    "fuel depot": (1000, 0),
    "battery": (2000, 0),
    "gun post": (3000, 0),
    "command post": (4000, 0),
}
SPECIALS = ["left rudder", "right rudder", "engine", "pilot", "smoke", "fire"]
JAPANESE = ("Zero", "Val", "Kate")
TRUE_AIM = (1, 1, 1, 1)  # the four one-faced dice of a bomb or torpedo that cannot stray
HIT = 1  # on a heavy gun's die


def faces_of(letter):
    return [points for points, count in MIXES[letter][0].items() for _ in range(count)]


def pinned(**aim):
    data = read_carrier_data().model_dump()
    rules = data["rules"]
    rules["aim"] = {
        "crews": {**rules["aim"]["crews"], "green": 150, "trained": 100, "elite": 75},
        "dive": 0,
        "level": (0, 0, 0, 0),
        "torpedo": 0,
        "torpedo_degrees": 0,
        "damaged": 50,
        **aim,
    }
    for letter, (_, explosion, special) in MIXES.items():
        mix = {"points": faces_of(letter), "explosion": explosion, "special": special}
        rules["damage"][letter] = mix
    for name, card in rules["cards"].items():
        card["size"] = SIZES.get(name, (68, 44))
    rules["flak"]["hit_in"] = 3
    rules["day"]["moves"] = 8
    rules["decks"]["spare_room"] = 2
    rules["special"]["second_strike_turns"] = 2
    rules["cards"]["armored carrier"]["armor"] = 3
    rules["strikes"].update(entry_distance=900, circling_turns=4, cap_level=3)
    rules["strikes"]["entry_levels"] = {"fighter": 3, "bomber": 3, "torpedo": 1}
    for torpedo in rules["torpedoes"].values():
        torpedo["error"] = 100
    rules["direction"] = {}  # the schema's defaults
    for name in ("Zero", "A6M5"):
        data["aircraft"][name].update(cannon_bursts=4, without_cannon=("AA", "A"))
    core = [(-130, 130), (130, 130), (-130, -130), (130, -130)]
    rules["ships"].update(core=core, first_ring=400, spacing=240)
    sites = [{"card": card, "at": at} for card, at in SITES.items()]
    rules["airfield"] = {"spacing": 260, "sites": sites}
    return CarrierCharts(CarrierData.model_validate(data))


CHARTS = pinned()
OUR_MIDWAY = searched_by_dice("midway")
MIDWAY = load_scenario("midway-as-published")


# Forces


def wing(aircraft, count=1, starts="deck"):
    return Squadron(aircraft=aircraft, count=count, starts=starts)


def carrier(name, *squadrons, hull=40, damage=0):
    return ShipSetup(name=name, kind=Kind.CARRIER, hull=hull, damage=damage, squadrons=squadrons)


def cruiser(name="Astoria", hull=30, **more):
    return ShipSetup(name=name, kind=Kind.CRUISER, hull=hull, **more)


def destroyer(name="Hammann"):
    return ShipSetup(name=name, kind=Kind.DESTROYER, hull=20)


def force(name, *groups, **more):
    """Its groups are "<name> 1", "<name> 2" and so on."""
    named = [GroupSetup(name=f"{name} {n}", ships=ships) for n, ships in enumerate(groups, 1)]
    return ForceSetup(groups=tuple(named), **{"found": True, **more})


def fleet(*ships, **more):
    return force("Mobile Force", ships, **more)


def task_force(*ships, **more):
    return force("Task Force", ships, **more)


def battle(japan, allies, charts=CHARTS):
    return at_dawn(CarrierSetup(name="Test", japan=japan, allies=allies), charts, seeded(0))


def day(*ships, **more):
    """Japanese ships, and a cruiser in Task Force 1 for them to strike at."""
    return battle(fleet(*ships, **more), task_force(cruiser()))


def midway(**japanese):
    """The scenario at dawn, with any changes to Japan's setup. No die may be rolled yet."""
    setup = MIDWAY.model_copy(update={"japan": MIDWAY.japan.model_copy(update=japanese)})
    return at_dawn(setup, CHARTS, scripted())


def _raid(allies, charts, **japanese):
    game = battle(fleet(carrier("Akagi", wing("Val", 1, "hangar")), **japanese), allies, charts)
    game.tables[1].raided = True
    game.table, game.move = 1, 1
    script(game)
    return game


def sea(*ships, charts=CHARTS, **japanese):
    """A raid on Task Force 1, whose ships all lie at (0, 0) heading north until they are put
    elsewhere. No die may be rolled until some are scripted."""
    home = (carrier("Hornet", wing("Dauntless", 1, "hangar")),)
    return _raid(force("Task Force", ships or (carrier("Yorktown"),), home), charts, **japanese)


def airfield(*squadrons):
    unit = AirUnitSetup(name="Marines", squadrons=squadrons)
    return ForceSetup(airfield=AirfieldSetup(name="Island", units=(unit,)))


def island(*squadrons):
    """A raid on an airfield, whose targets stand a metre apart."""
    return _raid(airfield(*squadrons or [wing("Buffalo", 1, "hangar")]), CHARTS)


def aloft(game, aircraft, pose=(0, 0, 0), level=1, **state):
    """A new aircraft on the raided table: Japanese types attack, and the others are CAP."""
    side = JAPAN if aircraft in JAPANESE else ALLIES
    deck = next(deck for deck in game.decks if deck.side is side)
    loads = {
        AirRole.FIGHTER: Payload.NONE,
        AirRole.BOMBER: Payload.BOMB,
        AirRole.TORPEDO: Payload.TORPEDO,
    }
    load, number = loads[game.charts.aircraft[aircraft].role], len(game.planes)
    name = f"{aircraft} {number}"
    plane = Plane(
        number, name, side, deck.name, aircraft, "trained", deck.id, Status.CAP, load, load
    )
    if side is JAPAN:
        plane.status, plane.strike = Status.ATTACKING, 1
        game.strikes = game.strikes or [Strike(1, JAPAN, 0, 1, game.turn - 2, game.turn)]
    plane.table, plane.level, plane.station = 1, level, level
    plane.before = plane.last = plane.next = "slow straight"
    plane.put(pose)
    for field, value in state.items():
        assert hasattr(plane, field)
        setattr(plane, field, value)
    game.planes.append(plane)
    game.plane_named[name] = plane
    return plane


def hurt(game, name, damage, fires=0):
    """A ship as if it had taken that many boxes in this battle, with its deck untouched."""
    ship = game.target_named(name)
    ship.damage, ship.fires, ship.hit = damage, fires, True
    return ship


# Dice


def drawn(letter, points, special=None):
    """The dice that draw that result from a damage set."""
    face = faces_of(letter).index(points) + 1
    if special is None:
        return face, 100
    if special == "explosion":
        return face, 1
    return face, MIXES[letter][1] + 1, SPECIALS.index(special) + 1


def script(game, *rolls):
    """Each roll is a face, or a tuple of faces."""
    faces = [face for roll in rolls for face in (roll if isinstance(roll, tuple) else (roll,))]
    game.dice = scripted(*faces)


def all_rolled(game):
    return game.dice.rolled == len(game.dice.script)


def facts(game, kind):
    return [event.facts for event in game.events if event.kind == kind]


# Play


def ask(game, step):
    """Plays one step by itself, and returns its decision if it has one."""
    game.stack = [step]
    game.advance()
    return game.decision()


def offered(game):
    return [str(action) for action in game.decision().actions]


def deck_orders(game, side=JAPAN):
    game.staff(side).has_news = True
    return ask(game, DeckOrders(side))


def order(game, *orders, side=JAPAN):
    deck_orders(game, side)
    for each in (*orders, "done"):
        game.apply(each)


def may_order(game, text, side=JAPAN):
    return deck_orders(game, side) is not None and text in offered(game)


def play_out(game, jettison=False):
    """Answers what is asked: everything goes straight on, and may first drop its load."""
    while decision := game.decision():
        offers = {offer.verb: offer for offer in decision.actions.offers}
        if jettison and "jettison" in offers:
            game.apply(Action("jettison", offers["jettison"].unit))
        elif "plan" in offers:
            game.apply(Action("plan", offers["plan"].unit, "slow straight"))
        else:
            game.apply(Action("ahead") if "ahead" in offers else DONE)


def finish_turn(game, turns=1, jettison=True):
    """Plays on from the deck orders of this turn to those of the next."""
    for _ in range(turns):
        ask(game, PlayPhase())
        play_out(game, jettison)
        EndBattleTurn().run(game)
        if game.stack:
            BattleTurn().run(game)
        game.stack = []
