"""How orders are typed at a terminal: the explanation, examples, and orders read back."""

from collections.abc import Mapping

from campaign.state.game import Campaign
from tactical.core.decision import Action, Decision
from tactical.core.game import Game
from tactical.core.topics import Topic

ABOUT_ORDERS = (
    "An order is a verb, the units, and where: patrol Akagi, Kaga to Indonesia. In place of names "
    "give words that describe the units, with a number if you like: sweep 2 Truk cruisers to COR. "
    "The start of a name is enough, and so are short forms: raid 2x 118, CVLs to Aleutians."
)
# Group orders worth knowing, filled in with the first target of their verb.
HINTS = {
    Topic.STRIKE_FORCE: ["sweep Akagi, Kaga, Tone", "sweep carriers"],
    Topic.PATROLS: [
        "patrol 2 cruisers to {0}",
        "patrol {place} battleships to {0}",
        "repair damaged",
    ],
    Topic.SWEEPS: ["sweep carriers to {0}", "sweep all from {place} to {0}"],
    Topic.RETURN: ["return all to {0}", "return damaged to {0}"],
}
TIPS = {
    Topic.HOW_TO_FIGHT: "battles resolve (to remember a choice)",
}


def example_orders(game: Game, decision: Decision, hints: Mapping[Topic, list[str]]) -> list[str]:
    """Returns orders to try, the most useful first. The rules may refuse some of them."""
    offers = [offer for offer in decision.actions.offers if offer.unit]
    if not offers:
        return []
    verb, unit, target, place = offers[0].verb, offers[0].unit, offers[0].targets[0], ""
    if isinstance(game, Campaign) and unit in game.board.unit_named:
        place = game.position.where(game.board.unit_named[unit])
    first_targets = {offer.verb: offer.targets[0] for offer in reversed(offers)}
    examples = [
        hint.format(first_targets[hint_verb], place=place)
        for hint in hints.get(decision.topic, [])
        if (hint_verb := hint.split()[0]) in first_targets
    ]
    return [*examples, str(Action(verb, unit, target)), str(Action(verb, "all", target))]


def shortened(names: list[str]) -> str:
    """Joins names as in "Akagi Val 1, 2, 3, Kaga Val 1", a form that can be typed back."""
    parts, last = [], ""
    for name in names:
        family, _, number = name.rpartition(" ")
        parts.append(number if family == last and number.isdecimal() else name)
        last = family if number.isdecimal() else ""
    return ", ".join(parts)


def group_orders(actions: list[Action]) -> list[str]:
    """Returns one order for each set of actions that have the same verb and target."""
    orders: dict[tuple[str, str], list[str]] = {}
    for action in actions:
        orders.setdefault((action.verb, action.target), []).append(action.unit)
    return [str(Action(verb, shortened(units), target)) for (verb, target), units in orders.items()]
