"""Finds the words for a decision's title and buttons, among the chart's hints and its battle's."""

from campaign.state.game import Campaign
from campaign.text.chart import hints
from campaign.window.play.battle_screen import screen_class_of
from campaign.window.play.draft_orders import DraftOrders
from tactical.core.topics import Topic


def verbs_of(draft: DraftOrders) -> dict[str, tuple[str, str]]:
    return {**hints.VERBS, **screen_class_of(draft.battle).verbs}


def title_of(draft: DraftOrders) -> tuple[str, str]:
    """The decision's title, and how to go about it."""
    screen = screen_class_of(draft.battle)
    name, usual = {**hints.TOPICS, **screen.topics}.get(draft.decision.topic, ("your orders", ""))
    return name, screen.how_to(draft) or usual


def label_of(draft: DraftOrders, verb: str) -> str:
    return verbs_of(draft).get(verb, (verb.capitalize(), ""))[0]


def about(draft: DraftOrders, verb: str) -> str:
    """What a verb does."""
    return verbs_of(draft).get(verb, ("", ""))[1]


def accepting(draft: DraftOrders) -> str:
    """The label of the button that takes the proposal."""
    first = draft.proposal[0]
    if draft.reason:
        return "Follow the advice" if first.unit else f"As advised: {label_of(draft, first.verb)}"
    of_battle = screen_class_of(draft.battle).proposal_labels(draft)[0]
    return of_battle or hints.accepting(draft.decision, draft.proposal)


def declining(draft: DraftOrders) -> str:
    """The label of `done`, where there is a proposal that it passes over."""
    of_battle = screen_class_of(draft.battle).proposal_labels(draft)[1]
    if draft.reason:
        return of_battle or "Done, without it"
    return hints.DECLINING.get(draft.decision.topic, of_battle or "Hold their fire")


def finishing(draft: DraftOrders) -> str:
    """The label of `done`, where there is no proposal."""
    if draft.battle is not None:
        return screen_class_of(draft.battle).finishing(draft)
    return hints.finishing(draft.decision, draft.has_begun)


def caution(draft: DraftOrders) -> str:
    """What a person may have overlooked, if he ends the step now."""
    game, decision = draft.game, draft.decision
    if isinstance(game, Campaign) and decision.topic in (Topic.PATROLS, Topic.PLACE_AIR):
        return hints.bare_flags(game.position, decision, draft.proposal)
    return screen_class_of(draft.battle).caution(draft)


def summarized(draft: DraftOrders) -> list[str]:
    """A line for each proposed order, such as "Sweep Coral Sea: Akagi, Kaga"."""
    groups: dict[str, list[str]] = {}
    for action in draft.proposal:
        if action.unit:
            order = f"{label_of(draft, action.verb)} {action.target}".strip()
            groups.setdefault(order, []).append(action.unit)
    return [f"{order}: {', '.join(units)}" for order, units in groups.items()]
