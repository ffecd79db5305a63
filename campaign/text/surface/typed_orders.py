"""How a surface action's orders are typed: the help, the examples, and plots such as 5DD11S."""

from itertools import groupby

from tactical.core.decision import Action, Decision
from tactical.core.topics import Topic
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import LEGS, plot_of

ABOUT_ORDERS = (
    'Orders stand until changed, so "done" alone carries on. "course all to NE" and "speed all to '
    '30" leave the turning to the helm. A written order plots one move exactly: "steer Destroyers '
    '5DD11S" runs 500 yards, turns four points to starboard, runs 1,100 and turns two to port. Its '
    "numbers add up to the speed in knots, and R and L do for D and S. The line under your ships "
    "has each division's limits of speed, and how far it must run before it turns. Letter case is "
    "free, and the start of a name will do."
)
REQUESTS = (
    ("auto battle", "Leave the rest of the action to it"),
    ("map, or Enter", "The plot, the ships, and the orders that are open"),
    ("show WORDS", "Ships' cards: show Chokai, show enemy cruisers"),
    ("odds [WORDS]", "What the guns will do; or every shot by, or at, those ships"),
)
HINTS = {
    Topic.GUN_ORDERS: ["aim cruisers at {0}", "light all with searchlights", "hold destroyers"],
    Topic.TORPEDO_ORDERS: ["launch all at {0}", "loose destroyers at {0}"],
}
# What is said in place of a list of targets, by verb.
TARGETS = {
    "ahead": "hundreds of yards (or write the whole move, with steer)",
    "course": "N, NNE, NE, ENE and so on",
    "speed": "knots",
    "spread": "a bearing on which tubes train, in fives, such as 045",
    **dict.fromkeys(("aim", "secondary", "press", "stand-off"), "a ship in sight"),
    **dict.fromkeys(("launch", "loose"), "a ship in reach (odds SHIP lists them)"),
}
LETTERS = {"starboard": "D", "port": "S"}


def tip(known: SurfaceBattle, decision: Decision) -> str:
    """Orders to try in the move, or "" for any other decision."""
    if decision.topic is not Topic.PLOT_ORDERS:
        return ""
    steering = examples(known, decision)[:1]
    return "; ".join(["course all to NE", "speed all to 30", *steering, "auto"])


def examples(known: SurfaceBattle, decision: Decision) -> list[str]:
    """For each division that has yet to be steered, a turn to starboard that it could make."""
    steered = [offer.unit for offer in decision.actions.offers if offer.verb == "course"]
    orders = []
    for division in known.commanded(decision.side):
        helm = known.helm(division)
        if division.name in steered and not division.plot and helm.most:
            lead = min(helm.lead, helm.most)
            rest = max(0, helm.speed_for(division.speed) - lead)
            orders.append(f"steer {division.name} {plot_of([(lead, 2), (rest, 0)])}")
    return orders


def gathered(actions: list[Action]) -> list[Action]:
    """The actions, with the legs of each division's plot joined into one written order."""
    orders = []
    for (unit, plotted), run in groupby(actions, lambda a: (a.unit, a.verb in LEGS)):
        legs = list(run)
        if plotted and len(legs) > 1:
            plot = "".join(LETTERS.get(leg.target, leg.target) for leg in legs)
            legs = [Action("steer", f"{unit} {plot}")]
        orders += legs
    return orders
