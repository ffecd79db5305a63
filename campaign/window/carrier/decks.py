"""Each carrier's flight deck, hangar and CAP, where strikes are made up."""

from imgui_bundle import imgui

from campaign.text.carrier import direction, situation, tips
from campaign.window import widgets as ui
from campaign.window.art.aircraft import plane as draw_plane
from campaign.window.art.aircraft import weapon
from campaign.window.art.marks import flame, gauge, pennant
from campaign.window.art.ships import PLANKS, Hull, flight_deck
from campaign.window.canvas import CENTRE, Canvas, Rect, fitted, measure
from campaign.window.carrier.tips import planes_tip
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.settings import CTRL
from campaign.window.theme import (
    ALARM,
    BOLD,
    FAINT,
    GOLD,
    GOOD,
    HOVER,
    NIGHT,
    PANEL,
    QUIET,
    RULE,
    SMALL_BOLD,
    TEXT,
    TINY,
    TINY_BOLD,
    WHITE,
    faded,
    mixed,
    rgb,
)
from campaign.window.underlay import underlay
from tactical.carrier.airfields import wrecked_percent
from tactical.carrier.events import DamageLevelReached
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import LEVELS, Deck, Plane, Target, boxes_below
from tactical.carrier.rules.decks import can_fly
from tactical.core.sides import Side

TALLEST, SHORTEST = 88, 74  # the height of a deck's row
LEVEL_COLORS = (GOLD, rgb(0xF2A65A), rgb(0xF07E4D), rgb(0xE0503C))


def bundles(planes: list[Plane]) -> list[list[Plane]]:
    """Groups the aircraft that are alike, which are shown and picked together."""
    alike: dict[object, list[Plane]] = {}
    for plane in planes:
        level = plane.level if plane.status is Status.CAP else 0
        handled = plane.handled if not plane.ready or plane.status is Status.LAUNCHING else None
        key = (plane.deck, plane.status, plane.type, plane.arms, plane.ready, level, handled)
        alike.setdefault(key, []).append(plane)
    return list(alike.values())


def damage_boxes(canvas: Canvas, rect: Rect, ship: Target) -> None:
    """Draws a ship's boxes, in a row for each damage level."""
    longest = boxes_below(ship.hull, 1)
    width, height = min(11, (rect.width - 12) / longest), rect.height / 4
    for level, letter in enumerate(LEVELS):
        first, last = boxes_below(ship.hull, level), boxes_below(ship.hull, level + 1)
        y = rect.y + height * level
        canvas.text((rect.x + 3, y + height / 2 - 0.5), letter, FAINT, TINY, CENTRE)
        for box in range(first, last):
            cell = Rect(
                rect.x + 12 + width * (box - first), y + 1, width - min(2, width / 4), height - 2
            )
            canvas.box(cell, LEVEL_COLORS[level] if box < ship.damage else RULE)


