import json

import pytest

from tests.cli.pipes import unread
from wordle_graph import read_strategy
from wordle_graph.machine import shipped

WORDS = "batch catch hatch latch match patch watch climb whelp"
TOTALS = {
    ("original", False): ("salet", 7_920),
    ("original", True): ("salet", 8_122),
    ("nyt", False): ("tarse", 7_883),
    ("nyt", True): ("salet", 8_097),
}


@pytest.fixture
def run(cli):
    return lambda *arguments: json.loads(cli(*arguments, "--format", "json").stdout)


@pytest.fixture
def words(word_file):
    return ["--words", word_file(WORDS)]


@pytest.mark.parametrize(("name", "hard"), TOTALS)
def test_verify_finds_the_list_of_a_stored_tree(run, name, hard):
    stored = shipped("data") / f"{name}-{'hard' if hard else 'normal'}.json"
    assert run("verify", stored)["total"] == TOTALS[name, hard][1]


def test_options_overrule_the_rules_in_a_file(cli):
    stored = shipped("data") / "nyt-normal.json"
    assert "breaks hard mode" in cli("verify", stored, "--hard", status=1).stderr
    assert "not solved in 4" in cli("verify", stored, "--max-guesses", 4, status=1).stderr
    assert "not a familiar word" in cli("verify", stored, "--familiar", status=1).stderr
    assert "starts at the first move" in cli("verify", stored, "crane=bbbbb", status=1).stderr


@pytest.mark.parametrize("tree_format", ["json", "paths", "selby"])
@pytest.mark.parametrize("clues", [[], ["batch", "bgggg"]])
def test_a_tree_goes_through_a_pipe_to_verify(cli, run, words, tmp_path, tree_format, clues):
    (tmp_path / "weights").write_text("catch 5\nhatch 1\nmatch 2\nwatch 9\nclimb 3\n")
    problem = [*clues, *words, "--weights", tmp_path / "weights"]
    tree = cli("optimal", *problem, "--output", "-", "--tree-format", tree_format).stdout
    best = run("optimal", *problem)
    replayed = cli("verify", "-", *problem, "--format", "json", stdin=tree).stdout
    assert json.loads(replayed) == {key: best[key] for key in ("total", "mean", "worst")}
    assert best["total"] == (29 if clues else 35)


def test_fixed_openers(cli, run, words):
    best = run("optimal", *words, "--opener", "CLIMB, whelp")
    assert list(best) == ["opener", "total", "mean", "worst", "proven", "openers"]
    assert (best["opener"], best["openers"], best["total"]) == ("climb", ["climb", "whelp"], 24)
    cli("optimal", *words, "--opener", "climb,whelp", "--hard", status=2)
    cli("optimal", *words, "--tree-format", "paths", status=2)


def test_parse_then_clint(run):
    assert run("optimal", "--opener", "parse,clint")["total"] == 8_302


def test_any_is_unproven_unless_there_is_none(run, words):
    found = run("optimal", *words, "--any", "--max-guesses", 3)
    assert (found["proven"], found["worst"]) == (False, 3)
    assert run("optimal", *words, "--any", "--max-guesses", 2) == {
        **dict.fromkeys(["opener", "total", "mean", "worst"]),
        **{"proven": True, "openers": []},
    }


def test_no_strategy_is_a_clear_result(cli, words, tmp_path):
    result = cli("optimal", *words, "--max-guesses", 2, "--output", tmp_path / "tree.json")
    assert result.stdout == "No strategy fits the limit of 2 guesses.\n"
    assert not (tmp_path / "tree.json").exists()


def test_a_stopped_search_keeps_the_better_tree(cli, tmp_path):
    stored = (shipped("data") / "nyt-normal.json").read_bytes()
    (tmp_path / "tree.json").write_bytes(stored)
    result = cli("optimal", "--time-limit", 0, "--output", tmp_path / "tree.json")
    assert "Kept the tree" in result.stderr
    assert (tmp_path / "tree.json").read_bytes() == stored


def test_files_are_written_though_nobody_reads_the_output(words, tmp_path):
    assert unread("optimal", *words, "--output", tmp_path / "tree.json").returncode == 0
    assert read_strategy(tmp_path / "tree.json").root.next
    for command in ("openers", "simulate"):
        assert unread(command, *words, "--plot", tmp_path / f"{command}.PNG").returncode == 0
        assert (tmp_path / f"{command}.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", ["openers", "openers --by optimal climb", "simulate"])
def test_charts(cli, words, tmp_path, command):
    command = [*command.split(), *words, "--name", "$x^$ <b>"]
    assert cli(*command, "--plot", "-").stdout.rstrip().endswith("</svg>")
    assert ".svg" in cli(*command, "--plot", tmp_path / "chart.txt", status=2).stderr


@pytest.mark.parametrize("command", ["optimal", "openers", "five"])
def test_a_wrong_database_is_found_before_the_work(cli, command):
    result = cli(command, "--write", status=1)
    assert not result.stdout
    assert "no-database-was-asked-for" in result.stderr
