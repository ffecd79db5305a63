"""The campaign's position, drawn for a terminal."""

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import colored, table
from campaign.rules.control import controller, cut_off
from campaign.rules.repair import repair_points
from campaign.state.board import Area, Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import AWAITED, Duty, Position
from campaign.text.chart.situation import condition, count_up, due_on, factors, leaving_on
from campaign.text.score import standing, verdict
from tactical.core.names import listed
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title
from tactical.core.wording import name_of

KEY = (
    "CV carrier, BB battleship, CA cruiser; (in brackets) sweeping, not patrolling.\n"
    "J/A is the points to each side. A ship's 4-5-3 is its guns, armor and speed."
)


def _at_sea(position: Position, area: Area, side: Side) -> Text:
    units = position.units_at(area, side)
    sweeping = [u for u in units if u.is_ship and position.duty[u.id] is not Duty.PATROL]
    parts = [count_up([unit for unit in units if unit not in sweeping])]
    parts += [f"({count_up(sweeping)})"] if sweeping else []
    return colored(" ".join(parts).strip(), side)


def heading(game: Campaign) -> Rule:
    if game.over:
        return Rule(Text(verdict(game.result), style="bold"))
    date = game.board.rules.dates[game.turn - 1]
    bid = f" (bid {game.options.bid:g})" if game.options.bid else ""
    text = f"Turn {game.turn} of {game.board.turns}, {date}. {standing(game.score)}{bid}"
    return Rule(Text(text, style="bold"))


def _place_notes(position: Position, place: Place) -> str:
    points = repair_points(position, place)
    notes = [f"repairs {points}"] if points else []
    return ", ".join([*notes, "cut off"] if cut_off(position, place) else notes)


def chart(game: Campaign) -> RenderableType:
    key = Text(KEY, style="dim")
    return Group(heading(game), *_harbors(game), "", _areas(game), *_prospect(game), key)


def seas(game: Campaign) -> RenderableType:
    return Group(heading(game), _areas(game))


def _areas(game: Campaign) -> RenderableType:
    position, board = game.position, game.board
    areas = table("", "Area", "J/A", "Flag", "Japan", "Allies")
    for area in board.areas:
        flag = position.holder[area.id]
        forces = [_at_sea(position, area, side) for side in SIDES]
        points = f"{area.points[JAPAN]}/{area.points[ALLIES]}"
        areas.add_row(
            area.code, area.name, points, colored(title(flag) if flag else "-", flag), *forces
        )
    return areas


def _harbors(game: Campaign) -> list[RenderableType]:
    position, board = game.position, game.board
    places = table("Port or base", "Touches", "Held by", "Units", "")
    quiet: dict[Side, list[str]] = {side: [] for side in SIDES}
    for place in board.places:
        owner = JAPAN if position.holds(JAPAN, place) else ALLIES
        units = position.units_at(place, owner)
        if not (units or cut_off(position, place)):
            quiet[owner].append(place.name)
            continue
        name = Text(place.name, style="bold" if place.is_port else "")
        touches = " ".join(area.code for area in place.touches)
        held = colored(title(owner), owner), colored(count_up(units), owner)
        places.add_row(name, touches, *held, _place_notes(position, place))
    bases = [
        colored(f"Empty, held by {name_of(s)}: {', '.join(quiet[s])}", s) for s in SIDES if quiet[s]
    ]
    return [places, *bases]


def _prospect(game: Campaign) -> list[Text]:
    if game.position.phase not in ("air units", "marines", "sweeps", "submarines", "battles"):
        return []
    flags = [(area, controller(game.position, area)) for area in game.board.areas]
    japan, allies = (sum(a.points[side] for a, flag in flags if flag is side) for side in SIDES)
    return [Text(f"Undisputed so far this turn: Japan {japan} points, the Allies {allies}.")]


def roster(position: Position, units: list[Unit]) -> RenderableType:
    grid = table("Unit", "Kind", "Factors", "Where", "Doing", "Damage")
    for unit in sorted(units, key=lambda unit: (unit.side is ALLIES, position.at[unit.id])):
        doing = position.duty[unit.id].value if position.on_chart(unit) else ""
        doing = "at sea" if doing == "sweep" and not unit.is_ship else doing
        doing = f"turn {position.due[unit.id]}" if position.at[unit.id] == AWAITED else doing
        hurt = condition(position, unit) if position.on_chart(unit) else ""
        name = colored(unit.name, unit.side)
        grid.add_row(
            name, unit.kind.value, factors(position, unit), position.where(unit), doing, hurt
        )
    return Group(
        grid, Text("Factors: gunnery-armor-speed, and airstrike; + is the bonus.", style="dim")
    )


def borders(game: Campaign) -> RenderableType:
    grid = table("", "Area", "Borders", "Ports and bases")
    for area in game.board.areas:
        places = [colored(p.name, game.position.holder[p.id]) for p in area.places]
        near = " ".join(other.code for other in area.borders)
        grid.add_row(area.code, area.name, near, Text(", ").join(places))
    return grid


def arrivals(game: Campaign) -> RenderableType:
    position, grid = game.position, table(">Turn", "Japan", "Allies", "Leaving")
    for turn in range(game.turn, game.board.turns + 1):
        due = due_on(position, turn)
        coming = [colored(", ".join(u.name for u in due if u.side is s), s) for s in SIDES]
        leaving = [unit.name for unit in leaving_on(position, turn)]
        if due or leaving:
            grid.add_row(str(turn), *coming, ", ".join(leaving))
    return grid


def record(game: Campaign) -> RenderableType:
    """The score and the losses, turn by turn."""
    position, units = game.position, game.board.units
    grid = table(">Turn", ">Score", "Japan lost", "Allies lost")
    for turn in range(1, game.turn + 1):
        lost = [units[loss.unit] for loss in position.losses if loss.turn == turn]
        score = (
            f"{position.score_by_turn[turn - 1]:+}" if turn <= len(position.score_by_turn) else ""
        )
        names = [colored(listed([u.name for u in lost if u.side is s]), s) for s in SIDES]
        grid.add_row(str(turn), score, *names)
    return Group(grid, Text("The score is Japan's lead.", style="dim"))
