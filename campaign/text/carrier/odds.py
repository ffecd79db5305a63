"""The odds of a carrier battle's choices, in words. The values returned can be pickled."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.ai.odds.margins import margin_of_error
from campaign.ai.players import STAND_IN
from campaign.state.game import battle_of
from campaign.text.carrier.choices import (
    COMPARED_VERBS,
    RaidChoice,
    RaidComparison,
    comparisons,
    comparisons_of_orders,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.odds import defence_odds, raid_odds, strike_odds
from tactical.carrier.previews import table_in_play
from tactical.carrier.raid_tally import RaidTally
from tactical.core.decision import Action, Decision
from tactical.core.game import Game
from tactical.core.names import counted
from tactical.core.sides import Side

# Work is counted in aircraft flown, and a raid is taken to have this share of the battle's.
RAID_WORK = 8_000
SHARE_IN_A_RAID = 4
SMALLEST_RAID = 10
MOST_RAIDS = 200  # for one choice
MOST_SHIPS_NAMED = 4

WORKING = "Working out the odds…"
CLICK = "Click to give these orders."
NO_ODDS = "That bears on no raid, so it has no odds."
METHOD = (
    "Computer pilots fly the raid many times over, from what your side knows. What it cannot see, "
    "such as the enemy's decks, is guessed. Ships are counted as the attack ends, before their "
    "fires have spread."
)


class RaidOdds(NamedTuple):
    """The odds of one choice. `hits` and the losses, which are in counters, are means.

    `chance` is that of putting a ship out of action or wrecking an airfield, and has a 95%
    `margin`. `out` and `sunk` have each ship's chance, by its name.
    """

    label: str
    raids: int
    hits: float
    attackers: float
    attackers_lost: float
    defenders_lost: float
    chance: float
    margin: float
    out: dict[str, float]
    sunk: dict[str, float]

    @property
    def cells(self) -> tuple[str, str, str]:
        """The figures that stand under a forecast's `headings`."""
        return f"{self.hits:.1f}", f"{self.attackers_lost:.1f}", f"{self.chance:.0%}"

    @property
    def ships(self) -> str:
        """The ships likeliest to be put out of action, such as "Kaga 40% (sunk 10%)"."""
        likeliest = sorted(self.out, key=lambda name: -self.out[name])[:MOST_SHIPS_NAMED]
        return ", ".join(
            f"{name} {self.out[name]:.0%}"
            + (f" (sunk {self.sunk[name]:.0%})" if name in self.sunk else "")
            for name in likeliest
        )

    @property
    def details(self) -> list[str]:
        lost = (
            f"Lost, on average: {self.attackers_lost:.1f} of {self.attackers:.0f} attackers, "
            f"and {self.defenders_lost:.1f} defending fighters."
        )
        return [f"Out of action: {self.ships}.", lost] if self.out else [lost]


class RaidForecast(NamedTuple):
    """`headings` name each choice's `cells`."""

    title: str
    headings: tuple[str, str, str]
    choices: list[RaidOdds]


def forecast_raids(
    known: CarrierBattle,
    decision: Decision,
    orders: Sequence[Action] = (),
    verb: str = "",
    work: int = RAID_WORK,
) -> list[RaidForecast]:
    """The odds of the raids that some orders bear on or, with none, of the choices for a verb or
    for the decision. Every choice is flown equally often. An illegal order is refused."""
    if orders:
        compared = comparisons_of_orders(known, decision.side, orders)
    else:
        compared = comparisons(known, decision, (), verb)
    raids, side = range(raids_for(known, compared, work)), decision.side
    return worded(known, side, compared, fly_choices(known, raids, side, compared))


def raids_for(known: CarrierBattle, compared: Sequence[RaidComparison], work: int) -> int:
    """How often so much work lets each choice be flown."""
    size = max(SMALLEST_RAID, len(known.planes) // SHARE_IN_A_RAID)
    choices = max(1, sum(len(comparison.choices) for comparison in compared))
    return max(1, min(MOST_RAIDS, work // (size * choices)))


def fly_choices(
    game: Game, raids: range, side: Side, compared: Sequence[RaidComparison]
) -> list[RaidTally]:
    """A tally for each choice, in order. `game` is the known battle, or the campaign it is in."""
    known = battle_of(game)
    assert isinstance(known, CarrierBattle)
    return [_fly(known, side, choice, raids) for each in compared for choice in each.choices]


def _fly(known: CarrierBattle, side: Side, choice: RaidChoice, raids: range) -> RaidTally:
    if choice.planes:
        planes = list(choice.planes)
        return strike_odds(known, planes, choice.table, raids, choice.load, rank=STAND_IN)
    if table_in_play(known):
        return raid_odds(known, side, list(choice.orders), raids, STAND_IN)
    trial = known.copy()
    for order in choice.orders:
        trial.apply(order)
    return defence_odds(trial, choice.table, raids, STAND_IN)


def worded(
    known: CarrierBattle, side: Side, compared: Sequence[RaidComparison], tallies: list[RaidTally]
) -> list[RaidForecast]:
    """The forecasts, from the tallies of `fly_choices`."""
    remaining = iter(tallies)
    return [
        RaidForecast(
            each.title,
            headings(known, side, each),
            [_odds(choice.label, next(remaining)) for choice in each.choices],
        )
        for each in compared
    ]


def headings(known: CarrierBattle, side: Side, comparison: RaidComparison) -> tuple[str, str, str]:
    tables = [known.table_named(choice.table) for choice in comparison.choices]
    ashore = [table.ashore for table in tables]
    success = "Wrecked" if all(ashore) else "Success" if any(ashore) else "Ship out"
    return "Hits", "Kills" if tables[0].side is side else "Lost", success


def about_headings(headings: tuple[str, str, str]) -> str:
    return " ".join(f"{heading}: {HEADINGS[heading]}." for heading in headings)


HEADINGS = {
    "Hits": "bombs and torpedoes that do damage",
    "Lost": "your aircraft that do not come back",
    "Kills": "attackers that do not get away",
    "Ship out": "the chance that a ship which this raid hits is put out of action or sunk",
    "Wrecked": "the chance that the airfield is wrecked",
    "Success": "the chance that a ship is put out of action, or the airfield wrecked",
}


def chance_tag(chance: float) -> str:
    """Stands beside a ship, for its chance of being put out of action."""
    return f"{chance:.0%} out"


def how_to_ask(decision: Decision) -> str:
    """What can be typed for the odds of a decision's choices, or ""."""
    asks = [f'"odds {verb}"' for verb in COMPARED_VERBS.get(decision.topic, ())]
    return f'For the odds, type {", ".join(asks)}, or "odds" before any order.' if asks else ""


def precision(forecasts: Sequence[RaidForecast]) -> str:
    """How far the chances can be trusted, such as "Flown 50 times: within 14 points"."""
    choices = [choice for forecast in forecasts for choice in forecast.choices]
    margin = max(choice.margin for choice in choices)
    return f"Flown {counted(choices[0].raids, 'time')}: within {100 * margin:.0f} points"


def _odds(label: str, tally: RaidTally) -> RaidOdds:
    raids = tally.raids
    return RaidOdds(
        label,
        raids,
        tally.hits / raids,
        tally.attackers / raids,
        tally.attackers_lost / raids,
        tally.defenders_lost / raids,
        tally.successes / raids,
        margin_of_error(tally.successes, raids),
        {name: count / raids for name, count in tally.out.items()},
        {name: count / raids for name, count in tally.sunk.items()},
    )
