"""What each of an admiral's choices is worth: the same fight with it, and without it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from campaign.handoff.forces import battle_between
from campaign.lab.calibration.cases import CarrierCase, StrikeCase
from campaign.lab.calibration.history import fly_strike
from campaign.studies.battles import fight
from tactical.core.sides import JAPAN

Job = Callable[[int], float]


@dataclass(frozen=True)
class TacticalChoice:
    name: str
    measure: str
    with_it: Job
    without_it: Job
    raises: bool  # whether it should raise the measure


def _strike(escort: int, cap: int, full_deck: bool, seed: int) -> float:
    deck, hangar = ({"Dauntless": 6}, {"Devastator": 3}) if full_deck else ({}, {})
    fighters = {"Wildcat": cap} if cap else {}
    case = StrikeCase(
        name="Trial",
        side=JAPAN,
        wave={"Val": 7, "Kate": 3} | ({"Zero": escort} if escort else {}),
        crew="elite",
        carriers=(CarrierCase(hull=35, cap=fighters, deck=deck, hangar=hangar),) * 2,
        escorts={"cruiser": 1, "destroyer": 3},
    )
    return fly_strike(case, seed)[2]


def _duel(japan_finds_first: bool, seed: int) -> float:
    """Returns Japan's score in a battle where one side is found at dawn and must search for the
    other."""
    setup = battle_between("Shokaku,Zuikaku,Myoko", "Lexington,Saratoga,Astoria", search="dice")
    found = "allies" if japan_finds_first else "japan"
    setup = setup.model_copy(
        update={found: getattr(setup, found).model_copy(update={"found": True})}
    )
    return fight(setup, "cadet", "cadet", seed).score


CHOICES = [
    TacticalChoice(
        "Striking first", "Japan's score", partial(_duel, True), partial(_duel, False), True
    ),
    TacticalChoice(
        "Escorting a strike",
        "Boxes the carriers lose",
        partial(_strike, 5, 3, False),
        partial(_strike, 0, 3, False),
        True,
    ),
    TacticalChoice(
        "Keeping a CAP",
        "Boxes the carriers lose",
        partial(_strike, 2, 3, False),
        partial(_strike, 2, 0, False),
        False,
    ),
    TacticalChoice(
        "Being caught with a full deck",
        "Boxes the carriers lose",
        partial(_strike, 2, 2, True),
        partial(_strike, 2, 2, False),
        True,
    ),
]
