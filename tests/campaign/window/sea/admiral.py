"""An admiral's hands on the plot, and a small battle for him."""

from tests.campaign.window.hands import LEFT
from tests.tactical.carrier.plot.waters import american, japanese, setup_of
from tests.tactical.carrier.rules.tabletop import wing

DUEL = setup_of(
    japanese(wing("Val", 2), wing("Zero", 2)),
    american(found=True),
    turns=10,
)


class Admiral:
    def __init__(self, hands, play):
        self.hands, self.play = hands, play
        self.screen = hands.screen.main_area.battle_screens.of_kind("carrier").sea

    @property
    def orders(self):
        """Those that the main button would give."""
        return [str(action) for action in self.play.deciding.proposal if action.unit]

    def at(self, x, y):
        """The point on the screen of a place on the chart."""
        return self.screen.charts[self.play.side].camera.to_screen(x, y)

    def drag(self, name, x, y):
        self.hands.drag(name, self.at(x, y))

    def hold(self, name, x, y):
        """Drags something to a place, and does not let go."""
        hands = self.hands
        hands.hover(name)
        hands.send("on_mouse_press", *hands._pixel(name), LEFT, 0)
        hands.frames()
        hands.send("on_mouse_drag", *hands._pixel(self.at(x, y)), 0, 0, LEFT, 0)
        hands.frames(3)

    def let_go(self):
        self.hands.send("on_mouse_release", 0, 0, LEFT, 0)
        self.hands.frames(3)

    def choose(self, verb, target):
        self.hands.click(f"list: {verb}")
        self.hands.scroll_to(f"order: {verb} {target}", "targets")
        self.hands.click(f"order: {verb} {target}")

    def end_turn(self):
        self.hands.click("main")
        self.hands.wait()
