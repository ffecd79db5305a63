"""The campaign's position, drawn for a terminal."""

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import Columns, colored, table_of
from campaign.rules.control import cut_off
from campaign.state.board import Area, Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Position
from campaign.text.chart import overview
from campaign.text.chart.situation import condition, count_up, due_on, factors, leaving_on
from tactical.core.names import listed
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title
from tactical.core.wording import name_of


def heading(game: Campaign) -> Rule:
    return Rule(Text(overview.headline(game), style="bold"))


def chart(game: Campaign) -> RenderableType:
    """Returns the whole chart: the ports and bases, and then the sea areas."""
    parts = [heading(game), *_ports_and_bases(game.position), "", _areas(game.position)]
    if points := overview.undisputed_points(game.position):
        parts.append(Text(points))
    return Group(*parts, Text(overview.CHART_KEY, style="dim"))


def seas(game: Campaign) -> RenderableType:
    """Returns the sea areas alone."""
    return Group(heading(game), _areas(game.position))


def _side_name(side: Side | None) -> Text:
    return colored(title(side) if side else "-", side)


def _areas(position: Position) -> RenderableType:
    columns: Columns[Area] = {
        "": lambda area: area.code,
        "Area": lambda area: area.name,
        "J/A": lambda area: f"{area.points[JAPAN]}/{area.points[ALLIES]}",
        "Flag": lambda area: _side_name(position.holder[area.id]),
        "Japan": lambda area: colored(overview.force_at_sea(position, area, JAPAN), JAPAN),
        "Allies": lambda area: colored(overview.force_at_sea(position, area, ALLIES), ALLIES),
    }
    return table_of(position.board.areas, columns)


def _ports_and_bases(position: Position) -> list[RenderableType]:
    """Returns a table of the places that have units or are cut off, and lines naming the rest."""

    def owner(place: Place) -> Side:
        return JAPAN if position.holds(JAPAN, place) else ALLIES

    def units(place: Place) -> list[Unit]:
        return position.units_at(place, owner(place))

    columns: Columns[Place] = {
        "Port or base": lambda place: Text(place.name, style="bold" if place.is_port else ""),
        "Touches": lambda place: " ".join(area.code for area in place.touches),
        "Held by": lambda place: _side_name(owner(place)),
        "Units": lambda place: colored(count_up(units(place)), owner(place)),
        "": lambda place: overview.place_notes(position, place),
    }
    places = position.board.places
    notable = [place for place in places if units(place) or cut_off(position, place)]
    parts: list[RenderableType] = [table_of(notable, columns)]
    for side in SIDES:
        if empty := [p.name for p in places if p not in notable and owner(p) is side]:
            parts.append(colored(f"Empty, held by {name_of(side)}: {', '.join(empty)}", side))
    return parts


def roster(position: Position, units: list[Unit]) -> RenderableType:
    columns: Columns[Unit] = {
        "Unit": lambda unit: colored(unit.name, unit.side),
        "Kind": lambda unit: unit.kind.value,
        "Factors": lambda unit: factors(position, unit),
        "Where": lambda unit: position.where(unit),
        "Doing": lambda unit: overview.doing(position, unit),
        "Damage": lambda unit: condition(position, unit) if position.on_chart(unit) else "",
    }
    in_order = sorted(units, key=lambda unit: (unit.side is ALLIES, position.at[unit.id]))
    return Group(table_of(in_order, columns), Text(overview.FACTORS_KEY, style="dim"))


def borders(game: Campaign) -> RenderableType:
    holder = game.position.holder
    columns: Columns[Area] = {
        "": lambda area: area.code,
        "Area": lambda area: area.name,
        "Borders": lambda area: " ".join(other.code for other in area.borders),
        "Ports and bases": lambda area: Text(", ").join(
            colored(place.name, holder[place.id]) for place in area.places
        ),
    }
    return table_of(game.board.areas, columns)


def arrivals(game: Campaign) -> RenderableType:
    position = game.position

    def arriving(turn: int, side: Side) -> Text:
        return colored(", ".join(u.name for u in due_on(position, turn) if u.side is side), side)

    columns: Columns[int] = {
        ">Turn": str,
        "Japan": lambda turn: arriving(turn, JAPAN),
        "Allies": lambda turn: arriving(turn, ALLIES),
        "Leaving": lambda turn: ", ".join(unit.name for unit in leaving_on(position, turn)),
    }
    turns = range(game.turn, game.board.turns + 1)
    return table_of([n for n in turns if due_on(position, n) or leaving_on(position, n)], columns)


def record(game: Campaign) -> RenderableType:
    """Returns the score and the losses, turn by turn."""
    scores = game.position.score_by_turn

    def lost(turn: int, side: Side) -> Text:
        units = [game.board.units[loss.unit] for loss in game.position.losses if loss.turn == turn]
        return colored(listed([unit.name for unit in units if unit.side is side]), side)

    columns: Columns[int] = {
        ">Turn": str,
        ">Score": lambda turn: f"{scores[turn - 1]:+}" if turn <= len(scores) else "",
        "Japan lost": lambda turn: lost(turn, JAPAN),
        "Allies lost": lambda turn: lost(turn, ALLIES),
    }
    grid = table_of(range(1, game.turn + 1), columns)
    return Group(grid, Text("The score is Japan's lead.", style="dim"))
