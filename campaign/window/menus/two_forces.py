"""Makes up a single battle from two forces of the campaign's units."""

from imgui_bundle import imgui

from campaign.handoff.forces import USUAL_TURN, battle_between, night_between
from campaign.state.board import Unit, standard_board
from campaign.state.position import empty_position
from campaign.text.chart.situation import count_up
from campaign.text.chart.tips import FACTORS
from campaign.text.surface.hints import RULE_SETS
from campaign.window import widgets as ui
from campaign.window.canvas import CENTRE, Canvas
from campaign.window.chart.roster import COLUMN, ROW, SORTS, unit_row
from campaign.window.chart.tips import about_unit
from campaign.window.theme import BRIGHT, FAINT, SMALL, TINY
from tactical.core.battle import Setup
from tactical.core.errors import SeasError
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title

USUAL_FORCES = {
    "carrier": ["Akagi", "Kaga", "Hiryu", "Soryu", "Enterprise", "Hornet", "Yorktown"],
    "surface": ["Hiei", "Kirishima", "Atago", "Takao", "Washington", "San Francisco", "Portland"],
}
PICKED_HEIGHT = 52  # two rows of names


class TwoForces:
    def __init__(self, game: str) -> None:
        self.position = empty_position(standard_board())
        self.by_night = game == "surface"
        self.picked = list(USUAL_FORCES[game])
        self.turn, self.rules = USUAL_TURN, "straddle"

    def setup(self) -> Setup:
        forces = [",".join(unit.name for unit in self._force(side)) for side in SIDES]
        if self.by_night:
            return night_between(forces[0], forces[1], self.turn, self.rules)
        if not any(unit.airstrike for unit in self._force(JAPAN) + self._force(ALLIES)):
            raise SeasError("Neither force has any aircraft. For a night action, look under Guns.")
        return battle_between(forces[0], forces[1], self.turn)

    def _force(self, side: Side) -> list[Unit]:
        units = [self.position.board.unit_named[name] for name in self.picked]
        return [unit for unit in units if unit.side is side]

    def draw(self) -> None:
        self._conditions()
        area = ui.room().cut_top(6)[1]
        for side, half in zip(SIDES, area.cut_left(area.width // 2), strict=True):
            with ui.region(f"force of {side}", half._replace(width=half.width - 12)):
                self._picked(side)
                self._list(side)

    def _conditions(self) -> None:
        dates = list(self.position.board.rules.dates)
        imgui.set_next_item_width(250)
        with ui.styled(SMALL):
            self.turn = imgui.combo("###turn", self.turn - 1, dates)[1] + 1
        ui.last_item("date")
        if self.by_night:
            imgui.same_line(0, 16)
            self.rules = ui.one_of("rules", self.rules, RULE_SETS)
            ui.note("A night action. The date sets the radar and torpedoes; destroyers are added.")
        else:
            ui.note("A carrier battle. The date sets the aircraft and their crews.")

    def _picked(self, side: Side) -> None:
        """Draws a side's picked units by name, since the list is too long to show them all at
        once."""
        force = self._force(side)
        ui.heading(f"{title(side)}: {count_up(force) or 'none picked'}", BRIGHT[side])
        strip = ui.room()._replace(height=PICKED_HEIGHT)
        with ui.region(f"picked for {side}", strip, scrolls=True), ui.tight():
            for number, unit in enumerate(force):
                if number:
                    ui.flow(unit.name, TINY)
                about, name = "Click to leave it out.", f"picked: {unit.name}"
                if ui.button(unit.name, about, style=TINY, lit=True, name=name):
                    self.picked.remove(unit.name)

    def _list(self, side: Side) -> None:
        line = ui.reserve(14)
        for number, name in enumerate(reversed(FACTORS)):
            at = line.right - 14 - COLUMN * (number + 0.5), line.centre[1]
            Canvas().text(at, name, FAINT, TINY, CENTRE)
        with ui.region(f"units of {side}", scrolls=True):
            for unit in self._on_offer(side):
                self._row(unit)

    def _on_offer(self, side: Side) -> list[Unit]:
        """Returns the units that can be picked. By night the carriers, which can only run, come
        last."""

        def place(unit: Unit) -> tuple[bool, int | str]:
            return self.by_night and unit.is_carrier, SORTS["Kind"](self.position, unit)

        units = [unit for unit in self.position.board.units_of(side) if not unit.is_submarine]
        return sorted([unit for unit in units if not (self.by_night and unit.is_air)], key=place)

    def _row(self, unit: Unit) -> None:
        picked = unit.name in self.picked
        clicked, rect, canvas = ui.row(f"unit: {unit.name}", ROW, picked)
        if ui.curious():
            about_unit(self.position, unit)
        if ui.in_sight(rect):
            unit_row(canvas, rect, self.position, unit)
        if clicked and picked:
            self.picked.remove(unit.name)
        elif clicked:
            self.picked.append(unit.name)
