"""imgui's widgets, in the game's style."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from imgui_bundle import imgui

from campaign.window.canvas import Canvas, Rect, legible, measure
from campaign.window.pointer import beside, pointer
from campaign.window.theme import (
    BODY,
    BOLD,
    FAINT,
    GOLD,
    NIGHT,
    PICKED,
    QUIET,
    SMALL,
    SMALL_BOLD,
    TEXT,
    TINY,
    WHITE,
    TextStyle,
    faded,
    lettered,
    mixed,
)

T = TypeVar("T")
Key = imgui.Key
TIP_WIDTH = 330
CITATION = re.compile(r"\(([a-z]+ rule \d+)\)")
ALSO_DISABLED = imgui.HoveredFlags_.allow_when_disabled.value


@contextmanager
def styled(style: TextStyle = BODY, **colors: int) -> Iterator[None]:
    imgui.push_font(style.font, style.size)
    for part, color in colors.items():
        imgui.push_style_color(imgui.Col_[part].value, lettered(color) if part == "text" else color)
    yield
    imgui.pop_style_color(len(colors))
    imgui.pop_font()


@contextmanager
def region(name: str, rect: Rect | None = None, scrolls: bool = False) -> Iterator[Rect]:
    """Lays out a part of the screen by itself. With no rectangle, it takes all the room left."""
    rect = rect or room()
    imgui.set_cursor_screen_pos((rect.x, rect.y))
    fixed = imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse
    size = max(1, rect.width), max(1, rect.height)
    imgui.begin_child(name, size, imgui.ChildFlags_.nav_flattened.value, 0 if scrolls else fixed)
    pointer.note(name, rect.centre, rect)
    yield room()
    imgui.dummy((0, 0))
    imgui.end_child()


def room() -> Rect:
    """The rectangle from the cursor to the far corner of the region."""
    at, size = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail()
    return Rect(at.x, at.y, size.x, size.y)


def share(count: int) -> float:
    """The width of each of so many buttons that fill a row."""
    return (room().width - imgui.get_style().item_spacing.x * (count - 1)) / max(1, count)


def reserve(height: float, width: float | None = None) -> Rect:
    """Takes the next strip of the layout, and returns it to be drawn in."""
    rect = room()._replace(height=height)
    imgui.dummy((width or rect.width, height))
    return rect._replace(width=width or rect.width)


def last_item(name: str = "") -> Rect:
    """The last item's rectangle. Given a `name`, the item can then be found by it."""
    low, size = imgui.get_item_rect_min(), imgui.get_item_rect_size()
    rect = Rect(low.x, low.y, size.x, size.y)
    if name:
        pointer.note(name, (rect.x + min(rect.width / 2, 70), rect.centre[1]), rect)
        pointer.keep_clear(rect)
        pointer.focused = name if imgui.is_item_focused() else pointer.focused
    return rect


def in_sight(rect: Rect) -> bool:
    return imgui.is_rect_visible((rect.x, rect.y), (rect.right, rect.bottom))


def gap(height: float = 4) -> None:
    imgui.dummy((0, height))


def text(words: str, color: int = TEXT, style: TextStyle = BODY, rule: str = "") -> None:
    """Draws wrapped text. Words that cite a rule, as a refusal does, are a link to it."""
    with styled(style, text=color):
        imgui.text_wrapped(legible(words))
    if rule := rule or _citation(words):
        link(f"rule: {rule}", last_item(), rule)


def note(words: str, color: int = QUIET) -> None:
    text(words, color, SMALL)


def heading(words: str, color: int = GOLD) -> None:
    text(words, color, SMALL_BOLD)


@contextmanager
def tooltip() -> Iterator[None]:
    """Lays out a tip as near the mouse or the keyboard's cursor as it can be without covering a
    button. It is hidden after a click, so that what the click has lit can be seen."""
    about = last_item() if pointer.idle else pointer.subject
    screen, size = imgui.get_io().display_size, pointer.tip[2:]
    imgui.set_next_window_pos(beside(about, *size, pointer.buttons, Rect(0, 0, screen.x, screen.y)))
    imgui.push_style_var(imgui.StyleVar_.alpha.value, 0 if pointer.spent else 1)
    imgui.begin_tooltip()
    imgui.push_text_wrap_pos(TIP_WIDTH)
    yield
    if pointer.rule:
        tip_line(f"F1 opens {pointer.rule}.", FAINT, TINY)
    at, extent = imgui.get_window_pos(), imgui.get_window_size()
    pointer.tip = pointer.tip if pointer.spent else Rect(at.x, at.y, extent.x, extent.y)
    imgui.pop_text_wrap_pos()
    imgui.end_tooltip()
    imgui.pop_style_var()


def tip_line(words: str, color: int = QUIET, style: TextStyle = SMALL) -> None:
    with styled(style, text=color):
        imgui.text_unformatted(legible(words))
    pointer.rule = _citation(words) or pointer.rule


def tip(words: str, title: str = "") -> None:
    with tooltip():
        if title:
            tip_line(title, TEXT, SMALL_BOLD)
        if words:
            tip_line(words)


def attended() -> bool:
    """Whether the last item has the mouse over it, or the keyboard's cursor."""
    return imgui.is_item_hovered(ALSO_DISABLED)


def curious() -> bool:
    """Whether the player has lingered on the last item."""
    return attended() and (pointer.resting or pointer.idle)


def explain(words: str, title: str = "") -> None:
    """Shows a tip for the last item, if the player lingers on it."""
    if words and curious():
        tip(words, title)


def explain_at(name: str, rect: Rect, words: str, title: str = "", rule: str = "") -> None:
    if pointer.over(name, rect):
        cite(rule, pointer.clicked(name))
        tip(words, title)


