"""The settings file, and the likelihood options that it can set."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import click
import pytest
from click.testing import CliRunner

from wordle_graph.cli.options.general import rule_options
from wordle_graph.cli.options.likelihood import likelihood_options
from wordle_graph.cli.options.lists import list_options
from wordle_graph.cli.settings import add_setting, defaults_for, read_settings, settings_path


@pytest.fixture
def settings():
    return settings_path().write_text


@click.command("solve")
@rule_options
@likelihood_options(today=True)
@list_options
def chosen(rules, likelihood, source):
    word_list = likelihood.apply(source.read())
    traits = {"hard": rules.hard, "weighted": word_list.weighted, "familiar": word_list.probes}
    click.echo(" ".join([word_list.name, *filter(traits.get, traits)]))


@pytest.fixture
def run(tmp_path, monkeypatch, word_file):
    monkeypatch.chdir(tmp_path)
    word_file("crane slate")
    (tmp_path / "w.csv").write_text("crane,2")
    return lambda line: CliRunner().invoke(chosen, line, default_map=defaults_for(chosen))


@pytest.mark.parametrize(
    ("text", "line", "outcome"),
    [
        ("", "", "nyt weighted familiar"),
        ("", "--no-today", "nyt"),
        ("today = false", "", "nyt"),
        ("today = false", "--today", "nyt weighted familiar"),
        ("", "--date 2024-01-01", "nyt weighted familiar"),
        ("", "--today --any-word", "nyt weighted"),
        ("", "--weights w.csv", "nyt weighted"),
        ("", "--familiar --list original", "original familiar"),
        ("hard = true\ntoday = true", "", "nyt hard weighted familiar"),
        ("hard = true\ntoday = true", "--no-hard --no-today", "nyt"),
        ("familiar = true", "--no-familiar", "nyt weighted"),
        ("today = true", "--date 2024-01-01", "nyt weighted familiar"),
        ("today = true", "--weights w.csv", "nyt weighted"),
        ("today = true", "--list original", "original"),
        ("today = true", "--answers mine.txt", "mine"),
        ("list = 'original'", "", "original"),
        ("list = 'original'", "--list nyt", "nyt weighted familiar"),
        ("list = 'original'", "--words mine.txt", "mine"),
        ("list = 'original'", "--today", "nyt weighted familiar"),
        ("list = 'original'\ntoday = true", "", "original"),
    ],
)
def test_flags_override_settings(settings, run, text, line, outcome):
    settings(text)
    assert run(line).stdout == outcome + "\n"


@pytest.mark.parametrize(
    "line",
    [
        "--date 2024-01-01 --today",
        "--date 2024-01-01 --weights w.csv",
        "--date 2024-01-01 --list original",
        "--today --words mine.txt",
        "--date 01/02/2024",
    ],
)
def test_wrong_usage(settings, run, line):
    assert run(line).exit_code == 2


def test_commands_read_the_file(settings, cli):
    settings('\ufefflist = "original"\r\nhigh_contrast = true\r\n', encoding="utf-8")
    rows = json.loads(cli("candidates", "slave=ggggg", "--format", "json").stdout)
    assert rows == [{"word": "slave", "tier": "answer"}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hrad = true", "'hrad' is not a setting"),
        ("hard = 'yes'", "hard is true or false"),
        ("list = 'mine.txt'", "list is one of nyt, original"),
        ("past-source = true", "past-source is an address"),
        ("\nhard = True", "line 2"),
    ],
)
def test_a_bad_setting_is_named(settings, cli, text, cause):
    settings(text)
    message = cli("candidates", status=1).stderr
    assert cause in message
    assert "settings.toml" in message


def test_a_settings_file_that_is_named_must_be_there(cli):
    settings_path().unlink()
    assert f"names {settings_path()}, and there is no such" in cli("solve", status=1).stderr


def test_a_question_answered_in_several_terminals_is_stored_once():
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(partial(add_setting, "update-past"), [True, False] * 4))
    assert settings_path().read_text().count("update-past") == 1


def test_a_file_that_has_a_line_twice_still_opens():
    settings_path().write_text("update-past = false\nhard = true\nupdate-past = false\n")
    assert read_settings() == {"update-past": False, "hard": True}
