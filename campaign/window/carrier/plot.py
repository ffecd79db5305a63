"""The admiral's plot: the clock, his task groups, his contacts, and the strikes between them."""

from campaign.text.carrier import situation, tips
from campaign.window import widgets as ui
from campaign.window.art.aircraft import plane as draw_plane
from campaign.window.art.marks import emblem, flame, pennant
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Point, Rect, between, fitted, measure
from campaign.window.carrier.tips import group_tip
from campaign.window.play.draft_orders import DraftOrders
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
    QUIET,
    RULE,
    SMALL,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
    faded,
    mixed,
    rgb,
)
from campaign.window.underlay import underlay
from tactical.carrier.events import SearchFailed
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import HEAVY, CarrierTable, Plane, Strike, Target
from tactical.carrier.previews import flights, unfound_ships
from tactical.carrier.rules.strikes import back_by_nightfall
from tactical.core.sides import Side, enemy
from tactical.core.topics import Topic
from tactical.core.wording import tally

BOX_WIDTH, BOX_HEIGHT = 236, 62
PLOT = rgb(0x132E49)
HEAD, FOOT = 66, 34
SEEKING_SHARE = 0.3  # how far along its track a strike is drawn while it seeks its target


def _tables(
    battle: CarrierBattle, side: Side, own: bool, forming: bool = False
) -> list[CarrierTable]:
    return [
        table
        for table in battle.tables
        if table.side is side
        and (own or table.found or table.raided)
        and (forming or any(t.unit or table.ashore for t in battle.targets if t.table == table.id))
    ]


def height_for(battle: CarrierBattle, side: Side, most: float) -> float:
    rows = max(3, *(sum(table.side is s for table in battle.tables) for s in (side, enemy(side))))
    return min(most, HEAD + FOOT + rows * (BOX_HEIGHT + 4))


