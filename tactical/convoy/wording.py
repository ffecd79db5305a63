"""A convoy operation's events, in words."""

from collections import Counter

from tactical.convoy import events as ev
from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.kinds import (
    ApproachResult,
    Cause,
    Finder,
    HuntResult,
    Modifiers,
    RangeManoeuvre,
    Weather,
)
from tactical.core.battle import Kind
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.wording import Line, Weight, adjective, does, name_of

MOST_NAMES = 4
SKIES = {Weather.CLEAR: "clear", Weather.FOG: "fog", Weather.STORM: "a storm"}
FINDERS: dict[Finder, str] = {
    "aircraft": "{by} sights",
    "ship": "{by} sights",
    "coast": "{by} report",
    "company": "In company with {by}:",
}
CAUSES: dict[Cause, str] = {"submarine": "a submarine", "guns": "gunfire", "ice": "the ice"}
APPROACHES = {
    ApproachResult.CAUGHT: "is caught by the escorts",
    ApproachResult.FOILED: "is kept off by the screen",
    ApproachResult.OUTSIDE: "gets a shot from outside the screen",
    ApproachResult.INSIDE: "gets inside the screen",
}
HUNTS: dict[HuntResult, str] = {
    "sunk": "close in on",
    "damaged": "find",
    "held down": "hold down",
    "escapes": "lose",
}
MANOEUVRES = {
    RangeManoeuvre.HOLD: "holding",
    RangeManoeuvre.CLOSE: "closing",
    RangeManoeuvre.OPEN: "opening",
    RangeManoeuvre.EVADE: "evading",
}


def convoy_line(event: Event, charts: ConvoyCharts) -> Line | None:
    """The line for an event, or None if it is not a convoy operation's."""
    if not isinstance(event, ev.ConvoyEvent):
        return None
    if isinstance(event, ev.WatchBegins):
        light = "day" if event.daylight else "night"
        heading = f"Turn {event.turn}, {event.clock}: {light}, {SKIES[event.weather]}"
        return Line(heading, Weight.HEADING, event.citation)
    words, weight = _worded(event)
    indent = "" if weight is Weight.NEWS else "   "
    return Line(f"{indent}{words}{_roll(event)}.", weight, event.citation)


def without_roll(event: ev.ConvoyEvent) -> str:
    """An event's sentence, leaving out the die that decided it."""
    return _worded(event)[0].rstrip(".") + "."


def _worded(event: Event) -> tuple[str, Weight]:
    if words := _sailing_news(event) or _contact_news(event) or _combat_news(event):
        return words, Weight.DETAIL if _is_routine(event) else Weight.NEWS
    if words := _chart_detail(event) or _combat_detail(event):
        return words, Weight.DETAIL
    return _trace(event), Weight.TRACE


def _is_routine(event: Event) -> bool:
    """Whether it is only one submarine sighted, or a storm that a convoy came through whole."""
    if isinstance(event, ev.ForceSighted | ev.ForceReported):
        return event.kinds == [Kind.SUBMARINE]
    return isinstance(event, ev.StormWeathered) and not event.ships


# Each of the next six functions words some classes of event, and returns "" for the others.
# They leave out the roll and the last full stop.


