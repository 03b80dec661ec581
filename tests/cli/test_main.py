"""What holds for every command."""

import json
import subprocess
import sys

import pytest

import wordle_graph
from wordle_graph.cli.main import COMMANDS

PROGRAM = [sys.executable, "-m", "wordle_graph"]
HEAVY = {"pandas", "numba", "networkx", "neo4j", "textual", "matplotlib", "numpy"}


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["score", "crane", "slate"], ["candidates", "crane=bbgbg", "--cypher"]],
)
def test_light_commands_import_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported
    assert not imported & HEAVY


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(cli, name):
    assert cli(name, "--help").stdout.startswith("Usage:")


def test_the_public_names_exist():
    assert all(callable(getattr(wordle_graph, name)) for name in wordle_graph.__all__)


def test_formats(cli):
    clue = ["candidates", "C a l! i! H"]
    assert cli(*clue).stdout == "word   tier\ncoach  answer\ncrash  answer\n"
    assert cli(*clue, "--format", "csv").stdout == "word,tier\ncoach,answer\ncrash,answer\n"
    assert json.loads(cli(*clue, "--format", "json").stdout)[0] == {
        "word": "coach",
        "tier": "answer",
    }
    assert json.loads(cli("candidates", "qqqqq=ggggg", "--format", "json").stdout) == []
    scored = json.loads(cli("score", "DIVER", "elder", "--format", "json").stdout)
    assert scored == {"guess": "diver", "answer": "elder", "pattern": "ybbgg"}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["candidates", "crane=gbbbb", "cloud=bbbbb"], 1, "crane=gbbbb and cloud=bbbbb"),
        (["candidates", "cat=bbb"], 1, "3 letters"),
        (["candidates", "--words", "absent.txt"], 1, "absent.txt"),
        (["candidates", "--list", "absent"], 2, "one of nyt, original"),
        (["candidates", "--length", "9"], 1, "--words"),
        (["candidates", "--length", "13"], 2, "--length"),
        (["load", "--words", "a.txt", "--name", "nyt"], 2, "reserved"),
        (["play", "--seed", "1", "--daily"], 2, "only one"),
        (["play", "--answer", "qqqqq"], 1, "not in the word list"),
    ],
)
def test_mistakes(cli, arguments, status, message):
    result = cli(*arguments, status=status)
    assert result.stdout == ""
    assert message in result.stderr.splitlines()[-1]


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [*PROGRAM, "candidates"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