class AdmiralsPlot:
    def __init__(self, battle: CarrierBattle, side: Side, draft: DraftOrders | None) -> None:
        self.battle, self.side, self.draft = battle, side, draft
        self.canvas = Canvas()
        self.boxes: dict[int, Rect] = {}

    def draw(self, view: Rect) -> None:
        battle, side = self.battle, self.side
        underlay.put(view, PLOT)
        head, body = view.inset(16, 0).cut_top(HEAD)
        body, foot = body.cut_top(body.height - FOOT)
        self._clock(head)
        forming = self.draft is not None and self.draft.decision.topic is Topic.FORM_GROUPS
        hidden = unfound_ships(battle, side)
        own, contacts = _tables(battle, side, True, forming), _tables(battle, enemy(side), False)
        width = min(BOX_WIDTH, round(body.width * 0.31))
        left, right = body._replace(width=width), body._replace(x=body.right - width, width=width)
        far = _stack(right, len(contacts) + (1 if hidden else 0))
        self.boxes = {t.id: r for t, r in zip(own, _stack(left, len(own)), strict=True)}
        self.boxes |= {table.id: rect for table, rect in zip(contacts, far, strict=False)}
        for table in own + contacts:
            self._group(table)
        if hidden:
            self._unfound(far[-1], hidden)
        self._flights(body.inset(width + 14, 0))
        if battle.plot is None:
            self._search(foot, bool(hidden))

    def _clock(self, rect: Rect) -> None:
        battle, canvas, clock = self.battle, self.canvas, self.battle.charts.clock
        canvas.text((rect.x, rect.y + 30), clock(battle.turn), GOLD, HEADING)
        line = Rect(rect.x + 92, rect.y + 26, rect.width - 110, 4)
        step = line.width / max(1, battle.last_turn - 1)
        canvas.box(line, RULE, 2)
        canvas.box(line._replace(width=step * (battle.turn - 1) + 1), faded(GOLD, 0.7), 2)
        every = 1 + int(44 // step)
        for turn in range(1, battle.last_turn + 1):
            x = line.x + step * (turn - 1)
            open_ = back_by_nightfall(battle, turn)
            canvas.disc(
                (x, line.centre[1]),
                6 if turn == battle.turn else 3,
                GOLD if turn <= battle.turn else QUIET if open_ else RULE,
            )
            if (turn - 1) % every == 0:
                canvas.text((x, line.y + 19), clock(turn), QUIET if open_ else FAINT, TINY, CENTRE)
            if open_ and not back_by_nightfall(battle, turn + 1):
                canvas.text((x, line.y - 12), "last launch", FAINT, TINY, CENTRE)
        ui.explain_at("clock", rect, tips.LAST_LAUNCH, f"Turn {battle.turn} of {battle.last_turn}")

    def _group(self, table: CarrierTable) -> None:
        battle, canvas, draft, rect = self.battle, self.canvas, self.draft, self.boxes[table.id]
        pieces = [target for target in battle.targets if target.table == table.id]
        lit = draft is not None and bool(draft.verb_for(table.name))
        hovered = pointer.over(table.name, rect)
        canvas.box(rect, mixed(PANEL, DEEP[table.side], 0.35), 5)
        warned = table.warned > battle.turn or table.raided
        edge = GOLD if lit else ALARM if warned else faded(BRIGHT[table.side], 0.5)
        canvas.frame(rect, edge, 5, 2.5 if lit and hovered else 1.5 if lit or warned else 1)
        y = rect.y + min(13, rect.height / 2)
        cap = sum(p.status is Status.CAP and p.side is self.side for p in battle.flying(table))
        aside = situation.group_alert(battle, table) or (f"CAP {cap}" if cap else "")
        emblem(canvas, (rect.x + 12, y), table.side)
        room = rect.width - 36 - measure(aside, TINY)[0]
        canvas.text((rect.x + 22, y), fitted(table.name, SMALL_BOLD, room), TEXT, SMALL_BOLD)
        canvas.text((rect.right - 8, y), aside, ALARM if warned else QUIET, TINY, RIGHT)
        if rect.height >= 42:
            self._pieces(
                Rect(rect.x + 8, rect.y + 23, rect.width - 16, rect.height - 25), table, pieces
            )
        if hovered:
            group_tip(battle, table, pieces, self.side, self._launch_refusal(table))
        if draft:
            draft.point_at(table.name, hovered, pointer.clicked(table.name), _verb(draft))

    def _pieces(self, rect: Rect, table: CarrierTable, pieces: list[Target]) -> None:
        if table.ashore:
            self.canvas.text(
                (rect.x, rect.centre[1]), situation.sites_wrecked(self.battle, table), QUIET, TINY
            )
            return
        ships = sorted([ship for ship in pieces if ship.unit], key=lambda ship: not ship.is_carrier)
        if not ships:
            self.canvas.text((rect.x, rect.centre[1]), situation.EMPTY_GROUP, FAINT, TINY)
        across = int(rect.width // 44)
        rows = 2 if len(ships) > across and rect.height > 30 else 1
        shown = ships if len(ships) <= across * rows else ships[: across * rows - 1]
        for number, ship in enumerate(shown):
            at = (
                rect.x + 21 + 44 * (number % across),
                rect.y + rect.height * (number // across + 0.42) / rows,
            )
            profile(self.canvas, at, ship.kind, 41, _color(ship))
            if ship.patrolling and not ship.sunk:
                pennant(self.canvas, (at[0] + 12, at[1] + 1), ship.side, 10)
            if ship.fires:
                flame(self.canvas, (at[0] - 9, at[1] - 3), 5)
        if len(shown) < len(ships):
            at = rect.right - 8, rect.y + rect.height * (rows - 0.5) / rows
            self.canvas.text(at, f"+{len(ships) - len(shown)}", QUIET, TINY, RIGHT)

    def _launch_refusal(self, table: CarrierTable) -> str | None:
        """Why the picked aircraft cannot be launched at a table: "" if they can, and None if
        that is not being asked."""
        draft = self.draft
        if table.side is self.side or not draft or not draft.picked:
            return None
        launching = draft.decision.topic is Topic.DECK_ORDERS
        return draft.why_not(table.name, "launch") if launching else None

    def _unfound(self, rect: Rect, ships: list[Target]) -> None:
        corners = [
            (rect.x, rect.y),
            (rect.right, rect.y),
            (rect.right, rect.bottom),
            (rect.x, rect.bottom),
        ]
        for number, corner in enumerate(corners):
            self.canvas.dashes(corners[number - 1], corner, FAINT)
        self.canvas.text(rect.centre, situation.unfound_count(ships), QUIET, SMALL, CENTRE)
        ui.explain_at("unfound", rect, situation.ship_list(self.battle, ships), "Still to be found")

    def _flights(self, lane: Rect) -> None:
        """Draws each flight on a track of its own, as far along it as it has flown."""
        aloft = flights(self.battle, self.side)
        if not aloft:
            self.canvas.text(lane.centre, situation.NO_STRIKE, FAINT, SMALL, CENTRE)
        for (strike, planes), track in zip(aloft, _stack(lane, len(aloft), 46), strict=True):
            self._flight(track, strike, planes)

    def _flight(self, track: Rect, strike: Strike | None, planes: list[Plane]) -> None:
        battle, canvas = self.battle, self.canvas
        flight = battle.charts.rules.strikes.flight_turns
        y = track.bottom - min(11, track.height / 2)
        due = strike.arrives if strike else planes[0].due
        left = min(1.0, max(0, due - battle.turn) / flight)
        ends: tuple[Point, Point] = (track.x + 12, y), (track.right - 12, y)
        words = situation.flight_status(battle, strike, planes)
        if strike is None:
            share = left
        else:
            share = SEEKING_SHARE if strike.seeks else 1 - left
            if target := self.boxes.get(strike.target):
                canvas.line(ends[1], (target.x, target.centre[1]), faded(GOLD, 0.5))
        at = between(*ends, share)
        canvas.dashes(ends[0], ends[1], faded(GOLD if strike else QUIET, 0.4))
        leader = battle.aircraft(planes[-1])
        draw_plane(canvas, at, 90 if strike else 270, min(20, track.height), leader, self.side)
        types = tally(plane.type for plane in planes)
        if track.height >= 36:
            label, room = (track.x + 4, y - 19), track.width - 8
        else:  # beside the aircraft, on whichever side has more room
            label = (at[0] + 14 if share < 0.5 else track.x, y)
            room = track.right - label[0] if share < 0.5 else at[0] - 14 - track.x
        said = fitted(f"{words}: {types}", TINY, room)
        canvas.box(Rect(label[0] - 2, label[1] - 6, measure(said, TINY)[0] + 4, 12), PLOT)
        canvas.text(label, said, TEXT if strike else QUIET, TINY)
        ui.explain_at(f"flight {words}", track, types, words)
        if strike and self.draft and pointer.clicked(f"flight {words}"):
            self.draft.toggle([strike.name])

    def _search(self, rect: Rect, searching: bool) -> None:
        battle, canvas, y = self.battle, self.canvas, rect.centre[1]
        force, crossed = battle.setup.force(self.side), battle.staff(self.side).crossed_off
        x = canvas.text((rect.x, y), "Search", QUIET, TINY_BOLD) + 8
        if not searching:
            canvas.text((x, y), situation.ALL_FOUND, QUIET, TINY)
            return
        faces = battle.charts.rules.search.faces
        for face in range(1, faces + 1):
            cell = Rect(x, round(y - 9), 19, 18)
            finds, gone = face <= force.finding_faces, face in crossed
            canvas.box(cell, GOLD if finds else NIGHT if gone else RULE, 3)
            canvas.text(
                cell.centre, str(face), NIGHT if finds else FAINT if gone else TEXT, TINY, CENTRE
            )
            if gone:
                canvas.line((cell.x + 2, cell.bottom - 2), (cell.right - 2, cell.y + 2), ALARM, 1.5)
            x += 22
        canvas.text((x + 6, y), situation.search_chance(battle, self.side), QUIET, TINY)
        ui.explain_at(
            "search", rect._replace(width=x - rect.x), tips.SEARCH, rule=SearchFailed.citation
        )


def _color(ship: Target) -> int:
    if ship.sunk:
        return faded(FAINT, 0.4)
    if not ship.hit:
        return STEEL
    return ALARM if ship.level >= HEAVY else GOLD


def _verb(draft: DraftOrders) -> str:
    return "assign" if draft.decision.topic is Topic.FORM_GROUPS else "launch"


def _stack(column: Rect, count: int, tallest: float = BOX_HEIGHT) -> list[Rect]:
    pitch = min(tallest + 4, column.height // max(1, count))
    top = round(column.y + (column.height - pitch * count) / 2)
    return [Rect(column.x, top + pitch * n, column.width, pitch - 4) for n in range(count)]
