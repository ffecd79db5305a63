"""What a battle on the board's dice shows: the units, their targets, and their dice."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from campaign.rules.attacks import Attack, fight_title
from campaign.rules.events import AttackRolled, UnitDamaged, UnitDisabled, UnitLost
from campaign.rules.night import CarriersFire, NightAttack
from campaign.rules.ports import ChoosePortOrBase
from campaign.rules.retreat import FleeingGroupOrders, group_name
from campaign.rules.rounds import PickPursuit
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Position
from campaign.text.chart.target_odds import TargetOdds, target_odds
from campaign.text.chart.tips import about_retreat
from campaign.window.play.animations import RESULTS_SHOW, Volley
from campaign.window.play.draft_orders import DraftOrders
from tactical.core.events import Event
from tactical.core.sides import SIDES

AttackResult = UnitDamaged | UnitDisabled | UnitLost


@dataclass
class Lineup:
    position: Position
    area: int
    title: str
    subtitle: str
    night: bool
    units: list[Unit]
    aims: dict[str, tuple[str, bool]] = field(
        default_factory=dict
    )  # the target, and if it is final
    groups: dict[str, str] = field(default_factory=dict)  # by unit, in a retreat
    shots: list[AttackRolled] = field(default_factory=list)
    results: list[AttackResult] = field(default_factory=list)
    odds: dict[str, TargetOdds] = field(default_factory=dict)  # by target


def _shots(events: Sequence[Event]) -> list[AttackRolled]:
    return [event for event in events if isinstance(event, AttackRolled)]


def of_volley(volley: Volley, progress: float) -> Lineup:
    """The line-up part of the way through a volley. The dice appear one attacker at a time, and
    then all the results together."""
    position, shots, earlier = volley.position, _shots(volley.events), _shots(volley.earlier)
    area, named = position.board.areas[volley.area], position.board.unit_named
    units = [unit for side in SIDES for unit in position.forces(area, side)]
    units += [named[name] for shot in earlier + shots for name in (shot.unit, shot.target)]
    harbors = {position.location(unit).id for unit in units if position.in_port(unit)}
    units += [
        u for u in position.board.units if position.at[u.id] in harbors and not u.is_submarine
    ]
    night = all(named[e.unit].is_ship for e in shots) and any(
        not named[e.unit].is_carrier for e in shots
    )
    lineup = Lineup(
        position, area.id, volley.title, volley.light, night, list(dict.fromkeys(units))
    )
    lineup.shots = earlier + shots[: math.ceil(len(shots) * progress / RESULTS_SHOW)]
    if progress > RESULTS_SHOW:
        lineup.results = [event for event in volley.events if isinstance(event, AttackResult)]
    return lineup


def of_decision(game: Campaign, draft: DraftOrders | None, last: Volley | None) -> Lineup | None:
    """The line-up for the present decision, or None if that is not part of a battle. The last dice
    stay in sight until more are due."""
    step, position, board = game.choice(), game.position, game.board
    if isinstance(step, ChoosePortOrBase) and position.phase == "battles" and last is not None:
        leaving = [board.unit_named[offer.unit] for offer in step.offers(game)]
        thrown = of_volley(last, 1)
        return thrown if all(unit in thrown.units for unit in leaving) else None
    fight = getattr(step, "fight", None)
    if fight is None and not isinstance(step, Attack | PickPursuit):
        return None
    in_round = f", round {fight.round}" if fight else ""
    fight = fight or Fight(step.area)  # type: ignore[attr-defined]
    area = board.areas[fight.area]
    retreating = isinstance(step, FleeingGroupOrders | PickPursuit)
    units = [
        u
        for s in SIDES
        for u in (position.forces(area, s) if retreating else game.fighters(fight, s))
    ]
    heading = area.name if retreating else fight_title(game, fight) + in_round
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
        lineup.odds = _odds(draft, step, lineup) if draft else {}
    if retreating:
        _note_groups(lineup, game, draft)
    elif last is not None and last.area == area.id and not _fires_afresh(step, last):
        thrown = of_volley(last, 1)
        lineup.shots, lineup.results, lineup.subtitle = thrown.shots, thrown.results, last.light
        lineup.night = thrown.night
        units += [board.unit_named[e.unit] for e in thrown.results]
    lineup.units = list(dict.fromkeys(units))
    return lineup


def _odds(draft: DraftOrders, step: Attack, lineup: Lineup) -> dict[str, TargetOdds]:
    """The odds against each target, counting the picked attackers on the target being
    considered."""
    aims = {unit: target for unit, (target, _) in lineup.aims.items()}
    aims |= dict.fromkeys(draft.able("aim", draft.considering), draft.considering)
    return _cached_odds(draft, step, tuple(aims.items()))


@lru_cache(maxsize=1)
def _cached_odds(
    draft: DraftOrders, step: Attack, aims: tuple[tuple[str, str], ...]
) -> dict[str, TargetOdds]:
    assert isinstance(draft.game, Campaign)
    return target_odds(draft.game, step, dict(aims))


def _fires_afresh(step: object, last: Volley) -> bool:
    """Whether the last dice belong to an action that is over, and another is being aimed."""
    if not isinstance(step, Attack):
        return False
    named = last.position.board.unit_named
    return any(
        not isinstance(e, AttackRolled) or named[e.unit].side is step.side for e in last.events
    )


def _note_groups(lineup: Lineup, game: Campaign, draft: DraftOrders | None) -> None:
    """Label each retreating or pursuing unit with its group."""
    fleeing = game.engagement.retreated
    assert fleeing is not None
    groups = {game.board.units[unit]: group for unit, group in game.engagement.group.items()}
    lineup.groups = {unit.name: group_name(group) for unit, group in groups.items()}
    lineup.groups |= {a.unit: a.target for a in (draft.proposal if draft else []) if a.target}
    numbers = sorted({g for u, g in groups.items() if u.side is fleeing and u in lineup.units})
    lineup.subtitle = about_retreat(game, lineup.area, fleeing, numbers)
