"""Plot rule 5: searches, sightings and shadowing."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane
from tactical.carrier.plot.events import ScoutNoticed, ScoutsOverdue, SearchLaunched
from tactical.carrier.plot.kinds import News, Shadowing, Source
from tactical.carrier.plot.schema import Endurance
from tactical.carrier.plot.state import NO_COURSE, USUAL_ARC, USUAL_REACH, Search, Shadower
from tactical.carrier.rules.decks import can_fly, recall
from tactical.carrier.rules.plot.contacts import first_report, true_report
from tactical.carrier.rules.plot.rolls import succeeds
from tactical.carrier.rules.plot.sailing import groups_of, see_squalls
from tactical.core.geometry import offset
from tactical.core.sides import Side, enemy


def scout_of(game: CarrierBattle, table: CarrierTable) -> Endurance:
    """The radius and speed of a table's scouts."""
    rules = game.charts.sea.rules.search
    return rules.flying_boat if table.ashore else rules.floatplane


def spare_bombers(game: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The attack aircraft that could join a search now, in the order in which they are taken: dive
    bombers first, and one from each deck in turn."""
    detailed = game.sea.fleets[table.id].detailed
    planes = [
        plane
        for plane in game.planes_of(table)
        if (plane.status is Status.DECK or plane.status is Status.HANGAR)
        and (plane.status is Status.DECK or not game.decks[plane.deck].lifts_out)
        and plane.ready
        and plane.handled < game.turn
        and plane.id not in detailed
        and not game.aircraft(plane).is_fighter
        and can_fly(game, game.decks[plane.deck])
    ]
    taken: dict[tuple[int, bool], int] = {}
    order: list[tuple[bool, int, int]] = []
    for plane in planes:
        torpedo = game.aircraft(plane).role is AirRole.TORPEDO
        taken[plane.deck, torpedo] = taken.get((plane.deck, torpedo), 0) + 1
        order.append((torpedo, taken[plane.deck, torpedo], plane.id))
    return [game.planes[index] for _, _, index in sorted(order)]


def fan(bearing: int, arc: int, count: int) -> list[int]:
    """The headings of that many scouts, spread evenly over an arc."""
    return [(bearing + arc * (4 * i + 1) // (4 * count) - arc // 2) % 360 for i in range(count)]


def ordered_search(game: CarrierBattle, table: CarrierTable) -> Search | None:
    """The search that a group's orders for this turn would launch, if any."""
    fleet, charts, scout = game.sea.fleets[table.id], game.charts.sea, scout_of(game, table)
    bombers = [plane.id for plane in spare_bombers(game, table)[: fleet.bombers]]
    scouts = fleet.scouts - fleet.kept
    count = scouts + len(bombers) * charts.rules.search.scouts_in_a_counter
    if fleet.bearing == NO_COURSE or not count:
        return None
    return Search(
        table.id,
        fleet.x,
        fleet.y,
        fleet.bearing,
        fleet.arc,
        min(fleet.reach, scout.radius),
        charts.in_a_turn(scout.knots),
        game.turn,
        scouts,
        bombers,
        fan(fleet.bearing, fleet.arc, count),
    )


def launch_search(game: CarrierBattle, table: CarrierTable) -> None:
    fleet = game.sea.fleets[table.id]
    search = ordered_search(game, table) if fleet.bearing != NO_COURSE else None
    fleet.bearing, fleet.arc, fleet.reach = NO_COURSE, USUAL_ARC, USUAL_REACH
    fleet.kept = fleet.bombers = 0
    if search is None:
        return
    fleet.scouts -= search.scouts
    for index in search.bombers:
        game.planes[index].status = Status.SEARCHING
    game.sea.side(table.side).searches.append(search)
    game.tell(
        table.side,
        SearchLaunched(
            game.turn,
            table.side,
            table.name,
            search.x,
            search.y,
            search.bearing,
            search.arc,
            search.reach,
            len(search.lines),
        ),
    )


def _visibility(game: CarrierBattle, table: CarrierTable) -> int:
    """The percent of the usual chance that a scout has of sighting this group."""
    rules, fleet = game.charts.sea.rules, game.sea.fleets[table.id]
    percent: int = rules.weather.sighting_percent if game.sea.under_squall(*fleet.place) else 100
    if len(game.standing(table)) < rules.search.small_group:
        percent = percent * rules.search.small_group_percent // 100
    return percent


def fly_searches(game: CarrierBattle, side: Side) -> None:
    """Flies one turn of each search and of each shadower. A group is reported at most once."""
    state, groups = game.sea.side(side), groups_of(game, enemy(side))
    state.shadowers = [each for each in state.shadowers if _shadow(game, side, each)]
    reported = [shadower.table for shadower in state.shadowers]
    for search in state.searches:
        if search.home:
            continue
        _see_weather(game, side, search)
        for table in groups:
            if table.id not in reported and _look_for(game, search, table):
                reported.append(table.id)


def _see_weather(game: CarrierBattle, side: Side, search: Search) -> None:
    flown = game.charts.sea.searched_by(search, game.turn)
    if any(side not in squall.seen_by for squall in game.sea.squalls):
        out = min(flown, 2 * search.reach - flown)
        for heading in search.lines:
            see_squalls(game, side, offset((search.x, search.y, heading), out))


def _look_for(game: CarrierBattle, search: Search, table: CarrierTable) -> bool:
    """Rolls for each scout that passes near a group, until one reports it."""
    charts, place, side = game.charts.sea, game.sea.fleets[table.id].place, enemy(table.side)
    if not charts.is_swept(search, game.turn, place):
        return False
    for line in range(len(search.lines)):
        miles = charts.passes_by(search, line, game.turn, place)
        if miles >= charts.scout_limit or line in search.lost or line in search.shadowing:
            continue
        if not succeeds(game.dice, charts.sighting_chance(miles) * _visibility(game, table) // 100):
            continue
        state, shot_down = game.sea.side(side), _is_shot_down(game, table)
        if shot_down:
            search.lost.append(line)
            if game.dice.d6() % 2:  # before it could report
                continue
        elif state.plan.scouts is Shadowing.SHADOW:
            search.shadowing.append(line)
            home = search.table if line < search.scouts else NOWHERE
            until = game.turn + charts.rules.search.shadowing_turns
            state.shadowers.append(Shadower(table.id, "", home, until))
        state.reports.append(first_report(game, table))
        return True
    return False


def _is_shot_down(game: CarrierBattle, table: CarrierTable) -> bool:
    """Rolls for a group to notice a scout, and then for its CAP to catch it."""
    rules, fleet = game.charts.sea.rules.search, game.sea.fleets[table.id]
    radar = game.setup.force(table.side).radar
    if not succeeds(game.dice, rules.noticed_by_radar_percent if radar else rules.noticed_percent):
        return False
    has_cap = any(plane.status is Status.CAP for plane in game.flying(table))
    shot_down = has_cap and succeeds(game.dice, rules.shot_down_percent)
    is_news = not fleet.sighted or game.turn - fleet.sighted > rules.shadowing_turns
    fleet.sighted = game.turn
    if is_news:
        game.sea.side(table.side).tell(News.SIGHTED)
    if is_news or shot_down:
        game.tell(table.side, ScoutNoticed(game.turn, table.name, shot_down))
    return shot_down


def _shadow(game: CarrierBattle, side: Side, shadower: Shadower) -> bool:
    """Plays a shadower's turn, and returns whether it is still in touch."""
    table, state = game.tables[shadower.table], game.sea.side(side)
    keeps_touch = game.charts.sea.rules.search.shadow_keeps_touch_percent
    stays = game.turn <= shadower.until and state.plan.scouts is Shadowing.SHADOW
    if not (stays and game.standing(table)) or not succeeds(
        game.dice, keeps_touch * _visibility(game, table) // 100
    ):
        if shadower.home != NOWHERE:
            game.sea.fleets[shadower.home].scouts += 1
        return False
    if _is_shot_down(game, table):
        return False
    state.reports.append(true_report(game, table, Source.SHADOWER))
    return True


def recover_searches(game: CarrierBattle, side: Side) -> None:
    """Takes back the searches that have landed and refuelled. Only now are lost scouts missed."""
    charts, state = game.charts.sea, game.sea.side(side)
    landed = game.turn - 1 - charts.rules.search.refuelling_turns
    for search in state.searches:
        if search.home or charts.searched_by(search, landed) < 2 * search.reach:
            continue
        search.home = True
        missing = [line for line in search.lost + search.shadowing if line < search.scouts]
        game.sea.fleets[search.table].scouts += search.scouts - len(missing)
        for index in search.bombers:
            recall(game, game.planes[index])
        state.tell(News.SCOUTS_READY)
        if search.lost:
            lines = [search.lines[line] for line in search.lost]
            game.tell(side, ScoutsOverdue(game.turn, game.tables[search.table].name, lines))
