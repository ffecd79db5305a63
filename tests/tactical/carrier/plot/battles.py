"""Small battles that between them meet the plot's odd cases, and a quick way to play them."""

import random

from tactical.carrier.ai.commander import command
from tactical.carrier.plot.setup import PlotSetup, ScoutingSetup
from tactical.carrier.setup import GroupSetup, ShipSetup, Wave
from tactical.core.battle import Kind
from tactical.core.decision import DONE, Action
from tactical.core.topics import Topic
from tactical.scenarios import new_battle
from tests.tactical.carrier.plot.waters import (
    CALM,
    CHARTS,
    american,
    at,
    base,
    force,
    group,
    japanese,
    setup_of,
)
from tests.tactical.carrier.rules.tabletop import carrier, cruiser, destroyer, hurt, wing

SQUALLY = CALM.model_copy(update={"squalls": 3, "wind_from": None, "area": 400})
VAGUE = ScoutingSetup(scatter=20, estimate_within=40, straggling=400)
MARU = ShipSetup(name="Maru", kind=Kind.MARINES, hull=20)
AKAGI = carrier("Akagi", wing("Zero"), wing("Val"), wing("Kate"), hull=12)
HORNET = carrier("Hornet", wing("Wildcat", 1, "cap"), wing("Dauntless", 2), hull=12)
WAKE = base("Wake", (60, -120), wing("Wildcat"), wing("Dauntless"), scouts=3)
OFF_NEW_GUINEA = PlotSetup(centre=(-9, 150))

SETUPS = {
    "carriers": setup_of(
        force(
            group("Mobile Force", (0, 0), AKAGI, cruiser("Tone"), destroyer("Arashi")),
            group("Van", (30, 40), cruiser("Chikuma")),
            scouting=VAGUE,
        ),
        force(
            group("Task Force 16", (130, 0), HORNET, cruiser(), carrier("Wasp", wing("Dauntless"))),
            radar=True,
            screen=1,
            scouting=VAGUE,
        ),
        SQUALLY,
        turns=9,
        fighter_direction=True,
    ),
    "airfields only": setup_of(
        force(airfield=base("Roi", (0, 0), wing("Zero"), wing("Val"), scouts=2)),
        force(airfield=WAKE),
        SQUALLY,
        turns=9,
    ),
    "a landing with no aircraft": setup_of(
        force(group("Convoy", (0, 0), MARU, destroyer("Arashi"), beach=at(55, -115)), found=True),
        force(group("Patrol", (40, -40), cruiser(), course=315), airfield=WAKE),
        SQUALLY,
        turns=9,
    ),
    "no aircraft at all": setup_of(
        force(group("Van", (0, 0), cruiser("Tone"))),
        force(group("Patrol", (10, 0), cruiser())),
        SQUALLY,
        turns=9,
    ),
    "regrouping": setup_of(
        force(
            group("Mobile Force", (0, 0), AKAGI, cruiser("Tone")),
            GroupSetup(name="Reserve", ships=()),
            regroups=True,
            screen=1,
        ),
        force(GroupSetup(name="Spare", ships=()), airfield=WAKE, regroups=True),
        SQUALLY,
        turns=9,
    ),
    "waves and a second strike": setup_of(
        japanese(
            wing("Val", 1, "First wave"),
            wing("Val"),
            wing("Kate"),
            waves=(Wave(name="First wave", target="Wake"),),
            second_strike="Wake",
        ),
        american(
            place=(330, 0),
            airfield=base("Wake", (60, -120), wing("Dauntless", 1, "Seekers")),
            waves=(Wave(name="Seekers", target="Mobile Force", seeks=True, one_way=True),),
        ),
        SQUALLY,
        turns=9,
    ),
    "a coast": setup_of(
        force(GroupSetup(name="Mobile Force", ships=(AKAGI,), position=(-8.3, 148.9), course=225)),
        force(GroupSetup(name="Task Force 16", ships=(HORNET,), position=(-10.4, 147.9), course=0)),
        OFF_NEW_GUINEA,
        turns=9,
    ),
    "the edge": setup_of(
        force(group("Mobile Force", (590, 590), AKAGI, cruiser("Tone"), course=45), found=True),
        force(group("Task Force 16", (590, 470), HORNET), found=True),
        turns=9,
    ),
}


def begin(name, seed):
    """In "carriers", a torpedo has slowed a ship of each side, so that they can be detached."""
    game = new_battle(SETUPS[name], seed, CHARTS)
    for ship in ("Tone", "Wasp") if name == "carriers" else ():
        hurt(game, ship, 1).slowed = True
    return game


def choose(game, rng, helped=False):
    """A random order, with every verb as likely as any other but `strike`, which is likelier. The
    computer flies the moves and, if `helped`, takes over now and then elsewhere."""
    decision = game.decision()
    if game.move or (helped and rng.random() < 0.1):
        return command(game.decision_view(), decision, rng.choice(["cadet", "captain", "admiral"]))
    strikes = [offer for offer in decision.actions.offers if offer.verb == "strike"]
    if strikes and rng.random() < 0.4:
        return [Action("strike", strikes[0].unit, strikes[0].targets[-1])]
    offers = decision.actions.offers
    if not offers or (decision.actions.has_done and rng.random() < 0.2):
        return [DONE]
    verb = rng.choice(sorted({offer.verb for offer in offers}))
    offer = rng.choice([offer for offer in offers if offer.verb == verb])
    return [Action(verb, offer.unit, rng.choice(offer.targets))]


def random_play(game, seed, helped=False):
    """Yields before each choice and at the end, with the events since the last."""
    rng, events = random.Random(seed), list(game.events)
    while not game.over:
        assert game.actions_taken < 20_000, "endless game"
        yield events
        events = [event for action in choose(game, rng, helped) for event in game.apply(action)]
    yield events


def fresh_decisions(game, seed):
    """Plays at random, and yields at the first decision of each topic and side, and then at the
    first of each in the last part of the day."""
    met = set()
    for _ in random_play(game, seed):
        decision = game.decision()
        late = decision and decision.topic is Topic.SEA_PLOT and game.turn > 4
        if decision and (decision.topic, decision.side, late) not in met:
            met.add((decision.topic, decision.side, late))
            yield decision
