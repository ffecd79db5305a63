"""One battle: a scenario with its briefing, two forces of the campaign's units, or a file."""

from datetime import date
from typing import cast

from campaign.session.new_game import begin_battle
from campaign.store.seating import HUMAN
from campaign.text.new_game import ABOUT_LEVELS, BATTLE_KINDS
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.canvas import RIGHT, Rect, fitted, measure
from campaign.window.menus.page import Page
from campaign.window.menus.player_picker import PlayerPicker
from campaign.window.menus.two_forces import USUAL_FORCES, TwoForces
from campaign.window.play.battle_screen import battle_screen_class
from campaign.window.play.summary import briefing, sheet
from campaign.window.theme import BODY, BOLD, QUIET, TEXT, TINY
from tactical.core.arguments import typed_path
from tactical.core.battle import Setup
from tactical.core.sides import ALLIES, SIDES
from tactical.resolvers import GAMES
from tactical.scenarios import built_in, game_of, load_scenario

OWN_FORCES, FROM_FILE = "Pick two forces", "A scenario file"
BEST_KNOWN = ("midway", "savo-island", "pq-17")  # the one of each kind that is selected at first
COLUMN = 360


def _date_of(setup: Setup) -> date | None:
    """Returns the scenario's date. A carrier scenario may have none."""
    return cast(date | None, getattr(setup, "date", None))


class SingleBattle(Page):
    title = "Single battle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kinds = {name: game_of(path) for name, path in built_in().items()}
        self.players = PlayerPicker(dict.fromkeys(SIDES, ""), ABOUT_LEVELS)
        self.forces = {game: TwoForces(game) for game in USUAL_FORCES}
        self.file = ""
        self._show_kind(GAMES[0])

    def _show_kind(self, game: str) -> None:
        setups = {name: load_scenario(name) for name, kind in self.kinds.items() if kind == game}
        self.game, self.battle_screen = game, battle_screen_class(game)()
        self.players.levels = {**ABOUT_LEVELS, **self.battle_screen.ranks}
        in_order = sorted(setups.values(), key=lambda setup: _date_of(setup) or date.max)
        self.scenarios = {setup.name: setup for setup in in_order}
        self._choose(next(setups[name].name for name in BEST_KNOWN if name in setups))

    def _choose(self, name: str) -> None:
        self.chosen, self.problem = name, ""
        self._offer_sides()

    def _offer_sides(self) -> None:
        sides = self.scenarios[self.chosen].seats if self.chosen in self.scenarios else SIDES
        self.players.offer(dict.fromkeys(sides, self.battle_screen.about_seat))

    def body(self, area: Rect) -> None:
        left, right = area.cut_left(COLUMN + 20)
        choices, foot = left._replace(width=COLUMN).cut_top(left.height - 44)
        with ui.region("battles", choices, scrolls=True):
            self._battles()
            ui.gap()
            self.players.draw(roomy=False)
            self.messages()
        with ui.region("begin", foot):
            if ui.main_button("Begin the battle"):
                self.attempt(self._begin)
        with ui.region("battle", right):
            if self.chosen == OWN_FORCES:
                self.forces[self.game].draw()
            elif self.chosen == FROM_FILE:
                self._file()
            else:
                self._scenario()

    def _battles(self) -> None:
        if (game := ui.one_of("kind", self.game, BATTLE_KINDS)) != self.game:
            self._show_kind(game)
        for name, setup in self.scenarios.items():
            day = _date_of(setup)
            self._row(name, name.partition(", ")[0], str(day.year) if day else "")
        if self.game in self.forces:
            self._row(OWN_FORCES, f"{OWN_FORCES}…")
        self._row(FROM_FILE, f"{FROM_FILE}…")

    def _row(self, name: str, label: str, year: str = "") -> None:
        clicked, rect, canvas = ui.row(name, 28, name == self.chosen)
        y, style = rect.centre[1], BOLD if name in self.scenarios else BODY
        room = rect.width - measure(year, TINY)[0] - 20
        canvas.text((rect.x + 8, y), fitted(label, style, room), TEXT, style)
        canvas.text((rect.right - 4, y), year, QUIET, TINY, RIGHT)
        if clicked:
            self._choose(name)

    def _file(self) -> None:
        ui.heading("The path of the file")
        self.file = ui.field("file", self.file, "my-battle.toml")
        ui.note("To make one, copy a scenario with: seas battle midway --write my-battle.toml")

    def _scenario(self) -> None:
        briefing(self.scenarios[self.chosen])
        self.scenarios[self.chosen] = setup = self.battle_screen.vary(self.scenarios[self.chosen])
        self._offer_sides()
        told = self.battle_screen.as_told_to(setup, self.players.people)
        forces = {side: self.battle_screen.force(told, side) for side in setup.sides}
        sheet(ui.room(), setup.name, "", forces)

    def _setup(self) -> Setup:
        if self.chosen == OWN_FORCES:
            return self.forces[self.game].setup()
        if self.chosen == FROM_FILE:
            return load_scenario(typed_path(self.file))
        return self.scenarios[self.chosen]

    def _begin(self) -> None:
        people, folder = self.players.people, self.app.folder
        opponent = HUMAN if len(people) == 2 else self.players.opponent
        setup, name = self._setup(), folder.unused_name("battle")
        side = people[0] if people else None
        if side is not None and side is not ALLIES:
            side = setup.sides[0]  # which is Germany in some scenario files
        self.app.play(begin_battle(folder, setup, side, opponent, name, None))
