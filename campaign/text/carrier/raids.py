"""What the front ends say during a raid: to a pilot, of the table, and of the result."""

from collections import Counter
from collections.abc import Sequence

from campaign.text.carrier.direction import bursts_left
from campaign.text.carrier.situation import injuries
from tactical.carrier.events import (
    BombHit,
    Frame,
    HullHit,
    TargetSunk,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane
from tactical.carrier.previews import BombSight, bomb_reach
from tactical.carrier.rules.manoeuvres import card_in_hand, flown
from tactical.core.events import Event
from tactical.core.geometry import length, relative
from tactical.core.names import counted, listed
from tactical.core.sides import Side
from tactical.core.wording import tally

ENEMIES_LISTED = 2  # the nearest, in a pilot's report


def frame_time(battle: CarrierBattle, frame: Frame) -> str:
    clock, moves = battle.charts.clock(frame.turn), battle.charts.rules.day.moves
    return f"{clock}, move {frame.move} of {moves}" if frame.move else clock


def in_the_air(battle: CarrierBattle, frame: Frame, side: Side) -> str:
    """A side's aircraft in a frame, counted by what they carry; or "" if it has none."""
    own = {n: load for n, _, _, _, _, load, _ in frame.planes if battle.planes[n].side is side}
    fighters = sum(battle.aircraft(battle.planes[number]).is_fighter for number in own)
    loads = Counter(own.values())
    counts = {f"with {load.value}": loads[load] for load in Payload if load is not Payload.NONE}
    counts["leaving"] = loads[Payload.NONE] - fighters
    words = [f"{count} {what}" for what, count in counts.items() if count]
    return ", ".join([*words, counted(fighters, "fighter")] if fighters else words)


def by_level(planes: list[Plane], side: Side) -> str:
    return tally(f"{plane.type} at level {plane.level}" for plane in planes if plane.side is side)


def sketch_note(battle: CarrierBattle, table: CarrierTable, scale: int) -> str:
    """The key to the terminal's sketch of a table."""
    ships = [] if table.ashore else battle.standing(table)
    course = f"Course {ships[0].heading:03}, where 000 is up. " if ships else ""
    return f"{course}A column is {scale} mm; * is a bomb or torpedo; bold aircraft are loaded."


def harm_captions(events: Sequence[Event]) -> dict[str, tuple[str, bool]]:
    """By the name of each target hit in a move: its caption, and whether it was harmed."""
    harm = Counter[str]()
    for event in events:
        if isinstance(event, BombHit | HullHit):
            harm[event.ship] += event.damage
    words = {name: f"\N{MINUS SIGN}{n}" if n else "no damage" for name, n in harm.items()}
    words |= {e.ship: f"{e.ship} sinks" for e in events if isinstance(e, TargetSunk)}
    return {name: (said, harm.get(name) != 0) for name, said in words.items()}


def going_home(was: CarrierBattle, now: CarrierBattle, names: Sequence[str]) -> str:
    """Says which of these aircraft have just left the table, or returns ""."""
    left = [
        plane.name
        for plane in (now.plane_named[name] for name in names)
        if plane.status is Status.RALLYING and was.planes[plane.id].status is Status.ATTACKING
    ]
    return f"Clear of the guns, and going home: {listed(left)}." if left else ""


# For a pilot


def plane_state(battle: CarrierBattle, plane: Plane) -> str:
    points = battle.aircraft(plane).points
    notes = [f"level {plane.level}", f"damage {plane.damage} of {points}", *injuries(plane)]
    if bursts := bursts_left(battle, plane):
        notes.append(bursts)
    if plane.load is not Payload.NONE:
        notes.append(f"{'releasing' if plane.releasing else 'carrying'} {plane.load.value}")
    return ", ".join(notes)


def cards_chosen(plane: Plane) -> str:
    in_hand = f"This move: {plane.next}"
    return f"{in_hand}. Next: {plane.planned}" if plane.planned else in_hand


def release_advice(plane: Plane, sight: BombSight) -> str:
    """What the sight says, or "" for an aircraft that is neither on target nor releasing."""
    if plane.releasing:
        return "On target" if sight.on_target else f"Wide of {sight.target.name}"
    if not sight.on_target:
        return ""
    return (
        "On target: release now"
        if sight.release_now
        else "On target, but a bomb dive would be surer"
    )


def pilot_report(battle: CarrierBattle, plane: Plane) -> str:
    """All that a pilot at a terminal needs to pick a card. Distances are in millimetres."""
    points = battle.aircraft(plane).points
    lines = [
        f"{plane.name}: level {plane.level}, heading {plane.heading:03}, "
        f"damage {plane.damage}/{points}, "
        f"carrying {plane.load.value}. It plays {plane.next} this move."
    ]
    if bursts := bursts_left(battle, plane):
        lines.append(f"  Ammunition: {bursts}")
    if hurt := injuries(plane):
        lines.append(f"  Damage: {', '.join(hurt)}")
    if plane.load is not Payload.NONE and plane.aim != NOWHERE:
        target = battle.targets[plane.aim]
        lines.append(f"  Target {target.name}: {_offset(plane, target.x, target.y)}")
        after = flown(battle.charts, plane.pose, card_in_hand(battle.aircraft(plane), plane))
        ahead = relative(after, target.x, target.y)[0]
        lines.append(
            f"  After this move it will be {ahead} ahead. {_when_to_release(battle, plane)}"
        )
    foes = [p for p in battle.flying(battle.tables[plane.table]) if p.side is not plane.side]
    for foe in sorted(foes, key=lambda foe: length(foe.x - plane.x, foe.y - plane.y))[
        :ENEMIES_LISTED
    ]:
        lines.append(
            f"  {foe.name}: {_offset(plane, foe.x, foe.y)}, "
            f"level {foe.level}, heading {foe.heading:03}"
        )
    return "\n".join(lines)


def _offset(plane: Plane, x: int, y: int) -> str:
    ahead, aside = relative(plane.pose, x, y)
    along, across = "ahead" if ahead >= 0 else "astern", "right" if aside >= 0 else "left"
    return f"{abs(ahead)} {along}, {abs(aside)} {across}"


def _when_to_release(battle: CarrierBattle, plane: Plane) -> str:
    aircraft, base = battle.aircraft(plane), battle.charts.base[0]
    if plane.load is Payload.TORPEDO:
        reach = 3 * base // 2 + aircraft.torpedo_speed * aircraft.torpedo_moves
        return f"A torpedo reaches {reach} beyond a slow straight."
    if aircraft.dives:
        return f"A bomb falls {base} beyond a bomb dive."
    return f"A bomb would fall {bomb_reach(battle, plane)} ahead."
