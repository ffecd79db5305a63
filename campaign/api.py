"""The names that `campaign` exports. Each function checks its arguments and raises SeasError."""

from collections.abc import Iterable

from campaign.ai import players
from campaign.ai.forecast import WORK
from campaign.ai.players import Player
from campaign.handoff import forces
from campaign.rules import turn as turn_rules
from campaign.state.board import Board
from campaign.state.game import Campaign, battle_of
from campaign.state.options import Options
from campaign.text.carrier.choices import COMPARED_VERBS
from campaign.text.carrier.odds import RAID_WORK, RaidForecast, forecast_raids
from campaign.text.chart import advice, odds
from campaign.text.chart.advice import Advice
from campaign.text.chart.odds import Forecast
from campaign.text.events import describe as describe_event
from tactical.carrier.game import CarrierBattle
from tactical.carrier.setup import CarrierSetup
from tactical.core.arguments import expect, side_among, whole_number, wrong_argument
from tactical.core.datafiles import validated
from tactical.core.decision import Action, Decision
from tactical.core.errors import (
    AmbiguousNameError,
    IllegalActionError,
    MalformedActionError,
    SeasError,
    UnknownNameError,
)
from tactical.core.events import Event
from tactical.core.game import Battle, Game
from tactical.core.sides import Role, Side
from tactical.resolvers import outcome
from tactical.scenarios import load_scenario, new_battle
from tactical.surface.setup import SurfaceSetup

__all__ = [
    "Action",
    "AmbiguousNameError",
    "Battle",
    "Campaign",
    "CarrierBattle",
    "Decision",
    "Event",
    "IllegalActionError",
    "MalformedActionError",
    "Role",
    "SeasError",
    "Side",
    "UnknownNameError",
    "advise",
    "battle_between",
    "compare",
    "computer",
    "describe",
    "forecast",
    "load_scenario",
    "new_battle",
    "new_campaign",
    "night_between",
    "outcome",
    "play_out",
    "raid_odds",
    "think",
]

FORCE = 'a force as text, such as "Akagi,Kaga:2"'


def new_campaign(seed: int = 0, *, board: Board | None = None, **options: object) -> Campaign:
    """A campaign at its first decision. The same seed and actions always give the same game.

    The options are those of `seas new`, such as `bid=3.5`; campaign/state/options.py has them all.
    """
    chosen = validated(Options, options, "Options")
    board = None if board is None else expect(board, Board, "a board")
    return turn_rules.start_campaign(whole_number(seed, "seed"), chosen, board)


def battle_between(
    japan: str, allies: str, turn: int | None = None, search: str = "plot"
) -> CarrierSetup:
    """The setup of a carrier battle between campaign units. With no turn, it is the summer of
    1942, or the first turn by which all have arrived."""
    return forces.battle_between(
        *_forces(japan, allies, turn), expect(search, str, "a kind of search")
    )


def night_between(
    japan: str, allies: str, turn: int | None = None, rules: str = "straddle"
) -> SurfaceSetup:
    """The setup of a night action between campaign units."""
    return forces.night_between(*_forces(japan, allies, turn), expect(rules, str, "a rule set"))


def computer(name: str) -> Player:
    """The computer player of that level."""
    return players.computer(expect(name, str, "the name of a computer player"))


def think(game: Game, player: Player | str, seed: int = 0) -> list[Action]:
    """A computer player's answer to the present decision, made from its side's view."""
    if _game(game).over:
        raise IllegalActionError("The game is over.")
    return players.think(game, _player(player), whole_number(seed, "seed"))


def play_out(
    game: Game, japan: Player | str = "cadet", allies: Player | str = "cadet", seed: int = 0
) -> None:
    """Lets two computer players finish a game. `japan` plays Germany outside the Pacific."""
    players.play_between(_game(game), _player(japan), _player(allies), whole_number(seed, "seed"))


def advise(game: Game, seed: int = 0) -> Advice:
    """What the staff would do about the present decision, and why."""
    return advice.advise(_game(game), whole_number(seed, "seed"))


def forecast(
    game: Campaign,
    side: Side | str,
    area: str,
    actions: Iterable[Action | str] | str = (),
    work: int = WORK,
) -> Forecast:
    """What happens in an area if the actions are taken, and it is then fought out."""
    viewer = side_among(side, expect(game, Campaign, "a campaign").sides)
    trial, taken = game.view(viewer).imagine(0), []
    orders = [actions] if isinstance(actions, str | Action) else actions
    if not isinstance(orders, Iterable):
        raise wrong_argument(actions, "a list of actions")
    for order in orders:
        for action in trial.parse(order) if isinstance(order, str) else [order]:
            trial.apply(action)
            taken.append(action)
    name = expect(area, str, "an area's name")
    return odds.forecast(game, viewer, name, taken, whole_number(work, "work", least=0))


def compare(game: Game, work: int = WORK) -> list[Forecast]:
    """A forecast for each answer to a campaign's choice of day or night, or of staying or
    retreating. The list is empty for any other decision."""
    work = whole_number(work, "work", least=0)
    game = _game(game)
    return odds.compare(game, work) if isinstance(game, Campaign) else []


def raid_odds(
    game: Game, actions: Iterable[Action] | str = (), work: int = RAID_WORK
) -> list[RaidForecast]:
    """The odds of a carrier battle's open decision, from the deciding side's view: of the raids
    that some actions bear on, of each choice for a verb such as "cap", or of its main choices."""
    battle, work = battle_of(_game(game)), whole_number(work, "work", least=0)
    decision = battle.decision() if battle else None
    if not isinstance(battle, CarrierBattle) or decision is None:
        raise SeasError("No carrier battle is being fought.")
    known = battle.view(decision.side).known
    if isinstance(actions, str):
        if actions in COMPARED_VERBS.get(decision.topic, ()):
            return forecast_raids(known, decision, (), actions, work)
        actions = known.parse(actions)
    if not isinstance(actions, Iterable):
        raise wrong_argument(actions, "an order as text, or a list of actions")
    orders = [expect(action, Action, "an order as text, or Actions") for action in actions]
    return forecast_raids(known, decision, orders, "", work)


def describe(event: Event) -> str:
    """An event of the campaign or of a battle, as a sentence."""
    return describe_event(expect(event, Event, "an event"))


def _game(game: object) -> Game:
    return expect(game, Game, "a game, from new_campaign or new_battle")


def _player(player: object) -> Player:
    if isinstance(player, str):
        return computer(player)
    return expect(player, Player, "a computer player, or the name of one")


def _forces(japan: object, allies: object, turn: object) -> tuple[str, str, int | None]:
    number = None if turn is None else whole_number(turn, "turn")
    return expect(japan, str, FORCE), expect(allies, str, FORCE), number
