"""Fits the sea plot's model of a strike to raids that are flown on the table.

`python -m campaign.lab.strike_fit [RAIDS]` prints the `[strike_model]` of data/carrier/plot.toml,
and how well it does on as many other raids.
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import correlation, fmean
from typing import Any, NamedTuple

import tomli_w

from campaign.ai.players import play_out
from campaign.lab.calibration.cases import CarrierCase, StrikeCase
from campaign.lab.calibration.history import flown_strike, strike_setup
from tactical.carrier.charts import CarrierCharts, standard_charts
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import AirfieldSetup, AirUnitSetup, ForceSetup, Squadron
from tactical.carrier.strike_model import cap_share, likely_damage, likely_losses, punch
from tactical.core.sides import ALLIES, JAPAN, enemy

# Each air force: its side, its fighter, the fighter that it meets, and its attack aircraft.
AIR_FORCES = [
    (JAPAN, "Zero", "Wildcat", ["Val", "Kate"]),
    (JAPAN, "Zero", "Wildcat", ["Kate", "Betty"]),
    (JAPAN, "A6M5", "Hellcat", ["Judy", "Jill"]),
    (ALLIES, "Wildcat", "Zero", ["Dauntless", "Devastator"]),
    (ALLIES, "Wildcat", "Zero", ["Dauntless", "Avenger"]),
    (ALLIES, "Hellcat", "A6M5", ["Helldiver", "Avenger"]),
    (ALLIES, "Warhawk", "Zero", ["Mitchell", "Vindicator"]),
    (ALLIES, "Martlet", "Zero", ["Albacore", "Barracuda"]),
]
CREWS = ["green", "fair", "trained", "veteran", "elite"]
ASHORE_ONE_IN, BOMBS_ONE_IN = 8, 6
STEPS = (16, 4, 1)


class FlownRaid(NamedTuple):
    attackers: list[tuple[str, Payload, str]]  # type, load and crew
    escorts: int
    cap: int
    ashore: bool
    damage: int  # tenths of a box
    lost: int  # tenths of a counter


def fly_raid(seed: int) -> FlownRaid:
    """Draws a strike and its target at random, and flies the raid."""
    rng = Random(seed)
    side, fighter, defender, types = rng.choice(AIR_FORCES)
    sizes = {types[0]: rng.randint(0, 8), types[1]: rng.randint(1, 7), fighter: rng.randint(0, 5)}
    cap, ashore = rng.randint(1, 7), rng.randrange(ASHORE_ONE_IN) == 0
    parked = {"Val" if side is ALLIES else "Dauntless": 3}
    case = StrikeCase(
        name="Raid",
        side=side,
        wave={kind: count for kind, count in sizes.items() if count},
        crew=rng.choice(CREWS),
        load="bombs" if ashore or rng.randrange(BOMBS_ONE_IN) == 0 else None,
        carriers=(CarrierCase(hull=36, cap={defender: cap}), CarrierCase(hull=36, hangar=parked)),
        escorts={"cruiser": 2, "destroyer": 3},
    )
    dawn = start_carrier_battle(strike_setup(case), seed)
    attackers = [
        (p.type, p.load, p.crew) for p in dawn.planes if p.side is side and p.type in types
    ]
    battle = _raid_ashore(case, defender, cap, seed) if ashore else flown_strike(case, seed)
    damage = sum(target.damage for target in battle.targets if target.side is not side)
    lost = sum(plane.side is side and plane.status is Status.LOST for plane in battle.planes)
    return FlownRaid(attackers, sizes[fighter], cap, ashore, 10 * damage, 10 * lost)


def _raid_ashore(case: StrikeCase, fighter: str, cap: int, seed: int) -> CarrierBattle:
    patrol = (Squadron(aircraft=fighter, count=cap, starts="cap"),)
    units = (AirUnitSetup(name="Patrol", squadrons=patrol),)
    airfield = ForceSetup(airfield=AirfieldSetup(name="Fleet", layout="atoll", units=units))
    setup = strike_setup(case).model_copy(update={enemy(case.side).value: airfield})
    battle = start_carrier_battle(setup, seed)
    play_out(battle)
    return battle


def predict(charts: CarrierCharts, raid: FlownRaid) -> tuple[int, int]:
    """The model's damage and losses for a raid, in tenths."""
    share = cap_share(charts, len(raid.attackers), raid.escorts, raid.cap)
    total = sum(punch(charts, *attacker, raid.ashore) for attacker in raid.attackers)
    counters = len(raid.attackers) + raid.escorts
    return likely_damage(charts, total, share), likely_losses(charts, counters, share)


def fit(raids: Sequence[FlownRaid]) -> CarrierCharts:
    """Charts whose model has the least squared error, found by changing one number at a time."""
    charts = CarrierCharts(standard_charts().data)
    rules = charts.sea.rules
    values: dict[str, Any] = rules.strike_model.model_dump()

    def error() -> int:
        model = rules.strike_model.model_construct(**values)
        charts.sea.rules = rules.model_copy(update={"strike_model": model})
        misses = [(predict(charts, raid), raid) for raid in raids]
        # A counter is weighed as about five boxes, which evens the two spreads.
        return sum((d - r.damage) ** 2 + 25 * (lost - r.lost) ** 2 for (d, lost), r in misses)

    knobs = [(values["tenths"], key) for key in values["tenths"]]
    knobs += [(values, key) for key in values if key != "tenths"]
    least = error()
    for step in STEPS * 3:
        for holder, key in knobs:
            for change in (step, -step):
                while 1 <= holder[key] + change <= (100 if key.endswith("percent") else 1000):
                    holder[key] += change
                    if (tried := error()) >= least:
                        holder[key] -= change
                        break
                    least = tried
    error()
    return charts


def main(count: int = 800) -> None:
    charts = fit([fly_raid(seed) for seed in range(count)])
    print(tomli_w.dumps({"strike_model": charts.sea.rules.strike_model.model_dump()}))
    others = [fly_raid(seed) for seed in range(count, 2 * count)]
    for index, (name, flown) in enumerate(
        [("Boxes", [r.damage for r in others]), ("Counters lost", [r.lost for r in others])]
    ):
        said = [predict(charts, raid)[index] for raid in others]
        means = f"{fmean(said) / 10:.1f} predicted, {fmean(flown) / 10:.1f} flown"
        print(f"# {name}, on {count} other raids: {means}, r = {correlation(said, flown):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
