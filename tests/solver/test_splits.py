import gzip

import numpy as np
import pytest
from hypothesis import given, strategies as st

from tests import brute_force, plain
from tests.brute_force import varied_lists
from wordle_graph import WordleGraphError, WordList, advise
from wordle_graph.rules.scoring import partition
from wordle_graph.solver import MEASURES, patterns, splits
from wordle_graph.solver.position import Position


@pytest.mark.parametrize("table_cells", [0, 20, 2**24])
@given(st.integers(2, 12).flatmap(lambda n: st.lists(plain.words("abß語", n), min_size=1)))
def test_the_matrix_agrees_with_plain_scoring(table_cells, words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(patterns, "MAX_TABLE_CELLS", table_cells)
        scorer = patterns.Scorer(WordList.of(words))
        everything = np.arange(len(scorer.words))
        matrix = scorer.codes(everything, everything)
        assert (scorer.codes(everything[:1], everything) == matrix[0]).all()
    expected = [[plain.score(guess, word) for word in scorer.words] for guess in scorer.words]
    assert [list(map(scorer.pattern, row)) for row in matrix] == expected


def test_the_matrix_on_the_reference_cases(reference):
    with gzip.open(reference / "scoring-cases.tsv.gz", "rt") as file:
        cases = [line.split()[:3] for line in file][1::7]
    scorer = patterns.Scorer(WordList.of(word for case in cases for word in case[:2]))
    for guess, answer, pattern in cases:
        [[code]] = scorer.codes(scorer.indexes([guess]), scorer.indexes([answer]))
        assert scorer.pattern(code) == pattern


@given(varied_lists(), st.sampled_from([0, 0.5, 1, 2]))
def test_the_measures_agree_with_their_definitions(word_list, power):
    position = Position.after(word_list)
    splits = position.splits(np.arange(len(word_list)), power)
    for index, guess in enumerate(word_list.words):
        expected = brute_force.measures(guess, list(word_list.weights), power, word_list.weights)
        found = {each.column: each.scores(splits)[index] for each in MEASURES.values()}
        assert found == pytest.approx(expected, abs=1e-9, rel=1e-12)
        groups = partition(guess, word_list.weights).values()
        heaviest = sum(max(map(word_list.weights.get, group)) for group in groups)
        assert splits.excess[index] == position.total_weight - heaviest
        assert [position.spell(np.array(g)) for g in position.split(index).values()] == [*groups]


def test_too_many_words_are_refused_up_front(monkeypatch):
    monkeypatch.setattr(splits, "MAX_CELLS", 10**6)
    with pytest.raises(WordleGraphError, match="over the limit"):
        advise(strategy="entropy")
