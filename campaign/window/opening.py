"""Opens the window. pyglet and PyOpenGL read their options on import, so they are imported late."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign.libraries import missing_library
from campaign.store.folder import Folder
from campaign.window.settings import LARGEST_SIDE, LEAST_SIZE, Settings
from tactical.core.errors import SeasError
from tactical.core.names import printable

if TYPE_CHECKING:
    from campaign.session.seats import Seats
    from campaign.window.shell import Shell

SETTINGS_FILE = "settings.json"
LINUX_PACKAGES = " On Debian or Ubuntu, install libgl1, libegl1 and libgl1-mesa-dri."


class NoWindowError(SeasError):
    """This machine cannot draw the game."""


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


def why_no_window() -> str:
    """Says what must be installed or started before there can be a window, if anything."""
    if not has_display() and os.environ.get("WAYLAND_DISPLAY"):
        return _missing_library() or "The window needs XWayland, which is not running here."
    return _missing_library()


def _missing_library() -> str:
    return missing_library("The window", "imgui_bundle", "PIL")


def open_shell(folder: Folder, settings: Settings, visible: bool = True) -> "Shell":
    """Opens a window with no screen in it yet. An invisible window needs no display."""
    if missing := _missing_library():
        raise NoWindowError(missing)
    try:
        window = _window(settings, visible)
        from campaign.window.app import App
        from campaign.window.routes import ROUTES
        from campaign.window.shell import Shell
    except Exception as error:  # each platform's loader has errors of its own
        if type(error).__name__ == "NoSuchDisplayException":
            display = printable(os.environ.get("DISPLAY", ""))
            raise NoWindowError(f'The display "{display}" cannot be reached.') from None
        cause = printable(str(error).partition("\n")[0] or type(error).__name__).rstrip(".")
        raise NoWindowError(
            f"The window needs OpenGL 3.3, which could not be started ({cause})."
            + (LINUX_PACKAGES if sys.platform == "linux" else "")
        ) from None
    return Shell(window, lambda: App(folder, settings, ROUTES))


def _window(settings: Settings, visible: bool) -> object:
    headless = sys.platform == "linux" and not visible
    if sys.platform == "linux":
        os.environ["PYOPENGL_PLATFORM"] = "egl" if headless else "glx"
    import OpenGL
    import pyglet

    OpenGL.ERROR_CHECKING = pyglet.options.debug_gl = pyglet.options.shadow_window = False
    pyglet.options.headless = headless
    # Sizes and the mouse are in pixels, except that macOS is asked for a size in points.
    pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]
    size = settings.width, settings.height
    # With no display it would get 16 bits to a pixel, and not a desktop's 32.
    wishes = {"major_version": 3, "minor_version": 3, "red_size": 8, "alpha_size": 8}
    config = pyglet.gl.Config(**wishes) if headless else None  # type: ignore[abstract]
    make: Callable[..., Any] = pyglet.window.Window
    if sys.platform == "linux" and visible:
        from campaign.window.x11 import X11Window

        make = X11Window
    window = make(*size, "Thirteen Seas", True, visible=visible, config=config)
    window.set_minimum_size(*LEAST_SIZE)
    return window


def run(folder: Folder, seats: "Seats | None" = None) -> None:
    """Runs the window until it is closed, starting at the game if one is given, or else the
    menu."""
    settings = Settings.read(folder.path / SETTINGS_FILE)
    shell = open_shell(folder, settings)
    shell.fit_to_desktop(first_time=not settings.model_fields_set)
    from campaign.window.menus.home import Home
    from campaign.window.shell import desktop_size

    written: list[Settings] = []

    def remember() -> None:
        """Writes the settings if they have changed. It is called during play too, since Cmd-Q on
        macOS leaves no time at the end."""
        settings.width, settings.height = (
            max(least, min(side, LARGEST_SIDE))
            for side, least in zip(desktop_size(shell.window), LEAST_SIZE, strict=True)
        )
        if written != [settings]:
            written[:] = [settings.model_copy()]
            settings.write(folder.path / SETTINGS_FILE)

    try:
        shell.app.open(Home(shell.app))
        if seats is not None:
            shell.app.play(seats)
        shell.run(remember)
    finally:
        remember()
        shell.close()


def screenshot(folder: Folder, seats: "Seats", file: Path, size: tuple[int, int]) -> None:
    """Writes a picture of a game. No time passes, so the computer does not move."""
    shell = open_shell(folder, Settings(), visible=False)
    try:
        shell.app.play(seats)
        shell.picture(size).save(file, "PNG")
    except OSError as error:
        raise SeasError(f'Cannot write "{printable(str(file))}": {error.strerror}.') from None
    finally:
        shell.close()