def _citation(words: str) -> str:
    found = CITATION.search(words)
    return found[1] if found else ""


def cite(rule: str, clicked: bool = False) -> None:
    """Links what is under the mouse to a rule, which F1, a click or a right click opens."""
    pointer.rule = rule
    if clicked or imgui.is_mouse_released(1):
        pointer.cited = rule


def link(name: str, rect: Rect, rule: str, by_keys: bool = False) -> None:
    """Makes something that has been drawn lead to a rule. The layout does not move on."""
    after = imgui.get_cursor_screen_pos()
    imgui.set_cursor_screen_pos((rect.x, rect.y))
    flags = imgui.ButtonFlags_.enable_nav.value if by_keys else 0
    clicked = imgui.invisible_button(name, (max(1, rect.width), max(1, rect.height)), flags)
    last_item(name)
    if attended():
        Canvas().box(rect, faded(WHITE, 0.07), 3)
        cite(rule, clicked)
        explain("Click for the rule.")
    imgui.set_cursor_screen_pos(after)


def pressed(*keys: Key, repeat: bool = False) -> bool:
    """Whether a key was pressed, and is not meant for a text field or an open list."""
    io = imgui.get_io()
    if io.want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup.value):
        return False
    return any(imgui.is_key_pressed(key, repeat) for key in keys)


def button(
    label: str,
    about: str = "",
    *,
    key: Key | None = None,
    width: float = 0,
    height: float = 0,
    barred: str = "",
    lit: bool = False,
    style: TextStyle = SMALL,
    name: str = "",
) -> bool:
    """Returns whether the button was pressed. `barred` is any reason that it is disabled."""
    imgui.begin_disabled(bool(barred))
    with styled(style, **({"button": PICKED, "button_hovered": PICKED} if lit else {})):
        clicked = imgui.button(f"{label}###{name or label}", (width, height))
    imgui.end_disabled()
    last_item(name or label)
    shortcut = "" if key is None else f"Key: {imgui.get_key_name(key)}"
    explain(barred or "\n".join(filter(None, [about, shortcut])))
    return not barred and (clicked or (key is not None and pressed(key)))


def main_button(label: str, about: str = "", width: float = -1, barred: str = "") -> bool:
    """Draws the button that Enter presses, unless the keyboard's cursor is elsewhere."""
    glow = mixed(GOLD, WHITE, 0.3)
    style = (
        BOLD
        if measure(label, BOLD)[0] + 20 < (room().width if width < 0 else width)
        else SMALL_BOLD
    )
    imgui.begin_disabled(bool(barred))
    with styled(style, text=NIGHT, button=GOLD, button_hovered=glow, button_active=glow):
        clicked = imgui.button(f"{label}###main", (width, 36))
    imgui.end_disabled()
    last_item("main")
    explain(barred or f"{about}\nKey: Enter".strip())
    io, enters = imgui.get_io(), (Key.enter, Key.keypad_enter)
    typed = io.want_text_input and any(imgui.is_key_pressed(key, False) for key in enters)
    entered = typed or (pressed(*enters) and not io.nav_visible)
    return not barred and (clicked or entered)


def take_focus(wanted: bool) -> None:
    """Puts the keyboard's cursor on the next thing that can have it."""
    if wanted:
        imgui.set_keyboard_focus_here()
        imgui.set_nav_cursor_visible(True)


def flow(label: str, style: TextStyle = SMALL) -> None:
    """Puts the next button beside the last item, if there is room for it."""
    needed = measure(label, style)[0] + 2 * imgui.get_style().frame_padding.x + 6
    if last_item().right + needed <= room().right:
        imgui.same_line()


def row(name: str, height: float, picked: bool = False) -> tuple[bool, Rect, Canvas]:
    """Adds a row to a list. Returns whether it was clicked, and a place and canvas to draw it."""
    flags = imgui.SelectableFlags_.allow_overlap.value
    with styled(header_hovered=mixed(PICKED, WHITE, 0.08)) if picked else styled():
        clicked = imgui.selectable(f"###{name}", picked, flags, (0, height - 6))[0]
    return clicked, last_item(name).inset(6, 0), Canvas()


def one_of(name: str, chosen: T, options: Mapping[T, tuple[str, str]]) -> T:
    """Draws a row of buttons with one lit, and returns the option that is now chosen. Each option
    has a label and an explanation."""
    for number, (value, (label, about)) in enumerate(options.items()):
        if number:
            flow(label)
        if button(label, about, lit=value == chosen, name=f"{name}: {label}"):
            chosen = value
    return chosen


def field(name: str, value: str, hint: str = "", width: float = -1) -> str:
    imgui.set_next_item_width(width)
    value = imgui.input_text_with_hint(f"###{name}", hint, value)[1]
    last_item(name)
    return value


def check(label: str, value: bool, about: str = "") -> bool:
    with styled(SMALL):
        value = imgui.checkbox(label, value)[1]
    last_item(label)
    explain(about)
    return value


def scroll_by_keys() -> None:
    """Lets Page Up and Page Down scroll a region that has nothing to take the focus."""
    for key, pages in ((Key.page_up, -0.9), (Key.page_down, 0.9)):
        if pressed(key):
            imgui.set_scroll_y(max(0, imgui.get_scroll_y() + pages * imgui.get_window_height()))


@contextmanager
def tight(across: float = 7, down: float = 3) -> Iterator[None]:
    """Makes the buttons inside it small and close together."""
    imgui.push_style_var(imgui.StyleVar_.frame_padding.value, (across, down))
    imgui.push_style_var(imgui.StyleVar_.item_spacing.value, (4, 4))
    yield
    imgui.pop_style_var(2)
