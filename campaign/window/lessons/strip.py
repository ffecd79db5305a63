"""The coach's strip. It has room of its own under the main area, so that it covers nothing."""

from functools import lru_cache, partial

from imgui_bundle import imgui
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from campaign.text.lessons import LESSONS
from campaign.text.rulebook import PLAYING
from campaign.window import prose
from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Rect
from campaign.window.lessons.arrow import point_at
from campaign.window.lessons.coach import Coach
from campaign.window.lessons.offers import take_offer, try_again
from campaign.window.pointer import pointer
from campaign.window.theme import (
    BODY,
    BOLD,
    FAINT,
    GOOD,
    NIGHT,
    QUIET,
    SMALL,
    SMALL_BOLD,
    TEXT,
    TINY,
    WHITE,
    TextStyle,
    faded,
    mixed,
    rgb,
)
from campaign.window.underlay import underlay

GROUND = rgb(0x10282C)
HEIGHT = 134
ROOMY = 950  # points across, in which the larger type fits any step in three lines
WATCH = "Watch what happens. The buttons in the panel pause it, or change its pace."


@lru_cache(maxsize=64)
def _parsed(markdown: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(MarkdownIt().parseInline(markdown))


class CoachStrip:
    def __init__(self, coach: Coach) -> None:
        self.coach = coach
        self.aim = ""  # the name of what is pointed at
        self.overflows = False

    def draw(self, rect: Rect, screen: Rect) -> None:
        """Call this last in a frame, once all that it may point at has been laid out."""
        coach = self.coach
        coach.look()
        underlay.put(rect, GROUND)
        pointer.keep_clear(rect)
        Canvas().line((rect.x, rect.y + 1), (rect.right, rect.y + 1), GOOD, 2)
        head, rest = rect.inset(16, 7).cut_top(26)
        body, foot = rest.cut_top(rest.height - 30)
        with ui.region("coach", rect):
            self._head(head)
            text = coach.cue.text if coach.cue else coach.lesson.closing if coach.ended else WATCH
            color = TEXT if coach.cue or coach.ended else QUIET
            style = BODY if rect.width >= ROOMY else SMALL
            prose.write(_parsed(text), PLAYING, body, style, color)
            self.overflows = (
                prose.lines_of(_parsed(text), PLAYING, style, body.width)[1][1] > body.height + 1
            )
            self._foot(foot, TextStyle(style.size, True))
        if (draft := coach.play.deciding) and draft.given:
            coach.hear(draft)
        self.aim = next((name for name in coach.task().point if name in pointer.bounds), "")
        if self.aim:
            point_at(pointer.bounds[self.aim], screen)

    def _head(self, rect: Rect) -> None:
        coach, canvas, y = self.coach, Canvas(), rect.y + 11
        parts, done = coach.lesson.parts, coach.ended and not coach.cue
        x = canvas.text((rect.x, y), f"Lesson {LESSONS.index(coach.name) + 1}", QUIET, SMALL) + 14
        for number in range(len(parts)):
            reached = done or number <= coach.reached
            canvas.disc((x + 11 * number, y), 3.5, GOOD if reached else faded(FAINT, 0.6))
        canvas.text((x + 11 * len(parts) + 4, y), "Well done" if done else coach.part, GOOD, BOLD)
        rule = coach.cue.step.rule if coach.cue else ""
        imgui.set_cursor_screen_pos((rect.right - 3 * 104 + 4, rect.y))
        with ui.tight(), ui.styled(button=faded(WHITE, 0.07), text=QUIET):
            about, barred = f"Opens {rule}.", "" if rule else "This step has no rule of its own."
            if ui.button("Read the rule", about, width=100, style=TINY, barred=barred):
                pointer.cited = rule
            imgui.same_line()
            if ui.button("Start over", "With new dice.", width=100, style=TINY):
                coach.play.attempt(partial(try_again, coach.play.app, coach.name))
            imgui.same_line()
            if ui.button("Play on alone", "The same game, with no coach.", width=100, style=TINY):
                play = coach.play
                play.animation_queue.paused = False
                play.change_seats(partial(play.seat.set_lesson, ""))

    def _foot(self, rect: Rect, style: TextStyle) -> None:
        coach, cue = self.coach, self.coach.cue
        imgui.set_cursor_screen_pos((rect.x, rect.y + 2))
        if cue is None:
            for number, offer in enumerate(coach.lesson.offers if coach.ended else ()):
                if _button(offer.label, offer.about, bright=number == 0):
                    coach.play.attempt(partial(take_offer, coach.play.app, offer, coach.lesson))
                imgui.same_line()
            return
        if not cue.task:
            if _button("Continue", key=None if imgui.get_io().nav_visible else ui.Key.space):
                coach.go_on()
        elif cue.wanted or cue.step.when.unordered:
            imgui.set_cursor_screen_pos((rect.right - 100, rect.y + 5))
            with ui.tight(), ui.styled(button=faded(WHITE, 0.07), text=QUIET):
                if ui.button("Skip this", "Goes on without that order.", width=100, style=TINY):
                    coach.go_on()
        Canvas().text((rect.x, rect.centre[1] + 1), coach.task().words, GOOD, style)


def _button(label: str, about: str = "", bright: bool = True, key: ui.Key | None = None) -> bool:
    glow = mixed(GOOD, WHITE, 0.3)
    colors = {"text": NIGHT, "button": GOOD, "button_hovered": glow, "button_active": glow}
    with ui.tight(22, 6), ui.styled(SMALL_BOLD, **colors if bright else {}):
        return ui.button(label, about, key=key, style=SMALL_BOLD, name=f"coach: {label}")
