"""Edits exports and scenarios at random. What `seas check` accepts must play to its end, be
replayed and be shown by `seas status`. Anything else must get a plain message.

The tests try a quick share. To try 500 edits of each sample, from seed 1000:

    python -m tests.edited_files 500 1000 [SAMPLE...]
"""

import copy
import json
import random
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path

import tomli_w

from campaign import computer, load_scenario, new_battle, new_campaign, think
from campaign.cli.main import run
from campaign.session import Session
from campaign.state.board import standard_board
from campaign.store.exports import _key_order, export_save
from campaign.text.events import line
from tactical.core.datafiles import DATA, read_toml
from tests.random_play import MOST_ACTIONS

EXPORTS = ["campaign", "campaign in a battle", "carrier", "surface", "convoy"]
SCENARIOS = {
    "carrier scenario": ["eastern-solomons", "midway", "coral-sea"],
    "surface scenario": ["coronel", "blackett-strait", "savo-island"],
    "convoy scenario": ["jw-51b", "bismarck-sea", "pq-13"],
}
TABLES = ["present", "history", "origin"]
SAMPLES = [*EXPORTS, *SCENARIOS]
POSITIONS = 6  # of each game, from which exports are made
SEEDS_TO_A_POSITION = 25
SHORT_BATTLE = 10  # turns
ODD = [0, -1, 61, 999, 10**20, 0.5, True, "", "x", "\x1b[2J", "Midway", [], {}, [0]]


