"""The results of `seas ladder`, as a table."""

from campaign.cli.console import Columns, out, table_of
from campaign.lab.ladder import MatchResult

COLUMNS: Columns[MatchResult] = {
    "Player": lambda match: match.first,
    "Against": lambda match: match.second,
    ">Pairs": lambda match: str(match.pairs),
    ">Won": lambda match: f"{match.won} ({match.share:.0%})",
    ">Drawn": lambda match: str(match.drawn),
    ">95% interval": lambda match: "{:.0%} to {:.0%}".format(*match.interval),
    ">Mean sum": lambda match: f"{match.mean_total:+.1f} ±{match.margin:.1f}",
}


def print_standings(standings: list[MatchResult]) -> None:
    if contests := [each for each in standings if each.first != each.second]:
        out.print(table_of(contests, COLUMNS))
    for each in standings:
        if each.first == each.second:
            leads = ", ".join(f"{lead:.1f}" for lead in each.lead_by_turn)
            out.print(f"{each.first.title()} against itself, over {each.pairs} games.")
            out.print(f"Japan's mean lead after each turn: {leads}.")
            out.print(f"The median score, which is the even bid: {each.median_score:g}.")
