import pickle
import subprocess
import sys
from itertools import pairwise
from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from tests.brute_force import BruteForce, varied_lists
from tests.seeded import examples
from wordle_graph import PastAnswers, WordList, advise, bundled_list, dated_list, simulate, try_word
from wordle_graph.lists.familiar import familiar_words, offensive_words
from wordle_graph.solver import STRATEGIES
from wordle_graph.strategy import stored_strategy

REAL_ANSWERS_OFF_THE_LIST = ["guano", "emoji", "kefir"]
WASTED = ["mummy=bbbbb", "puppy=bbbbb", "fuzzy=bbbbb"]


@pytest.mark.parametrize(
    ("name", "hard", "total"),
    [
        ("original", False, 7_920),
        ("original", True, 8_122),
        ("nyt", False, 7_883),
        ("nyt", True, 8_097),
    ],
)
def test_following_the_advice_takes_the_published_total(name, hard, total):
    assert simulate(bundled_list(name), hard=hard).guesses.sum() == total


def test_answers_off_the_list():
    assert simulate(targets=REAL_ANSWERS_OFF_THE_LIST).won.all()
    games = simulate(targets=bundled_list().in_tier("plausible"))
    assert (games.guesses.sum(), list(games.answer[~games.won])) == (2_746, ["coyer"])


def test_a_family_is_tested_with_other_words():
    advice = advise("trill=bgggg")
    assert advice.words == ["drill", "frill", "grill", "krill"]
    assert (advice.suggestions[0].is_candidate, advice.proven) == (False, True)
    assert advise("trill=bgggg", hard=True).suggestions[0].word.endswith("rill")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_knows_when_no_win_is_sure(strategy):
    last = advise(["batch=bgggg"] * 5, strategy=strategy)
    assert (last.at_risk, last.safety) == (True, "at risk")
    assert all(suggestion.is_candidate for suggestion in last.suggestions)
    assert advise("batch=bgggg", strategy=strategy, hard=True, max_guesses=5).at_risk
    assert advise("batch=bgggg", strategy=strategy, max_guesses=4).safety == "safe"


def test_a_position_at_risk_promises_no_number_of_guesses():
    advice = advise(WASTED)
    assert (advice.guesses_left, advice.safety) == (3, "at risk")
    assert [suggestion.expected_guesses for suggestion in advice.suggestions] == [None] * 5


def test_all_suggestions_are_all_that_split_the_words():
    every = advise(["crane=bbbbb", "sloth=bbbbb"], top=0).suggestions
    tried = set("craneslothqxj") - set("".join(advise(["crane=bbbbb", "sloth=bbbbb"]).words))
    useless = sum(set(word) <= tried for word in bundled_list().words)
    assert len({each.word for each in every}) == len(every) > 14_000 - useless
    assert all(each.groups > 1 for each in every)
    assert every[:20] == advise(["crane=bbbbb", "sloth=bbbbb"], top=20).suggestions


def test_more_suggestions_than_the_book_has():
    more = advise("tarse=bbbbb", top=8).suggestions
    assert len({suggestion.word for suggestion in more}) == 8
    assert more[:5] == advise("tarse=bbbbb").suggestions


def test_chances_and_other_words_that_fit():
    assert "nervy" in advise(["crane=bybyy", "moist=bbbbb"]).also_possible
    advice = advise([], WordList.of(["bat", "cat", "hat"]).with_weights({"bat": 1, "hat": 3}))
    assert (advice.chances, advice.also_possible) == ({"hat": 0.75, "bat": 0.25}, ["cat"])
    first = advice.suggestions[0]
    assert (advice.words, first.word, first.expected_guesses) == (["hat", "bat"], "hat", 1.25)
    assert pickle.loads(pickle.dumps(advice)).chances == advice.chances


def test_lower_tiers_and_no_word():
    last = advise(["crane=bbbby", "moist=yyybb", "emoji=yyybg"])
    assert (last.tier, last.words) == ("guess", ["demoi"])
    none = advise("qqqqq=ggggb")
    assert (none.candidates, none.tier, none.proven, none.suggestions) == (0, None, False, [])


def test_a_pickled_list_gets_the_same_advice():
    assert advise([], pickle.loads(pickle.dumps(bundled_list()))) == advise()


