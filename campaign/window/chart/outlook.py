"""What the chart tells of the turn so far. The rules work each thing out; this only asks them."""

from functools import cached_property

from campaign.rules.control import Control, cut_off, points
from campaign.rules.movement import Sailing, Sweeps
from campaign.rules.routes import distances
from campaign.state.board import Area, Location, Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Position
from campaign.text.score import standing
from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, enemy
from tactical.core.wording import name_of

UNDER_WAY = ("air units", "marines", "sweeps", "submarines", "battles")


class Outlook:
    def __init__(self, game: Campaign) -> None:
        self.game, self.position = game, game.position
        self._reach: dict[Side, dict[str, list[Unit]]] = {}

    @cached_property
    def _scored(self) -> Position | None:
        """The position as it would be scored now, once both sides' patrols are out."""
        if self.position.phase not in UNDER_WAY:
            return None
        trial = self.game.copy()
        Control().run(trial)
        return trial.position

    @cached_property
    def prospect(self) -> str:
        if self._scored is not None:
            lead = self._scored.score
            ahead = name_of(JAPAN if lead > 0 else ALLIES).removeprefix("the ")
            return f"{f'{ahead} by {abs(lead)}' if lead else 'Level'} if all stands"
        return f"Flags: {points(self.position, JAPAN)} to {points(self.position, ALLIES)} a turn"

    @cached_property
    def about_prospect(self) -> str:
        cap = self.game.board.rules.greatest_lead
        if self._scored is None:
            return (
                "What the flags now flying are worth to Japan and to the Allies. "
                "To keep a flag, patrol its area again."
            )
        return (
            f"If the turn ended now: {standing(self._scored.score).lower()}. An area where both "
            f"sides patrol scores for neither. No lead passes {cap}."
        )

    def in_danger(self, place: Place) -> bool:
        """Whether isolation takes it this turn, unless its side breaks through."""
        return cut_off(self.position, place)

    def within_reach(self, side: Side) -> dict[str, list[Unit]]:
        """By area's name, the side's ships that could still sweep there this turn."""
        if side not in self._reach:
            areas = self._reach.setdefault(side, {})
            for step in self.game.stack:
                if isinstance(step, Sweeps) and step.side is side:
                    for offer in step.offers(self.game):
                        for area in offer.targets:
                            areas.setdefault(area, []).append(
                                self.game.board.unit_named[offer.unit]
                            )
        return self._reach[side]

    def rolling(self, units: list[Unit], area: Area) -> list[Unit]:
        """Those that would need a speed roll to get there."""
        step = self.game.choice()
        if not isinstance(step, Sailing):
            return []
        trial = self.game.copy()
        for unit in units:
            trial.apply(Action(step.verb(), unit.name, area.name))
        return [unit for unit in step.must_roll(trial) if unit in units]


def is_disputed(position: Position, area: Area) -> bool:
    return all(position.forces(area, side) for side in SIDES)


def route(position: Position, origin: Location, area: Location, side: Side) -> list[Area]:
    """The areas on a shortest open way out from a port."""
    if not isinstance(origin, Place) or not isinstance(area, Area):
        return []
    steps, way = distances(position, origin, side), [area]
    while steps[way[0].id] > 1:
        nearer = [other for other in way[0].borders if steps[other.id] == steps[way[0].id] - 1]
        way.insert(0, next(other for other in nearer if not position.holds(enemy(side), other)))
    return way
