"""A battle on the board's dice: the two sides lined up, their targets, and what they threw."""

import math
from dataclasses import dataclass, field

from campaign.rules.attacks import Attack, fight_title
from campaign.rules.night import CarriersFire, NightAttack
from campaign.rules.ports import ToPort
from campaign.rules.retreat import Chase, group_name, group_speed
from campaign.rules.rounds import PickPursuit
from campaign.situation import count_up, factors
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from campaign.window.art.marks import die, emblem
from campaign.window.art.profiles import profile
from campaign.window.canvas import (
    CENTRE,
    LEFT,
    RIGHT,
    Canvas,
    Point,
    Rect,
    fitted,
    measure,
    rounded,
)
from campaign.window.chart.roster import SORTS, factor_cells
from campaign.window.chart.tips import about_unit
from campaign.window.play.beats import Volley
from campaign.window.play.hints import DICE
from campaign.window.play.picking import Picking
from campaign.window.pointer import pointer
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    DEEP,
    FAINT,
    GOLD,
    HEADING,
    NIGHT,
    PANEL,
    PAPER,
    PICKED,
    QUIET,
    SMALL,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
    WHITE,
    faded,
    mixed,
    rgb,
)
from campaign.wording import describe
from tactical.core.events import Event
from tactical.core.sides import JAPAN, SIDES, Side, enemy, title

SKIES = {False: (rgb(0x2A5680), rgb(0x0C1C2E)), True: (rgb(0x0A1020), rgb(0x0B1626))}
MIDDLE = 130  # between the two sides, for the lines of fire
TALLEST, SHORTEST_OF_TWO_LINES = 60, 34


@dataclass
class Lineup:
    position: Position
    area: int
    title: str
    subtitle: str
    night: bool
    units: list[Unit]
    aims: dict[str, tuple[str, bool]] = field(
        default_factory=dict
    )  # a target, and if it is ordered
    groups: dict[str, str] = field(default_factory=dict)  # by unit, in a retreat
    shots: list[Event] = field(default_factory=list)
    results: list[Event] = field(default_factory=list)


def of_volley(volley: Volley, progress: float) -> Lineup:
    """The dice come one attacker after another, and then the results together."""
    position, shots = volley.position, [e for e in volley.events if e.kind == "attack"]
    area, named = position.board.areas[volley.area], position.board.unit_named
    units = [unit for side in SIDES for unit in position.forces(area, side)]
    units += [named[e.facts[key]] for e in volley.earlier + shots for key in ("unit", "target")]
    harbors = {position.location(unit).id for unit in units if position.in_port(unit)}
    units += [
        u for u in position.board.units if position.at[u.id] in harbors and not u.is_submarine
    ]
    night = all(named[e.facts["unit"]].is_ship for e in shots) and any(
        not named[e.facts["unit"]].is_carrier for e in shots
    )
    lineup = Lineup(
        position, area.id, volley.title, volley.light, night, list(dict.fromkeys(units))
    )
    lineup.shots = volley.earlier + shots[: math.ceil(len(shots) * progress / 0.55)]
    lineup.results = [e for e in volley.events if e.kind != "attack" and progress > 0.6]
    return lineup


def of_decision(game: Campaign, picking: Picking | None, last: Volley | None) -> Lineup | None:
    """None if the decision is not a battle's. The last dice stay in sight until more are due."""
    step, position, board = game.choice(), game.position, game.board
    if isinstance(step, ToPort) and position.phase == "battles" and last is not None:
        leaving = [board.unit_named[offer.unit] for offer in step.offers(game)]
        thrown = of_volley(last, 1)
        return thrown if all(unit in thrown.units for unit in leaving) else None
    fight = getattr(step, "fight", None)
    if fight is None and not isinstance(step, Attack | PickPursuit):
        return None
    fight = fight or Fight(step.area)  # type: ignore[attr-defined]
    area = board.areas[fight.area]
    whole = isinstance(step, Chase | PickPursuit)
    units = [
        u for s in SIDES for u in (position.forces(area, s) if whole else game.fighters(fight, s))
    ]
    heading = area.name if whole else fight_title(game, fight)
    lineup = Lineup(
        position, area.id, heading, "", isinstance(step, NightAttack | CarriersFire), units
    )
    if isinstance(step, Attack):
        units += step.attackers(game) + step.targets(game)
        lineup.aims = {
            board.units[a].name: (board.units[t].name, True) for a, t in game.orders.items()
        }
        drafts = picking.draft if picking else []
        lineup.aims |= {a.unit: (a.target, False) for a in drafts if a.verb == "aim"}
    if whole:
        _note_groups(lineup, game, picking)
    elif last is not None and last.area == area.id and not _fires_afresh(step, last):
        thrown = of_volley(last, 1)
        lineup.shots, lineup.results, lineup.subtitle = thrown.shots, thrown.results, last.light
        lineup.night = thrown.night
        units += [board.unit_named[e.facts["unit"]] for e in thrown.results]
    lineup.units = list(dict.fromkeys(units))
    return lineup


