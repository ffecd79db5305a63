"""One area as a small game: what the sides have there, and what each could still send.

Reserves have a price, which is what they could gain elsewhere. That lets each area be weighed
alone: a force that would draw the enemy's whole fleet is paid for doing so.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.estimate import AreaEstimate
from campaign.ai.odds.force import NOBODY, ONE_UNIT, ForceSums
from campaign.ai.staff.reserves import AIR, CARRIER, GUNSHIP, Reserve, by_arm
from tactical.core.sides import JAPAN, Side

if TYPE_CHECKING:
    from mypy_extensions import i64

ALL: Final = 99
CHEAP: Final = 30  # the percentage of its price at which a cheap enemy reserve comes
ENDLESS: Final = 1 << 40
# Carriers, other ships and air units, in the reinforcements that are considered.
REINFORCEMENTS: Final = [
    (0, 1, 0),
    (0, 0, 1),
    (0, 3, 0),
    (1, 1, 0),
    (0, 0, 3),
    (0, 8, 0),
    (2, 3, 0),
    (4, 6, 2),
    (ALL, ALL, 4),
]
MOST_ENTRIES: Final = 20_000  # about 2 MB, after which a cache is emptied
PATROLLERS: Final = 3  # how many ships of a reinforcement patrol, if its side still may


class Reinforcement:
    def __init__(self, force: ForceSums, cost: i64) -> None:
        self.force = force
        self.key = force.key()
        self.cost = cost


NOTHING: Final = Reinforcement(NOBODY, 0)


def reinforcements(
    reserves: list[Reserve], area: int, may_patrol: bool, dearest: int
) -> list[Reinforcement]:
    """The groups that could be sent to the area for at most `dearest`. The reserves must be sorted
    with the best value for money first."""
    arms = by_arm([reserve for reserve in reserves if reserve.sweeping[area] is not None])
    found, seen = [NOTHING], [0]
    for carriers, gunships, air in REINFORCEMENTS:
        sent = arms[GUNSHIP][:gunships] + arms[CARRIER][:carriers] + arms[AIR][:air]
        force, cost = ForceSums(), 0
        for reserve in sent:
            patrols = may_patrol and force.patrols < ONE_UNIT * PATROLLERS
            part = (reserve.patrolling[area] if patrols else None) or reserve.sweeping[area]
            force.add(part or NOBODY)
            cost += reserve.price
        if force.size() not in seen and cost <= dearest:
            seen.append(force.size())
            found.append(Reinforcement(force, cost))
    return found


class ValueCache:
    """An area's estimate and the values that it has given, by the keys of Japan's force and then
    the Allies'."""

    def __init__(self, estimate: AreaEstimate) -> None:
        self.estimate = estimate
        self.entries: i64 = 0
        self._pages: dict[int, dict[int, int]] = {}

    def page(self, key: int) -> dict[int, int]:
        if self.entries > MOST_ENTRIES:
            self.entries, self._pages = 0, {}
        page = self._pages.get(key)
        if page is None:
            page = self._pages[key] = {}
        return page


class AreaContest:
    """One area, where Japan picks a reinforcement and then the Allies do, as in the sweeps."""

    def __init__(self, cache: ValueCache, side: Side, japan: ForceSums, allies: ForceSums) -> None:
        self.cache = cache
        self.for_japan = side is JAPAN
        self.japan = japan
        self.allies = allies
        self.japanese_options = [NOTHING]
        self.allied_options = [NOTHING]
        self.caution: i64 = 0  # the percentage chance that the enemy's reserves come cheap
        self.emphasis: i64 = 100  # the percentage of its value that the area is taken to have
        self._own = ForceSums()
        self._japan = ForceSums()
        self._allies = ForceSums()
        self._allied_key: i64 = 0
        self._page: dict[int, int] = {}
        self._refutation = NOTHING  # the reply that was last found best

    def value(self, sent: ForceSums) -> i64:
        """The area's value to the side, if this force is added."""
        self._own.become(self.japan if self.for_japan else self.allies, sent, 1)
        japan = self._own if self.for_japan else self.japan
        allies = self.allies if self.for_japan else self._own
        value = self._played(japan, allies, 100, 100)
        replies = self.allied_options if self.for_japan else self.japanese_options
        if self.caution and len(replies) > 1:
            japanese, allied = (100, CHEAP) if self.for_japan else (CHEAP, 100)
            value += (self._played(japan, allies, japanese, allied) - value) * self.caution // 100
        return (value if self.for_japan else -value) * self.emphasis // 100

    def _played(self, japan: ForceSums, allies: ForceSums, japanese: i64, allied: i64) -> i64:
        """The value to Japan after each side's best reinforcement, with each side's prices scaled
        by a percentage."""
        best: i64 = -ENDLESS
        japanese_key, self._allied_key = japan.key(), allies.key()
        for reinforcement in self.japanese_options:
            cost: i64 = reinforcement.cost * japanese // 100
            self._japan.become(japan, reinforcement.force, 1)
            self._page = self.cache.page(japanese_key + reinforcement.key)
            best = max(best, self._best_reply(allies, allied, best + cost) - cost)
        return best

    def _reply(self, allies: ForceSums, reinforcement: Reinforcement, percent: i64) -> i64:
        key: int = self._allied_key + reinforcement.key
        value = self._page.get(key)
        if value is None:
            self._allies.become(allies, reinforcement.force, 1)
            self.cache.entries += 1
            value = self._page[key] = self.cache.estimate.value(self._japan, self._allies)
        return value + reinforcement.cost * percent // 100

    def _best_reply(self, allies: ForceSums, percent: i64, enough: i64) -> i64:
        """The value after the Allies' best reply. The search stops at a reply that holds Japan to
        `enough`."""
        first = self._refutation
        least = self._reply(allies, first, percent)
        for reinforcement in self.allied_options:
            if least <= enough:
                break
            if reinforcement is not first:
                value = self._reply(allies, reinforcement, percent)
                if value < least:
                    least, self._refutation = value, reinforcement
        return least
