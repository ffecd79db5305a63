import json

import pytest

from tactical.carrier import events as ev
from tactical.carrier.charts import standard_charts
from tactical.carrier.kinds import Cause, Payload
from tactical.carrier.wording import battle_line
from tactical.core.events import EVENT_CLASSES, event_from
from tactical.core.sides import JAPAN

VALS = ["Val", "Val"]
FRAME = ev.Frame(
    1,
    2,
    "TF 16",
    [(0, 1, 2, 90, 3, Payload.BOMB, 0)],
    [(0, 1, 2, 0, 5, 1)],
    [(Payload.TORPEDO, 1, 2, 0)],
)
EXAMPLES = [
    (FRAME, "Move 2 over TF 16."),
    (ev.SearchFailed(1, 9), "The scouts roll 9, and find nothing."),
    (ev.GroupFound(1, JAPAN, "TF 16", ["Hornet"]), "Scouts of Japan find TF 16: Hornet."),
    (ev.RadarWarning(1, "TF 16"), "a strike will reach TF 16 next turn."),
    (ev.PlanesLanded(1, JAPAN, VALS), "Japanese aircraft land: 2 Val."),
    (ev.PlanesDitched(1, JAPAN, VALS), "2 Val ditch."),
    (ev.FighterScrambled(1, "Zero 1"), "Zero 1 scrambles."),
    (ev.StrikeLaunched(1, JAPAN, "Strike 1", "Kaga", "TF 16", VALS, 3), "at TF 16 (Strike 1)."),
    (ev.StrikeHeld(1, "Strike 1"), "Strike 1 waits a turn for the next wave."),
    (ev.RaidBegins(1, JAPAN, "TF 16", VALS, []), "over TF 16: 2 Val. No fighters are up."),
    (ev.NothingToAttack(1, "TF 16"), "TF 16 has nothing to attack, and turns back."),
    (ev.RaidEnds(1, "TF 16", [ev.DamagedShip("Hornet", 5, 40, 1)]), "Hornet 5/40 (burning)."),
    (ev.PlanesOutOfFuel(1, JAPAN, VALS), "2 Val run out of fuel."),
    (ev.CardSpoiled("Val 1", "dive"), "Val 1's engine cannot give dive: it flies on slowly."),
    (ev.AirShot("Zero 1", "Wildcat 1", "AB"), "Zero 1 fires at Wildcat 1 (A+B)."),
    (ev.PlaneShotDown(1, JAPAN, "Val 1", Cause.FLAK), "Val 1 is shot down by flak."),
    (ev.SiteStrafed("Zero 1", "Hangar", 3), "Zero 1 strafes Hangar for 3."),
    (ev.SiteDestroyed(1, "Hangar"), "Hangar is destroyed."),
    (ev.LightFlak("Hornet", "Val 1", "AA"), "Light guns of Hornet hit Val 1 (A+A)."),
    (ev.HeavyFlak("Hornet", "Val 1", []), "Hornet fires at Val 1, and misses."),
    (ev.BombMissed("Val 1", 0, 0), "The bombs of Val 1 miss."),
    (ev.BombHit(1, "Val 1", "Hornet", False, 1, 2), "Hornet off centre: 1 box and 2 fires."),
    (
        ev.HullHit(1, "crash", "Val 1", "Hornet", "bow", 80, 2, 0, True),
        "explodes (roll 80): 2 boxes.",
    ),
    (ev.TorpedoDropped("Kate 1"), "Kate 1 drops its torpedoes."),
    (ev.TorpedoKept("Kate 1", "no ship is ahead"), "its torpedoes, for no ship is ahead."),
    (ev.HullHit(1, "crash", "Val 1", "Hornet", "bow", 7, 0, 0), "(bow, roll 7): no damage."),
    (ev.DamageLevelReached(1, "Hornet", "H"), "Hornet is heavily damaged (level H)."),
    (ev.TargetSunk(1, "Hornet"), "Hornet sinks."),
    (ev.ParkedPlanesLost(1, "Kaga", VALS), "2 Val destroyed at Kaga."),
    (ev.FiresBurned(1, "Kaga", [1, 2]), "Fires on Kaga take 3 boxes."),
    (ev.FiresFought(1, "Kaga", "-1", 2), "Firefighting on Kaga: -1, leaving 2."),
    (ev.RepairsRolled(1, "Kaga", "-2"), "Repairs on Kaga: -2."),
    (ev.DeckMended(1, "Kaga"), "Kaga can fly again."),
    (ev.CarrierCriticalHit(1, "Kaga", 0, 0, True), "Critical hit on Kaga: the lifts are out."),
    (ev.ScuttledAtNightfall(1, "Kaga"), "Kaga still burns at nightfall, and is scuttled."),
    (ev.RadioFailed(1, JAPAN), "A scout's report is garbled. He will try again."),
    (ev.FirstWaveReport(1, "Midway", False, True), "in action. A second strike must be sent."),
    (ev.SecondStrikeCalledOff(1, ["Kate 1"]), "Rearming has not reached Kate 1."),
    (ev.PlaneCrashed(1, "Kate 1"), "Kate 1 dives into the sea."),
    (ev.BombsLost(1, "Val 1"), "Val 1 drops its bombs in the sea."),
    (ev.CommandPassed(1, "Nagumo", "Abe"), "is out of action. Abe takes command."),
    (
        ev.RaidWarning(1, "TF 16", True, [ev.ReportedContact("port", 6, 2)]),
        "Radar reports a raid on TF 16: 6 from port, at about level 2.",
    ),
    (ev.CapRelieved(1, JAPAN, ["Zero"]), "from the CAP to refuel and rearm: 1 Zero."),
    (ev.CapRejoined(1, JAPAN, ["Zero"]), "Back on CAP: 1 Zero."),
    (ev.PlaneShotDown(1, JAPAN, "Val 1", Cause.FLAK, "Hornet"), "down by flak from Hornet."),
]


def test_there_is_an_example_of_every_event():
    declared = {each for each in EVENT_CLASSES.values() if each.__module__ == ev.__name__}
    assert {type(event) for event, _ in EXAMPLES} == declared


@pytest.mark.parametrize(("event", "ending"), EXAMPLES)
def test_every_event_is_worded_and_survives_a_save(event, ending):
    assert battle_line(event, standard_charts()).text.endswith(ending)
    assert event_from(event.kind, json.loads(json.dumps(event.facts)), None) == event


def test_a_change_of_command_is_saved_under_its_released_keys():
    assert ev.CommandPassed(3, "Nagumo", "Abe").facts == {"turn": 3, "from": "Nagumo", "to": "Abe"}
