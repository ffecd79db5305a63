"""The items of the battle plan, and what each choice does."""

from tactical.carrier.plot.kinds import Aim, Approach, Certainty, SearchEffort, Shadowing, Waves

PLAN_TITLE = "Battle plan"
ABOUT_PLAN = "Your staff propose orders by it. You can change it at any time."
ITEM_TITLES = {
    "aim": "Aim",
    "approach": "Approach",
    "search": "Search",
    "CAP": "CAP",
    "certainty": "Strike on",
    "reserve": "Reserve",
    "waves": "Waves",
    "scouts": "Scouts",
}
EFFECTS: dict[str, str] = {
    Aim.CARRIERS: "Strike his carriers before anything else.",
    Aim.LANDING: "Strike his transports first, to stop the landing.",
    Aim.PATROLLERS: "Strike the ships that patrol the area for him.",
    Aim.AIRFIELD: "Strike his airfield first. Torpedo planes are given bombs.",
    Approach.CLOSE: "Steer for him. Strikes have more fuel and escort, and so do his.",
    Approach.HOLD: "Keep him near the edge of your aircraft's radius.",
    Approach.STAND_OFF: "Keep away from him. It is safer, but you may never strike.",
    SearchEffort.FLOATPLANES: "Every bomber is kept for the strike, and the search has gaps.",
    SearchEffort.SOME_BOMBERS: "A few bombers fill the gaps in the search, and miss the strike.",
    SearchEffort.MANY_BOMBERS: "A dense search, at the cost of a much smaller first strike.",
    Certainty.ANY: "Launch at the first report. It may not be his carriers.",
    Certainty.CARRIERS: "Launch once a scout reports carriers. He may be mistaken.",
    Certainty.CONFIRMED: "Wait for a second report of carriers. The enemy may strike first.",
    Waves.TOGETHER: "The first wave waits overhead for the second, and uses fuel.",
    Waves.AT_ONCE: "Each wave leaves when it is up: sooner, but it meets the CAP alone.",
    Shadowing.SHADOW: "A scout stays with what it finds, and keeps the report fresh.",
    Shadowing.FLY_ON: "A scout reports once and finishes its line. It may find a second force.",
}


def choice_label(choice: str) -> str:
    """A choice of `PLAN_ITEMS` as a button shows it."""
    return choice.replace(" percent", "%").capitalize()


def choice_effect(item: str, choice: str) -> str:
    """One line on what a choice does."""
    share = choice_label(choice)
    if item == "CAP":
        ends = {
            "0%": "No fighter guards your ships. All go as escort.",
            "100%": "Every fighter guards your ships. Strikes have no escort.",
        }
        return ends.get(
            share, f"{share} of the fighters guard your ships. The rest escort strikes."
        )
    if item == "reserve":
        if share == "0%":
            return "Every strike goes with all that can fly."
        return f"{share} of each strike stays behind while a carrier is unreported."
    return EFFECTS[choice]
