"""A study as one page of HTML, with its plots."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil, copysign, floor
from typing import NamedTuple

from campaign.studies.campaigns import FLAGS, CampaignCase
from campaign.studies.estimates import Distribution
from campaign.studies.figures import LEAD, Figures, NumberFormat, plural
from campaign.studies.study import CASE_NAMES, StudyResults
from campaign.text.pages.page import render
from campaign.text.pages.plots import Axis, SvgPlot, round_step
from tactical.core.battle import Kind
from tactical.core.sides import ALLIES, JAPAN, Side, title
from tactical.core.wording import adjective, name_of

FEW_BARS, MOST_BARS = 6, 30
LEAST_RANGE = (0, 3)  # is always on the axis of a histogram with few bars
BAR = 0.84  # the share of its space that a bar fills
USUAL_GAMES = (0.1, 0.9)  # the quantiles between which a band is drawn
CASE_INKS = ("steel", "gold")


class AreaControl(NamedTuple):
    """For each area and turn, the shares of games in which Japan, nobody and the Allies held it."""

    name: str
    turns: range
    areas: dict[str, list[list[tuple[str, float]]]]


def report(findings: StudyResults) -> str:
    study, figures = findings.study, Figures(findings)
    plots = StudyPlots(findings, figures.sides)
    boards = [case.board for case in study.cases if isinstance(case, CampaignCase)]
    if boards:
        results = [plots.score_by_turn([board.turns for board in boards]), plots.even_bid()]
        results += [plots.result()]
    else:
        results = [plots.result(), plots.length()]
    return render(
        "study.html",
        title=study.cases[0].title(),
        study=study,
        findings=findings,
        figures=figures,
        cases=list(zip(CASE_NAMES, CASE_INKS, study.cases, strict=False)),
        results=results + plots.change(),
        control=list(_control(findings)),
        losses=list(plots.losses()),
        plural=plural,
    )


def _control(findings: StudyResults) -> Iterator[AreaControl]:
    for name, case, tally in zip(CASE_NAMES, findings.study.cases, findings.tallies, strict=False):
        if isinstance(case, CampaignCase):
            turns = range(1, case.board.turns + 1)
            areas = {
                area.name: [
                    [
                        (
                            side or "nobody",
                            tally.sample("holds", area.name, n, FLAGS[side]).total / tally.runs,
                        )
                        for side in (JAPAN, None, ALLIES)
                    ]
                    for n in turns
                ]
                for area in case.board.areas
            }
            yield AreaControl(name, turns, areas)


class StudyPlots:
    def __init__(self, findings: StudyResults, sides: list[Side]) -> None:
        self.findings, self.sides = findings, sides
        self.tallies = findings.tallies
        self.inks = CASE_INKS if findings.changes else CASE_INKS[1:]
        self.legend = dict(zip(CASE_INKS, CASE_NAMES, strict=True)) if findings.changes else {}
        self.lead = f"{title(sides[0])}'s lead"
        self.runs = f"Share of {findings.study.cases[0].noun}s"

    def score_by_turn(self, lengths: list[int]) -> SvgPlot:
        leads = [
            {turn: tally.sample("lead", turn) for turn in range(turns + 1)}
            for tally, turns in zip(self.tallies, lengths, strict=True)
        ]
        reach = [s.quantile(q) for each in leads for s in each.values() for q in USUAL_GAMES]
        reach += [s.mean().value for each in leads for s in each.values()]
        plot = SvgPlot(
            "The score by turn",
            Axis.counting("After turn", 0, max(lengths), 0),
            Axis.holding(self.lead, reach),
            "The mean, before any bid. Eight games in ten lie within the band.",
            legend=self.legend,
        )
        plot.sides(*self.sides)
        for ink, samples in zip(self.inks, leads, strict=True):
            plot.band(ink, *([(n, s.quantile(q)) for n, s in samples.items()] for q in USUAL_GAMES))
            means = {turn: sample.mean() for turn, sample in samples.items()}
            plot.line(ink, [(turn, mean.value) for turn, mean in means.items()])
            for turn, mean in list(means.items())[1:]:
                plot.dot(ink, (turn, mean.value), f"After turn {turn}: {LEAD.text(mean)}")
        return plot

    def even_bid(self) -> SvgPlot:
        scores = [tally.sample("score") for tally in self.tallies]
        bids = Axis.holding(
            "Japan's bid", [0, *(v + d for s in scores for v in s.counts for d in (-0.5, 0.5))]
        )
        plot = SvgPlot(
            "The even bid",
            bids,
            Axis("Japan wins", 0, 100, [(n, f"{n}%") for n in range(0, 101, 25)]),
            "With its 95% band; a draw is half a win. Below zero, the Allies bid.",
            legend=self.legend,
        )
        plot.level(50)
        for ink, sample in zip(self.inks, scores, strict=True):
            halves = range(int(2 * bids.low), int(2 * bids.high) + 1)
            wins = {half / 2: sample.above(half / 2) for half in halves}
            middle, low, high = (
                [(bid, 100 * (won[part] or 0)) for bid, won in wins.items()] for part in range(3)
            )
            plot.band(ink, high, low)
            plot.line(ink, middle)
            even = sample.median()
            plot.line("guide", [(even.value, 0), (even.value, 50)])
            plot.dot(ink, (even.value, 50), f"The even bid: {NumberFormat().text(even)}")
            height = 50 if ink == self.inks[-1] else 32
            plot.label(ink, (even.value, height), f"{even.value:g}")
        return plot

    def result(self) -> SvgPlot:
        samples = [tally.sample("result") for tally in self.tallies]
        return self._histogram("The result", f"{self.lead} at the end", samples)

    def length(self) -> SvgPlot:
        samples = [tally.sample("turns") for tally in self.tallies]
        return self._histogram("The length of the battle", "Turns", samples, "steel")

    def change(self) -> list[SvgPlot]:
        if self.findings.changes is None:
            return []
        samples = [self.findings.changes.sample("result")]
        return [self._histogram("The what-if, seed by seed", f"Change in {self.lead}", samples)]

    def losses(self) -> Iterator[SvgPlot]:
        """Yields a plot of each side's ships sunk, and of its carriers and merchants if it lost
        any."""
        for kind in (None, Kind.CARRIER, Kind.MERCHANT):
            what = plural(kind) if kind else "ships"
            for side in self.sides:
                key = ("lost", side, kind) if kind else ("lost", side)
                samples = [tally.sample(*key) for tally in self.tallies]
                if kind is None or any(sample.total for sample in samples):
                    name = f"{adjective(side)} {what} sunk"
                    yield self._histogram(name, what.capitalize(), samples, side)

    def _histogram(
        self, name: str, across: str, samples: list[Distribution], ink: str = ""
    ) -> SvgPlot:
        """Returns a histogram with the samples side by side. With no `ink` the values are leads,
        and each bar has the colour of the side that leads."""
        values = {value for sample in samples for value in sample.counts}
        width = round_step((max(values) - min(values)) * len(samples) / MOST_BARS)
        bars = [_bars(sample, width) for sample in samples]
        reach = [middle for each in bars for middle in each]
        if len(values) < FEW_BARS:
            reach += LEAST_RANGE
        plot = SvgPlot(
            name,
            Axis.counting(across, floor(min(reach)), ceil(max(reach)), width / 2),
            Axis.holding(self.runs, [0, *(v for each in bars for v in each.values())], "{}%"),
            "Those at exactly zero have no bar." if width > 1 and 0 in values else "",
            legend=self.legend if len(samples) > 1 else {},
        )
        if len(samples) == 1 and not ink:
            plot.legend = {side: f"For {name_of(side)}" for side in self.sides}
        room = BAR * width / len(samples)
        for number, each in enumerate(bars):
            for middle, percent in each.items():
                left = middle - BAR * width / 2 + number * room
                leader = self.sides[1] if middle < 0 else self.sides[0]
                own = ink or ("steel" if middle == 0 else leader)
                span = f"{middle - width / 2:g} to {middle + width / 2:g}"
                tip = f"{span if width > 1 else f'{middle:g}'}: {percent:.1f}%"
                plot.bar(
                    self.inks[number] if len(bars) > 1 else own, left, left + room, percent, tip
                )
        return plot


def _bars(sample: Distribution, width: int) -> dict[float, float]:
    """Returns the percentage of runs in each bar, keyed by the bar's middle. No bar mixes wins with
    losses or draws."""
    bars: defaultdict[float, float] = defaultdict(float)
    for value, count in sample.counts.items():
        if width == 1 or value:
            middle = copysign((ceil(abs(value) / width) - 0.5) * width, value)
            bars[middle if width > 1 else value] += 100 * count / sample.runs
    return bars
