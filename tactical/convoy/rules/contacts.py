"""Convoy rules 8 and 16: contact made, kept and lost."""

from __future__ import annotations

from tactical.convoy.events import (
    ContactLost,
    ContactShaken,
    ForceReported,
    ForceSighted,
    ScoutShadows,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import Finder, ForceDuty, Mission
from tactical.convoy.pieces import NavalForce, Sighting, Wing
from tactical.convoy.rules.reports import ModifiedRoll, tell
from tactical.convoy.shots import weather
from tactical.core.sides import Side


def appearance(force: NavalForce) -> str:
    """What a force looks like to the enemy: the `what` of its contact."""
    if force.is_submarine:
        return "submarine"
    return (
        "convoy" if force.duty is ForceDuty.CONVOY else "merchant" if force.is_lone else "warships"
    )


def put_in_contact(game: ConvoyOperation, force: NavalForce) -> Sighting:
    """Puts a force on the enemy's chart as it now is, and holds it there."""
    side = game.opponent(force.side)
    contact = game.contact(side, force.name)
    if contact is None:
        contact = Sighting(force.name, "", force.hex, (), game.turn)
        game.staff(side).contacts.append(contact)
    contact.what, contact.hex, contact.ships = appearance(force), force.hex, tuple(force.ships)
    contact.turn, contact.held = game.turn, True
    return contact


def update_contact(game: ConvoyOperation, force: NavalForce) -> None:
    """Updates the enemy's contact with a force that has moved or changed, if he holds one."""
    if game.detected(force):
        put_in_contact(game, force).held = not game.anchored(force)


def sight(
    game: ConvoyOperation, force: NavalForce, how: Finder, by: str, roll: ModifiedRoll | None = None
) -> None:
    """Puts a force in contact, with all the surface ships in its hex. Their side is told that they
    are found, but not by whom."""
    stack = [force] if force.is_submarine else game.stack_in(force.side, force.hex)
    fresh = [each for each in stack if not game.detected(each)]
    for each in fresh:
        put_in_contact(game, each)
    if fresh:
        names, cell = [each.name for each in fresh], game.grid.names[force.hex]
        kinds = [s.kind for each in fresh for s in game.members(each) for _ in range(s.afloat)]
        sighted = ForceSighted(names, cell, kinds, how, by)
        if roll is not None:
            sighted.roll, sighted.modifiers, sighted.total = roll.shown()
        tell(game, game.opponent(force.side), sighted)
        tell(game, force.side, ForceReported(names, cell, kinds))


def take_off_chart(game: ConvoyOperation, force: NavalForce) -> None:
    """Takes a force off the chart. The enemy's contact with it goes too, if he was holding it."""
    if game.detected(force):
        enemy = game.staff(game.opponent(force.side))
        enemy.contacts = [contact for contact in enemy.contacts if contact.force != force.name]
    staff = game.staff(force.side)
    staff.forces = [each for each in staff.forces if each is not force]


def covers(game: ConvoyOperation, wing: Wing, cell: int) -> bool:
    """Whether a hex lies under an air unit's search."""
    searching = wing.mission is Mission.SEARCH
    return searching and game.grid.distance(wing.over, cell) <= game.aircraft(wing).search


def _held_hexes(game: ConvoyOperation, side: Side) -> dict[int, list[Sighting]]:
    stacks: dict[int, list[Sighting]] = {}
    for contact in game.held(side):
        stacks.setdefault(contact.hex, []).append(contact)
    return stacks


def scouts_stay(game: ConvoyOperation) -> None:
    """In the solitaire sequence, each of the raider's scouts tries to stay with what it found."""
    for cell, stack in _held_hexes(game, game.raider).items():
        for wing in game.staff(game.raider).wings:
            if not stack[0].shadowed and covers(game, wing, cell):
                roll = ModifiedRoll(game, [weather(game, game.rules.contacts.weather)])
                stays = roll.total >= game.rules.contacts.scout_stays_on
                for contact in stack:
                    contact.shadowed = stays
                names = [contact.force for contact in stack]
                tell(game, game.raider, ScoutShadows(*roll.shown(), wing.name, names, stays))


def _keeps(game: ConvoyOperation, side: Side, stack: list[Sighting]) -> bool:
    """Whether a side keeps contact with the forces in one hex. It rolls unless it is shadowing
    them."""
    cell, rules = stack[0].hex, game.rules.contacts
    if stack[0].shadowed or any(f.hex == cell and not f.astern for f in game.at_sea(side)):
        return True
    rolled_already = game.layout.solitaire and side is game.raider
    searched = not rolled_already and any(covers(game, w, cell) for w in game.staff(side).wings)
    modifiers = [
        weather(game, rules.weather),
        ("night", 0 if game.daylight else rules.night),
        ("convoy", rules.convoy if any(c.what == "convoy" for c in stack) else 0),
        ("air search", rules.searched if searched else 0),
    ]
    roll = ModifiedRoll(game, modifiers)
    if roll.total < rules.kept_on:
        names, where = [contact.force for contact in stack], game.grid.names[cell]
        tell(game, side, ContactLost(*roll.shown(), names, where))
        tell(game, game.opponent(side), ContactShaken(names, where))
    return bool(roll.total >= rules.kept_on)


def lose_contacts(game: ConvoyOperation, side: Side) -> None:
    """Rolls to keep each hex's contacts. Contact with a submarine is always lost, and old contacts
    are forgotten."""
    staff = game.staff(side)
    for stack in _held_hexes(game, side).values():
        kept = _keeps(game, side, stack)
        for contact in stack:
            contact.held = kept
    for contact in staff.contacts:
        contact.shadowed = contact.fixed = False
        contact.held = contact.held and contact.what != "submarine"
    oldest = game.turn - game.rules.contacts.forgotten_after
    staff.contacts = [contact for contact in staff.contacts if contact.turn > oldest]
