"""The list of units that can be given orders. A picked force shows its ships."""

from campaign.text.convoy import combat, odds, situation
from campaign.text.convoy.hints import ordered
from campaign.text.convoy.tips import wing_prospects
from campaign.window import widgets as ui
from campaign.window.art.profiles import profile
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.convoy import tips
from campaign.window.convoy.counters import eye
from campaign.window.convoy.order_input import pick
from campaign.window.convoy.tokens import senior
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import BRIGHT, GOLD, MAP, PAPER, QUIET, SMALL, STEEL, TEXT, TINY_BOLD
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import CombatKind
from tactical.convoy.pieces import NavalForce, Wing
from tactical.convoy.rules.surface import combatant
from tactical.convoy.status import home_of
from tactical.core.names import counted
from tactical.core.topics import Topic

ROW = 38
ONE_BY_ONE = (Topic.PLACE_SUBMARINES, Topic.PLAY_CHITS, Topic.CHOOSE_VICTIM)


class ConvoyRoster:
    def __init__(self, known: ConvoyOperation, draft: DraftOrders, by_hand: set[str]) -> None:
        self.known, self.draft, self.by_hand = known, draft, by_hand
        self.side = draft.decision.side
        self.wings = {wing.name: wing for wing in known.staff(self.side).wings}
        self.noticed = ""

    def draw(self) -> None:
        groups: dict[str, list[str]] = {}
        for unit in self.draft.offers:
            groups.setdefault(self._group(unit), []).append(unit)
        with ui.region("units", scrolls=True):
            for title, units in sorted(groups.items(), key=lambda group: bool(group[0])):
                if title:
                    self._heading(title, units)
                for unit in units:
                    self._row(unit)

    def _force(self, unit: str) -> NavalForce | None:
        return None if self.known.combat else self.known.force(self.side, unit)

    def _group(self, unit: str) -> str:
        if self.draft.decision.topic in ONE_BY_ONE or unit in self.known.staff(self.side).chits:
            return ""
        if force := self._force(unit):
            return (
                "Submarines" if force.is_submarine else "Merchants alone" if force.is_lone else ""
            )
        if unit in self.wings:
            return home_of(self.known, self.wings[unit])
        return "Flights" if self.known.box.flights else "Ships"

    def _heading(self, title: str, units: list[str]) -> None:
        clicked, rect, canvas = ui.row(f"group: {title}", 22, self.draft.has_all(units))
        ui.explain("Picks them all.")
        canvas.text((rect.x, rect.centre[1]), title, BRIGHT[self.side], TINY_BOLD)
        canvas.text((rect.right, rect.centre[1]), str(len(units)), QUIET, MAP, RIGHT)
        if clicked:
            pick(self.draft, units)

    def _row(self, unit: str) -> None:
        draft, force, wing = self.draft, self._force(unit), self.wings.get(unit)
        clicked, rect, canvas = ui.row(f"unit: {unit}", ROW, unit in draft.picked)
        self.noticed = unit if ui.attended() else self.noticed
        if wing and ui.curious():
            tips.about_wing(self.known, wing)
        if clicked:
            pick(draft, [unit])
        if ui.in_sight(rect):
            kind, aside, doing = self._about(unit, force, wing)
            x, top, at = rect.x + 50, rect.y + 11, (rect.x + 22, rect.centre[1])
            if kind:
                profile(canvas, at, kind, 44, STEEL)
            else:
                canvas.box(Rect.around(at, 22, 22), PAPER, 4)
            if force and self.known.detected(force):
                eye(canvas, (rect.x + 5, top - 2))
            end = canvas.text((x, top), fitted(unit, SMALL, rect.width * 0.56), TEXT, SMALL)
            canvas.text(
                (rect.right, top), fitted(aside, MAP, rect.right - end - 8), QUIET, MAP, RIGHT
            )
            proposed = draft.proposed.get(unit, [])
            if proposed:
                doing = ordered(proposed)
            elif unit in self.by_hand:
                doing += ", by your order"
            if wing and proposed and proposed[0].verb == "strike":
                doing += f": {odds.of_strike(self.known, wing, proposed[0].target)}"
            words = fitted(doing, MAP, rect.right - x)
            canvas.text((x, top + 16), words, GOLD if proposed else QUIET, MAP)
        if force and draft.picked == [unit] and not force.is_submarine:
            self._open(force)

    def _open(self, force: NavalForce) -> None:
        ships = tips.in_order(self.known.members(force))
        block = ui.reserve(tips.SHIP_LINE * len(ships))
        for number, ship in enumerate(ships):
            rect = Rect(
                block.x + 20, block.y + number * tips.SHIP_LINE, block.width - 26, tips.SHIP_LINE
            )
            if ui.in_sight(rect):
                tips.ship_line(Canvas(), rect, ship)
                if pointer.over(f"ship: {ship.name}", rect) and pointer.resting:
                    tips.about_ship(self.known, ship, ship.damage)

    def _about(
        self, unit: str, force: NavalForce | None, wing: Wing | None
    ) -> tuple[str, str, str]:
        """A unit's silhouette, a few words to go beside its name, and what it is doing."""
        known = self.known
        if force:
            ships, where = known.members(force), known.grid.names[force.hex]
            count = counted(sum(ship.afloat for ship in ships), "ship")
            size = counted(ships[0].salvoes, "shot") if force.is_submarine else count
            return senior(ships).kind, f"{size}, {where}", situation.doing(known, force)
        if wing:
            prospects = wing_prospects(known, wing, self.draft.offers[unit][0])
            return "air", f"{wing.left} {wing.type}", prospects
        if unit in known.staff(self.side).chits:
            surface = known.box.kind is CombatKind.SURFACE
            return "", "a chit", combat.chit_uses(known, self.side, unit, surface)
        if flight := next((each for each in known.box.flights if each.name == unit), None):
            size = f"{flight.aircraft} {known.wing(flight.wing).type}"
            return "air", size, self._aim(unit, flight.target)
        ship, each = known.ship_named(unit), combatant(known, unit)
        if self.draft.decision.topic is Topic.CHOOSE_VICTIM:
            return ship.kind, counted(ship.salvoes, "shot"), ""
        steering = self.draft.decision.topic is Topic.CHOOSE_MANOEUVRES
        doing = each.manoeuvre.value if steering else self._aim(unit, each.target)
        return ship.kind, f"{previews.band(known, unit)} range", doing

    def _aim(self, unit: str, target: int) -> str:
        name, chance = odds.aim(self.known, unit, target)
        return f"at {name}, {chance}" if name else ""
