"""Small operations on a plain chart, with the game's own tables and counters.

The chart has 32 columns of 44 rows. Ice fills rows 1 and 2, column AE is the hostile coast, and AF
is land. Down a column, the distance is the difference of the rows; along a row, of the columns.
The convoy's lane runs down column K. Turn 1 is dark, and turns 2 and 3 are light.
"""

from tactical.convoy.charts import ConvoyCharts, standard_charts
from tactical.convoy.game import laid_out
from tactical.convoy.kinds import Weather
from tactical.convoy.rules.contacts import put_in_contact
from tactical.convoy.schema import ConvoyData
from tactical.convoy.setup import ConvoyOptions, ConvoySetup
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, GERMANY
from tactical.core.steps import Step

RAIDER, ESCORT = GERMANY, ALLIES
MERCHANTS = ["Alpha", "Bravo", "Charlie", "Delta", "Echo"]
SEASON = {
    "months": list(range(1, 13)),
    "light": ["night", "day", "day"],
    "after_clear": ["clear", "clear", "clear", "clear", "fog", "storm"],
    "after_fog": ["clear", "fog", "fog", "fog", "fog", "storm"],
    "after_storm": ["clear", "fog", "storm", "storm", "storm", "storm"],
    "ice": [[7.15, -20], [7.15, 20]],
}
SHEET = {
    "middle": [0, 0],
    "places": {},
    "coasts": {"East": [[-20, 3], [20, 3], [20, 10], [-20, 10]]},
    "seasons": {"always": SEASON},
}
PLAIN = {"charts": {"Plain": SHEET}, "terrain": {"Plain": ["." * 30 + ",#"] * 44}}
CHARTS = ConvoyCharts(ConvoyData.model_validate(standard_charts().data.model_dump() | PLAIN))


def force(name, start, *ships, **keys):
    """Each of `ships` is a type and then its names."""
    entries = [{"type": each[0], "names": each[1:]} for each in ships]
    return {"name": name, "start": start, "ships": entries, **keys}


def convoy(*escorts, start="K20", merchants=MERCHANTS, **keys):
    return force("PQ", start, ("freighter", *merchants), *escorts, **{"route": ["K42"], **keys})


def boat(start="K20", name="U-1", **keys):
    return force(f"Patrol of {name}", start, ("submarine", name), **keys)


def cruiser(name, start, **keys):
    return force(f"{name} Group", start, ("heavy cruiser", name), **keys)


def wing(name, aircraft_type, aircraft=6, **keys):
    home = {} if "carrier" in keys else {"base": "W20"}
    return {"name": name, "type": aircraft_type, "aircraft": aircraft, **home, **keys}


CORVETTES = ("corvette", "Lotus", "Poppy")  # an ASW of 4, and one flak die


def _command(pieces):
    forces = [each for each in pieces if "ships" in each]
    return {"forces": forces, "air": [each for each in pieces if "ships" not in each]}


def scenario(escort, raider, **keys):
    """Each side is a list of forces and air units. `keys` are the scenario's, or its options."""
    options = {key: keys.pop(key) for key in list(keys) if key in ConvoyOptions.model_fields}
    sides = {"allies": _command(escort), "germany": _command(raider)}
    sheet = {"name": "Trial", "chart": "Plain", "date": "1942-07-01", "hostile_coast": "East"}
    return ConvoySetup.model_validate({**sheet, **sides, "options": options, **keys})


def operation(escort=None, raider=None, turn=2, weather="clear", **keys):
    """With no step to play. Unless it is given more, each side has one force, far apart."""
    setup = scenario(escort or [convoy()], raider or [boat("AA40")], **keys)
    game = laid_out(setup, CHARTS, scripted())
    game.turn, game.weather = turn, Weather(weather)
    return game


class Log(list):
    def of(self, kind):
        return [event.facts for event in self if event.kind == kind]

    def kinds(self, side=None):
        return [event.kind for event in self if side is None or event.visible_to(side)]


def play(game, step=None, *orders, dice=()):
    """Runs a step or a rule, if one is given, and then the orders. Every die must be rolled."""
    game.dice, game.events = scripted(*dice), []
    if isinstance(step, Step):
        game.then(step)
        game.advance()
    elif step is not None:
        step(game)
    log = Log(game.events)
    for order in orders:
        log += game.apply(order)
    assert game.dice.rolled == len(dice), f"only {game.dice.rolled} of {dice} were rolled"
    return log


def named(game, name):
    """A force of either side, or None."""
    return game.force(ESCORT, name) or game.force(RAIDER, name)


def hex_of(game, name):
    return game.grid.names[named(game, name).hex]


def gap(game, name, other):
    """In hexes, to another force or a hex."""
    there = named(game, other).hex if named(game, other) else game.grid.numbers[other]
    return game.grid.distance(named(game, name).hex, there)


def found(game, *names):
    """Puts forces in contact."""
    for name in names:
        put_in_contact(game, named(game, name))
    return game


def in_contact(game, name):
    return game.detected(named(game, name))


def damage(game, name):
    return game.ship_named(name).damage


def air_unit(game, name):
    return next(unit for staff in game.staffs for unit in staff.wings if unit.name == name)


def asked(game):
    decision = game.decision()
    return None if decision is None else (decision.side, decision.topic)


def choices(game, verb):
    """The units that may be given an order."""
    return [offer.unit for offer in game.decision().actions.offers if offer.verb == verb]
