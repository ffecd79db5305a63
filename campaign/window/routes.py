"""Makes the screens that open one another. Each is imported only when it is first wanted, so that
the menu is drawn sooner."""

from pathlib import Path
from typing import TYPE_CHECKING

from campaign.window.app import App, Screen, ScreenRoutes

if TYPE_CHECKING:
    from campaign.session.seats import Seats


def _game(app: App, seats: "Seats") -> Screen:
    from campaign.window.play.screen import GameScreen

    return GameScreen(app, seats)


def _replay(app: App, path: Path) -> Screen:
    from campaign.window.play.replay_screen import ReplayScreen

    return ReplayScreen(app, path)


def _new_campaign(app: App) -> Screen:
    from campaign.window.menus.new_campaign import NewCampaign

    return NewCampaign(app)


ROUTES = ScreenRoutes(_game, _replay, _new_campaign)
