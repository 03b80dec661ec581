import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean

import pytest

from tests.cli.pipes import unread
from wordle_graph import bundled_list, dated_list, review
from wordle_graph.machine import state_folder
from wordle_graph.record import stats as stats_module
from wordle_graph.record.games import last_game
from wordle_graph.record.history import SCHEMA, History


def read(cli, *arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)


def add(cli, *rows):
    """Each row is a date, an answer and the guesses."""
    return cli("games", "--import", "-", stdin="\n".join(["date,answer,guesses", *rows]))


@pytest.fixture
def released_history():
    state_folder().mkdir()
    with closing(sqlite3.connect(state_folder() / "history.sqlite3")) as file:
        file.executescript(Path(__file__).with_name("history-1.sql").read_text())


def test_a_history_of_the_first_release_opens_whole(cli, released_history):
    games = read(cli, "games")
    assert [(game["list"], game["answer"], game["hard"], game["hints"]) for game in games] == [
        ("nyt", "organ", False, 0),
        ("nyt", "bride", False, 0),
        ("nyt", "comic", True, 0),
        ("mine", "crane", False, 0),
        ("original", "float", False, 1),
    ]
    assert {game["max_guesses"] for game in games} == {6}
    assert {game["date"] for game in games} <= {"2026-12-26", "2026-12-27"}
    released = {"played": 3, "won": 2, "streak": 1, "max_streak": 1}
    released |= {"distribution": {"1": 1, "2": 1}, "apart": {"played": 2, "won": 2}}
    stats = read(cli, "stats", "--graded", 0)
    assert {key: stats[key] for key in released} == released
    assert "2/6*" in cli("play", stdin="comic\n").stdout
    assert "counts apart" in cli("play", "--seed", 1, stdin="").stderr


def test_a_newer_history_is_left_alone(cli, released_history):
    with closing(sqlite3.connect(state_folder() / "history.sqlite3")) as file:
        file.execute(f"PRAGMA user_version = {SCHEMA + 1}")
    assert "upgrade" in cli("stats", status=1).stderr


def test_a_damaged_history_is_named_and_kept(cli):
    state_folder().mkdir()
    (state_folder() / "history.sqlite3").write_text("not a database" * 50)
    assert "history.sqlite3" in cli("play", status=1).stderr
    assert (state_folder() / "history.sqlite3").read_text() == "not a database" * 50


def test_a_list_with_nyts_name_and_words_stays_apart(cli, word_file):
    nyt = bundled_list()
    twin = ["--words", word_file(" ".join(nyt.words), "nyt")]
    twin += ["--answers", word_file(" ".join(nyt.answers), "answers")]
    for options, tier in [(twin, "guess"), ([], "plausible"), (twin, "guess")]:
        cli("play", *options, "--answer", "emoji", stdin="emoji\n")
        with History() as history:
            assert last_game(history).word_list.tiers["emoji"] == tier
    assert len(read(cli, "games", "--list", "nyt")) == 1


def test_a_day_is_saved_once(cli):
    def save(*arguments):
        return cli("review", *arguments, "--save").stderr

    assert "Recorded" in save("tarse", "stare")
    assert "already recorded" in save("tarse", "stare")
    assert "Not saved" in save("tarse", "aster")
    assert [game["answer"] for game in read(cli, "games")] == ["stare"]
    save("tarse", "aster", "--replace")
    save("salet", "aster", "--max-guesses", 1, "--list", "original")
    first, second = read(cli, "games")
    assert list(first.values())[:7] == [
        *(date.today().isoformat(), "nyt", "aster", ["tarse", "aster"], True, False, 6)
    ]
    assert (second["guesses"], second["won"]) == (["salet"], False)
    assert read(cli, "stats", "--graded", 0)["played"] == 2


def test_a_save_takes_the_date_given(cli, word_file):
    cli("review", "tarse", "stare", "--save", "--date", "2025-03-04")
    [game] = read(cli, "games")
    assert (game["date"], game["list_id"]) == ("2025-03-04", "bundled")


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("crane --answer float", "only a finished game"),
        ("crane moist watch --hard", "MOIST"),
        ("tarse stare --date 2205-03-04", "still to come"),
    ],
)
def test_what_was_no_game_is_not_saved(cli, game, cause):
    assert cause in cli("review", *game.split(), "--save", status=1).stderr
    assert read(cli, "games") == []


