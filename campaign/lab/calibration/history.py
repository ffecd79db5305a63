"""Historical strikes, and Midway as a whole."""

from collections.abc import Callable

from campaign.ai.players import computer, play_out, think
from campaign.lab.calibration.cases import CarrierCase, StrikeCase
from campaign.studies.battles import OUT_OF_ACTION
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, Status
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import (
    AirfieldSetup,
    AirUnitSetup,
    CarrierSetup,
    ForceSetup,
    GroupSetup,
    ShipSetup,
    Squadron,
    Wave,
)
from tactical.carrier.victory import fate
from tactical.core.battle import Fate, Kind
from tactical.core.decision import DONE
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.topics import Topic

ESCORT_HULLS = {"battleship": 35, "cruiser": 30, "destroyer": 20}
SHOT_DOWN = (Cause.AIRCRAFT, Cause.FLAK, Cause.CRASH)


def _carrier(number: int, case: CarrierCase) -> ShipSetup:
    places = {"cap": case.cap, "deck": case.deck, "hangar": case.hangar}
    squadrons = [
        Squadron(aircraft=aircraft, count=count, starts=starts)
        for starts, types in places.items()
        for aircraft, count in types.items()
    ]
    return ShipSetup(
        name=f"Carrier {number}",
        kind=Kind.CARRIER,
        card=case.card,
        hull=case.hull,
        damage=case.damage,
        squadrons=tuple(squadrons),
    )


def strike_setup(case: StrikeCase) -> CarrierSetup:
    """Returns a battle in which one wave flies one way against a group that cannot strike back."""
    ships = [_carrier(number, carrier) for number, carrier in enumerate(case.carriers, 1)]
    for card, count in case.escorts.items():
        kind = card.split()[-1]
        names = [f"{card} {number}" for number in range(1, count + 1)]
        ships += [
            ShipSetup(name=n, kind=Kind(kind), card=card, hull=ESCORT_HULLS[kind]) for n in names
        ]
    wave = [
        Squadron(aircraft=a, count=n, crew=case.crew, starts="Wave") for a, n in case.wave.items()
    ]
    attacker = ForceSetup(
        airfield=AirfieldSetup(
            name="Base", units=(AirUnitSetup(name="Air", squadrons=tuple(wave)),)
        ),
        waves=(Wave(name="Wave", target="Fleet", arrives=2, one_way=True),),
        suicide_attacks=case.side is JAPAN,
    )
    defender = ForceSetup(groups=(GroupSetup(name="Fleet", ships=tuple(ships)),), found=True)
    forces = {case.side.value: attacker, enemy(case.side).value: defender}
    return CarrierSetup.model_validate({"name": case.name, **forces})


def carriers(battle: CarrierBattle, side: Side, fates: tuple[Fate, ...]) -> int:
    ships = [ship for ship in battle.targets if ship.side is side and ship.is_carrier]
    return sum(fate(ship, battle.decks) in fates for ship in ships)


def share_shot_down(battle: CarrierBattle, among: Callable[[Side, str], bool]) -> float:
    planes = [plane for plane in battle.planes if among(plane.side, plane.type)]
    return sum(p.status is Status.LOST and p.hurt_by in SHOT_DOWN for p in planes) / len(planes)


def fly_strike(case: StrikeCase, seed: int) -> tuple[float, int, int]:
    """The share of attackers lost, the carriers put out of action, and the boxes they lost.

    The defender gives no deck orders, so the wave finds its decks and CAP as history did.
    """
    battle, defender = start_carrier_battle(strike_setup(case), seed), enemy(case.side)
    for plane in battle.planes:
        if plane.status is Status.CAP and case.cap_level:
            plane.level = plane.station = case.cap_level
    while (decision := battle.decision()) is not None:
        passes = decision.side is defender and decision.topic in (Topic.DECK_ORDERS, Topic.SCRAMBLE)
        for action in [DONE] if passes else think(battle, computer("cadet"), seed):
            battle.apply(action)
    boxes = sum(t.damage for t in battle.targets if t.is_carrier) - sum(
        c.damage for c in case.carriers
    )
    lost = share_shot_down(battle, lambda side, _: side is case.side)
    return lost, carriers(battle, defender, OUT_OF_ACTION), boxes


def fight_midway(setup: CarrierSetup, seed: int) -> tuple[float, ...]:
    """Carriers lost by each side, whether Japan won, and the shares of Devastators and of
    Dauntlesses that were shot down."""
    battle = start_carrier_battle(setup, seed)
    play_out(battle, seed=seed)
    return (
        carriers(battle, JAPAN, (Fate.SUNK,)),
        carriers(battle, ALLIES, (Fate.SUNK,)),
        battle.score > 0,
        share_shot_down(battle, lambda _, aircraft: aircraft == "Devastator"),
        share_shot_down(battle, lambda _, aircraft: aircraft == "Dauntless"),
    )
