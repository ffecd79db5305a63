"""Steps that a person can leave to his staff for good, so that only his own choices stop play."""

from collections.abc import Collection
from typing import NamedTuple

from campaign.rules.day import strikers
from campaign.rules.daylight import DayOrNight
from campaign.session import Session
from campaign.state.game import Campaign
from tactical.core.decision import Action
from tactical.core.topics import Topic


class Routine(NamedTuple):
    label: str
    about: str
    topics: tuple[str, ...]


ROUTINES = {
    "order": Routine(
        "The order of the battles",
        "Which area or pursuit is fought next.",
        (Topic.PICK_AREA, Topic.PICK_PURSUIT),
    ),
    "light": Routine(
        "Day or night, when it is plain",
        "You are still asked when you have both aircraft and guns in the fight.",
        (Topic.DAY_OR_NIGHT,),
    ),
    "targets": Routine(
        "Targets for the dice",
        "You still aim the raid on Pearl Harbor, and submarines.",
        (
            Topic.DAY_ATTACK,
            Topic.NIGHT_ATTACK,
            Topic.CARRIERS_FIRE,
            Topic.RAID,
            Topic.SURPRISE_ATTACK,
        ),
    ),
    "stay": Routine(
        "Staying to fight", "You are still asked when your staff would retreat.", (Topic.RETREAT,)
    ),
    "chases": Routine(
        "Retreats and pursuits",
        "How a retreat splits up, and who pursues.",
        (Topic.SPLIT, Topic.PURSUE),
    ),
    "ports": Routine(
        "Ports for ships that leave a fight",
        "You still order the return at the end of the turn.",
        (Topic.TO_PORT,),
    ),
    "helm": Routine(
        "The helm and scrambles",
        "When your ships are attacked by air.",
        (Topic.HELM, Topic.SCRAMBLE),
    ),
    "guns": Routine(
        "Guns and repairs in a surface action",
        "You still steer, and launch torpedoes.",
        (Topic.GUN_ORDERS, Topic.DAMAGE_PARTIES),
    ),
    "searches": Routine(
        "Searches and patrols in a convoy operation",
        "And attacks on submarines that are fixed by radio. You still order strikes.",
        (Topic.ASSIGN_SEARCHES, Topic.ASSIGN_PATROLS, Topic.OPPORTUNITY_ATTACKS),
    ),
    "box": Routine(
        "Chits and targets in a convoy's combat box",
        "You still manoeuvre in a surface action.",
        (Topic.PLAY_CHITS, Topic.CHOOSE_VICTIM, Topic.AIM_FLIGHTS, Topic.AIM_GUNS),
    ),
}


def routine_of(session: Session) -> str:
    """The routine that the present decision belongs to, if any."""
    game, decision = session.game, session.decision()
    if decision is None or (isinstance(game, Campaign) and _has_aircraft_and_guns(game)):
        return ""
    return next((name for name, each in ROUTINES.items() if decision.topic in each.topics), "")


def _has_aircraft_and_guns(game: Campaign) -> bool:
    step = game.choice()
    if not isinstance(step, DayOrNight):
        return False
    guns = [u for u in game.fighters(step.fight, step.side) if u.gunnery and not u.is_carrier]
    return bool(guns and strikers(game, step.fight, step.side))


def staff_orders(session: Session, left_to_them: Collection[str]) -> list[Action]:
    """None, if the decision is for the person after all."""
    if not left_to_them or routine_of(session) not in left_to_them:
        return []
    orders = session.suggestion()
    return [] if orders == [Action("retreat")] else orders
