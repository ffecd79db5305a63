"""What hangs on a battle in the campaign: the area, the patrols, the landing and the bases."""

from typing import NamedTuple

from campaign.rules.control import cut_off
from campaign.rules.tactical_actions import TacticalAction
from campaign.state.board import Area, Place, Unit
from campaign.state.fight import MAIN_BODY
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.game import Game
from tactical.core.names import listed
from tactical.core.sides import Side, enemy
from tactical.core.wording import name_of

MOST_NAMED = 2  # patrollers, in a few words


class Stake(NamedTuple):
    """`brief` is a few words, and `whole` says it in sentences."""

    heading: str
    brief: str
    whole: str


def stakes(game: Game, side: Side) -> list[Stake]:
    """What hangs on a campaign's present battle, as it is told to a side. A single battle has
    nothing at stake but its score, and gets an empty list."""
    step = game.stack[-1] if isinstance(game, Campaign) and game.battle else None
    if not isinstance(game, Campaign) or not isinstance(step, TacticalAction):
        return []
    area, position = game.board.areas[step.fight.area], game.position
    if step.fight.group != MAIN_BODY:
        whole = "One side has retreated from the area, so only the ships are at stake."
        return [Stake(area.name, "A pursuit: only ships are at stake", whole)]
    forces = {each: game.fighters(step.fight, each) for each in (side, enemy(side))}
    found = [
        _area(position, area, side),
        _patrols(position, forces, side),
        _landings(position, area, forces),
        _bases(position, area),
    ]
    return [stake for stake in found if stake is not None]


def _area(position: Position, area: Area, side: Side) -> Stake:
    yours, theirs, holder = area.points[side], area.points[enemy(side)], position.holder[area.id]
    flag = "no flag" if holder is None else "your flag" if holder is side else "the enemy's flag"
    return Stake(
        area.name,
        f"Points: {yours} to you, {theirs} to the enemy",
        f"Its points this turn are {yours} if you hold it, and {theirs} to the enemy if he does. "
        f"It now has {flag}.",
    )


def _patrols(position: Position, forces: dict[Side, list[Unit]], side: Side) -> Stake:
    yours, theirs = (
        [unit.name for unit in forces[each] if position.duty[unit.id] is Duty.PATROL]
        for each in (side, enemy(side))
    )

    return Stake(
        "Patrols",
        f"Yours: {_few(yours)}. Enemy: {_few(theirs)}",
        f"Yours: {listed(yours) or 'none'}. The enemy's: {listed(theirs) or 'none'}. The area goes "
        "to the only side that still has a patrol there when the turn ends.",
    )


def _few(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        return f"{names[0]} and {len(names) - 1} more"
    return listed(names) or "none"


def _landings(position: Position, area: Area, forces: dict[Side, list[Unit]]) -> Stake | None:
    briefs, wholes = [], []
    for side, units in forces.items():
        marines = [unit.name for unit in units if unit.is_marines]
        bases = [p.name for p in area.places if not p.is_port and position.holds(enemy(side), p)]
        if marines and bases:
            briefs.append(f"{name_of(side)} at {' or '.join(bases)}")
            wholes.append(
                f"{listed(marines)} can land on {' or '.join(bases)}, unless sunk or driven off."
            )
    brief = "; ".join(briefs)
    return Stake("Landing", brief[0].upper() + brief[1:], " ".join(wholes)) if briefs else None


def _bases(position: Position, area: Area) -> Stake | None:
    """The places that the enemy's flag on the area would take by isolation, now or next turn."""
    falling = [place for place in area.places if cut_off(position, place)]
    ringed = [p for p in area.places if p not in falling and _last_way_in(position, p, area)]
    briefs = [f"{listed([p.name for p in falling])} may fall"] if falling else []
    briefs += [f"{listed([p.name for p in ringed])} may be cut off"] if ringed else []
    wholes = [f"{p.name} falls this turn if {_ringed_by(position, p)}." for p in falling]
    wholes += [f"{p.name} is cut off if {_ringed_by(position, p)}." for p in ringed]
    return Stake("Bases", "; ".join(briefs), " ".join(wholes)) if briefs else None


def _besieger(position: Position, place: Place) -> Side:
    owner = position.holder[place.id]
    assert owner is not None
    return enemy(owner)


def _last_way_in(position: Position, place: Place, area: Area) -> bool:
    """Whether the enemy's flag is on every other area that the place touches."""
    others = [other for other in place.touches if other is not area]
    return all(position.holds(_besieger(position, place), other) for other in others)


def _ringed_by(position: Position, place: Place) -> str:
    areas = listed([area.name for area in place.touches])
    return f"the turn ends with {areas} held by {name_of(_besieger(position, place))}"
