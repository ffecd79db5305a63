"""The tag under which each class of a carrier battle is saved."""

from tactical.carrier import game, pieces
from tactical.carrier.rules import day, deck_orders, entry, groups, helm, move, planning
from tactical.core.tags import declare_tags

SAVE_TAGS: dict[str, type] = {
    "CarrierBattle": game.CarrierBattle,
    "Table": pieces.Table,
    "Target": pieces.Target,
    "Deck": pieces.Deck,
    "Plane": pieces.Plane,
    "Strike": pieces.Strike,
    "Missile": pieces.Missile,
    "Staff": pieces.Staff,
    "BattleTurn": day.BattleTurn,
    "PlayPhase": day.PlayPhase,
    "NextTable": day.NextTable,
    "EndBattleTurn": day.EndBattleTurn,
    "DeckOrders": deck_orders.DeckOrders,
    "StrikesArrive": entry.StrikesArrive,
    "Entry": entry.Entry,
    "DropEmptyGroups": groups.DropEmptyGroups,
    "FormGroups": groups.FormGroups,
    "Helm": helm.Helm,
    "Move": move.Move,
    "PlayMove": move.PlayMove,
    "Scramble": planning.Scramble,
    "PlanMove": planning.PlanMove,
}
declare_tags(SAVE_TAGS)
