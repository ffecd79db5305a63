"""How a carrier battle stands, in words. Each `battle` is one side's view of it."""

from collections import Counter
from collections.abc import Sequence

from campaign.text.carrier.direction import bursts_left, time_aloft
from tactical.carrier.airfields import wrecked_percent
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import LEVELS, NOWHERE, CarrierTable, Deck, Plane, Strike, Target
from tactical.carrier.previews import flights, unfound_ships
from tactical.carrier.rules.decks import can_fly, finished
from tactical.carrier.rules.strikes import back_by_nightfall
from tactical.carrier.setup import ForceSetup, Squadron
from tactical.core.names import counted
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.wording import name_of, tally

NO_AIRCRAFT = "You have no aircraft in this battle."
NO_STRIKE = "No strike is in the air."
ALL_FOUND = "All the enemy's groups are found."
ON_PATROL = "on patrol"
EMPTY_GROUP = "Empty, until ships join it"


def target_state(battle: CarrierBattle, target: Target) -> str:
    """A target's damage, such as "12/40 M, 1 fire, deck out"."""
    if target.sunk:
        return "destroyed" if battle.card(target).ashore else "sunk"
    level = "" if battle.card(target).ashore or not target.damage else f" {LEVELS[target.level]}"
    notes = [f"{target.damage}/{target.hull}{level}"]
    notes += [counted(target.fires, "fire")] if target.fires else []
    notes += deck_faults(battle, battle.decks[target.deck]) if target.deck != NOWHERE else []
    return ", ".join(notes)


def with_state(battle: CarrierBattle, target: Target) -> str:
    """A target's name, followed by its state if it is damaged or on patrol."""
    notes = [ON_PATROL] if target.patrolling and not target.sunk else []
    notes += [target_state(battle, target)] if target.damage else []
    return f"{target.name} ({', '.join(notes)})" if notes else target.name


def airfield_state(battle: CarrierBattle, deck: Deck) -> tuple[str, str]:
    """Whether an air unit can fly, and how near its airfield is to being wrecked."""
    flies = "Can fly" if can_fly(battle, deck) else "Cannot fly"
    return flies, _wrecked(battle, battle.table_of(deck))


def deck_faults(battle: CarrierBattle, deck: Deck) -> list[str]:
    faults = ["deck out"] if deck.out or finished(battle, deck) else []
    return [*faults, "lifts out"] if deck.lifts_out else faults


def injuries(plane: Plane) -> list[str]:
    hurts = {
        "engine hit": plane.engine_hit,
        "pilot wounded": plane.wounded,
        "rudder jammed to the left": plane.no_left,
        "rudder jammed to the right": plane.no_right,
        "smoking": plane.smoke,
        "on fire": plane.fire,
    }
    return [hurt for hurt, has in hurts.items() if has]


def search_chance(battle: CarrierBattle, side: Side) -> str:
    faces = battle.charts.rules.search.faces - len(battle.staff(side).crossed_off)
    return f"{battle.setup.force(side).finding_faces} in {faces} to find a group on the next roll"


def score_in_words(battle: CarrierBattle) -> str:
    words = f"Japan scores {battle.points(JAPAN)}, and the Allies {battle.points(ALLIES)}"
    if handicap := battle.victory.handicap:
        words += f"; {name_of(JAPAN if handicap > 0 else ALLIES)} began {abs(handicap)} ahead"
    for table in battle.tables:
        if table.ashore and wrecked_percent(battle.charts, table, battle.targets):
            words += f"; {table.name} is {_wrecked(battle, table)}"
    return words


def force_size(force: ForceSetup) -> str:
    return f"{counted(len(force.ships()), 'ship')}, {force.counters()} aircraft"


def air_group(squadrons: Sequence[Squadron]) -> str:
    counts = Counter[str]()
    for squadron in squadrons:
        counts[squadron.aircraft] += squadron.count
    return ", ".join(f"{count} {name}" for name, count in counts.items())


# The window's plot


def group_alert(battle: CarrierBattle, table: CarrierTable) -> str:
    if table.raided:
        return "under attack"
    return "raid coming" if table.warned > battle.turn else ""


def sites_wrecked(battle: CarrierBattle, table: CarrierTable) -> str:
    sites = [site for site in battle.targets if site.table == table.id]
    destroyed = f"{sum(site.sunk for site in sites)} of {len(sites)} targets destroyed"
    return (
        f"{destroyed}; {_wrecked(battle, table)}" if any(s.damage for s in sites) else "No damage"
    )


def _wrecked(battle: CarrierBattle, table: CarrierTable) -> str:
    percent = wrecked_percent(battle.charts, table, battle.targets)
    return {0: "not wrecked", 100: "wrecked"}.get(percent, f"{percent}% wrecked")


def unfound_count(ships: list[Target]) -> str:
    words = f"Not found: {counted(len(ships), 'ship')}"
    carriers = sum(ship.is_carrier for ship in ships)
    return f"{words}, {carriers} CV" if carriers else words


