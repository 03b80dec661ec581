"""Games from players' own sheets, and a history that is damaged or can't be written."""

import sqlite3
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from wordle_graph import History, WordleGraphError, import_games, recorded_games


@pytest.fixture
def history():
    with History() as opened:
        yield opened


def played(history):
    return [(str(game.day), " ".join(game.guesses)) for game in history.finished()]


@pytest.mark.parametrize("game_id", ["1", "ab" * 16])
def test_another_game_with_a_known_id_is_added_once(history, game_id):
    rows = ["2026-03-01,float,float", "2026-03-01,float,crane float", "2026-03-02,crane,crane"]
    for expected in (1, 0):
        for row in rows:
            done = import_games(history, f"id,date,answer,guesses\n{game_id},{row}")
            assert (done.added, done.known) == (expected, 1 - expected)
    assert len(played(history)) == 3


def test_two_computers_games_of_one_day_both_survive(history, tmp_path):
    def exchange(source, target):
        rows = [
            ",".join([row["id"], row["date"], row["answer"], " ".join(row["guesses"])])
            for row in recorded_games(source)
        ]
        return import_games(target, "\n".join(["id,date,answer,guesses", *rows])).added

    with History(tmp_path / "other.sqlite3") as other:
        for each, guesses in ((history, "float"), (other, "crane float")):
            import_games(each, f"id,date,answer,guesses\n{'0' * 32},2026-03-01,float,{guesses}")
        assert [exchange(history, other), exchange(other, history)] == [1, 1]
        assert [exchange(history, other), exchange(other, history)] == [0, 0]


def test_one_column_a_guess(history):
    import_games(history, Path(__file__).with_name("games-one-column-a-guess.csv").read_text())
    assert played(history) == [
        ("2026-03-14", "slate angle ankle"),
        ("2026-03-15", "slate crane grape grade"),
    ]


@pytest.mark.parametrize(
    "day", ["1 Mar 2026", "Sunday, March 1, 2026", "01-Mar-26", "2026/3/1", "46082"]
)
@pytest.mark.parametrize("header", ["Hard mode", "Hard?", "hard"])
def test_dates_and_labels_as_people_write_them(history, day, header):
    import_games(history, f"Date;Solution;Guesses;{header}\n{day};float;float;yes")
    [game] = history.finished()
    assert (game.day, game.rules.hard) == (date(2026, 3, 1), True)


def test_a_workbook(cli, history, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Date", "Answer", "Guesses", "Guess 2", "Guess 1", "Won"])
    book.active.append([datetime(2026, 3, 1), "float", 2, "float", "crane", True])
    book.save(tmp_path / "games.xlsx")
    cli("games", "--import", tmp_path / "games.xlsx")
    assert played(history) == [("2026-03-01", "crane float")]


def test_a_day_to_come_is_refused(history):
    with pytest.raises(WordleGraphError, match="line 3: 2206-03-01 is still to come"):
        import_games(history, "date,answer,guesses\n2026-03-01,float,float\n2206-03-01,crane,crane")
    assert not played(history)


@pytest.fixture
def stored():
    with History() as history:
        import_games(history, "date,answer,guesses\n2026-03-01,float,float")
    return history.path


@pytest.mark.parametrize(("end", "cause"), [(0, "is empty"), (-100, "cut short"), (-4096, "malf")])
def test_a_cut_history_is_named_and_kept(cli, stored, end, cause):
    stored.write_bytes(left := stored.read_bytes()[:end])
    message = cli("games", status=1).stderr
    assert cause in message
    assert "move it aside" in message
    assert stored.read_bytes() == left


@pytest.mark.parametrize("change", ["day = 'soon'", "guesses = x'00'", "answer = 'fl?at'"])
def test_a_damaged_record_is_the_files_fault(cli, stored, change):
    with closing(sqlite3.connect(stored)) as file, file:
        file.execute(f"UPDATE games SET {change}")
    assert "a record in it is damaged" in cli("games", status=1).stderr


@pytest.mark.parametrize(
    ("limit", "remedy"),
    [("max_page_count = 1", "Free some space"), ("query_only = 1", "may write")],
)
def test_an_intact_history_is_not_to_be_moved_aside(history, limit, remedy):
    history._db.execute(f"PRAGMA {limit}")
    rows = [f"{date.fromordinal(739_000 + n)},float,float" for n in range(100)]
    with pytest.raises(WordleGraphError, match=remedy) as raised:
        import_games(history, "\n".join(["date,answer,guesses", *rows]))
    assert "aside" not in str(raised.value)


def test_an_empty_file_is_no_empty_record(history):
    assert import_games(history, "[]\n").added == 0
    with pytest.raises(WordleGraphError, match="empty"):
        import_games(history, b"")
