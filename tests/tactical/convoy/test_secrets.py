"""Convoy rule 2: two operations that differ only in a force that has not been found look alike."""

import random
import re
from operator import methodcaller

import pytest

from tactical.convoy.ai.commander import command
from tactical.convoy.charts import standard_charts
from tactical.convoy.game import laid_out
from tactical.convoy.navigation import navigable_water
from tactical.convoy.procedure.stations import safe_water
from tactical.convoy.rules.sequence import ConvoyTurn
from tactical.core.codec import encode
from tactical.core.decision import DONE, Action
from tactical.core.dice import Dice, derive_seed, scripted
from tactical.core.errors import SeasError
from tactical.core.sides import ALLIES, GERMANY
from tests.tactical.convoy.playing import fields_of, setup_of


class Twin:
    """One of a pair of operations, as one side watches it.

    A hidden force rolls dice of its own, which would put the pair's dice out of step. So a roll
    here depends only on how much the watcher has been told.
    """

    def __init__(self, setup, watcher, seed):
        self.watcher, self.seed, self.told = watcher, seed, []
        self.game = laid_out(setup, standard_charts(), scripted())

    def news(self, game):
        return [event for event in game.events if event.visible_to(self.watcher)]

    def begin(self):
        self.game.then(ConvoyTurn())
        self.play(methodcaller("advance"))

    def apply(self, actions):
        for action in actions:
            self.play(methodcaller("apply", action))

    def play(self, move):
        self.game.dice = scripted(*self.rolls_for(move))
        move(self.game)
        self.told += self.news(self.game)
        self.game.events = []

    def rolls_for(self, move):
        """Tries the move on copies, adding a roll to the script each time that it runs out."""
        rolls = []
        while True:
            trial = self.game.copy()
            trial.dice = scripted(*rolls)
            try:
                move(trial)
            except LookupError as ran_out:
                faces = int(
                    re.fullmatch(r"The script has no roll \d+, of a d(\d+)", str(ran_out))[1]
                )
                told = len(self.told) + len(self.news(trial))
                rolls.append(derive_seed(self.seed, f"{told} {faces}") % faces + 1)
            else:
                return rolls


def elsewhere(game, force, rng):
    water = navigable_water(game, force) if force.has_merchants else safe_water(game, force, False)
    force.hex = rng.choice([c for c in game.grid.within(force.hex, 9) if water.open[c]])


def battered(game, force, rng):
    """By the ice, and short of torpedoes."""
    for ship in game.members(force):
        ship.salvoes, ship.damage = 0, 0 if force.is_submarine else (ship.hull - 1) // 2


def gone(game, force, rng):
    staff = game.staff(force.side)
    staff.forces = [each for each in staff.forces if each is not force]


def refusals(game, name):
    """What the watcher is told when he tries orders about the hidden force."""
    offers, answers = game.decision().actions.offers, []
    for verb, unit in {offer.verb: offer.unit for offer in offers}.items():
        for action in (Action(verb, unit, name), Action(verb, name, unit), str(Action(verb, name))):
            with pytest.raises(SeasError) as refused:
                game.apply(action)
            answers.append(str(refused.value))
    return answers


def seen(twin, name):
    game, decision = twin.game, twin.game.decision()
    view = game.view(twin.watcher)
    picture = [twin.told, view.known, view.known.score, game.vocabulary(twin.watcher)]
    if decision is None:
        return picture
    picture += [decision.side, decision.topic]
    if decision.side is twin.watcher:
        picture += [decision.prompt, fields_of(decision.actions.offers)]
        picture += [refusals(game, name), command(game.decision_view(), decision, "admiral", 1)]
    return picture


def orders_for(game, watcher, name):
    """The watcher is an admiral. His enemy is a captain, who leaves the hidden force alone."""
    decision = game.decision()
    rank = "admiral" if decision.side is watcher else "captain"
    return [
        a
        for a in command(game.decision_view(), decision, rank, 1)
        if name not in (a.unit, a.target)
    ]


def turns_alike(setup, name, change, seed):
    """Plays both until the force is found in either, and gives how many turns that took."""
    hidden = next(
        f
        for s in laid_out(setup, standard_charts(), Dice(1, 1)).staffs
        for f in s.forces
        if f.name == name
    )
    watcher = GERMANY if hidden.side is ALLIES else ALLIES
    twins = [Twin(setup, watcher, seed) for _ in range(2)]
    other = twins[1].game
    change(other, other.force(hidden.side, name), random.Random(seed))
    for twin in twins:
        twin.begin()
    game = twins[0].game
    while not game.over and game.turn <= 8:
        if any(name in str(twin.told[-40:]) for twin in twins):
            break
        assert seen(twins[0], name) == seen(twins[1], name), f"turn {game.turn}, {game.decision()}"
        actions = orders_for(game, watcher, name)
        for twin in twins:
            allowed = twin.game.decision().actions
            twin.apply([a for a in actions if a in allowed or a == DONE])
    assert encode(game.staff(hidden.side)) != encode(other.staff(hidden.side)) or change is battered
    return game.turn


@pytest.mark.parametrize("solitaire", [False, True], ids=["two players", "solitaire"])
@pytest.mark.parametrize("change", [elsewhere, battered, gone])
@pytest.mark.parametrize(
    ("scenario", "name"),
    [
        ("pq-17", "QP-13"),
        ("pq-17", "Trident"),
        ("jw-55b", "Force 2"),
        ("pq-13", "U-589"),
        ("pq-13", "8th Flotilla"),
    ],
)
@pytest.mark.slow
def test_side_learns_nothing_of_a_force_that_it_has_not_found(scenario, name, change, solitaire):
    assert turns_alike(setup_of(scenario, solitaire=solitaire), name, change, 1) >= 4
