"""Single strikes, each flown as one wave."""

from collections.abc import Callable

from campaign.ai.players import computer, think
from campaign.lab.calibration.cases import CarrierCase, StrikeCase
from campaign.studies.battles import OUT_OF_ACTION
from tactical.carrier.charts import standard_charts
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
from tactical.core.decision import DONE, Action
from tactical.core.sides import JAPAN, Side, enemy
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
    aircraft = standard_charts().aircraft
    wave = [
        Squadron(
            aircraft=name,
            count=count,
            crew=case.crew,
            starts="Wave",
            load=case.load if aircraft[name].torpedo_moves else None,
        )
        for name, count in case.wave.items()
    ]
    attacker = ForceSetup(
        airfield=AirfieldSetup(
            name="Base", units=(AirUnitSetup(name="Air", squadrons=tuple(wave)),)
        ),
        waves=(Wave(name="Wave", target="Fleet", arrives=2, one_way=True),),
        suicide_attacks=case.side is JAPAN,
    )
    defender = ForceSetup(
        groups=(GroupSetup(name="Fleet", ships=tuple(ships)),),
        found=True,
        radar=case.side is JAPAN,
        height_finding=case.height_finding,
    )
    forces = {case.side.value: attacker, enemy(case.side).value: defender}
    return CarrierSetup.model_validate({"name": case.name, "fighter_direction": True, **forces})


def carriers(battle: CarrierBattle, side: Side, fates: tuple[Fate, ...]) -> int:
    ships = [ship for ship in battle.targets if ship.side is side and ship.is_carrier]
    return sum(fate(ship, battle.decks) in fates for ship in ships)


def share_shot_down(battle: CarrierBattle, among: Callable[[Side, str], bool]) -> float:
    planes = [plane for plane in battle.planes if among(plane.side, plane.type)]
    return sum(p.status is Status.LOST and p.hurt_by in SHOT_DOWN for p in planes) / len(planes)


def _as_the_case_has_it(case: StrikeCase, orders: list[Action], topic: Topic) -> list[Action]:
    if topic is Topic.DECK_ORDERS:
        return [DONE]
    if topic is Topic.INTERCEPT:
        barred = ("scramble", "height") if case.cap_level else ("scramble",)
        return [order for order in orders if order.verb not in barred]
    if topic is Topic.ENTRY and (way := case.approach):
        return [Action("enter", o.unit, way) if o.verb == "enter" else o for o in orders]
    return orders


def flown_strike(case: StrikeCase, seed: int) -> CarrierBattle:
    """The battle once the wave has attacked. The defender gives no deck orders and scrambles
    nothing, so the wave finds his decks and CAP as the case gives them."""
    battle = start_carrier_battle(strike_setup(case), seed)
    for plane in battle.planes:
        if plane.status is Status.CAP and case.cap_level:
            plane.level = plane.station = case.cap_level
    while (decision := battle.decision()) is not None:
        orders = think(battle, computer("cadet"), seed)
        for action in _as_the_case_has_it(case, orders, decision.topic):
            battle.apply(action)
    return battle


def fly_strike(case: StrikeCase, seed: int) -> tuple[float, int, int]:
    """The share of attackers lost, the carriers put out of action, and the boxes they lost."""
    battle, defender = flown_strike(case, seed), enemy(case.side)
    boxes = sum(t.damage for t in battle.targets if t.is_carrier) - sum(
        c.damage for c in case.carriers
    )
    lost = share_shot_down(battle, lambda side, _: side is case.side)
    return lost, carriers(battle, defender, OUT_OF_ACTION), boxes
