"""Who stands in a battle on the board's dice, at whom they aim, and what they threw."""

import math
from dataclasses import dataclass, field
from functools import lru_cache

from campaign.rules.attacks import Attack, fight_title
from campaign.rules.night import CarriersFire, NightAttack
from campaign.rules.ports import ToPort
from campaign.rules.retreat import Chase, group_name, group_speed
from campaign.rules.rounds import PickPursuit
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Position
from campaign.window.chart.chances import Chances, chances
from campaign.window.play.animations import RESULTS_SHOW, Volley
from campaign.window.play.draft_orders import DraftOrders
from tactical.core.events import Event
from tactical.core.sides import SIDES, title


@dataclass
class Lineup:
    position: Position
    area: int
    title: str
    subtitle: str
    night: bool
    units: list[Unit]
    aims: dict[str, tuple[str, bool]] = field(default_factory=dict)  # a target, and if ordered
    groups: dict[str, str] = field(default_factory=dict)  # by unit, in a retreat
    shots: list[Event] = field(default_factory=list)
    results: list[Event] = field(default_factory=list)
    chances: dict[str, Chances] = field(default_factory=dict)  # by target


def of_volley(volley: Volley, progress: float) -> Lineup:
    """The dice come one attacker after another, and then the results together."""
    position, shots = volley.position, [e for e in volley.events if e.kind == "attack"]
    area, named = position.board.areas[volley.area], position.board.unit_named
    units = [unit for side in SIDES for unit in position.forces(area, side)]
    units += [named[e.facts[key]] for e in volley.earlier + shots for key in ("unit", "target")]
    harbors = {position.location(unit).id for unit in units if position.in_port(unit)}
    units += [
        u for u in position.board.units if position.at[u.id] in harbors and not u.is_submarine
    ]
    night = all(named[e.facts["unit"]].is_ship for e in shots) and any(
        not named[e.facts["unit"]].is_carrier for e in shots
    )
    lineup = Lineup(
        position, area.id, volley.title, volley.light, night, list(dict.fromkeys(units))
    )
    lineup.shots = volley.earlier + shots[: math.ceil(len(shots) * progress / RESULTS_SHOW)]
    lineup.results = [e for e in volley.events if e.kind != "attack" and progress > RESULTS_SHOW]
    return lineup


def of_decision(game: Campaign, draft: DraftOrders | None, last: Volley | None) -> Lineup | None:
    """None if the decision is not a battle's. The last dice stay in sight until more are due."""
    step, position, board = game.choice(), game.position, game.board
    if isinstance(step, ToPort) and position.phase == "battles" and last is not None:
        leaving = [board.unit_named[offer.unit] for offer in step.offers(game)]
        thrown = of_volley(last, 1)
        return thrown if all(unit in thrown.units for unit in leaving) else None
    fight = getattr(step, "fight", None)
    if fight is None and not isinstance(step, Attack | PickPursuit):
        return None
    in_round = f", round {fight.round}" if fight else ""
    fight = fight or Fight(step.area)  # type: ignore[attr-defined]
    area = board.areas[fight.area]
    whole = isinstance(step, Chase | PickPursuit)
    units = [
        u for s in SIDES for u in (position.forces(area, s) if whole else game.fighters(fight, s))
    ]
    heading = area.name if whole else fight_title(game, fight) + in_round
    lineup = Lineup(
        position, area.id, heading, "", isinstance(step, NightAttack | CarriersFire), units
    )
    if isinstance(step, Attack):
        units += step.attackers(game) + step.targets(game)
        lineup.aims = {
            board.units[a].name: (board.units[t].name, True) for a, t in game.orders.items()
        }
        drafts = draft.proposal if draft else []
        lineup.aims |= {a.unit: (a.target, False) for a in drafts if a.verb == "aim"}
        lineup.chances = _chances(draft, step, lineup) if draft else {}
    if whole:
        _note_groups(lineup, game, draft)
    elif last is not None and last.area == area.id and not _fires_afresh(step, last):
        thrown = of_volley(last, 1)
        lineup.shots, lineup.results, lineup.subtitle = thrown.shots, thrown.results, last.light
        lineup.night = thrown.night
        units += [board.unit_named[e.facts["unit"]] for e in thrown.results]
    lineup.units = list(dict.fromkeys(units))
    return lineup


def _chances(draft: DraftOrders, step: Attack, lineup: Lineup) -> dict[str, Chances]:
    """With the picked attackers on the target that is being weighed for them."""
    aims = {unit: target for unit, (target, _) in lineup.aims.items()}
    aims |= dict.fromkeys(draft.able("aim", draft.considering), draft.considering)
    return _remembered(draft, step, tuple(aims.items()))


@lru_cache(maxsize=1)
def _remembered(
    draft: DraftOrders, step: Attack, aims: tuple[tuple[str, str], ...]
) -> dict[str, Chances]:
    assert isinstance(draft.game, Campaign)
    return chances(draft.game, step, dict(aims))


def _fires_afresh(step: object, last: Volley) -> bool:
    """Whether the last dice are of an action that is over, and another is being aimed."""
    if not isinstance(step, Attack):
        return False
    named = last.position.board.unit_named
    return any(e.kind != "attack" or named[e.facts["unit"]].side is step.side for e in last.events)


def _note_groups(lineup: Lineup, game: Campaign, draft: DraftOrders | None) -> None:
    fleeing = game.engagement.retreated
    assert fleeing is not None
    groups = {game.board.units[unit]: group for unit, group in game.engagement.group.items()}
    lineup.groups = {unit.name: group_name(group) for unit, group in groups.items()}
    lineup.groups |= {a.unit: a.target for a in (draft.proposal if draft else []) if a.target}
    numbers = sorted({g for u, g in groups.items() if u.side is fleeing and u in lineup.units})
    speeds = [
        f"{group_name(g)} at speed {group_speed(game, Fight(lineup.area, g), fleeing)}"
        for g in numbers
    ]
    lineup.subtitle = f"{title(fleeing)} in retreat: {', '.join(speeds)}."
