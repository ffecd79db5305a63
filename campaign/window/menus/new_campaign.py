"""Beginning a campaign: the sides, the opponent, the bid and the options."""

from imgui_bundle import imgui

from campaign.session.new_game import begin_campaign
from campaign.state.board import standard_board
from campaign.state.position import empty_position
from campaign.state.schema import Options
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.canvas import Canvas, Rect
from campaign.window.chart.waters import small_chart
from campaign.window.menus.page import Page
from campaign.window.menus.seats import LEVELS, Seats
from campaign.window.play.screen import GameScreen
from campaign.window.theme import QUIET, SMALL
from tactical.core.arguments import typed_path
from tactical.core.datafiles import validated
from tactical.core.errors import SeasError
from tactical.core.sides import ALLIES, JAPAN

SIDES = {
    JAPAN: "Strike first, take bases, and build a lead that will last.",
    ALLIES: "Trade space for time, and win it back with the new fleet.",
}
BATTLES = {
    "tactical": (
        "Flown out",
        "Each is fought aircraft by aircraft. You command it, watch it, or just read the report.",
    ),
    "board": (
        "On dice",
        "Each is one throw of the board game's dice. This makes the shortest game.",
    ),
}
NIGHTS = {
    "board": ("On dice", "Each is one throw of the board game's dice, which is the quickest."),
    "straddle": ("Straddle", "Each is fought ship by ship, under the simpler rules of gunnery."),
    "salvo": ("Salvo", "Each is fought ship by ship, and also has signals, detection and morale."),
}
GREATEST_BID = 29
AIM = (
    "Each turn both sides send out their fleets, and fight wherever they meet. The side that is "
    "left patrolling a sea area holds it, and scores its points. Whoever leads after eight turns "
    "wins.\n\nThe computer will advise you, or take any step for you."
)


class NewCampaign(Page):
    title = "New campaign"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seats = Seats(SIDES, LEVELS)
        self.position = empty_position(standard_board())
        self.name, self.seed, self.data = app.folder.unused_name("campaign"), "", ""
        self.bid, self.battles, self.nights, self.late_iboat = 0.0, "tactical", "board", False

    def body(self, area: Rect) -> None:
        left, right = area.cut_left(area.width // 2)
        with ui.region("seats", left._replace(width=left.width - 30)):
            self.seats.draw(roomy=True)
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
        Canvas().paragraph((words.x + 16, words.y), words.width - 16, AIM, QUIET, SMALL)

    def _options(self) -> None:
        ui.heading("Carrier battles")
        self.battles = ui.one_of("battles", self.battles, BATTLES)
        ui.note(BATTLES[self.battles][1])
        ui.gap(2)
        ui.heading("Night actions")
        self.nights = ui.one_of("nights", self.nights, NIGHTS)
        ui.note(NIGHTS[self.nights][1])
        ui.gap(2)
        ui.heading("The bid, and a lesser handicap")
        for label, change in (("\N{MINUS SIGN}", -0.5), ("+", 0.5)):
            if ui.button(label, width=34, name=f"bid {label}"):
                self.bid = max(0, min(GREATEST_BID, self.bid + change))
            imgui.same_line()
        imgui.set_next_item_width(-1)
        clamped = imgui.SliderFlags_.always_clamp.value
        _, bid = imgui.slider_float("###bid", self.bid, 0, GREATEST_BID, "%.1f", clamped)
        self.bid = round(2 * bid) / 2
        ui.note(
            "Points taken off Japan's final score, to even the game. 3.5 does so between admirals."
        )
        self.late_iboat = ui.check("Late I-Boat", self.late_iboat)
        ui.note("Japan's submarine misses the first turn, which is a small help to the Allies.")
        ui.gap(2)
        ui.heading("Name of the save")
        self.name = ui.field("name", self.name)
        ui.heading("Seed, and data of your own")
        self.seed = ui.field("seed", self.seed, "Any", 110)
        imgui.same_line()
        self.data = ui.field("data", self.data, "A folder of edited data files")
        ui.note("Both can stay empty. The same seed gives the same dice.")

    def _begin(self) -> None:
        battles = {"carrier_battles": self.battles, "night_battles": self.nights}
        chosen = {"bid": self.bid, "late_iboat": self.late_iboat, **battles}
        players = self.seats.player(JAPAN), self.seats.player(ALLIES)
        data = typed_path(self.data) if self.data.strip() else None
        options = validated(Options, chosen, "Options")
        session = begin_campaign(
            self.app.folder, self.name, *players, _seed(self.seed), options, data
        )
        self.app.open_from_menu(GameScreen(self.app, session))


def _seed(typed: str) -> int | None:
    try:
        return int(typed) if typed.strip() else None
    except ValueError:
        raise SeasError("A seed is a whole number.") from None
