"""A surface action's ships, orders and chances, as tables."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import COLORS, colored, out, table
from campaign.cli.surface.plot import letter
from campaign.text.surface import situation
from campaign.text.surface.cards import card_lines, main_guns, troubles
from tactical.core.decision import Action, Decision
from tactical.core.names import listed
from tactical.core.sides import Side
from tactical.surface import previews
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Division, Presence, Ship
from tactical.surface.rules.torpedo_orders import torpedoes_ready
from tactical.surface.sea import compass
from tactical.surface.status import whereabouts


def heading(known: SurfaceBattle) -> list[RenderableType]:
    when = situation.time_of(known)
    sky = situation.conditions(known.weather, known.night, known.visibility)
    return [
        Rule(Text(f"{known.setup.name}. {when}", style="bold")),
        Text(f"{sky}. The {known.setup.rules} rules."),
    ]


def _boxes(known: SurfaceBattle, ship: Ship) -> Text:
    return Text.assemble(("x" * ship.damage, "red"), "□" * (known.card(ship).hull - ship.damage))


def _named(known: SurfaceBattle, side: Side, ship: Ship) -> Text:
    return Text.assemble((letter(known, side, ship), f"bold {COLORS[ship.side]}"), f" {ship.name}")


def _orders(known: SurfaceBattle, division: Division, plotting: bool) -> Text:
    orders = ", ".join([situation.helm_orders(known, division), *situation.other_orders(division)])
    line = Text.assemble(colored(division.name, division.side), f": {orders}.")
    if plotting:
        sentences = situation.next_move(known, division)
        for sentence, style in zip(sentences, (None, "dim", "yellow"), strict=True):
            line.append(f" {sentence}" if sentence else "", style)
    return line


def own_ships(known: SurfaceBattle, side: Side, plotting: bool) -> list[RenderableType]:
    grid = table("Yours", "Course", ">Knots", "Hull", "Guns", ">Tubes", "")
    for division in known.commanded(side):
        for ship in known.ships_of(division):
            tubes = torpedoes_ready(known, ship)
            grid.add_row(
                _named(known, side, ship),
                compass(ship.heading),
                f"{ship.speed}/{known.top_speed(ship)}",
                _boxes(known, ship),
                main_guns(known.card(ship), ship.lost),
                str(tubes) if known.card(ship).tubes else "",
                Text(troubles(ship), "yellow"),
            )
    orders = [_orders(known, division, plotting) for division in known.commanded(side)]
    return [*([grid] if orders else []), *orders, *_others(known, side)]


def contacts(known: SurfaceBattle, side: Side) -> list[RenderableType]:
    own, enemy = known.afloat(side), known.opponent(side)
    grid = table("In sight", "Course", ">Knots", "Hull", "Bearing and range", "From", "")
    for ship in known.afloat(enemy):
        nearest = min(own, key=ship.yards_to, default=None)
        radar = "radar" if situation.by_radar_alone(known, ship) else ""
        lit = "lit" if known.night and known.is_lit(ship) else radar
        grid.add_row(
            _named(known, side, ship),
            compass(ship.heading),
            str(ship.speed),
            _boxes(known, ship),
            *(
                (situation.bearing_and_range(nearest, ship), letter(known, side, nearest))
                if nearest
                else ("", "")
            ),
            Text("fire" if "fire" in ship.troubles else lit, "yellow"),
        )
    return [*([grid] if grid.rows else []), *_others(known, enemy)]


def _others(known: SurfaceBattle, side: Side) -> list[Text]:
    groups: dict[str, list[str]] = {}
    for ship in known.ships:
        if ship.side is side and ship.status is not AFLOAT:
            groups.setdefault(whereabouts(known, ship), []).append(ship.name)
    return [colored(f"{how.capitalize()}: {listed(names)}.", side) for how, names in groups.items()]


def card(known: SurfaceBattle, ship: Ship) -> RenderableType:
    grid = table("", "")
    grid.show_header, grid.box = False, None
    for name, words in card_lines(known, ship):
        if name == "Hull":
            speeds = " ".join(map(str, known.card(ship).speeds[:-1]))
            grid.add_row(name, _boxes(known, ship).append(f"  {words}; knots by box: {speeds}"))
        elif name != "Speed" or ship.status is not Presence.UNSEEN:
            grid.add_row(name, words)
    title = colored(f"{ship.name}, {whereabouts(known, ship)}", ship.side)
    return Group("", title, grid)


def _shots(
    known: SurfaceBattle, shots: Sequence[tuple[str, previews.ShotPreview]]
) -> RenderableType:
    """A table of shots. Where their details do not fit in a column, each goes under its shot."""
    chance = ">To hit" if known.fixed.salvo else ">Straddle"
    headings = ("Ship", "Battery", "Target", ">Yards", chance)
    rows = [
        (name, s.battery, s.target, f"{s.yards:,}", "" if s.refusal else f"{s.chance:.0%}")
        for name, s in shots
    ]
    hows = [Text(situation.shot_details(shot), "dim") for _, shot in shots]
    widths = [max(map(len, column)) + 1 for column in zip(headings, *rows, strict=True)]
    if sum(widths) + len(widths) + max(map(len, hows)) <= out.width:
        grid = table(*headings, "How")
        for row, how in zip(rows, hows, strict=True):
            grid.add_row(*row, how)
        return grid

    def spaced(cells: Sequence[str]) -> str:
        return " ".join(
            cell.removeprefix(">").rjust(width) if heading[0] == ">" else cell.ljust(width)
            for cell, heading, width in zip(cells, headings, widths, strict=True)
        )

    lines: list[RenderableType] = [Text(spaced(headings), "bold")]
    for row, how in zip(rows, hows, strict=True):
        lines += [Text(spaced(row)), Padding(how, (0, 0, 0, 2), expand=False)]
    return Group(*lines)


def fire_plan(known: SurfaceBattle, side: Side, mains_only: bool) -> RenderableType:
    """What the guns will do, with the orders that they have."""
    shots = [
        (name, shot)
        for name, own in previews.fire_plan(known, side).items()
        for shot in own[: 1 if mains_only else None]
    ]
    return _shots(known, shots) if shots else Text("As things stand, no gun of yours will fire.")


def prospects(known: SurfaceBattle, pairs: list[tuple[Ship, Ship]]) -> RenderableType:
    """Every battery's shot that can be fired at each target, or else why the main one cannot."""
    shots = []
    for ship, target in pairs:
        own = [
            previews.shot_preview(known, ship, each, target) for each in known.card(ship).batteries
        ]
        shots += [(ship.name, shot) for shot in [s for s in own if not s.refusal] or own[:1]]
    return _shots(known, shots) if shots else Text("There is no shot to weigh.")


def torpedo_shots(known: SurfaceBattle, decision: Decision, names: list[str]) -> list[Text]:
    """The torpedo shots by or at the ships named. With no names, each ship's best shot."""
    lines = []
    for offer in [offer for offer in decision.actions.offers if offer.verb == "launch"]:
        shots = [Action(offer.verb, offer.unit, target) for target in offer.targets]
        best = max(shots, key=lambda shot: previews.torpedo_chance(known, shot)[1])
        for shot in [s for s in shots if {s.unit, s.target} & set(names)] if names else [best]:
            lines.append(
                Text(f"{shot.unit} at {shot.target}: {situation.torpedo_shot(known, shot)}.")
            )
    return lines


def raids(known: SurfaceBattle) -> list[Text]:
    return [colored(situation.raid_schedule(raid), raid.side) for raid in known.raids]
