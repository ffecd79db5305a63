"""The sea plot in the terminal and in `status`."""

import json
import re

import pytest

from campaign.cli.carrier.sea_chart import sea_chart
from campaign.cli.console import out
from campaign.session import Session
from campaign.session.local import LocalSeats
from campaign.text.carrier.sea.typed_orders import order_forms
from tactical.carrier.plot.state import Squall
from tactical.core.sides import ALLIES, JAPAN
from tactical.scenarios import new_battle
from tests.tactical.carrier.plot.waters import asked, contact, dawn, force, group, setup_of
from tests.tactical.carrier.rules.tabletop import carrier, cruiser, wing

BLANKS = re.compile("unseen|unidentified", re.IGNORECASE)
SHIPS = {"japan": ("Akagi", "Tone", "Chikuma"), "allies": ("Hornet", "Astoria", "Vincennes")}
GROUPS = {"japan": ("Mobile Force", "Van"), "allies": ("Task Force 16", "Picket")}


def fleet(side, x, fighter, bomber):
    """A carrier group, and a cruiser so far off that nobody finds her."""
    (flagship, escort, picket), (main, far) = SHIPS[side], GROUPS[side]
    ship = carrier(flagship, wing(fighter), wing(bomber, 2))
    return force(
        group(main, (x, 0), ship, cruiser(escort), scouts=6),
        group(far, (7 * x, 7 * x), cruiser(picket), scouts=0),
    )


SETUP = setup_of(
    fleet("japan", -75, "Zero", "Val"),
    fleet("allies", 75, "Wildcat", "Dauntless"),
    turns=8,
)


@pytest.fixture
def begin(tmp_path):
    def begin(side="japan"):
        path = tmp_path / "plot.seas"
        players = ("human", "cadet") if side == "japan" else ("cadet", "human")
        for _ in LocalSeats(Session.begin(new_battle(SETUP, 1), *players, 1, path)).advance():
            pass
        return path

    return begin


def drawn(game):
    with out.capture() as capture:
        out.print(sea_chart(game.view(JAPAN).known, JAPAN))
    return capture.get().splitlines()


def square_holding(lines, mark):
    """Read off the chart's own letters and numbers, for squares of four characters by two."""
    row = next(i for i, line in enumerate(lines[1:], 1) if mark in line[4:])
    column = lines[row].index(mark, 4) // 4 * 4
    return lines[0][column : column + 4].strip() + lines[row - (row + 1) % 2][:2].strip()


def test_chart_draws_each_piece_in_its_lettered_square():
    game = dawn()
    game.sea.fleets[0].x, game.sea.fleets[0].y = -30, 80
    contact(game, 110, -130)
    lines = drawn(game)
    assert (square_holding(lines, "1"), square_holding(lines, "A")) == ("M11", "Q15")


def test_chart_of_the_whole_sea_fits_80_columns():
    game = dawn()
    contact(game, -590, 590)
    contact(game, 590, -590, name="Contact B")
    lines = drawn(game)
    assert lines[0].split() == list("ABCDEFGHJKLMNPQRSTUVWXYZ")
    assert [line[:2].strip() for line in lines[1:25]] == [str(row) for row in range(1, 25)]


def test_every_example_order_can_be_typed():
    game = dawn()
    contact(game, 100, 0)
    contact(game, 0, 230, name="Contact B")
    asked(game)
    examples = [order for order, _ in order_forms(game, game.decision())]
    assert {"strike", "stretch", "search", "sail", "mark", "set"} <= {o.verb for o in examples}
    for order in examples:
        assert game.parse(str(order)) == [order]
        assert order in game.decision().actions


def test_status_gives_a_sides_own_plot_and_only_the_squalls_that_it_has_seen():
    game = dawn()
    game.sea.squalls = [Squall(10, 60, 20, [JAPAN]), Squall(160, 0, 30, [ALLIES])]
    contact(game, 110, -130, carriers=2)
    asked(game)
    plot = json.loads(json.dumps(game.status("japan")))["plot"]
    assert [(g["name"], g["x"], g["y"], g["course"]) for g in plot["groups"]] == [
        ("Mobile Force", 0, 0, 90)
    ]
    assert [(c["name"], c["square"], c["carriers"]) for c in plot["contacts"]] == [
        ("Estimate", "R13", 1),
        ("Contact A", "Q15", 2),
    ]
    assert plot["squalls"] == [{"x": 10, "y": 60, "square": "N11", "radius": 20}]
    assert plot["wind"] == {"from": 0, "knots": 12}


def test_orders_are_previewed_and_never_list_every_bearing_or_square(seas, begin):
    typed = ["done", "odds strike 1 at estimate", "course all to 180", "sail mobile", "orders"]
    shown = seas("play", begin(), "--text", typed=[*typed, "quit"])
    assert "2 Val" in shown.text.partition("odds strike 1")[2].partition("Finds it:")[0]
    assert "Ordered: strike" not in shown.text
    assert "Ordered: steer Mobile Force, Van to 180" in shown.text
    assert not re.search(r"(\b[A-Z]?\d{1,3}, ){8}", shown.text)


def test_act_says_what_an_order_leads_to_and_status_shows_it_under_way(seas, begin):
    path = begin()
    seas("act", path, "done")
    assert "Sights a fleet:" in seas("act", path, "search 1 at 90").text
    seas("act", path, "strike 1 at estimate")
    seas("act", path, "stop clock after 1 turn")
    plot = seas("act", path, "done", "--json").json["plot"]
    assert [(s["group"], s["bearing"]) for s in plot["searches"]] == [("Mobile Force", 90)]
    assert [(s["name"], s["target"]) for s in plot["strikes"]] == [("Strike 1", "Estimate")]
    assert "Strike 1 in " in seas("status", path).text


@pytest.mark.slow
@pytest.mark.parametrize(("side", "other"), [("japan", "allies"), ("allies", "japan")])
def test_no_output_of_a_whole_battle_names_what_the_side_has_not_seen(seas, begin, side, other):
    path, asked_for, played = begin(side), [], []
    looks = ["help", "odds", "advise", "show plan", "show planes", "log all"]
    while not (status := seas("status", path, "--json")).json["over"]:
        asks = looks[len(played) % 2 :: 2] if status.json["topic"] == "SeaPlot" else []
        text = seas("play", path, "--text", typed=[*asks, "auto", "quit"]).text
        before, _, after = text.partition("> auto")
        asked_for.append((status.json["topic"], f"{status.text} {before}"))
        played.append(after)
    (flagship, escort, picket), (main, far) = SHIPS[other], GROUPS[other]
    first_attack = [topic for topic, _ in asked_for].index("Entry")
    early = " ".join(text for _, text in asked_for[:first_attack])
    assert "Contact A" in early
    assert escort not in early
    assert main not in early
    assert flagship in asked_for[first_attack][1]
    whole = " ".join([*(text for _, text in asked_for), *played])
    during, _, report = whole.partition("What happened, and when")
    assert picket not in during
    assert far not in during
    assert not BLANKS.search(whole)
    assert far in report.partition("Where they really were")[2]
