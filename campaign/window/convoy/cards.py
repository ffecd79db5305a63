"""The cards in the combat box, in rows, as large as there is room for."""

import math
from typing import Literal, NamedTuple

from campaign.window.art.aircraft import outline_of
from campaign.window.art.marks import emblem, flame
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, placed
from campaign.window.convoy.combat_state import CombatState
from campaign.window.convoy.tips import hull_boxes, in_order
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    DEEP,
    GOLD,
    MAP,
    MAP_BOLD,
    NIGHT,
    PANEL,
    SMALL,
    STEEL,
    TEXT,
    faded,
    mixed,
)
from campaign.window.underlay import underlay
from tactical.carrier.kinds import AirRole
from tactical.convoy import events as ev
from tactical.convoy.kinds import BANDS, ApproachResult
from tactical.convoy.pieces import Vessel
from tactical.core.battle import Kind
from tactical.core.sides import Side

SIZES = [(220, 84), (170, 68), (140, 56), (120, 48), (104, 40), (92, 34), (68, 22), (42, 16)]
GAP, HEADING, EMPTY_ROW = 4, 92, 20
MOST_PLANES, FEW = 6, 2  # aircraft drawn on a large card, and on one that gives their number


class BoxCard(NamedTuple):
    name: str
    side: Side
    ship: Vessel | None = None
    kind: Literal["bomber", "fighter", "base"] = "bomber"  # if it is not a ship


class CardRow(NamedTuple):
    label: str
    side: Side
    cards: list[BoxCard]
    submerged: bool = False


def card_rows(fight: CombatState, viewer: Side) -> list[CardRow]:
    """The rows of cards, from the top. In a surface action the viewer's side is at the bottom."""
    known, opening = fight.known, fight.opening
    vessels = in_order([known.layout.ships[known.ship_named(name).id] for name in fight.damage])
    ships = [BoxCard(ship.name, ship.side, ship) for ship in vessels]
    attacker, defender = fight.attacker, known.opponent(fight.attacker)
    if fight.is_surface:
        return [
            CardRow(
                band.title(),
                side,
                [c for c in ships if (c.side, fight.bands[c.name]) == (side, band)],
            )
            for side, bands in ((known.opponent(viewer), BANDS), (viewer, BANDS[::-1]))
            for band in bands
        ]
    prey = [card for card in ships if card.side is defender]
    merchants = [card for card in prey if card.ship and card.ship.kind is Kind.MERCHANT]
    rows = [
        CardRow("Merchants", defender, merchants),
        CardRow(
            "Screen" if merchants else "Ships", defender, [c for c in prey if c not in merchants]
        ),
    ]
    match opening:
        case ev.BoatForcedDown(wing=wing):
            rows = [CardRow("Aircraft", attacker, [BoxCard(wing, attacker)]), rows[1]]
        case ev.BoatAttacks(surfaced=surfaced):
            inside = fight.approach is ApproachResult.INSIDE and merchants
            boat = [card for card in ships if card.side is attacker]
            row = CardRow("Surfaced" if surfaced else "Submerged", attacker, boat, not surfaced)
            rows.insert(1 if inside else 2, row)
        case ev.ConvoyAirAttackBegins():
            bases = (
                [] if prey else [BoxCard(name, defender, kind="base") for name in opening.targets]
            )
            cap = [BoxCard(wing.name, defender, kind="fighter") for wing in opening.cap]
            escort = [BoxCard(wing.name, attacker, kind="fighter") for wing in opening.escorts]
            rows += [
                CardRow("Air base", defender, bases),
                CardRow("CAP", defender, cap),
                CardRow("Bombers", attacker, [BoxCard(name, attacker) for name in opening.flights]),
                CardRow("Escort", attacker, escort),
            ]
    return [row for row in rows if row.cards]


