import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from tests import plain
from tests.brute_force import word_lists
from wordle_graph import (
    Move,
    Record,
    Rules,
    Strategy,
    WordleGraphError,
    WordList,
    read_strategy,
    verify,
)
from wordle_graph.machine import shipped
from wordle_graph.strategy import TREE_FORMATS, save_unless_worse, stored_strategy

TINY = WordList.of(["bat", "cat", "hat", "cub", "chi"], answers=["bat", "cat", "hat"])
LEAVES = {"ybb": {"guess": "cat"}, "bbb": {"guess": "hat"}}
ONE_BY_ONE = Move("bat", {"bgg": Move("cat", {"bgg": Move("hat")})})
PROBING = Move("bat", {"bgg": Move("cub", {"gbb": Move("cat"), "bbb": Move("hat")})})
SELBY = "bat BGG1 cat BGG2 hat GGG3\n             GGG2\n    GGG1\n"


def tree(**changes):
    header = {"format": 1, "digest": TINY.digest, "hard": True, "max_guesses": 3}
    return header | {"root": ONE_BY_ONE.as_json()} | changes


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "tree"
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return read_strategy(path, **options)

    return read


def random_tree(words, rng):
    """A tree that guesses one of the words at random, and the guesses that each word takes."""
    move, turns = Move(rng.choice(words)), {}
    for pattern in sorted({plain.score(move.guess, word) for word in words if word != move.guess}):
        group = plain.fitting(words, [(move.guess, pattern)])
        move.next[pattern], below = random_tree(group, rng)
        turns |= {word: count + 1 for word, count in below.items()}
    return move, turns | {move.guess: 1}


