"""A surface action in words, for both front ends. `known` is always one side's view of it."""

from tactical.core.decision import Action
from tactical.core.names import counted
from tactical.surface import aids
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import legs_of, run_of
from tactical.surface.pieces import Division, Ship
from tactical.surface.rules.divisions import is_free
from tactical.surface.sea import KNOT, bearing, compass

ERRANDS = {"tow": "going to tow", "rescue": "going to the survivors of", "ram": "going to ram"}


def conditions(weather: str, night: bool, visibility: int) -> str:
    return f"{'Night' if night else 'Day'}, {weather}, visibility {visibility:,} yards"


def outcome_of(known: SurfaceBattle, division: Division, plot: str) -> str:
    """The course and the speed that a plot comes to: "NE, 26 kn"."""
    knots = run_of(known.helm(division).completed(legs_of(plot)))
    heading = aids.track(known, division, plot)[-1][2]
    return f"{compass(heading)}, {knots} kn" if knots else "stopped"


def helm_orders(known: SurfaceBattle, division: Division) -> str:
    """What a division is about, in a few words."""
    leader = known.leader(division)
    if division.asleep:
        return "not yet alarmed"
    if not is_free(known, leader):
        stuck = "rudder jammed" if known.top_speed(leader) else "dead in the water"
        return "breaking off" if leader.broken and known.top_speed(leader) else stuck
    if division.errand:
        return f"{ERRANDS[division.errand]} {known.ships[division.mark].name}"
    if division.plot:
        return outcome_of(known, division, division.plot)
    if division.withdrawing:
        return "withdrawing"
    return f"{compass(division.course)}, {division.speed} kn"


def other_orders(division: Division) -> list[str]:
    """Those that stand, and are not the usual."""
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
    finders = [d for d in known.commanded(known.opponent(enemy.side)) if enemy.id in d.sees]
    return bool(finders) and all(enemy.id in division.by_radar for division in finders)


def fix(origin: Ship, ship: Ship) -> str:
    """ "045, 8,200 yd"."""
    return f"{bearing(ship.x - origin.x, ship.y - origin.y):03}, {origin.yards_to(ship):,} yd"


def reckoning(shot: aids.Prospect) -> str:
    """A battery's roll, with all that goes into it."""
    if shot.refusal:
        return shot.refusal
    parts = [counted(shot.guns, "gun"), *[f"{shot.rate} fire"] * (shot.rate != "normal"), shot.roll]
    parts += [f"{name} {value:+}" for name, value in shot.modifiers.items()]
    return "; ".join([*parts, "pierces" if shot.pierces else "kept out by armor"])


def torpedo_shot(known: SurfaceBattle, action: Action) -> str:
    """Of a legal "launch" or "loose"."""
    spreads, (run, chance) = aids.launched_by(known, action), aids.torpedo_chance(known, action)
    count, turns = sum(each.count for each in spreads), -(-run // (spreads[0].speed * KNOT))
    proviso = "it is in the sector guessed" if known.stage.by_sector else "it holds its course"
    return (
        f"{count} torpedo{'es' * (count > 1)} at {spreads[0].speed} knots, to run {run:,} yards in "
        f"{counted(turns, 'turn')}: {chance:.0%} to hit, if {proviso}"
    )
