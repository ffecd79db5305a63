"""In the panel: a side's divisions and ships, each with what it is about to do."""

from campaign.text.surface import situation
from campaign.window import widgets as ui
from campaign.window.art.marks import flame, warning
from campaign.window.art.profiles import profile
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.surface import cards, tips
from campaign.window.surface.order_input import OrderInput
from campaign.window.theme import ALARM, GOLD, QUIET, SMALL, SMALL_BOLD, STEEL, TEXT, TINY
from tactical.core.topics import Topic
from tactical.surface import previews
from tactical.surface.pieces import AFLOAT, Division, Ship
from tactical.surface.rules.torpedo_orders import torpedoes_ready
from tactical.surface.wording import torpedoes

# The topics in which every division is listed, even one that has no orders to take.
ALWAYS = (Topic.PLOT_ORDERS, Topic.TORPEDO_ORDERS)
ROW = 22
NAMES, BOXES = 142, 54  # the columns' widths


def roster(inputs: OrderInput) -> None:
    known, units = inputs.known, {offer.unit for offer in inputs.possible.offers}
    inputs.noticed = ""
    with ui.region("units", scrolls=True):
        for raid in inputs.plan.game.raids:
            if raid.name in units:
                color = GOLD if any(a.unit == raid.name for a in inputs.plan.proposed) else QUIET
                _heading(inputs, raid.name, situation.raid_orders(known, raid), color)
        for division in known.commanded(inputs.side):
            ships = known.ships_of(division)
            if inputs.topic in ALWAYS or units & {division.name, *(s.name for s in ships)}:
                alone = division.name == ships[0].name
                ui.gap(0)
                if not alone:
                    _heading(inputs, division.name, *_orders(inputs, division))
                for ship in ships:
                    _ship(inputs, ship, _orders(inputs, division) if alone else ("", QUIET))
        for ship in known.ships:
            if ship.name in units and ship.status is not AFLOAT:
                _heading(inputs, ship.name, "survivors in the water", ALARM)


def _row(inputs: OrderInput, name: str) -> tuple[Rect, Canvas]:
    clicked, rect, canvas = ui.row(f"unit: {name}", ROW, name == inputs.picked)
    if clicked:
        inputs.pick(name)
    return rect, canvas


def _aside(canvas: Canvas, rect: Rect, left: float, words: str, color: int) -> None:
    words = fitted(words, TINY, rect.right - left - 8)
    canvas.text((rect.right, rect.centre[1]), words, color, TINY, RIGHT)


def _heading(inputs: OrderInput, name: str, words: str, color: int) -> None:
    rect, canvas = _row(inputs, name)
    ui.explain(words[:1].upper() + words[1:], name)
    end = canvas.text((rect.x, rect.centre[1]), fitted(name, SMALL_BOLD, 170), TEXT, SMALL_BOLD)
    _aside(canvas, rect, end, words, color)


def _orders(inputs: OrderInput, division: Division) -> tuple[str, int]:
    game = inputs.plan.game
    planned = game.bridge(inputs.side).divisions[division.id]
    proposed = [action for action in inputs.plan.proposed if action.unit == division.name]
    proposed = list(filter(inputs.is_notable, proposed))
    words = situation.other_orders(planned)
    if inputs.topic is Topic.PLOT_ORDERS and planned.ships:
        course = inputs.plan.course(planned)
        if course.danger:
            return f"heading for {course.danger}", ALARM
        words.insert(0, course.words)
    elif inputs.topic is Topic.GUN_ORDERS and game.night and planned.light != "nothing":
        words.append(planned.light)
    elif inputs.topic is Topic.EMERGENCY_TURNS:
        words = [action.target for action in proposed]
    return ", ".join(words), GOLD if proposed else QUIET


def _doing(inputs: OrderInput, ship: Ship) -> tuple[str, int]:
    known, topic = inputs.known, inputs.topic
    for action in [action for action in inputs.plan.proposed if action.unit == ship.name]:
        if action.verb in ("launch", "loose"):
            return f"at {action.target}, {previews.torpedo_chance(known, action)[1]:.0%}", GOLD
        if ship.name != known.division_of(ship).name:
            return f"{action.verb} {action.target}".strip(), GOLD
    if topic is Topic.GUN_ORDERS:
        for shot in inputs.plan.shots.get(ship.name, [])[:1]:
            ordered = ship.target == known.ship_named(shot.target).id
            return f"{shot.target}, {shot.chance:.0%}", TEXT if ordered else GOLD
        return "" if inputs.plan.game.division_of(ship).holding_fire else "no shot", QUIET
    if topic is Topic.DAMAGE_PARTIES:
        troubles = ", ".join(dict.fromkeys(ship.troubles))
        return (ship.mending, TEXT) if ship.mending else (troubles, ALARM)
    if inputs.launches and any(each.firer == ship.id and not each.run for each in known.spreads):
        return "torpedoes away", TEXT
    tubes = torpedoes_ready(known, ship)
    return torpedoes(tubes) if tubes else "", QUIET


def _ship(inputs: OrderInput, ship: Ship, orders: tuple[str, int]) -> None:
    rect, canvas = _row(inputs, ship.name)
    inputs.noticed = ship.name if ui.attended() else inputs.noticed
    if ui.curious():
        tips.about_ship(inputs.known, inputs.side, ship, inputs)
    if not ui.in_sight(rect):
        return
    card, y = inputs.known.card(ship), rect.centre[1]
    profile(canvas, (rect.x + 17, y - 1), card.kind, 36, STEEL)
    style = SMALL_BOLD if inputs.known.division_of(ship).name == ship.name else SMALL
    canvas.text((rect.x + 38, y), fitted(ship.name, style, NAMES - 42), TEXT, style)
    cards.hull_boxes(canvas, Rect(rect.x + NAMES, y - 3, BOXES, 7), card.hull, ship.damage)
    left = rect.x + NAMES + BOXES
    if ship.troubles:
        (flame if "fire" in ship.troubles else warning)(canvas, (left + 9, y))
        left += 12
    doing = _doing(inputs, ship)
    leads = inputs.topic in (Topic.PLOT_ORDERS, Topic.EMERGENCY_TURNS) and doing[1] != GOLD
    _aside(canvas, rect, left, *(orders if leads and orders[0] else doing))
