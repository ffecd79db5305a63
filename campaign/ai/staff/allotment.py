"""Shares units out among the areas, so that the sum of the areas' values is greatest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import NOBODY, ForceSums
from campaign.ai.staff.front import ALL, AreaContest
from campaign.ai.staff.reserves import ARMS, Reserve

if TYPE_CHECKING:
    from mypy_extensions import i64

IN_PORT: Final = -1
# The groups that are tried, as counts of carriers, other ships, air units and marines. Groups
# matter because several units may win a battle that each would lose alone.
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
SIZE_PADDING: Final = 40  # added to a task force's might, so that tiny ones are not favored
MOST_PASSES: Final = 3


class ReserveAssignment:
    """A reserve unit's place in a plan: its area, what it would bring to each area, and the cost of
    sending it."""

    def __init__(self, reserve: Reserve, brings: list[ForceSums | None], cost: i64) -> None:
        self.reserve = reserve
        self.brings = brings
        self.cost = cost
        self.area: i64 = IN_PORT

    def force(self) -> ForceSums:
        return self.brings[self.area] or NOBODY


class Candidate:
    """A task force that could be sent to an area. `rate` is its gain for its size."""

    def __init__(self, postings: list[ReserveAssignment], rate: i64) -> None:
        self.postings = postings
        self.rate = rate

    def is_available(self) -> bool:
        return all(posting.area == IN_PORT for posting in self.postings)


class Allotment:
    def __init__(self, fronts: list[AreaContest], postings: list[ReserveAssignment]) -> None:
        self.fronts = fronts
        self.postings = postings
        self.sent = [ForceSums() for _ in fronts]
        self._trial = ForceSums()
        for posting in postings:
            if posting.area != IN_PORT:
                self.sent[posting.area].add(posting.force())
        self.values = [front.value(self.sent[area]) for area, front in enumerate(fronts)]

    def move(self, postings: list[ReserveAssignment], area: int) -> None:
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
        """Keep sending the task force that gains most for its size, until none gains anything."""
        candidates = [self._best_candidate(area) for area in range(len(self.fronts))]
        while True:
            rates = [candidate.rate for candidate in candidates]
            area = rates.index(max(rates))
            if rates[area] <= 0:
                return
            if candidates[area].is_available():
                self.move(candidates[area].postings, area)
            candidates[area] = self._best_candidate(area)

    def _best_candidate(self, area: int) -> Candidate:
        arms: list[list[ReserveAssignment]] = [[] for _ in range(ARMS)]
        for posting in self.postings:
            if posting.area == IN_PORT and posting.brings[area] is not None:
                arms[posting.reserve.arm].append(posting)
        best, tried = Candidate([], 0), [0]
        for counts in TASK_FORCES:
            force: list[ReserveAssignment] = []
            key = 0
            for arm in range(ARMS):
                count = min(counts[arm], len(arms[arm]))
                key = 100 * key + count
                if count:
                    force += arms[arm][:count]
            if key not in tried:
                tried.append(key)
                rate = self._rate(force, area)
                best = Candidate(force, rate) if rate > best.rate else best
        return best

    def _rate(self, force: list[ReserveAssignment], area: int) -> i64:
        trial = self._trial
        trial.become(self.sent[area], NOBODY, 1)
        cost: i64 = 0
        size: i64 = SIZE_PADDING
        for posting in force:
            trial.add(posting.brings[area] or NOBODY)
            cost += posting.cost
            size += posting.reserve.might
        return 1000 * (self.fronts[area].value(trial) - self.values[area] - cost) // size

    def improve(self) -> None:
        """Move single units between areas while that gains anything."""
        for _ in range(MOST_PASSES):
            settled: set[int] = set()
            moved = False
            for posting in self.postings:
                key = posting.reserve.pattern + posting.area
                if key not in settled:
                    area = self._best_area(posting)
                    if area == posting.area:
                        settled.add(key)
                    else:
                        self.move([posting], area)
                        moved = True
            if not moved:
                return

    def _gain(self, posting: ReserveAssignment, area: int, times: i64) -> i64:
        self._trial.become(self.sent[area], posting.brings[area] or NOBODY, times)
        return self.fronts[area].value(self._trial) - self.values[area] - times * posting.cost

    def _best_area(self, posting: ReserveAssignment) -> int:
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
