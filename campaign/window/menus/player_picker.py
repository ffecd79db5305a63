"""The controls that choose who plays each side."""

from campaign.ai.players import DEFAULT_OPPONENT, PLAYERS
from campaign.store.seating import HUMAN
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import Canvas
from campaign.window.theme import BOLD, BRIGHT, PICKED, QUIET, RAISED, SMALL, TEXT
from tactical.core.sides import Side, title

BOTH, NEITHER = "Two players", "Watch"


class PlayerPicker:
    def __init__(self, about: dict[Side, str], levels: dict[str, str]) -> None:
        self.choice, self.opponent, self.levels = "", DEFAULT_OPPONENT, levels
        self.offer(about)

    def offer(self, about: dict[Side, str]) -> None:
        """Sets the sides that a person can take. `about` has a description of each."""
        self.choices: dict[str, tuple[tuple[Side, ...], str]] = {
            **{title(side): ((side,), words) for side, words in about.items()},
            BOTH: (tuple(about), "At one screen. A curtain keeps each side's secrets."),
            NEITHER: ((), "The computer plays both sides."),
        }
        if len(about) < 2:
            del self.choices[BOTH]
        if self.choice not in self.choices:
            self.choice = next(iter(self.choices))

    @property
    def people(self) -> tuple[Side, ...]:
        return self.choices[self.choice][0]

    def player(self, side: Side) -> str:
        return HUMAN if side in self.people else self.opponent

    def draw(self, roomy: bool) -> None:
        ui.heading("You play")
        if roomy:
            for label, (sides, about) in self.choices.items():
                self._card(label, sides, about)
        else:
            self.choice = ui.one_of(
                "side", self.choice, {k: (k, v[1]) for k, v in self.choices.items()}
            )
        if self.choice == NEITHER or (self.choice != BOTH and BOTH in self.choices):
            ui.gap(2)
            ui.heading("The computer")
            levels = {name: (name.capitalize(), self.levels.get(name, "")) for name in PLAYERS}
            self.opponent = ui.one_of("opponent", self.opponent, levels)
            ui.note(self.levels.get(self.opponent, ""))

    def _card(self, label: str, sides: tuple[Side, ...], about: str) -> None:
        Canvas().box(ui.room()._replace(height=50), RAISED if label != self.choice else PICKED, 6)
        with ui.styled(header=0, header_hovered=0, header_active=0):
            clicked, rect, canvas = ui.row(f"side: {label}", 56)
        y = rect.y + 28
        for number, side in enumerate(sides):
            x = rect.x + 30 + (number - (len(sides) - 1) / 2) * 20
            badge(canvas, (x, y), side, 15 if len(sides) == 1 else 12)
        if not sides:
            canvas.ring((rect.x + 30, y), 13, QUIET, 2)
            canvas.disc((rect.x + 30, y), 5, QUIET)
        canvas.text(
            (rect.x + 62, y - 9), label, BRIGHT[sides[0]] if len(sides) == 1 else TEXT, BOLD
        )
        canvas.text((rect.x + 62, y + 10), about, QUIET, SMALL)
        if clicked:
            self.choice = label
