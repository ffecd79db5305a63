"""One line on why a set of orders is advised."""

from collections import Counter

from campaign.ai.odds.worth import Worth
from campaign.ai.schema import opponents
from campaign.ai.wording import NO_BATTLE, Forecast
from campaign.rules.control import cut_off, patrols
from campaign.state.board import Area
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.battle import Kind
from tactical.core.decision import Action, Decision
from tactical.core.names import counted, listed
from tactical.core.sides import Side, enemy
from tactical.core.topics import Topic

# By the kind of decision: the reason for giving orders, and that for giving none.
ON_CHART = {
    Topic.STRIKE_FORCE: (
        "The carriers strike the harbor, and fast cruisers screen them at night.",
        "The strike force is large enough; the rest are needed for patrols.",
    ),
    Topic.PATROLS: ("", "No further patrol would gain more than the ship can as a sweep."),
    Topic.PLACE_AIR: ("", "The air units left would gain less at sea than by resting."),
    Topic.MOVE_MARINES: ("", "No base in reach is worth the risk to the marines."),
    Topic.SWEEPS: ("", "No further sweep would gain as much as it risks."),
    Topic.PLACE_SUBMARINE: ("{target} has the target whose loss would hurt the enemy most.", ""),
    Topic.HARBOR_ATTACK: (
        "{target} and the ships beside it are helpless, and nothing at sea is worth more.",
        "The enemy at sea is worth more than what is left in the harbor.",
    ),
    Topic.SUBSTITUTE: ("{unit} is the ship that you will miss least.", ""),
    Topic.PICK_AREA: (
        "{unit} first: your landings should come early, and your raids after ships flee to port.",
        "",
    ),
    Topic.PICK_PURSUIT: ("The order of these pursuits makes little difference.", ""),
    Topic.CARRIERS_FIRE: (
        "With no screen to hide behind, the carriers lose nothing by firing.",
        "Carriers that hold their fire stay behind the screen.",
    ),
    Topic.SPLIT: (
        "These can outrun the enemy's heavy ships, if the slow ones are left behind.",
        "Splitting would put no ship beyond the reach of the enemy's heavy ships.",
    ),
    Topic.PURSUE: (
        "These ships can catch {target}, and should sink more than they lose.",
        "A pursuit would cost more than it gains.",
    ),
    Topic.LANDINGS: (
        "{target} is the base where these marines count for most.",
        "No landing would gain a base that you could keep.",
    ),
}
AT_PEARL_HARBOR = {
    Kind.BATTLESHIP: "Battleships take several hits to destroy, so they need both rounds.",
    Kind.CRUISER: "One hit usually sinks a cruiser, and any that is left will put to sea.",
}


def dilemma_reason(chosen: Forecast, other: Forecast) -> str:
    """The chance that the answer changes most; or, if it changes none, the losses."""
    if NO_BATTLE in chosen.notes:
        return f"{chosen.title}. No enemy is left at sea, so it costs nothing."
    pairs = [(a, b) for a in chosen.chances for b in other.chances if a.label == b.label]
    pairs = [(a, b) for a, b in pairs if abs(a.share - b.share) > max(a.margin, b.margin)]
    if not pairs or chosen.title == Topic.RETREAT:
        dear = other.notes[0].partition(": ")[2]
        return f"{chosen.title}. {chosen.notes[0].removesuffix('.')}; the other way, {dear}"
    first, second = max(pairs, key=lambda pair: abs(pair[0].share - pair[1].share))
    return f"{chosen.title}. {first.label}: {first.text}, against {second.text} the other way."


def chart_reason(game: Campaign, decision: Decision, actions: list[Action]) -> str:
    orders = [action for action in actions if action.verb != "done"]
    for_orders, for_none = ON_CHART.get(decision.topic, ("", ""))
    if not orders:
        return for_none or "There is nothing more to gain in this step."
    if for_orders:
        return for_orders.format(unit=orders[0].unit, target=orders[0].target)
    if (
        decision.topic is Topic.HARBOR_RAID
        and (kind := _kind_aimed_at(game, orders)) in AT_PEARL_HARBOR
    ):
        return AT_PEARL_HARBOR[kind]
    if orders[0].verb == "aim":
        return _target_reason(game, orders)
    if orders[0].verb == "return":
        port = Counter(order.target for order in orders).most_common(1)[0][0]
        return f"From {port} they can do most next turn, at sea or in the repair yards."
    return _sailing_reason(game, decision.side, orders)


def _kind_aimed_at(game: Campaign, orders: list[Action]) -> Kind:
    return Counter(game.board.unit_named[o.target].kind for o in orders).most_common(1)[0][0]


def _target_reason(game: Campaign, orders: list[Action]) -> str:
    target = game.board.unit_named[Counter(o.target for o in orders).most_common(1)[0][0]]
    position = game.position
    if target.is_marines and position.at_sea(target):
        return f"Stop {target.name} from landing."
    if position.duty[target.id] is Duty.PATROL:
        return f"{target.name} is on patrol, and the enemy holds the area only if a patrol is left."
    return f"Fire on {target.name} should cost the enemy most."


def _sailing_reason(game: Campaign, side: Side, orders: list[Action]) -> str:
    """Names the area that is sent most, and what is at stake there."""
    position, worth = game.position, Worth(game.position, opponents().admiral.weights)
    named = game.board.area_named
    sent = Counter(named[order.target] for order in orders if order.target in named)
    if not sent:
        return "These ships gain more from repair than they could do at sea."

    def weight(area: Area) -> int:
        met = orders[0].verb != "sweep" or bool(position.forces(area, enemy(side)))
        return met * (2 + sent[area]) * sum(worth.flag(area, each) for each in (side, enemy(side)))

    area = max(sent, key=weight)
    aims = _aims(position, area, side, orders[0].verb)
    lead = "The main effort is" if len(sent) > 1 else "Go to"
    return f"{lead} {area.name}, to {listed(aims) or 'be free to pick a better port afterwards'}."


def _aims(position: Position, area: Area, side: Side, verb: str) -> list[str]:
    other, places = enemy(side), [p for p in area.places if position.holds(enemy(side), p)]
    if verb == "move":
        bases = [place.name for place in places if not place.is_port]
        return [f"land on {' or '.join(bases)}"] if bases else []
    aims = []
    if verb != "sweep" or patrols(position, area, side):
        score = area.points[side]
        aims.append(f"score {counted(score, 'point')}" if score else "bar the way with your flag")
        if falling := [place.name for place in places if cut_off(position, place)]:
            aims.append(f"starve out {listed(falling)}")
    if position.forces(area, other):
        denied = area.points[other] if patrols(position, area, other) else 0
        aims.append(f"deny the enemy {denied}" if denied else "attack the enemy there")
    return aims
