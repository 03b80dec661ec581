"""Importing and fetching past answers, from files and from a server of the test's own."""

import json
import subprocess
import sys
from datetime import date, timedelta

import pytest

from tests.sources import ago, bulk_until, store_until
from wordle_graph import WordleGraphError
from wordle_graph.past.answers import (
    FIRST_PUZZLE,
    PastAnswers,
    change_stored,
    past_answers,
    store_path,
)
from wordle_graph.past.reading import parse_past

DAYS = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "rebut", date(2021, 6, 21): "sissy"}


@pytest.fixture
def take(cli):
    def take(text, *flags, status=0):
        return cli("past", "import", "-", "--format", "json", *flags, stdin=text, status=status)

    return take


@pytest.mark.parametrize(
    "text",
    [
        "2021-06-19 CIGAR\n2021-06-20 REBUT\n2021-06-21 SISSY",
        "# word, number and date\nSISSY 2 06/21/21@\nREBUT 1 06/20/21 @\nCIGAR 0 06/19/21",
        "2021-06-19,cigar\r\n2021-06-20,rebut\r\n2021-06-21,sissy\r\n",
        "Answer;No;Date\ncigar;1;19.6.2021\nrebut;2;20.6.2021\nsissy;3;21.6.2021",
        "date,word\n44366,cigar\n44367,rebut\n44368,sissy",
        "June 19, 2021 #0 CIGAR\nJune 20, 2021 #1 REBUT\nJune 21, 2021 #2 SISSY",
        json.dumps(
            {"results": [{"date": str(d), "number": 9, "word": w} for d, w in DAYS.items()]}
        ),
        json.dumps({f"{day}T00:00:00Z": word.upper() for day, word in DAYS.items()}),
    ],
)
def test_dated_forms(take, text):
    summary = {"days": 3, "first": "2021-06-19", "last": "2021-06-21"}
    assert json.loads(take(text).stdout) == summary | {"added": 3}
    assert past_answers() == PastAnswers(DAYS)
    assert json.loads(take(text).stdout) == summary | {"added": 0}


@pytest.mark.parametrize(
    "text", ["cigar\nrebut\nsissy", "SISSY REBUT CIGAR", "cigar | rebut | sissy"]
)
def test_bare_words(take, text):
    assert json.loads(take(text).stdout) == {"days": 0, "first": None, "last": None, "added": 3}
    assert past_answers().undated == set(DAYS.values())


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("07/01/21 crane\n07/02/21 slate", date(2021, 7, 1)),
        ("crane 200 05/01/22", date(2022, 1, 5)),
    ],
)
def test_the_order_of_day_and_month_is_worked_out(take, text, first):
    take(text)
    assert past_answers().first == first


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/23 crane", "day or the month"),
        ("2021-06-19,cigar\n2021-06-31,rebut", "row 2"),
        ("2021-06-19,cigar\nsoon,rebut", "row 2"),
        ("2020-01-01,cigar", "from 2021-06-19"),
        ("2021-06-19,kürzt", "not in the Times's game"),
        ("", "no 5-letter words"),
    ],
)
def test_a_bad_file_stores_nothing(take, text, cause):
    assert cause in take(text, status=1).stderr
    assert not store_path().exists()


def test_a_disagreement_is_named(take):
    take("2021-06-19,cigar")
    assert "2021-06-19: cigar was stored" in take("2021-06-19,crane\n2021-06-20,rebut").stderr
    assert list(past_answers().days.values()) == ["cigar", "rebut"]
    take("2021-06-19,crane", "--replace")
    assert list(past_answers().days.values()) == ["crane", "rebut"]


def test_a_damaged_store_is_left_alone(take):
    take("cigar")
    store_path().write_text("[")
    assert "damaged" in take("rebut", status=1).stderr
    assert store_path().read_text() == "["


def test_import_from_an_address(cli, source):
    source.faults["used"] = "2021-06-19,cigar"
    assert cli("past", "import", f"{source.url}/used").stdout.startswith("Added 1. 1 day")


