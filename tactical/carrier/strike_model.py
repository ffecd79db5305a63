"""What a strike does on average, from a model that is fitted to raids flown on the table."""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.kinds import Payload

ASHORE: Final = "land"
WHOLE: Final = 1000  # shares are in thousandths


def weapon(charts: CarrierCharts, kind: str, load: Payload) -> str:
    """The model's name for what a type of aircraft attacks a ship with."""
    aircraft = charts.aircraft[kind]
    if load is Payload.TORPEDO:
        return str(charts.data.aircraft[kind].torpedo)
    weight = "heavy" if aircraft.bomb > charts.rules.bombs.heavy_above else "light"
    return f"{weight} {'dive' if aircraft.dives else 'level'}"


def punch(charts: CarrierCharts, kind: str, load: Payload, crew: str, ashore: bool) -> int:
    """The damage that one counter does when no fighter meets it, in tenths of a box."""
    tenths: dict[str, int] = charts.sea.rules.strike_model.tenths
    usual = tenths.get(ASHORE if ashore else weapon(charts, kind, load), min(tenths.values()))
    return usual * 100 // int(charts.rules.aim.crews[crew])


def cap_share(charts: CarrierCharts, attackers: int, escorts: int, cap: int) -> int:
    """How far the CAP has the upper hand, from 0 to WHOLE."""
    model = charts.sea.rules.strike_model
    defence: int = cap * model.cap_weight
    attack: int = 100 * attackers + escorts * model.escort_weight
    return WHOLE * defence // max(1, defence + attack)


def likely_damage(charts: CarrierCharts, tenths: int, share: int) -> int:
    """The tenths of a box that a strike of that total punch does, given the CAP's share."""
    stopped: int = charts.sea.rules.strike_model.stopped_percent
    return tenths * (100 * WHOLE - stopped * share) // (100 * WHOLE)


def likely_losses(charts: CarrierCharts, counters: int, share: int) -> int:
    """The counters that a strike loses over the target, in tenths."""
    model = charts.sea.rules.strike_model
    percent: int = model.flak_percent + model.shot_down_percent * share // WHOLE
    return counters * min(100, percent) // 10
