"""The open sea of a battle."""

import math

from campaign.window.camera import Camera
from campaign.window.canvas import Canvas
from campaign.window.theme import WHITE, faded, rgb

WATER = rgb(0x174167)
SWELL = 170  # millimetres between crests


def crests(canvas: Canvas, camera: Camera, opacity: float = 0.07) -> None:
    """Draws wave crests, fixed in the world so that ships are seen to move past them."""
    view = camera.view
    (west, north), (east, south) = (
        camera.to_world((view.x, view.y)),
        camera.to_world((view.right, view.bottom)),
    )
    swell = SWELL * 2 ** max(0, math.ceil(math.log2(62 / (SWELL * camera.scale))))
    for i in range(int(west // swell), int(east // swell) + 1):
        for j in range(int(south // swell), int(north // swell) + 1):
            jitter = (i * 7349 + j * 9151 + i * j * 31) % 97 / 97
            x, y = camera.to_screen((i + jitter) * swell, (j + jitter * 7 % 1) * swell)
            canvas.line((x, y), (x + 7 + 9 * jitter, y), faded(WHITE, opacity))
