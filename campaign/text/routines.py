"""Steps that a person can leave to his staff for good, so that only his own choices stop play."""

from typing import NamedTuple

from tactical.core.topics import Topic


class RoutineStep(NamedTuple):
    label: str
    about: str
    topics: tuple[Topic, ...]


ROUTINES = {
    "order": RoutineStep(
        "The order of the battles",
        "Which area or pursuit is fought next.",
        (Topic.PICK_AREA, Topic.PICK_PURSUIT),
    ),
    "light": RoutineStep(
        "Day or night, when it is plain",
        "You are still asked when you have both aircraft and guns in the fight.",
        (Topic.DAY_OR_NIGHT,),
    ),
    "targets": RoutineStep(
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
    "stay": RoutineStep(
        "Staying to fight", "You are still asked when your staff would retreat.", (Topic.RETREAT,)
    ),
    "chases": RoutineStep(
        "Retreats and pursuits",
        "How a retreat splits up, and who pursues.",
        (Topic.SPLIT, Topic.PURSUE),
    ),
    "ports": RoutineStep(
        "Ports for ships that leave a fight",
        "You still order the return at the end of the turn.",
        (Topic.TO_PORT,),
    ),
    "helm": RoutineStep(
        "The helm and scrambles",
        "When your ships are attacked by air.",
        (Topic.HELM, Topic.SCRAMBLE),
    ),
    "guns": RoutineStep(
        "Guns and repairs in a surface action",
        "You still steer, and launch torpedoes.",
        (Topic.GUN_ORDERS, Topic.DAMAGE_PARTIES),
    ),
    "searches": RoutineStep(
        "Searches and patrols in a convoy operation",
        "And attacks on submarines that are fixed by radio. You still order strikes.",
        (Topic.ASSIGN_SEARCHES, Topic.ASSIGN_PATROLS, Topic.OPPORTUNITY_ATTACKS),
    ),
    "box": RoutineStep(
        "Chits and targets in a convoy's combat box",
        "You still manoeuvre in a surface action.",
        (Topic.PLAY_CHITS, Topic.CHOOSE_VICTIM, Topic.AIM_FLIGHTS, Topic.AIM_GUNS),
    ),
}
