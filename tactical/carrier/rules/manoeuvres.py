"""Carrier rule 6: manoeuvre cards."""

from __future__ import annotations

from tactical.carrier.charts import Aircraft, CarrierCharts, ManoeuvreCard
from tactical.carrier.events import CardSpoiled
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, ManoeuvreKind, Payload
from tactical.carrier.pieces import Plane
from tactical.carrier.rules.air_damage import damage_plane
from tactical.core.geometry import Pose, forward, offset

Height = tuple[int, int]  # level, climb counters


def flown(charts: CarrierCharts, pose: Pose, card: ManoeuvreCard) -> Pose:
    """The pose after a card. Its arrow runs from the front of the base to the back of the new
    place."""
    half = charts.base[0] // 2
    x, y = offset(pose, half + card.ahead, card.aside)
    return forward((x, y, (pose[2] + card.degrees) % 360), half)


def climb_rating(aircraft: Aircraft, load: Payload) -> int:
    return aircraft.climb + 1 if load is Payload.TORPEDO else aircraft.climb


def height_after(
    height: Height, rating: int, before: ManoeuvreCard, last: ManoeuvreCard, card: ManoeuvreCard
) -> Height:
    """The level and climb counters after a card. Level 0 is the sea."""
    level, climbs = height
    kind = card.kind
    if kind is ManoeuvreKind.DIVE or kind is ManoeuvreKind.BOMB_DIVE:
        overdive = kind is ManoeuvreKind.DIVE and last.kind is ManoeuvreKind.STALL
        return level - (2 if overdive else 1), 0
    if kind is ManoeuvreKind.CLIMB:
        if last.kind is ManoeuvreKind.BOMB_DIVE and before.kind is ManoeuvreKind.BOMB_DIVE:
            return level + 1, 0
        climbs += 1
    elif kind is ManoeuvreKind.REVERSAL:
        climbs += -1 if last.kind is ManoeuvreKind.STALL else 1
    if climbs < 0:
        return level - 1, rating - 1
    return (level + 1, 0) if climbs >= rating else (level, climbs)


def may_follow(before: ManoeuvreCard, last: ManoeuvreCard, card: ManoeuvreCard) -> bool:
    """Whether a card may follow these two, by the rules that apply to every aircraft."""
    straight = card.kind is ManoeuvreKind.STRAIGHT
    if last.kind is ManoeuvreKind.REVERSAL:  # a split-S ends fast, and an Immelmann slow
        return straight and card.fast == (before.kind is ManoeuvreKind.STALL)
    if last.kind is ManoeuvreKind.DIVE and before.kind is ManoeuvreKind.STALL:  # an overdive
        return straight and card.fast
    if card.kind is ManoeuvreKind.REVERSAL:
        return last.kind is ManoeuvreKind.STALL or (
            last.kind is ManoeuvreKind.STRAIGHT and last.fast
        )
    if last.kind is ManoeuvreKind.BOMB_DIVE:
        pulls_out = card.kind is ManoeuvreKind.BOMB_DIVE or card.kind is ManoeuvreKind.CLIMB
        return pulls_out or (card.fast and not card.steep)
    if last.steep and card.steep:
        return last.kind is ManoeuvreKind.STALL and card.kind is ManoeuvreKind.DIVE
    if last.kind is ManoeuvreKind.DIVE:
        return card.fast
    if last.kind is ManoeuvreKind.CLIMB:
        return not card.fast
    return card.copies > 1 or card.face != last.face


def _able_to_play(
    plane: Plane,
    aircraft: Aircraft,
    before: ManoeuvreCard,
    last: ManoeuvreCard,
    card: ManoeuvreCard,
) -> bool:
    """Whether the aircraft's type, load and damage allow the card."""
    if (card.aside < 0 and plane.no_left) or (card.aside > 0 and plane.no_right):
        return False
    if (card.fast and plane.engine_hit) or (card.kind is ManoeuvreKind.STRAIGHT and plane.fire):
        return False
    if card.kind is ManoeuvreKind.REVERSAL and aircraft.role is AirRole.TORPEDO:
        return last.kind is ManoeuvreKind.STALL and plane.load is not Payload.TORPEDO
    if plane.load is Payload.TORPEDO and not plane.releasing and card.fast and not last.fast:
        return not before.fast
    return True


def must_crash(plane: Plane) -> bool:
    """Carrier rule 14: an aircraft with leaking tanks follows its torpedo into the ship."""
    return (
        plane.doomed
        and plane.arms is Payload.TORPEDO
        and (plane.releasing or plane.load is Payload.NONE)
    )


def legal_cards(charts: CarrierCharts, plane: Plane) -> list[ManoeuvreCard]:
    """The cards that may be planned after the card in hand; a slow straight if no other is
    legal."""
    aircraft = charts.aircraft[plane.type]
    rating = climb_rating(aircraft, plane.load)
    before, last = aircraft.cards[plane.last], aircraft.cards[plane.next]
    height = height_after(
        (plane.level, plane.climbs), rating, aircraft.cards[plane.before], before, last
    )
    cards = []
    for card in aircraft.deck:
        if may_follow(before, last, card) and _able_to_play(plane, aircraft, before, last, card):
            level = height_after(height, rating, before, last, card)[0]
            at_ceiling = card.kind is ManoeuvreKind.CLIMB and height[0] >= charts.top_level
            last_dive = level == 0 and card.kind is ManoeuvreKind.DIVE and must_crash(plane)
            if (level >= 1 or last_dive) and not at_ceiling:
                cards.append(card)
    return cards or [aircraft.slow_straight]


def card_in_hand(aircraft: Aircraft, plane: Plane) -> ManoeuvreCard:
    """The card that it will fly: a slow straight, if an engine hit has spoiled the one planned."""
    card = aircraft.cards[plane.next]
    return aircraft.slow_straight if card.fast and plane.engine_hit else card


def plan(plane: Plane, card: str) -> None:
    plane.planned = card
    plane.no_left, plane.no_right = max(0, plane.no_left - 1), max(0, plane.no_right - 1)


def fly(game: CarrierBattle, plane: Plane) -> None:
    """Plays the card in hand. If damage has made it illegal, the aircraft flies a slow straight and
    draws damage."""
    charts, aircraft = game.charts, game.aircraft(plane)
    card = aircraft.cards[plane.next]
    plane.may_fire = card.kind is not ManoeuvreKind.REVERSAL
    if card.fast and plane.engine_hit:
        game.tell(plane.side, CardSpoiled(plane.name, card.name))
        card, plane.may_fire, plane.releasing = aircraft.slow_straight, False, False
        damage_plane(game, plane, charts.rules.air_combat.illegal_card, None)
    before, last = aircraft.cards[plane.before], aircraft.cards[plane.last]
    rating = climb_rating(aircraft, plane.load)
    level, plane.climbs = height_after((plane.level, plane.climbs), rating, before, last, card)
    last_dive = plane.doomed and plane.arms is Payload.TORPEDO and card.kind is ManoeuvreKind.DIVE
    plane.level = max(0 if last_dive else 1, min(level, charts.top_level))
    plane.put(flown(charts, plane.pose, card))
    plane.before, plane.last = plane.last, card.name
    plane.next, plane.planned = plane.planned or aircraft.slow_straight.name, ""
