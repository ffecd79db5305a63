"""A computer admiral under attack: when to scramble, and which way to turn."""

from __future__ import annotations

from tactical.carrier.kinds import Payload
from tactical.carrier.rules.helm import combing_course
from tactical.carrier.table_view import TableView
from tactical.core.decision import DONE, Action, Actions
from tactical.core.geometry import within


def scramble(view: TableView, actions: Actions) -> list[Action]:
    """Scrambles a fighter if more are needed. At sea that silences the guns, so it is done only
    while the enemy is out of their range."""
    reach = 2 * view.charts.ruler
    armed = [enemy for enemy in view.enemies if enemy.load is not Payload.NONE]
    close = any(
        within(enemy.pose[0] - mark.pose[0], enemy.pose[1] - mark.pose[1], reach)
        for enemy in armed
        for mark in view.marks
        if mark.card.major
    )
    needed = len(view.own) < 2 * len(view.enemies)
    return [actions.at(0) if armed and needed and (view.ashore or not close) else DONE]


def steer(view: TableView) -> Action:
    """Turns parallel to the track of the torpedo or torpedo plane nearest the largest ship. Against
    bombers alone it turns to port, since any turn spoils their aim."""
    ships = [mark for mark in view.marks if mark.detached == view.steering_detached]
    ship = max(ships, key=lambda mark: mark.card.size[0]).pose
    carried = [enemy.pose for enemy in view.enemies if enemy.load is Payload.TORPEDO]
    return Action(combing_course(view.charts, ship, view.torpedoes + carried) or "port")
