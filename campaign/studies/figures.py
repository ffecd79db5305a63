"""What a study found, as the figures that the terminal, the JSON and the report all give."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from campaign.studies.estimates import Distribution, IntervalEstimate
from campaign.studies.study import StudyResults
from campaign.studies.tally import Key, MeasureCounts, StudiedUnit
from tactical.core.battle import Kind
from tactical.core.sides import Side, title
from tactical.core.wording import adjective, does

RUNS_FOR_TENTHS = 2000  # from this many runs, a percentage is given to one decimal place
PLURALS = {Kind.AIR: "air units", Kind.MARINES: "marines", Kind.MERCHANT: "merchant ships"}


@dataclass(frozen=True)
class NumberFormat:
    """How a number is written. A change in a share is in percentage points."""

    digits: int = 1
    is_share: bool = False
    signed: bool = False

    def number(self, value: float) -> str:
        rounded = round(value * (100 if self.is_share else 1), self.digits) + 0.0
        return f"{rounded:{'+' if self.signed and rounded else ''}.{self.digits}f}"

    def value(self, estimate: IntervalEstimate | None) -> str:
        if estimate is None:
            return ""
        unit = (" pts" if self.signed else "%") if self.is_share else ""
        return self.number(estimate.value) + unit

    def span(self, estimate: IntervalEstimate | None) -> str:
        if estimate is None or estimate.low is None or estimate.high is None:
            return ""
        if estimate.low == estimate.high:
            return ""
        return f"{self.number(estimate.low)} to {self.number(estimate.high)}"

    def text(self, estimate: IntervalEstimate | None) -> str:
        span = self.span(estimate)
        return f"{self.value(estimate)} ({span})" if span else self.value(estimate)

    @property
    def of_change(self) -> "NumberFormat":
        return replace(self, signed=True)


LEAD, COUNT = NumberFormat(signed=True), NumberFormat(2)


@dataclass(frozen=True)
class Figure:
    """One measure: its estimate in each case that has it, and its change if both cases do."""

    label: str
    form: NumberFormat
    estimates: list[IntervalEstimate | None]
    change: IntervalEstimate | None = None
    side: Side | None = None


def plural(kind: Kind) -> str:
    return PLURALS.get(kind, f"{kind.value}s")


class Figures:
    def __init__(self, findings: StudyResults) -> None:
        self.findings = findings
        self.sides = findings.study.cases[0].sides()
        self.percent = NumberFormat(1 if findings.runs >= RUNS_FOR_TENTHS else 0, is_share=True)

    def headlines(self) -> dict[str, Figure]:
        """Returns the main figures, keyed by their names in the JSON."""
        case = self.findings.study.cases[0]
        figures = {
            f"{side}_wins": self.share(does(side, "win"), ("won", side), side)
            for side in self.sides
        }
        figures["draws"] = self.share("Drawn", ("won", "draw"))
        figures["result"] = self.mean(f"{title(self.sides[0])}'s mean lead", ("result",), LEAD)
        if case.noun == "campaign":
            medians: list[IntervalEstimate | None] = [
                t.sample("score").median() for t in self._tallies
            ]
            figures["even_bid"] = Figure("Even bid", NumberFormat(), medians)
        for side in self.sides:
            label = f"{adjective(side)} ships sunk"
            figures[f"{side}_ships_sunk"] = self.mean(label, ("lost", side), COUNT, side)
        for name, label in case.counts.items():
            figures[name] = self.mean(label, (name,), NumberFormat())
        return figures

    def kinds(self, side: Side) -> list[Kind]:
        return list(dict.fromkeys(u.kind for u in self.findings.units() if u.side is side))

    def losses(self, side: Side) -> list[Figure]:
        kinds = self.kinds(side)
        return [self.mean(plural(k).capitalize(), ("lost", side, k), COUNT) for k in kinds]

    def fate(self, unit: StudiedUnit, measure: str) -> Figure:
        """Returns how often a unit was "sunk", or was put "out" of action, as `measure` says."""
        figure = self.share(unit.name, (measure, unit.name), unit.side)
        there = [unit.name in tally.units for tally in self._tallies]
        estimates = [
            each if was else None for each, was in zip(figure.estimates, there, strict=True)
        ]
        return replace(figure, estimates=estimates, change=figure.change if all(there) else None)

    def survival(self, unit: StudiedUnit) -> Figure:
        sunk = self.fate(unit, "sunk")
        estimates = [each and each.taken_from(1) for each in sunk.estimates]
        return replace(sunk, estimates=estimates, change=sunk.change and sunk.change.taken_from(0))

    def share(self, label: str, key: Key, side: Side | None = None) -> Figure:
        return self._figure(
            label, key, self.percent, side, Distribution.share, Distribution.change_of_share
        )

    def mean(self, label: str, key: Key, form: NumberFormat, side: Side | None = None) -> Figure:
        estimate = Distribution.mean if form.signed else Distribution.mean_count
        return self._figure(label, key, form, side, estimate, Distribution.mean)

    def verdict(self) -> str:
        """Returns a sentence on how the what-if changes the result, or "" if there is no
        what-if."""
        lead = self.headlines()["result"].change
        if lead is None:
            return ""
        if not lead.clear_of_zero:
            return (
                f"These runs show no clear change in {title(self.sides[0])}'s lead: "
                f"{LEAD.text(lead)}."
            )
        gain = lead if lead.value > 0 else lead.taken_from(0)
        span = NumberFormat().span(gain) and f" ({NumberFormat().span(gain)})"
        gainer = self.sides[0] if lead.value > 0 else self.sides[1]
        return f"{does(gainer, 'gain')} {gain.value:.1f} points on average{span}."

    @property
    def _tallies(self) -> list[MeasureCounts]:
        return self.findings.tallies

    def _figure(
        self,
        label: str,
        key: Key,
        form: NumberFormat,
        side: Side | None,
        estimate: Callable[[Distribution], IntervalEstimate],
        change: Callable[[Distribution], IntervalEstimate],
    ) -> Figure:
        changes = self.findings.changes
        estimates: list[IntervalEstimate | None] = [estimate(t.sample(*key)) for t in self._tallies]
        changed = change(changes.sample(*key)) if changes else None
        return Figure(label, form, estimates, changed, side)