@given(
    word_lists(), st.sampled_from(TREE_FORMATS), st.booleans(), st.booleans(), st.integers(0, 99)
)
def test_every_format_keeps_the_tree_and_its_total(
    tmp_path_factory, word_list, tree_format, weighted, midgame, seed
):
    rng = random.Random(seed)
    if weighted:
        word_list = word_list.with_weights({w: rng.randint(1, 9) for w in word_list.words[::2]})
    guess, answer = rng.choice(word_list.words), rng.choice(list(word_list.weights))
    clues = [(guess, plain.score(guess, answer))] * (midgame and guess != answer)
    root, turns = random_tree(plain.fitting(word_list.weights, clues), rng)
    strategy = Strategy.of(word_list, Rules.of(True, 100), root, plain.written(clues))
    path = tmp_path_factory.getbasetemp() / "round-trip"
    strategy.save(path, tree_format, word_list)
    back = read_strategy(path, hard=True, max_guesses=100, clues=plain.written(clues))
    assert back == strategy if tree_format == "json" else back.root == root
    total = sum(word_list.weights[word] * count for word, count in turns.items())
    weight = sum(map(word_list.weights.get, turns))
    assert verify(back, word_list) == Record(total, total / weight, max(turns.values()))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (tree(max_guesses=2), "hat is not solved in 2 guesses, after bat=bgg cat=bgg"),
        (tree(root={"guess": "bat"}), "cat gives bat=bgg, which has no next move"),
        (tree(root={"guess": "zzz"}), "'zzz' is not a legal word"),
        (tree(root=PROBING.as_json()), "2nd letter must be A"),
        (tree(root={"guess": "bat", "next": tree()["root"]["next"] | LEAVES}), "no answer needs"),
        (tree(root={"guess": "bat", "next": {"bgg": []}}), 'root > bgg has no "guess"'),
        (tree(digest="0" * 64), "digest 000000000000"),
        (tree(format=4), "its format is 4"),
        (tree(hard="no"), '"hard" is missing'),
        (tree(format=2, clues=["zzz=bbb"]), "hat is not solved in 3 guesses"),
        (tree(format=2, clues=["zzz=ggb"]), "no word of words fits after zzz=ggb"),
        (tree(format=2, clues="bat=bgg"), '"clues" is not an array'),
        (tree(format=2, weights={"bat": 0.5}), '"weights" is not an object of whole numbers'),
        (tree(format=2, weights={"bat": 1, "cat": 1}), "no answer needs"),
        ([], "JSON object"),
        ('{"format": 1, "format": 1}', "given twice"),
        ("[" * 100_000, "not a strategy file"),
        ("", "it is empty"),
        ("bat\nbat,cat\ncat,hat", "line 3: it plays cat at the first move, but line 1 plays bat"),
        ("bat\nbat,cat\nbat,hat", "line 3: it plays hat after bat=bgg, but line 2 plays cat"),
        ("bat\nbat,cat\n\nbat,cat", "line 4: cat is already solved on line 2"),
        ("bat\nbat,cat,cat", "line 2: the game goes on after cat has won"),
        ("bat\nbat,ca!", "line 2: 'ca!' is not a word"),
        ("bat\nbat,cats", "line 2: bat and cats differ in length"),
        ("bat\nbat,zzz,cat\nbat,zzz,chi,hat", "line 3: it plays chi after bat=bgg zzz=bbb"),
        ("bat\nbat,czz,cat\nbat,czz,hat", "line 2: 'czz' is not a legal word"),
        ("bat\nbat,cat", "line 2: hat gives cat=bgg, which has no next move"),
        ("bat\nbat,cat,hat", "line 2: cat is an answer, but no line ends with it"),
        ("bat\nbat,cat\nbat,cat,hat\nbat,cub", "line 4: bat has a move for 'ybb'"),
        ("cub,bat\ncub,cat\ncub,hat\ncub", "line 4: cub is not one of the answers"),
        (SELBY.replace("BGG2", "YGG2"), "line 1: cat gets BGG from hat, not YGG"),
        (SELBY.replace("GGG3", "GGG4"), "line 1: hat GGG4 comes at turn 3"),
        (SELBY.replace(" GGG3", ""), "line 1: hat needs its colours and turn"),
        (SELBY.replace(" hat GGG3", ""), "line 1: it ends before a guess is all green"),
        (SELBY + "GGG2", "line 4: GGG2 is for turn 2, which the line above lacks"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_first_fault_is_named(read, content, fault):
    with pytest.raises(WordleGraphError, match=fault):
        verify(read(content), TINY)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(tree(), indent=2),
        SELBY,
        "bat bgg1 cat bgg2 hat ggg3\nbat bgg1 cat ggg2\nbat ggg1",
        "bat\nbat,cat\nbat,cat,hat\n",
        '# mine\n\n"bat";;\n"bat";"cat";\n;;\nbat, cat\that ',
    ],
)
def test_files_open_as_people_save_them(tmp_path, encoding, text):
    (tmp_path / "tree").write_text(text.replace("cat", "CAT"), encoding, newline="\r\n")
    assert verify(read_strategy(tmp_path / "tree"), TINY) == Record(6, 2.0, 3)


def test_the_text_formats():
    strategy = Strategy.of(TINY, Rules(), ONE_BY_ONE)
    assert strategy.text("paths", TINY) == "bat\nbat,cat\nbat,cat,hat\n"
    assert strategy.text("selby", TINY) == SELBY


def test_format_1_is_written_as_it_was_read():
    stored = shipped("data") / "nyt-hard.json"
    assert read_strategy(stored).text() == stored.read_text("utf-8")


def test_the_key_covers_the_position_the_weights_and_the_probes():
    lists = [TINY, TINY.with_weights({"bat": 2}), TINY.with_probes([]), TINY.with_probes(["cub"])]
    trees = [Strategy.of(each, Rules(), PROBING, c) for each in lists for c in ([], "chi=bbb")]
    assert [each.format for each in trees] == [1] + [2] * 7
    assert len({each.key for each in trees}) == 8
    assert trees[0].key == TINY.digest


def test_other_words_than_the_probes_are_only_answers_or_fixed_openers():
    words = WordList.of(["cub", "chi"], ["bat", "cat", "hat", "bit", "hit"]).with_probes([])
    rest = {"ybb": Move("cat"), "bbb": Move("hat")}
    root = Move("bat", {"gbg": Move("bit"), "bbg": Move("hit"), "bgg": Move("cub", rest)})
    rest["gbb"] = rest.pop("ybb")
    with pytest.raises(WordleGraphError, match="cub is not a familiar word"):
        verify(Strategy.of(words, Rules(), root), words)
    assert (
        verify(
            Strategy.of(words.with_probes(["cub"]), Rules(), root),
            WordList.of(words.words, words.answers),
        ).total
        == 11
    )
    assert verify(Strategy.of(TINY.with_probes([]), Rules(), PROBING), TINY).total == 7


