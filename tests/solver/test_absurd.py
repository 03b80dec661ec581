import json

from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import BruteForce, word_lists
from tests.seeded import examples
from wordle_graph import Game, WordList, bundled_list, shortest_win
from wordle_graph.rules.scoring import dodge


def host(guess, words):
    patterns = [plain.score(guess, word) for word in words]
    order = str.maketrans("byg", "012")
    kept = min(
        patterns, key=lambda p: (-patterns.count(p), p.count("g"), p.count("y"), p.translate(order))
    )
    return kept, tuple(word for word, p in zip(words, patterns, strict=True) if p == kept)


def fewest(words, legal, mode):
    """Breadth first, over every guess."""
    level, guesses, rules = {(words, legal)}, 1, BruteForce(mode)
    while all(len(left) > 1 for left, _ in level):
        moves = ((g, *host(g, left), allowed) for left, allowed in level for g in allowed)
        level = {(rest, tuple(w for w in ok if rules.allows(w, g, p))) for g, p, rest, ok in moves}
        guesses += 1
    return guesses


def wins(word_list, path, **rules):
    game = Game(word_list, word_list.answers[0], absurd=True, max_guesses=100, **rules)
    return [game.guess(word).pattern.is_win for word in path] == [*[False] * (len(path) - 1), True]


@settings(max_examples=examples(60))
@given(word_lists(), st.sampled_from([False, True, "ultra"]))
def test_the_shortest_win_against_brute_force(word_list, mode):
    rules = {"hard": bool(mode), "ultra": mode == "ultra"}
    win = shortest_win(word_list, **rules)
    assert (win.guesses, win.proven) == (fewest(word_list.answers, word_list.words, mode), True)
    assert wins(word_list, win.path, **rules)


def test_the_hosts_ties():
    assert dodge("abc", ["abd", "bad"]) == ["bad"]
    assert dodge("abc", ["bad", "dad"]) == ["dad"]
    assert dodge("abc", ["dad", "ddb"]) == ["ddb"]


def test_four_guesses_on_the_bundled_lists(cli):
    for name in ("original", "nyt"):
        win = json.loads(cli("optimal", "--absurd", "--list", name, "--format", "json").stdout)
        assert (win["guesses"], win["proven"]) == (4, True)
        assert wins(bundled_list(name), win["path"])


def test_a_stopped_search_still_gives_a_win():
    words = WordList.of([letter + "at" for letter in "bcfhm"])
    win = shortest_win(words, time_limit=0)
    assert not win.proven
    assert wins(words, win.path)


def test_following_the_advice_wins_in_four(cli):
    game = Game(bundled_list(), "crane", absurd=True)
    while not game.over:
        advice = cli("solve", "--absurd", *game.clues, "--format", "json").stdout
        [best] = json.loads(advice)["suggestions"]
        assert best["expected_guesses"] == 4 - len(game.clues)
        game.guess(best["word"])
    assert game.won
