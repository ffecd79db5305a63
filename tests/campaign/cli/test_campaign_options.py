"""Whatever is declared in `Options` reaches a game by every route."""

import pytest

from campaign import new_campaign
from campaign.session import Session
from campaign.state.options import Options, declared_options

each_option = pytest.mark.parametrize("option", declared_options(), ids=lambda each: each.name)


def unusual_value(option):
    if option.is_switch:
        return not option.default
    values = option.words or option.limits[:2]
    return [value for value in values if value != option.default][-1]


@each_option
def test_an_option_reaches_the_game_from_the_api_and_the_command_line(seas, tmp_path, option):
    value = unusual_value(option)
    wanted = Options(**{option.name: value})
    assert wanted != Options()
    assert new_campaign(1, **{option.name: value}).options == wanted
    switch = option.flag if value else option.flag.replace("--", "--no-")
    typed = [switch] if option.is_switch else [option.flag, str(value).upper()]
    assert seas("new", "war", *typed).status == 0
    assert Session.resume(tmp_path / "saves/war.seas").game.options == wanted


@each_option
def test_an_option_has_its_help_and_a_default_for_older_saves(seas, option):
    assert option.help.summary in seas("simulate", "--help").text
    assert set(option.help.words) <= set(option.words)
    older = Options().model_dump_json(exclude={option.name})
    assert Options.model_validate_json(older) == Options()


def test_the_developers_commands_have_a_heading_of_their_own(seas):
    players, developers = seas("--help").out.split("Commands for developers:\n")
    listed = [line.split()[0] for line in developers.splitlines()]
    assert listed == ["benchmark", "calibrate", "ladder", "tune"]
    assert "simulate" in players
    assert "ladder" not in players