def test_update_asks_only_for_missing_days_before_today(cli, source):
    store_until(ago(4))
    result = cli("past", "update", "--source", source.url, "--format", "json")
    assert source.asked == [str(ago(3)), str(ago(2)), str(ago(1))]
    assert (json.loads(result.stdout)["added"], result.stderr) == (3, "")
    cli("past", "update", "--source", source.url)
    assert len(source.asked) == 3
    assert json.loads(cli("past", "status", "--format", "json").stdout)["last"] == str(ago(1))


@pytest.mark.parametrize(
    "fault", [500, None, "<html>", '{"solution": "crane", "print_date": "2021-06-19"}']
)
def test_update_keeps_what_it_has(cli, source, fault):
    store_until(ago(5))
    source.faults[str(ago(2))] = fault
    timeout = 1 if fault is None else 30
    result = cli("past", "update", "--source", source.url, "--timeout", timeout, status=1)
    assert "Kept 2 new days" in result.stderr
    assert past_answers().last == ago(3)


def test_a_hole_does_not_bar_later_days(cli, source):
    store_until(ago(4))
    source.faults[str(ago(3))] = 404
    assert str(ago(3)) in cli("past", "update", "--source", source.url, status=1).stderr
    assert past_answers().last == ago(1)


def test_a_wrong_address_gets_few_requests(cli, source):
    source.faults = {str(FIRST_PUZZLE + timedelta(number)): 404 for number in range(50)}
    cli("past", "update", "--source", source.url, status=1)
    assert len(source.asked) == 5


def test_update_survives_a_kill(source):
    store_until(ago(40))
    source.faults[str(ago(10))] = None
    command = [sys.executable, "-m", "wordle_graph", "past", "update", "--source", source.url]
    with subprocess.Popen(command) as process:
        assert source.hanging.wait(60)
        process.kill()
    assert ago(30) < past_answers().last < ago(10)


def test_dated_rows_out_of_line_are_refused_or_read_whole():
    rows = b"2024-03-01 Day 1 crane\n2024-03-02 2 slate\n2024-03-03 Day 3 about"
    with pytest.raises(WordleGraphError, match=r"2 slate.*out of line"):
        parse_past(rows, "days")
    days = parse_past(rows, "days", column="all").days
    assert {day.day: word for day, word in days.items()} == {1: "crane", 2: "slate", 3: "about"}


def test_a_first_update_is_one_file_and_the_days_since(cli, source):
    source.faults["all"] = bulk_until(ago(3))
    cli("past", "update", "--source", source.url, "--bulk", f"{source.url}/all")
    assert source.asked == ["all", str(ago(2)), str(ago(1))]
    assert not list(past_answers().missing(date.today()))


def test_a_bulk_file_that_runs_ahead_is_no_record_of_today(cli, source):
    source.faults["all"] = bulk_until(ago(-5))
    cli("past", "update", "--source", source.url, "--bulk", f"{source.url}/all")
    assert (source.asked, past_answers().last) == (["all"], ago(1))


@pytest.mark.parametrize("fault", [500, "<html>not here</html>"])
def test_without_the_bulk_file_the_feed_gives_the_latest_days(cli, source, fault):
    source.faults["all"] = fault
    said = cli("past", "update", "--source", source.url, "--bulk", f"{source.url}/all").stderr
    assert "only the last 30 days" in said
    assert (past_answers().first, past_answers().last, len(source.asked)) == (ago(30), ago(1), 31)


def test_an_update_refuses_the_junk_that_an_import_does(cli, source):
    source.faults["all"] = bulk_until(ago(1)).replace("CIGAR", "QQQQQ")
    source.faults[str(ago(2))] = json.dumps({"solution": "qqqqq"})
    refusal = "most of its words, such as qqqqq"
    assert refusal in cli("past", "import", f"{source.url}/all", status=1).stderr
    update = ["past", "update", "--source", source.url, "--bulk", f"{source.url}/all"]
    assert refusal in cli(*update, status=1).stderr
    assert set(past_answers().days.values()) == {"crane"}


def test_a_good_update_mends_the_junk_that_is_stored(cli, source):
    store_until(ago(1))
    change_stored(lambda past: PastAnswers({**past.days, ago(9): "qqqqq"}))
    assert cli("past", "update", "--source", source.url).stdout.startswith("Added 1.")
    assert (source.asked, past_answers().on(ago(9))) == ([str(ago(9))], ["crane"])