def flight_status(
    battle: CarrierBattle, strike: Strike | None, planes: list[Plane], arrived: str = "attacking"
) -> str:
    """Where one of `flights` is going, and when. `arrived` is said of a strike that is there."""
    clock = battle.charts.clock
    if strike is None:
        due = planes[0].due
        return f"Returning, due {clock(due)}" if due > battle.turn else "Returning, waiting to land"
    when = f"arrives {clock(strike.arrives)}" if strike.arrives >= battle.turn else arrived
    target = battle.tables[strike.target].name
    return f"{strike.name} at {target}, {'searching' if strike.seeks else when}"


def whereabouts(plane: Plane) -> str:
    if plane.status is Status.CAP:
        return f"CAP, level {plane.level}"
    if plane.status is Status.ATTACKING and plane.level:
        return f"level {plane.level}"
    return {Status.DECK: "on deck", Status.HANGAR: "in the hangar"}.get(plane.status, "")


# The terminal's plot


def heading(battle: CarrierBattle) -> str:
    return f"{battle.setup.name}. {battle.clock()}, turn {battle.turn} of {battle.last_turn}"


def group_title(battle: CarrierBattle, table: CarrierTable) -> str:
    return f"{table.name} - a strike is coming" if table.warned > battle.turn else table.name


def plane_counts(battle: CarrierBattle, planes: list[Plane]) -> str:
    """Aircraft by type. A * marks those that need a turn in the hangar."""

    def kind(plane: Plane) -> str:
        rearmed = plane.arms is Payload.BOMB and battle.aircraft(plane).torpedo_moves
        return f"{plane.type}{' (bombs)' if rearmed else ''}{'' if plane.ready else '*'}"

    return ", ".join(f"{n}\u00a0{name}" for name, n in Counter(map(kind, planes)).items())


def cap_counts(battle: CarrierBattle, planes: list[Plane]) -> str:
    """Fighters by type and level, with the longest time aloft and the least ammunition of each."""
    alike: dict[tuple[str, int], list[Plane]] = {}
    for plane in planes:
        alike.setdefault((plane.type, plane.level), []).append(plane)
    parts = []
    for (name, level), group in alike.items():
        emptiest = max(group, key=lambda plane: plane.bursts)
        notes = [time_aloft(battle, max(group, key=lambda plane: plane.patrolled))]
        notes += [bursts_left(battle, emptiest)] if emptiest.bursts else []
        said = ", ".join(filter(None, notes))
        parts.append(f"{len(group)}\u00a0{name}\u00a0L{level}" + (f" ({said})" if said else ""))
    return ", ".join(parts)


def ship_list(battle: CarrierBattle, ships: list[Target]) -> str:
    named = [with_state(battle, ship) for ship in ships if ship.unit]
    screen = [ship for ship in ships if not ship.unit and not ship.sunk]
    return ", ".join([*named, counted(len(screen), "destroyer")] if screen else named)


def flight_lines(battle: CarrierBattle, side: Side) -> list[str]:
    lines = []
    for strike, planes in flights(battle, side):
        arrived = f"arrived {battle.charts.clock(strike.arrives)}" if strike else ""
        types = plane_counts(battle, planes) if strike else tally(plane.type for plane in planes)
        lines.append(f"{flight_status(battle, strike, planes, arrived)}: {types}")
    return lines


def contact_lines(battle: CarrierBattle, side: Side) -> list[str]:
    """A line for each enemy group that is found, and one for the ships that are not."""
    lines = []
    for group in battle.tables:
        ships = [target for target in battle.targets if target.table == group.id]
        if group.side is not side and group.found and any(ship.unit for ship in ships):
            units = ", ".join(d.name for d in battle.decks if d.ashore and d.side is group.side)
            lines.append(
                f"Found, {group.name}: {units if group.ashore else ship_list(battle, ships)}"
            )
    if hidden := ", ".join(with_state(battle, ship) for ship in unfound_ships(battle, side)):
        lines.append(f"Not found: {hidden}. Your scouts have {search_chance(battle, side)}.")
    return lines


def plot_notes(battle: CarrierBattle) -> list[str]:
    notes = []
    if any(plane.parked and not plane.ready for plane in battle.planes):
        notes.append("* needs a turn in the hangar")
    if not back_by_nightfall(battle, battle.turn):
        notes.append("It is too late to launch another strike.")
    return notes


def offered(units: list[str]) -> str:
    """Units as they can be typed back, with aircraft counted: "5 Enterprise Wildcat"."""
    families: dict[str, list[str]] = {}
    for name in units:
        family, _, number = name.rpartition(" ")
        is_plane = number.isdecimal() and " " in family  # unlike "Strike 2"
        families.setdefault(family if is_plane else name, []).append(name)
    return ", ".join(
        f"{len(names)} {family}" if len(names) > 1 else names[0]
        for family, names in families.items()
    )