@pytest.mark.parametrize("form", ["csv", "json"])
def test_the_record_moves_to_another_machine(cli, word_file, monkeypatch, tmp_path, form):
    mine = ["--words", word_file("σοφια λογος", "=mine")]
    cli("play", *mine, "--seed", -3, "--max-guesses", 9, stdin="σοφια\nλογος\n")
    for _ in range(2):
        cli("play", "--answer", "float", "--hard", stdin="float\n")
    cli("play", "--daily", stdin="/giveup\n")
    add(cli, "2025-01-02,float,crane float")
    games, stats = read(cli, "games"), read(cli, "stats", "--graded", 0)
    export = cli("games", "--format", form).stdout
    assert "Added 0 games" in cli("games", "--import", "-", stdin=export).stderr

    monkeypatch.setenv("WORDLE_GRAPH_HOME", str(tmp_path / "another"))
    assert "1 game with =mine" in cli("games", "--import", "-", stdin=export, status=1).stderr
    assert "Added 1 game;" in cli("games", "--import", "-", *mine, stdin=export).stderr
    assert (read(cli, "games"), read(cli, "stats", "--graded", 0)) == (games, stats)


def test_rows_as_a_spreadsheet_saves_them(cli):
    text = "\ufeffMy games;;\r\n\r\nDate; Answer;Guesses;Hard\r\n"
    text += '2025/1/2;FLOAT;"[""float""]";TRUE\r\n;;;'
    for _ in range(2):
        [game] = json.loads(cli("games", "--import", "-", "--format=json", stdin=text).stdout)
        assert (game["date"], game["guesses"], game["hard"]) == ("2025-01-02", ["float"], True)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("01/02/2025,float,float,true", "YYYY-MM-DD"),
        ("2025-01-02,float,qqqqq float,true", "QQQQQ"),
        ("2025-01-02,float,float,false", "won is false"),
        ("2025-01-02,float,,true", "has no guesses"),
        ("2025-01-02,float,crane,float,true", "more cells"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_added(cli, row, cause):
    text = f"date,answer,guesses,won\n2025-01-01,crane,crane,true\n{row}"
    message = cli("games", "--import", "-", stdin=text, status=1).stderr
    assert "line 3" in message
    assert cause in message
    assert read(cli, "games") == []


def test_streaks_follow_dates(cli):
    def days_ago(days, guesses="float"):
        return f"{date.today() - timedelta(days)},float,{guesses}"

    add(cli, days_ago(1), days_ago(9), days_ago(2), days_ago(5), days_ago(7), days_ago(8))
    add(cli, days_ago(6, "fuzzy " * 6), days_ago(10))
    stats = read(cli, "stats", "--graded", 0)
    streaks = [stats[key] for key in ("streak", "max_streak", "day_streak", "max_day_streak")]
    assert streaks == [3, 4, 2, 4]


def test_stats_agree_with_the_reviews_and_the_solver(cli, word_file, tmp_path, monkeypatch):
    games = {"stare": ["tarse", "stare"], "float": ["tarse", "gloat", "bloat", "float"]}
    add(cli, *(f"2025-0{n}-01,{w},{' '.join(g)}" for n, (w, g) in enumerate(games.items(), 1)))
    cli(
        "review",
        "cat",
        "--answer",
        "dog",
        "--max-guesses",
        1,
        "--hard",
        "--save",
        "--words",
        word_file("cat dog"),
        "--length",
        3,
    )
    stats = read(cli, "stats")
    nyt, mine = stats["by_mode"]
    assert (mine["list"], mine["hard"], mine["max_guesses"], mine["lost"]) == ("mine", True, 1, 1)
    days = [(dated_list(f"2025-0{n}-01"), path) for n, path in enumerate(games.values(), 1)]
    assert (nyt["played"], nyt["mean_guesses"]) == (2, 3)
    solver = [len(review(path, None, day).solver_game) for day, path in days]
    assert nyt["solver_mean_guesses"] == fmean(solver)
    assert nyt["skill"] == fmean(review(path, None, day).skill for day, path in days)
    assert nyt["luck"] == fmean(review(path, None, day).luck for day, path in days)
    assert [(row["word"], row["played"]) for row in stats["openers"]] == [("tarse", 2), ("cat", 1)]
    assert [row["month"] for row in stats["by_month"]][:2] == ["2025-01", "2025-02"]
    assert read(cli, "stats", "--no-hard", "--graded", 1)["by_mode"][0]["graded"] == 1

    monkeypatch.delattr(stats_module, "_work_out")  # The figures were kept.
    assert "mine, hard, limit 1" in cli("stats", "--plot", tmp_path / "stats.svg").stdout
    assert "Played 3, won 2" in (tmp_path / "stats.svg").read_text()


def test_an_empty_record(cli, tmp_path):
    assert "Played 0" in cli("stats", "--plot", tmp_path / "stats.png").stdout
    assert "No game" in cli("games").stderr


def test_results_outlive_a_reader_that_has_gone(cli, word_file, tmp_path):
    source = ["--words", word_file("bat cat")]
    page, chart = tmp_path / "review.html", tmp_path / "stats.svg"
    assert unread("review", "bat", "cat", *source, "--save", "--html", page).returncode == 0
    assert unread("stats", "--plot", chart).returncode == 0
    assert "Solved in 2." in page.read_text(encoding="utf-8")
    assert chart.stat().st_size
    assert [game["guesses"] for game in read(cli, "games")] == [["bat", "cat"]]
