"""Reads a written order, such as "steer Destroyers 5DD11S", into the actions that plot it."""

from __future__ import annotations

import re
from typing import Final

from tactical.core.decision import Action
from tactical.core.errors import AmbiguousNameError, IllegalActionError, MalformedActionError
from tactical.core.game import Game
from tactical.core.names import fold, listed, look_up_loosely, printable, starting_with
from tactical.core.topics import Topic
from tactical.core.vocabulary import LONGEST_ORDER
from tactical.surface.helm import HelmLimits, Leg, legs_of, run_of

LONGEST: Final = 200
_PLOT: Final = re.compile(r"(?:^| )((?:[0-9dslr] ?)+)$")
_LETTERS: Final = str.maketrans("dslr", "DSSD", " ")


def leg_actions(division: str, legs: list[Leg]) -> list[Action]:
    """The actions that plot some legs."""
    actions = []
    for run, turn in legs:
        actions += [Action("ahead", division, str(run))] if run else []
        actions += [Action("turn", division, "starboard" if turn > 0 else "port")] * abs(turn)
    return actions


def read_written(
    order: str, game: Game, helms: dict[str, HelmLimits], plotted: list[str]
) -> list[Action]:
    """The actions of a written plot, or none if the order is of another kind."""
    text = fold(order[: LONGEST_ORDER + 1])
    verb, _, rest = text.partition(" ")
    if verb != "steer" and not re.fullmatch(r"[0-9dslr ]*[0-9][0-9dslr ]*", text):
        return []
    decision = game.decision()
    assert decision is not None
    if decision.topic is not Topic.PLOT_ORDERS:
        raise IllegalActionError("Courses are plotted only before ships move (surface rule 3).")
    steered = [offer.unit for offer in decision.actions.offers if offer.verb == "course"]
    too_long = len(order) > LONGEST_ORDER or len(text) > LONGEST
    name, plot = ("", "") if too_long else _split(rest if verb == "steer" else text, list(helms))
    if not plot or re.search(r"[0-9]{4}", plot) or re.search(r"\d\.\d", order):
        raise MalformedActionError(
            'Write the legs as in "steer Destroyers 5DD11S": hundreds of yards ahead, D or R for '
            "two points to starboard, and S or L for two to port (surface rule 3)."
        )
    if not name and len(steered) > 1:
        example = f"steer {steered[0]} {plot}"
        raise AmbiguousNameError(f'Say which, as in "{example}". There are {listed(steered)}.')
    if name == "all":
        if not steered:
            raise IllegalActionError("No division is left to be steered (surface rule 3).")
        trial = game.copy()
        return [action for each in steered for action in _plotted(each, plot, helms[each], trial)]
    begun = starting_with(name, helms)
    name = begun[0] if len(begun) == 1 else name
    name = (
        look_up_loosely(name, list(helms), "division named")
        if name
        else (steered or list(helms))[0]
    )
    if name in plotted:
        raise IllegalActionError(
            f"Cannot steer {name}: its plot is begun; undo that to give another (surface rule 3)."
        )
    return _plotted(name, plot, helms[name], game.copy())


def _plotted(name: str, plot: str, helm: HelmLimits, trial: Game) -> list[Action]:
    """The actions that give a division a plot. They are tried on `trial`, a copy of the game, which
    raises if they are illegal."""
    legs = legs_of(plot)
    actions = leg_actions(name, legs) or [Action("speed", name, "0")]
    for action in actions:
        trial.apply(action)
    if run_of(legs) < helm.least:
        raise IllegalActionError(
            f'Cannot steer "{printable(plot)}": that is {run_of(legs)} knots, and {name} can slow '
            f"only to {helm.least} (surface rule 3)."
        )
    return actions


def _split(text: str, divisions: list[str]) -> tuple[str, str]:
    """The division's name and the plot. A name may end in a number, so the longest that fits
    wins."""
    name = max([fold(d) for d in divisions if text.startswith(f"{fold(d)} ")], key=len, default="")
    found = _PLOT.search(text[len(name) :])
    if found is None:
        return "", ""
    before = text[: len(name) + found.start()].strip().removesuffix(" to")
    return before, found[1].translate(_LETTERS)
