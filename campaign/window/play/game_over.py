"""The buttons that are offered once a game is over."""

from imgui_bundle import imgui

from campaign.session.new_game import begin_rematch
from campaign.state.game import Campaign
from campaign.store.seating import HUMAN
from campaign.window import widgets as ui
from campaign.window.diary.screen import diary_button
from campaign.window.play.play import Play
from tactical.core.game import Battle


def game_over_buttons(play: Play) -> None:
    app, game, path = play.app, play.seat.known, play.seats.path
    width = ui.share(2 if isinstance(game, Campaign) else 3)
    if isinstance(game, Campaign):
        diary_button(app, path, play.seats.diary, True, width)
    else:
        _rematches(play, game, width)
    imgui.same_line()
    about = "Step through it, and branch a new game from any moment."
    if path and ui.button("Replay", about, width=width):
        play.attempt(lambda: app.open(app.routes.replay(app, path)))
    if ui.main_button("Back to the menu"):
        play.app.back()


def _rematches(play: Play, battle: Battle, width: float) -> None:
    first, second = (play.seats.players[side] for side in battle.sides)
    if ui.button("Fight again", "The same battle, with new dice.", width=width):
        play.attempt(lambda: play.app.play(begin_rematch(play.app.folder, battle, first, second)))
    imgui.same_line()
    one_person = (first == HUMAN) != (second == HUMAN)
    can_change = one_person and len(battle.scenario().seats) == 2
    barred = "" if can_change else "There is no other side to take."
    if ui.button("Change sides", "The same battle, as the enemy.", width=width, barred=barred):
        play.attempt(lambda: play.app.play(begin_rematch(play.app.folder, battle, second, first)))
