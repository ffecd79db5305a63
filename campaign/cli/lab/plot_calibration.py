"""The parts of `seas calibrate` that measure battles on the sea plot."""

from functools import partial
from statistics import fmean

from campaign.cli.lab.tables import head, measure, middle, row, scaled, share, spread
from campaign.lab.calibration import plot_battles
from campaign.lab.calibration.cases import Observations, margin
from campaign.lab.calibration.plot_battles import (
    CARRIERS_SUNK,
    FROM_CAMPAIGNS,
    ONE_IDEA_PLANS,
    Contender,
)
from campaign.state.options import Options
from campaign.studies.campaigns import play_campaign
from tactical.core.sides import ALLIES, JAPAN

BATTLES = [*CARRIERS_SUNK, FROM_CAMPAIGNS]
RUNGS = [("admiral", "cadet"), ("admiral", "captain"), ("captain", "cadet"), ("cadet", "random")]
CAP_PERCENTS = (0, 20, 40, 80, 100)  # each is played against the usual 60
# Each of these multiplies --runs.
PAIRS = 0.25
CAMPAIGNS = {"cadet": 1, "captain": 0.5, "admiral": 0.1}
BOARD_RUNS = {"cadet": 5, "captain": 2, "admiral": 1}


def _leads(name: str, first: Contender, second: Contender, seeds: range) -> list[int]:
    return measure(partial(plot_battles.lead_in_pair, name, first, second), seeds)


def _won(leads: list[int]) -> Observations:
    return Observations([lead > 0 for lead in leads])


def _match(title: str, first: Contender, second: Contender, seeds: range) -> None:
    leads = [_leads(name, first, second, scaled(seeds, PAIRS)) for name in BATTLES]
    every = [lead for each in leads for lead in each]
    row(title, len(every), share(_won(every)), *(f"{_won(each).mean:.0%}" for each in leads))


def ranks(seeds: range) -> None:
    head("Match", "Pairs", "Won", *BATTLES)
    for first, second in RUNGS:
        _match(f"{first} v {second}", Contender(first), Contender(second), seeds)


def plans(seeds: range) -> None:
    head("The admiral against a captain who will", "Pairs", "Won", *BATTLES)
    for title, items in ONE_IDEA_PLANS.items():
        _match(title, Contender("admiral"), Contender("captain", tuple(items.items())), seeds)


def patrols(seeds: range) -> None:
    head("Lead over a CAP of 60%", *(f"{percent}%" for percent in CAP_PERCENTS))
    for name in CARRIERS_SUNK:
        cells = []
        for percent in CAP_PERCENTS:
            changed = Contender("captain", (("CAP", f"{percent} percent"),))
            leads = Observations(_leads(name, changed, Contender("captain"), seeds))
            cells.append(f"{leads.mean:+.0f} ± {margin(leads):.0f}")
        row(name, *cells)


def days(seeds: range) -> None:
    sunk = ("Japanese carriers sunk", "Ours", "Allied carriers sunk", "Ours")
    head("Battle", *sunk, "Japan's score", "First to strike does better", "No contact", "Decisions")
    for name in BATTLES:
        fought = measure(partial(plot_battles.fight_day, name, "captain"), seeds)
        japan = Observations([day.japanese_sunk for day in fought])
        allies = Observations([day.allied_sunk for day in fought])
        scores = Observations([day.score for day in fought])
        history = CARRIERS_SUNK.get(name)
        losses = ["", middle(japan, ".0f"), "", middle(allies, ".0f")]
        if history:
            losses = [*spread(japan, history[0], ".0f"), *spread(allies, history[1], ".0f")]
        par = scores.quantile(0.5)
        better = [
            day.score > par if day.struck_first is JAPAN else day.score < par
            for day in fought
            if day.struck_first in (JAPAN, ALLIES)
        ]
        asked = Observations([count for day in fought for count in day.decisions])
        first = share(Observations(better)) if better else ""
        unseen = fmean(not day.contact for day in fought)
        row(name, *losses, middle(scores, "+.0f"), first, f"{unseen:.0%}", middle(asked, ".0f"))


def balance(seeds: range) -> None:
    head("Between", "On board dice", "Games", "With battles flown", "Games")
    for level, factor in CAMPAIGNS.items():
        cells: list[object] = []
        for way, runs in (("board", factor * BOARD_RUNS[level]), ("tactical", factor)):
            options = Options.model_validate({"carrier_battles": way})
            games = measure(partial(play_campaign, options, level, level), scaled(seeds, runs))
            scores = Observations([game.score for game in games])
            cells += [f"{scores.mean:+.1f} ± {margin(scores):.1f}", len(games)]
        row(f"{level}s", *cells)
