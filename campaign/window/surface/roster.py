"""In the panel: a side's divisions and ships, each with what it is about to do."""

from campaign.text.surface import situation
from campaign.window import widgets as ui
from campaign.window.art.marks import flame, warning
from campaign.window.art.profiles import profile
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.surface import cards, tips
from campaign.window.surface.conn import Conn
from campaign.window.theme import ALARM, GOLD, QUIET, SMALL, SMALL_BOLD, STEEL, TEXT, TINY
from tactical.core.names import counted
from tactical.core.topics import Topic
from tactical.surface import aids
from tactical.surface.pieces import AFLOAT, NOBODY, Division, Ship
from tactical.surface.rules.torpedo_orders import LAUNCHES, torpedoes_ready

ALWAYS = (
    Topic.PLOT_ORDERS,
    Topic.TORPEDO_ORDERS,
)  # topics that list even those with no orders to take
ROW = 22
NAMES, BOXES = 142, 54  # the columns' widths


def roster(conn: Conn) -> None:
    known, units = conn.known, {offer.unit for offer in conn.open.offers}
    conn.noticed = ""
    with ui.region("units", scrolls=True):
        for raid in conn.plan.game.raids:
            if raid.name in units:
                how = "pressing" if raid.pressed else "standing off"
                color = GOLD if any(a.unit == raid.name for a in conn.plan.proposed) else QUIET
                aim = "" if raid.target == NOBODY else f", {how} at {known.ships[raid.target].name}"
                _heading(conn, raid.name, counted(raid.flights, "flight") + aim, color)
        for division in known.commanded(conn.side):
            ships = known.ships_of(division)
            if conn.topic in ALWAYS or units & {division.name, *(s.name for s in ships)}:
                alone = division.name == ships[0].name
                ui.gap(0)
                if not alone:
                    _heading(conn, division.name, *_orders(conn, division))
                for ship in ships:
                    _ship(conn, ship, _orders(conn, division) if alone else ("", QUIET))
        for ship in known.ships:
            if ship.name in units and ship.status is not AFLOAT:
                _heading(conn, ship.name, "survivors in the water", ALARM)


def _row(conn: Conn, name: str) -> tuple[Rect, Canvas]:
    clicked, rect, canvas = ui.row(f"unit: {name}", ROW, name == conn.picked)
    if clicked:
        conn.pick(name)
    return rect, canvas


def _aside(canvas: Canvas, rect: Rect, left: float, words: str, color: int) -> None:
    words = fitted(words, TINY, rect.right - left - 8)
    canvas.text((rect.right, rect.centre[1]), words, color, TINY, RIGHT)


def _heading(conn: Conn, name: str, words: str, color: int) -> None:
    rect, canvas = _row(conn, name)
    ui.explain(words[:1].upper() + words[1:], name)
    end = canvas.text((rect.x, rect.centre[1]), fitted(name, SMALL_BOLD, 170), TEXT, SMALL_BOLD)
    _aside(canvas, rect, end, words, color)


def _orders(conn: Conn, division: Division) -> tuple[str, int]:
    game = conn.plan.game
    planned = game.bridge(conn.side).divisions[division.id]
    proposed = [action for action in conn.plan.proposed if action.unit == division.name]
    proposed = list(filter(conn.is_notable, proposed))
    words = situation.other_orders(planned)
    if conn.topic is Topic.PLOT_ORDERS and planned.ships:
        course = conn.plan.course(planned)
        if course.danger:
            return f"heading for {course.danger}", ALARM
        words.insert(0, course.words)
    elif conn.topic is Topic.GUN_ORDERS and game.night and planned.light != "nothing":
        words.append(planned.light)
    elif conn.topic is Topic.EMERGENCY_TURNS:
        words = [action.target for action in proposed]
    return ", ".join(words), GOLD if proposed else QUIET


def _doing(conn: Conn, ship: Ship) -> tuple[str, int]:
    known, topic = conn.known, conn.topic
    for action in [action for action in conn.plan.proposed if action.unit == ship.name]:
        if action.verb in LAUNCHES[:2]:
            return f"at {action.target}, {aids.torpedo_chance(known, action)[1]:.0%}", GOLD
        if ship.name != known.division_of(ship).name:
            return f"{action.verb} {action.target}".strip(), GOLD
    if topic is Topic.GUN_ORDERS:
        for shot in conn.plan.shots.get(ship.name, [])[:1]:
            ordered = ship.target == known.ship_named(shot.target).id
            return f"{shot.target}, {shot.chance:.0%}", TEXT if ordered else GOLD
        return "" if conn.plan.game.division_of(ship).holding_fire else "no shot", QUIET
    if topic is Topic.DAMAGE_PARTIES:
        return ship.mending or ", ".join(
            dict.fromkeys(ship.troubles)
        ), TEXT if ship.mending else ALARM
    if conn.launches and any(each.firer == ship.id and not each.run for each in known.spreads):
        return "torpedoes away", TEXT
    tubes = torpedoes_ready(known, ship)
    return f"{tubes} torpedo{'es' * (tubes > 1)}" * bool(tubes), QUIET


def _ship(conn: Conn, ship: Ship, orders: tuple[str, int]) -> None:
    rect, canvas = _row(conn, ship.name)
    conn.noticed = ship.name if ui.attended() else conn.noticed
    if ui.curious():
        tips.about_ship(conn.known, conn.side, ship, conn)
    if not ui.in_sight(rect):
        return
    card, y = conn.known.card(ship), rect.centre[1]
    profile(canvas, (rect.x + 17, y - 1), card.kind, 36, STEEL)
    style = SMALL_BOLD if conn.known.division_of(ship).name == ship.name else SMALL
    canvas.text((rect.x + 38, y), fitted(ship.name, style, NAMES - 42), TEXT, style)
    cards.hull_boxes(canvas, Rect(rect.x + NAMES, y - 3, BOXES, 7), card.hull, ship.damage)
    left = rect.x + NAMES + BOXES
    if ship.troubles:
        (flame if "fire" in ship.troubles else warning)(canvas, (left + 9, y))
    doing = _doing(conn, ship)
    leads = conn.topic in (Topic.PLOT_ORDERS, Topic.EMERGENCY_TURNS) and doing[1] != GOLD
    _aside(
        canvas, rect, left + 12 * bool(ship.troubles), *(orders if leads and orders[0] else doing)
    )
