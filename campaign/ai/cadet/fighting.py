"""How the cadet fights a battle on the chart."""

from __future__ import annotations

from campaign.ai.cadet.deployment import base_worth, offered, stake
from campaign.ai.cadet.strength import Force, holding_worth, odds, prefers_day, value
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


def _odds_between(game: Campaign, fight: Fight, side: Side, own: list[Unit]) -> int:
    position = game.position
    other = Force().add(position, game.fighters(fight, enemy(side)))
    return odds(position, game.board.areas[fight.area], side, Force().add(position, own), other)


def day_or_night(game: Campaign, fight: Fight, side: Side) -> Action:
    own = Force().add(game.position, game.fighters(fight, side))
    other = Force().add(game.position, game.fighters(fight, enemy(side)))
    return Action("day" if prefers_day(own, other) else "night")


def _worth_landing(game: Campaign, base: Place, side: Side) -> int:
    """Nothing, while the enemy's flags and patrols would cut the base off again at once."""
    position, other = game.position, enemy(side)
    surrounded = all(position.holds(other, a) and patrols(position, a, other) for a in base.touches)
    return 0 if surrounded and position.turn > 1 else base_worth(position, base, side)


def stay_or_retreat(game: Campaign, fight: Fight, side: Side) -> Action:
    """The more there is at stake, the worse the odds it will take. Marines stay to land."""
    position, area = game.position, game.board.areas[fight.area]
    own = game.fighters(fight, side)
    needed = max(25, 55 - stake(position, area, side) // 2)
    if any(u.is_marines for u in own) and any(_worth_landing(game, p, side) for p in area.places):
        needed = 0
    return Action("stay" if _odds_between(game, fight, side, own) >= needed else "retreat")


def _target_value(game: Campaign, target: Unit) -> int:
    """A patroller carries its share of the area, and marines the base they could take."""
    position = game.position
    if target.is_marines and position.at_sea(target):
        places = game.board.areas[position.at[target.id]].places
        return value(target) + 5 * max(
            [base_worth(position, p, target.side) for p in places], default=0
        )
    if position.duty[target.id] is not Duty.PATROL:
        return value(target)
    area = game.board.areas[position.at[target.id]]
    fellows = [u for u in position.forces(area, target.side) if position.duty[u.id] is Duty.PATROL]
    return value(target) + 4 * holding_worth(position, area, target.side) // len(fellows)


def _chance(game: Campaign, step: Attack, attacker: Unit, target: Unit) -> int:
    """In thousandths, of putting the target out. A hit that does not sink counts for a little."""
    position, damage = game.position, game.position.damage[target.id]
    dice = position.airstrike(attacker) if step.by_air() else position.gunnery(attacker)
    bonus = attacker.airstrike_bonus if step.by_air() else position.gunnery_bonus(attacker)
    fatal = len([roll for roll in range(1, 7) if is_destroyed(position, target, damage + roll)])
    per_die = (2 if bonus and not target.is_air else 1) * (2 + 2 * fatal) * 1000 // (6 * 14)
    per_die += 100 if step.disables() and position.at_sea(target) and not target.is_air else 0
    missed = 1000
    for _ in range(dice):
        missed = missed * (1000 - per_die) // 1000
    return 1000 - missed


def aim(game: Campaign, step: Attack, actions: Actions) -> list[Action]:
    """Each attacker takes the target where it adds most. At night carriers stay hidden."""
    night = isinstance(step, NightAttack)
    attackers = [u for u in offered(game.position, actions, "aim") if not (night and u.is_carrier)]
    targets = (
        afloat(game, step.fight, enemy(step.side))
        if isinstance(step, NightAttack)
        else step.targets(game)
    )
    values = {target.id: _target_value(game, target) for target in targets}
    surviving = {target.id: 1000 for target in targets}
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
                gain if choices[i].id in targeted else 3 * gain for i, gain in enumerate(gains)
            ]
        best = gains.index(max(gains))
        surviving[choices[best].id] = surviving[choices[best].id] * (1000 - chances[best]) // 1000
        targeted.append(choices[best].id)
        orders.append(Action("aim", attacker.name, choices[best].name))
    return [*orders, DONE]


def split(game: Campaign, step: Split, actions: Actions) -> list[Action]:
    """Those that can outrun the enemy's heavy ships leave the slow ones behind."""
    position, units = game.position, offered(game.position, actions, "split")
    chasers = [game.board.units[index] for index in step.chasers]
    heavy = [ship for ship in chasers if ship.gunnery > 1] or chasers
    danger = max([position.speed(ship) for ship in heavy])
    fast = [unit for unit in units if position.speed(unit) > danger]
    leaving = fast if len(fast) < len(units) else []
    return [*[Action("split", unit.name, group_name(step.first_new)) for unit in leaving], DONE]


def pursue(game: Campaign, step: Pursue, actions: Actions) -> list[Action]:
    """The richest group first, by all that can catch it, if they would have the better of it."""
    ships, orders = offered(game.position, actions, "pursue"), []
    ships = [ship for ship in ships if not game.position.crippled(ship)]
    groups = step.groups(game)
    groups.sort(key=lambda group: -sum([value(u) for u in game.fighters(group, enemy(step.side))]))
    for group in groups:
        name = group_name(group.group)
        able = [ship for ship in ships if name in actions.targets("pursue", ship.name)]
        if _odds_between(game, group, step.side, able) >= 70:
            orders += [Action("pursue", ship.name, name) for ship in able]
            ships = [ship for ship in ships if ship not in able]
    return [*orders, DONE]


def land(game: Campaign, side: Side, actions: Actions) -> Action:
    """On the best enemy base; or, with none to take, anywhere that is safe from the battle."""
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
