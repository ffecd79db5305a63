"""What is said of the ship, the shot or the part of the sea that a player points at."""

from collections.abc import Sequence

from campaign.text.surface.situation import bearing_and_range, by_radar_alone, shot_details
from tactical.core.decision import Action
from tactical.core.names import listed
from tactical.core.sides import Side
from tactical.surface import previews
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Minefield, Ship
from tactical.surface.sea import KNOT

# What a click on an enemy does, by the verb that it would order.
CLICKS = {
    "aim": "Click to aim the main guns, or with Shift the lesser ones.",
    "secondary": "Click to aim the lesser guns.",
    "launch": "Click to launch all that bear, or with Shift one set of tubes.",
    "loose": "Click to launch one set of tubes.",
    "press": "Click to press the attack home, or with Shift to stand off.",
    "stand-off": "Click to attack, standing off.",
}
ABOUT_RUMOUR = "The enemy has been reported somewhere near here. He may have moved."
ABOUT_SKY = "The sea is lighter as far as your lookouts can see a large ship that is not lit up."
ABOUT_RULE_SETS = "They differ in gunfire, in the sequence of play, and in much else."


def about_scale(minutes: int) -> str:
    return f"North is up. In a turn of {minutes} minutes, each knot carries a ship {KNOT} yards."


def about_mines(field: Minefield) -> str:
    return f"A ship that crosses strikes one on {field.density - field.swept} or less on a d12."


def about_score(known: SurfaceBattle) -> str:
    return f"As far as you know. {known.setup.scoring()}"


def how_seen(known: SurfaceBattle, side: Side, ship: Ship) -> str:
    """Says if a ship is found only by radar, or is lit up; and otherwise returns ""."""
    if ship.side is not side and by_radar_alone(known, ship):
        return "Held by radar alone (surface rule 9)."
    if known.night and ship.status is AFLOAT and known.is_lit(ship) and not known.over:
        return "Lit up: it is seen from afar, and easier to hit."
    return ""


def seen_from(own: Sequence[Ship], enemy: Ship) -> str:
    """An enemy's bearing and range from the nearest of a side's own ships."""
    nearest = min(own, key=enemy.yards_to)
    return f"From {nearest.name}: {bearing_and_range(nearest, enemy)}"


def no_tubes_bear(ships: Sequence[Ship]) -> str:
    names = listed([ship.name for ship in ships])
    return f"No loaded tubes of {names} bear and reach (surface rule 13)."


def shot_chance(known: SurfaceBattle, shot: previews.ShotPreview) -> str:
    """A shot's range and chance, or why it cannot be fired."""
    result = "to hit" if known.fixed.salvo else "to straddle"
    return f"{shot.yards:,} yd: {shot.refusal or f'{shot.chance:.0%} {result}'}"


def shot_in_full(shot: previews.ShotPreview) -> str:
    caveat = ". That is before any star shell or searchlight." if "unlit" in shot.modifiers else ""
    return shot_details(shot) + caveat


def target_label(known: SurfaceBattle, action: Action) -> str:
    """An order's target, with the chance and the range if one ship would fire at it."""
    if action.verb in ("launch", "loose") and action.unit:
        run, chance = previews.torpedo_chance(known, action)
        return f"{action.target}: {chance:.0%}, {run:,} yd"
    if action.verb == "aim" and action.unit:
        ship, target = known.ship_named(action.unit), known.ship_named(action.target)
        shot = previews.shot_preview(known, ship, known.card(ship).batteries[0], target)
        return f"{action.target}: {shot.refusal or f'{shot.chance:.0%}'}, {shot.yards:,} yd"
    return action.target
