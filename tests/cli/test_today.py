"""The plain commands, which are for today's puzzle, and the past answers that they rest on."""

import json
import sys
from datetime import date

import pytest

from tests.sources import ago, bulk_until, store_until
from wordle_graph import History, PastAnswers, past_answers
from wordle_graph.cli import settings
from wordle_graph.cli.main import COMMANDS
from wordle_graph.past import updating
from wordle_graph.past.answers import change_stored, store_path

LOST = ["slate", "pious", "house", "mouse", "rouse", "douse"]


def as_json(cli, *arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)


def store(**days_ago):
    change_stored(lambda _: PastAnswers({ago(days): word for word, days in days_ago.items()}))


@pytest.fixture
def sources(source):
    source.faults["all"] = bulk_until(ago(3))
    text = f'# mine\npast-source = "{source.url}"\npast-bulk = "{source.url}/all"'
    settings.settings_path().write_text(text)
    return source


@pytest.fixture
def replies(monkeypatch):
    """What someone at a terminal types, each in place of the question that took it."""
    typed = []

    def ask(question):
        typed.append(question)
        return typed.pop(0)

    monkeypatch.setattr(settings, "at_a_terminal", lambda: True)
    monkeypatch.setattr(settings, "ask", ask)
    return typed


def test_solve_is_for_today_and_opens_with_the_word_to_play(cli):
    advice = as_json(cli, "solve", "crane=bygbb")
    assert advice == as_json(cli, "solve", "crane=bygbb", "--date", date.today())
    assert advice["date"] == str(date.today())
    word = advice["suggestions"][0]["word"].upper()
    assert cli("solve", "crane=bygbb").stdout.startswith(f"Play {word}. It ")
    old = as_json(cli, "solve", "crane=bygbb", "--no-today")
    assert (old["date"], len(set(old["chances"].values()))) == (None, 1)
    assert as_json(cli, "solve", "--list", "original")["suggestions"][0]["word"] == "salet"


def test_an_offensive_word_is_counted_but_not_named(cli):
    advice = as_json(cli, "solve", "ditch=bgggg")
    assert "bitch" in advice["words"]
    shown = cli("solve", "ditch=bgggg", "--top", 0).stdout
    assert "bitch" not in shown.lower()
    assert f"{advice['candidates']} words left" in shown
    assert "bitch" in cli("solve", "ditch=bgggg", "--try", "bitch").stdout
    assert "BITCH" not in cli("review", "ditch", "witch").stdout
    assert "bitch" in cli("candidates", "ditch=bgggg").stdout


def test_the_players_own_word(cli):
    store(shark=400, party=30)
    advice = as_json(cli, "solve", "crane=bygbb", "--try", "SHARK")
    tried = advice["tried"]
    assert (tried["word"], tried["fits"], tried["last_used"]) == ("shark", True, str(ago(400)))
    assert tried["chance"] == advice["chances"]["shark"]
    every = as_json(cli, "solve", "crane=bygbb", "--top", 0)["suggestions"]
    [own] = [each["expected_guesses"] for each in every if each["word"] == "shark"]
    assert tried["given_away"] == pytest.approx(own - every[0]["expected_guesses"])
    shown = " ".join(cli("solve", "crane=bygbb", "--try", "party").stdout.split())
    assert "PARTY doesn't fit the clues" in shown
    assert f"last used it on {ago(30)}" in shown


def test_candidates_from_known_letters(cli):
    def words(*arguments):
        return [row["word"] for row in as_json(cli, "candidates", *arguments)]

    assert words("--green", "E___Y", "--has", "a,r", "--not", "st") == ["early"]
    assert words("--green", "..ght", "slate=bbbyb", "--has", "n") == ["night"]
    assert all(word.count("e") > 2 for word in words("--has", "eee"))
    assert "at least one A, yet no A" in cli("candidates", "--has=a", "--not=a", status=1).stderr
    assert "4 places" in cli("candidates", "--green", "e__y", status=1).stderr


def test_nothing_is_fetched_or_asked_without_a_terminal_or_a_setting(cli, sources):
    assert "Fetch them" not in cli("solve", "crane=bygbb", stdin="y\n").output
    assert sources.asked == []


