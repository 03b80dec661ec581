"""Playing and recording the other games, with words of other kinds and lengths."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from wordle_graph import Game, History, bundled_list, read_list
from wordle_graph.cli.board import Painter
from wordle_graph.lists.familiar import offensive_words

EQUATIONS = ["--words", Path(__file__).with_name("equations.txt"), "--symbols"]


def as_json(cli, *arguments, **more):
    return json.loads(cli(*arguments, "--format", "json", **more).stdout)


def test_ultra_hard_mode_refuses_what_hard_mode_allows(cli):
    played = cli(
        "play", "--ultra", "--answer", "float", stdin="balsa\nalarm\nfatal\nbloat\n"
    ).stdout
    assert played.splitlines()[1:] == [
        "Guess can contain only one A",
        "2nd letter can't be A",
        "Guess can't contain B",
    ]
    assert "Guess can't contain B" in cli("play", stdin="bloat\nfloat\n").stdout
    [game] = as_json(cli, "games")
    assert (game["hard"], game["ultra"]) == (True, True)
    grades = as_json(cli, "review", "balsa", "bloat", "float", "--ultra", "--no-today")
    assert [grade["legal"] for grade in grades] == [True, False, True]
    assert "Guess can't contain B" in grades[1]["notes"][1]


def test_an_ultra_hard_tree_says_so(cli, tmp_path):
    tree, clue = tmp_path / "tree.json", "salet=bgbbb"
    cli("optimal", clue, "--ultra", "--output", tree)
    assert json.loads(tree.read_text())["format"] == 3
    assert "Valid in ultra-hard mode" in cli("verify", tree).stdout
    cli("optimal", "--opener", "salet", "--hard", "--output", tree, "--replace")
    assert "breaks ultra-hard mode" in cli("verify", tree, "--ultra", status=1).stderr


def test_boards_resume_share_and_count_apart(cli):
    play = ["play", "--boards", 2]
    cli(*play, "--answer", "crane,float", stdin="crane\n")
    assert "🟩" not in cli("play", stdin="").stdout
    *_, heading, _, first, second, third = cli(*play, stdin="gloat\nfloat\n").stdout.splitlines()
    assert heading == "wordle-graph 2 boards 3/7"
    assert [first, second, third] == [
        "🟩🟩🟩🟩🟩 ⬜⬜🟨⬜⬜",
        "⬛⬛⬛⬛⬛ ⬜🟩🟩🟩🟩",
        "⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
    ]
    cli(*play, "--seed", 1, stdin="?\n/giveup\n")
    stats = as_json(cli, "stats")
    assert (stats["played"], stats["apart"]) == (0, {"played": 2, "won": 1})
    assert "Solved in 3." in cli("review").stdout


def test_absurdle_resumes_with_the_same_dodges(cli):
    cli("play", "--absurd", stdin="arise\nyauld\n")
    assert "wordle-graph absurd 4/∞" in cli("play", "--absurd", stdin="tench\nwhoop\n").stdout


@pytest.mark.parametrize("form", ["csv", "json"])
def test_every_kind_of_game_survives_an_export(cli, form, monkeypatch, tmp_path):
    cli("play", "--absurd", stdin="crane\n/giveup\n")
    cli("play", "--boards", 2, "--answer", "crane,float", stdin="float\ncrane\n")
    cli("play", "--ultra", "--answer", "float", stdin="float\n")
    cli("play", *EQUATIONS, "--answer", "9-6=3", stdin="1+2=3\n9-6=3\n")
    games, export = as_json(cli, "games"), cli("games", "--format", form).stdout
    monkeypatch.setenv("WORDLE_GRAPH_HOME", str(tmp_path / "other"))
    cli("games", "--import", "-", *EQUATIONS, stdin=export)
    assert as_json(cli, "games") == games


def test_a_history_of_schema_2_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript(Path(__file__).with_name("history-2.sql").read_text(encoding="utf-8"))
    with History(tmp_path / "old") as history:
        games = [
            (g.word_list.name, g.guesses, g.rules.mode, g.variant.classic)
            for g in history.finished()
        ]
        assert [game.guesses for game in history.unfinished(bundled_list())] == [["slate"]]
    assert games == [
        ("nyt", ["crane", "nervy"], "normal", True),
        ("nyt", ["balsa", "float"], "hard", True),
        ("pets", ["cat", "hat"], "normal", True),
    ]


@pytest.mark.parametrize("no_colour", ["", "1"])
@pytest.mark.parametrize(("boards", "first"), [(2, 0), (4, 0), (8, 0), (32, 24)])
def test_eight_boards_fit_a_small_terminal(monkeypatch, boards, first, no_colour):
    monkeypatch.setenv("NO_COLOR", no_colour)
    answers = bundled_list().answers[::70][:boards]
    game = Game(bundled_list(), answers[0], other_answers=answers[1:], max_guesses=boards + 5)
    game.guess("fjord")
    lines = Painter(game.word_list, False).boards(game, "cr", 80, 21, first).plain.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[0].split() == [str(first + n + 1) for n in range(min(8, boards))]
    assert len(lines) == min(21, 1 + boards + 5 + 3)
    assert "".join(lines[-3:]).count("Z") == min(8, boards)


def test_equations_have_the_published_optimum(cli):
    assert as_json(cli, "optimal", *EQUATIONS)["total"] == 374
    assert "give --symbols" in cli("optimal", *EQUATIONS[:2], status=1).stderr


def test_equations_of_six_symbols_too(cli, word_file):
    sums = (f"{a}{sign}{b}" for a in range(1, 100) for sign in "+-*/" for b in range(1, 100))
    values = ((text, eval(text)) for text in sums)
    six = [f"{text}={value:.0f}" for text, value in values if value >= 0 and value % 1 == 0]
    words = word_file(" ".join(each for each in six if len(each) == 6))
    assert len(words.read_text().split()) == 206
    assert as_json(cli, "optimal", "--words", words, "--symbols")["total"] == 544


@pytest.mark.parametrize("clue", [["1+2=3=bgbgb"], ["1+2=3", "bgbgb"], ["1+2=3=02020"]])
def test_a_clue_splits_at_its_last_sign(cli, clue):
    assert as_json(cli, "solve", *EQUATIONS, *clue)["words"] == ["4+4=8", "4+5=9", "5+4=9"]


def test_equations_in_every_command(cli, tmp_path):
    (weights := tmp_path / "weights.csv").write_text("word,weight\n4+4=8,3\n4+5=9,1\n")
    assert as_json(cli, "solve", *EQUATIONS, "--weights", weights)["chances"]["4+4=8"] == 0.75
    assert as_json(cli, "score", "1+2=3", "2+1=3", "--symbols")["pattern"] == "ygygg"
    assert len(as_json(cli, "candidates", *EQUATIONS, "--green", "_-_=8", "--not", "0")) == 1
    assert as_json(cli, "review", *EQUATIONS, "1+2=3", "8/2=4")[0]["before"] == 127
    assert as_json(cli, "simulate", *EQUATIONS)["total"] == 374
    assert as_json(cli, "ladder", "2+2=4", "2*2=4", *EQUATIONS)["steps"] == 1
    assert as_json(cli, "solve", *EQUATIONS, "--boards", 2, "8/2=4=ggggg/bbbgb")["suggestions"]
    assert "Solved" in cli("solve", "-i", *EQUATIONS, stdin="1+2=3\nbgbgb\n4+4=8=ggggg\n").stdout
    for form in ("json", "paths", "selby"):
        tree = cli("optimal", *EQUATIONS, "1+2=3=bbbgb", "--output=-", "--tree-format", form).stdout
        assert "Valid" in cli("verify", "-", "1+2=3=bbbgb", *EQUATIONS, stdin=tree).stdout


@pytest.mark.parametrize(
    "text",
    [
        "10007\n10009\n10037",
        "[10007, 10009, 10037]",
        "10007 10009 10037",
        "n,word\n1,10007\n2,10009\n3,10037",
    ],
)
def test_numbers_in_any_layout(tmp_path, text):
    (tmp_path / "primes").write_text(text)
    assert read_list(tmp_path / "primes", symbols=True).words == ("10007", "10009", "10037")


@pytest.mark.parametrize(
    ("length", "common", "plural"),
    [(4, "cold", "cats"), (6, "garden", "plants"), (8, "elephant", "gardened")],
)
def test_english_of_other_lengths(cli, length, common, plural):
    words = read_list(length=length)
    assert (words.tiers[common], words.tiers[plural]) == ("answer", "guess")
    assert offensive_words().isdisjoint(words.answers)
    assert " 1/6" in cli("play", "--length", length, "--answer", common, stdin=common).stdout
    assert "have 4 to 8 letters" in cli("play", "--length", 9, status=1).stderr


def test_a_ladder_takes_its_length_from_its_words(cli):
    found = as_json(cli, "ladder", "cold", "warm", "--all")
    assert (found["steps"], found["ladders"][0]) == (4, found["words"])
    import networkx

    from wordle_graph import word_network

    every = networkx.all_shortest_paths(word_network(read_list(length=4)), "cold", "warm")
    assert sorted(found["ladders"]) == sorted(every)


def test_a_game_has_its_variants_own_limit():
    words = ["crane", "slate", "moist"]
    assert Game(bundled_list(), words[0], other_answers=words[1:]).rules.max_guesses == 8
    assert Game(bundled_list(), words[0], absurd=True).endless
