"""pyglet's X11 window, with its reading of the keyboard and its copying of text corrected."""

import unicodedata
from ctypes import byref, c_int, c_ubyte, create_string_buffer
from string import ascii_lowercase, digits
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XlibEventHandler, XlibWindow

# X gives an ASCII character its own code as a key symbol, and so does pyglet.
LETTERS = frozenset(map(ord, ascii_lowercase))
SHORTCUTS = LETTERS | frozenset(map(ord, digits + "=+-/,."))
FUNCTION_KEYS = range(0xFF00, 0x10000)  # Tab, the arrows, the keypad, Shift and the like
# The symbol that a US keyboard has for each key code.
US_KEYS = {
    first + place: ord(character)
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm,."))
    for place, character in enumerate(row)
}
US_A = 38
LAYOUT_AND_NUM_LOCK = 0x6000 | xlib.Mod2Mask  # bits of an event's state
LONGEST_TEXT = 256  # bytes, from one key press


class X11Window(XlibWindow):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._held: dict[int, int] = {}  # the symbol that each key code went down as
        super().__init__(*arguments, **options)

    def on_deactivate(self) -> None:
        """Forgets the held keys, which will be released in another window."""
        self._held.clear()
        self.pressed_keys.clear()

    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
        """The text that a key event types, and its key symbol, or 0 if it has none.

        A key goes up with the symbol that it went down with, though Shift has been let go since.
        """
        code, symbol = ev.xkey.keycode, _key_symbol(ev.xkey)
        # Dead keys are composed only for the outer window. X names the inner one under the mouse.
        ev.xkey.window = self._window
        composing = xlib.XFilterEvent(ev, self._window)
        if ev.type == xlib.KeyRelease:
            return None, self._held.pop(code, symbol)
        text = None if composing else self._text(ev.xkey)
        return text, self._held.setdefault(code, symbol)

    def _text(self, event: Any) -> str:
        """The text that a key event types, which may be several characters. Outside a UTF-8 locale,
        only ASCII is read."""
        buffer = create_string_buffer(LONGEST_TEXT)
        if self._x_ic:
            xlib.Xutf8LookupString(self._x_ic, event, buffer, len(buffer) - 1, None, byref(c_int()))
        else:
            xlib.XLookupString(event, buffer, len(buffer) - 1, None, None)
        text = buffer.value.decode("utf-8" if self._x_ic else "ascii", "ignore")
        return "".join(each for each in text if unicodedata.category(each) != "Cc")

    @XlibEventHandler(xlib.SelectionRequest)
    def _event_selection_request(self, ev: Any) -> None:
        """Gives the copied text to another program. pyglet would send a byte for each character."""
        request, text = ev.xselectionrequest, self._clipboard_str
        if request.target != self._utf8_atom or text is None:
            super()._event_selection_request(ev)
            return
        data = text.encode()
        xlib.XChangeProperty(
            self._x_display,
            request.requestor,
            request.property,
            request.target,
            8,  # bits to an element
            xlib.PropModeReplace,
            (c_ubyte * len(data)).from_buffer_copy(data),
            len(data),
        )
        reply = xlib.XEvent()
        reply.xselection.type = xlib.SelectionNotify
        for field in ("display", "requestor", "selection", "target", "property", "time"):
            setattr(reply.xselection, field, getattr(request, field))
        xlib.XSendEvent(self._x_display, request.requestor, False, 0, byref(reply))


def _key_symbol(event: Any) -> int:
    """The shortcut that a key stands for in the present layout, or else its own symbol."""
    code, plain_state = event.keycode, event.state & LAYOUT_AND_NUM_LOCK
    if not code:  # the text that a dead key has composed
        return 0
    plain = _look_up(event, code, plain_state)
    if plain in FUNCTION_KEYS:
        return plain
    typed = _look_up(event, code, event.state & ~xlib.LockMask)
    shifted = _look_up(event, code, plain_state | xlib.ShiftMask)
    candidates = [typed, plain]
    if shifted in map(ord, digits):  # as on an AZERTY keyboard
        candidates.append(shifted)
    if code in US_KEYS and _look_up(event, US_A, plain_state) not in LETTERS:
        candidates.insert(0, US_KEYS[code])  # the layout has no Latin letters
    return next((symbol for symbol in candidates if symbol in SHORTCUTS), plain)


def _look_up(event: Any, code: int, state: int) -> int:
    """The symbol that the event would have had with that key code and those modifiers."""
    other, symbol = xlib.XKeyEvent.from_buffer_copy(event), xlib.KeySym()
    other.keycode, other.state = code, state
    xlib.XLookupString(other, None, 0, byref(symbol), None)
    return int(symbol.value)
