"""The games and forces that several parts time."""

from collections.abc import Callable

from campaign import new_campaign
from campaign.ai.players import computer, think
from campaign.handoff.forces import battle_between
from campaign.state.board import standard_board
from campaign.state.game import Campaign
from tactical.carrier.setup import CarrierSetup
from tactical.core.battle import Kind
from tactical.core.sides import SIDES

TEN_A_SIDE = (
    "Akagi,Kaga,Soryu,Nagato,Kongo,Haruna,Atago,Maya,Tone,Aoba",
    "Enterprise,Lexington,Hornet,Maryland,Nevada,Washington,Astoria,Chicago,Portland,Quincy",
)


def fleets(size: int, wanted: Callable[[Kind], bool]) -> tuple[str, str]:
    """Returns each side's first `size` ships of the wanted kinds, as typed forces."""
    japan, allies = (
        [
            unit.name
            for unit in standard_board().units_of(side)
            if unit.is_ship and wanted(unit.kind)
        ]
        for side in SIDES
    )
    return ",".join(japan[:size]), ",".join(allies[:size])


def twenty_carriers_a_side() -> CarrierSetup:
    return battle_between(*fleets(20, lambda kind: kind is Kind.CARRIER))


def campaign_at(turn: int, phase: str) -> Campaign:
    """Returns a campaign on board dice that cadets have played to that turn and phase."""
    game = new_campaign(1, carrier_battles="board")
    while (game.turn, game.position.phase) != (turn, phase):
        for action in think(game, computer("cadet"), 1):
            game.apply(action)
    return game
