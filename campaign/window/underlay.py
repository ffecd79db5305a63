"""The backgrounds under all that imgui draws. In software GL it is far quicker to clear or copy a
large rectangle than to blend one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pyglet import gl
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer

from campaign.window.canvas import Rect
from campaign.window.theme import NIGHT, channels


class OffscreenPicture:
    """An offscreen picture. One for the underlay is drawn upside down, since software GL copies it
    80 times as fast with its rows and channels in the window's own order."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self._texture = Texture.create(width, height, internalformat=gl.GL_RGBA, fmt=gl.GL_BGRA)
        self.buffer: Any = Framebuffer()
        self.buffer.attach_texture(self._texture)

    @contextmanager
    def bound(self) -> Iterator[None]:
        self.buffer.bind()
        yield
        self.buffer.unbind()

    def delete(self) -> None:
        self.buffer.delete()
        self._texture.delete()


class Underlay:
    def __init__(self) -> None:
        self._layers: list[tuple[Rect, int | OffscreenPicture]] = []

    def begin_frame(self) -> None:
        self._layers = []

    def put(self, rect: Rect, color_or_sheet: int | OffscreenPicture) -> None:
        self._layers.append((rect, color_or_sheet))

    def paint(self, scale: float, height: int) -> None:
        clear(NIGHT)
        for rect, layer in self._layers:
            left, top = round(rect.x * scale), height - round(rect.y * scale)
            if isinstance(layer, OffscreenPicture):
                across, down = layer.size
                gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, layer.buffer.id)
                place = left, top - down, left + across, top
                gl.glBlitFramebuffer(
                    0, down, across, 0, *place, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
                )
            else:
                across, down = round(rect.width * scale), round(rect.height * scale)
                clear(layer, (left, top - down, across, down))


def clear(color: int, pixels: Sequence[int] | None = None) -> None:
    """Fills the whole target with a color, or only `pixels`: left, bottom, width and height."""
    if pixels:
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(*pixels)
    gl.glClearColor(*channels(color), 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    gl.glDisable(gl.GL_SCISSOR_TEST)


underlay = Underlay()
