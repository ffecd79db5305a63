"""Whole carrier battles: the story of Midway, the share of fighters on CAP, and the questions
that a raid asks."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from campaign.lab.calibration.history import carriers, share_shot_down
from tactical.carrier import events as ev
from tactical.carrier.ai.commander import command, command_by
from tactical.carrier.ai.doctrine import BY_THE_BOOK, Doctrine
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.kinds import Status
from tactical.carrier.previews import table_in_play
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import CarrierSetup
from tactical.carrier.victory import wrecked
from tactical.core.battle import Fate
from tactical.core.decision import Decision
from tactical.core.events import Event
from tactical.core.sides import ALLIES, JAPAN, SIDES, Role, Side
from tactical.core.topics import Topic
from tactical.scenarios import standard_scenario

SCENARIOS = ("coral-sea", "midway", "eastern-solomons", "santa-cruz", "philippine-sea")
# The die finds the enemy sooner than the plot does, so its days are shorter.
TURNS_BY_DICE = {"coral-sea": 16, "midway": 24, "eastern-solomons": 14}
CAP_PERCENTS = (0, 33, 67, 100)
ATOLL_FIRST = Doctrine(airfield_percent=10_000, strafes=True)


def searched_by_dice(scenario: str) -> CarrierSetup:
    """A built-in scenario with the published search in place of the sea plot."""
    changes = {"search": "dice", "turns": TURNS_BY_DICE.get(scenario)}
    return standard_scenario(scenario, CarrierSetup).model_copy(update=changes)


def played(battle: CarrierBattle, side: Side, doctrine: Doctrine) -> Iterator[Decision | Event]:
    """Plays a battle between cadets, one of whom has this doctrine. Yields each decision before it
    is answered, and each event."""
    yield from list(battle.events)
    while (decision := battle.decision()) is not None:
        yield decision
        view = battle.decision_view()
        if decision.side is side and isinstance(view, CarrierView):
            orders = command_by(doctrine, view, decision)
        else:
            orders = command(view, decision)
        for action in orders:
            yield from battle.apply(action)


class MidwayResult(NamedTuple):
    japanese_carriers_lost: int
    american_carriers_lost: int
    japan_wins: bool
    devastators_lost: float
    dauntlesses_lost: float
    first_wave_wrecks: bool
    atoll_wrecked: bool
    second_strike_forced: bool
    island_waves_attack: bool  # all of them
    tomonaga_attacks: bool  # ships
    last_launch: int  # a turn


def fight_midway(setup: CarrierSetup, japan: Doctrine, seed: int) -> MidwayResult:
    battle = start_carrier_battle(setup, seed)
    atoll = next(table for table in battle.tables if table.layout)
    island_planes = {p.name for p in battle.planes if p.side is ALLIES and p.strike}
    first_wave_wrecks = forced = False
    at_ships: set[str] = set()
    last_launch = 0
    for event in played(battle, JAPAN, japan):
        match event:
            case ev.FirstWaveReport():
                first_wave_wrecks, forced = event.success, event.forced
            case ev.RaidBegins(table=table) if table != atoll.name:
                at_ships.update(event.planes or [])
            case ev.StrikeLaunched():
                last_launch = event.turn
    return MidwayResult(
        carriers(battle, JAPAN, (Fate.SUNK,)),
        carriers(battle, ALLIES, (Fate.SUNK,)),
        battle.score > 0,
        share_shot_down(battle, lambda _, aircraft: aircraft == "Devastator"),
        share_shot_down(battle, lambda _, aircraft: aircraft == "Dauntless"),
        first_wave_wrecks,
        wrecked(battle.charts, atoll, battle.targets),
        forced,
        island_planes <= at_ships,
        setup.japan.leaking_tanks in at_ships,
        last_launch,
    )


def with_cap_on_deck(setup: CarrierSetup, side: Side) -> CarrierSetup:
    """The setup, with the side's carrier fighters on deck at dawn instead of on CAP."""
    values: dict[str, Any] = setup.model_dump()
    for group in values[side.value]["groups"]:
        for ship in group["ships"]:
            for squadron in ship["squadrons"]:
                if squadron["starts"] == Status.CAP:
                    squadron["starts"] = Status.DECK.value
    return CarrierSetup.model_validate(values)


def score_with_cap(setup: CarrierSetup, side: Side, percent: int, seed: int) -> int:
    """The side's lead in points, if it keeps that share of its fighters on CAP."""
    battle = start_carrier_battle(setup, seed)
    for _ in played(battle, side, Doctrine(cap_percent=percent, scrambles=percent > 0)):
        pass
    return battle.score if side is JAPAN else -battle.score


class RaidQuestions(NamedTuple):
    """How often one admiral was asked something between the start of a raid and its end."""

    attacking: bool
    about_the_raid: int
    deck_orders: int  # of the turns that began meanwhile


def questions_in_raids(setup: CarrierSetup, seed: int) -> list[RaidQuestions]:
    battle = start_carrier_battle(setup, seed)
    raids: dict[str, Counter[tuple[Side, bool]]] = {}
    counted = []
    for each in played(battle, JAPAN, BY_THE_BOOK):
        if isinstance(each, ev.RaidEnds):
            asked, defender = raids.pop(each.table), battle.table_named(each.table).side
            counted += [
                RaidQuestions(side is not defender, asked[side, False], asked[side, True])
                for side in SIDES
            ]
        elif isinstance(each, Decision) and each.role is Role.ADMIRAL:
            if table := table_in_play(battle):
                raids.setdefault(table.name, Counter())[each.side, False] += 1
            elif each.topic is Topic.DECK_ORDERS:
                for asked in raids.values():
                    asked[each.side, True] += 1
    return counted
