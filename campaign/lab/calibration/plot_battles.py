"""Whole battles on the sea plot: between ranks, against plans with one idea, and beside history."""

from functools import cache
from typing import NamedTuple

from campaign.ai.players import computer, seat_seed, think
from campaign.handoff.setup import campaign_setup
from campaign.lab.calibration.history import carriers
from campaign.rules.day import DayAttack
from campaign.rules.turn import start_campaign
from campaign.state.options import Options
from tactical.carrier.events import RaidBegins
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.events import ContactReported
from tactical.carrier.rules.plot.plan import SET
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import CarrierSetup
from tactical.core.battle import Fate
from tactical.core.decision import DONE, Action, Decision
from tactical.core.dice import derive_seed
from tactical.core.sides import ALLIES, JAPAN, SIDES, Role, Side
from tactical.core.topics import Topic
from tactical.scenarios import standard_scenario

FROM_CAMPAIGNS = "campaign battles"
# Carriers sunk by aircraft: Japan's, and the Allies'. Submarines sank two more in the last.
CARRIERS_SUNK = {
    "coral-sea": (1, 1),
    "midway": (4, 1),
    "eastern-solomons": (1, 0),
    "santa-cruz": (0, 1),
    "philippine-sea": (1, 0),
}
ONE_IDEA_PLANS: dict[str, dict[str, str]] = {
    "Always close": {"approach": "close"},
    "Always stand off": {"approach": "stand off"},
    "Strike the first report with everything": {"certainty": "any report", "reserve": "0 percent"},
    "Never search with bombers": {"search": "floatplanes only"},
    "All fighters on CAP": {"CAP": "100 percent"},
}


class Contender(NamedTuple):
    """A rank, and the items of its usual battle plan that are changed."""

    rank: str
    changes: tuple[tuple[str, str], ...] = ()

    def orders(self, battle: CarrierBattle, decision: Decision, seed: int) -> list[Action]:
        orders = think(battle, computer(self.rank), seat_seed(seed, decision.side))
        if decision.topic is not Topic.BATTLE_PLAN or not self.changes:
            return orders
        usual = [o for o in orders if o != DONE and o.unit not in dict(self.changes)]
        return [*usual, *(Action(SET, *change) for change in self.changes), DONE]


@cache
def _scenario(name: str) -> CarrierSetup:
    return standard_scenario(name, CarrierSetup)


def drawn_battle(seed: int) -> CarrierSetup:
    """One of the day actions, with carrier aircraft on both sides, of a campaign between cadets."""
    game, setups = start_campaign(seed, Options(carrier_battles="board")), []
    while (decision := game.decision()) is not None:
        step = game.choice()
        if type(step) is DayAttack and decision.side is JAPAN and not step.fight.over_harbor:
            setup = campaign_setup(game, step.fight)
            if all(any(ship.squadrons for ship in setup.force(s).ships()) for s in SIDES):
                setups.append(setup)
        for action in think(game, computer("cadet"), seed):
            game.apply(action)
    return setups[seed % len(setups)] if setups else drawn_battle(derive_seed(seed, "again"))


def setup_for(name: str, seed: int) -> CarrierSetup:
    return drawn_battle(seed) if name == FROM_CAMPAIGNS else _scenario(name)


def _score(setup: CarrierSetup, japan: Contender, allies: Contender, seed: int) -> int:
    battle = start_carrier_battle(setup, seed)
    while (decision := battle.decision()) is not None:
        for action in (japan if decision.side is JAPAN else allies).orders(battle, decision, seed):
            battle.apply(action)
    return battle.score


def lead_in_pair(name: str, first: Contender, second: Contender, seed: int) -> int:
    """The first player's total lead over two battles on one seed, one from each side."""
    setup = setup_for(name, seed)
    return _score(setup, first, second, seed) - _score(setup, second, first, seed)


class PlotDay(NamedTuple):
    score: int
    japanese_sunk: int
    allied_sunk: int
    struck_first: Side | None  # whose carrier aircraft were first over the other's ships
    contact: bool
    decisions: tuple[int, int]  # of Japan's admiral and of the Allies'


def fight_day(name: str, rank: str, seed: int) -> PlotDay:
    battle, player = start_carrier_battle(setup_for(name, seed), seed), computer(rank)
    asked: set[tuple[Side, int]] = set()
    first_raids: dict[Side, int] = {}
    contact = any(isinstance(event, ContactReported) for event in battle.events)
    afloat = {ship.name for side in SIDES for ship in battle.setup.force(side).ships()}
    while (decision := battle.decision()) is not None:
        if decision.role is Role.ADMIRAL:
            asked.add((decision.side, battle.commitments))
        for event in [e for action in think(battle, player, seed) for e in battle.apply(action)]:
            contact = contact or isinstance(event, ContactReported)
            if isinstance(event, RaidBegins) and not battle.table_named(event.table).ashore:
                raiders = [battle.plane_named[name] for name in event.planes or []]
                if any(plane.side is event.side and plane.unit in afloat for plane in raiders):
                    first_raids.setdefault(event.side, event.turn)
    japan, allies = (first_raids.get(side, battle.last_turn + 1) for side in SIDES)
    return PlotDay(
        battle.score,
        carriers(battle, JAPAN, (Fate.SUNK,)),
        carriers(battle, ALLIES, (Fate.SUNK,)),
        None if japan == allies else JAPAN if japan < allies else ALLIES,
        contact,
        (sum(side is JAPAN for side, _ in asked), sum(side is ALLIES for side, _ in asked)),
    )
