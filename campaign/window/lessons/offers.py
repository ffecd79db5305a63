"""Opens a lesson, or what it offers next. Screens hold the coach, and so are loaded late."""

from campaign.session import Session
from campaign.session.new_game import begin_battle
from campaign.window.app import App
from campaign.window.lessons.beginning import begin_lesson, take_up_lesson
from campaign.window.lessons.schema import Lesson, Offer
from tactical.scenarios import load_scenario


def _open(app: App, session: Session) -> None:
    from campaign.window.play.screen import GameScreen

    app.open_from_menu(GameScreen(app, session))


def open_lesson(app: App, name: str) -> None:
    _open(app, take_up_lesson(app.folder, name))


def try_again(app: App, name: str) -> None:
    _open(app, begin_lesson(app.folder, name, None))


def take_offer(app: App, offer: Offer, after: Lesson) -> None:
    if offer.begins == "lesson":
        open_lesson(app, offer.name)
    elif offer.begins == "scenario":
        setup = load_scenario(offer.name)
        _open(app, begin_battle(app.folder, setup, after.side, after.opponent, None, None).session)
    else:
        from campaign.window.menus.new_campaign import NewCampaign

        app.open_from_menu(NewCampaign(app))
