"""A carrier battle's events, and the reasons for the staff's advice, in words."""

from tactical.carrier import events as ev
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.kinds import Cause
from tactical.carrier.plot.wording import plot_line
from tactical.carrier.rules.groups import ENTRY_BEARINGS
from tactical.core.decision import Action, Decision
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.topics import Topic
from tactical.core.wording import Line, Weight, adjective, name_of, tally

LEVEL_WORDS = {"L": "lightly damaged", "M": "damaged", "H": "heavily damaged", "D": "stopped"}
INDENT = " " * len("07:30  ")  # lines with no time stand under the words of those with one
REASONS = {
    "launch": "Strike {target} now: of what has been found, it is worth most.",
    "hold": "Hold the strike for a turn, so that the second wave arrives with it.",
    "arm": "Rearm with {target}, which suits the next target.",
    "cap": "Keep fighters over the ships while the enemy still has bombers.",
    "spot": "Spot aircraft now, so that they can fly next turn.",
    "stow": "Clear the deck: these aircraft cannot strike, and would feed a fire.",
    "assign": "The carriers will draw the strikes, so keep patrols and transports apart.",
    "aim": "{target} comes first: its loss would hurt the enemy most for the aircraft it takes.",
    "meet": "Share the CAP among the contacts, and meet them as far out as the warning allows.",
    "helm": "Comb the tracks if torpedo planes may be coming; against bombers alone, circle.",
    "scramble": "Scramble while the enemy is too far off for the guns to matter.",
    "release": "{unit} will not get a better aim than this.",
    "plan": "Attackers close on their targets and fighters on theirs; the rest get clear.",
}
# On the sea plot, by verb. The weightiest order comes first.
PLOT_REASONS = {
    "strike": "Strike {target} now: it is in range, and the report is as sure as the plan asks.",
    "stretch": "{target} is worth the aircraft that will run out of fuel.",
    "divert": "{target} is now a better target for {unit}.",
    "cancel": "{unit} has nothing left that is worth the flight.",
    "detach": "Leave {unit} behind, so that the rest can steam on.",
    "ready": "Ready {unit} for {target}, to suit what is likely to come next.",
    "search": "Search where the enemy most likely is: you cannot strike until he is found.",
    "steer": "This course gives the range that the plan asks for, and keeps you in the area.",
    "sail": "This course gives the range that the plan asks for, and keeps you in the area.",
    "speed": "This speed keeps the range that the plan asks for.",
    "set": "This plan suits what is known of the enemy.",
}
STEERING = "This course shows the least side to torpedoes; any turn spoils a bomber's aim."


def reason(decision: Decision, actions: list[Action]) -> str:
    """One sentence on why the staff advises these orders."""
    on_the_plot = decision.topic in (Topic.BATTLE_PLAN, Topic.SEA_PLOT)
    for verb, words in (PLOT_REASONS if on_the_plot else REASONS).items():
        for action in actions:
            if action.verb == verb:
                return words.format(unit=action.unit, target=action.target)
    if actions[0].verb in ("port", "starboard", "ahead"):
        return STEERING
    if decision.topic is Topic.SEA_PLOT:
        return "Hold on: the standing orders are sound, and nothing is worth a strike yet."
    waiting = decision.topic is Topic.DECK_ORDERS
    return "Wait: nothing is ready that has a target." if waiting else "No order would better this."


def battle_line(event: Event, charts: CarrierCharts) -> Line | None:
    """The event's line in the log, or None if it is not a carrier battle's event."""
    if isinstance(event, ev.TimedEvent) and (line := plot_line(event, charts)):
        return Line(f"{charts.clock(event.turn)}  {line[0]}", line[1], event.citation)
    if isinstance(event, ev.TimedEvent) and (text := _news(event)):
        return Line(f"{charts.clock(event.turn)}  {text}", Weight.NEWS, event.citation)
    if text := _detail(event):
        return Line(INDENT + text, Weight.DETAIL, event.citation)
    if text := _trace(event):
        return Line(INDENT + text, Weight.TRACE, event.citation)
    return None


def _news(event: Event) -> str | None:
    return _scouting_news(event) or _strike_news(event) or _ship_news(event)


def _scouting_news(event: Event) -> str | None:
    match event:
        case ev.GroupFound():
            return f"Scouts of {name_of(event.side)} find {event.table}: {listed(event.ships)}."
        case ev.RadarWarning():
            return f"Radar: a strike will reach {event.table} next turn."
        case ev.RaidWarning():
            source = "Radar reports" if event.radar else "Lookouts report"
            return f"{source} a raid on {event.table}: {contacts_in_words(event.contacts)}."
        case ev.RadioFailed():
            return "A scout's report is garbled. He will try again."
        case ev.FirstWaveReport():
            result = "it is wrecked" if event.success else "it is still in action"
            duty = " A second strike must be sent." if event.forced else ""
            return f"The first wave reports on {event.table}: {result}.{duty}"
        case ev.SecondStrikeCalledOff(torpedoes=planes):
            rearming = f" Rearming has not reached {listed(planes)}." if planes else ""
            return f"The second strike is no longer required.{rearming}"
    return None


def _strike_news(event: Event) -> str | None:
    match event:
        case ev.StrikeLaunched(origin=origin, table=table):
            return f"{origin} launches {tally(event.types)} at {table} ({event.strike})."
        case ev.BombsLost():
            return f"An arming switch fails, and {event.plane} drops its bombs in the sea."
        case ev.NothingToAttack():
            return f"The strike on {event.table} has nothing to attack, and turns back."
        case ev.RaidBegins():
            cap = f"CAP: {tally(event.cap)}." if event.cap else "No fighters are up."
            return f"{adjective(event.side)} strike over {event.table}: {tally(event.types)}. {cap}"
        case ev.RaidEnds():
            damage = f" Damage: {', '.join(map(_damaged_ship, event.hurt))}." if event.hurt else ""
            return f"The raid on {event.table} is over.{damage}"
        case ev.PlanesDitched():
            return f"With no deck to land on, {tally(event.types)} ditch."
        case ev.PlanesOutOfFuel():
            return f"{tally(event.types)} run out of fuel."
    return None


