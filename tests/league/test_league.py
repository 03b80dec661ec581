import json
import random
import sqlite3
import zipfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pytest

from wordle_graph import History, league_of, league_page
from wordle_graph.league import reading
from wordle_graph.league.reading import read_results
from wordle_graph.league.results import Result
from wordle_graph.league.standings import DOUBT, Duel
from wordle_graph.machine import state_folder
from wordle_graph.past.answers import PastAnswers, change_stored, times_number

ANDROID, IPHONE = (Path(__file__).with_name(f"chat-{each}.txt") for each in ("android", "iphone"))
SHARED = [
    Result("Player A", 1729, 3, False),
    Result("Player B", 1729, 4, True),
    Result("Player B", 1730, None, False),
    Result("Player A", 1730, 2, False),
]


@pytest.fixture
def file(tmp_path):
    def write(text, name="chat.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def league(cli):
    return lambda *arguments: json.loads(cli("league", *arguments, "--format", "json").stdout)


def test_both_phones_and_later_exports(league, cli):
    assert league("import", IPHONE) == {"added": 2, "players": 2, "skipped": 0}
    assert league("import", ANDROID) == {"added": 2, "players": 2, "skipped": 0}
    assert league("import", ANDROID)["added"] == 0
    first, second = league()
    assert first.pop("rating") == -second["rating"] > 0
    assert (first.pop("place"), first.pop("opener")) == (1, None)
    assert first == {"player": "Player A", "played": 2, "won": 2, "mean": 2.5, "max_streak": 2}
    assert league("results", "--from", "2026-03-15")[1] == {
        **{"player": "Player B", "puzzle": 1730, "date": "2026-03-15"},
        **{"guesses": None, "won": False, "hard": False},
        "grid": "bbgbg bggbg bggbg bggbg gggbg gggbg",
    }
    assert [row["played"] for row in league("--to", "2026-03-14")] == [1, 1]
    assert "2-0-0" in cli("league").stdout
    with History() as history:
        assert b"close one" not in history.path.read_bytes()


@pytest.mark.parametrize(
    "start",
    [
        "3/14/26, 8:02\u202fAM - Ada",
        "14/3/26, 8:02\xa0p.\xa0m. - Ada",
        "14/03/2026 08:02 - Ada",
        "2026-03-14, 08 h 02 - Ada",
        "14.3.2026 klo 8.02 - Ada",
        "14.03.26 г., 8:02 - Ada",
        "2026. 3. 14. 오전 8:02 - Ada",
        "2026/3/14 上午8:02 - Ada",
        "\u200f١٤\u200f/٣\u200f/٢٠٢٦، ٨:٠٢ ص - Ada",
        "\u200e[14.03.26, 08:02:11] ~\u202fAda",
        "[3/14/26, 8:02:11\u202fAM] \u202aAda\u202c",
        "[08:02, 14/03/2026] Ada",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_any_locale(file, start, encoding):
    text = f"{start}: at last: 1/2 asleep\r\nWordle 1\u202f729 🎉 3/6*\r\n"
    assert read_results(file(text, encoding=encoding)) == ([Result("Ada", 1729, 3, True)], 0)


def test_other_games_and_chatter(file):
    messages = [
        "Connections\nPuzzle #1001\n🟨🟨🟨🟨\n🟪🟪🟪🟪",
        "Wordle (ES) #1500 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "#Worldle #1500 2/6 (100%)\n🟩🟩🟩🟨⬛\n🟩🟩🟩🟩🟩",
        "wordle-graph 73 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "Wordle 99,999 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "💚💚💚💚💚",
        "Wordle 1,700 0/6, ha. Shall we do wordle 14/3 or on 2/6?",
        "*Wordle 1,728 4/6*\nWordle 1,729 x/6",
    ]
    text = "3/14/26, 7:58 AM - Ada named the group\nWordle 1,000 1/6\n"
    text += "".join(f"3/14/26, 8:02 AM - Ada: {message}\n" for message in messages)
    wanted = [Result("Ada", 1728, 4, False), Result("Ada", 1729, None, False)]
    assert read_results(file(text)) == (wanted, 5)


def test_the_first_result_stands(cli, league, file):
    league("import", ANDROID)
    later = file("3/16/26, 8:02 AM - Player A: Wordle 1,729 1/6")
    assert "Player A has both 3/6 and 1/6" in cli("league", "import", later).stderr
    assert league("results")[0]["guesses"] == 3


def test_a_zip_is_opened_only_for_its_chat(cli, tmp_path, monkeypatch):
    with zipfile.ZipFile(path := tmp_path / "chat.zip", "w") as archive:
        archive.writestr("photo.jpg", b"photo" * 1000)
        archive.writestr("list.txt", "milk")
        archive.write(ANDROID, "_chat.txt")
    path.write_bytes(path.read_bytes().replace(b"photophoto", b"its crc no"))
    assert set(read_results(path)[0]) == set(SHARED)
    assert "4 results" in cli("league", "import", "-", stdin=path.read_bytes()).stdout
    monkeypatch.setattr(reading, "MAX_FILE_BYTES", 100)
    assert "over the limit" in cli("league", "import", path, status=1).stderr
    path.write_bytes(path.read_bytes()[:-50])
    assert "can't be read" in cli("league", "import", path, status=1).stderr


@pytest.mark.parametrize(
    "text",
    [
        'Name,Wordle,Score\nPlayer A,"1,729",3\nPlayer B,1729,4/6*\nC,1729,\n'
        "Player B,#1730,X/6\nPlayer A,1730,2.0",
        "Our scores\n\nDate;Player;Tries;Hard mode\n14.03.2026;Player A;3;no\n"
        "14.03.2026;Player B;4;yes\n15.03.2026;Player B;7;\n15.03.2026;Player A;2;no",
    ],
)
def test_a_table(file, text):
    assert read_results(file(text, "scores.csv")) == (SHARED, 0)


def test_a_table_as_excel_saves_it_on_windows(cli, league, file):
    table = file("player;puzzle;score\r\nZoë;1.729;3\r\n", "scores.csv", "cp1252")
    assert "--encoding" in cli("league", "import", table, status=1).stderr
    league("import", table, "--encoding", "cp1252")
    assert league()[0]["player"] == "Zoë"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "looked for an export of WhatsApp"),
        ('"Dear diary', "looked for an export of WhatsApp"),
        ("3/14/26, 8:02 AM - Ada: hello", "looked for an export of WhatsApp"),
        ("player,puzzle,score\nAda,1,3\nAda,2,9", "line 3: a score is 1 to 6"),
        ("player,puzzle,score\nAda,1,3\n,2,3", "line 3: it has no player"),
        ("player,puzzle,score\nAda,99999,3", "no puzzle 99,999"),
    ],
)
def test_a_bad_file_adds_nothing(cli, league, file, text, message):
    assert message in cli("league", "import", file(text), status=1).stderr
    assert league() == []


