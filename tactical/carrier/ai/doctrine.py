"""How each rank of computer admiral fights a carrier battle."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import Plane
from tactical.core.sides import Side


@dataclass(frozen=True)
class Doctrine:
    cap_percent: int = 60  # of a group's fighters; the rest fly escort
    low_cap: int = 3  # one fighter in this many flies low, to meet torpedo planes
    joint: bool = True  # a strike waits a turn for its second wave
    rearms: bool = True  # torpedo planes with bombs change to torpedoes to attack ships
    spread: int = 4  # the higher, the more a strike divides between targets
    airfield_percent: int = 100  # scales an airfield's worth as a target
    scrambles: bool = True  # fighters on deck go up when a raid is reported
    strafes: bool = False  # bombers stay over an airfield to strafe it
    shelters: bool = False  # patrols and transports sail apart from the carriers


BY_THE_BOOK: Final = Doctrine()


def doctrine_of(rank: str, battle: CarrierBattle, side: Side) -> Doctrine:
    """A cadet always uses the defaults. A captain keeps more CAP, finishes ships off, and sends
    waves separately if the enemy has no fighters. An admiral also adapts to the enemy's mix of
    aircraft."""
    if rank == "cadet":
        return BY_THE_BOOK
    enemy = [p for p in battle.planes if p.side is not side and p.status is not Status.LOST]
    fighters = len([plane for plane in enemy if battle.aircraft(plane).is_fighter])
    for_area = battle.setup.victory is None  # a campaign battle, in which air units matter more
    if rank == "captain":
        return Doctrine(
            cap_percent=80, joint=fighters > 0, spread=2, airfield_percent=180 if for_area else 100
        )
    bombers = [plane for plane in enemy if plane.arms is not Payload.NONE]
    torpedoes = len([plane for plane in bombers if plane.arms is Payload.TORPEDO])
    return Doctrine(
        cap_percent=100 if 2 * len(bombers) > fighters else 60,
        low_cap=3 if 2 * torpedoes > len(bombers) else 6,
        joint=fighters > 0,
        rearms=not _could_be_caught(battle, bombers),
        spread=1 if battle.plot is not None and not for_area else 2,
        airfield_percent=250 if for_area else 100,
        shelters=True,
    )


def _could_be_caught(battle: CarrierBattle, enemy_bombers: list[Plane]) -> bool:
    """Whether an enemy carrier could still strike, which makes it risky to stop and rearm."""
    return any(not battle.decks[plane.deck].ashore for plane in enemy_bombers)
