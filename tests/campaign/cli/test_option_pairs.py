"""Every pair of options of every command: each of the two has an effect, or the pair is refused.

A command is run with each option alone and with each pair, and what it did is recorded: what it
printed, the files and saves that it made, and the long work that it would have begun. An option has
an effect in a pair if the record differs from that of the other option alone.
"""

import shutil
from itertools import combinations
from pathlib import Path
from tempfile import mkdtemp

import pytest
from typer.main import get_command

from campaign import battle_between, new_battle, new_campaign
from campaign.cli.app import app
from campaign.cli.replay import ReplayViewer
from campaign.cli.study_runner import StudyRunner
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.ladder import Pair
from campaign.session import Session
from campaign.state.options import declared_options
from campaign.store.exports import export_save
from campaign.store.folder import Folder
from campaign.store.save import Save
from tactical.core.datafiles import DATA
from tests.campaign.cli.test_campaign_options import unusual_value
from tests.campaign.games import run

VALUES = {
    **{
        option.flag: str(unusual_value(option))
        for option in declared_options()
        if not option.is_switch
    },
    "--action": "night",
    "--allied-force": "Hornet,Astoria",
    "--allies": "random",
    "--as": "allies",
    "--battle": "1",
    "--cluster": "tcp://127.0.0.1:1",
    "--csv": "runs.csv",
    "--data": "../mine",
    "--file": "study.jsonl",
    "--from": "war",
    "--games": "2",
    "--japan": "random",
    "--japan-force": "Ryujo,Tone",
    "--moment": "2",
    "--number": "1",
    "--opponent": "random",
    "--pairs": "2",
    "--report": "report.html",
    "--rounds": "1",
    "--rules": "straddle",
    "--runs": "30",
    "--save": "named",
    "--saves": "elsewhere",
    "--seed": "5",
    "--set": "turns=19",
    "--size": "1000x600",
    "--turn": "2",
    "--until-turn": "2",
    "--what-if": "allies=captain",
    "--work": "5",
    "--workers": "2",
    "--write": "battle.toml",
}
OWN_VALUES = {
    "ladder": {"--carrier-battles": "tactical"},
    "tune": {"--from": "captain"},
}
FORCES = "--japan-force Zuiho,Hiei --allied-force Hermes,Repulse"
# What a command needs besides the pair. Where options are listed, only pairs with one are tried.
CALLS = [
    ("", "", ()),
    ("act", "open done", ()),
    ("battle", "", ()),
    ("battle", "coronel", ()),
    ("battle", "jw-51b", ("--solitaire",)),
    ("battle", FORCES, ("--turn", "--japan-force", "--allied-force")),
    ("battle", "--from duel", ("--saves", "--text")),
    ("battle", "--from war", ("--number",)),
    ("benchmark", "engine", ()),
    ("calibrate", "strikes", ()),
    ("check", "../raid.toml", ()),
    ("check", "war", ()),
    ("check", "../mine", ()),
    ("diary", "war diary.html", ()),
    ("ladder", "admiral cadet", ()),
    ("new", "new", ()),
    ("odds", f"{FORCES} --runs 50", ()),
    ("play", "open", ()),
    ("replay", "war", ()),
    ("saves", "", ()),
    ("saves branch", "war branch", ()),
    ("saves delete", "war", ()),
    ("saves export", "war war.json", ()),
    ("saves import", "../duel.json new", ()),
    ("saves list", "", ()),
    ("saves restore", "gone", ()),
    ("screenshot", "war war.png", ()),
    ("simulate", "", ()),
    ("status", "raid", ()),
    ("tune", "", ()),
]


def options_by_command(command, name=""):
    found = {name: [p.opts[0] for p in command.params if p.opts[0].startswith("--")]}
    for word, each in getattr(command, "commands", {}).items():
        found |= options_by_command(each, f"{name} {word}".strip())
    return found


