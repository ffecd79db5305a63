"""What can be done once a game is over. Screens hold the panel, and so are loaded late."""

from imgui_bundle import imgui

from campaign.session import Session
from campaign.session.new_game import any_seed
from campaign.state.game import Campaign
from campaign.store.seating import HUMAN
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.diary.screen import diary_button
from campaign.window.play.play import Play
from tactical.core.game import Battle
from tactical.resolvers import start_battle


def afterwards(play: Play) -> None:
    game, save = play.session.game, play.session.save
    width = ui.share(2 if isinstance(game, Campaign) else 3)
    if isinstance(game, Campaign):
        diary_button(play.app, save, width)
    else:
        _rematches(play, game, width)
    imgui.same_line()
    about = "Step through it, and branch a new game from any moment."
    if save and ui.button("Replay", about, width=width):
        from campaign.window.play.replay_screen import ReplayScreen

        play.attempt(lambda: play.app.open(ReplayScreen(play.app, save.path)))
    if ui.main_button("Back to the menu"):
        play.app.back()


def _rematches(play: Play, battle: Battle, width: float) -> None:
    first, second = (play.session.seating.seats[side].player for side in battle.sides)
    if ui.button("Fight again", "The same battle, with new dice.", width=width):
        play.attempt(lambda: _rematch(play.app, battle, first, second))
    imgui.same_line()
    one_person = (first == HUMAN) != (second == HUMAN)
    can_change = one_person and len(battle.scenario().seats) == 2
    barred = "" if can_change else "There is no other side to take."
    if ui.button("Change sides", "The same battle, as the enemy.", width=width, barred=barred):
        play.attempt(lambda: _rematch(play.app, battle, second, first))


def _rematch(app: App, battle: Battle, first: str, second: str) -> None:
    from campaign.window.play.screen import GameScreen

    path, seed = app.folder.new(app.folder.unused_name("battle")), any_seed(None)
    game = start_battle(battle.scenario(), seed, battle.game_data())
    app.open_from_menu(GameScreen(app, Session.begin(game, first, second, seed, path)))