@pytest.mark.parametrize("form", ["csv", "json"])
def test_names_stay_text_and_results_read_back(cli, league, file, monkeypatch, tmp_path, form):
    names = ["+1 555-0100", "=1+1", "<b>O'Neil, Jr</b>", "\x1b[2J", "false", "007"]
    lines = (
        f"3/14/26, 8:02 AM - {name}: Wordle 1,729 {score}/6*\n"
        for name, score in zip(names, "12345X", strict=True)
    )
    league("import", file("".join(lines)))
    assert [row["player"] for row in league()] == names
    assert "\x1b" not in cli("league").stdout
    assert "&lt;b&gt;O&#39;Neil" in cli("league", "--html", "-").stdout
    results, export = league("results"), cli("league", "results", "--format", form).stdout
    monkeypatch.setenv("WORDLE_GRAPH_HOME", str(tmp_path / "other"))
    league("import", file(export, f"results.{form}"))
    assert league("results") == results


def test_renaming_and_forgetting_outlast_an_import(cli, league):
    league("import", ANDROID)
    assert "'Player B'?" in cli("league", "rename", "player B", "Bea", status=1).stderr
    for old, new in [("Player B", "Bea"), ("Bea", "Bea"), ("Bea", "Beatrix")]:
        cli("league", "rename", old, new)
    assert league("import", ANDROID)["added"] == 0
    assert [row["player"] for row in league()] == ["Player A", "Beatrix"]
    cli("league", "forget", "Beatrix")
    assert "Left out Player B" in cli("league", "import", ANDROID).stderr
    with History() as history:
        assert not any(name in history.path.read_bytes() for name in (b"Bea", b"Player B"))
    cli("league", "forget", "Player B", "--undo")
    assert league("import", ANDROID)["added"] == 2
    assert "2/6 stands" in cli("league", "rename", "Player B", "Player A").stderr
    assert [row["guesses"] for row in league("results")] == [3, 2]