COMMAND = get_command(app)  # built once, since that takes longer than most of these commands
OPTIONS = options_by_command(COMMAND)


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    saves = folder / "saves"
    war = Session.begin(new_campaign(1), "cadet", "cadet", 1, saves / "war.seas")
    while war.game.battles < 2 or war.battle is not None or war.game.turn < 3:
        next(war.advance())
    Session.begin(new_campaign(1), "human", "cadet", 1, saves / "open.seas")
    duel = new_battle(battle_between("Zuiho", "Hermes"), 1)
    run(Session.begin(duel, "cadet", "cadet", 1, saves / "duel.seas"))
    raid = Session.begin(new_battle("coral-sea", 1), "cadet", "cadet", 1, saves / "raid.seas")
    while raid.game.turn < 4 or raid.decision().side != "japan":
        raid.submit(raid.suggestion())
    Folder(saves).delete(Path(shutil.copy(saves / "duel.seas", saves / "gone.seas")))
    export_save(saves / "duel.seas", folder / "duel.json")
    (folder / "mine").mkdir()
    for name in ("scenarios/coronel", "scenarios/jw-51b", "campaign/units", "campaign/rules"):
        (folder / "mine" / name).parent.mkdir(exist_ok=True)
        shutil.copy(DATA / f"{name}.toml", folder / f"mine/{name}.toml")
    shutil.copy(DATA / "scenarios/coronel.toml", folder / "mine/scenarios/extra.toml")
    shutil.copy(DATA / "scenarios/coral-sea.toml", folder / "raid.toml")
    change(folder / "mine/scenarios/coronel.toml", 'name = "', 'name = "My ')
    change(folder / "mine/scenarios/jw-51b.toml", 'name = "', 'name = "My ')
    change(folder / "mine/campaign/units.toml", "Akagi", "Amagi")
    change(folder / "mine/campaign/rules.toml", "1942", "1952", -1)
    return folder


def change(file, old, new, times=1):
    file.write_text(file.read_text("utf-8").replace(old, new, times), "utf-8")


class StudyBegunError(Exception):
    pass


@pytest.fixture
def begun(monkeypatch):
    """The long work that was asked for, which is noted here and not done."""
    notes = []

    def noting(name, result=None):
        return lambda *arguments: notes.append((name, arguments)) or result

    def study(runner, study, _file):
        cases = [(case.title(), case.settings(), case.digests()) for case in study.cases]
        notes.append((runner, cases, study.seeds))
        raise StudyBegunError

    def in_terminal(seats, until_turn):
        session = seats.session
        notes.append(("terminal", session.seating, session.game.game_data().source(), until_turn))
        notes.append(session.battle and (session.battle.scenario(), session.battle.dice))

    def in_window(_folder, seats):
        if seats is not None:
            in_terminal(seats, None)
        notes.append("window")
        return True

    def ladder(_record, match, seeds):
        notes.append((match, seeds))
        return [
            Pair(match=match, seed=seed, as_japan=(1,) * 8, as_allies=(0,) * 8) for seed in seeds
        ]

    def tune(level, *arguments):
        notes.append((level, arguments))
        return [level.weights]

    def screenshot(_folder, _session, file, size):
        file.write_text(str(size))

    def viewing(replay, folder):
        notes.append(replay.viewer)
        return ReplayViewer(replay, folder)

    real_study = StudyRunner.study

    def noted_study(runner, case, seeds, as_json):
        notes.append(as_json)
        with pytest.raises(StudyBegunError):
            real_study(runner, case, seeds, as_json)

    for name, stand_in in {
        "campaign.session.new_game.secrets.randbelow": lambda _: 77,
        "campaign.session.replay.secrets.randbits": lambda _: 77,
        "campaign.cli.lab.benchmark.measure": noting(
            "benchmark", [("engine", [Measurement("A", 1)])]
        ),
        "campaign.cli.lab.calibration.calibrate": noting("calibrate"),
        "campaign.cli.study_runner.StudyRunner._play": study,
        "campaign.cli.study_runner.StudyRunner.study": noted_study,
        "campaign.cli.menu.menu": lambda _folder: notes.append("menu"),
        "campaign.cli.replay.ReplayViewer": viewing,
        "typer.main.get_command": lambda _: COMMAND,
        "campaign.cli.terminal.play": in_terminal,
        "campaign.cli.window._in_window": in_window,
        "campaign.lab.ladder.LadderFile.play": ladder,
        "campaign.lab.tuning.tune": tune,
        "campaign.window.opening.screenshot": screenshot,
    }.items():
        monkeypatch.setattr(name, stand_in)
    return notes


def contents(file):
    if file.suffix != ".seas":
        return file.read_bytes()
    save = Save(file).contents
    return save.origin, save.present.state, save.present.seating, len(save.rows)


