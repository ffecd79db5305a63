"""A combat as its events tell it, so that the box can be drawn at any moment of it."""

from collections.abc import Sequence
from typing import Any

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import BANDS, Fighting
from tactical.convoy.shots import in_action
from tactical.core.events import Event, UntypedEvent
from tactical.core.names import listed
from tactical.core.sides import Side

HUNT = "hunt"  # aircraft after a submarine that has been fixed
OPENINGS: dict[str, str] = {
    "boat_attacks": Fighting.SUBMARINE,
    "action_joined": Fighting.SURFACE,
    "air_attack_begins": Fighting.AIR,
    "boat_forced_down": HUNT,
}
ROLLS = ("boat_approaches", "boat_hunted", "ship_fired_on", "aircraft_fired_on", "evasion_tried")
HARM = ("vessel_damaged", "vessel_sunk")
IN_THE_BOX = (*ROLLS, *HARM, "chits_drawn", "chit_played", "round_begins", "manoeuvres_shown")
MOST_NAMES = 3


class Fight:
    def __init__(self, known: ConvoyOperation, events: Sequence[Event]) -> None:
        self.known, self.facts = known, events[0].facts
        self.kind, facts = OPENINGS[events[0].kind], self.facts
        self.attacker = known.escort if self.kind == HUNT else Side(facts["side"])
        self.boat: str = facts.get("boat") or facts.get("force", "")
        self.damage: dict[str, int] = dict(facts.get("box", {self.boat: 0}))  # by counter
        self.aircraft: dict[str, int] = dict(facts.get("flights", {}))
        for name, _, count in [*facts.get("cap", []), *facts.get("escorts", [])]:
            self.aircraft[name] = count
        self.bands = dict.fromkeys(self.damage, BANDS[0])
        self.manoeuvres: dict[str, str] = {}
        self.escaped: list[str] = []
        self.round, self.approach = 0, ""
        self.rolls: list[Event] = []
        self.hand: list[str] = []
        self.played: list[Event] = []
        self._fired_in = 0  # the round of the rolls
        for event in events[1:]:
            self._follow(event, event.facts)

    def _follow(self, event: Event, facts: dict[str, Any]) -> None:
        kind = event.kind
        if kind in ROLLS:
            self.rolls = [*self.rolls, event] if self._fired_in == self.round else [event]
            self._fired_in = self.round
        if kind in HARM:
            self._hurt(facts["ship"], facts["damage"], facts["hull"])
        elif kind == "aircraft_fired_on":
            left = self.aircraft.get(facts["target"], 0)
            self.aircraft[facts["target"]] = max(0, left - facts["hits"])
        elif kind == "boat_approaches":
            self.approach = facts["result"]
        elif kind == "round_begins":
            self.round = facts["round"]
            self.bands.update(facts["bands"])
        elif kind == "manoeuvres_shown":
            self.manoeuvres = facts["manoeuvres"]
        elif kind == "evasion_tried" and facts["escapes"]:
            self.escaped += facts["ships"]
        elif kind == "chits_drawn":
            self.hand = list(facts["chits"])
        elif kind == "chit_played":
            self.played.append(event)
            if facts["chit"] in self.hand:
                self.hand.remove(facts["chit"])

    def _hurt(self, ship: str, damage: int, hull: int) -> None:
        for name in self.damage:
            if ship in (members := name.split("/")):
                self.damage[name] = members.index(ship) * hull + damage

    @property
    def title(self) -> str:
        facts = self.facts
        if self.kind == HUNT:
            return f"{facts['wing']} hunts {self.boat}"
        if self.kind == Fighting.SURFACE:
            return "Surface action" + f", round {self.round}" * bool(self.round)
        names = facts.get("forces") or facts.get("targets") or ["the ships"]
        prey = listed(names) if len(names) < MOST_NAMES else f"{names[0]} and others"
        return f"{self.boat} attacks {prey}" if self.boat else f"Air attack on {prey}"


def opening_of(known: ConvoyOperation, side: Side) -> list[Event]:
    """Events that would lead to the box as it stands, for one that opened before the log does."""
    box, ships = known.box, known.ships

    def wings(numbers: list[int]) -> list[list[Any]]:
        return [[wing.name, wing.type, wing.left] for wing in map(known.wing, numbers)]

    afloat = [each for each_side in known.sides for each in in_action(known, each_side)]
    facts = {
        "turn": known.turn,
        "side": box.attacker.value,
        "hex": known.grid.names[box.hex],
        "box": {ships[each.ship].name: ships[each.ship].damage for each in afloat},
        "flights": {flight.name: flight.aircraft for flight in box.flights},
        "targets": [box.base] * bool(box.base),
        "cap": wings(box.cap),
        "escorts": wings(box.escorts),
        "boat": ships[box.ships[0].ship].name if box.kind is Fighting.SUBMARINE else "",
        "surfaced": box.surfaced,
    }
    bands = {ships[each.ship].name: BANDS[each.band] for each in afloat}
    kind = next(kind for kind, fighting in OPENINGS.items() if fighting == box.kind)
    events: list[Event] = [
        UntypedEvent(kind, facts),
        UntypedEvent("chits_drawn", {"chits": known.staff(side).chits}),
    ]
    if box.kind is Fighting.SURFACE:
        events.append(UntypedEvent("round_begins", {"round": box.round, "bands": bands}))
    return events
