"""The words for an event of any game, and which events stand out in a log."""

from collections.abc import Collection, Iterable

from campaign.rules.events import BaseInvaded, PlaceIsolated, UnitLost
from campaign.state.board import Board
from campaign.text.chart.events import chart_line
from campaign.text.surface.events import retold_line
from tactical.carrier import events as carrier
from tactical.convoy.events import SituationReport
from tactical.core.events import Event
from tactical.core.record import GameData
from tactical.core.wording import Line, Weight
from tactical.resolvers import GAMES, resolver
from tactical.surface.events import Positions, SurfaceTurnBegins, WentDown
from tactical.wording import battle_line

# The events that a log shows in the color of alarm.
GRAVE = (
    UnitLost,
    PlaceIsolated,
    BaseInvaded,
    carrier.TargetSunk,
    carrier.ScuttledAtNightfall,
    WentDown,
)
# The events that a log sets as headings, although they have only the weight of news.
CLOCKS = (SurfaceTurnBegins,)
# The events that only say where everything is, for drawing. A log leaves them out.
PICTURES = (carrier.Frame, Positions, SituationReport)


def line(event: Event, data: GameData) -> Line:
    """The event's words, weight and citation. `data` is the board or the charts of its game."""
    return _first_line(event, data.battle_charts() if isinstance(data, Board) else [data])


def describe(event: Event) -> str:
    """An event of the campaign or of a battle, as a sentence."""
    return _first_line(event, (resolver(game).standard_charts() for game in GAMES)).text.strip()


def concerns(event: Event, aircraft: Collection[str]) -> bool:
    """Whether an event of a carrier battle tells of what one of these aircraft did or suffered."""
    match event:
        case carrier.AirShot():
            return event.plane in aircraft or event.target in aircraft
        case carrier.LightFlak() | carrier.HeavyFlak():
            return event.target in aircraft
        case (
            carrier.FighterScrambled()
            | carrier.CardSpoiled()
            | carrier.PlaneShotDown()
            | carrier.SiteStrafed()
            | carrier.BombMissed()
            | carrier.BombHit()
            | carrier.TorpedoDropped()
            | carrier.TorpedoKept()
            | carrier.PlaneCrashed()
            | carrier.BombsLost()
        ):
            return event.plane in aircraft
    return False


def _first_line(event: Event, charts: Iterable[GameData]) -> Line:
    in_battle = filter(None, (battle_line(event, each) for each in charts))
    return (
        chart_line(event) or retold_line(event) or next(in_battle, Line(event.kind, Weight.TRACE))
    )
