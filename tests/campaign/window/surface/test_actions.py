"""Whole surface actions in the window, and what is shown of them."""

import pytest

from campaign import computer, new_campaign, think
from campaign.session import Session
from campaign.text.surface.events import GunfireCounted, milestones, with_gunfire
from tactical.core.codec import encode
from tactical.core.geometry import offset
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.wording import Weight
from tactical.surface.charts import standard_charts
from tactical.surface.events import EnemySighted, SalvoFired, SurfaceTurnBegins
from tactical.surface.pieces import TorpedoSpread
from tactical.surface.sea import COURSES, heading_of
from tests.campaign.window.positions import play_until, views_of
from tests.campaign.window.surface.admiral import (
    battle_screen,
    carried_on_to,
    finish,
    give,
    line_abeam,
    on_screen,
    pick,
    scenario,
)

SHOWS = {"blackett-strait": "raid", "savo-island": "guns"}
BY_HAND = 3  # turns, after which he takes what his staff propose


def a_night_that_japan_wins():
    """The first seed by which the staff's orders beat the cadet's, and how that ends."""
    for seed in range(30):
        session = Session.begin(scenario("savo-island", seed), "human", "cadet", 1)
        while not session.game.over:
            session.submit(session.suggestion())
            list(session.advance())
        if session.game.score > 0:
            return seed, session.game
    raise AssertionError("Japan never wins")


def dragged(hands, action, actions):
    """Gives the order by a drag, if one on the screen would give just that."""
    game = hands.screen.play.seats.session.game
    if action.verb == "launch":
        ends = f"ship: {action.unit}", f"ship: {action.target}"
        return all(end in hands.spots for end in ends) and not hands.drag(*ends)
    if action.verb != "course":
        return False
    division = game.division_named(JAPAN, action.unit)
    leader, full = game.leader(division), min(game.top_speed(game.ships[i]) for i in division.ships)
    speeds = [int(a.target) for a in actions if (a.verb, a.unit) == ("speed", action.unit)]
    far = offset((leader.x, leader.y, heading_of(COURSES.index(action.target))), 5600)
    in_view = battle_screen(hands).sea.camera.view.holds(end := on_screen(hands, *far))
    suits = (speeds or [division.speed]) == [full] and f"ship: {leader.name}" in hands.spots
    return in_view and suits and not hands.drag(f"ship: {leader.name}", end)


@pytest.mark.slow
def test_person_wins_savo_island_by_clicks_and_drags(hands, sit_down):
    seed, expected = a_night_that_japan_wins()
    play, drags = sit_down(scenario("savo-island", seed)), 0
    while (hands.wait(), play.deciding)[1]:
        actions = play.seats.session.suggestion()
        orders = [action for action in actions if action.unit]
        if play.seats.session.game.turn <= BY_HAND:
            for action in orders:
                drags += dragged(hands, action, actions) or bool(give(hands, action))
            if orders != actions:
                finish(hands)
            continue
        while kept := [action for action in orders if action not in play.deciding.proposal]:
            pick(hands, kept[0].unit)
            hands.click("Hand back")
        hands.click("main")
    game = play.seats.session.game
    assert [(s.pose, s.damage) for s in game.ships] == [(s.pose, s.damage) for s in expected.ships]
    assert game.over
    assert game.score > 0
    assert drags >= 3
    for page, spot in (
        ("Report", "force of allies"),
        ("Cards", "cards"),
        ("Tracks", "track chart"),
    ):
        hands.click(f"ending: {page}")
        hands.shell.paint()
        assert spot in hands.spots
    assert encode(Session.resume(play.seats.session.save.path).game) == encode(game)


@pytest.mark.parametrize(
    ("name", "changes"),
    [("blackett-strait", {"moves": "in turn", "turns": 9}), ("savo-island", {"rules": "salvo"})],
)
def test_acts_bring_the_picture_to_what_the_side_then_knows(hands, name, changes):
    from campaign.window.play.animation_queue import AnimationQueue
    from campaign.window.surface.animations import SurfaceAnimation
    from campaign.window.surface.picture import followed, picture_of

    def sea(picture):
        return {m.ship.name: (m.at, m.damage) for m in picture.afloat(JAPAN)}

    game, kinds = scenario(name, **changes), set()
    while not game.over:
        before, animation_queue = game.copy(), AnimationQueue([])
        events = [e for a in think(game, computer("cadet"), 1) for e in list(game.apply(a))]
        animation_queue.add(views_of(before), events, views_of(game), JAPAN, JAPAN, True)
        acts = [
            animation
            for animation in animation_queue._animations
            if isinstance(animation, SurfaceAnimation)
        ]
        kinds |= {act.kind for act in acts}
        if acts and not acts[-1].until and not any(e.kind == "got_away" for e in events):
            picture = picture_of(before.view(JAPAN).known)
            for event in [*acts[-1].earlier(), *acts[-1].events]:
                picture = followed(picture, event, JAPAN) if event.visible_to(JAPAN) else picture
            assert sea(picture) == sea(picture_of(game.view(JAPAN).known))
    assert {"move", SHOWS[name]} <= kinds