def times_changed(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


class Runner:
    """Runs one command with some options, each time in a folder that no run has changed."""

    def __init__(self, seas, begun, prepared, monkeypatch, command, arguments):
        self.seas, self.begun, self.prepared, self.monkeypatch = seas, begun, prepared, monkeypatch
        self.words = [*command.split(), *arguments.split()]
        self.values = VALUES | OWN_VALUES.get(command, {})
        if arguments in ("coronel", "jw-51b"):
            self.values |= {"--as": "germany"}
        self.unchanged = {}  # by the name of its folder of saves

    def folder_with(self, saves):
        if saves not in self.unchanged:
            self.unchanged[saves] = Path(mkdtemp(dir=self.prepared))
            shutil.copytree(self.prepared / "saves", self.unchanged[saves] / saves)
        return self.unchanged[saves]

    def record(self, *options):
        name = "elsewhere" if "--saves" in options else "saves"
        folder = self.folder_with(name)
        saves = folder / name
        self.monkeypatch.chdir(folder)
        self.monkeypatch.setenv("SEAS_SAVES", "saves")
        before = times_changed(folder)
        words = self.words.copy()
        for option in options:
            words += [option, self.values[option]] if option in self.values else [option]
        words = ["--no-plain" if word == "--plain" else word for word in words]
        self.begun.clear()
        result = self.seas(*words, typed=["n"])
        after = times_changed(folder)
        made = {f.name: contents(f) for f in after if f.is_file() and before.get(f) != after[f]}
        if "--saves" in options:
            assert not (folder / "saves").exists(), f"{words} used the usual folder"
        if "--text" in options:
            assert "window" not in self.begun, f"{words} opened the window"
        work = self.begun.copy()
        again = self.seas(*words).status if any(n in made for n in REPLACEABLE) else None
        if after != before:
            shutil.rmtree(self.unchanged.pop(name))
        return result, (result.out.replace(saves.name, "saves"), made, work, again)


REPLACEABLE = ("battle.toml", "diary.html", "war.png")
# These say how a thing is to be done if it is done at all, which `record` checks.
SETTINGS = ("--saves", "--text")


@pytest.mark.slow
@pytest.mark.parametrize(("command", "arguments", "only"), CALLS, ids=lambda value: str(value))
def test_each_pair_has_both_effects_or_is_refused(
    seas, begun, prepared, monkeypatch, command, arguments, only
):
    runner = Runner(seas, begun, prepared, monkeypatch, command, arguments)
    options = [o for o in OPTIONS[command] if o != "--from" or "--from" not in arguments]
    alone = {option: runner.record(option) for option in options}
    faults = []
    for pair in combinations(options, 2):
        if only and not set(only) & set(pair):
            continue
        result, record = runner.record(*pair)
        if result.status:
            either_is_refused = any(alone[option][0].status for option in pair)
            if not (either_is_refused or all(option in result.err for option in pair)):
                faults.append(f"{pair} is refused without naming both: {result.err}")
            continue
        for option, other in (pair, pair[::-1]):
            if option not in SETTINGS and record == alone[other][1] and option not in result.err:
                faults.append(f"{option} has no effect with {other}")
    assert faults == []


def test_every_command_with_options_is_walked():
    assert {command for command, *_ in CALLS} == {c for c, options in OPTIONS.items() if options}


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("battle midway --write w.toml --runs 3", "--write --runs"),
        ("battle savo-island --rules salvo --set rules=straddle", "--rules --set"),
        ("battle midway --set turns=9 --set Turns=8", "--set Turns"),
        ("battle midway --opponent human --runs 2", "--opponent --runs"),
        ("battle pq-17 --opponent human --solitaire", "--opponent --solitaire"),
        ("--version new war", "--version new"),
        ("--saves a new war --saves b", "--saves twice"),
    ],
)
def test_a_refusal_names_both(seas, tmp_path, monkeypatch, words, named):
    monkeypatch.chdir(tmp_path)
    result = seas(*words.split())
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert all(word in result.err for word in named.split())


@pytest.mark.parametrize(
    ("words", "option"),
    [
        ("ladder cadet random --work 5", "--work"),
        ("battle jw-51b --solitaire --as germany --opponent admiral", "--opponent"),
    ],
)
def test_an_option_that_these_players_have_no_use_for_is_named(seas, begun, words, option):
    result = seas(*words.split())
    assert result.status == 0
    assert f"{option} has no effect here" in result.err


@pytest.mark.parametrize("words", ["--text play war", "--text battle coronel --as allies"])
def test_text_before_the_commands_name_is_obeyed(seas, begun, words):
    seas("new", "war")
    assert seas(*words.split()).status == 0
    assert begun[0][0] == "terminal"
    assert "window" not in begun
