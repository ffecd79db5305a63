"""Surface rule 14: morale, under salvo. `Wound.record` says which ships must be tested."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.steps import Step
from tactical.surface.events import MoraleTested
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT
from tactical.surface.rules.rolls import D12


@dataclass(frozen=True)
class MoraleTests(Step):
    def run(self, game: SurfaceBattle) -> None:
        for ship in game.ships:
            if ship.wavering and ship.status is AFLOAT and not ship.broken:
                roll = game.dice.roll(D12)
                need = game.rules.salvo.morale_need + game.fixed.crews[ship.id]
                ship.broken = roll > need
                game.note(ship.side, MoraleTested(ship.name, roll, need))
            ship.wavering = False
