"""What the carrier screen takes from the log."""

from collections.abc import Sequence

from tactical.carrier import events as ev
from tactical.carrier.game import CarrierBattle
from tactical.core.battle_events import BattleBegins
from tactical.core.events import Event


def has_news(events: Sequence[Event]) -> bool:
    """Whether anything happened that is worth a longer look at the plot."""
    news = ev.GroupFound | ev.RadarWarning | ev.StrikeLaunched | ev.RaidEnds
    return any(isinstance(event, news) for event in events)


def last_raid(battle: CarrierBattle, table: str, log: Sequence[Event]) -> list[Event]:
    """The hits, the losses and the end of the latest raid on a table. Raids on other tables may be
    mixed with it in the log."""
    number = battle.table_named(table).id
    names = {target.name for target in battle.targets if target.table == number}
    raid: list[Event] = []
    playing = ""
    for event in log:
        over = bool(raid) and isinstance(raid[-1], ev.RaidEnds)
        match event:
            case BattleBegins():
                raid = []
            case ev.Frame():
                playing = event.table
                raid = [] if playing == table and over else raid
            case ev.RaidEnds() if event.table == table:
                raid.append(event)
            case ev.PlaneShotDown() if playing == table:
                raid.append(event)
            case ev.BombHit() | ev.HullHit() | ev.TargetSunk() | ev.SiteDestroyed() if not over:
                raid += [event] if event.ship in names else []
    return raid
