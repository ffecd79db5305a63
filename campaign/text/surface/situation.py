"""A surface action in words, for both front ends. `known` is always one side's view of it."""

from tactical.core.battle import Fate
from tactical.core.decision import Action
from tactical.core.names import counted
from tactical.core.sides import Side
from tactical.core.wording import adjective, name_of
from tactical.surface import previews
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import legs_of, run_of
from tactical.surface.pieces import NOBODY, AirRaid, Division, Ship
from tactical.surface.rules.divisions import is_free
from tactical.surface.rules.plot_orders import takes_orders
from tactical.surface.sea import KNOT, bearing, compass
from tactical.surface.wording import torpedoes

ERRANDS = {"tow": "going to tow", "rescue": "going to the survivors of", "ram": "going to ram"}
LOSSES = {
    "Sunk": (Fate.SUNK,),
    "Out of action": (Fate.CRIPPLED, Fate.DISABLED),
    "Damaged": (Fate.DAMAGED,),
}


def conditions(weather: str, night: bool, visibility: int) -> str:
    return f"{'Night' if night else 'Day'}, {weather}, visibility {visibility:,} yards"


def time_of(known: SurfaceBattle) -> str:
    return "The end" if known.over else f"{known.clock()}, turn {known.turn} of {known.last_turn}"


def score_so_far(known: SurfaceBattle) -> str:
    if known.score == 0:
        return "If it ended now, it is a draw"
    leader = known.sides[0] if known.score > 0 else known.sides[1]
    wins = "win" if leader is Side.ALLIES else "wins"
    return f"If it ended now, {name_of(leader)} {wins} by {abs(known.score):g}"


def how_fought(battle: SurfaceBattle) -> str:
    """The length of an action that is over, its rules, and any handicap."""
    setup = battle.setup
    words = f"After {battle.turn * battle.rules.minutes} minutes, under the {setup.rules} rules"
    if setup.handicap:
        words += f", with a handicap of {abs(setup.handicap)} to {name_of(setup.favored)}"
    return words


def losses(battle: SurfaceBattle, side: Side) -> dict[str, list[str]]:
    """The names of a side's ships, under a heading for each degree of harm."""
    ships = [ship for ship in battle.ships if ship.side is side]
    return {
        heading: [ship.name for ship in ships if battle.fate(ship) in fates]
        for heading, fates in LOSSES.items()
    }


def goal_name(side: Side, name: str) -> str:
    return f"{adjective(side)} goal: {name}"


def raid_timing(known: SurfaceBattle, raid: AirRaid) -> str:
    when = "overhead" if raid.turn == known.turn else f"due on turn {raid.turn}"
    return f"{raid.name}, {when}"


def raid_schedule(raid: AirRaid) -> str:
    return f"{raid.name}: {raid.flights} flights of {raid.aircraft}, on turn {raid.turn}."


def raid_orders(known: SurfaceBattle, raid: AirRaid) -> str:
    """A raid's flights, and its target if it has one."""
    flights = counted(raid.flights, "flight")
    if raid.target == NOBODY:
        return flights
    how = "pressing" if raid.pressed else "standing off"
    return f"{flights}, {how} at {known.ships[raid.target].name}"


def next_move(known: SurfaceBattle, division: Division) -> tuple[str, str, str]:
    """Three sentences, any of which may be "": the plot that a division will run, the limits of its
    move, and the danger that it runs into."""
    helm, plot = known.helm(division), previews.planned(known, division)
    run = limits = ""
    if plot.isdecimal():
        run = f"It will run {int(plot) * KNOT:,} yards straight on."
    elif plot:
        run = f"It will steer {plot}."
    if takes_orders(known, division):
        lead = min(helm.lead, helm.most) * KNOT
        limits = f"It can make {helm.least} to {helm.most} knots, and turn after {lead} yards."
    danger = previews.danger(known, division, plot)
    return run, limits, f"That runs into {danger}." if danger else ""


def _end_of_plot(known: SurfaceBattle, division: Division, plot: str) -> str:
    """The course and the speed that a plot ends with, such as "NE, 26 kn"."""
    knots = run_of(known.helm(division).completed(legs_of(plot)))
    heading = previews.track(known, division, plot)[-1][2]
    return f"{compass(heading)}, {knots} kn" if knots else "stopped"


def helm_orders(known: SurfaceBattle, division: Division) -> str:
    """What a division's orders have it do in the next move, in a few words."""
    leader = known.leader(division)
    if division.asleep:
        return "not yet alarmed"
    if not is_free(known, leader):
        stuck = "rudder jammed" if known.top_speed(leader) else "dead in the water"
        return "breaking off" if leader.broken and known.top_speed(leader) else stuck
    if division.errand:
        return f"{ERRANDS[division.errand]} {known.ships[division.mark].name}"
    if division.plot:
        return _end_of_plot(known, division, division.plot)
    if division.withdrawing:
        return "withdrawing"
    return f"{compass(division.course)}, {division.speed} kn"


def other_orders(division: Division) -> list[str]:
    """A division's other standing orders, where they are not the usual ones."""
    orders = {
        division.formation: division.formation != "line ahead" and len(division.ships) > 1,
        "turning together": division.together,
        "making smoke": division.smoke,
        "evading": division.evading,
        "holding fire": division.holding_fire,
        f"{division.rate} fire": division.rate != "judged",
    }
    return [words for words, stands in orders.items() if stands]


def by_radar_alone(known: SurfaceBattle, enemy: Ship) -> bool:
    """Whether every division that has found an enemy ship has it only on radar."""
    finders = [d for d in known.commanded(known.opponent(enemy.side)) if enemy.id in d.sees]
    return bool(finders) and all(enemy.id in division.by_radar for division in finders)


def bearing_and_range(origin: Ship, ship: Ship) -> str:
    """Such as "045, 8,200 yd"."""
    return f"{bearing(ship.x - origin.x, ship.y - origin.y):03}, {origin.yards_to(ship):,} yd"


def shot_details(shot: previews.ShotPreview) -> str:
    """A battery's roll with all that goes into it, or why it cannot fire."""
    if shot.refusal:
        return shot.refusal
    rate = [] if shot.rate == "normal" else [f"{shot.rate} fire"]
    parts = [counted(shot.guns, "gun"), *rate, shot.roll]
    parts += [f"{name} {value:+}" for name, value in shot.modifiers.items()]
    return "; ".join([*parts, "pierces" if shot.pierces else "kept out by armor"])


def torpedo_shot(known: SurfaceBattle, action: Action) -> str:
    """The torpedoes, the run and the chance of a legal "launch" or "loose"."""
    spreads, (run, chance) = (
        previews.launched_by(known, action),
        previews.torpedo_chance(known, action),
    )
    count, turns = sum(each.count for each in spreads), -(-run // (spreads[0].speed * KNOT))
    proviso = "it is in the sector guessed" if known.fixed.by_sector else "it holds its course"
    return (
        f"{torpedoes(count)} at {spreads[0].speed} knots, to run {run:,} yards in "
        f"{counted(turns, 'turn')}: {chance:.0%} to hit, if {proviso}"
    )