def _ship_news(event: Event) -> str | None:
    match event:
        case ev.TargetSunk():
            return f"{event.ship} sinks."
        case ev.ScuttledAtNightfall():
            return f"{event.ship} still burns at nightfall, and is scuttled."
        case ev.DeckMended():
            return f"{event.ship} can fly again."
        case ev.CommandPassed():
            return f"{event.admiral}'s flagship is out of action. {event.successor} takes command."
    return None


def _detail(event: Event) -> str | None:
    return _aircraft_detail(event) or _damage_detail(event)


def _aircraft_detail(event: Event) -> str | None:
    match event:
        case ev.StrikeHeld():
            return f"{event.strike} waits a turn for the next wave."
        case ev.PlanesLanded():
            return f"{adjective(event.side)} aircraft land: {tally(event.types)}."
        case ev.CapRelieved():
            return f"Called down from the CAP to refuel and rearm: {tally(event.types)}."
        case ev.CapRejoined():
            return f"Back on CAP: {tally(event.types)}."
        case ev.PlaneCrashed():
            return f"{event.plane} dives into the sea."
        case ev.SiteStrafed():
            return f"{event.plane} strafes {event.target} for {event.damage}."
        case ev.FighterScrambled():
            return f"{event.plane} scrambles."
        case ev.PlaneShotDown():
            return f"{event.plane} is shot down by {_victor(event)}."
    return None


def _damage_detail(event: Event) -> str | None:
    match event:
        case ev.BombHit():
            where = "in the centre" if event.direct else "off centre"
            return f"{event.plane} hits {event.ship} {where}: {_harm(event)}."
        case ev.HullHit(second=True):
            cause = "Its load explodes" if event.weapon == "crash" else "It is holed again"
            return f"{cause} (roll {event.roll}): {_harm(event)}."
        case ev.HullHit(source=source, ship=ship):
            cause = {
                "torpedo": f"{source} torpedoes {ship}",
                "crash": f"{source} crashes into {ship}",
                "collision": f"{ship} collides with {source}",
            }[event.weapon]
            return f"{cause} ({event.part}, roll {event.roll}): {_harm(event)}."
        case ev.DamageLevelReached():
            return f"{event.ship} is {LEVEL_WORDS[event.level]} (level {event.level})."
        case ev.SiteDestroyed():
            return f"{event.ship} is destroyed."
        case ev.ParkedPlanesLost():
            return f"{tally(event.types)} destroyed at {event.ship}."
        case ev.CarrierCriticalHit():
            result = "the lifts are out" if event.lifts else _harm(event)
            return f"Critical hit on {event.ship}: {result}."
    return None


def _trace(event: Event) -> str | None:
    return _move_trace(event) or _roll_trace(event)


def _move_trace(event: Event) -> str | None:
    match event:
        case ev.Frame():
            return f"Move {event.move} over {event.table}."
        case ev.AirShot():
            return f"{event.plane} fires at {event.target} ({'+'.join(event.draws)})."
        case ev.LightFlak():
            return f"Light guns of {event.ship} hit {event.target} ({'+'.join(event.draws)})."
        case ev.HeavyFlak():
            result = f"hits {listed(event.hit)}" if event.hit else "misses"
            return f"A gun of {event.ship} fires at {event.target}, and {result}."
        case ev.BombMissed():
            return f"The bombs of {event.plane} miss."
        case ev.TorpedoDropped():
            return f"{event.plane} drops its torpedoes."
        case ev.TorpedoKept():
            return f"{event.plane} keeps its torpedoes, for {event.why}."
        case ev.CardSpoiled():
            return f"{event.plane}'s engine cannot give {event.card}: it flies on slowly."
    return None


def _roll_trace(event: Event) -> str | None:
    match event:
        case ev.SearchFailed():
            return f"The scouts roll {event.roll}, and find nothing."
        case ev.FiresBurned():
            return f"Fires on {event.ship} take {_boxes(sum(event.draws))}."
        case ev.RepairsRolled():
            return f"Repairs on {event.ship}: {event.result}."
        case ev.FiresFought():
            return f"Firefighting on {event.ship}: {event.result}, leaving {event.fires}."
    return None


def contacts_in_words(contacts: list[ev.ReportedContact]) -> str:
    """An entry is a bearing or, at the atoll, the island that the aircraft are making for."""
    return "; ".join(
        f"{each.counters} {'from' if each.entry in ENTRY_BEARINGS else 'making for'} {each.entry}, "
        f"at about level {each.level}"
        for each in contacts
    )


def _victor(event: ev.PlaneShotDown) -> str:
    if event.by is None:
        return event.cause.value
    return f"flak from {event.by}" if event.cause is Cause.FLAK else event.by


def _boxes(count: int) -> str:
    return "1 box" if count == 1 else f"{count} boxes"


def _harm(hit: ev.BombHit | ev.HullHit | ev.CarrierCriticalHit) -> str:
    parts = [_boxes(hit.damage)] if hit.damage else []
    parts += [counted(hit.fires, "fire")] if hit.fires else []
    return listed(parts) or "no damage"


def _damaged_ship(ship: ev.DamagedShip) -> str:
    if ship.damage >= ship.hull:
        return f"{ship.name} sunk"
    return f"{ship.name} {ship.damage}/{ship.hull}" + (" (burning)" if ship.fires else "")
