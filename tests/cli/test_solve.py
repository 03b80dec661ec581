import json

import pytest

from wordle_graph import Move, Rules, Strategy, WordList, bundled_list
from wordle_graph.cli.settings import settings_path
from wordle_graph.solver.reasons import reason_for

WORDS = ["bat", "cat", "hat", "cub", "chi"]


@pytest.fixture(autouse=True)
def even_odds(isolated):
    """test_today.py has the defaults."""
    settings_path().write_text("today = false")


def solve(cli, *arguments):
    return json.loads(cli("solve", *arguments, "--format", "json").stdout)


@pytest.fixture
def tiny(word_file):
    files = ["--words", word_file(" ".join(WORDS)), "--answers", word_file("bat cat hat", "some")]
    return [*files, "--length", 3]


def test_a_player_hears_of_plausible_words(cli):
    clues = ["crane=bybyy", "moist=bbbbb"]
    assert "nervy" in solve(cli, *clues)["also_possible"]
    [line] = [line for line in cli("solve", *clues).stdout.splitlines() if "possible" in line]
    assert "nervy" in line


def test_chances_are_shown_likeliest_first(cli, tiny, tmp_path):
    (tmp_path / "weights.csv").write_text("bat,1\ncat,2\nhat,7\n")
    options = [*tiny, "--weights", tmp_path / "weights.csv"]
    advice = solve(cli, *options)
    assert list(advice["chances"].items()) == [("hat", 0.7), ("cat", 0.2), ("bat", 0.1)]
    assert advice["words"] == ["hat", "cat", "bat"]
    assert advice["reason"].startswith("HAT could win now (70%).")
    assert "3 words left: hat 70%, cat 20%, bat 10%\n" in cli("solve", *options).stdout


@pytest.mark.parametrize(
    ("guess", "words", "guesses_left", "reason"),
    [
        ("cat", "cat", 3, "CAT is the one likely word left."),
        ("cat", "cat hat", 1, "This is the last guess, and CAT could win it: 50%."),
        ("cat", "cat hat", 2, "CAT could win now (50%). If not, it is HAT."),
        ("cat", "bat cat cub", 2, "tell the other 2 words apart."),
        ("cat", "bat cat hat", 3, "leaves at most 2 of the 3 words."),
        ("chi", "bat cat hat mat pat", 3, "should cut the 5 words to about 2, or 3 at worst."),
    ],
)
def test_the_reason_for_a_guess(guess, words, guesses_left, reason):
    chances = dict.fromkeys(words.split(), 1 / len(words.split()))
    assert reason_for(guess, chances, guesses_left, WordList.of(WORDS)).endswith(reason)


@pytest.mark.parametrize(
    "typed",
    [
        ["crane", "bbbby", "moist", "yyybb"],
        ["CRANE xxxxy, moist=yyy__"],
        ["crane=⚪⚪⚪⚪🟡", "m o i s! t!"],
    ],
)
def test_clues_are_taken_as_people_type_them(cli, typed):
    assert solve(cli, *typed)["words"] == ["emoji"]


def test_odd_guesses_are_noted_and_count_all_the_same(cli):
    result = cli("solve", "crnae=bbbby", "moist=yyybb", "--hard")
    assert "CRNAE is not in the word list; did you mean CRANE?" in result.stderr
    assert "Hard mode forbids MOIST: Guess must contain E." in result.stderr
    assert "No word on the answer list fits" in result.stderr
    assert "emoji" in result.stdout
    assert "forbids" not in cli("solve", "crane=bbbby", "moist=yyybb").stderr


def test_no_word_and_contradictions(cli):
    advice = solve(cli, "qqqqq=ggggb")
    assert (advice["candidates"], advice["tier"], advice["suggestions"]) == (0, None, [])
    assert (advice["chances"], advice["also_possible"], advice["reason"]) == ({}, [], None)
    message = cli("solve", "crane=gbbbb", "cloud=bbbbb", status=1).stderr
    assert "crane=gbbbb and cloud=bbbbb" in message


@pytest.mark.parametrize(
    ("arguments", "safety", "warning"),
    [
        (["batch=bgggg"], "safe", ""),
        (["batch=bgggg"] * 5 + ["--strategy", "groups"], "at risk", "No play is sure to win"),
        (["batch=bgggg", "--max-guesses", 2], "at risk", "sure to win in the 1 guess left"),
    ],
)
def test_warnings(cli, arguments, safety, warning):
    result = cli("solve", *arguments, "--format", "json")
    assert json.loads(result.stdout)["safety"] == safety
    assert warning in result.stderr if warning else "sure to win" not in result.stderr


