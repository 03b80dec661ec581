"""What the store of past answers keeps, and what it leaves out."""

import os
import shutil
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from wordle_graph import PastAnswers, WordleGraphError, import_past, past_answers
from wordle_graph.past.answers import store_path

FILES = Path(__file__).with_name("files")
CHANGED = date(2022, 3, 30)


def take(tmp_path, text, **options):
    (tmp_path / "past.csv").write_text(text)
    return import_past(tmp_path / "past.csv", **options)


def released_store():
    store_path().parent.mkdir()
    shutil.copyfile(FILES / "store-146f8d5.json", store_path())


def test_a_store_of_format_1_opens_whole(tmp_path):
    released_store()
    days = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "rebut", CHANGED: "stove"}
    assert past_answers() == PastAnswers(days, frozenset({"forty"}))
    take(tmp_path, "2021-06-21,sissy")
    assert past_answers() == PastAnswers(days | {date(2021, 6, 21): "sissy"}, frozenset({"forty"}))


def test_days_that_were_to_come_when_stored_stay_out():
    released_store()
    written = datetime(2021, 6, 20, 12).timestamp()
    os.utime(store_path(), (written, written))
    assert list(past_answers().days.values()) == ["cigar", "rebut"]
    os.utime(store_path(), (0, 0))
    assert past_answers().last == CHANGED


def test_days_to_come_are_not_stored(tmp_path):
    today, notes = date.today(), []
    change = take(tmp_path, f"{today},crane\n{today + timedelta(1)},slate", notify=notes.append)
    assert (change.added, change.past.uses) == (1, ((today, "crane"),))
    assert "slate" not in store_path().read_text()
    assert "still to come" in notes[0]


def test_both_words_of_a_day_are_kept(tmp_path):
    take(tmp_path, "2022-03-30,stove")
    assert import_past(FILES / "past-two-words.txt").added == 3
    assert import_past(FILES / "past-two-words.txt").added == 0
    take(tmp_path, "2022-03-30,harry")
    past = past_answers()
    assert [word for _, word in past.uses] == ["shall", "harry", "stove", "lowly"]
    assert past.on(CHANGED) == ["stove", "harry"]
    assert past.before(CHANGED).uses == ((date(2022, 3, 29), "shall"),)
    assert take(tmp_path, "2022-03-30,crane", replace=True).past.on(CHANGED) == ["crane"]


def test_a_word_is_undated_only_until_its_day_is_known(tmp_path):
    take(tmp_path, "crane\nforty")
    take(tmp_path, "2024-03-01,forty")
    assert past_answers().before("2024-03-01").undated == {"crane"}
    assert take(tmp_path, "crane\nforty").added == 0


def test_a_table_of_all_words_gives_those_that_have_a_day():
    assert import_past(FILES / "past-all-words.csv").past.undated == {"cigar", "rebut", "sissy"}


def test_a_total_below_a_column_with_gaps_is_no_answer(tmp_path):
    past = take(tmp_path, "word,day\ncigar,1\ncrane,\nrebut,2\nTotal,3").past
    assert past.undated == {"cigar", "rebut"}


def test_an_object_from_word_to_its_days():
    uses = import_past(FILES / "past-by-word.json").past.uses
    assert [f"{day} {word}" for day, word in uses] == [
        *("2021-06-19 cigar", "2021-06-20 rebut", "2021-06-23 awake"),
        *("2026-02-02 cigar", "2026-02-21 awake"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "word,date\naahed,\ncigar,2021-06-19\ncrane,-\nrebut,2021-06-20",
        "word,count,last used\naahed,45000,\ncigar,7,2021-06-19\nrebut,9,2021-06-20",
        "added,word,Date\n2024-01-01,cigar,2021-06-19\n2024-01-02,rebut,2021-06-20",
        "updated,print_date,word\n2024-01-01,20210619,cigar\n2024-01-01,20210620,rebut",
        "date,n,word\n2021-06-19,1,cigar\n2021-06-20,2,rebut\nTotal,3,",
        '{"cigar": ["2021-06-19"], "crane": [], "rebut": [1, "2021-06-20"]}',
        '{"answers": {"cigar": [{"date": "2021-06-19"}], "rebut": [{"date": "2021-06-20"}]}}',
    ],
)
def test_the_column_of_days_is_found(tmp_path, text):
    days = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "rebut"}
    assert take(tmp_path, text).past == PastAnswers(days)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2024-01-01,cigar,2021-06-19\n2024-01-02,rebut,2021-06-20", "several columns hold dates"),
        ("date,number,word\n2021-06-19,0,cigar\n2021-06-20,rebut", "row 3 lacks a cell"),
        ("6/19/21 cigar\n20/6/21 rebut", "row 2: '20/6/21' is not a date like the others"),
    ],
)
def test_a_doubt_about_days_is_named(tmp_path, text, cause):
    with pytest.raises(WordleGraphError, match=cause):
        take(tmp_path, text)
