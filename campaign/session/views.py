"""Makes views again from the known game, which is the part of a view that is stored and sent.

Never call `view()` on a known battle: it would hide a second time what was seen of the enemy.
"""

from campaign.state.game import Campaign, battle_of
from campaign.store.games import AnyGame
from campaign.text.chart.advice import Advice, advice_for
from tactical.core.game import Battle, BattleView, View
from tactical.core.sides import Side
from tactical.resolvers import resolver_of

Views = dict[Side, AnyGame]  # one moment of a game, as each of some sides knows it


def as_known_to(game: AnyGame, side: Side) -> AnyGame:
    """The game as a side knows it. One that is over has no secrets."""
    if game.over:
        return game
    return game.view(side).known if isinstance(game, Campaign) else game.view(side).believed()


def battle_view(known: Battle, side: Side) -> BattleView:
    return known.view(side) if known.over else resolver_of(known).view(side, known)


def decision_view(known: AnyGame) -> View:
    """What the true game's `decision_view()` would give, from the deciding side's known game."""
    view, battle = known.decision_view(), battle_of(known)
    return battle_view(battle, view.side) if battle and isinstance(view, BattleView) else view


def advice_from(known: AnyGame, seed: int) -> Advice:
    return advice_for(known, decision_view(known), seed)