def test_three_wasted_guesses_are_not_called_safe(cli):
    result = cli("solve", "mummy=bbbbb", "puppy=bbbbb", "fuzzy=bbbbb")
    assert "sure to win in the 3 guesses left" in result.stderr


def test_playing_by_a_tree(cli, tiny, tmp_path):
    root = Move("hat", {"bgg": Move("cub", {"bby": Move("bat"), "gbb": Move("cat")})})
    Strategy.of(WordList.of(WORDS, WORDS[:3]), Rules.of(max_guesses=3), root).save(
        tmp_path / "tree"
    )
    options = [*tiny, "--tree", tmp_path / "tree"]
    advice = solve(cli, *options, "hat=bgg")
    [move] = advice["suggestions"]
    assert (move["word"], move["expected_guesses"], move["exact"]) == ("cub", 2, False)
    assert (advice["proven"], advice["guesses_left"], advice["safety"]) == (False, 2, "safe")
    off = cli("solve", *options, "cat=bgg")
    assert "The tree has no move after cat=bgg" in off.stderr
    assert "BAT is proven best" in off.stdout
    assert "Hard mode forbids" in cli("solve", *options, "hat=bgg", "--hard").stderr
    assert solve(cli, *options, "hat=bgg", "--max-guesses", 2)["safety"] == "at risk"


def test_json_answers_every_line(cli):
    script = [
        ("undo", [], "tarse", "nothing to undo"),
        ("bbbbb", ["tarse=bbbbb"], "godly", None),
        ("undo", [], "tarse", None),
        ("", [], "tarse", None),
        ("bbb", [], "tarse", "5 letters but 3 colours"),
        ("cranes", [], "tarse", "6 letters"),
        ("Crane", [], "crane", None),
        ("undo", [], "tarse", None),
        ("crane xxxxy, moist=yyybb", ["crane=bbbby", "moist=yyybb"], "emoji", None),
        ("crane=ggggg", ["crane=bbbby", "moist=yyybb"], "emoji", "crane=bbbby and crane=ggggg"),
        ("ggggg", ["crane=bbbby", "moist=yyybb", "emoji=ggggg"], None, None),
        ("bbbbb", ["crane=bbbby", "moist=yyybb", "emoji=ggggg"], None, "type new"),
        ("new", [], "tarse", None),
        ("trill", [], "trill", None),
        ("b g g g g", ["trill=bgggg"], solve(cli, "trill=bgggg")["suggestions"][0]["word"], None),
    ]
    typed = "".join(f"{line}\n" for line, *_ in script) + "quit\nunread\n"
    _, *lines = map(
        json.loads, cli("solve", "-i", "--format", "json", stdin=typed).stdout.splitlines()
    )
    for line, (_, clues, asking, error) in zip(lines, script, strict=True):
        assert (line["clues"], line["asking"]) == (clues, asking)
        assert error in line["error"] if error else line["error"] is None
    assert [line["candidates"] for line in lines[:3]] == [2_309, 226, 2_309]


def test_the_board_follows_each_clue_and_undo_and_the_word_is_named(cli, tiny):
    result = cli("solve", "-i", *tiny, "--high-contrast", stdin="hat\nbgg\ncta gyy\nundo\nnew\n")
    board = [line for line in result.stdout.splitlines() if line[:4] in ("HAT ", "CTA ", "No c")]
    hat, cta, empty = "HAT ⬜🟧🟧", "CTA 🟧🟦🟦", "No clues yet."
    assert board == [empty, hat, hat, cta, hat, empty]
    assert "Guess 1: the colours for HAT?" in result.stderr
    assert result.stderr.count("CTA is not in the word list") == 1


@pytest.mark.parametrize(("mode", "opener"), [("--no-hard", "siren"), ("--hard", "roast")])
def test_a_date_has_a_safe_opener(cli, mode, opener):
    advice = solve(cli, "--date", "2026-01-01", mode)
    assert (advice["suggestions"][0]["word"], advice["safety"]) == (opener, "safe")
    assert not advice["proven"]


def test_a_plausible_suggestion_is_not_called_impossible(cli):
    clues = ["howdy=bbbbb", "bland=ggbbb", "--hard"]
    shown = cli("solve", *clues, "--no-today").stdout
    [row] = [line for line in shown.splitlines() if line.startswith("blest  ")]
    assert row.endswith("unlikely")
    reason = reason_for("blest", {"bleep": 0.5, "bless": 0.5}, 4, bundled_list(), ["blest"])
    assert reason.startswith("BLEST is unlikely to be the answer.")
