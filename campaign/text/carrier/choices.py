"""The choices of a carrier battle's decision that are worth setting side by side, with their odds.

Each `known` is the battle as the deciding side knows it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tactical.carrier.ai.targets import worth
from tactical.carrier.game import CarrierBattle
from tactical.carrier.guesses import believed_attackers, can_carry
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.odds import arriving_with
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.previews import table_in_play
from tactical.carrier.rules.interception import has_radar
from tactical.carrier.rules.levels import level_name
from tactical.carrier.rules.strikes import holdable, within_reach
from tactical.core.decision import DONE, Action, Decision
from tactical.core.errors import IllegalActionError
from tactical.core.sides import Side
from tactical.core.steps import Orders
from tactical.core.topics import Topic
from tactical.core.wording import tally

MOST_TARGETS = 3  # that are compared, the most valuable first
MOST_STRIKES = 4
LOADS = (Payload.TORPEDO, Payload.BOMB)
LABELS = {
    "aim": "At {}",
    "enter": "From {}",
    "height": "At {}",
    "task": "With {}",
    "intercept": "At {}",
    "meet": "Meet from {}",
}
HELM_LABELS = {"comb": "Ships comb", "circle": "Ships circle", "hold course": "Ships hold course"}
# The orders whose choices can be compared, by topic. In a raid, the first open one is usual.
COMPARED_VERBS = {
    Topic.ENTRY: ("aim", "enter", "height", "task"),
    Topic.INTERCEPT: ("intercept", "helm", "height", "meet"),
    Topic.DECK_ORDERS: ("launch", "arm", "cap"),
}


@dataclass(frozen=True)
class RaidChoice:
    """One way to decide, and the raid that it bears on.

    The `orders` are given first. Between raids, `planes` then attack `table` with any `load`; or,
    with no planes, the enemy attacks it.
    """

    label: str
    table: str
    orders: tuple[Action, ...] = ()
    planes: tuple[str, ...] = ()
    load: Payload | None = None


@dataclass(frozen=True)
class RaidComparison:
    title: str
    choices: tuple[RaidChoice, ...]


def ready_strike(known: CarrierBattle, decision: Decision) -> list[str]:
    """The attack aircraft that can be launched, and the fighters on their groups' decks."""
    offered = {offer.unit for offer in decision.actions.offers}
    able = {offer.unit for offer in decision.actions.offers if offer.verb == "launch"}
    groups = {_home(known, known.plane_named[name]).id for name in able}
    return [
        plane.name
        for plane in known.planes
        if plane.name in able
        or (
            plane.name in offered
            and _could_escort(known, plane)
            and _home(known, plane).id in groups
        )
    ]


def comparisons(
    known: CarrierBattle, decision: Decision, picked: Sequence[str] = (), verb: str = ""
) -> list[RaidComparison]:
    """The choices open to the picked aircraft or, with none, to all that can take an order. With a
    `verb`, only those of that order are compared."""
    planes = [known.plane_named[name] for name in picked if name in known.plane_named]
    if decision.topic in (Topic.ENTRY, Topic.INTERCEPT):
        found = [_plans(known, decision, [plane.name for plane in planes], verb)]
    elif decision.topic is Topic.DECK_ORDERS:
        found = _deck_comparisons(known, decision, planes, verb)
    else:
        found = []
    return [comparison for comparison in found if comparison.choices]


def comparisons_of_orders(
    known: CarrierBattle, side: Side, orders: Sequence[Action]
) -> list[RaidComparison]:
    """The raids that some orders bear on, as they would leave them. Raises IllegalActionError for
    an order that the rules refuse."""
    orders = _checked(known, orders)
    if table := table_in_play(known):
        choice = RaidChoice("As ordered", table.name, tuple(orders))
        return [RaidComparison(f"The raid on {table.name}", (choice,))]
    orders = [order for order in orders if order != DONE]
    found: list[RaidComparison] = []
    for target in dict.fromkeys(order.target for order in orders if order.verb == "launch"):
        strike = _launch(known, side, orders, target)
        found += [RaidComparison("The strike", (strike,))] if strike else []
    planes = [known.plane_named[o.unit] for o in orders if o.verb == "arm"]
    found += [_loads(known, planes)] if planes else []
    patrol = [known.plane_named[o.unit] for o in orders if o.verb in ("cap", "recall")]
    for table in _homes(known, patrol):
        ordered = RaidChoice("As ordered", table.name, tuple(orders))
        found.append(_defence(known, table, [ordered]))
    return [comparison for comparison in found if comparison.choices]


