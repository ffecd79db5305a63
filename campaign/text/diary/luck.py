"""How each side's dice have fallen, against what the same throws give on average."""

from dataclasses import dataclass, field
from itertools import product
from statistics import NormalDist, fmean
from typing import Any

from campaign.rules.daylight import light_of
from campaign.rules.routes import passing_faces
from campaign.rules.salvo import Salvo
from campaign.state.board import Board
from tactical.carrier.game import CarrierBattle
from tactical.core.events import Event
from tactical.core.sides import SIDES, Side, enemy

FACES = range(1, 7)
HITS, DAMAGE, DISABLING = "Hits", "Damage done", "Disabling rolls"
SPEED, LIGHT = "Speed rolls passed", "Rolls won for day or night"
SEARCHES, FLAK = "Searches that found", "Hits by heavy flak"
KINDS = (DAMAGE, HITS, DISABLING, LIGHT, SPEED, SEARCHES, FLAK)
LEAST_VARIANCE = 2  # under which the normal curve is no guide
VERDICTS = {0.025: "very unlucky", 0.16: "unlucky", 0.84: "ordinary", 0.975: "lucky"}
METHOD = (
    "Each die is set against its own odds, with the bonuses that it had. Damage counts every "
    "point rolled on the board's dice, even on a ship already sinking. A tie for day or night is "
    "half a win. The standing is the share of games with the same throws that would have gone "
    "worse, by the normal curve. Of a battle fought on the table, only a carrier battle's searches "
    "and heavy flak are counted, once it is over: the rest turns on how it was fought."
)


@dataclass
class Luck:
    rolls: int = 0
    got: float = 0
    expected: float = 0
    variance: float = 0

    def add(self, got: float, outcomes: list[float], rolls: int = 1) -> None:
        """`outcomes` are all that each roll might have given, and are equally likely."""
        mean = fmean(outcomes)
        self.rolls += rolls
        self.got += got
        self.expected += rolls * mean
        self.variance += rolls * fmean((each - mean) ** 2 for each in outcomes)

    @property
    def standing(self) -> float | None:
        """The share of games that would have been less lucky, if there are rolls enough to say."""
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
    return [face < faces for face in range(of)]


@dataclass
class Fortunes:
    board: Board
    luck: dict[Side, dict[str, Luck]] = field(
        default_factory=lambda: {side: {kind: Luck() for kind in KINDS} for side in SIDES}
    )

    def attack(self, facts: dict[str, Any], at_sea: bool, raid: bool) -> None:
        """`at_sea` is where the target lay."""
        named, salvo = self.board.unit_named, Salvo(self.board.rules)
        luck, target = self.luck[named[facts["unit"]].side], named[facts["target"]]
        bonus, rolls = facts["bonus"], facts["rolls"]
        hits = [face + bonus >= salvo.hits_on for face in FACES]
        wounds = [salvo.damage_ashore] if target.is_marines and not at_sea else FACES
        luck[HITS].add(len(facts["damage"]), [*hits], len(rolls))
        damage: list[float] = [hit * wound for hit, wound in product(hits, wounds)]
        luck[DAMAGE].add(sum(facts["damage"]), damage, len(rolls))
        if at_sea and not raid and not target.is_air:
            disables = [salvo.disables_on <= face + bonus < salvo.hits_on for face in FACES]
            luck[DISABLING].add(sum(disables[roll - 1] for roll in rolls), [*disables], len(rolls))

    def speed_roll(self, facts: dict[str, Any]) -> None:
        luck = self.luck[self.board.unit_named[facts["unit"]].side][SPEED]
        luck.add(facts["roll"] < facts["speed"], _chance(passing_faces(facts["speed"]), len(FACES)))

    def light_rolled(self, facts: dict[str, Any]) -> None:
        wants_day = Side(facts["wants_day"])
        (_, for_day), (_, for_night) = facts["day"], facts["night"]
        lights = [
            light_of(day + for_day, night + for_night) for day, night in product(FACES, FACES)
        ]
        for side, wish in ((wants_day, "day"), (enemy(wants_day), "night")):
            worth = {wish: 1, "both": 0.5}
            outcomes = [worth.get(light, 0) for light in lights]
            self.luck[side][LIGHT].add(worth.get(facts["light"], 0), outcomes)

    def carrier_battle(self, battle: CarrierBattle, events: list[Event]) -> None:
        """Only for one that is over, since its searches are secret until then."""
        rules, sides = battle.charts.rules, {ship.name: ship.side for ship in battle.targets}
        crossed_off = dict.fromkeys(SIDES, 0)
        for event in events:
            if event.kind == "heavy_flak":
                luck = self.luck[sides[event.facts["ship"]]][FLAK]
                luck.add(bool(event.facts["hit"]), _chance(1, rules.flak.hit_in))
            elif event.kind in ("searched", "contact") and (side := event.secret_of):
                found, finding = event.kind == "contact", battle.setup.force(side).finding_faces
                faces = rules.search.faces - crossed_off[side]
                self.luck[side][SEARCHES].add(found, _chance(finding, faces))
                crossed_off[side] = 0 if found else crossed_off[side] + 1
