"""A campaign's open decision in words: who can be ordered where, and who is fighting."""

import re
from collections.abc import Iterator

from campaign.rules.movement import Sailing
from campaign.rules.retreat import Pursue, Split, group_name, group_speed
from campaign.rules.routes import distances, passing_faces, reach
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.text.chart.situation import count_up, labelled, unguarded
from campaign.text.chart.typed_orders import shortened
from tactical.core.decision import Decision, Offer
from tactical.core.game import Game
from tactical.core.sides import SIDES, Role, Side, enemy, title
from tactical.core.topics import Topic

DIE_FACES = 6
MOST_NAMES = 8  # more units than this are counted, and not named


def offered_targets(game: Campaign, offer: Offer) -> str:
    """Returns an offer's targets, as they are listed after its verb."""
    step, board = game.choice(), game.board
    if offer.verb == "repair":
        return "as much as it can, or a number of points"
    if isinstance(step, Sailing):
        return _destinations(game, step, offer)
    if offer.verb == "aim" and not hasattr(step, "fight"):
        return ", ".join(labelled(game.position, board.unit_named[t]) for t in offer.targets)
    if offer.verb == "place":
        return " ".join(board.area_named[name].code for name in offer.targets)
    return ", ".join(offer.targets)


def _destinations(game: Campaign, step: Sailing, offer: Offer) -> str:
    position, unit = game.position, game.board.unit_named[offer.unit]
    steps = distances(position, position.berth(unit), unit.side)
    free = reach(position, unit, step.duty())[0]
    areas = [game.board.area_named[name] for name in offer.targets]
    may_fail = passing_faces(position.speed(unit)) < DIE_FACES
    risky = [area for area in areas if may_fail and steps[area.id] > free]
    sure = " ".join(area.code for area in areas if area not in risky)
    rolled = f"; with a speed roll, {' '.join(area.code for area in risky)}" if risky else ""
    return f"{sure}{rolled} (from {position.where(unit)})"


def offered_units(game: Campaign, names: list[str]) -> str:
    """Returns the names, with the factors given once for all the units that share them."""
    if any(name not in game.board.unit_named for name in names):
        return ", ".join(names)
    alike: dict[str, list[str]] = {}
    for name in names:
        label = labelled(game.position, game.board.unit_named[name]).removeprefix(name)
        alike.setdefault(_unbroken(label), []).append(name)
    return "; ".join(", ".join(names) + label for label, names in alike.items())


def _unbroken(label: str) -> str:
    """Keeps each factor's name on one line with its number."""
    return re.sub(r"(?<=[a-z]) (?=\d)", "\u00a0", label)


def line_up(game: Campaign) -> Iterator[tuple[str, Side]]:
    """Yields a line for each force in the present fight or pursuit, with the force's side."""
    step, position = game.choice(), game.position
    if isinstance(step, Pursue):
        fleeing = enemy(step.side)
        for group in step.groups(game):
            units = ", ".join(labelled(position, u) for u in game.fighters(group, fleeing))
            speed = group_speed(game, group, fleeing)
            yield f"{group_name(group.group)}, speed {speed}: {units}", fleeing
    elif isinstance(step, Split):
        chasers = ", ".join(labelled(position, game.board.units[i]) for i in step.chasers)
        yield f"Could pursue: {chasers}", enemy(step.side)
    elif isinstance(fight := getattr(step, "fight", None), Fight):
        for side in SIDES:
            units = ", ".join(labelled(position, unit) for unit in game.fighters(fight, side))
            yield f"{title(side)}: {units or 'none at sea'}", side


def flag_warning(game: Game, decision: Decision) -> str:
    """Returns a warning of the flags that will be lost unless they are guarded now, or ""."""
    if not isinstance(game, Campaign) or decision.topic not in (Topic.PATROLS, Topic.PLACE_AIR):
        return ""
    codes = " ".join(area.code for area in unguarded(game.position, decision))
    return f"Your flag needs a patrol or an air unit in {codes}." if codes else ""


def still_open(game: Game, decision: Decision, offers: list[Offer]) -> str:
    """Returns a sentence on what is left of a step after an order."""
    units = list(dict.fromkeys(offer.unit for offer in offers if offer.unit))
    if not units or (decision.role is Role.PILOT and decision.actions.has_done):
        return '"done" commits your orders.'
    if len(units) <= MOST_NAMES:
        left = shortened(units)
    elif isinstance(game, Campaign) and game.battle is None:
        left = count_up([game.board.unit_named[name] for name in units])
    else:
        left = f"{len(units)} units"
    return f"Still open to orders: {left}. Enter shows them."
