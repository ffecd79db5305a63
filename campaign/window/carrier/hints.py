"""What the window says of a carrier battle's decisions and orders."""

from functools import lru_cache

from campaign.state.game import battle_of
from campaign.window.carrier.sight import sight_of
from campaign.window.play.draft_orders import DraftOrders
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load, Status
from tactical.core.names import listed
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.topics import Topic
from tactical.core.wording import name_of

_STEER = "A turn slows the group and spoils the enemy's aim. Turn toward torpedoes to comb them."
TOPICS = {
    Topic.FORM_GROUPS: ("task groups", "Pick ships, and click the group that they are to join."),
    Topic.DECK_ORDERS: (
        "deck orders",
        "Click aircraft to pick them. Spot them, then launch next turn.",
    ),
    Topic.ENTRY: ("the attack", "Pick aircraft and click a target, or take the plan shown."),
    Topic.SCRAMBLE: ("scramble", "Pick a fighter to send up, or be done and keep the guns firing."),
    Topic.HELM: ("the helm", _STEER),
    Topic.PLAN_MOVE: (
        "in the cockpit",
        "Release first, if it is time. Then pick the card to follow the one in hand. "
        "The sight turns green on your target.",
    ),
}
RANKS = {
    "cadet": "Goes by the book, with joint strikes. It is a fair opponent for a first battle.",
    "captain": "Keeps more CAP, finishes ships off, and strikes piecemeal where it is safe to.",
    "admiral": "Also sets its CAP by your aircraft, and is not caught rearming.",
}
VERBS = {
    "assign": ("Assign to", ""),
    "spot": ("Spot", "Up from the hangar to the flight deck. They can fly next turn."),
    "stow": ("Stow", "Down to the hangar, where they can be rearmed."),
    "arm": ("Arm with", "It takes a turn in the hangar."),
    "launch": ("Launch at", "Fighters go too if they are picked with the attack aircraft."),
    "cap": ("CAP at", "Combat air patrol over the group. Torpedo planes come low, bombers high."),
    "recall": ("Recall", "They land, and can then be sent as escort."),
    "hold": ("Hold", "The strike waits a turn, so that a second wave can join it."),
    "enter": ("Come from", "Where they come onto the table, as the enemy's flagship sees it."),
    "height": ("Height", "Torpedoes are dropped from level 1; a bomb dive starts at 2 or 3."),
    "scramble": (
        Topic.SCRAMBLE,
        "It takes off at once, and the group's guns are silent this move.",
    ),
    "port": ("Port", "Turn to the left."),
    "ahead": ("Ahead", "Hold course at full speed."),
    "slow": ("Slow", "Hold course at half speed."),
    "starboard": ("Starboard", "Turn to the right."),
    "plan": ("Card", ""),
    "release": ("Release", "Drops its load at the end of the card in hand."),
    "jettison": ("Jettison", "Throws its load away, so that it can leave."),
    "leave": ("Leave", "It leaves the table, and waits for its strike."),
}


@lru_cache(maxsize=1)
def caution(draft: DraftOrders) -> str:
    battle, topic = battle_of(draft.game), draft.decision.topic
    assert isinstance(battle, CarrierBattle)
    if topic is Topic.PLAN_MOVE:
        return _unreleased(battle, draft)
    return _unready(battle, draft) if topic is Topic.DECK_ORDERS else ""


def _unreleased(battle: CarrierBattle, draft: DraftOrders) -> str:
    able = [u for u, offers in draft.offers.items() if any(o.verb == "release" for o in offers)]
    ripe = [u for u in able if (sight := sight_of(battle, battle.plane_named[u])) and sight.ripe]
    return f"On target, and yet to release: {listed(ripe)}." if ripe else ""


def _unready(battle: CarrierBattle, draft: DraftOrders) -> str:
    """Groups with fighters to hand and none up, and bombs in a raid's way."""
    own = [p for p in battle.planes if p.side is draft.decision.side and p.in_play]
    bare, loaded = [], []
    for table in battle.tables:
        planes = [plane for plane in own if battle.table_of(battle.decks[plane.deck]) is table]
        verbs = {
            (offer.verb, plane.load is not Load.NONE)
            for plane in planes
            for offer in draft.offers.get(plane.name, [])
        }
        if ("cap", False) in verbs and all(plane.status is not Status.CAP for plane in planes):
            bare.append(table.name)
        if ("stow", True) in verbs and (table.raided or table.warned > battle.turn):
            loaded.append(table.name)
    words = [f"No CAP is up over {listed(bare)}."] if bare else []
    words += [f"A raid will find armed aircraft on deck in {listed(loaded)}."] if loaded else []
    return " ".join(words)


def points(battle: CarrierBattle) -> str:
    """How the score comes about."""
    words = f"Japan scores {battle.points(JAPAN)}, and the Allies {battle.points(ALLIES)}"
    if handicap := battle.victory.handicap:
        words += f"; {name_of(JAPAN if handicap > 0 else ALLIES)} began {abs(handicap)} ahead"
    return words
