"""Sets the forecast of holding each contested area beside what then happens.

Run as `python -m campaign.lab.forecast_accuracy CAMPAIGNS REPLAYS tactical|board`.
"""

import sys
from functools import partial
from statistics import fmean

from campaign.ai.players import computer, play_out, think
from campaign.rules.battles import battle_steps, open_area
from campaign.rules.control import controller, patrols
from campaign.rules.turn import start_campaign
from campaign.state.board import Area
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.text.chart.odds import forecast
from tactical.core.dice import derive_seed, seeded
from tactical.core.sides import JAPAN, SIDES, Side

WORK = 15_000

Check = tuple[float, float]  # a side's forecast chance, and the share of replays in which it held


def check_forecasts(options: Options, replays: int, seed: int) -> list[Check]:
    """Plays a campaign between captains, and replays each area's battle to check its forecast."""
    game, checks = start_campaign(seed, options), []
    while game.decision() is not None:
        for action in think(game, computer("captain"), seed):
            area = game.board.area_named.get(action.unit) if action.verb == "fight" else None
            if area is not None and all(game.position.forces(area, side) for side in SIDES):
                checks += _check(game, area, replays, derive_seed(seed, str(game.actions_taken)))
            game.apply(action)
    return checks


def _check(game: Campaign, area: Area, replays: int, seed: int) -> list[Check]:
    """Returns a check for each side that has a patrol in the area."""
    holders = [_replay(game, area, seed + number) for number in range(replays)]
    chances = forecast(game, JAPAN, area.name, [], WORK).chances
    return [
        (chances[index].share, holders.count(side) / replays)
        for index, side in enumerate(SIDES)
        if patrols(game.position, area, side)
    ]


def _replay(game: Campaign, area: Area, seed: int) -> Side | None:
    played = game.copy()
    played.dice, played.stack = seeded(seed), list(reversed(battle_steps(area.id)))
    open_area(played, area)
    played.advance()
    play_out(played, "captain", "captain", seed)
    return controller(played.position, area)


def summary(checks: list[Check]) -> dict[str, float]:
    """Returns the forecasts' errors as shares. The mean gap includes the luck of the replays."""
    return {
        "forecasts": len(checks),
        "mean_gap": fmean(abs(chance - held) for chance, held in checks),
        "bias": fmean(chance - held for chance, held in checks),
    }


if __name__ == "__main__":
    campaigns, replays, carrier_battles = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    job = partial(
        check_forecasts, Options.model_validate({"carrier_battles": carrier_battles}), replays
    )
    print(summary([check for checks in map(job, range(1, campaigns + 1)) for check in checks]))
