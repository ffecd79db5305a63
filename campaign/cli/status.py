"""`seas status`: the position as one side may see it."""

from campaign.cli import chart, choices
from campaign.cli.console import out
from campaign.cli.display import display_of
from campaign.session import Session
from campaign.session.seat import CONTINUE
from campaign.state.game import Campaign
from tactical.core.decision import Decision
from tactical.core.sides import Role, Side, title


def _open_to(session: Session, side: Side) -> Decision | None:
    decision = session.decision()
    if decision is None or session.waits_for_continue():
        return None
    return decision if decision.side is side or decision.role is Role.CAMPAIGN else None


def print_status(session: Session, side: Side) -> None:
    game, battle, decision = session.game, session.battle, session.decision()
    open_decision = _open_to(session, side)
    if battle is not None:
        out.print(*display_of(battle).overview(battle.view(side)), sep="\n")
    elif isinstance(game, Campaign):
        out.print(chart.chart(game))
        if game.over:
            out.print(chart.record(game))
    if open_decision is not None:
        if battle is None and isinstance(game, Campaign):
            for line in choices.line_up(game):
                out.print(line)
        out.print(choices.choices(session, open_decision, hint=False))
    elif session.waits_for_continue():
        out.print(f'It is the computer\'s move. The action "{CONTINUE}" lets it play.')
    elif decision is not None:
        out.print(f"To move: {title(decision.side)}.")
