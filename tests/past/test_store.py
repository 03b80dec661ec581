"""What the store of past answers keeps, and what it leaves out."""

import os
import shutil
from datetime import date, datetime, timedelta
from pathlib import Path

from wordle_graph import PastAnswers, import_past, past_answers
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
