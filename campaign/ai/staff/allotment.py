"""Shares units out among the areas, so that the sum of the areas' values is greatest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import NOBODY, Force
from campaign.ai.staff.front import ALL, Front
from campaign.ai.staff.movers import ARMS, Mover

if TYPE_CHECKING:
    from mypy_extensions import i64

IN_PORT: Final = -1
# Carriers, other ships, air units and marines: a battle may be lost by one and won by several.
TASK_FORCES: Final = [
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
    [0, 2, 0, 0],
    [0, 0, 2, 0],
    [0, 0, 0, 2],
    [1, 1, 0, 0],
    [0, 4, 0, 0],
    [0, 0, 4, 0],
    [2, 3, 0, 0],
    [0, 8, 0, 0],
    [4, 6, 0, 0],
    [6, 10, 0, 0],
    [ALL, ALL, 0, 0],
]


class Posting:
    """A mover, with what it would bring to each area, and what sending it costs."""

    def __init__(self, mover: Mover, brings: list[Force | None], cost: i64) -> None:
        self.mover = mover
        self.brings = brings
        self.cost = cost
        self.area: i64 = IN_PORT

    def force(self) -> Force:
        return self.brings[self.area] or NOBODY


class Bid:
    def __init__(self, postings: list[Posting], rate: i64) -> None:
        self.postings = postings
        self.rate = rate

    def stands(self) -> bool:
        return all(posting.area == IN_PORT for posting in self.postings)


class Allotment:
    def __init__(self, fronts: list[Front], postings: list[Posting]) -> None:
        self.fronts = fronts
        self.postings = postings
        self.sent = [Force() for _ in fronts]
        self._trial = Force()
        for posting in postings:
            if posting.area != IN_PORT:
                self.sent[posting.area].add(posting.force())
        self.values = [front.value(self.sent[area]) for area, front in enumerate(fronts)]

    def move(self, postings: list[Posting], area: int) -> None:
        changed = [] if area == IN_PORT else [area]
        for posting in postings:
            if posting.area != IN_PORT:
                left = self.sent[posting.area]
                left.become(left, posting.force(), -1)
                changed += [] if posting.area in changed else [posting.area]
            posting.area = area
            if area != IN_PORT:
                self.sent[area].add(posting.force())
        for each in changed:
            self.values[each] = self.fronts[each].value(self.sent[each])

    def fill(self) -> None:
        """Again and again, the task force that gains most for its size."""
        bids = [self._bid(area) for area in range(len(self.fronts))]
        while True:
            rates = [bid.rate for bid in bids]
            area = rates.index(max(rates))
            if rates[area] <= 0:
                return
            if bids[area].stands():
                self.move(bids[area].postings, area)
            bids[area] = self._bid(area)

    def _bid(self, area: int) -> Bid:
        arms: list[list[Posting]] = [[] for _ in range(ARMS)]
        for posting in self.postings:
            if posting.area == IN_PORT and posting.brings[area] is not None:
                arms[posting.mover.arm].append(posting)
        best, tried = Bid([], 0), [0]
        for counts in TASK_FORCES:
            force: list[Posting] = []
            key = 0
            for arm in range(ARMS):
                count = min(counts[arm], len(arms[arm]))
                key = 100 * key + count
                if count:
                    force += arms[arm][:count]
            if key not in tried:
                tried.append(key)
                rate = self._rate(force, area)
                best = Bid(force, rate) if rate > best.rate else best
        return best

    def _rate(self, force: list[Posting], area: int) -> i64:
        trial = self._trial
        trial.become(self.sent[area], NOBODY, 1)
        cost: i64 = 0
        size: i64 = 40
        for posting in force:
            trial.add(posting.brings[area] or NOBODY)
            cost += posting.cost
            size += posting.mover.might
        return 1000 * (self.fronts[area].value(trial) - self.values[area] - cost) // size

    def polish(self) -> None:
        """Moves single units for as long as that gains anything."""
        for _ in range(3):
            settled: set[int] = set()
            moved = False
            for posting in self.postings:
                key = posting.mover.pattern + posting.area
                if key not in settled:
                    area = self._best_area(posting)
                    if area == posting.area:
                        settled.add(key)
                    else:
                        self.move([posting], area)
                        moved = True
            if not moved:
                return

    def _gain(self, posting: Posting, area: int, times: i64) -> i64:
        self._trial.become(self.sent[area], posting.brings[area] or NOBODY, times)
        return self.fronts[area].value(self._trial) - self.values[area] - times * posting.cost

    def _best_area(self, posting: Posting) -> int:
        best: int = posting.area
        most: i64 = 0 if best == IN_PORT else -self._gain(posting, best, -1)
        if most < 0:
            best, most = IN_PORT, 0
        for area in range(len(self.fronts)):
            if area != posting.area and posting.brings[area] is not None:
                gain = self._gain(posting, area, 1)
                if gain > most:
                    best, most = area, gain
        return best