@pytest.mark.parametrize(
    ("name", "changes"),
    [("blackett-strait", {"turns": 8}), ("savo-island", {"rules": "salvo", "turns": 5})],
)
@pytest.mark.slow
def test_action_is_watched_and_replayed(hands, sit_down, name, changes):
    play, kinds = sit_down(scenario(name, **changes), "cadet", "cadet"), set()
    hands.click("pace: Normal")

    def look():
        if kind := getattr(play.animation_queue.animation, "kind", None):
            kinds.add(kind)
            hands.frames()

    hands.wait(0.45, look)
    assert {"move", SHOWS[name]} <= kinds
    for button in ("Menu", "Load", "Replay", "eyes: Allies", "Play"):
        hands.click(button)
    hands.wait(1.3, hands.frames)
    assert "track chart" in hands.spots


def test_picture_is_the_same_whatever_the_enemy_has_done_unseen(hands, sit_down):
    def picture(game):
        sit_down(game.copy())
        hands.click("ship: Chokai")
        sea = hands.picture()
        hands.click("Cards")
        return sea, hands.picture()

    game = scenario("savo-island")
    first = picture(game)
    quincy = game.ship_named("Quincy")
    quincy.x, quincy.damage, quincy.troubles, quincy.empty = 2000, 3, ["fire"], 1
    game.division_of(quincy).course = 180
    game.spreads.append(
        TorpedoSpread(ALLIES, game.ship_named("Bagley").id, 0, -7000, 270, 45, 6000, 4)
    )
    assert picture(game) == first
    game.ship_named("Aoba").damage = 3
    assert all(now != was for now, was in zip(picture(game), first, strict=True))


def test_move_is_shown_before_an_emergency_turn_only_to_the_side_that_is_asked(hands):
    from campaign.window.surface.animations import after

    for yards, shown in ((1500, True), (6000, False)):
        was = line_abeam("salvo", yards)
        was.spreads.append(
            TorpedoSpread(JAPAN, 0, yards - 1500, 2000, 90, 49, 20_000, 4, sighted=True)
        )
        was.apply("done")
        now = was.copy()
        now.apply("done")
        assert now.decision().topic == "EmergencyTurns"
        assert bool(after(was, now, [], JAPAN)) == shown


def test_hits_are_not_logged_before_they_are_seen(hands, sit_down):
    game = carried_on_to(line_abeam(), "GunOrders")
    game.apply("done")
    play = sit_down(game, "cadet", "human")
    hands.app.settings.pace = 1
    finish(hands)
    assert not any(event.kind == "salvo_fired" for event in play.animation_queue.log)
    hands.wait()
    assert any(event.kind == "salvo_fired" for event in play.animation_queue.log)


def test_menu_offers_both_rule_sets(hands):
    for clicks, expected in (
        (["rules: Salvo"], ("salvo", "track")),
        (["Torpedoes by sector"], ("straddle", "sector")),
    ):
        for name in ("Single battle", "kind: Guns", *clicks, "main"):
            hands.click(name)
        setup = hands.screen.play.seats.session.game.setup
        assert (setup.name, setup.rules, setup.torpedoes) == ("Savo Island", *expected)
        hands.click("Menu")


def test_campaigns_night_action_is_commanded_and_then_resolved(hands, sit_down):
    from campaign.window.play.animations import Report

    def by_night(game, _):
        return game.battle and min(map(len, map(game.battle.setup.roster, game.sides))) >= 3

    game = new_campaign(3, carrier_battles="board", night_battles="straddle")
    play = sit_down(play_until(game, by_night))
    hands.wait()
    hands.click("answer: command")
    hands.wait()
    battle = play.seats.session.battle
    leader = battle.leader(battle.commanded(JAPAN)[0])
    hands.drag(f"ship: {leader.name}", on_screen(hands, *offset(leader.pose, 2000, 800)))
    assert "D" in play.seats.session.battle.commanded(JAPAN)[0].plot
    hands.click("main")
    hands.wait()
    hands.click("Resolve the rest")
    hands.wait(until=lambda: isinstance(play.animation_queue.animation, Report))
    assert any(event.kind == "battle_ends" for event in play.animation_queue.log)


def test_side_can_work_out_its_own_orders_from_its_view():
    """The window draws, and revises, orders on a copy of the view."""

    def listed(game):
        return [(o.verb, o.unit, o.targets) for o in game.decision().actions.offers]

    topics = set()
    for rules, seed in (("salvo", 1), ("salvo", 2), ("straddle", 1)):
        game = scenario("savo-island", seed, rules=rules)
        while decision := game.decision():
            topics.add(decision.topic)
            assert listed(game.view(decision.side).known) == listed(game)
            for action in think(game, computer("cadet"), seed):
                game.apply(action)
    assert "EmergencyTurns" in topics


