"""The evaluator's one rule, against brute force."""

from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import BruteForce, varied_lists
from tests.seeded import examples
from tests.solver.exact.lists import plain_search
from wordle_graph import Rules, bundled_list
from wordle_graph.solver import costs as closed_forms, stored as book
from wordle_graph.solver.evaluator import Evaluator
from wordle_graph.solver.exact import step_limited
from wordle_graph.solver.position import Position
from wordle_graph.strategy import stored_strategy


@pytest.mark.parametrize("few_words", [1, 24])
@settings(max_examples=examples(150))
@given(varied_lists(20), st.booleans(), st.integers(1, 5), st.randoms(use_true_random=False))
def test_costs_agree_with_brute_force(few_words, word_list, hard, guesses_left, rng):
    guess, answer = rng.choice(word_list.words), rng.choice(word_list.words)
    clues = [(guess, plain.score(guess, answer))] * (guess != answer and rng.random() < 0.5)
    rules = Rules.of(hard, guesses_left + len(clues))
    position = Position.after(word_list, plain.written(clues), rules)
    words = tuple(position.spell(position.candidates))
    allows = plain.hard_mode_allows
    legal = tuple(w for w in word_list.words if not hard or all(allows(w, *c) for c in clues))
    strict, forgiving = (BruteForce(hard, word_list.weights, word_list.probes, n) for n in (inf, 2))

    def expected(word):
        if (cost := strict.cost_of(word, words, legal, guesses_left)) < inf:
            return cost, True, "safe"
        return forgiving.cost_of(word, words, legal, guesses_left), True, "at risk"

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(closed_forms, "FEW_WORDS", few_words)
        found, safety = Evaluator(position).best(3), Evaluator(position).safety()
    useful = words if guesses_left == 1 or len(words) == 1 else strict.useful(words, legal)
    obscure = {w for w in useful if position.obscure(position.scorer.indexes([w]))[0]}
    ranked = sorted(map(expected, set(useful) - obscure), key=lambda c: (c[2] != "safe", c))[:3]
    rescue = min(map(expected, obscure), key=lambda c: (c[2] != "safe", c), default=ranked[0])
    if rescue[2] == "safe" != ranked[0][2]:
        ranked, found = [rescue], found._replace(costs=found.costs[:1])
    assert (found.proven, found.safety, safety) == (True, ranked[0][2], ranked[0][2])
    for cost, best in zip(found.costs, ranked, strict=True):
        own = expected(word_list.words[cost.guess])
        assert word_list.words[cost.guess] in useful
        assert cost.safety == own[2] == best[2]
        assert cost[1:] == own == best or (cost.total is None and cost.safety != found.safety)

    other = rng.randrange(len(word_list))  # Perhaps illegal, or no probe.
    evaluator = Evaluator(position)
    assert evaluator.cost(other)[1:] == expected(word_list.words[other])
    assert bool(evaluator.traps(other)) == (evaluator.cost(other).safety == "at risk")


@pytest.mark.parametrize("name", ["nyt", "original"])
def test_the_hard_mode_book_agrees_with_the_plain_search(name):
    word_list, rules = bundled_list(name), Rules.of(hard=True)
    start, root = Position.after(word_list, rules=rules), stored_strategy(name, True).root
    branches = start.branches(start.scorer.index[root.guess]).values()
    sample = [each for each in branches if len(each.candidates) > 4 and len(each.allowed()) < 100]
    assert len(sample) > 10
    for position in sample:
        words, legal = (tuple(position.spell(w)) for w in (position.candidates, position.allowed()))
        twin = plain_search(word_list, rules)
        costs = sorted(
            twin.try_guess(guess, words, legal, 5) for guess in twin.useful(words, legal)
        )
        stored = book.look_up(position)
        assert [cost.total for cost in stored] == [c for c in costs[: book.ENTRIES] if c < inf]
        for cost in stored:
            assert twin.try_guess(word_list.words[cost.guess], words, legal, 5) == cost.total


def test_the_book_is_only_for_its_own_rules_and_weights():
    nyt = bundled_list()
    assert book.look_up(Position.after(nyt, "tarse=bbbbb"))
    assert not book.look_up(Position.after(nyt, "tarse=bbbbb", Rules.of(max_guesses=4)))
    assert not book.look_up(Position.after(nyt.with_probes(nyt.answers), "tarse=bbbbb"))
    assert not book.look_up(Position.after(nyt.with_weights({"mummy": 2, "godly": 1})))


def test_out_of_steps_is_unproven_repeatable_and_the_same_for_any_top(monkeypatch):
    monkeypatch.setattr(step_limited, "PROOF_STEPS", 100_000)
    position = Position.after(bundled_list(), "crane=bbbbb")
    first, again, one = (Evaluator(position).best(top) for top in (40, 40, 1))
    assert (first.proven, first.safety, len(first.costs)) == (False, "safe", 40)
    assert first == again
    assert first.costs[0] == one.costs[0]
    monkeypatch.setattr(step_limited, "PROOF_STEPS", 1_000)
    estimate = Evaluator(position).cost(position.scorer.index["fuzzy"])
    assert (estimate.exact, estimate.safety) == (False, "safe")


def test_what_the_steps_do_not_settle_is_not_known(monkeypatch):
    for budget in ("SAFETY_STEPS", "OWN_SAFETY_STEPS", "PROOF_STEPS", "ESTIMATE_STEPS"):
        monkeypatch.setattr(step_limited, budget, -1)
    position = Position.after(bundled_list(), "crane=bbbbb")
    found = Evaluator(position).best(2)
    assert (found.proven, found.safety) == (False, "not known")
    assert [cost[1:] for cost in found.costs] == [(None, False, "not known")] * 2
    assert Evaluator(position).cost(0)[1:] == (None, False, "not known")


def test_a_safe_guess_comes_first_even_with_no_steps_to_cost_it(monkeypatch):
    for budget in ("PROOF_STEPS", "ESTIMATE_STEPS"):
        monkeypatch.setattr(step_limited, budget, -1)
    position = Position.after(bundled_list(), "crane=ybybb", Rules.of(hard=True))
    [first] = Evaluator(position).best().costs
    assert (first.total, first.safety) == (None, "safe")
    assert not Evaluator(position).traps(first.guess)
