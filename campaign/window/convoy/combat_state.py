"""A combat rebuilt from its events, so that the box can be drawn at any moment of it."""

from collections.abc import Sequence

from campaign.text.convoy.combat import Opening
from tactical.convoy import events as ev
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import BANDS, ApproachResult, CombatKind
from tactical.convoy.rules.air_strikes import strengths
from tactical.convoy.shots import in_action
from tactical.core.events import Event
from tactical.core.sides import Side

BoxRoll = ev.BoatApproaches | ev.BoatHunted | ev.ShotEvent | ev.EvasionTried
# The events that change what the box shows, after the one that opens it.
BoxEvent = (
    BoxRoll | ev.DamageEvent | ev.ChitsDrawn | ev.ChitPlayed | ev.RoundBegins | ev.ManoeuvresShown
)


class CombatState:
    """A combat as it stands after some events, of which the first is its opening."""

    def __init__(self, known: ConvoyOperation, events: Sequence[Event]) -> None:
        opening = events[0]
        assert isinstance(opening, Opening)
        self.known, self.opening = known, opening
        self.is_surface = isinstance(opening, ev.ActionJoined)
        if isinstance(opening, ev.BoatForcedDown):
            self.attacker, self.damage = known.escort, {opening.force: 0}
        else:
            self.attacker, self.damage = opening.side, dict(opening.box)
        self.aircraft: dict[str, int] = {}  # that each flight or fighter unit has left
        if isinstance(opening, ev.ConvoyAirAttackBegins):
            fighters = {wing.name: wing.aircraft for wing in (*opening.cap, *opening.escorts)}
            self.aircraft = opening.flights | fighters
        self.bands = dict.fromkeys(self.damage, BANDS[0])
        self.manoeuvres: dict[str, str] = {}
        self.escaped: list[str] = []
        self.round = 0
        self.approach: ApproachResult | None = None
        self.rolls: list[BoxRoll] = []  # of the last round that had any
        self.hand: list[str] = []
        self.played: list[ev.ChitPlayed] = []
        self._round_of_rolls = 0
        for event in events[1:]:
            self._follow(event)

    def _follow(self, event: Event) -> None:
        if isinstance(event, BoxRoll):
            self.rolls = [*self.rolls, event] if self._round_of_rolls == self.round else [event]
            self._round_of_rolls = self.round
        match event:
            case ev.DamageEvent(ship=ship, damage=damage, hull=hull):
                for counter in self.damage:
                    if ship in (members := counter.split("/")):
                        self.damage[counter] = members.index(ship) * hull + damage
            case ev.AircraftFiredOn(target=target, hits=hits):
                self.aircraft[target] = max(0, self.aircraft.get(target, 0) - hits)
            case ev.BoatApproaches():
                self.approach = event.result
            case ev.RoundBegins():
                self.round = event.round
                self.bands.update(event.bands)
            case ev.ManoeuvresShown():
                self.manoeuvres = dict(event.manoeuvres)
            case ev.EvasionTried(escapes=True):
                self.escaped += event.ships
            case ev.ChitsDrawn():
                self.hand = list(event.chits)
            case ev.ChitPlayed():
                self.played.append(event)
                if event.chit in self.hand:
                    self.hand.remove(event.chit)


def opening_of(known: ConvoyOperation, side: Side) -> list[Event]:
    """Events that lead to the box as it stands, for a combat that began before the log does."""
    box, ships, where = known.box, known.ships, known.grid.names[known.box.hex]
    afloat = [each for each_side in known.sides for each in in_action(known, each_side)]
    damage = {ships[each.ship].name: ships[each.ship].damage for each in afloat}
    hand = ev.ChitsDrawn(known.staff(side).chits)
    if box.kind is CombatKind.SURFACE:
        bands = {ships[each.ship].name: BANDS[each.band] for each in afloat}
        action = ev.ActionJoined(box.attacker, where, {}, damage, turn=known.turn)
        return [action, hand, ev.RoundBegins(box.round, bands)]
    if box.kind is CombatKind.SUBMARINE:
        boat = ships[box.ships[0].ship].name
        attack = ev.BoatAttacks(
            boat, box.attacker, where, [], box.surfaced, escorted=True, box=damage, turn=known.turn
        )
        return [attack, hand]
    raid = ev.ConvoyAirAttackBegins(
        side=box.attacker,
        hex=where,
        targets=[box.base] if box.base else [],
        box=damage,
        flights={flight.name: flight.aircraft for flight in box.flights},
        bombers=[],
        escorts=strengths([known.wing(number) for number in box.escorts]),
        cap=strengths([known.wing(number) for number in box.cap]),
        turn=known.turn,
    )
    return [raid, hand]