def run(code):
    command = [sys.executable, "-c", f"import sys, wordle_graph as wg\n{code}"]
    return subprocess.run(command, text=True, capture_output=True, check=False)


def test_the_stored_tree_needs_no_compiler():
    modules = run("wg.advise('tarse=bbbbb'); print(*sys.modules)").stdout.split()
    assert "numpy" in modules
    assert "numba" not in modules


def test_without_numba_advice_is_by_entropy_and_the_search_says_what_to_install():
    code = "print(wg.advise('crane=bbbbb', notify=print)); wg.optimal()"
    result = run(f"sys.modules['numba'] = None\n{code}")
    [best] = advise("crane=bbbbb", strategy="entropy", top=1).suggestions
    assert "ranked by entropy" in result.stdout
    assert f"proven=False, suggestions=[Suggestion(word='{best.word}'" in result.stdout
    assert "WordleGraphError: The exact search needs numba" in result.stderr


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "groups"])
@pytest.mark.parametrize(
    "clues", ["tarse=byyyb", "trill=bgggg", "batch=bgggg", "tarse=bbbbb godly=bbbbb"]
)
def test_among_equal_guesses_the_familiar_come_first(clues, strategy):
    known, key = familiar_words(bundled_list()), strategy.replace("optimal", "expected_guesses")
    found = advise(clues, strategy=strategy, top=12).suggestions
    ties = [(a.word, b.word) for a, b in pairwise(found) if getattr(a, key) == getattr(b, key)]
    assert ties
    assert not [(a, b) for a, b in ties if a not in known and b in known]
    assert offensive_words().isdisjoint(each.word for each in found)


def test_the_stored_tree_breaks_ties_as_the_search_does():
    assert stored_strategy("nyt", False).root.next["byyyb"].guess == "uncap"


def test_an_offensive_word_is_advised_only_when_nothing_else_is_left():
    words = WordList.of(["bitch", "ditch", "whore"]).with_weights({"bitch": 9, "ditch": 1})
    advice = advise([], words)
    assert (advice.words, advice.proven) == (["bitch", "ditch"], False)
    assert [each.word for each in advice.suggestions] == ["ditch"]
    assert "BITCH" not in advice.reason
    assert advise("ditch=bgggg", words).suggestions[0].word == "bitch"
    assert try_word("bitch", [], words).chance == 0.9


def test_a_position_whose_safe_guess_is_hard_to_find_still_gets_it():
    advice = advise("crane=bybby", dated_list("2026-12-31"), hard=True, top=1)
    assert (advice.suggestions[0].word, advice.safety) == ("perms", "safe")


def test_an_obscure_word_does_not_lead_the_days_advice():
    clues, day = ["adieu=bbbby", "curst=bgbbb"], dated_list("2026-05-01", PastAnswers())
    advice = advise(clues, day, hard=True, top=20)
    assert "bumph" in advice.words
    assert {each.word for each in advice.suggestions} <= day.probes
    assert (advice.proven, len(advice.suggestions)) == (True, 20)


@settings(max_examples=examples(200))
@given(varied_lists(14), st.booleans(), st.integers(1, 4), st.randoms(use_true_random=False))
def test_an_unfamiliar_word_is_advised_only_if_likeliest_or_alone_safe(word_list, hard, limit, rng):
    word_list = word_list.with_probes(word for word in word_list.words if rng.random() < 0.5)
    weights, known = word_list.weights, word_list.probes
    search, problem = BruteForce(hard, weights, known), (tuple(weights), word_list.words, limit)
    costs = {guess: search.cost_of(guess, *problem) for guess in search.useful(*problem[:2])}
    heaviest = {word for word in weights if weights[word] == max(weights.values())}
    offered = (known if heaviest & known else known | heaviest).intersection(costs)
    safe = [guess for guess in costs if costs[guess] < inf]
    choices = offered.intersection(safe) or safe

    advice = advise([], word_list, hard=hard, max_guesses=limit)
    first, *others = [each.word for each in advice.suggestions]
    assert known.issuperset(others)
    assert (advice.safety == "safe") == bool(safe)
    assert first in (choices or offered)
    assert costs[first] == min(map(costs.get, choices), default=inf)
    assert ("no word left is likelier" in advice.reason) == (first in offered - known)
    assert ("no familiar word was found" in advice.reason) == (first not in offered)