def _fires_afresh(step: object, last: Volley) -> bool:
    """Whether the last dice are of an action that is over, and another is being aimed."""
    if not isinstance(step, Attack):
        return False
    named = last.position.board.unit_named
    return any(e.kind != "attack" or named[e.facts["unit"]].side is step.side for e in last.events)


def _note_groups(lineup: Lineup, game: Campaign, picking: Picking | None) -> None:
    fleeing = game.engagement.retreated
    assert fleeing is not None
    groups = {game.board.units[unit]: group for unit, group in game.engagement.group.items()}
    lineup.groups = {unit.name: group_name(group) for unit, group in groups.items()}
    lineup.groups |= {a.unit: a.target for a in (picking.draft if picking else []) if a.target}
    numbers = sorted({g for u, g in groups.items() if u.side is fleeing and u in lineup.units})
    speeds = [
        f"{group_name(g)} at speed {group_speed(game, Fight(lineup.area, g), fleeing)}"
        for g in numbers
    ]
    lineup.subtitle = f"{title(fleeing)} in retreat: {', '.join(speeds)}."


def draw(view: Rect, lineup: Lineup, picking: Picking | None) -> None:
    canvas = Canvas()
    canvas.shade(view, *SKIES[lineup.night])
    head, body = view.inset(16, 10).cut_top(84)
    canvas.text((head.centre[0], head.y + 14), lineup.title, TEXT, HEADING, CENTRE)
    canvas.text(
        (head.centre[0], head.y + 38),
        fitted(lineup.subtitle, SMALL, head.width),
        QUIET,
        SMALL,
        CENTRE,
    )
    width, cards = min(520, (body.width - MIDDLE) / 2), dict[str, Rect]()
    longest = max(sum(unit.side is side for unit in lineup.units) for side in SIDES)
    drop = max(0, (body.height - longest * TALLEST) // 2 - 40)
    head, body = head.moved(0, drop), body.cut_top(drop)[1]
    for side in SIDES:
        x = body.centre[0] + (-MIDDLE / 2 - width if side is JAPAN else MIDDLE / 2)
        units = [unit for unit in lineup.units if unit.side is side]
        units.sort(
            key=lambda unit: (
                lineup.groups.get(unit.name, ""),
                SORTS["Kind"](lineup.position, unit),
                unit.id,
            )
        )
        emblem(canvas, (x + 8, head.bottom - 14), side, 6)
        end = canvas.text((x + 21, head.bottom - 14), title(side), BRIGHT[side], SMALL_BOLD)
        canvas.text((end + 10, head.bottom - 14), count_up(units), QUIET, SMALL)
        cards |= _deal(Rect(x, body.y, width, body.height), units, side)
    _lines_of_fire(canvas, lineup, cards, body.centre[0], picking)
    for unit in lineup.units:
        _Card(canvas, cards[unit.name], unit, lineup, picking).draw()


def _deal(area: Rect, units: list[Unit], side: Side) -> dict[str, Rect]:
    """The first column is the one nearest the enemy."""
    columns = min(3, math.ceil(len(units) * SHORTEST_OF_TWO_LINES / area.height) or 1)
    rows = math.ceil(len(units) / columns) or 1
    width, height = area.width / columns, min(TALLEST, area.height // rows)
    cards = {}
    for number, unit in enumerate(units):
        column = number // rows if side is not JAPAN else columns - 1 - number // rows
        cards[unit.name] = Rect(
            round(area.x + column * width),
            area.y + number % rows * height,
            round(width - 3),
            height - 3,
        )
    return cards


def _lines_of_fire(
    canvas: Canvas, lineup: Lineup, cards: dict[str, Rect], middle: float, picking: Picking | None
) -> None:
    def edge(name: str) -> Point:
        card = cards[name]
        return middle + (MIDDLE / 2 - 2) * (1 if card.x > middle else -1), card.centre[1]

    lines = [
        (unit, to, GOLD, 0.9 if ordered else 0.5) for unit, (to, ordered) in lineup.aims.items()
    ]
    for facts in (shot.facts for shot in lineup.shots):
        color = ALARM if facts["damage"] else GOLD if facts["disabled"] else QUIET
        lines.append((facts["unit"], facts["target"], color, 0.25 if color == QUIET else 0.9))
    if picking and picking.considering in cards:
        lines += [
            (unit, picking.considering, WHITE, 1)
            for unit in picking.able("aim", picking.considering)
        ]
    for unit, target, color, opacity in lines:
        if unit in cards and target in cards:
            start, end = edge(unit), edge(target)
            lead = (end[0] - start[0]) / 4
            canvas.arrow(
                rounded([start, (start[0] + lead, start[1]), (end[0] - lead, end[1]), end]),
                faded(color, opacity),
                1.4,
            )


class _Card:
    def __init__(
        self, canvas: Canvas, rect: Rect, unit: Unit, lineup: Lineup, picking: Picking | None
    ) -> None:
        self.canvas, self.rect, self.unit, self.lineup, self.picking = (
            canvas,
            rect,
            unit,
            lineup,
            picking,
        )
        self.results = {e.kind: e.facts for e in lineup.results if e.facts["unit"] == unit.name}
        self.shot = next((e for e in lineup.shots if e.facts["unit"] == unit.name), None)
        self.wide, self.tall = rect.width > 300, rect.height >= SHORTEST_OF_TWO_LINES - 4

    def draw(self) -> None:
        canvas, rect, unit, picking = self.canvas, self.rect, self.unit, self.picking
        name, lost = f"card: {unit.name}", "lost" in self.results
        hovered, target = pointer.over(name, rect), self._as_target()
        pickable = picking is not None and unit.name in picking.offers
        picked = picking is not None and unit.name in picking.picked
        fill = PICKED if picked else mixed(PANEL, DEEP[unit.side], 0.1 if lost else 0.3)
        canvas.box(rect, faded(fill, 0.55 if lost else 1), 4)
        canvas.frame(rect, faded(BRIGHT[unit.side], 0.18), 4)
        if picked or (picking and picking.verb_for(target)):
            canvas.frame(rect, GOLD, 4, 2 if hovered or picked else 1)
        elif pickable:
            canvas.frame(rect, WHITE if hovered else faded(GOLD, 0.35), 4)
        self._face(lost)
        if hovered:
            self._explain(target)
        if picking and pickable and pointer.clicked(name):
            picking.toggle([unit.name])
        elif picking and not pickable:
            picking.point_at(target, hovered, pointer.clicked(name))

    def _as_target(self) -> str:
        """In a pursuit, to point at a ship is to point at its group."""
        chased = self.picking is not None and self.picking.decision.topic == "Pursue"
        return self.lineup.groups.get(self.unit.name, "") if chased else self.unit.name

    def _explain(self, target: str) -> None:
        picking, unit = self.picking, self.unit
        if picking and unit.side is enemy(picking.decision.side) and picking.why_not(target):
            about_unit(self.lineup.position, unit, picking.why_not(target), ALARM)
        else:
            thrown = f"{describe(self.shot)} {DICE}" if self.shot else ""
            about_unit(self.lineup.position, unit, thrown)

    def _face(self, lost: bool) -> None:
        canvas, rect, unit, position = self.canvas, self.rect, self.unit, self.lineup.position
        length = min(84, rect.height * 1.9) if self.wide else 40 if rect.width > 180 else 0
        if length:
            at = rect.x + 6 + length / 2, rect.centre[1] - (0 if unit.is_air else length * 0.03)
            profile(canvas, at, unit.kind.value, length, faded(STEEL, 0.3 if lost else 1))
        x, style = rect.x + length + (14 if length else 6), SMALL_BOLD if self.wide else TINY_BOLD
        top, bottom = (
            (rect.centre[1] - 8, rect.centre[1] + 8) if self.tall else (rect.centre[1],) * 2
        )
        state, color = self._state()
        room = rect.right - x - 6
        taken = self._tag((rect.right - 5, top), state, color) if state and not self.wide else 0
        most = (room * 0.5 if self.wide or not self.tall else room) - taken
        end = canvas.text((x, top), fitted(unit.name, style, most), FAINT if lost else TEXT, style)
        if self.wide and state:
            self._tag((end + 6, top), state, color, LEFT)
        left = x
        if self.tall and (self.wide or not (self.shot or self._order())):
            harbor = f" · in {position.where(unit)}" if position.in_port(unit) and self.wide else ""
            patrol = " · patrol" if position.duty[unit.id] is Duty.PATROL and self.wide else ""
            left = canvas.text(
                (x, bottom),
                fitted(self._factors() + harbor + patrol, TINY, room),
                QUIET,
                TINY,
            )
        at = (
            rect.right - 6 - (0 if self.tall else taken),
            top if self.wide and not self.shot else rect.centre[1] if self.wide else bottom,
        )
        spare = at[0] - max(left if self.shot else x, end if self.wide or not self.tall else x) - 8
        if self.shot and not self._order():
            self._dice(at, spare)
        elif order := self._order():
            canvas.text(at, fitted(order, TINY, spare), GOLD, TINY, RIGHT)

    def _factors(self) -> str:
        position, unit = self.lineup.position, self.unit
        if not self.wide or self.shot or unit.is_air:
            return factors(position, unit)
        cells = zip(("air", "guns", "armor", "speed"), factor_cells(position, unit), strict=True)
        return ", ".join(f"{name} {value}" for name, value in cells if value)

    def _order(self) -> str:
        name, lineup = self.unit.name, self.lineup
        return f"→ {lineup.aims[name][0]}" if name in lineup.aims else lineup.groups.get(name, "")

    def _state(self) -> tuple[str, int]:
        position, unit = self.lineup.position, self.unit
        damage = self.results.get("damaged", {}).get("damage", position.damage[unit.id])
        if "lost" in self.results:
            return ("sunk" if unit.is_ship else "lost"), ALARM
        if "disabled" in self.results:
            return (f"out, \N{MINUS SIGN}{damage}" if damage else "out"), GOLD
        return (
            f"\N{MINUS SIGN}{damage}" if damage else ""
        ), ALARM if "damaged" in self.results else QUIET

    def _tag(self, at: Point, words: str, color: int, align: float = RIGHT) -> float:
        width = measure(words, TINY_BOLD)[0] + 8
        tag = Rect(round(at[0] - width * align), round(at[1] - 7.5), width, 15)
        self.canvas.box(tag, color, 3)
        self.canvas.text(tag.centre, words, NIGHT, TINY_BOLD, CENTRE)
        return width + 3

    def _dice(self, at: Point, room: float) -> None:
        assert self.shot is not None
        facts, rules, x = self.shot.facts, self.lineup.position.board.rules, at[0]
        size = max(
            7,
            min(
                20 if self.wide else 13,
                (room - (84 if self.wide else 46)) / max(1, len(facts["rolls"])) - 2,
            ),
        )
        if facts["damage"]:
            hit = f"hit for {sum(facts['damage'])}" if self.wide else f"={sum(facts['damage'])}"
            x -= self._tag((x, at[1]), hit, ALARM) + 1
        if facts["bonus"]:
            self.canvas.text((x, at[1]), f"+{facts['bonus']}", QUIET, TINY, RIGHT)
            x -= 17
        for roll in reversed(facts["rolls"]):
            total = roll + facts["bonus"]
            color = (
                ALARM
                if total >= rules.hits_on
                else GOLD
                if total >= rules.disables_on and facts["disabled"]
                else faded(PAPER, 0.75)
            )
            die(
                self.canvas, Rect(round(x - size), round(at[1] - size / 2), size, size), roll, color
            )
            x -= size + 2
