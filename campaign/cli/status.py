"""`seas status`: the position as one side may see it."""

from campaign.cli import chart, choices
from campaign.cli.console import colored, out
from campaign.session.seat import CONTINUE, Seat
from campaign.text.chart.offers import line_up
from tactical.core.sides import title

COMPUTER_TO_MOVE = f'It is the computer\'s move. The action "{CONTINUE}" lets it play.'


def print_status(seat: Seat) -> None:
    out.print(*choices.overview(seat), sep="\n")
    on_the_chart = seat.battle is None
    if seat.to_move is None:
        if on_the_chart:
            out.print(chart.record(seat.campaign))
    elif seat.waits_for_continue:
        out.print(COMPUTER_TO_MOVE)
    elif seat.decision is None:
        out.print(f"To move: {title(seat.to_move)}.")
    else:
        for line in line_up(seat.campaign) if on_the_chart else ():
            out.print(colored(*line))
        out.print(choices.choices(seat, seat.decision, hint=False))
