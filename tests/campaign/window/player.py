"""Answers decisions as the cadet would, but by clicking on what the window shows."""

from itertools import groupby

from campaign import computer, think
from tactical.core.decision import DONE, Action


def step(hands, resolving=False):
    """Takes one step of whatever the screen asks. Returns the topic, if it was a decision.
    With `resolving`, each area's battle is left to the staff."""
    hands.wait()
    play = hands.screen.play
    draft = play.deciding
    if play.curtain or draft is None:
        hands.click("main")
        return None
    topic = draft.decision.topic
    if resolving and "Resolve this area" in hands.spots:
        hands.click("Resolve this area")
    elif topic == "HowToFight":
        hands.click("answer: resolve")
    elif topic == "PlaceAir" and (place := cadets_choice(play)[0]).target:
        hands.click(place.target)  # one air unit is as good as another
    elif topic in ("BattlePlan", "SeaPlot") or (draft.proposal and topic != "Patrols"):
        hands.click("main")
    else:
        carry_out(hands, cadets_choice(play))
    return topic


def cadets_choice(play):
    return think(play.seats.session.game, computer("cadet"), 1)


def carry_out(hands, actions):
    play = hands.screen.play
    begun = play.deciding.step
    offers = play.deciding.offers
    actions = [a for a in actions if a.verb != "repair" and (a.unit in offers or not a.unit)]
    if play.seats.session.battle is None:
        actions.sort(key=lambda action: (action == DONE, action.target))
        if play.deciding.decision.topic in ("Patrols", "Sweeps"):
            actions = _from_the_top_of_the_list(play, actions)
    for (verb, target), orders in groupby(actions, lambda action: (action.verb, action.target)):
        if play.deciding is None or play.deciding.step != begun:
            return
        units = [order.unit for order in orders if order.unit in play.deciding.offers]
        if units:
            pick(hands, units)
            give(hands, verb, target)
            if play.seats.session.battle is not None:
                return  # others of the same kind may have been picked, so think again
        elif f"answer: {verb}" in hands.spots:
            hands.click(f"answer: {verb}")
        elif verb == "done":
            hands.click("main")


def _from_the_top_of_the_list(play, actions):
    """The same kinds of ship from the same ports, but those that come first to hand."""
    position, ready = play.seats.session.game.position, {}

    def sort_of(name):
        unit = position.board.unit_named[name]
        return position.at[unit.id], unit.kind, play.deciding.offers[name][0].targets

    for name in play.deciding.offers:
        ready.setdefault(sort_of(name), []).append(name)
    return [
        Action(a.verb, ready[sort_of(a.unit)].pop(0), a.target) if a.unit else a for a in actions
    ]


def pick(hands, units):
    draft = hands.screen.play.deciding
    if draft.picked == units or draft.offers[units[0]][0].verb == "helm":  # it needs no picking
        return
    if draft.picked:
        hands.press("ESCAPE")
    if draft.decision.topic == "PlanMove" or hands.screen.play.seats.session.battle is None:
        _pick_whole_ports(hands, units)
        _pick_runs(hands, units)
    for unit in units:
        if unit not in draft.picked:
            _pick_one(hands, unit)


def _pick_whole_ports(hands, units):
    play = hands.screen.play
    if play.seats.session.battle is not None:
        return
    position, ports = play.seats.session.game.position, {}
    for name in play.deciding.offers:
        ports.setdefault(position.where(position.board.unit_named[name]), []).append(name)
    for port, ships in ports.items():
        chip = f"{play.viewer} force: {port}"
        if len(ships) > 1 and set(ships) <= set(units) and chip in hands.spots:
            hands.click(chip)


def _pick_runs(hands, units):
    """Those that stand together in the list are picked with one drag."""
    draft = hands.screen.play.deciding
    listed = [
        name.removeprefix("unit: ") for name in hands.spots if name.startswith(("unit: ", "all: "))
    ]
    for wanted, names in groupby(listed, lambda name: name in units and name not in draft.picked):
        run = list(names)
        if wanted and len(run) > 1 and f"unit: {run[-1]}" in hands.spots:
            hands.drag(f"unit: {run[0]}", f"unit: {run[-1]}")


def _pick_one(hands, unit):
    """Aircraft that are alike share a line, which is named for the first of them."""
    play = hands.screen.play
    name = f"unit: {unit}"
    battle = play.seats.session.battle
    if battle and unit in battle.plane_named and play.deciding.decision.topic != "PlanMove":
        from campaign.window.carrier.roster import _lines

        lines = _lines(battle, play.deciding)
        alike = next(group for group in lines if battle.plane_named[unit] in group)
        name = f"{'+' if len(alike) > 1 else 'unit:'} {alike[0].name}"
    hands.scroll_to(name, "units")
    hands.click(name)


def give(hands, verb, target):
    if "cards" in hands.spots and target in hands.screen.play.seats.session.game.board.unit_named:
        hands.scroll_to(f"card: {target}", "cards")
    on_main_area = [target, f"card: {target}", f"target: {target}", f"way: {target}"]
    for name in [*on_main_area, f"order: {verb} {target}".strip()]:
        if name in hands.spots:
            return hands.click(name)
    if f"list: {verb}" in hands.spots:
        hands.click(f"list: {verb}")
        hands.scroll_to(f"order: {verb} {target}", "targets")
        return hands.click(f"order: {verb} {target}")
    raise AssertionError(f"There is no way on the screen to {verb} {target}")