def _sailing_news(event: Event) -> str:
    match event:
        case ev.StormWeathered(force=force, ships=ships):
            result = f"loses touch with {listed(ships)}" if ships else "keeps together"
            return f"In the storm, {force} {result}"
        case ev.CrippleDropsOut(ship=ship, force=force):
            return f"{ship} is too badly damaged to keep up with {force}"
        case ev.ScatterOrdered(force=force, points=points):
            reward = f". Obeying now is worth {points} points" if points else ""
            return f"Signal from home: heavy ships threaten {force}, which is to scatter{reward}"
        case ev.ConvoyScatters(force=force, hex=where, ships=count):
            return f"{force} scatters in {where}: {counted(count, 'merchant')} sail on alone"
        case ev.PortMade(force=force, ships=count):
            result = "reaches port" if event.delivered else "is back where she began"
            company = f", with {counted(count, 'merchant')}" if count > 1 else ""
            return f"{force} {result}{company}"
        case ev.ForceRecalled(force=force, why=why):
            reason = "is short of fuel" if why == "fuel" else "has been sighted"
            return f"{force} {reason}, and is ordered home"
        case ev.BoatsSentAfter(boats=boats, contact=contact):
            return (
                f"{_some(boats)} must make for {contact}: "
                "in the solitaire, submarines move towards ships that are in contact"
            )
        case ev.ForceTransferred(force=force, to=leader):
            return f"{force} is to keep station on {leader} from now on"
        case ev.CoverWithdraws(force=force, convoy=convoy):
            return f"{force} can cover {convoy} no further, and turns for home"
        case ev.VoyageSummedUp():
            return _summary(event)
    return ""


def _contact_news(event: Event) -> str:
    match event:
        case ev.ForceSighted(forces=forces, hex=where):
            finder = FINDERS[event.how].format(by=event.by)
            kinds = listed([counted(n, kind) for kind, n in Counter(event.kinds).most_common()])
            return f"{finder} {_some(forces)} in {where}: {kinds}"
        case ev.ForceReported(forces=forces, hex=where):
            return f"The enemy has found {_some(forces)}, in {where}"
        case ev.ContactLost(forces=forces, hex=where):
            return f"Contact with {_some(forces)} is lost in {where}"
        case ev.ContactShaken(forces=forces):
            return f"The enemy has lost contact with {_some(forces)}"
    return ""


def _combat_news(event: Event) -> str:
    match event:
        case ev.VesselDamaged(damage=damage, hull=hull):
            return f"{_harm(event, 'hit')}: {damage} of {hull} damage"
        case ev.VesselSunk():
            return _harm(event, "sunk")
        case ev.BoatRetires(force=boat):
            return f"{boat} is damaged, and leaves the operation"
        case ev.BoatAttacks(boat=boat, forces=forces, hex=where):
            depth = "on the surface" if event.surfaced else "submerged"
            return f"{boat} attacks {_some(forces)} in {where}, {depth}"
        case ev.ActionJoined(side=side, hex=where):
            return f"{does(side, 'open')} a surface action in {where}"
        case ev.ActionEnds(hex=where, rounds=rounds):
            return f"The action in {where} ends after {counted(rounds, 'round')}"
        case ev.ConvoyAirAttackBegins(targets=targets, hex=where, bombers=bombers):
            escort = f". Escort: {_wings(event.escorts)}" if event.escorts else ""
            cap = f". CAP: {_wings(event.cap)}" if event.cap else ""
            return f"Air attack on {_some(targets)} in {where} by {_wings(bombers)}{escort}{cap}"
    return ""


def _chart_detail(event: Event) -> str:
    match event:
        case ev.ConvoyEnters(force=force, hex=where):
            return f"{force} enters in {where}"
        case ev.SearchesAnnounced(side=side, hexes=hexes):
            return f"{adjective(side)} aircraft search {listed(hexes)}"
        case ev.StragglerCloses(ship=ship, force=force):
            result = "rejoins" if event.rejoins else "cannot yet rejoin"
            return f"{ship} {result} {force}"
        case ev.BoatFixed(force=boat, hex=where):
            return f"Radio bearings fix {boat} in {where}"
        case ev.BoatForcedDown(wing=wing, force=boat, hex=where):
            return f"{wing} forces {boat} down in {where}"
        case ev.StrikeFlown(wing=wing, target=target):
            return f"{wing} {'finds' if event.finds else 'cannot find'} {target}"
    return ""


