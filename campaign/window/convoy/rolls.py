"""Under the combat box: each step's odds before it is rolled, and its dice afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.text.convoy import situation
from campaign.window import widgets as ui
from campaign.window.art.marks import die, gauge
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, placed
from campaign.window.convoy.fights import HUNT, Fight
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import (
    ALARM,
    FAINT,
    GOLD,
    MAP_BOLD,
    NIGHT,
    PAPER,
    QUIET,
    RAISED,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
)
from campaign.window.underlay import underlay
from tactical.convoy import plot
from tactical.convoy.kinds import Fighting, Modifiers, Use
from tactical.convoy.rules.chits import cup
from tactical.convoy.rules.submarines import approach_modifiers, escape_modifiers
from tactical.convoy.rules.surface import combatant, evasion_modifiers
from tactical.convoy.shots import Shot
from tactical.convoy.wording import convoy_line
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.names import counted
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.core.wording import adjective

KITE = [(0, -1.1), (1.05, -0.2), (1.05, 0.35), (0, 1.1), (-1.05, 0.35), (-1.05, -0.2)]
MOST_TOLD = 2  # shots that are written out; more are shown as dice alone
TABLES = {"boat_approaches": situation.approach_chances, "boat_hunted": situation.escape_chances}
USES = {"boat_approaches": Use.APPROACH, "boat_hunted": Use.ESCAPE}


class Outlook(NamedTuple):
    """The decision that is open, and the shot that is being weighed."""

    side: Side
    draft: DraftOrders
    order: Action | None
    shot: Shot | None


class Step(NamedTuple):
    title: str
    rule: int
    about: str  # said while it has no dice
    kind: str  # of its events
    by: str = ""  # the weapon or the side of its shots


def _steps(fight: Fight) -> list[Step]:
    if fight.kind == HUNT:
        return [Step("Depth charges", 9, "Hit or miss, the boat is forced down.", "ship_fired_on")]
    if fight.kind == Fighting.SUBMARINE:
        escorted = fight.facts.get("escorted", True)
        alone = "No ship here can fight a submarine."
        return [
            Step(
                "Infiltration",
                11,
                "A die, against the screen." if escorted else alone,
                "boat_approaches",
            ),
            Step(
                "Torpedoes",
                10,
                "A ten-sided die for each shot that the boat gets.",
                "ship_fired_on",
            ),
            Step(
                "Counter-attack",
                11,
                "A die, for the boat to get away." if escorted else alone,
                "boat_hunted",
            ),
        ]
    if fight.kind == Fighting.AIR:
        cap = "The CAP fires, and is fired on." if fight.facts["cap"] else "There is no CAP here."
        return [
            Step("Fighters", 15, cap, "aircraft_fired_on", "guns"),
            Step(
                "Flak", 15, "A die for each ship or column with guns.", "aircraft_fired_on", "flak"
            ),
            Step("Bombs and torpedoes", 15, "A die for each flight that is left.", "ship_fired_on"),
        ]
    fire = "Both sides fire at once, at the range of the nearer ship."
    return [
        *(Step(f"{adjective(s)} fire", 13, fire, "ship_fired_on", s) for s in fight.known.sides),
        Step(
            "Evasion", 13, "A ship that evades from long range rolls to get away.", "evasion_tried"
        ),
    ]


def _belongs(fight: Fight, step: Step, event: Event) -> bool:
    if event.kind != step.kind or not step.by:
        return event.kind == step.kind
    if fight.kind == Fighting.SURFACE:
        return fight.known.ship_named(event.facts["firer"]).side == step.by
    return bool(event.facts["weapon"] == step.by)


def panels(area: Rect, fight: Fight, in_the_air: Sequence[Event], outlook: Outlook | None) -> None:
    """The dice of the events that are `in_the_air` have not yet come down."""
    steps = _steps(fight)
    width = area.width / len(steps)
    for number, step in enumerate(steps):
        rect = Rect(area.x + number * width, area.y, width, area.height).inset(4, 0)
        events = [event for event in fight.rolls if _belongs(fight, step, event)]
        Panel(rect, fight, step, in_the_air).draw(events, outlook)


class Panel:
    def __init__(self, rect: Rect, fight: Fight, step: Step, in_the_air: Sequence[Event]) -> None:
        self.canvas, self.fight, self.step = Canvas(), fight, step
        self.rect, self.room = rect, rect.inset(10, 8)
        self.rule, self.y = f"convoy rule {step.rule}", rect.y + 30
        self._rolling = {id(event) for event in in_the_air}

    def draw(self, events: list[Event], outlook: Outlook | None) -> None:
        canvas, step, room = self.canvas, self.step, self.room
        underlay.put(self.rect, RAISED)
        title = room._replace(height=18)
        canvas.text((room.x, title.centre[1]), step.title, TEXT if events else QUIET, SMALL_BOLD)
        ui.explain_at(f"step: {step.title}", title, step.about, step.title, self.rule)
        if any(id(event) in self._rolling for event in events):
            canvas.frame(self.rect, GOLD)
        with canvas.clipped(self.rect.inset(2)):
            if step.kind in TABLES:
                self._table(events[0] if events else None, outlook)
                return
            weighed = outlook is not None and self._odds(outlook)
            if len(events) > MOST_TOLD - weighed:
                self._dice(events)
            for number, event in enumerate(events if len(events) <= MOST_TOLD - weighed else []):
                self._told(event, number)
            if not events and not weighed:
                self._say(step.about, FAINT)

    def _say(self, words: str, color: int, indent: float = 0) -> None:
        room = self.room
        self.y = (
            self.canvas.paragraph(
                (room.x + indent, self.y), room.width - indent, words, color, TINY
            )
            + 3
        )

    def _odds(self, outlook: Outlook) -> bool:
        """Of what the open decision would have rolled here, if anything."""
        known, step, draft = self.fight.known, self.step, outlook.draft
        if (
            outlook.order
            and outlook.shot
            and step.kind == "ship_fired_on"
            and step.by in ("", outlook.side)
        ):
            self._say(
                fitted(f"{outlook.order.unit} at {outlook.order.target}", TINY, self.room.width),
                GOLD,
            )
            self._say(situation.shot_odds(outlook.shot), TEXT)
            return True
        ships = [unit for unit in [*draft.picked, *draft.offers] if unit in self.fight.damage]
        if (
            step.kind == "evasion_tried"
            and draft.decision.topic is Topic.CHOOSE_MANOEUVRES
            and ships
        ):
            self._say(f"{ships[0]}, from long range: {plot.evasion_odds(known, ships[0])}%", GOLD)
            changes = situation.changes(evasion_modifiers(known, combatant(known, ships[0])))
            self._say(f"Needs {known.rules.surface.evades_on} or more. {changes}", TEXT)
            return True
        return False

    def _table(self, event: Event | None, outlook: Outlook | None) -> None:
        """A six-sided die, with each result's chance."""
        known, canvas, room = self.fight.known, self.canvas, self.room
        modifiers = self._modifiers(event, outlook)
        if modifiers is None:
            self._say(self.step.about, FAINT)
            return
        down = event is not None and id(event) not in self._rolling
        spot = Rect(room.x, self.y + 2, 32, 32)
        if event:
            self._die(spot, event, 0)
        else:
            canvas.frame(spot, FAINT, 6)
        total = f"Total {event.facts['total']}. " if event and down else ""
        self._say(total + (situation.changes(modifiers) or "No modifiers."), QUIET, 42)
        chances = TABLES[self.step.kind](known, modifiers)
        chits = [] if event or outlook is None else self._chits(outlook)
        helped = TABLES[self.step.kind](known, [*modifiers, *chits]) if chits else {}
        if chits:
            self._say(f"With {situation.changes(chits)}", GOLD, 42)
        y, right = room.bottom - 17 * len(chances) + 10, room.right - 52 * bool(chits)
        for result, percent in chances.items():
            came = event is not None and down and result == situation.result_of(known, event)
            color, style = (GOLD, TINY_BOLD) if came else (QUIET if down else TEXT, TINY)
            canvas.text((room.x, y), situation.RESULTS[result], color, style)
            gauge(canvas, Rect(right - 96, y - 3, 56, 6), percent / 100, GOLD if came else STEEL)
            canvas.text((right, y), f"{percent}%", color, style, RIGHT)
            if helped:
                canvas.text((room.right, y), f"{helped[result]}%", GOLD, TINY, RIGHT)
            y += 17

    def _chits(self, outlook: Outlook) -> Modifiers:
        """Those that could be played on this roll: the picked ones, or else all."""
        draft, use = outlook.draft, USES[self.step.kind]
        names = [
            name
            for name in draft.picked or draft.offers
            if Action("play", name, use) in draft.decision.actions
        ]
        return [(name, cup(self.fight.known, outlook.side)[name].uses[use]) for name in names]

    def _modifiers(self, event: Event | None, outlook: Outlook | None) -> Modifiers | None:
        known = self.fight.known
        if event:
            return [(name, value) for name, value in event.facts["modifiers"]]
        if outlook is None or not self.fight.facts.get("escorted", True):
            return None
        if self.step.kind == "boat_approaches":
            return None if known.box.approach else approach_modifiers(known)
        return escape_modifiers(known) if known.box.approach else None

    def _die(self, rect: Rect, event: Event, number: int) -> None:
        """Ten-sided for a shot, and red if it hits."""
        facts, canvas, down = event.facts, self.canvas, id(event) not in self._rolling
        good = down and (facts.get("hits") or facts.get("escapes"))
        if "needs" in facts:
            color = ALARM if good else PAPER if down else FAINT
            canvas.shape(placed(KITE, rect.centre, rect.width / 2), color)
            style = SMALL_BOLD if rect.width > 26 else MAP_BOLD
            canvas.text(rect.centre, str(facts["roll"]) * down, NIGHT, style, CENTRE)
        elif down:
            die(canvas, rect, facts["roll"], GOLD if good else PAPER)
        else:
            canvas.box(rect, FAINT, rect.width / 5)
        if down and (said := convoy_line(event, self.fight.known.charts)):
            name = f"die: {self.step.title} {number + 1}"
            ui.explain_at(name, rect, said.text.strip(), rule=said.rule)

    def _told(self, event: Event, number: int) -> None:
        facts, top, down = event.facts, self.y, id(event) not in self._rolling
        self._die(Rect(self.room.x, top + 2, 32, 32), event, number)
        changes = situation.changes(facts["modifiers"])
        if "needs" in facts:
            who, sums = (
                facts["target"],
                f"Needs {facts['needs']} or less. Factor {facts['factor']}. {changes}",
            )
            result = counted(facts["hits"], "hit") if facts["hits"] else "missed"
        else:
            who, sums = (
                facts["ships"][0],
                f"Needs {self.fight.known.rules.surface.evades_on} or more. {changes}",
            )
            result = "away" if facts["escapes"] else "not yet clear"
        words = fitted(who, TINY, self.room.width - 120) + f": {result}" * down
        self._say(words, ALARM if down and facts.get("hits") else TEXT, 42)
        self._say(sums, QUIET, 42)
        self.y = max(self.y, top + 38) + 3

    def _dice(self, events: list[Event]) -> None:
        room = self.room
        for size in (28, 22, 17, 13):
            across = int(room.width // (size + 4))
            if -(-len(events) // across) * (size + 4) <= room.bottom - self.y + 4:
                break
        for number, event in enumerate(events):
            line, column = divmod(number, across)
            rect = Rect(room.x + column * (size + 4), self.y + 2 + line * (size + 4), size, size)
            self._die(rect, event, number)
        if "hits" in events[0].facts and id(events[-1]) not in self._rolling:
            hits = sum(bool(event.facts["hits"]) for event in events)
            words = f"{hits} of {len(events)} hit"
            self.canvas.text((room.right, room.y + 9), words, ALARM if hits else QUIET, TINY, RIGHT)
