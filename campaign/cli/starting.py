"""Opens a game in the terminal, for the commands and the menu alike."""

from campaign.cli.battle_request import brief
from campaign.cli.terminal import Terminal
from campaign.session import Session
from tactical.core.game import Battle

RECAP_COMMITS = 2


def play(session: Session, until_turn: int | None = None) -> None:
    """Starts with what happened last, so that a person knows where he was."""
    if isinstance(session.game, Battle) and session.game.turn == 1:
        brief(session.game.scenario())
    Terminal(session, until_turn).run(session.recent_events(RECAP_COMMITS))
