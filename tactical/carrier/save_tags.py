"""The tag under which each class of a carrier battle is saved."""

from tactical.carrier import game, pieces
from tactical.carrier.plot import state
from tactical.carrier.rules import (
    deck_orders,
    entry,
    groups,
    helm,
    interception,
    move,
    move_orders,
    sequence,
)
from tactical.carrier.rules.plot import crews, plan, sea_orders, turn
from tactical.core.tags import declare_tags

SAVE_TAGS: dict[str, type] = {
    "CarrierBattle": game.CarrierBattle,
    "Table": pieces.CarrierTable,
    "Target": pieces.Target,
    "Deck": pieces.Deck,
    "Plane": pieces.Plane,
    "Strike": pieces.Strike,
    "Missile": pieces.Missile,
    "Staff": pieces.CarrierSideState,
    "BattleTurn": sequence.BattleTurn,
    "PlayPhase": sequence.PlayPhase,
    "NextTable": sequence.NextTable,
    "EndBattleTurn": sequence.EndBattleTurn,
    "DeckOrders": deck_orders.DeckOrders,
    "StrikesArrive": entry.StrikesArrive,
    "Entry": entry.EntryOrders,
    "PlaceStrike": entry.PlaceStrike,
    "Intercept": interception.InterceptOrders,
    "Contact": pieces.RaidContact,
    "DropEmptyGroups": groups.DropEmptyGroups,
    "FormGroups": groups.FormGroups,
    "Helm": helm.SteerGroup,
    "Move": move.Move,
    "PlayMove": move.PlayMove,
    "Scramble": move_orders.Scramble,
    "PlanMove": move_orders.PlanMove,
    "Plot": state.Plot,
    "PlotSide": state.PlotSide,
    "PlotFleet": state.Fleet,
    "PlotSquall": state.Squall,
    "PlotSearch": state.Search,
    "PlotShadower": state.Shadower,
    "PlotShips": state.Ships,
    "PlotReport": state.ScoutReport,
    "PlotContact": state.Contact,
    "PlotFlight": state.Flight,
    "BattlePlan": state.BattlePlan,
    "Intelligence": state.Intelligence,
    "BriefAdmirals": turn.BriefAdmirals,
    "PlanBattle": plan.PlanBattle,
    "PlotNews": turn.PlotNews,
    "SeaPlotOrders": sea_orders.SeaPlotOrders,
    "PlotDeckOrders": crews.PlotDeckOrders,
    "FlyMissions": turn.FlyMissions,
}
declare_tags(SAVE_TAGS)
