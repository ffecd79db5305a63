"""Plays a battle between computers."""

from tactical.carrier.ai.commander import command, command_table
from tactical.carrier.invariants import faults


def choice(game):
    view, decision = game.decision_view(), game.decision()
    return command_table(view, decision) if game.move else command(view, decision)


def decisions(game):
    """Yields at each decision, with the events since the last."""
    events = list(game.events)
    while not game.over:
        yield events
        events = [event for action in choice(game) for event in game.apply(action)]


def fight(game):
    """Plays to the end, checking the invariants at every decision."""
    for _ in decisions(game):
        assert list(faults(game)) == []
    assert list(faults(game)) == []
    return game
