"""Colors, type and the look of the panels. Lengths are points: pixels, in a 1366 x 768 window."""

from dataclasses import dataclass

from imgui_bundle import imgui

from tactical.core.datafiles import DATA
from tactical.core.sides import ALLIES, GERMANY, JAPAN, Side

ART = DATA / "art"


def rgb(code: int) -> int:
    """Converts 0xRRGGBB to imgui's packed color."""
    return 0xFF000000 | (code & 0xFF) << 16 | code & 0xFF00 | code >> 16


def faded(color: int, opacity: float) -> int:
    return color & 0xFFFFFF | int((color >> 24) * max(0.0, min(1.0, opacity))) << 24


def lettered(color: int) -> int:
    """The color marked as text, by an alpha of 254 that the backend's shader looks for."""
    return color & 0xFEFFFFFF if color >> 24 == 0xFF else color


def channels(color: int) -> tuple[float, float, float]:
    return (color & 0xFF) / 255, (color >> 8 & 0xFF) / 255, (color >> 16 & 0xFF) / 255


def mixed(one: int, other: int, share: float) -> int:
    pairs = [(one >> shift & 0xFF, other >> shift & 0xFF, shift) for shift in (0, 8, 16, 24)]
    return sum(round(a + (b - a) * share) << shift for a, b, shift in pairs)


NIGHT = rgb(0x09131F)
PANEL = rgb(0x0E1B2A)
RAISED = rgb(0x1A2C41)
HOVER = rgb(0x27405D)
PICKED = rgb(0x2F5480)
RULE = rgb(0x263A51)
TEXT = rgb(0xE9EEF4)
QUIET = rgb(0x9FB0C3)
FAINT = rgb(0x6A7E95)
GOLD = rgb(0xF6C960)
ALARM = rgb(0xFF9466)
GOOD = rgb(0x7FD6A0)
PAPER = rgb(0xEFE8D8)
WHITE = rgb(0xFFFFFF)
STEEL = rgb(0xB4C0CC)
BRIGHT: dict[Side | None, int] = {
    JAPAN: rgb(0xF4705F),
    GERMANY: rgb(0xE5A663),
    ALLIES: rgb(0x72B0FF),
    None: QUIET,
}
DEEP: dict[Side, int] = {JAPAN: rgb(0x9E2F25), GERMANY: rgb(0x7C5526), ALLIES: rgb(0x22589F)}


@dataclass(frozen=True)
class TextStyle:
    """A size and weight of text."""

    size: float
    bold: bool = False

    @property
    def font(self) -> imgui.ImFont:
        return _fonts[self]


MAP, MAP_BOLD = TextStyle(13), TextStyle(13, True)
TINY, TINY_BOLD = TextStyle(14), TextStyle(14, True)
SMALL, SMALL_BOLD = TextStyle(16), TextStyle(16, True)
BODY, BOLD = TextStyle(18), TextStyle(18, True)
HEADING, TITLE, BANNER = TextStyle(22, True), TextStyle(30, True), TextStyle(58, True)
TYPES = [BODY, BOLD, MAP, MAP_BOLD, TINY, TINY_BOLD, SMALL, SMALL_BOLD, HEADING, TITLE, BANNER]
# A font for each: where sizes share one, imgui has drawn letters of one size among another's.
_fonts: dict[TextStyle, imgui.ImFont] = {}

COLORS = {
    lettered(TEXT): ["text", "input_text_cursor"],
    FAINT: ["text_disabled", "scrollbar_grab_hovered", "scrollbar_grab_active"],
    PANEL: ["window_bg", "tab", "table_header_bg"],
    NIGHT: ["popup_bg"],
    0: ["child_bg", "scrollbar_bg"],
    RULE: ["border", "separator", "table_border_light", "table_border_strong"],
    RAISED: ["frame_bg", "button", "tab_selected", "header_hovered", "checkbox_selected_bg"],
    HOVER: ["frame_bg_hovered", "frame_bg_active", "button_hovered", "tab_hovered"],
    PICKED: ["button_active", "header", "header_active", "text_selected_bg", "scrollbar_grab"],
    GOLD: ["check_mark", "slider_grab", "slider_grab_active", "tab_selected_overline"],
    WHITE: ["nav_cursor"],
}


def apply_theme() -> None:
    """Gives the present imgui context the game's fonts and style."""
    for each in TYPES:
        file = ART / f"Inter-{'SemiBold' if each.bold else 'Regular'}.otf"
        _fonts[each] = imgui.get_io().fonts.add_font_from_file_ttf(str(file), each.size)
    style = imgui.get_style()
    style.font_size_base = BODY.size
    style.frame_rounding = style.grab_rounding = style.popup_rounding = style.tab_rounding = 5
    style.window_rounding, style.window_border_size, style.scrollbar_size = 6, 1, 11
    style.window_padding, style.frame_padding = imgui.ImVec2(12, 10), imgui.ImVec2(10, 5)
    style.item_spacing, style.cell_padding = imgui.ImVec2(6, 6), imgui.ImVec2(4, 2)
    style.disabled_alpha = 0.4
    for color, parts in COLORS.items():
        for part in parts:
            style.set_color_(imgui.Col_[part], imgui.color_convert_u32_to_float4(color))