def _checked(known: CarrierBattle, orders: Sequence[Action]) -> list[Action]:
    """The orders as far as the end of the step, since what follows needs the enemy's secrets."""
    trial, taken = known.copy(), []
    for order in orders:
        if refusal := trial.why_not(order):
            raise IllegalActionError(str(refusal))
        taken.append(order)
        if order == DONE or not isinstance(known.choice(), Orders):
            break
        trial.apply(order)
    return taken


def _plans(
    known: CarrierBattle, decision: Decision, picked: list[str], verb: str
) -> RaidComparison:
    """The staff's plan for a raid, and then that plan with each choice for one kind of order."""
    table = table_in_play(known)
    assert table is not None
    offers = [
        o for o in decision.actions.offers if o.unit in picked or not picked or o.verb == "helm"
    ]
    verbs = [v for v in COMPARED_VERBS[decision.topic] if any(o.verb == v for o in offers)]
    verb = verb or next(iter(verbs), "")
    offers = [offer for offer in offers if offer.verb == verb]
    targets = list(dict.fromkeys(target for offer in offers for target in offer.targets))
    if verb == "aim":
        targets.sort(key=lambda name: -worth(known, known.target_named(name)))
        targets = [] if table.ashore else targets[:MOST_TARGETS]
    choices = [RaidChoice("As planned", table.name)]
    for target in targets:
        orders = tuple(Action(verb, o.unit, target) for o in offers if target in o.targets)
        if label := _label(verb, target, bool(picked)):
            choices.append(RaidChoice(label, table.name, orders))
    return RaidComparison("The raid", tuple(choices))


def _label(verb: str, target: str, for_some: bool) -> str:
    """It is "" for the helm order that only asks for more questions."""
    if verb == "helm":
        return HELM_LABELS.get(target, "")
    label = LABELS[verb].format(target)
    return label if for_some else f"All {label[0].lower()}{label[1:]}"


def _deck_comparisons(
    known: CarrierBattle, decision: Decision, picked: list[Plane], verb: str
) -> list[RaidComparison]:
    """Unless a verb or some aircraft ask for more, these are only the pressing choices: a strike
    that is ready, and the CAP of a group that has been warned."""
    own = [plane for plane in known.planes if plane.side is decision.side and plane.in_play]
    only_fighters = all(known.aircraft(plane).is_fighter for plane in picked)
    found = []
    if verb in ("", "launch"):
        names = [plane.name for plane in picked] or ready_strike(known, decision)
        found += [_targets(known, decision, names)]
    attackers = [plane for plane in picked if not known.aircraft(plane).is_fighter]
    can_choose = attackers and all(_has_two_loads(known, plane) for plane in attackers)
    if verb == "arm" or (not verb and can_choose):
        found.append(_loads(known, picked or own))
    if verb == "cap" or (not verb and only_fighters):
        tables = _homes(known, picked or own)
        warned = [table for table in tables if table.warned > known.turn]
        shown = tables if verb else (warned or tables)[:1] if picked else warned[:1]
        found += [_patrols(known, decision, table, picked or own) for table in shown]
    return found


def _targets(known: CarrierBattle, decision: Decision, names: list[str]) -> RaidComparison:
    """The strike that the aircraft would make on each target: alone, and with any earlier wave
    held for it. A target that they cannot be sent at shows the strike already launching at it."""
    choices = []
    for table in within_reach(known, decision.side):
        orders = [Action("launch", name, table.name) for name in names]
        if strike := _launch(known, decision.side, orders, table.name):
            choices.append(strike)
            waves = [s for s in holdable(known, decision.side) if s.target == table.id]
            holds = [Action("hold", wave.name) for wave in waves]
            joint = _launch(known, decision.side, [*orders, *holds], table.name) if holds else None
            choices += (
                [replace(joint, label=f"{len(joint.planes)}, last wave held")] if joint else []
            )
    return RaidComparison("The strike", tuple(choices[:MOST_STRIKES]))


def _launch(
    known: CarrierBattle, side: Side, orders: Sequence[Action], target: str
) -> RaidChoice | None:
    """The strike that would leave for a target in this turn after those of the orders that are
    legal, with all that would arrive with it. None if there is no such strike."""
    trial, taken = _tried(known, [*orders, *orders])  # an escort can follow only its attackers
    for strike in trial.strikes:
        at_target = strike.side is side and trial.tables[strike.target].name == target
        if at_target and any(plane.status is Status.LAUNCHING for plane in trial.members(strike)):
            planes = tuple(plane.name for plane in arriving_with(trial, strike))
            return RaidChoice(f"{len(planes)} at {target}", target, taken, planes)
    return None


