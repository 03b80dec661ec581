import json
import subprocess
import sys
from datetime import date, timedelta

import pytest

from wordle_graph import History, WordList, bundled_list
from wordle_graph.game.picking import daily_answer, seeded_answer
from wordle_graph.past.answers import PastAnswers, change_stored
from wordle_graph.share import read_share

LOSING = "crane\n" * 6


def stats(cli):
    return json.loads(cli("stats", "--graded", 0, "--format", "json").stdout)


def start_game(*options):
    command = [sys.executable, "-m", "wordle_graph", "play", *options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(command, **pipes, encoding="utf-8", bufsize=1)


def play(process, word):
    process.stdin.write(word + "\n")
    return process.stdout.readline()


def test_a_won_game(cli):
    typed = "\ufeffCrane\r\n\nqqqqq\ncat\n[b]x\nfloat\nnever read\n"
    assert cli("play", "--answer", "float", stdin=typed).stdout.splitlines() == [
        "⬜⬜🟨⬜⬜ CRANE",
        "QQQQQ is not in the word list",
        "CAT has 3 letters, not 5",
        "'[b]x' is not a word: use letters only",
        "🟩🟩🟩🟩🟩 FLOAT",
        *["", "wordle-graph 2/6", "", "⬜⬜🟨⬜⬜", "🟩🟩🟩🟩🟩"],
    ]


def test_a_loss_keeps_the_word_hidden_until_asked(cli):
    result = cli("play", "--answer", "float", "--high-contrast", stdin=LOSING)
    assert "wordle-graph X/6\n\n⬜⬜🟦⬜⬜" in result.stdout
    assert "float" not in result.output.lower()
    assert "The word was FLOAT" in cli("review").stdout


def test_a_guess_can_be_typed_as_a_board_shows_it(cli, word_file):
    output = cli("play", "--words", word_file("größe"), stdin="G R Ö ẞ E\n").stdout
    assert output.startswith("🟩🟩🟩🟩🟩 GRÖẞE")


def test_describe(cli):
    output = cli("play", "--answer", "float", "--describe", stdin="balsa\n").stdout
    assert output == (
        "BALSA: B not in the word, A elsewhere in the word, L elsewhere in the word, "
        "S not in the word, A no more in the word.\n"
    )


@pytest.mark.parametrize("again", [[], ["--answer", "comic"], ["--hard"]])
def test_hard_mode_survives_quitting(cli, again):
    cli("play", "--answer", "comic", "--hard", stdin="cecum\n")
    output = cli("play", *again, stdin="candy\ncomic\n").stdout
    assert "Guess must contain two C's" in output
    assert "wordle-graph 2/6*" in output


def test_another_word_or_new_starts_afresh(cli):
    cli("play", "--answer", "comic", stdin="cecum\n")
    assert "1/6" in cli("play", "--answer", "float", stdin="float\n").stdout
    assert "1/6" in cli("play", "--answer", "comic", "--new", stdin="comic\n").stdout
    assert "2/6" in cli("play", stdin="comic\n").stdout


def test_an_answer_that_is_not_among_the_guesses(cli, word_file):
    files = ["--words", word_file("crane"), "--answers", word_file("endif", "answers")]
    assert "2/6" in cli("play", *files, stdin="crane\nendif\n").stdout
    assert "ENDIF" in cli("review").stdout


def test_daily_and_seeded_words_never_change():
    assert daily_answer(bundled_list(), date(2026, 12, 25)) == "coven"
    assert seeded_answer(bundled_list(), 1) == "organ"
    few = WordList.of(["crane", "slate", "moist"])
    days = [date(2026, 1, 1) + timedelta(days) for days in range(3)]
    assert sorted(daily_answer(few, day) for day in days) == list(few.words)


def test_stats_count_help_and_replays_apart(cli):
    def seeded(seed, typed):
        cli("play", "--seed", seed, stdin=typed.format(seeded_answer(bundled_list(), seed)))

    seeded(1, "{}\n")
    seeded(2, "/\nfuzzy\n{}\n")
    seeded(3, "fuzzy\n" * 6)
    seeded(4, "fuzzy\n{}\n")
    seeded(5, "?\n{}\n")
    cli("play", "--answer", "float", stdin=LOSING)
    for _ in range(2):
        cli("play", "--daily", stdin=daily_answer(bundled_list(), date.today()))
    assert (
        stats(cli).items()
        >= {
            **{
                "played": 5,
                "won": 4,
                "streak": 2,
                "max_streak": 2,
                "distribution": {"1": 2, "2": 2},
            },
            "apart": {"played": 3, "won": 2},
        }.items()
    )


def test_a_daily_word_begun_before_is_a_replay(cli):
    cli("play", "--daily", stdin="?\n")
    cli("play", "--daily", "--new", stdin=daily_answer(bundled_list(), date.today()))
    assert (stats(cli)["played"], stats(cli)["apart"]["played"]) == (0, 1)


def test_a_kill_loses_no_guess(cli):
    with start_game("--answer", "float") as process:
        assert "CRANE" in play(process, "crane")
        process.kill()
    assert "2/6" in cli("play", stdin="float\n").stdout


def test_two_games_at_once_stay_apart(cli):
    with start_game("--seed", "1") as first:
        assert "CRANE" in play(first, "crane")
        with start_game("--seed", "1") as second:
            assert "MOIST" in play(second, "moist")
            assert "SLATE" in play(first, "slate")
            for process in (first, second):
                assert "🟩" * 5 in play(process, seeded_answer(bundled_list(), 1))
                process.stdout.read()
    games = json.loads(cli("games", "--format", "json").stdout)
    assert [game["guesses"] for game in games] == [["crane", "slate", "organ"], ["moist", "organ"]]


def test_a_seed_counts_once(cli):
    assert "replay" not in cli("play", "--seed", 1, stdin="organ\n").stderr
    assert "finished this seed" in cli("play", "--seed", 1, stdin="crane\n").stderr
    assert "2/6" in cli("play", "--seed", 1, stdin="organ\n").stdout
    assert (stats(cli)["distribution"], stats(cli)["apart"]["played"]) == ({"1": 1}, 1)


@pytest.mark.parametrize(
    ("first", "then", "mode"), [([], ["--hard"], "normal"), (["--hard"], [], "hard")]
)
def test_the_daily_word_goes_on_in_the_mode_that_it_was_begun_in(cli, first, then, mode):
    word = daily_answer(bundled_list(), date.today())
    cli("play", "--daily", *first, stdin="qajaq\n")
    result = cli("play", "--daily", *then, stdin=word)
    assert f"begun in {mode} mode" in result.stderr
    assert stats(cli)["distribution"] == {"2": 1}
    assert "finished today's word (solved in 2)" in cli("play", "--daily", stdin="").stderr


def test_a_replay_that_ends_first_leaves_the_first_game_counting(cli):
    word = daily_answer(bundled_list(), date.today())
    cli("play", "--daily", stdin="qajaq\n")
    cli("play", "--daily", "--new", stdin=word)
    cli("play", "--daily", stdin=word)
    assert stats(cli)["distribution"] == {"2": 1}


def test_giving_up_is_a_loss(cli):
    output = cli("play", "--seed", 1, stdin="crane\n/giveup\norgan\n").stdout
    shared = read_share(output.partition("\n\n")[2])
    assert (shared.won, shared.patterns) == (False, ["bgyyb"])
    assert "Not solved. The word was ORGAN." in cli("review").stdout
    cli("play", "--seed", 2, stdin="/give up\n")
    assert "ORGAN" in cli("review").stdout
    assert (stats(cli)["played"], stats(cli)["lost"]) == (2, 2)


def test_the_guess_limit_stays_with_the_game(cli):
    cli("play", "--answer", "float", "--max-guesses", 8, stdin="crane\n" * 6)
    assert "1/3" in cli("play", "--answer", "float", "--max-guesses", 3, stdin="float\n").stdout
    assert "wordle-graph 7/8" in cli("play", stdin="float\n").stdout
    assert "Solved in 7" in cli("review").stdout
    assert "X/2" in cli("play", "--answer", "float", "--max-guesses", 2, stdin=LOSING).stdout


@pytest.mark.parametrize(
    ("words", "options", "typed", "rows"),
    [
        ("σοφια λογος", [], "ΣΟΦΙΑ λογοσ", ["🟨🟩⬜⬜⬜ ΣΟΦΙΑ", "🟩🟩🟩🟩🟩 ΛΟΓΟΣ"]),
        (
            "kilit kızıl",
            ["--language", "tr"],
            "KİLİT KIZIL",
            ["🟩⬜🟨⬜⬜ KİLİT", "🟩🟩🟩🟩🟩 KIZIL"],
        ),
        (
            "órgão ações",
            ["--fold-accents"],
            "ÓRGÃO ações",
            ["🟨⬜⬜🟨⬜ ORGAO", "🟩🟩🟩🟩🟩 ACOES"],
        ),
        ("מלאכה אנשים", [], "מלאכה אנשים", ["⬜⬜🟨⬜🟨 מלאכה", "🟩🟩🟩🟩🟩 אנשים"]),
    ],
)
def test_a_whole_game_in_other_languages(cli, word_file, words, options, typed, rows):
    first, last = typed.split()
    source = ["--words", word_file(words), *options]
    cli("play", *source, "--answer", last, stdin=first)
    output = cli("play", *source, stdin=last).stdout
    assert output.splitlines()[:2] == rows
    assert f"2. {rows[1].split()[1]}: It was the word." in cli("review").stdout
    grid = output.partition("\n\n")[2]
    behind = cli("review", *source, "--share", "-", "--answer", last, "--format=json", stdin=grid)
    assert [len(row["guesses"]) for row in json.loads(behind.stdout)["rows"]] == [1, 1]


def test_a_past_day_is_caught_up_and_counted_apart(cli):
    day = date(2026, 3, 14)
    assert "past update" in cli("play", "--date", day, status=1).stderr
    change_stored(lambda _: PastAnswers({day: "guano"}))
    assert "list nyt" in cli("play", "--date", day, "--list", "original", status=1).stderr
    cli("play", "--answer", "guano", stdin="moist\n")
    cli("play", "--date", day, stdin="crane\n")
    assert "wordle-graph 2026-03-14 2/6" in cli("play", "--date", day, stdin="guano\n").stdout
    stats = json.loads(cli("stats", "--format", "json").stdout)
    assert (stats["played"], stats["apart"]["played"]) == (0, 1)
    assert json.loads(cli("games", "--format", "json").stdout)[0]["past_day"] == str(day)
    with History() as history:
        assert history.finished()[0].odds().day == day


def test_hints_come_in_steps_and_start_again_after_a_guess(cli, word_file):
    words = ["--words", word_file("bill fill hill pill fish dual"), "--answer", "hill"]
    said = cli("play", *words, stdin="dual\n?\n?\n?\n?\nfill\n?\n").stdout.splitlines()
    assert said[1:3] == [
        "Every likely word has the letter I. Press ? for more.",
        "The best guess is not one of the words left, but it narrows them down. "
        "It tests F and H. Press ? for more.",
    ]
    assert said[3] == said[4] == "Try FISH: it tells the words left apart."
    assert said[6].startswith("The likeliest word has one letter that you have not found, and a ")


def test_the_review_returns_to_the_game(cli, monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: "r" in self.mode)
    result = cli("play", "--answer", "crane", stdin="crane\nr\nn\n/quit\n")
    assert "Guess the 5-letter word" in result.stdout.partition("Solved in 1.")[2]