def test_a_yes_is_asked_for_once_and_fetches_once_a_day(cli, sources, replies):
    replies += ["perhaps", "Y"]
    assert cli("solve", "crane=bygbb").stderr.startswith("To change your mind")
    assert f"127.0.0.1:{sources.server_port}" in replies[0]
    assert sources.asked == ["all", str(ago(2)), str(ago(1))]
    assert settings.settings_path().read_text().startswith("# mine\n")
    store_until(ago(2))
    cli("review", "crane")
    assert (len(replies), len(sources.asked)) == (2, 3)
    store_path().with_suffix(".tried").write_text(str(ago(1)))
    cli("stats")
    assert sources.asked[3:] == [str(ago(1))]


def test_a_no_is_remembered(cli, sources, replies):
    replies.append("n")
    cli("solve", "crane=bygbb")
    cli("solve", "crane=bygbb")
    assert (sources.asked, settings.read_settings()["update-past"]) == ([], False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_question_at_a_real_terminal(sources):
    import os
    import subprocess

    ours, theirs = os.openpty()
    os.write(ours, b"y\n")
    command = [sys.executable, "-m", "wordle_graph", "solve", "crane=bbbby", "moist=yyybb"]
    subprocess.run(command, stdin=theirs, stdout=theirs, check=True)
    assert b"Play EMOJI" in os.read(ours, 10_000)
    assert past_answers().last == ago(1)


@pytest.mark.parametrize("fault", [503, None])
def test_a_source_that_is_down_or_hangs_is_tried_once(cli, sources, monkeypatch, fault):
    monkeypatch.setattr(updating, "CATCH_UP_SECONDS", 0.5)
    settings.add_setting("update-past", True)
    store_until(ago(2))
    sources.faults[str(ago(1))] = fault
    first, second = cli("solve", "crane=bygbb"), cli("solve", "crane=bygbb")
    assert "not up to date" in first.stderr
    assert (second.stderr, sources.asked) == ("", [str(ago(1))])
    assert first.stdout == second.stdout != ""


def test_a_review_says_its_day_and_finds_yesterdays(cli):
    store(nervy=1, emoji=300)
    assert f"puzzle of {ago(1)}" in cli("review", "slate", "crony", "nervy").stdout
    assert as_json(cli, "review", "crane", "emoji")[0]["date"] == str(ago(0))
    assert as_json(cli, "review", "nervy", "--today")[0]["date"] == str(ago(0))


@pytest.mark.parametrize("flags", [["--date", "2026-03-14"], ["--no-today"], []])
def test_a_saved_game_is_graded_alike_everywhere(cli, flags):
    saved = as_json(cli, "review", "slate", "crony", "nervy", "--save", *flags)
    assert as_json(cli, "review") == saved
    chosen = [row["skill"] for row in saved if not row["forced"]]
    assert as_json(cli, "stats")["skill"] == pytest.approx(sum(chosen) / len(chosen))


def test_a_game_from_play_has_its_own_odds_and_familiar_words(cli):
    assert "Try TRACE" in cli("play", "--answer", "float", stdin="?\ntrace\nfloat\n").stdout
    first = as_json(cli, "review")[0]
    assert (first["before"], first["skill"], first["date"]) == (2_309, 100, None)
    assert as_json(cli, "review", "--no-today")[0]["best"] == "tarse"


def test_the_record_takes_the_stored_answer(cli):
    store(loose=20)
    cli("review", *LOST, "--date", ago(20), "--save")
    [game] = as_json(cli, "games")
    assert (game["answer"], game["won"]) == ("loose", False)


def test_a_game_that_contradicts_the_day_is_another_sites(cli):
    store(loose=20)
    game = ["review", "slate", "house", "--date", ago(20), "--save"]
    assert "from another site, add --no-today" in cli(*game, status=1).stderr
    assert as_json(cli, "games") == []
    cli(*game, "--no-today")
    cli("review", "loose", "--date", ago(20), "--save")
    games = {(game["date"], game["other_site"]) for game in as_json(cli, "games")}
    assert games == {(str(ago(20)), True), (str(ago(20)), False)}


def test_a_game_that_used_every_guess_is_not_taken_for_a_win(cli):
    for options in ([], ["--save"]):
        assert "Was DOUSE the word?" in cli("review", *LOST, *options, status=1).stderr
    cli("review", *LOST, "--save", "--answer", "douse")
    assert as_json(cli, "games")[0]["won"]


@pytest.mark.parametrize(
    ("typed", "outcome"), [("y", "Solved in 6"), ("n\nqq\nlouse", "was LOUSE")]
)
def test_at_a_terminal_the_word_of_such_a_game_is_asked_for(cli, monkeypatch, typed, outcome):
    monkeypatch.setattr("wordle_graph.cli.commands.review.at_a_terminal", lambda: True)
    assert outcome in cli("review", *LOST, stdin=typed + "\n").stdout


def test_an_answer_that_comes_from_the_date_is_said_to(cli):
    cli("past", "import", "-", stdin="2026-03-14 louse\n")
    result = cli("review", *LOST, "--date", "2026-03-14")
    assert "taken to be LOUSE, the Times's answer on 2026-03-14" in result.stderr
    assert "The word was LOUSE" in result.stdout


def test_replace_takes_the_game_with_the_same_answer_and_names_it(cli):
    rows = "date,answer,guesses\n2026-03-14,float,crane float\n2026-03-14,nervy,slate nervy\n"
    cli("games", "--import", "-", stdin=rows)
    save = ["--date", "2026-03-14", "--save", "--replace"]
    assert "2 games that this one could" in cli("review", "emoji", *save, status=1).stderr
    assert "in place of slate nervy" in cli("review", "crony", "nervy", *save).stderr
    assert {game["guesses"][0] for game in as_json(cli, "games")} == {"crane", "crony"}


def test_a_game_given_up_here_ends_no_streak_of_the_times(cli):
    rows = f"date,answer,guesses\n{ago(1)},float,float\n{ago(0)},nervy,nervy\n"
    cli("games", "--import", "-", stdin=rows)
    cli("play", "--daily", stdin="/giveup\n")
    stats = as_json(cli, "stats", "--graded", 0)
    assert (stats["streak"], stats["day_streak"], stats["other_streaks"]["streak"]) == (2, 2, 0)


def test_a_name_alone_is_a_list_in_the_record(cli, word_file):
    cli("review", "cat", "--words", word_file("cat hat", "pets"), "--save")
    cli("review", "float", "--save")
    assert as_json(cli, "stats", "--name", "pets", "--graded", 0)["played"] == 1
    assert "no list called 'cats'" in cli("stats", "--name", "cats", status=1).stderr


def test_a_win_in_a_conversation_is_saved_and_can_be_reviewed(cli):
    script = "crane=bbbby moist=yyybb\nggggg\n"
    result = cli("solve", "-i", stdin=f"{script}undo\n")
    assert "Type review, new" in result.stderr
    cli("solve", "-i", "--format", "json", stdin=script)
    with History() as history:
        assert history.finished() == []
    assert "Solved in 3." in cli("solve", "-i", stdin=f"{script}review\n").stdout
    [game] = as_json(cli, "games")
    assert (game["guesses"], game["date"]) == (["crane", "moist", "emoji"], str(ago(0)))


def test_a_shared_grid_takes_the_stored_answer(cli):
    change_stored(lambda _: PastAnswers({date(2024, 3, 15): "erupt"}))
    grid = "Wordle {} 1/6\n\n🟩🟩🟩🟩🟩"
    for number, flags in [("7", ["--date", "2024-03-15"]), ("1,000", [])]:
        assert "erupt" in cli("review", "--share", "-", *flags, stdin=grid.format(number)).stdout
    assert "needs --answer" in cli("review", "--share", "-", stdin=grid.format(7), status=2).stderr


def test_the_help_groups_every_command_and_cuts_nothing(cli):
    page = cli("--help").stdout
    assert [name for name in COMMANDS if f"\n  {name} " not in page] == []
    assert "..." not in page.partition("For players")[2]
    assert "--fold-accents" not in cli("solve", "--help").stdout
    assert "--fold-accents" in cli("solve", "--help-words").stdout


def test_a_saved_game_keeps_its_grades_when_its_day_turns_out_to_have_had_another_word(cli):
    saved = as_json(cli, "review", "crane", "corny", "nervy", "--save", "--date", "2026-03-14")
    cli("past", "import", "-", stdin="2026-03-14 louse\n")
    assert as_json(cli, "review") == saved
