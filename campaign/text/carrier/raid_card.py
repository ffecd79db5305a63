"""The card that ends a raid: what each squadron did, and what became of the ships."""

from collections import Counter
from typing import NamedTuple

from tactical.carrier.game import CarrierBattle
from tactical.carrier.raid_records import RaidRecord, SquadronRecord
from tactical.core.names import counted, listed
from tactical.core.sides import Side, enemy
from tactical.core.wording import adjective

HEADINGS = ("Squadron", "Sent", "Lost", "What it did")
NO_RAIDS = "There has been no raid."
MOST_SQUADRONS = 10  # a side with more has a row for each type of aircraft instead
MOST_TARGETS_NAMED = 3


class SquadronRow(NamedTuple):
    side: Side
    name: str
    sent: int
    lost: int
    deeds: str
    scored: bool  # it hit something, or shot something down


class RaidCard(NamedTuple):
    """The attacker's `rows` come first. `results` are the ships' states and the other losses."""

    title: str
    attacker: Side
    rows: list[SquadronRow]
    results: list[str]


def raid_card(battle: CarrierBattle, raid: RaidRecord) -> RaidCard:
    clock, rows = battle.charts.clock(raid.began), []
    for side in (raid.attacker, enemy(raid.attacker)):
        squadrons = [squadron for squadron in raid.squadrons if squadron.side is side]
        named: dict[str, list[SquadronRecord]] = {}
        for each in squadrons:
            name = each.type if len(squadrons) > MOST_SQUADRONS else f"{each.unit} {each.type}"
            named.setdefault(name, []).append(each)
        rows += [_row(side, name, group) for name, group in named.items()]
    title = f"{clock}  {adjective(raid.attacker)} raid on {raid.table}"
    return RaidCard(title, raid.attacker, rows, _results(raid))


def _row(side: Side, name: str, squadrons: list[SquadronRecord]) -> SquadronRow:
    hits = sum((Counter(each.hits) for each in squadrons), Counter[str]())
    boxes, kills = sum(each.boxes for each in squadrons), sum(each.kills for each in squadrons)
    deeds = [f"{_hits(hits)} ({'1 box' if boxes == 1 else f'{boxes} boxes'})"] if hits else []
    deeds += [f"shot down {kills}"] if kills else []
    sent, lost = sum(each.sent for each in squadrons), sum(each.lost for each in squadrons)
    return SquadronRow(side, name, sent, lost, "; ".join(deeds) or "nothing", bool(deeds))


def _hits(hits: Counter[str]) -> str:
    """Such as "2 hits on Kaga, 1 on Akagi"."""
    if len(hits) > MOST_TARGETS_NAMED:
        return f"{hits.total()} hits on {len(hits)} targets"
    (first, most), *others = hits.most_common()
    return ", ".join([f"{counted(most, 'hit')} on {first}", *(f"{n} on {t}" for t, n in others)])


def _results(raid: RaidRecord) -> list[str]:
    struck = {target for squadron in raid.squadrons for target in squadron.hits}
    lines = [f"Sunk: {listed(raid.sunk)}."] if raid.sunk else []
    for ship in raid.hurt:
        if ship.name in struck:
            burning = ", and burns" if ship.fires else ""
            lines.append(f"{ship.name} has lost {ship.damage} of {ship.hull} boxes{burning}.")
    if raid.destroyed:
        few = len(raid.destroyed) <= MOST_TARGETS_NAMED
        what = listed(raid.destroyed) if few else counted(len(raid.destroyed), "target")
        lines.append(f"Destroyed ashore: {what}.")
    if not lines and not struck:
        lines.append("No damage was done.")
    if raid.parked_lost:
        lines.append(f"{raid.parked_lost} parked aircraft destroyed.")
    return [*lines, f"Flak shot down {raid.flak_kills}."] if raid.flak_kills else lines
