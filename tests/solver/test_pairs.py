"""Pairs of openers against trying them all, and where a strategy gives guesses away."""

import json
from collections import Counter
from itertools import combinations
from math import log2
from unittest.mock import patch

import pytest
from hypothesis import assume, given, settings, strategies as st

from tests.brute_force import BruteForce, score, varied_lists
from tests.seeded import examples
from tests.solver.exact.lists import english
from wordle_graph import WordleGraphError, rank_pairs, simulate, weak_spots

MEASURES = {"mean_left": 1, "entropy": -1, "worst_case": 1, "groups": -1}


def figures(pair, weights):
    sizes, masses = Counter(), Counter()
    for word, weight in weights.items():
        colours = tuple(score(guess, word) for guess in pair)
        sizes[colours] += 1
        masses[colours] += weight
    shares = {colours: mass / masses.total() for colours, mass in masses.items()}
    return {
        "mean_left": sum(share * sizes[colours] for colours, share in shares.items()),
        "entropy": -sum(share * log2(share) for share in shares.values()),
        "worst_case": max(sizes.values()),
        "groups": len(sizes),
    }


def check(word_list, by, top, including=()):
    weights, probes = word_list.weights, word_list.probes
    words = [w for w in word_list.words if probes is None or w in {*probes, *weights, *including}]
    pairs = [pair for pair in combinations(words, 2) if set(including) <= set(pair)]
    best = sorted((figures(pair, weights)[by] for pair in pairs), key=lambda x: x * MEASURES[by])
    rows = rank_pairs(word_list, by, words=including, top=top).to_dict("records")
    assert [row[by] for row in rows] == pytest.approx(best[:top])
    for row in rows:
        assert figures(row.pop("words"), weights) == pytest.approx(row)


@settings(max_examples=examples(60))
@given(varied_lists(), st.sampled_from(list(MEASURES)), st.integers(1, 9), st.booleans())
def test_small_lists(word_list, by, top, one_given):
    with patch("wordle_graph.solver.pairs.FEW_PAIRS", 0):
        check(word_list, by, top, word_list.words[:one_given])


@pytest.mark.parametrize(("seed", "by"), [*enumerate([*MEASURES, "entropy"])])
def test_lists_on_which_most_pairs_are_dropped_early(seed, by):
    check(english(seed, "e", 70, 30), by, 3)


def test_a_pair_means_the_same_in_every_command(cli):
    def ask(*arguments):
        return json.loads(cli(*arguments, "--format", "json").stdout)

    [row] = ask("openers", "parse,clint", "--by", "optimal")
    assert (row["words"], row["groups"], row["total"]) == (["parse", "clint"], 1078, 8302)
    assert ask("simulate", "--opener", "parse,clint")["total"] == 8302
    assert len(ask("openers", "parse,", "clint")) == 2
    assert (
        "one fixed opener" in cli("simulate", "--opener", "parse,clint", "--hard", status=1).stderr
    )


@pytest.mark.parametrize("options", [{"by": "frequency"}, {"by": "optimal"}, {"top": 0}])
def test_a_search_needs_a_measure_of_groups_and_an_end(options):
    with pytest.raises(WordleGraphError):
        rank_pairs(**options)


@settings(max_examples=examples(40))
@given(varied_lists(most=12))
def test_what_a_strategy_gives_away_adds_up_to_its_distance_from_the_best(word_list):
    def last_word(words, clues):
        return words[-1]

    limit = len(word_list) + 1
    assume(word_list.probes is None)
    games = simulate(word_list, last_word, max_guesses=limit)
    total = sum(word_list.weights[w] * n for w, n in zip(games.answer, games.guesses, strict=True))
    best = BruteForce(weights=word_list.weights).cost(
        tuple(word_list.weights), word_list.words, limit
    )
    spots = weak_spots(word_list, last_word, top=99, max_guesses=limit)
    assert spots.given_away.sum() == total - best
    first = weak_spots(word_list, last_word, top=1, max_guesses=limit)
    assert first.given_away.tolist() == spots.given_away.tolist()[:1]


def test_a_tree_for_a_poor_opener_gives_away_only_there(cli, tmp_path):
    cli("optimal", "salet=bbybb", "--opener", "quilt", "--output", tree := tmp_path / "tree.json")
    best = json.loads(cli("optimal", "salet=bbybb", "--format", "json").stdout)["total"]
    played = json.loads(cli("simulate", "--tree", tree, "--format", "json").stdout)
    [spot] = played["weak_spots"]
    assert (spot["clues"], spot["guess"]) == ("salet=bbybb", "quilt")
    assert spot["given_away"] == played["total"] - best
