"""`seas act`: one order, and the computer's answer."""

from campaign.cli.console import out
from campaign.cli.log import print_events
from campaign.cli.requests import in_brief
from campaign.cli.terminal import battle_weight
from campaign.session import Session
from campaign.session.seat import CONTINUE
from tactical.core.errors import IllegalActionError
from tactical.core.events import Event
from tactical.core.names import fold
from tactical.core.sides import title


def act_once(session: Session, order: str, quiet: bool) -> None:
    """Nothing is printed until the computer has answered, so a closed pipe cannot stop it."""
    side = session.viewer() if session.seating.people() else None
    weight = battle_weight(session, side)
    said, events = _take(session, order)
    reports = [(events, weight)]
    weight = battle_weight(session, side)
    for events in session.advance():
        reports.append((events, weight))
        weight = battle_weight(session, side)
    if quiet:
        return
    out.print(said, soft_wrap=True)
    for events, weight in reports:
        print_events(session.game, events, [side] if side else session.game.sides, weight)
    if (decision := session.decision()) is None:
        return
    if side in (None, decision.side) or not session.access.in_secret_battle:
        out.print(f"{title(decision.side)}: {decision.prompt}", style="bold", soft_wrap=True)
    else:
        out.print(f"To move: {title(decision.side)}.", style="bold")


def _take(session: Session, order: str) -> tuple[str, list[Event]]:
    word = fold(order)
    if session.waits_for_continue():
        if word != CONTINUE:
            raise IllegalActionError(
                f'It is the computer\'s move. The action "{CONTINUE}" lets it play.'
            )
        return "The computer plays.", []
    if word == "undo":
        return f"Taken back: {'; '.join(in_brief(session, session.undo()))}", []
    if word == "redo":
        raise IllegalActionError("Only a game in play can redo: give the order again.")
    if word.startswith("auto ") and session.seating.people():
        session.delegate(session.viewer(), word.removeprefix("auto "))
        return "The computer plays.", []
    actions = session.suggestion() if word == "auto" else session.read(order)
    return f"Ordered: {'; '.join(in_brief(session, actions))}", session.submit(actions)