def test_a_tree_is_weighed_by_the_weights_that_are_given():
    strategy = Strategy.of(TINY, Rules(), ONE_BY_ONE)
    assert verify(strategy, TINY.with_weights({"bat": 5, "cat": 2})) == Record(9, 9 / 7, 2)


def test_a_whole_tree_in_selbys_format(read):
    text = stored_strategy("nyt", False).text("selby")
    assert verify(read(text)).total == 7_883
    lines = text.splitlines()
    lines[999] = lines[999].replace("GGGGG", "GGGGB")
    with pytest.raises(WordleGraphError, match="line 1000: it ends before"):
        read("\n".join(lines))
    with pytest.raises(WordleGraphError, match=r"line \d+: \w+ breaks hard mode"):
        verify(read(text, hard=True))


@pytest.mark.parametrize("old_format", TREE_FORMATS)
@pytest.mark.parametrize("new_format", ["json", "paths"])
def test_saving_keeps_a_better_tree_for_the_same_problem(tmp_path, old_format, new_format):
    path = tmp_path / "tree"
    better, worse = (Strategy.of(TINY, Rules(), root) for root in (ONE_BY_ONE, PROBING))
    better.save(path, old_format, TINY)
    assert not save_unless_worse(worse, path, new_format, TINY, openers=["bat"])
    assert path.read_text() == better.text(new_format, TINY)
    assert save_unless_worse(worse, path, new_format, TINY, openers=["bat", "cub"], replace=True)
    assert save_unless_worse(better, path, new_format, TINY)
    assert path.read_text() == better.text(new_format, TINY)


def test_saving_replaces_damage_and_unproven_equals(tmp_path):
    path = tmp_path / "tree"
    better, worse = (Strategy.of(TINY, Rules(), root) for root in (ONE_BY_ONE, PROBING))
    for old in (replace(better, root=Move("bat")).text(), "notes", "{"):
        path.write_text(old)
        assert save_unless_worse(worse, path, "json", TINY)
    assert not save_unless_worse(worse, path, "json", TINY)
    assert save_unless_worse(worse, path, "json", TINY, proven=True)


@pytest.mark.parametrize("tree_format", TREE_FORMATS)
@pytest.mark.parametrize(
    ("first", "second"),
    [("--opener bat", "--opener cat"), ("", "cub=ybb"), ("cub=ybb", ""), ("cub=ybb", "cub=bbb")],
)
def test_a_tree_for_another_problem_is_not_lost(
    cli, word_file, tmp_path, tree_format, first, second
):
    path, words = tmp_path / "best", word_file("bat cat cub hat mat ace act")
    command = ["optimal", "--words", words, "--output", path, "--tree-format", tree_format]
    cli(*command, *first.split())
    kept = path.read_text()
    assert "holds a tree for another" in cli(*command, *second.split(), status=1).stderr
    assert path.read_text() == kept
    cli(*command, *second.split(), "--replace")
    assert path.read_text() != kept


def test_a_tree_for_other_rules_is_not_lost(tmp_path):
    Strategy.of(TINY, Rules.of(hard=True), ONE_BY_ONE).save(tmp_path / "tree")
    with pytest.raises(WordleGraphError, match="`replace=True`"):
        save_unless_worse(Strategy.of(TINY, Rules(), PROBING), tmp_path / "tree", "json", TINY)


def test_turns_count_the_clues_of_a_position(read):
    path, clues = Path(__file__).with_name("tree-from-position.txt"), "slate=bbbbb irony=bggbb"
    strategy = read_strategy(path, clues=clues)
    assert verify(strategy).total == 29
    assert strategy.text("selby") == path.read_text()
    from_one = path.read_text().translate(str.maketrans("345", "123"))
    assert read(from_one, clues=clues) == strategy
    with pytest.raises(WordleGraphError, match=r"turn 3.*2, not 1"):
        read_strategy(path, clues="slate=bbbbb")
