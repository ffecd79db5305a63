"""What two forces could do to each other at each range, by the fitted model of a strike."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.guessed_enemy import CAP_PERCENT, FIGHTER_PERCENT
from tactical.carrier.kinds import Payload
from tactical.carrier.setup import USUAL_CREW
from tactical.carrier.strike_model import cap_share, likely_damage, punch
from tactical.core.sides import Side

USUAL_RANGE: Final = 150  # miles, at which a strike has its whole worth
STRETCHED_PERCENT: Final = 70  # of its worth, for an aircraft at the very edge of its radius


class AirGroup:
    """Attack aircraft, as the number and the punch of each type, and their escorts."""

    def __init__(self, game: CarrierBattle) -> None:
        self.game = game
        self.types: dict[str, tuple[int, int]] = {}  # counters, and their punch in tenths
        self.is_armed = False  # some of them are ready now
        self.escorts = 0
        self.escort_radius = 0

    def add(self, kind: str, load: Payload, crew: str, counters: int, percent: int) -> None:
        count, tenths = self.types.get(kind, (0, 0))
        each = punch(self.game.charts, kind, load, crew, False)
        self.types[kind] = count + counters, tenths + counters * each * percent // 100

    def radius(self) -> int:
        """The radius of the type that has most of the punch, or 0."""
        best = sorted([(tenths, kind) for kind, (_, tenths) in self.types.items()])
        return self.game.charts.sea.radius[best[-1][1]] if best else 0

    def damage_at(self, miles: int, cap: int, fade: int) -> int:
        """The tenths of a box that a strike from this far off would do against that CAP. Its worth
        falls with range, as it grows late and doubtful, to nothing at `fade` miles."""
        charts, attackers, total = self.game.charts, 0, 0
        stretch: int = charts.sea.rules.flights.stretch_percent
        for kind, (counters, tenths) in self.types.items():
            radius = charts.sea.radius[kind]
            furthest = radius + radius * stretch // 100
            if miles <= radius:
                attackers, total = attackers + counters, total + tenths
            elif miles < furthest:
                part = STRETCHED_PERCENT * (furthest - miles) // (furthest - radius)
                attackers, total = attackers + counters, total + tenths * part // 100
        escorts = self.escorts if miles <= self.escort_radius else 0
        damage = likely_damage(charts, total, cap_share(charts, attackers, escorts, cap))
        return damage * max(0, fade - miles) // (fade - USUAL_RANGE)


def enemy_air_group(game: CarrierBattle, side: Side, carriers: int) -> AirGroup:
    """The aircraft that a side expects so many enemy carriers to have."""
    known, group = game.sea.side(side).intelligence, AirGroup(game)
    counters = carriers * known.counters
    fighters = counters * FIGHTER_PERCENT // 100 if known.fighter else 0
    loads = [(known.bomber, Payload.BOMB), (known.torpedo, Payload.TORPEDO)]
    loads = [(kind, load) for kind, load in loads if kind]
    for kind, load in loads:
        group.add(kind, load, USUAL_CREW, (counters - fighters) // len(loads), 100)
    if known.fighter:
        group.escorts = fighters * (100 - CAP_PERCENT) // 100
        group.escort_radius = game.charts.sea.radius[known.fighter]
    return group
