"""For a longer check: python -m tests.tactical.convoy.test_random_play 50"""

import json
import random
import sys

import pytest

from campaign.text.convoy import situation
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.invariants import faults, loaded_faults
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.rules.sequence import MoveForces, start_convoy
from tactical.convoy.rules.solitaire_movement import move_in_order
from tactical.convoy.wording import convoy_line
from tactical.core.codec import decode, encode
from tactical.core.events import event_from
from tests.tactical.convoy.playing import SCENARIOS, SWITCHES, fields_of, pick, setup_of


def look_at(game, rng):
    """All that a front end or a save does with a position."""
    decision = game.decision()
    again = decode(ConvoyOperation, encode(game), [game.charts])
    assert not list(loaded_faults(again))
    assert fields_of(again.decision().actions.offers) == fields_of(decision.actions.offers)
    action = rng.choice(decision.actions)
    assert game.parse(str(action)) == [action]
    view = game.view(decision.side)
    previews.shot_of(view.known, action)
    for force in view.known.on_chart(decision.side):
        assert situation.standing_order(view.known, force)
        assert previews.course(view.known, force) == previews.course(game, force)
    for wing in view.known.staff(decision.side).wings:
        assert situation.air_order(view.known, wing)
    imagined = view.imagine(1)
    for _ in range(10):
        for action in [] if imagined.over else pick(imagined, rng):
            imagined.apply(action)


def play_checked(setup, seed):
    game, rng, limits = start_convoy(setup, seed), random.Random(seed), Limits()
    while game.decision() is not None:
        assert game.actions_taken < 50_000, "endless game"
        limits.try_the_coming_move(game)
        if rng.random() < 0.01:
            look_at(game, rng)
        for action in pick(game, rng):
            for event in game.apply(action):
                assert (
                    event_from(event.kind, json.loads(json.dumps(event.facts)), event.secret_of)
                    == event
                )
                assert convoy_line(event, game.charts) or event.kind == "battle_ends", event
        assert not list(faults(game)), f"{setup.name}, seed {seed}"
    return game


@pytest.mark.parametrize("solitaire", [False, True], ids=["two players", "solitaire"])
@pytest.mark.parametrize(("seed", "name"), list(enumerate(SCENARIOS)))
def test_random_play_finds_no_crash_or_dead_end(seed, name, solitaire):
    off = SWITCHES[seed % 2 :: 2] if seed else []
    assert play_checked(setup_of(name, off, solitaire=solitaire), seed).over


@pytest.mark.parametrize(
    "off", [*[[switch] for switch in SWITCHES], SWITCHES], ids=[*SWITCHES, "all"]
)
def test_random_play_with_a_switch_off(off):
    assert play_checked(setup_of("pq-13", off, solitaire=len(off[0]) % 2 == 0), 1).over


class Limits:
    """Watches each of the solitaire's moves, with the rule text's own distances."""

    def __init__(self):
        self.checked = set()
        self.tried = None  # the last turn

    def try_the_coming_move(self, game):
        """On a copy, while the last orders before it are being given."""
        steps = [type(step) for step in game.stack[-3:]]
        if game.layout.solitaire and MoveForces in steps and self.tried != game.turn:
            self.tried = game.turn
            self.move(game.copy())

    def move(self, game):
        before = {force.name: force.hex for force in game.on_chart(game.escort)}
        hunting = any(contact.what == "warships" for contact in game.held(game.escort))
        move_in_order(game)
        for force in game.on_chart(game.escort):
            if force.has_merchants:
                assert min(game.layout.waters.from_coast[cell] for cell in force.track) >= 3
            elif not force.is_submarine:
                self.warships(game, force, before, hunting)
            self.checked.add(force.duty)

    def warships(self, game, force, before, hunting):
        """A force may be outside a limit only on its way back from a hunt, or out to its post."""
        plan, heavy, start = game.plan(force), force.duty is ForceDuty.BATTLE_FLEET, force.track[0]
        assert all(plan.may_enter(game.layout.waters.positions[c]) for c in force.track)
        from_base = game.layout.from_base
        least = (3 if heavy else 0) if hunting and not force.recalled else (8 if heavy else 4)
        if from_base[start] >= least:
            assert min(from_base[cell] for cell in force.track) >= least, force.name
        else:
            assert from_base[force.hex] > from_base[start], force.name
        convoy = game.force(force.side, force.station)
        tied = (
            force.duty is not ForceDuty.FLEET
            and (heavy or not hunting)
            and from_base[start] >= least
        )
        if convoy is not None and convoy.name in before and tied:
            was = game.grid.distance(start, before[convoy.name])
            most = 6 if heavy else 3
            if was <= most:
                assert game.grid.distance(force.hex, convoy.hex) <= most, force.name


@pytest.mark.parametrize(("seed", "name"), list(enumerate(SCENARIOS)))
def test_solitaire_never_breaks_its_distance_limits(seed, name):
    limits = Limits()
    game, rng = start_convoy(setup_of(name, solitaire=True), seed), random.Random(seed)
    while not game.over:
        for action in pick(game, rng, 0.8):
            limits.try_the_coming_move(game)
            game.apply(action)
    assert {
        plan.duty for plan in game.layout.plans.values() if plan.side is game.escort
    } <= limits.checked


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        off = [switch for switch in SWITCHES if random.Random(f"{seed} {switch}").random() < 0.3]
        setups = [
            setup_of(name, off, solitaire=solo) for name in SCENARIOS for solo in (False, True)
        ]
        print(
            f"seed {seed}: {sum(play_checked(each, seed).actions_taken for each in setups)} actions"
        )