class DeckPanel:
    def __init__(self, battle: CarrierBattle, side: Side, draft: DraftOrders | None) -> None:
        self.battle, self.side, self.draft = battle, side, draft

    def draw(self, view: Rect) -> None:
        decks = [deck for deck in self.battle.decks if deck.side is self.side]
        underlay.put(view, PANEL)
        head, body = view.inset(16, 4).cut_top(24)
        if not decks:
            Canvas().text(view.centre, situation.NO_AIRCRAFT, FAINT, BOLD, CENTRE)
            return
        for (name, about), cell in zip(
            tips.PLACES.items(), _columns(head._replace(width=head.width - 12))[1:], strict=True
        ):
            Canvas().text((cell.x + 6, cell.centre[1]), name, QUIET, TINY_BOLD)
            ui.explain_at(name, cell, about, name)
        with ui.region("decks", body, scrolls=True):
            ui.scroll_by_keys()
            self.canvas = Canvas()
            height = max(SHORTEST, min(TALLEST, body.height // len(decks)))
            for deck in decks:
                row = ui.reserve(height - 6, body.width - 12)
                if ui.in_sight(row):
                    self._deck(row, deck)

    def _deck(self, row: Rect, deck: Deck) -> None:
        battle, canvas = self.battle, self.canvas
        info, top, hangar, cap = _columns(row)
        ship, spare = battle.targets[deck.target], round(row.height / 6)
        canvas.line((row.x, row.bottom + 2.5), (row.right, row.bottom + 2.5), RULE)
        self._condition(info.inset(10, 4), deck, ship)
        if ship.sunk and not deck.ashore:
            canvas.text(top.centre, "Sunk", ALARM, BOLD, CENTRE)
        else:
            self._flight_deck(top.inset(4, spare - 6), deck, ship)
            canvas.frame(hangar.inset(4, spare - 4), HOVER, 4)
        planes = [plane for plane in battle.planes if plane.deck == deck.id]
        self._park(top.inset(14, spare), [plane for plane in planes if plane.on_deck])
        self._park(hangar.inset(8, spare), [p for p in planes if p.status is Status.HANGAR])
        self._park(cap.inset(4, spare), [plane for plane in planes if plane.status is Status.CAP])

    def _condition(self, rect: Rect, deck: Deck, ship: Target) -> None:
        canvas = self.canvas
        room = rect.width - (30 if ship.fires else 0) - (16 if ship.patrolling else 0)
        name = fitted(deck.name, SMALL_BOLD, room)
        end = canvas.text((rect.x, rect.y + 10), name, TEXT, SMALL_BOLD)
        if deck.ashore:
            self._airfield(rect, deck)
            return
        if ship.patrolling and not ship.sunk:
            pennant(canvas, (end + 6, rect.y + 16), ship.side)
            end += 16
        if ship.fires:
            flame(canvas, (end + 11, rect.y + 10), 6)
            canvas.text((end + 19, rect.y + 11), str(ship.fires), ALARM, TINY_BOLD)
        damage_boxes(canvas, Rect(rect.x, rect.y + 22, rect.width, min(48, rect.height - 20)), ship)
        about = f"{tips.SHIP_BOXES} {tips.PATROLLER}" if ship.patrolling else tips.SHIP_BOXES
        title = f"{deck.name}: {situation.target_state(self.battle, ship)}"
        ui.explain_at(f"deck: {deck.name}", rect, about, title, DamageLevelReached.citation)

    def _airfield(self, rect: Rect, deck: Deck) -> None:
        """An airfield has no damage levels: it shows whether it flies, and how near to wrecked."""
        battle, canvas = self.battle, self.canvas
        flies, wrecked = situation.airfield_state(battle, deck)
        share = wrecked_percent(battle.charts, battle.table_of(deck), battle.targets) / 100
        canvas.text((rect.x, rect.y + 28), flies, GOOD if can_fly(battle, deck) else ALARM, TINY)
        canvas.text((rect.x, rect.y + 44), wrecked.capitalize(), ALARM if share else QUIET, TINY)
        gauge(canvas, Rect(rect.x, rect.y + 55, rect.width - 10, 5), share, ALARM)
        ui.explain_at(f"deck: {deck.name}", rect, tips.AIRFIELD, f"{deck.name}: {wrecked}")

    def _flight_deck(self, rect: Rect, deck: Deck, ship: Target) -> None:
        canvas = self.canvas
        if deck.ashore:
            canvas.box(rect, rgb(0x3F4A3C), 6)
            canvas.box(rect.inset(6, 8), rgb(0x4B4F55), 2)
            canvas.dashes(
                (rect.x + 12, rect.centre[1]), (rect.right - 12, rect.centre[1]), faded(WHITE, 0.3)
            )
        else:
            wood = mixed(PLANKS[deck.side], NIGHT, 0.38 + 0.4 * ship.damage / ship.hull)
            hull = Hull(
                (rect.centre[0], rect.centre[1] - 2), 90, rect.width / 0.98, rect.height / 1.2
            )
            flight_deck(canvas, hull, deck.side, wood, 0.55)
        if faults := situation.deck_faults(self.battle, deck):
            words = ", ".join(faults).upper()
            tag = Rect.around((rect.centre[0], rect.y + 1), measure(words, TINY_BOLD)[0] + 12, 14)
            canvas.box(tag, ALARM, 3)
            canvas.text(tag.centre, words, NIGHT, TINY_BOLD, CENTRE)

    def _park(self, area: Rect, planes: list[Plane]) -> None:
        groups = bundles(planes)
        wanted = [
            max(measure(_label(self.battle, group), TINY)[0] + 14, 25 * len(group) + 14)
            for group in groups
        ]
        least, x = [measure(_label(self.battle, group), TINY)[0] + 8 for group in groups], area.x
        spare = max(0, min(1, (area.width - sum(least)) / (sum(wanted) - sum(least) or 1)))
        squeeze = min(1, area.width / (sum(least) or 1))
        for group, low, high in zip(groups, least, wanted, strict=True):
            width = low * squeeze + (high - low) * spare
            self._bundle(Rect(round(x), area.y, round(width - 3), area.height), group)
            x += width

    def _bundle(self, rect: Rect, planes: list[Plane]) -> None:
        canvas, draft, first = self.canvas, self.draft, planes[0]
        names, name = [plane.name for plane in planes], f"bundle: {first.name}"
        open_ = draft is not None and any(each in draft.offers for each in names)
        hovered = pointer.over(name, rect)
        canvas.box(rect, faded(NIGHT, 0.4), 4)
        if open_ and draft:
            edge = WHITE if hovered else faded(GOLD, 0.4)
            canvas.frame(rect, GOLD if draft.has_all(names) else edge, 4, 1.5)
        pitch, under = min(25, (rect.width - 34) / max(1, len(planes) - 1)), first
        for number, plane in enumerate(planes):
            at = rect.centre[0] + pitch * (number - (len(planes) - 1) / 2), rect.centre[1] - 8
            under = plane if pointer.at[0] > at[0] - pitch / 2 else under
            if draft and plane.name in draft.picked:
                canvas.disc(at, 13, faded(GOLD, 0.45))
            opacity = 1 if plane.ready else 0.4
            draw_plane(canvas, at, 0, 25, self.battle.aircraft(plane), plane.side, opacity)
            weapon(canvas, at, 0, 25, plane.load if plane.ready else plane.arms)
            if plane.damage:
                canvas.disc((at[0] + 7, at[1] + 10), 2.2, ALARM)
            if (left := direction.ammunition(self.battle, plane)) is not None and left < 1:
                bar = Rect.around((at[0], at[1] + 13), min(18, pitch - 2), 2)
                gauge(canvas, bar, left, GOLD if left else ALARM)
        launching = first.status is Status.LAUNCHING
        canvas.text(
            (rect.centre[0], rect.centre[1] + 14),
            fitted(_label(self.battle, planes), TINY, rect.width),
            GOLD if launching else TEXT,
            TINY,
            CENTRE,
        )
        if hovered:
            how = f"Click to pick them; with {CTRL}, only one."
            planes_tip(self.battle, planes, how if open_ else "")
        if draft and pointer.clicked(name):
            draft.toggle([under.name] if imgui.get_io().key_ctrl else names)


def _label(battle: CarrierBattle, planes: list[Plane]) -> str:
    first = planes[0]
    if first.status is Status.CAP:
        aloft = direction.time_aloft(battle, max(planes, key=lambda plane: plane.patrolled))
        return f"{len(planes)} at L{first.level}" + (f", {aloft}" if aloft else "")
    return f"{len(planes)} {first.type}" + (" ↑" if first.status is Status.LAUNCHING else "")


def _columns(row: Rect) -> list[Rect]:
    info, rest = row.cut_left(150)
    top, rest = rest.cut_left(round(rest.width * 0.44))
    return [info, top, *rest.cut_left(round(rest.width * 0.62))]