def test_forgetting_is_undone_for_earlier_names_too(cli, league):
    league("import", ANDROID)
    cli("league", "rename", "Player B", "Bea")
    cli("league", "forget", "Bea")
    assert "was forgotten" in cli("league", "add", "Bea", 1729, 3, status=1).stderr
    cli("league", "forget", "Bea", "--undo")
    assert league("import", ANDROID)["added"] == 2
    assert [row["player"] for row in league()] == ["Player A", "Bea"]


def test_corrections_outlast_a_rename_and_an_import(cli, league):
    league("import", ANDROID)
    cli("league", "add", "Player A", "1,729", "X")
    cli("league", "remove", "Player B", 1730)
    cli("league", "rename", "Player B", "Bea")
    assert league("import", ANDROID)["added"] == 0
    rows = [(row["player"], row["guesses"], bool(row["grid"])) for row in league("results")]
    assert rows == [("Bea", 4, True), ("Player A", None, False), ("Player A", 2, True)]
    assert "no result" in cli("league", "remove", "Bea", 1730, status=1).stderr
    assert "1 to 6" in cli("league", "add", "Bea", 1730, 9, status=1).stderr
    cli("league", "add", "Player B", 1730, "5/6*")
    assert league("results")[2].items() >= {"player": "Bea", "guesses": 5, "hard": True}.items()


def test_a_history_of_schema_3_opens_whole_and_an_import_fills_in_its_grids(cli, league):
    state_folder().mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(state_folder() / "history.sqlite3")) as old:
        old.executescript(ANDROID.with_name("history-3.sql").read_text(encoding="utf-8"))
    before = league("results")
    assert [(row["guesses"], row["grid"]) for row in before] == [(n, None) for n in (4, 3, None, 2)]
    assert league("import", ANDROID)["added"] == 0
    assert all(row["grid"] for row in league("results"))
    assert [row | {"grid": None} for row in league("results")] == before
    cli("league", "forget", "Cy", "--undo")
    with History() as history:
        assert [game.guesses for game in history.finished()] == [["crane", "nervy"]]


def test_ties_share_a_place_and_a_title():
    scores = {"A": (3, 3), "B": (4, 2), "C": (5, 5)}  # A Sunday in May, and a Monday in June.
    results = [
        Result(player, 1807 + day, turns, False)
        for player, own in scores.items()
        for day, turns in enumerate(own)
    ]
    league = league_of(results)
    assert [row.place for row in league.standings] == [1, 1, 3]
    assert league.leaders == ["A", "B"]
    assert [title.winners for title in league.weeks + league.months] == [["B"], ["A"]] * 2


def test_the_rating_allows_for_the_days_played():
    easy, hard = range(10), range(10, 20)
    results = [Result("always", day, 3 if day in easy else 6, False) for day in range(20)]
    results += [Result("easy days", day, 4, False) for day in easy]
    results += [Result("hard days", day, 5, False) for day in hard]
    results += [Result("one fluke", 0, 2, False)]
    league = league_of(results)
    order = [row.player for row in league.standings]
    assert order == ["hard days", "one fluke", "always", "easy days"]
    assert league.head_to_head["always"]["hard days"] == Duel(0, 0, 10)
    assert {day.puzzle for day in league.hardest_days} < set(hard)


def test_the_ratings_are_the_least_squares_fit():
    rng, players, days = random.Random(1), 7, 40
    cells = [(p, d) for p in range(players) for d in range(days) if rng.random() < 0.5]
    results = [Result(str(p), d, rng.choice([2, 3, 4, 5, 6, None]), False) for p, d in cells]
    unit = np.eye(players + days)
    rows = [unit[players + d] - unit[p] for p, d in cells] + [*unit[:players] * DOUBT**0.5]
    fit = np.linalg.lstsq(rows, [result.score for result in results] + [0] * players)[0]
    ratings = sorted((row.player, row.rating) for row in league_of(results).standings)
    assert [rating for _, rating in ratings] == pytest.approx(fit[:players], abs=1e-8)


def test_a_loss_or_a_missed_day_ends_a_streak():
    results = [Result("A", day, None if day == 3 else 4, False) for day in (1, 2, 3, 4, 5, 7, 8)]
    assert league_of(results).standings[0].max_streak == 2


def test_the_page_shows_no_answer_that_someone_may_still_be_playing():
    words = ["crane", "moist", "float"]
    days = {date.today() - timedelta(ago): word for ago, word in enumerate(words)}
    change_stored(lambda _: PastAnswers(days))
    page = league_page(league_of([Result("A", times_number(day), 4, False) for day in days]))
    assert [word for word in words if word in page.lower()] == ["float"]
