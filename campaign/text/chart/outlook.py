"""What the turn so far promises: the score, the places in danger, and the ships in reach."""

from functools import cached_property

from campaign.rules.control import Control, cut_off, points
from campaign.rules.movement import Sailing, Sweeps
from campaign.rules.routes import passing_faces
from campaign.state.board import Area, Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Position
from campaign.text.score import standing
from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN, Side, title

# The phases in which both sides' patrols are at sea.
UNDER_WAY = ("air units", "marines", "sweeps", "submarines", "battles")


class TurnOutlook:
    def __init__(self, game: Campaign) -> None:
        self.game, self.position = game, game.position
        self._reach: dict[Side, dict[str, list[Unit]]] = {}

    @cached_property
    def _scored(self) -> Position | None:
        """The position if the turn were scored now, or None until both sides' patrols are out."""
        if self.position.phase not in UNDER_WAY:
            return None
        trial = self.game.copy()
        Control().run(trial)
        return trial.position

    @cached_property
    def prospect(self) -> str:
        """The score that the turn promises, in a few words."""
        if self._scored is not None:
            lead = self._scored.score
            ahead = f"{title(JAPAN if lead > 0 else ALLIES)} by {abs(lead)}" if lead else "Level"
            return f"{ahead} if all stands"
        return f"Flags: {points(self.position, JAPAN)} to {points(self.position, ALLIES)} a turn"

    @cached_property
    def about_prospect(self) -> str:
        """The explanation of `prospect`."""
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
        """Whether the place will fall to isolation this turn, unless its side breaks through."""
        return cut_off(self.position, place)

    def within_reach(self, side: Side) -> dict[str, list[Unit]]:
        """The side's ships that could still sweep into each area this turn, by the area's name."""
        if side not in self._reach:
            areas = self._reach.setdefault(side, {})
            for step in self.game.stack:
                if isinstance(step, Sweeps) and step.side is side:
                    for offer in step.offers(self.game):
                        ship = self.game.board.unit_named[offer.unit]
                        for area in offer.targets:
                            areas.setdefault(area, []).append(ship)
        return self._reach[side]

    def speed_risks(self, units: list[Unit], area: Area) -> dict[int, list[str]]:
        """The names of the units that could fail a speed roll on the way to the area, by how many
        faces of the die pass."""
        step = self.game.choice()
        if not isinstance(step, Sailing):
            return {}
        trial = self.game.copy()
        for unit in units:
            trial.apply(Action(step.verb(), unit.name, area.name))
        by_faces: dict[int, list[str]] = {}
        for unit in step.must_roll(trial):
            if unit in units and (faces := passing_faces(self.position.speed(unit))) < 6:
                by_faces.setdefault(faces, []).append(unit.name)
        return by_faces
