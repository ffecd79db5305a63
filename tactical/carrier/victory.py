"""Carrier rule 13: each ship's fate, the success of a raid on an airfield, and the score."""

from __future__ import annotations

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.pieces import DEAD, HEAVY, NOWHERE, SITE, CarrierTable, Deck, Target
from tactical.carrier.setup import CarrierVictory
from tactical.core.battle import Fate, Kind


def fate(ship: Target, decks: list[Deck]) -> Fate:
    if ship.sunk:
        return Fate.SUNK
    if not ship.hit:
        return Fate.UNHARMED
    if ship.level == DEAD:
        return Fate.CRIPPLED
    deck_out = ship.deck != NOWHERE and decks[ship.deck].out > 0
    retires = 0 < ship.retires_at <= ship.damage
    return Fate.DISABLED if ship.level == HEAVY or deck_out or retires else Fate.DAMAGED


def wrecked(charts: CarrierCharts, table: CarrierTable, targets: list[Target]) -> bool:
    """Whether a raid on an airfield has succeeded. A plain airfield must lose every hangar. One
    with a layout must lose its main targets and enough batteries, or enough points on each
    island."""
    sites = [site for site in targets if site.table == table.id]
    layout = charts.data.layouts.get(table.layout)
    if layout is None:
        return all(site.sunk for site in sites if site.deck != NOWHERE)
    main = [site.name for site in layout.sites if site.main]
    by_targets = all(site.sunk for site in sites if site.name in main)
    by_points = True
    for name, island in layout.islands.items():
        on_it = [site for site in sites if site.island == name]
        by_targets = by_targets and sum([s.sunk for s in on_it if s.guns]) >= island.batteries
        by_points = by_points and sum([site.damage for site in on_it]) >= island.points
    return by_targets or by_points


def ship_points(victory: CarrierVictory, ship: Target, decks: list[Deck], withdrew: bool) -> int:
    """The points that the enemy scores for a ship. A screening destroyer scores none."""
    if ship.kind == SITE or not ship.unit:
        return 0
    points: int = victory.sunk.get(Kind(ship.kind), 0)
    end = fate(ship, decks)
    if end is Fate.DISABLED or end is Fate.CRIPPLED:
        return points * victory.out_of_action_percent // 100
    return (
        points if end is Fate.SUNK else points * victory.withdrawn_percent // 100 if withdrew else 0
    )
