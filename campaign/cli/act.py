"""`seas act`: one order, and the computer's answer."""

from campaign.cli.choices import read_back
from campaign.cli.console import out
from campaign.cli.display import display_for
from campaign.cli.log import battle_weight, print_events
from campaign.cli.reports import reports_after
from campaign.cli.status import COMPUTER_TO_MOVE
from campaign.session.seat import CONTINUE
from campaign.session.seats import Seats
from tactical.core.errors import IllegalActionError
from tactical.core.events import Event
from tactical.core.names import fold
from tactical.core.sides import title


def act_once(seats: Seats, order: str, quiet: bool) -> None:
    """Gives the order and lets the computer answer. Nothing is printed until then, so that a
    closed pipe cannot stop the computer halfway."""
    side = seats.viewer().side if seats.people else None
    weight = battle_weight(seats, side)
    said, events = _give_order(seats, order)
    reports = [(events, weight, [] if quiet else reports_after(seats, side, events))]
    weight = battle_weight(seats, side)
    for events in seats.advance():
        reports.append((events, weight, [] if quiet else reports_after(seats, side, events)))
        weight = battle_weight(seats, side)
    if quiet:
        return
    out.print(said, soft_wrap=True)
    next_seat = seats.viewer()
    for events, weight, parts in reports:
        print_events(next_seat.known, events, [side] if side else list(seats.players), weight)
        for part in parts:
            out.print(part)
    if (decision := next_seat.decision) is None:
        return
    if side in (None, decision.side) or not seats.in_secret_battle:
        out.print(f"{title(decision.side)}: {decision.prompt}", style="bold", soft_wrap=True)
    else:
        out.print(f"To move: {title(decision.side)}.", style="bold")


def _give_order(seats: Seats, order: str) -> tuple[str, list[Event]]:
    """Returns a line that says what was done, and the events that came of it."""
    seat, word = seats.viewer(), fold(order)
    if seat.waits_for_continue:
        if word != CONTINUE:
            raise IllegalActionError(COMPUTER_TO_MOVE)
        return "The computer plays.", []
    if word == "undo":
        return f"Taken back: {'; '.join(read_back(seat, seat.undo()))}", []
    if word == "redo":
        raise IllegalActionError("Only a game in play can redo: give the order again.")
    if word.startswith("auto ") and seats.people:
        seat.delegate(word.removeprefix("auto "))
        return "The computer plays.", []
    display = display_for(seat)
    actions = display.suggestion(seat) if word == "auto" else display.read(seat, order)
    said, events = f"Ordered: {'; '.join(read_back(seat, actions))}", seat.submit(actions)
    return "\n".join([said, *display.consequences(seat, actions)]), events
