"""The explanations that go with the parts of a carrier battle's screen."""

from campaign.text.carrier.situation import injuries, with_state
from tactical.carrier.charts import TargetCard
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, Payload
from tactical.carrier.pieces import CarrierTable, Plane, Target
from tactical.core.names import counted

SHIP_BOXES = (
    "Each box is a point of hull. The four quarters are the levels L, M, H and D: at H the flight "
    "deck is out, and at D the ship stops. Each fire burns more boxes every turn."
)
AIRFIELD = (
    "The bar shows how near the enemy is to wrecking the airfield. Damage to the ground does not "
    "stop its aircraft from flying."
)
PATROLLER = "On patrol: while it stays in the fight, the enemy cannot hold the area."
PLACES = {
    "Flight deck": "Only aircraft that began the turn here can fly. A hit among them starts fires.",
    "Hangar": "Aircraft are refuelled, rearmed and mended here. Dim ones need a turn of that.",
    "CAP": "Combat air patrol: the fighters that are up over the group, with their height and "
    "their hours in the air. A bar under one is the ammunition that it has left.",
}
NEED_SERVICE = "They need a turn in the hangar."
AS_LAST_SEEN = "Damage is as your aircraft last saw it."
LAST_LAUNCH = "After the last launch, no strike could be back by nightfall."
SEARCH = (
    "Your scouts roll each turn. A gold face finds a group; any other is crossed off, "
    "and does not come up again."
)
RULER = "An aircraft's guns reach one ruler. The bars beside it are its height."


def planes_title(battle: CarrierBattle, planes: list[Plane]) -> str:
    """For aircraft that are alike: "Kate: 3 torpedo planes of Kaga"."""
    first, role = planes[0], battle.aircraft(planes[0]).role
    noun = "torpedo plane" if role is AirRole.TORPEDO else role.value
    return f"{first.type}: {counted(len(planes), noun)} of {first.unit}"


def crew_and_arms(plane: Plane) -> str:
    arms = "" if plane.arms is Payload.NONE else f" Armed with {plane.arms.value}."
    return f"Each counter is five aircraft. The crews are {plane.crew}.{arms}"


def plane_damage(battle: CarrierBattle, planes: list[Plane]) -> list[str]:
    """A line for each of the aircraft that is damaged."""
    points = battle.aircraft(planes[0]).points
    return [
        ", ".join([f"{plane.name}: {plane.damage} of {points} damage", *injuries(plane)])
        for plane in planes
        if plane.damage or injuries(plane)
    ]


def group_contents(battle: CarrierBattle, table: CarrierTable, targets: list[Target]) -> list[str]:
    """Lines that list a task group's ships, or an airfield's damaged targets."""
    named = [target for target in targets if (target.damage if table.ashore else target.unit)]
    lines = [", ".join(with_state(battle, target) for target in named) or "No damage."]
    screen = 0 if table.ashore else sum(not ship.unit and not ship.sunk for ship in targets)
    return [*lines, f"With {counted(screen, 'destroyer')}."] if screen else lines


def about_target(card: TargetCard, boxes_lost: str, patrolling: bool) -> str:
    guns = f" Heavy guns: {len(card.arcs)}." if card.arcs else ""
    patrol = f" {PATROLLER}" if patrolling else ""
    return f"{card.name.capitalize()}. Boxes lost: {boxes_lost}.{guns}{patrol}"


def about_flier(level: int, load: Payload | None = None) -> str:
    return f"At level {level}." if load is None else f"At level {level}, carrying {load.value}."
