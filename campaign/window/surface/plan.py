"""Where a side's orders lead: those that it has given, with those that are proposed."""

from collections.abc import Sequence
from functools import cached_property

from campaign.text.surface import situation
from campaign.window.surface.proposals import reopened
from tactical.core.decision import Action
from tactical.core.sides import Side
from tactical.surface import previews
from tactical.surface.delegation import matter_of, matters_of, with_orders
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import LEGS
from tactical.surface.pieces import Division


class PlannedCourse:
    def __init__(self, game: SurfaceBattle, division: Division) -> None:
        self.division = division
        self.plot = previews.planned(game, division)
        self.track = previews.track(game, division, self.plot)
        self.stations = previews.stations(game, division, self.plot)
        self.danger = previews.danger(game, division, self.plot)
        self.words = situation.helm_orders(game, division)


class OrderPlan:
    def __init__(self, game: SurfaceBattle, side: Side, proposed: Sequence[Action]) -> None:
        self.side, self.proposed = side, [action for action in proposed if action.unit]
        self.known, self.game = game, with_orders(game, proposed)
        self._courses: dict[str, PlannedCourse] = {}

    def course(self, division: Division) -> PlannedCourse:
        if division.name not in self._courses:
            self._courses[division.name] = PlannedCourse(self.game, division)
        return self._courses[division.name]

    @cached_property
    def shots(self) -> dict[str, list[previews.ShotPreview]]:
        """The shots that each ship would fire, by the ship's name."""
        return previews.fire_plan(self.game, self.side)

    def trying(self, actions: Sequence[Action]) -> "OrderPlan":
        """The plan with orders that are only being considered, in place of any proposals about the
        same matters. A course is laid over the present plan, since a drag tries very many."""
        matters, units = matters_of(actions), {action.unit for action in actions}
        kept = [action for action in self.proposed if matter_of(action) not in matters]
        steers = any(action.verb in (*LEGS, "course", "speed") for action in actions)
        game = reopened(self.game if steers else with_orders(self.known, kept), self.side, False)
        touched = [
            division
            for division in game.commanded(self.side)
            if units & {division.name, *(ship.name for ship in game.ships_of(division))}
        ]
        for division in touched if steers else []:
            division.plot = ""
        trial, names = OrderPlan(game, self.side, actions), [division.name for division in touched]
        trial.proposed = kept
        trial._courses = {name: c for name, c in self._courses.items() if name not in names}
        return trial
