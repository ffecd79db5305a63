"""Opens a lesson, or what it offers next."""

from campaign.session.lessons import begin_lesson, take_up_lesson
from campaign.session.new_game import begin_battle
from campaign.text.lessons import Lesson, LessonOffer
from campaign.window.app import App
from tactical.scenarios import load_scenario


def open_lesson(app: App, name: str) -> None:
    app.play(take_up_lesson(app.folder, name))


def try_again(app: App, name: str) -> None:
    app.play(begin_lesson(app.folder, name, None))


def take_offer(app: App, offer: LessonOffer, after: Lesson) -> None:
    if offer.begins == "lesson":
        open_lesson(app, offer.name)
    elif offer.begins == "scenario":
        setup = load_scenario(offer.name)
        app.play(begin_battle(app.folder, setup, after.side, after.opponent, None, None))
    else:
        app.open_from_menu(app.routes.new_campaign(app))
