"""Day actions that go to the carrier resolver."""

from campaign.handoff.losses import losses
from campaign.handoff.setup import campaign_setup
from campaign.rules.day import DayAction
from campaign.rules.tactical_actions import CAUSE, take_losses
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.options import Options
from tactical.carrier.game import at_dawn
from tactical.carrier.kinds import Cause
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.rules.sequence import nightfall
from tactical.carrier.rules.ship_damage import damage_target
from tactical.core.dice import seeded
from tests.campaign.rules.table import BOARD, location, set_out

DATA = BOARD.data.handoff


def meeting(units, area="NPO", options=None, **position):
    return Campaign(seeded(1), [], 0, options or Options(), set_out({area: units}, **position))


def fight_in(area="NPO", **more):
    return Fight(location(area).id, **more)


def setup_of(game, area="NPO", **fight):
    return campaign_setup(game, fight_in(area, **fight))


def day_action(game, area="NPO", **fight):
    game.then(DayAction(fight_in(area, **fight)))
    game.advance()
    return game


def ship_in(setup, name):
    return next(s for s in setup.japan.ships() + setup.allies.ships() if s.name == name)


def counters(holder, starts=None):
    return sum(s.count for s in holder.squadrons if starts in (None, s.starts))


def dawn(game, area="NPO", **fight):
    """The battle's pieces, to be harmed by hand."""
    return at_dawn(setup_of(game, area, **fight), BOARD.charts, seeded(0))


def hit(battle, name, boxes, fires=0):
    ship = battle.target_named(name)
    damage_target(battle, ship, boxes)
    ship.fires = fires
    return ship


def down(battle, name, count=None, cause=Cause.AIRCRAFT):
    for plane in [plane for plane in battle.planes if plane.unit == name][:count]:
        lose(plane, cause)


def settle(game, battle):
    nightfall(battle)
    take_losses(game, losses(game.position, outcome(battle)), CAUSE)
