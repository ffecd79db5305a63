"""The foot of the panel: advice and notices, and then every button that applies."""

from imgui_bundle import imgui

from campaign.window import widgets as ui
from campaign.window.play.adviser import Adviser
from campaign.window.play.controls import pace_buttons, policy_buttons, seat_buttons, step_buttons
from campaign.window.play.game_over import game_over_buttons
from campaign.window.play.main_area import MainArea
from campaign.window.play.orders import closing_buttons, order_buttons
from campaign.window.play.play import Play
from campaign.window.theme import ALARM, TEXT
from tactical.core.topics import Topic


def foot(play: Play, main_area: MainArea, adviser: Adviser) -> None:
    draft = play.deciding
    if draft:
        adviser.draw(draft, main_area)
    if words := (draft.complaint if draft else "") or play.notice:
        ui.note(words, ALARM)
    if play.news:
        ui.note(play.news, TEXT)
    if draft and draft.decision.topic is Topic.HOW_TO_FIGHT:
        policy_buttons(play, draft.seat)
    battle = play.seat.battle
    has_form = draft and battle and main_area.battle_screens.of(battle).form(play)
    if draft and draft.picked and not has_form:
        imgui.separator()
        with ui.tight():
            order_buttons(draft)
    imgui.separator()
    seat_buttons(play, main_area)
    if draft:
        step_buttons(play, draft, adviser)
        closing_buttons(draft)
    elif play.animation_queue.animation or not play.seat.over:
        pace_buttons(play)
    else:
        game_over_buttons(play)
