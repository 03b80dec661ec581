import json
from dataclasses import replace

from tests.servers import census, run, snapshot, value
from wordle_graph import Move, WordList, optimal, query, unload
from wordle_graph.graph.write_back import SCORES, write_openers, write_strategy
from wordle_graph.solver.openers import ranking

WORDS = "bills dills fills fudge crane slate geese"


def test_opener_scores(empty, cli, word_file):
    options = ["--words", word_file(WORDS), "--top", 0, "--format", "json", "--write"]
    cli("openers", *options, "--position-weight", 2)
    rows = json.loads(cli("openers", *options).stdout)
    stored = value(empty, "MATCH (w)-[r:IN_LIST]->() RETURN collect(r {.*, word: w.name})")
    by_word = {row["word"]: row for row in stored}
    assert all(row[key] == by_word[row["word"]][key] for row in rows for key in SCORES)
    unload(empty, "mine")
    assert not snapshot(empty)


def test_a_users_property_is_never_overwritten(empty, cli, word_file):
    cli("load", "--words", word_file(WORDS))
    run(empty, "MATCH ({name: 'crane'})-[r:IN_LIST]->() SET r.frequency = 12")
    before = snapshot(empty)
    assert "crane" in cli("openers", "--words", word_file(WORDS), "--write", status=1).stderr
    assert snapshot(empty) == before


def test_strategies_repeat_and_go_with_their_list(empty, cli, word_file):
    options = ["optimal", "--words", word_file(WORDS), "--write"]
    cli(*options)
    first = snapshot(empty)
    cli(*options)
    assert snapshot(empty) == first
    cli(*options, "--hard")
    assert census(empty)["Strategy"] == 2
    unload(empty, "mine")
    assert not snapshot(empty)


def test_weighted_scores_leave_the_plain_ones(empty):
    def stored():
        return value(empty, "MATCH ({name: 'crane'})-[r:IN_LIST]->() RETURN properties(r)")

    word_list = WordList.of(WORDS.split())
    write_openers(empty, word_list)
    before = stored()
    weighted = ranking(word_list.with_weights({"bills": 9, "dills": 9, "crane": 1}))
    write_openers(empty, weighted.word_list)
    assert before.items() < stored().items()
    assert stored()["weighted_key"] == weighted.word_list.key
    place = weighted.columns["word"].index("crane")
    assert stored()["weighted_entropy"] == weighted.columns["entropy"][place]
    unload(empty, "words")
    assert not snapshot(empty)


def test_only_a_better_tree_replaces_the_old_one(empty):
    word_list = WordList.of(WORDS.split())
    best = optimal(word_list, "crane")
    wasteful = {
        pattern: Move("crane", {pattern: move}) for pattern, move in best.strategy.root.next.items()
    }
    worse = replace(best.strategy, root=Move("crane", wasteful))
    write_strategy(empty, word_list, best.strategy, best.total, True)
    fresh, notes = snapshot(empty), []
    for tree, total in ((worse, 99), (best.strategy, best.total)):
        assert not write_strategy(empty, word_list, tree, total, False, notify=notes.append)
        assert notes.pop().startswith("Kept the stored strategy words/crane/normal/6, proven")
        assert snapshot(empty) == fresh
    unload(empty, "words")
    assert write_strategy(empty, word_list, worse, 99, False)
    assert write_strategy(empty, word_list, best.strategy, best.total, True)
    assert snapshot(empty) == fresh


def test_a_tree_for_another_problem_is_not_the_plain_best(empty):
    word_list = WordList.of(WORDS.split())
    best = optimal(word_list, "crane")
    write_strategy(empty, word_list, best.strategy, best.total, True)
    others = [
        {"weights": {"bills": 2}},
        {"weights": {"bills": 3}},
        {"probes": frozenset(["crane"])},
    ]
    for problem in others:
        other = replace(best.strategy, root=Move("crane"), **problem)
        assert write_strategy(empty, word_list, other, 1, True)
    assert census(empty)["Strategy"] == 4
    assert len(query(empty, "hardest-answers", word_list=word_list).rows) == len(word_list)
    unload(empty, "words")
    assert not snapshot(empty)
