"""The report of a carrier battle that is over, with both sides' secrets."""

from dataclasses import dataclass
from typing import NamedTuple

from campaign.rules.events import UnitDisabled, UnitLost
from campaign.state.board import Board
from campaign.store.finished import FinishedBattle
from campaign.text.carrier.raid_card import RaidCard, raid_card
from campaign.text.diary.luck import FLAK, ORDINARY, SEARCHES, Luck, count_carrier_luck
from tactical.carrier import events as ev
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.game import CarrierBattle, at_dawn
from tactical.carrier.plot.events import (
    ContactReported,
    PlanesLostHoming,
    StrikeSearching,
    StrikeSent,
)
from tactical.carrier.raid_records import raid_records
from tactical.carrier.schema import TorpedoRow
from tactical.carrier.setup import CarrierSetup
from tactical.core.battle import Kind
from tactical.core.dice import seeded
from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.record import GameData
from tactical.core.sides import SIDES, Side, enemy
from tactical.core.wording import adjective

TIMELINE, RAIDS, LUCK = "What happened, and when", "The raids", "The luck of the dice"
HISTORY, CAMPAIGN = "In history", "In the campaign"
NO_REPORT = "No carrier battle has ended, or its record is not in this save."
ABOUT_LUCK = (
    "Each die is set against its own odds. Bombs and air combat are left out, since they turn on "
    "how the aircraft were flown."
)
TORPEDOES = "Boxes from torpedo hits"
TORPEDO_DIE = range(1, 101)
# The events that tell the story of a battle.
MILESTONES = (
    ev.GroupFound,
    ev.FirstWaveReport,
    ev.StrikeLaunched,
    StrikeSent,
    StrikeSearching,
    PlanesLostHoming,
    ev.NothingToAttack,
    ev.RaidBegins,
    ev.RaidEnds,
    ev.TargetSunk,
    ev.ScuttledAtNightfall,
    ev.PlanesDitched,
    ev.PlanesOutOfFuel,
    ev.CommandPassed,
)


class LuckRow(NamedTuple):
    side: Side
    kind: str
    figures: str  # such as "12, where 9.3 is usual"
    verdict: str
    is_notable: bool


@dataclass(frozen=True)
class CarrierReport:
    """`history` is what happened in the real battle, or "". `screens_lost` names the sunken
    destroyers of each side's screen, which are not among the units of the battle's outcome."""

    battle: FinishedBattle
    aftermath: list[Event] | None  # None for a single battle
    timeline: list[Event]
    raids: list[RaidCard]
    luck: list[LuckRow]
    history: str
    screens_lost: dict[Side, list[str]]
    charts: CarrierCharts


def carrier_report(battle: FinishedBattle | None, data: GameData) -> CarrierReport | None:
    """None unless it is a carrier battle. `data` is the board or the charts of its game."""
    if battle is None or not isinstance(battle.setup, CarrierSetup):
        return None
    charts = data.charts if isinstance(data, Board) else data
    assert isinstance(charts, CarrierCharts)
    pieces, events = at_dawn(battle.setup, charts, seeded(0)), battle.events
    sunk = [pieces.target_named(e.ship) for e in events if isinstance(e, ev.TargetSunk)]
    return CarrierReport(
        battle,
        battle.aftermath if isinstance(data, Board) else None,
        [event for event in events if _is_milestone(event)],
        [raid_card(pieces, raid) for raid in raid_records(pieces, events)],
        _luck(pieces, events),
        battle.setup.history,
        {side: [s.name for s in sunk if s.side is side and not s.unit] for side in SIDES},
        charts,
    )


def closing_note(report: CarrierReport) -> tuple[str, str]:
    """A heading and a paragraph: in a campaign, the patrols and marines that are still in the
    area; otherwise history's result. The paragraph is "" if there is nothing to say."""
    setup, aftermath = report.battle.setup, report.aftermath
    if aftermath is None:
        return HISTORY, report.history
    assert isinstance(setup, CarrierSetup)
    gone = {event.unit for event in aftermath if isinstance(event, UnitDisabled | UnitLost)}
    sentences = []
    for side in SIDES:
        force = setup.force(side)
        patrols = [ship.name for ship in force.ships() if ship.patrolling]
        patrols += [unit.name for unit in force.air_units()]
        marines = [ship.name for ship in force.ships() if ship.kind is Kind.MARINES]
        for what, names in (("patrols", patrols), ("marines", marines)):
            if names:
                left = listed([name for name in names if name not in gone]) or "none"
                sentences.append(f"{adjective(side)} {what} still in the area: {left}.")
    return CAMPAIGN, " ".join(sentences)


def screen_losses(report: CarrierReport) -> list[str]:
    lost = report.screens_lost
    return [f"{adjective(s)} screen: {listed(lost[s])} sunk." for s in SIDES if lost[s]]


def _luck(pieces: CarrierBattle, events: list[Event]) -> list[LuckRow]:
    luck = {side: {kind: Luck() for kind in (SEARCHES, FLAK, TORPEDOES)} for side in SIDES}
    count_carrier_luck(luck, pieces, events)
    table = pieces.charts.rules.tables.torpedo
    for event in events:
        if isinstance(event, ev.HullHit) and event.weapon == "torpedo":
            boxes = [_boxes(table, event.part, roll) for roll in TORPEDO_DIE]
            attacker = enemy(pieces.target_named(event.ship).side)
            luck[attacker][TORPEDOES].add(boxes[event.roll - 1], boxes)
    return [
        _luck_row(side, kind, each)
        for side in SIDES
        for kind, each in luck[side].items()
        if each.rolls
    ]


def _boxes(table: tuple[TorpedoRow, ...], part: str, roll: int) -> float:
    return next(row.damage for row in table if roll <= getattr(row, part))


def _luck_row(side: Side, kind: str, luck: Luck) -> LuckRow:
    figures = f"{luck.got:g}, where {luck.expected:.1f} is usual"
    if luck.standing is None:
        return LuckRow(side, kind, figures, "too few to say", False)
    return LuckRow(side, kind, figures, luck.verdict, luck.verdict != ORDINARY)


def _is_milestone(event: Event) -> bool:
    """Whether an event belongs in the story. A report does if it told the admiral something new."""
    return event.is_new if isinstance(event, ContactReported) else isinstance(event, MILESTONES)
