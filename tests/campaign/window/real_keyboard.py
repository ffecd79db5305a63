"""Types into a real X11 window, and prints as JSON what imgui made of it.

It is a program of its own, since pyglet cannot open such a window after a headless one.
"""

import json
import subprocess
import sys
from pathlib import Path

from campaign.store.folder import Folder
from campaign.window.opening import open_shell
from campaign.window.settings import Settings

COPIED = "Kongō, Аврора and 大和"


def main(folder, strokes):
    """Each stroke is a layout, and then xdotool's arguments."""
    shell = open_shell(Folder(Path(folder)), Settings())
    from imgui_bundle import imgui
    from pyglet.libs.x11 import xlib

    window, typed = shell.window, []
    window.push_handlers(on_text=typed.append)
    codes = range(imgui.Key.tab.value, imgui.Key.keypad_equal.value + 1)
    keys = {name: key for name, key in imgui.Key.__members__.items() if key.value in codes}
    del keys["named_key_begin"]  # which is another name for Tab

    def receive():
        xlib.XSync(window.display._display, False)
        window.display.select()
        window.dispatch_pending_events()

    def run(*command):
        subprocess.run(command, check=True)
        receive()

    def strike(layout, arguments):
        typed.clear()
        run("setxkbmap", "-layout", layout)
        run("xdotool", *arguments.split())
        pressed = []
        while imgui.get_current_context().input_events_queue:
            shell.think(0.01)
            pressed += [name for name, key in keys.items() if imgui.is_key_pressed(key, False)]
        held = [name for name, key in keys.items() if imgui.is_key_down(key)]
        return {"pressed": sorted(set(pressed)), "held": held, "text": "".join(typed)}

    def paste_elsewhere():
        window.set_clipboard_text(COPIED)
        receive()
        command = ["xclip", "-out", "-selection", "clipboard"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as other:
            while other.poll() is None:
                receive()
            return other.stdout.read().decode(errors="replace")

    run("xdotool", "windowfocus", "--sync", str(window._window), "mousemove", "300", "200")
    results = [strike(*stroke) for stroke in strokes]
    print(json.dumps({"strokes": results, "pasted": paste_elsewhere()}))
    shell.close()


if __name__ == "__main__":
    main(sys.argv[1], json.loads(sys.argv[2]))