def test_two_people_each_get_a_view_of_their_own(hands, sit_down):
    play = sit_down(line_abeam(yards=30_000), "human", "human")
    hands.click("main")
    hands.drag(on_screen(hands, -2000, 0), on_screen(hands, -3500, 0))
    hands.click("main")
    assert (play.curtain, list(hands.spots)) == (ALLIES, ["main"])
    hands.click("main")
    assert not battle_screen(hands).sea.camera.held
    assert {name for name in hands.spots if name.startswith("ship: ")} == {
        "ship: Quincy",
        "ship: Astoria",
    }
    assert not hands.screen.busy


def test_every_ship_of_a_close_column_is_named(hands, sit_down, monkeypatch):
    game, written = scenario("savo-island"), set()
    monkeypatch.setattr(
        "campaign.window.canvas.Canvas.caption", lambda _, at, words, *more: written.add(words)
    )
    sit_down(game)
    for _ in ("with none picked", "with the fan of a ship's guns among them"):
        written.clear()
        hands.frames()
        assert written >= {ship.name for ship in game.afloat(JAPAN)}
        hands.click("ship: Kako")


def test_story_of_an_action_says_who_sighted_whom_under_each_turns_time(hands):
    from campaign.window.play.log import EventLog

    log = [
        SurfaceTurnBegins("01:36", False, turn=2),
        EnemySighted(["Chicago"], secret_of=JAPAN),
        EnemySighted(["Aoba"], secret_of=ALLIES),
        EnemySighted(["Chicago", "Bagley"], secret_of=JAPAN),
    ]
    lines = EventLog(standard_charts()).lines(milestones(log), None, Weight.NEWS)
    assert [(line.text, line.weight) for line, _ in lines] == [
        ("01:36, turn 2.", Weight.HEADING),
        ("Japan sights Chicago.", Weight.NEWS),
        ("The Allies sight Aoba.", Weight.NEWS),
        ("Japan sights Bagley.", Weight.NEWS),
    ]


@pytest.mark.parametrize("beyond", [-150, 5])
def test_goal_is_named_once_on_either_side_of_the_edge(hands, sit_down, monkeypatch, beyond):
    game, written = scenario("blackett-strait"), []
    sit_down(game)
    camera, (x, y) = battle_screen(hands).sea.camera, game.setup.force(JAPAN).goal.at
    camera.held, camera.centre = True, (x - (camera.view.width / 2 + beyond) / camera.scale, y)
    monkeypatch.setattr(
        "campaign.window.canvas.Canvas.caption", lambda _, at, words, *more: written.append(words)
    )
    hands.frames()
    assert written.count("Japanese goal: Vila") == 1


def test_latest_counts_the_salvoes_that_the_side_saw_though_all_miss(hands):
    from campaign.text.events import describe

    def salvo(turn, hits, secret_of=None):
        shot = ("Aoba", (0, 0), "Quincy", (0, 900), "main", "8-inch", 6, 900, "normal", {}, 18, [1])
        return SalvoFired(*shot, hits=hits, turn=turn, secret_of=secret_of)

    log = [
        salvo(1, 0),
        salvo(1, 0),
        salvo(1, 1, ALLIES),
        SurfaceTurnBegins("01:36", False, turn=2),
        salvo(2, 3),
    ]
    assert [describe(e) for e in with_gunfire(log, JAPAN) if isinstance(e, GunfireCounted)] == [
        "2 salvoes are fired: none on target.",
        "1 salvo is fired: 1 on target.",
    ]


def test_british_ships_wear_a_roundel_and_not_a_star(hands, sit_down, monkeypatch):
    worn = []
    monkeypatch.setattr(
        "campaign.window.surface.sea_view.roundel", lambda *_: worn.append("roundel")
    )
    monkeypatch.setattr(
        "campaign.window.surface.sea_view.emblem", lambda *args: worn.append(args[2])
    )
    sit_down(scenario("dogger-bank"), "cadet", "human")
    assert "roundel" in worn
    assert ALLIES not in worn


def test_campaign_resumed_or_replayed_in_a_night_action_has_all_its_story(
    hands, folder, monkeypatch
):
    def story(log):
        begun = max(n for n, event in enumerate(log) if event.kind == "battle_begins")
        return [event.kind for event in log[begun:] if event.secret_of is None]

    monkeypatch.setattr("campaign.window.play.play.REMEMBERED_COMMITS", 1)
    monkeypatch.setattr("campaign.window.play.replay_screen.REMEMBERED", 1)
    game = new_campaign(3, carrier_battles="board", night_battles="straddle")
    session = Session.begin(game, "cadet", "cadet", 1, folder.new("night"))
    next(_ for _ in session.advance() if session.battle and session.battle.turn > 4)
    whole = story(session.recent_events(None))
    hands.app.screens[1:] = []
    hands.screen.uncovered()
    hands.frames(2)
    hands.click("Continue")
    assert story(hands.screen.play.animation_queue.log)[: len(whole)] == whole
    for name in ("Menu", "Load", "Replay"):
        hands.click(name)
    for _ in ("to the action", "to the last moment"):
        hands.press("END")
    assert story(hands.screen.animation_queue.log)[: len(whole)] == whole
