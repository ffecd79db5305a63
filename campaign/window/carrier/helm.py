"""What a captain under attack sees: the torpedoes' tracks, and where an order would put him."""

from campaign.window.art.ships import HULL
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas
from campaign.window.carrier.table import hull_of
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import ALARM, GOLD, faded
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.carrier.pieces import Target
from tactical.carrier.rules.helm import Helm, move_ships
from tactical.core.geometry import forward


def steered(known: CarrierBattle, order: str) -> list[Target]:
    """The ships after one move under an order, tried on a copy."""
    trial, step = known.copy(), known.choice()
    assert isinstance(step, Helm)
    ships = step.ships(trial)
    for ship in ships:
        ship.helm = order
    move_ships(trial, trial.tables[step.table])
    return ships


def draw_helm(camera: Camera, known: CarrierBattle, draft: DraftOrders) -> None:
    canvas = Canvas()
    for missile in known.missiles:
        if missile.table == known.table and missile.load is Load.TORPEDO:
            start, end = missile.pose, forward(missile.pose, missile.speed * missile.moves)
            canvas.dashes(camera.to_screen(*start[:2]), camera.to_screen(*end[:2]), ALARM, 1.5)
    for ship in steered(known, draft.considering) if draft.considering in draft.plain else []:
        hull = hull_of(known, ship, camera, camera.to_screen(ship.x, ship.y), ship.heading)
        canvas.path(hull.points(HULL), faded(GOLD, 0.9), 1.5, closed=True)
