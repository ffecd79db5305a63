"""The results of `seas ladder`, as a table."""

from campaign.cli.console import out, table
from campaign.lab.ladder import Standing


def print_standings(standings: list[Standing]) -> None:
    grid = table("Player", "Against", ">Pairs", ">Won", ">Drawn", ">95% interval", ">Mean sum")
    for each in standings:
        low, high = each.interval
        won, mean = f"{each.won} ({each.share:.0%})", f"{each.mean_total:+.1f} ±{each.margin:.1f}"
        if each.first != each.second:
            row = (str(each.pairs), won, str(each.drawn), f"{low:.0%} to {high:.0%}", mean)
            grid.add_row(each.first, each.second, *row)
    if grid.row_count:
        out.print(grid)
    for each in standings:
        if each.first == each.second:
            leads = ", ".join(f"{lead:.1f}" for lead in each.lead_by_turn)
            out.print(f"{each.first.title()} against itself, over {each.pairs} games.")
            out.print(f"Japan's mean lead after each turn: {leads}.")
            out.print(f"The median score, which is the even bid: {each.median_score:g}.")
