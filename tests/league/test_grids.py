"""What the grids tell: usual openers, and the words that are left."""

import json
import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from wordle_graph import WordList, bundled_list, league_of, league_page, score
from wordle_graph.league.openers import usual_openers
from wordle_graph.league.results import Result
from wordle_graph.league.text import league_text
from wordle_graph.past.answers import PastAnswers, change_stored, times_number
from wordle_graph.share import words_for_shares

FAVOURITES = ["crane", "slate", "adieu", "stare", "audio", "raise", "salet", "house", "irate"]


def some_days(rng, count):
    answers = rng.sample(sorted(bundled_list().answers), count)
    return {date.today() - timedelta(ago): word for ago, word in enumerate(answers)}


def opened(player, day, opener, answer):
    return Result(player, times_number(day), 2, False, f"{score(opener, answer)} ggggg")


def test_a_named_opener_is_right_and_most_are_named_in_a_month():
    rng, named, wrong, named_in_a_month = random.Random(1), 0, 0, 0
    others = [*FAVOURITES * 100, *sorted(bundled_list().answers)]
    for length in (2, 5, 8, 14, 30) * 2:
        days, results = some_days(rng, length), []
        truth = {str(n): rng.choice([*FAVOURITES, rng.choice(others), None]) for n in range(40)}
        for player, usual in truth.items():
            for day, answer in days.items():
                opener = usual if usual and rng.random() < 0.75 else rng.choice(others)
                results.append(opened(player, day, opener, answer))
        found = usual_openers(results, PastAnswers(days))
        named += len(found)
        wrong += sum(opener.word != truth[player] for player, opener in found.items())
        named_in_a_month += len(found) * (length == 30)
    assert wrong < named / 100
    assert named_in_a_month > 55


def test_an_opener_is_shown_unless_it_may_be_the_word_in_play():
    days = some_days(random.Random(2), 30)
    change_stored(lambda _: PastAnswers(days).before(date.today()))
    results = [opened("Ada", day, "crane", answer) for day, answer in days.items()]
    league = league_of(results)
    assert (league.standings[0].opener, league.openers["Ada"].rank < 100) == ("crane", True)
    assert "CRANE" in league_text(league)
    assert "crane" in league_page(league)
    lucky = league_of([replace(results[0], guesses=1, grid="ggggg"), *results[1:]])
    assert "crane" not in (league_text(lucky) + league_page(lucky)).lower()


def test_shares_leave_the_words_that_some_guess_colours_so():
    rng = random.Random(3)
    for _ in range(20):
        word_list = WordList.of(rng.sample(bundled_list().words, 60))
        words = word_list.words
        answer = rng.choice(words)
        rows = [score(guess, answer) for guess in rng.sample(words, 4)]
        wanted = [w for w in words if set(rows) <= {score(guess, w) for guess in words}]
        text = "Wordle 1,729 X/6\n" + "\n".join(row.emoji() for row in rows)
        assert words_for_shares(text, word_list, words) == wanted


def test_shares_combine_with_clues_and_are_of_one_puzzle(cli):
    def left(*arguments, **more):
        found = cli("candidates", "light=bgggg", *arguments, "--format", "json", **more)
        return {row["word"] for row in json.loads(found.stdout)}

    assert {"night"} <= left("--shares", "-", stdin="🟨🟨🟨🟨🟨") < left()
    two = "Wordle 1,729 1/6\n🟩🟩🟩🟩🟩\nWordle 1,730 1/6\n🟩🟩🟩🟩🟩"
    assert "several puzzles" in cli("candidates", "--shares", "-", stdin=two, status=1).stderr


def test_shares_of_equations_have_purple_for_yellow(cli, word_file):
    asked = ("candidates", "--words", word_file("1+2=3 2+1=3 4+4=8"), "--symbols", "--shares", "-")
    assert cli(*asked, "--format", "csv", stdin="🟪🟩🟪🟩🟩").stdout.count("=3") == 2
    assert "4+4=8" not in cli(*asked, stdin="🟪🟩🟪🟩🟩").stdout


def test_the_league_as_a_few_lines(cli, tmp_path):
    (table := tmp_path / "scores.csv").write_text("player,puzzle,score\nAda,1,3\nBea,1,3\nCy,1,6")
    cli("league", "import", table)
    lines = cli("league", "--text").stdout.splitlines()
    assert [line.split()[:2] for line in lines[1:4]] == [["🥇", "Ada"], ["🥇", "Bea"], ["🥉", "Cy"]]
    assert "choose one" in cli("league", "--text", "--format", "json", status=2).stderr


@pytest.mark.parametrize(("days_ago", "running"), [(0, True), (40, False)])
def test_a_period_that_is_running_has_only_a_leader(days_ago, running):
    puzzle = times_number(date.today()) - days_ago
    league = league_of([Result("Ada", puzzle, 3, False), Result("Bea", puzzle, 4, False)])
    assert ("Ada so far" in league_text(league), "so far" in league_page(league)) == (running,) * 2
