"""A surface action's events, in words."""

from collections import Counter
from collections.abc import Iterable

from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.wording import Line, Weight, adjective
from tactical.surface import events as ev
from tactical.surface.charts import SurfaceCharts

TROUBLE_WORDS = {
    "flooding": "is flooding",
    "engines": "is hit in the engines",
    "rudder": "has its rudder jammed",
    "director": "loses its fire control",
    "radar": "loses its radar",
}
REPAIR_WORDS = {"fire": "fights a fire", "flooding": "shores up a bulkhead"}
MOUNT_WORDS = {"main": "main mount", "tubes": "torpedo mount"}
DETAILS = (ev.AimedEvent, ev.Signalled, ev.RepairTried, ev.TubesReloaded)
SALVO_RULE = "surface rule 12"


def surface_line(event: Event, charts: SurfaceCharts | None = None) -> Line | None:
    """Returns None for an event that is not a surface action's."""
    if isinstance(event, ev.SurfaceTurnBegins):
        dusk = " Night falls." if event.nightfall else ""
        return Line(f"{event.clock}, turn {event.turn}.{dusk}", Weight.NEWS, event.citation)
    if not isinstance(event, ev.SurfaceEvent):
        return None
    words = _movement(event) or _lookout(event) or _attack(event) or _damage(event)
    rule = SALVO_RULE if isinstance(event, ev.SalvoFired) and event.code else event.citation
    return Line(f"  {words}", _weight(event), rule)


def torpedoes(count: int) -> str:
    return "1 torpedo" if count == 1 else f"{count} torpedoes"


def straddle_roll(need: int) -> str:
    """What a shot must roll under the straddle rules."""
    return f"{need} or less on a d10" if need > 0 else "a long shot on a d10"


def salvo_roll(dice: int, hits_by_face: dict[int, int]) -> str:
    """What a shot must roll under the salvo rules."""
    faces = [f"{face} ({n} hits)" if n > 1 else str(face) for face, n in hits_by_face.items()]
    return f"{dice}d12, hitting on {', '.join(faces)}"


def _weight(event: Event) -> Weight:
    match event:
        case ev.Positions() | ev.DamageBelowDecks(troubles=[]):
            return Weight.TRACE
    return Weight.DETAIL if isinstance(event, DETAILS) else Weight.NEWS


def _movement(e: Event) -> str:
    match e:
        case ev.MovesFirst():
            return f"The {adjective(e.side)} ships move first (rolls {e.roll})."
        case ev.FellOut():
            return f"{e.ship} falls out of line."
        case ev.TouchedLand():
            what = "runs aground on" if e.aground else "just claws off"
            return f"{e.ship} {what} {e.land} (rolls {e.roll})."
        case ev.CollisionRoll():
            what = "collides with" if e.struck else "narrowly misses"
            return f"{e.ship} {what} {e.other} ({_rolled(e.rolls)})."
        case ev.TakenInTow():
            return f"{e.tug} takes {e.ship} in tow."
        case ev.SurvivorsRescued():
            return f"{e.ship} picks up the survivors of {e.wreck}."
        case ev.Veered():
            return f"{e.division}: emergency turn, {e.turn_of}."
        case ev.MinesLaid():
            return f"{e.ship} lays mines."
        case ev.MinesSwept():
            return f"{e.ship} sweeps a minefield (rolls {e.roll}): its density is now {e.left}."
        case ev.GoalReached():
            return f"{e.ship} reaches {e.goal}."
        case ev.GotAway():
            return f"{listed(e.ships)} {'gets' if len(e.ships) == 1 else 'get'} clear away."
    return ""


def _lookout(e: Event) -> str:
    match e:
        case ev.Positions():
            return f"{counted(len(e.ships), 'ship')} on the plot."
        case ev.VisibilityChanged():
            weather = f"The weather is {e.weather}. " if e.changed else ""
            return f"{weather}Visibility is {e.visibility:,} yards."
        case ev.SquallFormed():
            return "A squall comes down."
        case ev.EnemySighted():
            return f"In sight: {listed(e.ships)}."
        case ev.AlarmSounded():
            return f"{e.division}: the alarm sounds{', too late' if e.shaken else ' in time'}."
        case ev.Signalled():
            return f"{e.sender} signals {e.to} by {e.by} ({_rolled(e.rolls)}): {e.result}."
        case ev.StarShellFired():
            result = "it is lit up" if e.lit else "it stays dark"
            how = f"needs {e.need}; {_rolled(e.rolls)}"
            return f"{e.ship} fires star shell over {e.target} ({how}): {result}."
        case ev.SearchlightShone():
            return f"{e.ship} turns a searchlight on {e.target}."
        case ev.WakesSeen():
            return f"{e.ship} sights torpedo wakes."
        case ev.RaidArrived():
            strength = f"{counted(e.flights, 'flight')} of {adjective(e.side)} {e.aircraft}"
            return f"Aircraft overhead: {e.raid}, {strength}."
    return ""


