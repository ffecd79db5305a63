"""The computer's suggestion for a player's decision, with its reason in one line."""

from statistics import mode
from typing import NamedTuple

from campaign.ai.advice import destinations, suggest
from campaign.ai.forecast import BattleOdds, odds_of_answers
from campaign.ai.players import decision_seed
from campaign.rules.control import cut_off, patrols
from campaign.state.board import Area, Unit
from campaign.state.game import Campaign, battle_of
from campaign.state.position import Duty, Position
from campaign.text.chart.odds import ANSWER_TITLES, chances, mean_losses
from tactical.core.battle import Kind
from tactical.core.decision import Action, Decision
from tactical.core.game import Game, View
from tactical.core.names import counted, listed
from tactical.core.sides import Side, enemy
from tactical.core.topics import Topic
from tactical.resolvers import resolver_of

ODDS_WORK = 30_000  # for the odds that a reason quotes
# By topic: the reason for giving orders, and the reason for giving none.
REASONS = {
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


class Advice(NamedTuple):
    actions: list[Action]
    reason: str


def advise(game: Game, seed: int) -> Advice:
    """Advice on the present decision, given the seat's seed."""
    return advice_for(game, game.decision_view(), decision_seed(game, seed))


def advice_for(game: Game, view: View, seed: int) -> Advice:
    """Advice on the present decision, given its own view and seed. `game` may come from a view."""
    decision = game.decision()
    assert decision is not None
    actions = suggest(view, decision, seed)
    if battle := battle_of(game):
        return Advice(actions, resolver_of(battle).reason(decision, actions))
    assert isinstance(game, Campaign)
    if odds := odds_of_answers(game, ODDS_WORK):
        chosen, other = odds if odds[0].answer == actions[0].verb else reversed(odds)
        return Advice(actions, f"{ANSWER_TITLES[chosen.answer]}. {_odds_reason(chosen, other)}")
    return Advice(actions, _orders_reason(game.view(decision.side).known, decision, actions))


def _odds_reason(chosen: BattleOdds, other: BattleOdds) -> str:
    """Quote the chance that differs most between two answers, or else the losses of each."""
    if not chosen.opposed:
        return "No enemy is left at sea, so it costs nothing."
    pairs = [(a, b) for a in chances(chosen) for b in chances(other) if a.label == b.label]
    pairs = [(a, b) for a, b in pairs if abs(a.share - b.share) > max(a.margin, b.margin)]
    if not pairs or chosen.answer == "retreat":
        lost, otherwise = (mean_losses(odds.tally, odds.side) for odds in (chosen, other))
        return f"You lose, on average: {lost}; the other way, {otherwise}."
    first, second = max(pairs, key=lambda pair: abs(pair[0].share - pair[1].share))
    return f"{first.label}: {first.text}, against {second.text} the other way."


def _orders_reason(game: Campaign, decision: Decision, actions: list[Action]) -> str:
    orders = [action for action in actions if action.verb != "done"]
    for_orders, for_none = REASONS.get(decision.topic, ("", ""))
    if not orders:
        return for_none or "There is nothing more to gain in this step."
    if for_orders:
        return for_orders.format(unit=orders[0].unit, target=orders[0].target)
    if orders[0].verb == "aim":
        targets = [game.board.unit_named[order.target] for order in orders]
        kind = mode(target.kind for target in targets)
        if decision.topic is Topic.HARBOR_RAID and kind in AT_PEARL_HARBOR:
            return AT_PEARL_HARBOR[kind]
        return _target_reason(game.position, mode(targets))
    if orders[0].verb == "return":
        port = mode(order.target for order in orders)
        return f"From {port} they can do most next turn, at sea or in the repair yards."
    return _sailing_reason(game.position, decision.side, orders)


def _target_reason(position: Position, target: Unit) -> str:
    if target.is_marines and position.at_sea(target):
        return f"Stop {target.name} from landing."
    if position.duty[target.id] is Duty.PATROL:
        return f"{target.name} is on patrol, and the enemy holds the area only if a patrol is left."
    return f"Fire on {target.name} should cost the enemy most."


def _sailing_reason(position: Position, side: Side, orders: list[Action]) -> str:
    """Name the area of the main effort, and what is at stake there."""
    areas = destinations(position, side, orders)
    if not areas:
        return "These ships gain more from repair than they could do at sea."
    aims = listed(_aims(position, areas[0], side, orders[0].verb))
    lead = "The main effort is" if len(areas) > 1 else "Go to"
    return f"{lead} {areas[0].name}, to {aims or 'be free to pick a better port afterwards'}."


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
