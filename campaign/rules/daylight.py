"""Campaign rule 4: day or night."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Final

from campaign.rules.attacks import fight_title
from campaign.rules.day import DayAction
from campaign.rules.events import Light, LightAgreed, LightRolled
from campaign.rules.night import NightAction
from campaign.state.board import Area
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Position
from tactical.core.decision import Action, Offer
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.steps import Question, Step
from tactical.core.topics import Topic

DAY: Final = Offer("day")
NIGHT: Final = Offer("night")


def modifier(position: Position, area: Area, side: Side, wants_day: bool) -> int:
    """What the side adds to its die in the roll for day or night."""
    rules = position.board.rules
    for_day: int = rules.day_modifier if wants_day else 0
    for_flag: int = rules.flag_modifier if position.holds(side, area) else 0
    return for_day + for_flag


def light_of(for_day: int, for_night: int) -> Light:
    """The side with the higher total gets the action it wants. A tie gives both actions."""
    return "day" if for_day > for_night else "night" if for_day < for_night else "both"


@dataclass(frozen=True)
class DayOrNight(Question):
    fight: Fight
    japan_wants: str = ""

    def topic(self) -> Topic:
        return Topic.DAY_OR_NIGHT

    def rule(self) -> str:
        return "campaign rule 4"

    def prompt(self, game: Campaign) -> str:
        japan = f" Japan wants {self.japan_wants}." if self.japan_wants else ""
        where = fight_title(game, self.fight)
        return f"{where}, round {self.fight.round}: fight by day or by night?{japan}"

    def offers(self, game: Campaign) -> list[Offer]:
        return [DAY, NIGHT]

    def take(self, game: Campaign, action: Action) -> None:
        if self.side is JAPAN:
            game.then(_allied_reply(self.fight, action.verb))
            return
        if action.verb == self.japan_wants:
            light: Light = "day" if action.verb == "day" else "night"
            game.announce(LightAgreed(light))
        else:
            light = self._roll(game, JAPAN if self.japan_wants == "day" else ALLIES)
        game.then_all(_actions(self.fight, light))

    def _roll(self, game: Campaign, wants_day: Side) -> Light:
        """Japan rolls first."""
        area = game.board.areas[self.fight.area]
        rolls = {JAPAN: game.dice.d6(), ALLIES: game.dice.d6()}
        day = (rolls[wants_day], modifier(game.position, area, wants_day, True))
        night = (rolls[enemy(wants_day)], modifier(game.position, area, enemy(wants_day), False))
        light = light_of(day[0] + day[1], night[0] + night[1])
        game.announce(LightRolled(wants_day, day, night, light))
        return light


@cache
def _allied_reply(fight: Fight, japan_wants: str) -> DayOrNight:
    return DayOrNight(ALLIES, fight, japan_wants)


@cache
def _actions(fight: Fight, light: Light) -> tuple[Step, ...]:
    if light == "both":
        return DayAction(fight), NightAction(fight)
    return (DayAction(fight),) if light == "day" else (NightAction(fight),)