def works(*arguments):
    """Whether the command did. It fails on a traceback, or on a refusal with no message."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = run([str(argument) for argument in arguments])
    assert (status, bool(err.getvalue())) in ((0, False), (2, True)), err.getvalue()
    assert "\x1b" not in out.getvalue() + err.getvalue()
    return status == 0


# Edits


def paths_in(value, path=()):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield (*path, key)
        if isinstance(value[key], dict | list):
            yield from paths_in(value[key], (*path, key))


def value_at(document, path):
    for key in path:
        document = document[key]
    return document


def edit(document, rng):
    """Changes one value, most often to one that could be right. Each key is as likely as any
    other, however often it occurs. Returns what was done."""
    by_key = {}
    for path in paths_in(document):
        key = next((key for key in reversed(path) if isinstance(key, str)), "")
        by_key.setdefault((key, isinstance(path[-1], int)), []).append(path)
    alike = rng.choice(list(by_key.values()))
    path, chance = rng.choice(alike), rng.random()
    holder, old = value_at(document, path[:-1]), value_at(document, path)
    if chance < 0.1:
        del holder[path[-1]]
        return f"{path} removed"
    if chance < 0.25:
        new = rng.choice(ODD)
    elif isinstance(old, bool):
        new = not old
    elif isinstance(old, int | float):
        new = rng.choice([0, 1, -1, old + 1, old - 1, old * 2, old * 10, -old, 99])
    else:
        others = [value for other in alike if (value := value_at(document, other)) != old]
        new = rng.choice(others or ODD)
    holder[path[-1]] = copy.deepcopy(new)
    return f"{path} = {new!r:.80}"


def make_history_agree(document):
    """Without this, any edit of the present state is refused."""
    document["history"][-1]["changes"] = [document["present"]["state"]]
    document["key_order"] = _key_order([document[key] for key in TABLES])


def edit_export(document, rng):
    part = rng.choice([*TABLES, "origin", "state", "state", "state"])
    if part == "state":
        done = edit(document["present"]["state"], rng)
        make_history_agree(document)
        return f"state: {done}"
    return f"{part}: {edit(document[part], rng)}"


# Samples


def play_on(game, until):
    """Cadets play both sides, and every event is put into words."""
    cadet, start = computer("cadet"), game.actions_taken
    while not game.over and not until():
        assert game.actions_taken - start < MOST_ACTIONS, "endless game"
        for action in think(game, cadet, 0):
            for event in game.apply(action):
                line(event, game.game_data())


def game_in_progress(sample, seed):
    """Late enough to end soon."""
    rng = random.Random(seed)
    if sample.startswith("campaign"):
        game = new_campaign(seed, carrier_battles="board", board=standard_board().with_night())
        turn = 8 if sample == "campaign in a battle" else rng.choice([1, 6, 7, 8])
        play_on(game, lambda: game.turn == turn)
    else:
        setup = load_scenario(SCENARIOS[f"{sample} scenario"][seed % 3])
        game = new_battle(setup.model_copy(update={"turns": SHORT_BATTLE}), seed)
        play_on(game, lambda: game.turn >= SHORT_BATTLE // 2)
    if sample == "campaign in a battle":
        options = {"carrier_battles": "tactical", "night_battles": ["board", "salvo"][seed % 2]}
        game.options = game.options.model_validate(game.options.model_dump() | options)
        play_on(game, lambda: game.battle is not None)
        return game_in_progress(sample, seed + POSITIONS) if game.over else game
    stop = game.actions_taken + rng.randrange(120)
    start = game.copy()
    play_on(game, lambda: game.actions_taken >= stop)
    return start if game.over else game


@cache
def exported(sample, position):
    """Between computers, so that no part of it is sealed."""
    with tempfile.TemporaryDirectory() as folder:
        save, file = Path(folder, "a.seas"), Path(folder, "a.json")
        session = Session.begin(game_in_progress(sample, position), "cadet", "cadet", 1, save)
        for _ in range(2):
            if not session.game.over:
                session.submit(session.suggestion()[:1])
        export_save(save, file)
        return file.read_text("utf-8")


# Trials


def try_export(sample, seed, folder):
    document = json.loads(exported(sample, seed // SEEDS_TO_A_POSITION % POSITIONS))
    file, save = folder / "a.json", folder / "a.seas"
    yield edit_export(document, random.Random(f"{sample} {seed}"))
    file.write_text(json.dumps(document), "utf-8")
    accepted = works("check", file)
    assert works("saves", "import", file, save) == accepted == save.exists()
    if accepted:
        assert works("status", save)
        assert works("replay", save, "--all")
        session = Session.resume(save)
        if session.computer_is_next():
            next(session.advance())
        play_on(session.game, lambda: False)
        Session.begin(session.game, "cadet", "cadet", 1, folder / "over.seas")
        assert works("status", folder / "over.seas")
    yield accepted


def try_scenario(sample, seed, folder):
    name = SCENARIOS[sample][seed // SEEDS_TO_A_POSITION % 3]
    scenario = read_toml(DATA / "scenarios" / f"{name}.toml")
    file, save = folder / "a.toml", folder / "a.seas"
    yield f"{name}: {edit(scenario, random.Random(f'{sample} {seed}'))}"
    file.write_text(tomli_w.dumps(scenario), "utf-8")
    accepted = works("check", file)
    if accepted:
        game = new_battle(load_scenario(file), seed)
        session = Session.begin(game, "cadet", "cadet", seed, save)
        assert works("status", save)
        if session.computer_is_next():
            next(session.advance())
        assert works("replay", save, "--all")
        play_on(session.game, lambda: False)
        Session.begin(session.game, "cadet", "cadet", 1, folder / "over.seas")
        assert works("status", folder / "over.seas")
    else:
        assert not works("battle", file)
    yield accepted


def trial(sample, seed):
    """Whether the edited file was accepted."""
    with tempfile.TemporaryDirectory() as folder:
        steps = (try_export if sample in EXPORTS else try_scenario)(sample, seed, Path(folder))
        done = next(steps)
        try:
            return next(steps)
        except Exception as error:
            error.add_note(f"{sample}, seed {seed}: {done}")
            raise


if __name__ == "__main__":
    count, first, *chosen = sys.argv[1:]
    results = Counter()
    for seed in range(int(first), int(first) + int(count)):
        for sample in chosen or SAMPLES:
            try:
                results["accepted" if trial(sample, seed) else "refused"] += 1
            except Exception:
                results["failed"] += 1
                traceback.print_exc(limit=-3)
        print(f"To seed {seed}: {dict(results)}", flush=True)
    sys.exit(bool(results["failed"]))
