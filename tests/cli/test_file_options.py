"""Files named on the command line: `-`, modes, and what is refused before the work."""

import json
import os
import stat

import click
import pytest
from click.testing import CliRunner

from wordle_graph import WordleGraphError, read_list
from wordle_graph.cli.options.files import INPUT_FILE, OutputFile, OutputFolder
from wordle_graph.files import read_text, replacing, write_text


@click.command()
@click.option("--source", type=INPUT_FILE)
@click.option("--other", type=INPUT_FILE)
@click.option("--target", type=OutputFile())
@click.option("--copy", type=OutputFile())
@click.option("--folder", type=OutputFolder())
def shout(source, other, target, copy, folder):
    write_text(target, read_text(source).upper())
    click.echo("done")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.txt").write_text("crane\n")
    return lambda line, stdin=None: CliRunner().invoke(shout, line, stdin, catch_exceptions=False)


def test_a_dash_has_stdout_to_itself(run):
    result = run("--source - --target -", "slate")
    assert (result.stdout, result.stderr) == ("SLATE", "done\n")


def test_a_file_may_be_called_dash(run, tmp_path):
    assert run("--source in.txt --target ./-").stdout == "done\n"
    assert (tmp_path / "-").read_text() == "CRANE\n"


def test_words_from_stdin(cli):
    rows = cli("candidates", "--words", "-", "--format", "json", stdin="crane\nslate\n").stdout
    assert [row["word"] for row in json.loads(rows)] == ["crane", "slate"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--source in.txt --target ./in.txt", "overwritten"),
        ("--target link.txt --source in.txt", "overwritten"),
        ("--source in.txt --target new.txt --copy new.txt", "overwritten"),
        ("--source - --other - --target new.txt", "standard input"),
        ("--source in.txt --target - --copy -", "standard output"),
        ("--source in.txt --target absent/new.txt", "no folder"),
        ("--source in.txt --target dangling.txt", "can't write"),
        ("--source in.txt --target " + "x" * 300, "can't write"),
        ("--source in.txt --target new.txt --folder in.txt/site", "can't write"),
    ],
)
def test_refused_before_the_work(run, tmp_path, line, cause):
    (tmp_path / "link.txt").symlink_to("in.txt")
    (tmp_path / "dangling.txt").symlink_to("absent/file.txt")
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert (tmp_path / "in.txt").read_text() == "crane\n"
    assert {path.name for path in tmp_path.iterdir()} == {"dangling.txt", "in.txt", "link.txt"}


def test_a_file_may_be_read_twice(run):
    assert run(f"--source in.txt --other in.txt --target {os.devnull}").exit_code == 0


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_replacing_keeps_the_mode_throughout(tmp_path, mode):
    path = tmp_path / "tree.json"
    path.touch()
    path.chmod(mode)
    with replacing(path) as scratch:
        assert stat.S_IMODE(scratch.stat().st_mode) == mode
        scratch.write_text("new")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text()) == (mode, "new")


@pytest.mark.parametrize("name", ["nowhere.txt", ""])
def test_an_unreadable_file_is_both_kinds_of_error(tmp_path, name):
    with pytest.raises(WordleGraphError) as caught:
        read_list(tmp_path / name)
    assert isinstance(caught.value, OSError)
    assert caught.value.filename == str(tmp_path / name)
