"""How the odds allow for a day action that the resolver will fly."""

from __future__ import annotations

from campaign.ai.odds.force import ForceSums
from campaign.ai.schema import ResolverFit
from campaign.state.board import Unit
from tactical.core.sides import JAPAN


class FlownAllowance:
    """A compiled copy of the `ResolverFit`, which is quicker to read."""

    def __init__(self, fitted: ResolverFit) -> None:
        self.japanese_carriers: int = fitted.japanese_carriers
        self.allied_carriers: int = fitted.allied_carriers
        self.land_planes: int = fitted.land_planes
        self.land_planes_against_cap: int = fitted.land_planes_against_cap
        self.against_air_units: int = fitted.against_air_units
        self.patrol_appeal: int = fitted.patrol_appeal
        self.superiority: int = fitted.superiority

    def percent(self, attacker: Unit, target: Unit, own: ForceSums, defenders: ForceSums) -> int:
        """The percentage of the attacker's dice that would do as much on the board as its aircraft
        do when flown. The larger air force gains, since it swamps the other's fighters."""
        if attacker.is_air:
            percent = self.land_planes_against_cap if defenders.deck_fire else self.land_planes
        else:
            percent = self.japanese_carriers if attacker.side is JAPAN else self.allied_carriers
        share = 200 * own.strike() // (own.strike() + defenders.strike())
        percent = percent * (100 - self.superiority + self.superiority * share // 100) // 100
        return percent * self.against_air_units // 100 if target.is_air else percent
