"""How the cadet fights a battle on the chart."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.deployment import FLAG_TARGET_VALUE, base_worth, offered, stake
from campaign.ai.cadet.strength import RoughStrength, holding_worth, odds, prefers_day, value
from campaign.rules.attacks import Attack
from campaign.rules.control import patrols
from campaign.rules.damage import is_destroyed
from campaign.rules.night import NightAttack, afloat, unscreened
from campaign.rules.retreat import Pursue, Split, group_name
from campaign.state.board import Place, Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Duty
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import Side, enemy

# The percentage odds that the cadet needs.
ODDS_TO_STAY: Final = 55  # less half of what is at stake
LEAST_ODDS_TO_STAY: Final = 25
ODDS_TO_PURSUE: Final = 70
BASE_TARGET_VALUE: Final = 5  # the marines' added value as a target, for each point of base worth
# Chances of putting a target out are in thousandths.
SURE: Final = 1000
DISABLE_CHANCE: Final = 100  # for one die
# A hit's effect is counted in parts: some for any hit, and some for each face that would sink.
HIT_PARTS: Final = 2
FATAL_FACE_PARTS: Final = 2
ALL_PARTS: Final = HIT_PARTS + 6 * FATAL_FACE_PARTS
SCREEN_PRIORITY: Final = 3  # the multiple for a ship of the screen that nobody has aimed at


def _odds_between(game: Campaign, fight: Fight, side: Side, own: list[Unit]) -> int:
    position = game.position
    other = RoughStrength().add(position, game.fighters(fight, enemy(side)))
    return odds(
        position, game.board.areas[fight.area], side, RoughStrength().add(position, own), other
    )


def day_or_night(game: Campaign, fight: Fight, side: Side) -> Action:
    own = RoughStrength().add(game.position, game.fighters(fight, side))
    other = RoughStrength().add(game.position, game.fighters(fight, enemy(side)))
    return Action("day" if prefers_day(own, other) else "night")


def _worth_landing(game: Campaign, base: Place, side: Side) -> int:
    """The base's worth, or 0 while the enemy's flags and patrols would cut it off again at once."""
    position, other = game.position, enemy(side)
    surrounded = all(position.holds(other, a) and patrols(position, a, other) for a in base.touches)
    return 0 if surrounded and position.turn > 1 else base_worth(position, base, side)


def stay_or_retreat(game: Campaign, fight: Fight, side: Side) -> Action:
    """Stay if the odds are good enough, accepting worse odds for a greater stake. Marines stay to
    land."""
    position, area = game.position, game.board.areas[fight.area]
    own = game.fighters(fight, side)
    needed = max(LEAST_ODDS_TO_STAY, ODDS_TO_STAY - stake(position, area, side) // 2)
    if any(u.is_marines for u in own) and any(_worth_landing(game, p, side) for p in area.places):
        needed = 0
    return Action("stay" if _odds_between(game, fight, side, own) >= needed else "retreat")


def _target_value(game: Campaign, target: Unit) -> int:
    """The target's value, plus a patroller's share of the area or the base that marines could
    take."""
    position = game.position
    if target.is_marines and position.at_sea(target):
        places = game.board.areas[position.at[target.id]].places
        best = max([base_worth(position, place, target.side) for place in places], default=0)
        return value(target) + BASE_TARGET_VALUE * best
    if position.duty[target.id] is not Duty.PATROL:
        return value(target)
    area = game.board.areas[position.at[target.id]]
    fellows = [u for u in position.forces(area, target.side) if position.duty[u.id] is Duty.PATROL]
    flag = FLAG_TARGET_VALUE * holding_worth(position, area, target.side)
    return value(target) + flag // len(fellows)


def _chance(game: Campaign, step: Attack, attacker: Unit, target: Unit) -> int:
    """The chance of putting the target out, in thousandths. A hit that does not sink it counts for
    a little."""
    position, damage = game.position, game.position.damage[target.id]
    dice = position.airstrike(attacker) if step.by_air() else position.gunnery(attacker)
    bonus = attacker.airstrike_bonus if step.by_air() else position.gunnery_bonus(attacker)
    fatal = len([roll for roll in range(1, 7) if is_destroyed(position, target, damage + roll)])
    hitting_faces = 2 if bonus and not target.is_air else 1
    per_die = hitting_faces * (HIT_PARTS + FATAL_FACE_PARTS * fatal) * SURE // (6 * ALL_PARTS)
    if step.disables() and position.at_sea(target) and not target.is_air:
        per_die += DISABLE_CHANCE
    missed = SURE
    for _ in range(dice):
        missed = missed * (SURE - per_die) // SURE
    return SURE - missed


def aim(game: Campaign, step: Attack, actions: Actions) -> list[Action]:
    """Aim each attacker at the target where it adds most. At night carriers hold their fire."""
    night = isinstance(step, NightAttack)
    attackers = [u for u in offered(game.position, actions, "aim") if not (night and u.is_carrier)]
    targets = (
        afloat(game, step.fight, enemy(step.side))
        if isinstance(step, NightAttack)
        else step.targets(game)
    )
    values = {target.id: _target_value(game, target) for target in targets}
    surviving = {target.id: SURE for target in targets}
    targeted = list(game.orders.values())
    orders = []
    for attacker in sorted(attackers, key=lambda unit: unit.gunnery if night else -unit.airstrike):
        choices = (
            unscreened(targets, game.engagement.firing_carriers, targeted) if night else targets
        )
        chances = [_chance(game, step, attacker, target) for target in choices]
        gains = [values[t.id] * surviving[t.id] * chances[i] for i, t in enumerate(choices)]
        if len(choices) < len(targets):  # uncover what is behind the screen
            gains = [
                gain if choices[i].id in targeted else SCREEN_PRIORITY * gain
                for i, gain in enumerate(gains)
            ]
        best = gains.index(max(gains))
        surviving[choices[best].id] = surviving[choices[best].id] * (SURE - chances[best]) // SURE
        targeted.append(choices[best].id)
        orders.append(Action("aim", attacker.name, choices[best].name))
    return [*orders, DONE]


def split(game: Campaign, step: Split, actions: Actions) -> list[Action]:
    """Split off the ships that can outrun the enemy's heavy ships."""
    position, units = game.position, offered(game.position, actions, "split")
    chasers = [game.board.units[index] for index in step.chasers]
    heavy = [ship for ship in chasers if ship.gunnery > 1] or chasers
    danger = max([position.speed(ship) for ship in heavy])
    fast = [unit for unit in units if position.speed(unit) > danger]
    leaving = fast if len(fast) < len(units) else []
    return [*[Action("split", unit.name, group_name(step.first_new)) for unit in leaving], DONE]


