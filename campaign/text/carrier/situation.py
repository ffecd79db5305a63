"""How a carrier battle stands, in words. Each `battle` is one side's view of it."""

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import LEVELS, NOWHERE, Plane, Target
from tactical.carrier.rules.decks import finished
from tactical.core.names import counted
from tactical.core.sides import Side


def state(battle: CarrierBattle, target: Target) -> str:
    if target.sunk:
        return "wrecked" if battle.card(target).ashore else "sunk"
    level = "" if battle.card(target).ashore or not target.damage else f" {LEVELS[target.level]}"
    notes = [f"{target.damage}/{target.hull}{level}"]
    notes += [counted(target.fires, "fire")] if target.fires else []
    if target.deck != NOWHERE:
        deck = battle.decks[target.deck]
        notes += ["deck out"] if deck.out or finished(battle, deck) else []
        notes += ["lifts out"] if deck.lifts_out else []
    return ", ".join(notes)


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
