from datetime import date, timedelta

import pytest

from wordle_graph import (
    PastAnswers,
    Rules,
    advise,
    bundled_list,
    dated_list,
    familiar_list,
    optimal,
    simulate,
)
from wordle_graph.past.odds import Odds
from wordle_graph.solver import stored as module
from wordle_graph.solver.costs import AT_RISK, SAFE, Cost, Evaluation
from wordle_graph.solver.evaluator import Evaluator
from wordle_graph.solver.position import Position
from wordle_graph.solver.stored import day_openers
from wordle_graph.strategy import stored_strategy

DAY = date(2026, 1, 1)
USED = [*bundled_list().answers[::3], "grift", "kefir"]


def day_after(words):
    return dated_list(DAY, PastAnswers({DAY - timedelta(n): w for n, w in enumerate(words, 1)}))


def evaluator(word_list, clues=(), **rules):
    return Evaluator(Position.after(word_list, clues, Rules.of(**rules)))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("used", [USED, []], ids=["some history", "no history"])
def test_the_stored_opener_needs_no_search_and_its_tree_wins_every_word(monkeypatch, used, hard):
    monkeypatch.setattr(Evaluator, "cost", None)
    word_list, tree = day_after(used), stored_strategy("day", hard)
    found = day_openers(evaluator(word_list, hard=hard), 5)
    first, *_ = found.costs
    assert (found.proven, found.safety, first.exact) == (False, SAFE, False)
    assert len({cost.guess for cost in found.costs}) == 5
    assert word_list.words[first.guess] == tree.root.guess
    games = simulate(word_list, tree)
    assert games.won.all()
    assert first.total == games.guesses @ games.weight


def test_a_word_that_the_tree_lacks_sends_the_opener_to_the_search():
    word_list = day_after([*USED, "zoeae"])
    [first] = day_openers(evaluator(word_list), 1).costs
    [by_tree] = day_openers(evaluator(day_after(USED)), 1).costs
    assert (first.guess, first.safety) == (by_tree.guess, SAFE)
    assert first.total < by_tree.total


def test_an_opener_that_has_become_unsafe_gives_way(monkeypatch):
    stored = [cost.guess for cost in day_openers(evaluator(day_after(USED)), 5).costs]
    safety = dict.fromkeys(stored, AT_RISK) | {stored[2]: SAFE}
    monkeypatch.setattr(module, "_total_by_tree", lambda _: None)
    monkeypatch.setattr(Evaluator, "cost", lambda _, guess: Cost(guess, 1, True, safety[guess]))
    found = day_openers(evaluator(day_after(USED)), 5)
    assert [cost.guess for cost in found.costs] == stored[2:]
    safety[stored[2]] = AT_RISK
    assert day_openers(evaluator(day_after(USED)), 5) is None


def test_more_suggestions_than_are_stored_come_from_the_search_after_the_same_first(monkeypatch):
    [first] = day_openers(evaluator(day_after(USED)), 1).costs
    searched = [Cost(guess) for guess in (0, first.guess, 1, 2, 3, 4, 5)]
    monkeypatch.setattr(Evaluator, "cost", lambda _, guess: Cost(guess, 1, True, SAFE))
    monkeypatch.setattr(Evaluator, "best", lambda *_: Evaluation(searched, False, SAFE))
    found = day_openers(evaluator(day_after(USED)), 7)
    assert [cost.guess for cost in found.costs] == [first.guess, 0, 1, 2, 3, 4, 5]


def test_other_positions_rules_weights_and_probes_are_left_to_the_search():
    day = day_after(USED)
    others = [
        evaluator(bundled_list()),
        evaluator(day, "crane=bbbbb"),
        evaluator(day, max_guesses=5),
        evaluator(day.with_probes(["crane"])),
        evaluator(day.with_weights(day.weights | {"crane": 41})),
        evaluator(day.with_weights(day.weights | {"crane": 0})),
        evaluator(day.with_weights(day.weights | {"qqqqq": 1})),
    ]
    assert [day_openers(each, 1) for each in others] == [None] * len(others)


def test_a_proven_opener_is_advised_on_its_day_and_in_its_mode():
    used = [word for word in bundled_list().answers if word > "b"]
    day = day_after(used).with_weights(dict.fromkeys(bundled_list().answers[:200], 1))
    day.day = DAY
    before = advise(word_list=day)
    best = optimal(day)
    assert 0 < before.suggestions[0].expected_guesses - best.mean <= before.shortfall
    after = advise(word_list=day)
    assert (after.suggestions[0].word, after.proven, after.shortfall) == (best.opener, True, 0)
    assert after.suggestions[0].expected_guesses == best.mean
    assert not advise(word_list=day, hard=True).proven
    assert not advise(word_list=day_after(used)).proven


@pytest.mark.parametrize(("mode", "word"), [("normal", "adieu"), ("hard", "stare")])
def test_the_stored_cost_of_a_popular_opener_is_the_one_that_a_search_finds(mode, word):
    start = Position.after(
        Odds(familiar_list(bundled_list()), date.today()).for_players, (), Rules(mode)
    )
    stored, searching, guess = Evaluator(start), Evaluator(start), start.scorer.index[word]
    del searching.others[guess]
    assert stored.cost(guess) == searching.cost(guess)
    assert stored.cost(guess).safety != AT_RISK or stored.traps(guess) == searching.traps(guess)