def _attack(e: Event) -> str:
    match e:
        case ev.SalvoFired():
            return _salvo(e)
        case ev.TorpedoesAway():
            depth = ", set deep," if e.deep else ""
            aim = "on bearing" if e.target.isdecimal() else "at"
            return f"{e.ship} launches {torpedoes(e.count)}{depth} {aim} {e.target}."
        case ev.TorpedoAttack():
            struck = [counted(n, kind) for n, kind in ((e.hits, "hit"), (e.duds, "dud")) if n]
            how = f"needs {e.need}{_modified(e.modifiers)}; {_rolled(e.rolls)}"
            return f"Torpedoes reach {e.ship} ({how}): {listed(struck) if struck else 'all miss'}."
        case ev.WrongSector():
            return f"{e.ship} is not where the torpedoes were aimed."
        case ev.TubesReloaded():
            return f"{e.ship} has reloaded its tubes."
        case ev.MineStruck():
            return f"{e.ship} strikes a mine (rolls {e.roll})."
        case ev.RaidFiredOn():
            fire = "Flak bursts around" if isinstance(e, ev.FlakFired) else "Fighters meet"
            result = f"{counted(e.lost, 'flight')} shot down" if e.lost else "no losses"
            return f"{fire} {e.raid} ({_rolled(e.rolls)}): {result}."
        case ev.ShipBombed():
            how = f"needs {e.need}; {_rolled(e.rolls)}"
            return f"{e.ship} is attacked by {e.raid} ({how}): {_hits(e.hits)}."
    return ""


def _damage(e: Event) -> str:
    match e:
        case ev.ShipHarmed():
            return _harmed(e)
        case ev.DamageBelowDecks(troubles=[]):
            return f"Damage to {e.ship}: {_rolled(e.rolls)}."
        case ev.DamageBelowDecks():
            troubles = [TROUBLE_WORDS[name] for name in dict.fromkeys(e.troubles)]
            return f"{e.ship} {listed(troubles)}."
        case ev.WentDown():
            return f"{e.ship} {e.how}."
        case ev.MoraleTested():
            result = "fights on" if e.roll <= e.need else "breaks off"
            return f"{e.ship} {result} (needs {e.need}; rolls {e.roll})."
        case ev.RepairTried():
            work = REPAIR_WORDS.get(e.trouble, f"works on its {e.trouble}")
            result = "and succeeds" if e.roll <= e.need else "in vain"
            return f"{e.ship} {work}, {result} (needs {e.need}; rolls {e.roll})."
    return ""


def _salvo(e: ev.SalvoFired) -> str:
    rate = "" if e.rate == "normal" else f", {e.rate} fire"
    shot = f"{e.ship} fires {counted(e.guns, f'x {e.gun} gun')} at {e.target}, {e.yards:,} yd{rate}"
    if e.code:
        how, result = f"code {e.code}", _hits(e.hits)
    else:
        how, result = f"needs {e.need}", "a straddle" if e.hits else "wide"
    if e.equivalent not in (None, e.hits):
        result += f", worth {e.equivalent}"
    if e.damage_rolls:
        hull, armament = e.damage_rolls
        result += f", {e.attack} against {e.defence}, rolling {hull} and {armament}"
    kept_out = ", kept out by armor" if e.pierced is False else ""
    return f"{shot} ({how}{_modified(e.modifiers)}; {_rolled(e.rolls)}): {result}{kept_out}."


def _harmed(e: ev.ShipHarmed) -> str:
    boxes = f"{e.boxes} hull {'boxes' if e.boxes > 1 else 'box'} ({e.left or 'none'} left)"
    mounts = Counter(MOUNT_WORDS.get(tier, "lesser mount") for tier in e.mounts)
    lost = ([boxes] if e.boxes else []) + [counted(count, name) for name, count in mounts.items()]
    what = ([f"loses {listed(lost)}"] if lost else []) + (["is set on fire"] if e.fires else [])
    cause = " to fire and flood" if e.cause == "fire and flood" else ""
    return f"{e.ship} {', and '.join(what)}{cause}."


def _rolled(rolls: Iterable[int]) -> str:
    return "rolls " + ", ".join(map(str, rolls))


def _modified(modifiers: dict[str, int]) -> str:
    return "".join(f"; {name} {value:+}" for name, value in modifiers.items())


def _hits(hits: int) -> str:
    return counted(hits, "hit") if hits else "no hits"
