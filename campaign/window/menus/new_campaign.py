"""Beginning a campaign: the sides, the opponent, the bid and the options."""

from typing import Any

from imgui_bundle import imgui

from campaign.session.new_game import begin_campaign
from campaign.state.board import standard_board
from campaign.state.options import DeclaredOption, Options, options_in_menu_order
from campaign.state.position import empty_position
from campaign.text.new_game import ABOUT_LEVELS, ABOUT_SIDES, AIM_OF_THE_GAME
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.canvas import Canvas, Rect
from campaign.window.chart.sea_areas import small_chart
from campaign.window.menus.page import Page
from campaign.window.menus.player_picker import PlayerPicker
from campaign.window.theme import QUIET, SMALL
from tactical.core.arguments import typed_path
from tactical.core.datafiles import validated
from tactical.core.errors import SeasError
from tactical.core.sides import ALLIES, JAPAN


class NewCampaign(Page):
    title = "New campaign"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.players = PlayerPicker(ABOUT_SIDES, ABOUT_LEVELS)
        self.position = empty_position(standard_board())
        self.name, self.seed, self.data = app.folder.unused_name("campaign"), "", ""
        self.chosen = Options().model_dump()

    def body(self, area: Rect) -> None:
        left, right = area.cut_left(area.width // 2)
        with ui.region("seats", left._replace(width=left.width - 30)):
            self.players.draw(roomy=True)
            self._aim_of_the_game()
        options, foot = right.cut_top(min(right.height - 40, 620))
        with ui.region("options", options, scrolls=True):
            self.messages()
            self._options()
        with ui.region("begin", foot):
            if ui.main_button("Begin the war"):
                self.attempt(self._begin)

    def _aim_of_the_game(self) -> None:
        ui.gap(10)
        picture, words = ui.reserve(min(178, ui.room().height)).cut_left(260)
        small_chart(self.app.sea, picture, self.position)
        Canvas().paragraph((words.x + 16, words.y), words.width - 16, AIM_OF_THE_GAME, QUIET, SMALL)

    def _options(self) -> None:
        for number, option in enumerate(options_in_menu_order()):
            if number and not option.is_switch:
                ui.gap(2)
            self.chosen[option.name] = _control(option, self.chosen[option.name])
        ui.gap(2)
        ui.heading("Name of the save")
        self.name = ui.field("name", self.name)
        ui.heading("Seed, and data of your own")
        self.seed = ui.field("seed", self.seed, "Any", 110)
        imgui.same_line()
        self.data = ui.field("data", self.data, "A folder of edited data files")
        ui.note("Both can stay empty. The same seed gives the same dice.")

    def _begin(self) -> None:
        players = self.players.player(JAPAN), self.players.player(ALLIES)
        data = typed_path(self.data) if self.data.strip() else None
        options = validated(Options, self.chosen, "Options")
        seats = begin_campaign(
            self.app.folder, self.name, *players, _seed(self.seed), options, data
        )
        self.app.play(seats)


def _control(option: DeclaredOption, value: Any) -> Any:
    """Draws an option's control and its note, and returns the option's new value."""
    if option.is_switch:
        value = ui.check(option.title, value)
    else:
        ui.heading(option.title)
        words = option.words
        value = ui.one_of(option.name, value, words) if words else _slider(option, value)
    ui.note(option.words[value].note if option.words else option.note)
    return value


def _slider(option: DeclaredOption, value: float) -> float:
    least, greatest, step = option.limits
    for label, change in (("\N{MINUS SIGN}", -step), ("+", step)):
        if ui.button(label, width=34, name=f"{option.name} {label}"):
            value = max(least, min(greatest, value + change))
        imgui.same_line()
    imgui.set_next_item_width(-1)
    digits = "%.0f" if option.is_whole_number else "%.1f"
    clamped = imgui.SliderFlags_.always_clamp.value
    _, value = imgui.slider_float(f"###{option.name}", value, least, greatest, digits, clamped)
    return round(value / step) * step


def _seed(typed: str) -> int | None:
    try:
        return int(typed) if typed.strip() else None
    except ValueError:
        raise SeasError("A seed is a whole number.") from None
