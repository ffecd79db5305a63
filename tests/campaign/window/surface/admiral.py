"""Positions in a surface action, and any order given by clicking."""

from contextlib import contextmanager
from functools import cache

from campaign import load_scenario, new_battle
from tactical.surface.setup import SurfaceSetup
from tests.campaign.window.positions import play_until


def scenario(name, seed=1, **changes):
    return new_battle(load_scenario(name).model_copy(update=changes), seed)


@cache
def _found(name, topic, side, rules):
    for seed in range(40):
        game = scenario(name, seed, rules=rules)
        if play_until(game, lambda _, d: d.topic == topic and d.side == side):
            return game
    raise AssertionError(f"No game reaches {topic}")


def at(name, topic, side="japan", rules="straddle"):
    return _found(name, topic, side, rules).copy()


def line_abeam(rules="straddle", yards=5000, **more):
    """Japan's two divisions steer north, with the enemy on their starboard beam."""

    def division(name, ships, x, y):
        return {"name": name, "ships": ships, "at": (x, y), "course": 0, "speed": 20}

    kagero = {"name": "Kagero", "mines": 1, "sweeps": True}
    own = [
        division("Cruisers", ["Chokai", "Aoba"], 0, 0),
        division("Screen", [kagero, "Oyashio"], 0, -2000),
    ]
    forces = {
        "japan": {"divisions": own},
        "allies": {"divisions": [division("Line", ["Quincy", "Astoria"], yards, 0)]},
    }
    sky = {"night": True, "weather": "clear", "steady_weather": True}
    values = {"name": "Line abeam", "rules": rules, **forces, **sky, **more}
    game = new_battle(SurfaceSetup.model_validate(values), 1)
    for division in game.commanded(game.sides[0]):  # whatever the salvo rules' lookouts rolled
        division.sees = [ship.id for ship in game.afloat(game.sides[1])]
    for ship in game.afloat(game.sides[1]):
        game.report(ship)
    return game.copy()


def carried_on_to(game, topic):
    """With no new orders."""
    while game.decision().topic != topic:
        game.apply("done")
    return game


def battle_screen(hands):
    return hands.screen.main_area.battle_screens.of(hands.screen.play.seats.session.battle)


def on_screen(hands, x, y):
    return battle_screen(hands).sea.camera.to_screen(x, y)


@contextmanager
def shift(hands):
    from pyglet.window import key

    hands.send("on_key_press", key.LSHIFT, key.MOD_SHIFT)
    hands.frames()
    yield
    hands.send("on_key_release", key.LSHIFT, 0)
    hands.frames()


def pick(hands, unit):
    if battle_screen(hands).inputs.picked != unit:
        hands.scroll_to(f"unit: {unit}", "units")
        hands.click(f"unit: {unit}")


def give(hands, action):
    """By the panel."""
    from campaign.window.surface.order_form import SWITCHED_OFF_BY

    pick(hands, action.unit)
    if not action.target:
        switch = f"order: {SWITCHED_OFF_BY.get(action.verb, action.verb)}"
        if action in hands.screen.play.deciding.proposal:
            hands.click(switch)  # which only refuses the proposal
        return hands.click(switch)
    hands.click(f"list: {action.verb}")
    hands.scroll_to(f"order: {action.verb} {action.target}", "targets")
    return hands.click(f"order: {action.verb} {action.target}")


def finish(hands):
    """With none of the staff's proposals."""
    hands.click("decline" if "decline" in hands.spots else "main")