def _loads(known: CarrierBattle, planes: list[Plane]) -> RaidComparison:
    """The aircraft that can carry either load, with each, against the best group of enemy ships.
    The fighters on their decks go as escort."""
    able = [p for p in planes if _has_two_loads(known, p)]
    target = _best_group(known, able[0]) if able else None
    if target is None:
        return RaidComparison("", ())
    homes = _homes(known, able)
    escort = [p for p in known.planes if _could_escort(known, p) and _home(known, p) in homes]
    names = tuple(plane.name for plane in able + escort)
    choices = [
        RaidChoice(
            f"With {load.value}",
            target.name,
            _tried(known, [Action("arm", plane.name, load.value) for plane in able])[1],
            names,
            load,
        )
        for load in LOADS
    ]
    return RaidComparison(f"{tally(p.type for p in able)} at {target.name}", tuple(choices))


def _has_two_loads(known: CarrierBattle, plane: Plane) -> bool:
    return plane.parked and all(can_carry(known, plane, load) for load in LOADS)


def _best_group(known: CarrierBattle, plane: Plane) -> CarrierTable | None:
    """The enemy group that is worth most: of those found, or else as the setup has them."""
    groups = [t for t in within_reach(known, plane.side) if not t.ashore]
    if groups:
        return max(groups, key=lambda t: sum(worth(known, ship) for ship in known.standing(t)))
    unfound = [t for t in known.tables if t.side is not plane.side and not t.found]
    return unfound[0] if unfound else None


def _patrols(
    known: CarrierBattle, decision: Decision, table: CarrierTable, planes: list[Plane]
) -> RaidComparison:
    """A group's defence with its share of the fighters on CAP, at each height. Radar leaves time to
    change height, so a group that has it compares sending up half of them with sending up all."""
    own = [plane for plane in planes if _home(known, plane) is table]
    able = [plane for plane in own if decision.actions.targets("cap", plane.name)]
    if known.setup.fighter_direction and has_radar(known, table):
        parked, usual = (
            [plane for plane in able if plane.parked],
            known.charts.rules.strikes.cap_level,
        )
        patrols = [(parked[: len(parked) // 2], usual), (parked, usual)]
    else:
        patrols = [(able, level) for level in range(1, known.charts.top_level + 1)]
    choices: dict[tuple[Action, ...], RaidChoice] = {}
    for fighters, level in patrols:
        orders = _tried(known, [Action("cap", p.name, level_name(level)) for p in fighters])[1]
        more = " more" if all(plane.parked for plane in fighters) and known.flying(table) else ""
        label = f"{len(orders)}{more} at {level_name(level)}"
        choices[orders] = RaidChoice(label, table.name, orders)
    return _defence(known, table, [choice for choice in choices.values() if choice.orders])


def _defence(
    known: CarrierBattle, table: CarrierTable, choices: list[RaidChoice]
) -> RaidComparison:
    if not believed_attackers(known, table):
        return RaidComparison("", ())
    up = sum(plane.status is Status.CAP for plane in known.flying(table))
    as_now = RaidChoice(f"As now, {up} on CAP" if up else "As now, no CAP", table.name)
    return RaidComparison(f"If {table.name} is raided", (as_now, *choices))


def _tried(
    known: CarrierBattle, orders: Iterable[Action]
) -> tuple[CarrierBattle, tuple[Action, ...]]:
    """A copy of the battle after those of the orders that are legal, and those orders."""
    trial, taken = known.copy(), list[Action]()
    for order in orders:
        if order not in taken and (decision := trial.decision()) and order in decision.actions:
            trial.apply(order)
            taken.append(order)
    return trial, tuple(taken)


def _could_escort(known: CarrierBattle, plane: Plane) -> bool:
    ready = plane.status is Status.DECK and plane.ready and plane.handled < known.turn
    return ready and known.aircraft(plane).is_fighter


def _home(known: CarrierBattle, plane: Plane) -> CarrierTable:
    return known.table_of(known.decks[plane.deck])


def _homes(known: CarrierBattle, planes: list[Plane]) -> list[CarrierTable]:
    return [known.tables[number] for number in dict.fromkeys(_home(known, p).id for p in planes)]