def lay_out(area: Rect, rows: list[CardRow]) -> tuple[list[Rect], dict[str, Rect]]:
    """The rectangle of each row, and of each card by its name."""
    room = area.width - HEADING - 16
    for width, height in SIZES:
        across = max(1, int(room // (width + GAP)))
        lines = [math.ceil(len(row.cards) / across) for row in rows]
        needs = [count * (height + GAP) + GAP + 2 if count else EMPTY_ROW for count in lines]
        if sum(needs) <= area.height:
            break
    spare = (area.height - sum(needs)) / max(1, len(rows))
    strips, places, y = [], {}, area.y
    for row, count, need in zip(rows, lines, needs, strict=True):
        strips.append(Rect(area.x, round(y), area.width, round(need + spare)))
        even = math.ceil(len(row.cards) / max(1, count))
        for number, card in enumerate(row.cards):
            line, column = divmod(number, even)
            abreast = min(even, len(row.cards) - line * even)
            x = area.x + HEADING + (room - abreast * (width + GAP)) / 2 + column * (width + GAP)
            top = y + spare / 2 + GAP + 1 + line * (height + GAP)
            places[card.name] = Rect(round(x), round(top), width, height)
        y += need + spare
    return strips, places


def draw_card(
    canvas: Canvas, rect: Rect, card: BoxCard, fight: CombatState, note: str, glow: float
) -> None:
    """Draws a card. `note` is a word for its corner, such as the chance of hitting it."""
    ship, damage = card.ship, fight.damage.get(card.name, 0)
    lost = damage >= ship.hull if ship else fight.aircraft.get(card.name) == 0
    opacity = 0.35 if lost or card.name in fight.escaped else 1
    underlay.put(rect, mixed(PANEL, DEEP[card.side], 0.5 * opacity**2))
    if glow:
        canvas.frame(rect, faded(GOLD, glow), 0, 2 if glow == 1 else 1)
    roomy, named = rect.height > 60, rect.height > 30
    name_height = 19 if roomy else 13 if named else 0
    picture, foot = rect.inset(5, 2).cut_top(rect.height - 4 - name_height)
    style = SMALL if roomy else MAP
    if named:
        name = card.name.replace(" flight ", " \N{MIDDLE DOT} ")
        canvas.text(
            foot.centre, fitted(name, style, foot.width), faded(TEXT, opacity + 0.2), style, CENTRE
        )
    color = faded(STEEL, opacity)
    if ship:
        length = min(picture.width * 0.62, picture.height * 3.3)
        at = picture.x + length / 2 + 2, picture.bottom - 2 - length * 0.13
        profile(canvas, at, ship.kind, length, color)
        hull_boxes(
            canvas, (picture.right, picture.bottom - 3), ship, damage, picture.width - length - 4
        )
        if damage and not lost:
            flame(canvas, (at[0] - length * 0.2, at[1]), 3 + picture.height / 9)
    elif card.kind == "base":
        runway = Rect.around(picture.centre, picture.width * 0.7, picture.height * 0.3)
        canvas.box(runway, STEEL, 2)
        canvas.dashes((runway.x + 6, runway.centre[1]), (runway.right, runway.centre[1]), NIGHT, 2)
    else:
        _flight(canvas, picture, card, fight.aircraft.get(card.name, 1))
    if roomy:
        emblem(canvas, (rect.x + 11, rect.y + 11), card.side, 5)
    note = ("sunk" if ship else "lost") if lost else "away" if card.name in fight.escaped else note
    if note and named:
        canvas.caption(
            (rect.right - 5, rect.y + (9 if roomy else 7)),
            note,
            ALARM if lost else GOLD,
            MAP_BOLD,
            RIGHT,
        )


def _flight(canvas: Canvas, rect: Rect, card: BoxCard, aircraft: int) -> None:
    fighter = card.kind == "fighter"
    shape = outline_of(AirRole.FIGHTER if fighter else AirRole.BOMBER, not fighter, card.side)
    shown = aircraft if aircraft <= MOST_PLANES and rect.height > 30 else min(aircraft, FEW)
    size = min(rect.height * 0.42, rect.width / (2.6 * max(3, shown)))
    x, y = rect.centre
    for number in range(shown):
        aside = number - (shown - 1) / 2
        at = x + aside * size * 2.6, y + (abs(aside) - 1) * size * 0.35
        canvas.shape(placed(shape, at, size, 0), BRIGHT[card.side])
    if shown < aircraft:
        canvas.caption((rect.right, rect.centre[1]), str(aircraft), TEXT, MAP_BOLD, RIGHT)
