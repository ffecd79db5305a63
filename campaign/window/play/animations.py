"""The kinds of animation. Each shows a few events for a moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar, cast

from campaign.rules.events import AttackRolled
from campaign.session.views import Views
from campaign.state.game import battle_of
from campaign.state.position import Position
from campaign.store.games import AnyGame
from tactical.core.battle import BattleOutcome
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.sides import Side

B = TypeVar("B", bound=Battle)
RESULTS_SHOW = 0.5  # of the way through a volley, when all its dice are down


@dataclass(frozen=True)
class Trail:
    """A move on the chart, between two locations' ids."""

    side: Side
    origin: int
    area: int
    kind: type[Event]  # the class of its event


@dataclass(kw_only=True)
class Animation:
    seconds: float = 0
    game: AnyGame | None = None  # before its events
    views: Sequence[Views] = ()  # before and after the change that it is part of
    events: list[Event] = field(default_factory=list)
    suspense: bool = False  # its events are logged only once its results show


@dataclass
class OnChart(Animation):
    """Counters moving on the chart, or a banner over it."""

    position: Position
    trails: list[Trail] = field(default_factory=list)
    banner: str = ""


@dataclass
class Volley(Animation):
    """Dice thrown in an area. `position` is as it stood before they took effect."""

    position: Position
    area: int
    title: str
    light: str
    earlier: list[AttackRolled]  # the other side's shots in the same action


@dataclass
class InBattle(Animation):
    """An animation of a battle. Each kind of battle has its own subclasses."""

    battle: Battle

    def as_known_to(self, side: Side, battle: B) -> B:
        """Returns one of its battles as a side knew it. The viewer can change during the
        animation."""
        moment = next(m for m in self.views if any(battle_of(g) is battle for g in m.values()))
        return cast(B, battle_of(moment[side]))


@dataclass
class Report(Animation):
    """A battle's report. Its events are the battle's end and the effects on the campaign."""

    outcome: BattleOutcome
    waits: bool  # for the player to go on
