"""How each side's dice have fallen, against what the same throws give on average."""

from dataclasses import dataclass, field
from itertools import product
from statistics import NormalDist, fmean

from campaign.rules.daylight import light_of
from campaign.rules.events import AttackRolled, LightRolled, SpeedRolled
from campaign.rules.routes import passing_faces
from campaign.rules.salvo import Salvo
from campaign.state.board import Board
from tactical.carrier.events import GroupFound, HeavyFlak, SearchFailed
from tactical.carrier.game import CarrierBattle
from tactical.core.events import Event
from tactical.core.sides import SIDES, Side, enemy

FACES = range(1, 7)
HITS, DAMAGE, DISABLING = "Hits", "Damage done", "Disabling rolls"
SPEED, LIGHT = "Speed rolls passed", "Rolls won for day or night"
SEARCHES, FLAK = "Searches that found", "Hits by heavy flak"
KINDS = (DAMAGE, HITS, DISABLING, LIGHT, SPEED, SEARCHES, FLAK)
LEAST_VARIANCE = 2  # with less, the normal curve is a poor guide
ORDINARY = "ordinary"
# Each verdict is for a standing below its key.
VERDICTS = {0.025: "very unlucky", 0.16: "unlucky", 0.84: ORDINARY, 0.975: "lucky"}
METHOD = (
    "Each die is set against its own odds, with the bonuses that it had. Damage counts every "
    "point rolled on the board's dice, even on a ship already sinking. A tie for day or night is "
    "half a win. The standing is the share of games with the same throws that would have gone "
    "worse, by the normal curve. Of a battle fought on the table, only a carrier battle's searches "
    "and heavy flak are counted, once it is over: the rest turns on how it was fought."
)


@dataclass
class Luck:
    """The results of one kind of roll, with their expected sum and its variance."""

    rolls: int = 0
    got: float = 0
    expected: float = 0
    variance: float = 0

    def add(self, got: float, outcomes: list[float], rolls: int = 1) -> None:
        """Count some rolls. `outcomes` lists the equally likely results of one roll."""
        mean = fmean(outcomes)
        self.rolls += rolls
        self.got += got
        self.expected += rolls * mean
        self.variance += rolls * fmean((each - mean) ** 2 for each in outcomes)

    @property
    def standing(self) -> float | None:
        """The share of games that would have been less lucky, or None if there are too few
        rolls."""
        if self.variance < LEAST_VARIANCE:
            return None
        return NormalDist(self.expected, self.variance**0.5).cdf(self.got)

    @property
    def verdict(self) -> str:
        if (standing := self.standing) is None:
            return "unknown"
        return next((word for most, word in VERDICTS.items() if standing < most), "very lucky")

    @property
    def words(self) -> str:
        if (standing := self.standing) is None:
            return "too few rolls to say"
        return f"{self.verdict}, {min(0.99, max(0.01, standing)):.0%}"


def _chance(faces: int, of: int) -> list[float]:
    """The outcomes of a die with `of` faces, where `faces` of them succeed."""
    return [face < faces for face in range(of)]


@dataclass
class LuckRecord:
    """Each side's luck, by kind of roll."""

    board: Board
    luck: dict[Side, dict[str, Luck]] = field(
        default_factory=lambda: {side: {kind: Luck() for kind in KINDS} for side in SIDES}
    )

    def attack(self, event: AttackRolled, at_sea: bool, raid: bool) -> None:
        """Count an attack's dice. `at_sea` says whether the target was at sea."""
        named, salvo = self.board.unit_named, Salvo(self.board.rules)
        luck, target = self.luck[named[event.unit].side], named[event.target]
        bonus, rolls = event.bonus, event.rolls
        hits = [face + bonus >= salvo.hits_on for face in FACES]
        wounds = [salvo.damage_ashore] if target.is_marines and not at_sea else FACES
        luck[HITS].add(len(event.damage), [*hits], len(rolls))
        damage: list[float] = [wound if hit else 0 for hit, wound in product(hits, wounds)]
        luck[DAMAGE].add(sum(event.damage), damage, len(rolls))
        if at_sea and not raid and not target.is_air:
            disables = [salvo.disables_on <= face + bonus < salvo.hits_on for face in FACES]
            luck[DISABLING].add(sum(disables[roll - 1] for roll in rolls), [*disables], len(rolls))

    def speed_roll(self, event: SpeedRolled) -> None:
        luck = self.luck[self.board.unit_named[event.unit].side][SPEED]
        luck.add(event.passed, _chance(passing_faces(event.speed), len(FACES)))

    def light_rolled(self, event: LightRolled) -> None:
        (_, for_day), (_, for_night) = event.day, event.night
        lights = [
            light_of(day + for_day, night + for_night) for day, night in product(FACES, FACES)
        ]
        for side, wish in ((event.wants_day, "day"), (enemy(event.wants_day), "night")):
            worth = {wish: 1, "both": 0.5}
            outcomes = [worth.get(light, 0) for light in lights]
            self.luck[side][LIGHT].add(worth.get(event.light, 0), outcomes)

    def carrier_battle(self, battle: CarrierBattle, events: list[Event]) -> None:
        """Count a battle's searches and heavy flak. Call it only once the battle is over, since
        searches are secret until then."""
        count_carrier_luck(self.luck, battle, events)


def count_carrier_luck(
    luck: dict[Side, dict[str, Luck]], battle: CarrierBattle, events: list[Event]
) -> None:
    """Adds a battle's searches and heavy flak to each side's luck."""
    rules, sides = battle.charts.rules, {ship.name: ship.side for ship in battle.targets}
    crossed_off = dict.fromkeys(SIDES, 0)  # faces of the search die, one for each failure
    for event in events:
        if isinstance(event, HeavyFlak):
            luck[sides[event.ship]][FLAK].add(bool(event.hit), _chance(1, rules.flak.hit_in))
        elif isinstance(event, SearchFailed | GroupFound) and (side := event.secret_of):
            found = isinstance(event, GroupFound)
            finding = battle.setup.force(side).finding_faces
            faces = rules.search.faces - crossed_off[side]
            luck[side][SEARCHES].add(found, _chance(finding, faces))
            crossed_off[side] = 0 if found else crossed_off[side] + 1
