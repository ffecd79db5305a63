"""How near an airfield is to being wrecked, and where the damage that it starts with lies."""

from __future__ import annotations

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.pieces import NOWHERE, CarrierTable, Target


def wrecked_percent(charts: CarrierCharts, table: CarrierTable, targets: list[Target]) -> int:
    """How far the damage has gone toward wrecking the airfield, by the nearer of the ways in
    `victory.wrecked`. It is 100 only if the airfield is wrecked."""
    sites = [site for site in targets if site.table == table.id]
    needed = _needed(charts, table, sites)
    percent = 100 * sum([site.damage for site in needed]) // sum([site.hull for site in needed])
    layout = charts.data.layouts.get(table.layout)
    if layout is None:
        return percent
    done = asked = 0
    for name, island in layout.islands.items():
        done += min(island.points, sum([site.damage for site in sites if site.island == name]))
        asked += island.points
    return max(percent, 100 * done // asked)


def lay_old_damage(
    charts: CarrierCharts, table: CarrierTable, sites: list[Target], points: int
) -> None:
    """Fills the targets one by one, beginning with those whose loss wrecks the airfield."""
    if not points:
        return
    needed = _needed(charts, table, sites)
    for site in needed + [site for site in sites if site not in needed]:
        site.damage = site.beyond_repair = site.seen_damage = min(points, site.hull)
        points -= site.damage


def _needed(charts: CarrierCharts, table: CarrierTable, sites: list[Target]) -> list[Target]:
    """The targets whose loss would wreck the airfield. Of batteries, the worst damaged count."""
    layout = charts.data.layouts.get(table.layout)
    if layout is None:
        return [site for site in sites if site.deck != NOWHERE]
    main = [site.name for site in layout.sites if site.main]
    needed = [site for site in sites if site.name in main]
    for name, island in layout.islands.items():
        batteries = [site for site in sites if site.island == name and site.guns]
        needed += sorted(batteries, key=lambda site: -site.damage)[: island.batteries]
    return needed
