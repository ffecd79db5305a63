"""Two actions that differ only in what Japan cannot know must look the same to Japan."""

import pytest

from tactical.core.codec import encode
from tactical.core.sides import ALLIES, JAPAN
from tactical.scenarios import load_scenario
from tactical.surface.ai.commander import command
from tactical.surface.pieces import AFLOAT, AirRaid, Cloud, Minefield, Presence, TorpedoSpread
from tactical.surface.rules.sequence import start_surface_action

CASES = [(n, r) for n in ("savo-island", "blackett-strait") for r in ("straddle", "salvo")]


def step(game):
    actions = command(game.decision_view(), game.decision(), "admiral")
    return [event for action in actions for event in game.apply(action)]


def with_other_secrets(game):
    other = game.copy()
    other.dice.roll(6)
    for ship in other.afloat(ALLIES):
        ship.ammunition = [0] * len(ship.ammunition)
        ship.empty, ship.reloads, ship.mines, ship.target = 255, 2, 3, 0
        ship.troubles += ["flooding", "director"]
        ship.wavering = ship.broken = True
        if other.reports[ship.id].status is not AFLOAT:
            ship.x, ship.heading, ship.damage = ship.x + 5000, 180, 1
    for division in other.commanded(ALLIES):
        division.course, division.speed, division.plot = 45, 3, "7D"
        division.withdrawing, division.asleep, division.sees = True, True, []
    firer = other.setup.roster(ALLIES)[0]
    other.spreads.append(TorpedoSpread(ALLIES, other.ship_named(firer).id, 0, 0, 90, 40, 9000, 4))
    other.clouds.append(Cloud(ALLIES, 90000, 0, 500, 99))
    other.minefields.append(Minefield(ALLIES, 0, 0, 1000, 6))
    other.raids.append(AirRaid("Later", ALLIES, "dive bombers", 3, 99))
    other.bridge(ALLIES).rumours = [(1, 1)]
    other._decision = None
    return other


def seen_by_japan(game):
    view, decision = game.view(JAPAN), game.decision()
    imagined, advice = view.imagine(1), command(game.decision_view(), decision, "admiral")
    return encode(view.known), encode(imagined), decision.prompt, list(decision.actions), advice


@pytest.mark.parametrize(("name", "rules"), CASES)
def test_the_view_the_actions_the_guess_and_the_advice_hold_no_secret(name, rules):
    game, checked = (
        start_surface_action(load_scenario(name).model_copy(update={"rules": rules}), 3),
        0,
    )
    while game.decision() and game.turn <= 7:
        if game.decision().side is JAPAN:
            fresh = game.copy()
            fresh._decision = None
            assert seen_by_japan(with_other_secrets(game)) == seen_by_japan(fresh)
            checked += 1
        step(game)
    assert checked >= 7


@pytest.mark.parametrize(("name", "rules"), CASES)
def test_no_event_tells_a_side_of_a_ship_that_it_has_not_seen_or_of_private_matters(name, rules):
    game = start_surface_action(load_scenario(name).model_copy(update={"rules": rules}), 5)
    private = {"torpedoes_away", "below_decks", "damage_control", "morale_test", "reloaded"}
    while game.decision():
        for event in step(game):
            for side in game.sides:
                if not event.visible_to(side) or event.kind == "battle_ends":
                    continue
                enemies = [r for r in game.reports if r.side is not side]
                unseen = [r.name for r in enemies if r.status is Presence.UNSEEN]
                assert not any(repr(ship) in repr(event.facts) for ship in unseen), event
                if event.kind in private:
                    assert game.ship_named(event.facts["ship"]).side is side


def test_a_view_has_no_part_of_the_enemys_setup_but_his_list_of_ships():
    known = (
        start_surface_action(load_scenario("blackett-strait")).view(JAPAN).known.setup.force(ALLIES)
    )
    assert (known.divisions, known.minefields, known.raids, known.fighters) == ((), (), (), 0)
    assert [ship.mines for ship in known.ships] == [0] * 5
