"""Damaged saves, data, scenarios and orders get a clear error, or work. Nothing else will do.

For a longer search: pytest tests/test_bad_input.py --hypothesis-profile thorough
"""

import copy
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import SeasError, load_scenario, new_battle
from campaign.session import Session
from campaign.state.data import SHAPES
from campaign.store.save import Save
from tactical.core.codec import encode
from tactical.core.datafiles import DATA, read_toml
from tests.campaign.games import in_a_battle, on_the_chart, play_until
from tests.edited_files import works

SHARE = settings(max_examples=settings().max_examples // 4)
ODD = [0, 1, -1, 2, 7, 61, 999, 10**20, 0.5, True, "", " ", "x", "\x1b[2J", "Midway", [], {}, [0]]


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def damaged(document, rng):
    """With one value dropped, or made an odd one, or the same as another."""
    document = copy.deepcopy(document)
    places = list(places_in(document))
    (holder, key), (other, its_key) = rng.choice(places), rng.choice(places)
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(other[its_key] if rng.random() < 0.3 else rng.choice(ODD))
    return document


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    sessions = [
        play_until(on_the_chart(folder / "a.seas"), "HarborRaid"),
        play_until(in_a_battle(folder / "b.seas"), "Helm"),
    ]
    for session in sessions:
        session.submit(session.suggestion()[:1])
    return sessions


seeded = st.randoms(use_true_random=True)


@SHARE
@given(rng=seeded)
def test_a_save_with_bytes_changed_gives_the_same_game_or_a_clear_error(games, rng):
    session = rng.choice(games)
    content = bytearray(session.save.path.read_bytes())
    used = [at for at, byte in enumerate(content) if byte]
    for at in rng.sample(used, rng.choice([1, 1, 5])):
        content[at] = rng.randrange(256)
    with scratch() as folder:
        path = folder / "a.seas"
        path.write_bytes(content[: rng.choice([None, None, None, rng.choice(used)])])
        assert works("saves", "list", "--saves", folder)
        works("replay", path, "--all")
        if works("status", path, "--json"):
            assert encode(Save(path).load()[0]) == encode(session.game)


@pytest.mark.parametrize("name", ["midway", "coral-sea", "savo-island", "pq-17"])
@SHARE
@given(rng=seeded)
def test_a_damaged_scenario_is_refused_or_begins(name, rng):
    scenario = read_toml(DATA / "scenarios" / f"{name}.toml")
    with scratch() as folder:
        (folder / "a.toml").write_text(tomli_w.dumps(damaged(scenario, rng)), "utf-8")
        if works("check", folder / "a.toml"):
            assert works("battle", folder / "a.toml", "--write", folder / "b.toml")
            new_battle(load_scenario(folder / "b.toml"))


@SHARE
@given(rng=seeded)
def test_a_damaged_data_file_is_refused_or_makes_a_save_that_opens(rng):
    values = damaged(read_toml(DATA / rng.choice(list(SHAPES))), rng)
    with scratch() as folder:
        (folder / "a.toml").write_text(tomli_w.dumps(values), "utf-8")
        if works("new", folder / "a.seas", "--data", folder, "--seed", 1):
            assert works("status", folder / "a.seas")
        else:
            works("check", folder / "a.toml")


WORDS = "sweep aim steer plan done all to at 2 , and Akagi carriers Nevada port group ² 0 ; ."


@given(
    which=st.integers(0, 1),
    words=st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=8), max_size=6),
    opening=st.booleans(),
)
def test_any_text_is_an_order_or_is_refused_with_nothing_changed(games, which, words, opening):
    session = Session(games[which].game, games[which].seating)
    before, verb = encode(session.game), session.decision().actions[0].verb
    try:
        session.submit(" ".join([verb, *words] if opening else words))
    except SeasError as error:
        message = str(error)
    else:
        return
    assert message.isprintable()
    assert encode(session.game) == before
