"""The foot of the panel: advice and notices, and then every button that applies."""

from imgui_bundle import imgui

from campaign.window import widgets as ui
from campaign.window.play.afterwards import afterwards
from campaign.window.play.controls import pace_buttons, policy_buttons, seat_buttons, step_buttons
from campaign.window.play.counsel import Counsel
from campaign.window.play.orders import closing_buttons, order_buttons
from campaign.window.play.play import Play
from campaign.window.play.stage import Stage
from campaign.window.theme import ALARM, TEXT
from tactical.core.topics import Topic


def foot(play: Play, stage: Stage, counsel: Counsel) -> None:
    picking = play.deciding
    if picking:
        counsel.draw(picking, stage)
    if words := (picking.complaint if picking else "") or play.notice:
        ui.note(words, ALARM)
    if play.news:
        ui.note(play.news, TEXT)
    if picking and picking.decision.topic is Topic.HOW_TO_FIGHT:
        policy_buttons(play, picking.decision.side)
    battle = play.session.battle
    has_form = picking and battle and stage.theatres.of(battle).form(play)
    if picking and picking.picked and not has_form:
        imgui.separator()
        with ui.tight():
            order_buttons(picking)
    imgui.separator()
    seat_buttons(play, stage)
    if picking:
        step_buttons(play, picking, counsel)
        closing_buttons(picking)
    elif play.reel.beat or not play.session.game.over:
        pace_buttons(play)
    else:
        afterwards(play)