def pursue(game: Campaign, step: Pursue, actions: Actions) -> list[Action]:
    """Send every ship that can catch a group after it, if the odds are good, taking the richest
    group first."""
    ships, orders = offered(game.position, actions, "pursue"), []
    ships = [ship for ship in ships if not game.position.crippled(ship)]
    groups = step.groups(game)
    groups.sort(key=lambda group: -sum([value(u) for u in game.fighters(group, enemy(step.side))]))
    for group in groups:
        name = group_name(group.group)
        able = [ship for ship in ships if name in actions.targets("pursue", ship.name)]
        if _odds_between(game, group, step.side, able) >= ODDS_TO_PURSUE:
            orders += [Action("pursue", ship.name, name) for ship in able]
            ships = [ship for ship in ships if ship not in able]
    return [*orders, DONE]


def land(game: Campaign, side: Side, actions: Actions) -> Action:
    """Land on the best enemy base. With none to take, land on a friendly one to leave the
    battle."""
    if not actions.offers:
        return DONE
    offer = actions.offers[0]
    places = [game.board.place_named[name] for name in offer.targets]
    best = max(places, key=lambda place: _worth_landing(game, place, side))
    if _worth_landing(game, best, side):
        return Action("land", offer.unit, best.name)
    area = game.board.areas[game.position.at[game.board.unit_named[offer.unit].id]]
    own = [place for place in places if game.position.holds(side, place)]
    stays = any(base_worth(game.position, place, side) for place in places)
    if own and not stays and game.position.forces(area, enemy(side)):
        return Action("land", offer.unit, own[0].name)
    return DONE