def _combat_detail(event: Event) -> str:
    match event:
        case ev.ChitsDrawn(chits=chits):
            return f"You draw {listed(chits)}"
        case ev.ChitPlayed(side=side, chit=chit, use=use, modifier=modifier):
            return f"{does(side, 'play')} {chit}: {use} {modifier:+}"
        case ev.BoatApproaches(boat=boat):
            return f"{boat} {APPROACHES[event.result]}"
        case ev.ShipFiredOn():
            return _shot(event)
        case ev.BoatHunted(boat=boat):
            return f"The escorts {HUNTS[event.result]} {boat}"
        case ev.RoundBegins(round=number, bands=bands):
            ranges = {ship: f"At {band} range" for ship, band in bands.items()}
            return f"Round {number}. {_grouped(ranges)}"
        case ev.ManoeuvresShown(manoeuvres=chosen):
            return _grouped({ship: MANOEUVRES[m].title() for ship, m in chosen.items()})
        case ev.EvasionTried(ships=ships):
            return f"{_some(ships)}: {'away' if event.escapes else 'not yet clear'}"
        case ev.AircraftDowned(wing=wing, count=count, cause=cause):
            return f"{wing} loses {count} {event.type} to {cause}"
    return ""


def _trace(event: Event) -> str:
    match event:
        case ev.IceSkirted(force=force, struck=struck, holed=holed):
            return f"{force} is near the ice. Ships that strike it: {struck}. Holed: {holed}"
        case ev.ScoutShadows(wing=wing, forces=forces):
            result = "stays with" if event.stays else "has to leave"
            return f"{wing} {result} {_some(forces)}"
        case ev.BoatTrails(boat=boat):
            return f"{boat} {'keeps touch' if event.keeps else 'falls astern'}"
        case ev.AircraftFiredOn():
            return _shot(event)
        case ev.AirAttackEnds(hex=where):
            return f"The air attack in {where} is over"
        case ev.SituationReport(clock=clock, contacts=contacts):
            return f"The plot at {clock}: {counted(len(contacts), 'contact')}"
    return ""


def _some(names: list[str]) -> str:
    """The names, with the end of a long list given as "and 3 others"."""
    more = len(names) - MOST_NAMES + 1
    return listed(names if more < 2 else [*names[: MOST_NAMES - 1], f"{more} others"])


def _modifiers(modifiers: Modifiers) -> str:
    return "".join(f", {name} {value:+}" for name, value in modifiers)


def _roll(event: Event) -> str:
    match event:
        case ev.RollEvent() | ev.ForceSighted(roll=int()):
            return f" (roll {event.roll}{_modifiers(event.modifiers or [])})"
        case ev.StormWeathered() | ev.ConvoyEnters() | ev.StragglerCloses():
            return f" (roll {event.roll})"
    return ""


def _shot(shot: ev.ShotEvent) -> str:
    result = counted(shot.hits, "hit") if shot.hits else "a miss"
    sums = f" (factor {shot.factor}{_modifiers(shot.modifiers)})" if shot.modifiers else ""
    return f"{shot.firer} at {shot.target}: needs {shot.needs}{sums}, rolls {shot.roll}: {result}"


def _harm(event: ev.DamageEvent, verb: str) -> str:
    return f"{event.ship} is {verb} by {CAUSES.get(event.cause, event.cause)} in {event.hex}"


def _wings(wings: list[ev.WingStrength]) -> str:
    return listed([f"{wing.name} ({wing.aircraft} {wing.type})" for wing in wings])


def _grouped(labels: dict[str, str]) -> str:
    """Each label, followed by the ships that have it."""
    groups: dict[str, list[str]] = {}
    for ship, label in labels.items():
        groups.setdefault(label, []).append(ship)
    return "; ".join(f"{label}: {_some(ships)}" for label, ships in groups.items())


def _summary(voyage: ev.VoyageSummedUp) -> str:
    fates = {"arrived": voyage.delivered, "sunk": voyage.sunk, "turned back": voyage.turned_back}
    fates["still at sea"] = voyage.sailed - sum(fates.values())
    points = ", ".join(f"{name_of(side)} {value}" for side, value in voyage.points.items())
    counts = listed([f"{count} {fate}" for fate, count in fates.items() if count])
    return f"Of {counted(voyage.sailed, 'merchant')}: {counts}. Points: {points}"
