"""The story of a battle on the plot once the fog has lifted, from both sides' events."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.text.carrier.sea.contacts import chief_ships
from campaign.text.carrier.sea.figures import OrderFigure
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.events import RaidBegins, TargetSunk
from tactical.carrier.plot import events as ev
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.kinds import Source
from tactical.carrier.rules.plot.contacts import CLOSE_LOOK
from tactical.carrier.setup import CarrierSetup
from tactical.core.events import Event
from tactical.core.geometry import Point
from tactical.core.names import counted
from tactical.core.sides import SIDES, Side
from tactical.core.wording import adjective

PAGE, ABOUT_PAGE = "The plot", "Where both sides really went, beside what each believed."
BOTH, ABOUT_BOTH = "Both", "Shows both sides' contacts."
ABOUT_ONE = "Shows only this side's contacts, and where it had searched."
KEY = "Ships are where they really were. Diamonds are where the other side thought they were."
STEPS = [("←", "One turn back."), ("→", "One turn on.")]
EMPTY_SEA, NEVER = "empty sea", "never"


class PlotMoment(NamedTuple):
    """Something that a side did, learned or suffered."""

    turn: int
    side: Side
    words: str
    is_blow: bool = False  # an attack or a sinking


def true_place(track: ev.Track, turn: int) -> Point:
    return track.places[max(0, min(turn, len(track.places)) - 1)]


def report_error(report: ev.ContactReported, tracks: Sequence[ev.Track]) -> int:
    """The miles from a report's place to where the nearest enemy group then was."""
    groups = [track for track in tracks if track.side is not report.side and not track.ashore]
    place = report.x, report.y
    return min((distance(place, true_place(track, report.seen)) for track in groups), default=0)


def contact_title(side: Side, name: str) -> str:
    return f"{adjective(side)} {name}"


def with_contact_title(words: str, event: Event) -> str:
    """Adds whose contact a report is, for a log of both sides. Each side has its own Contact A."""
    if not isinstance(event, ev.ContactReported):
        return words
    return words.replace(event.contact, contact_title(event.side, event.contact))


def belief_words(report: ev.ContactReported, miles_out: float) -> str:
    error = f"{miles_out:.0f} miles wrong" if miles_out > CLOSE_LOOK else "placed rightly"
    return f"{chief_ships(report.ships)}, {error}"


def moments(
    setup: CarrierSetup, events: Sequence[Event], tracks: Sequence[ev.Track]
) -> list[PlotMoment]:
    owners = {ship.name: side for side in SIDES for ship in setup.force(side).ships()}
    found = []
    for event in events:
        match event:
            case ev.ContactReported() if event.is_new and event.source is not Source.STRIKE:
                verb = "Guesses at" if event.source is Source.BEARING else "Hears of"
                words = f"{verb} {belief_words(event, report_error(event, tracks))}"
                found.append(PlotMoment(event.turn, event.side, words))
            case ev.StrikeSent():
                words = f"{event.origin} launches {len(event.types)} aircraft"
                found.append(PlotMoment(event.turn, event.side, words))
            case ev.StrikeSearching():
                found.append(
                    PlotMoment(event.turn, event.side, f"{event.strike} finds an empty sea")
                )
            case ev.PlanesLostHoming():
                words = f"{len(event.types)} aircraft lost on the way home"
                found.append(PlotMoment(event.turn, event.side, words))
            case RaidBegins():
                verb = "attacks" if len(event.types) == 1 else "attack"
                words = f"{len(event.types)} aircraft {verb} {event.table}"
                found.append(PlotMoment(event.turn, event.side, words, True))
            case TargetSunk() if event.ship in owners:
                found.append(
                    PlotMoment(event.turn, owners[event.ship], f"{event.ship} sinks", True)
                )
    return found


def side_record(
    side: Side, events: Sequence[Event], tracks: Sequence[ev.Track], charts: CarrierCharts
) -> list[OrderFigure]:
    """When a side first found, launched and attacked, and how often its strikes went astray."""
    reports = [e for e in events if isinstance(e, ev.ContactReported) and e.side is side]
    sightings = [e for e in reports if e.source is not Source.BEARING and e.ships.carriers]
    sent = [e for e in events if isinstance(e, ev.StrikeSent) and e.side is side]
    afloat = [track.name for track in tracks if not track.ashore]
    raids = [
        e for e in events if isinstance(e, RaidBegins) and e.side is side and e.table in afloat
    ]
    astray = [e for e in events if isinstance(e, ev.StrikeSearching) and e.side is side]

    def first(found: Sequence[ev.ContactReported | ev.StrikeSent | RaidBegins]) -> str:
        return charts.clock(found[0].turn) if found else NEVER

    return [
        OrderFigure("Carriers reported", first(sightings)),
        OrderFigure("First launch", first(sent)),
        OrderFigure("First attack on ships", first(raids)),
        OrderFigure("Aircraft launched", str(sum(len(each.types) for each in sent))),
        OrderFigure("Attacks on ships", str(len(raids))),
        OrderFigure("Found an empty sea", counted(len(astray), "time") if astray else NEVER),
    ]
