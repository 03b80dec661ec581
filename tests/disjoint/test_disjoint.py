import csv
import io
import json
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import astuple
from itertools import combinations
from math import prod

import networkx
import psutil
import pytest
from hypothesis import given, strategies as st

from tests.cli.pipes import unread
from wordle_graph import (
    WordleGraphError,
    WordList,
    bundled_list,
    count_disjoint_sets,
    disjoint_graph,
    disjoint_sets,
)
from wordle_graph.disjoint import batches, cliques, counting, network
from wordle_graph.disjoint.cliques import AnagramClasses
from wordle_graph.machine import cores

LETTERS = [chr(code) for code in range(0x4E00, 0x4E00 + 70)]


@st.composite
def small_lists(draw, alphabets=(4, 9, 14, 31, 32, 33, 63, 64, 70)):
    letters, length = LETTERS[: draw(st.sampled_from(alphabets))], draw(st.integers(2, 4))
    rng = random.Random(draw(st.integers(0, 999)))
    words = ["".join(rng.choices(letters, k=length)) for _ in range(draw(st.integers(1, 24)))]
    if draw(st.booleans()):  # Use every letter, so that the masks are as wide as the alphabet.
        words += ["".join((letters * 2)[i : i + length]) for i in range(0, len(letters), length)]
    return WordList.of(words + [word[::-1] for word in words[:3]])


def plain_sets(word_list, size):
    """By networkx's clique enumeration, on a graph built from sets of letters."""
    groups = {}
    for word in word_list.words:
        if len(set(word)) == len(word):
            groups.setdefault(frozenset(word), []).append(word)
    graph = networkx.Graph(pair for pair in combinations(groups, 2) if not pair[0] & pair[1])
    graph.add_nodes_from(groups)
    found = []
    for clique in networkx.enumerate_all_cliques(graph):
        if len(clique) > size:
            break
        if len(clique) == size:
            found.append(tuple(sorted(tuple(groups[letters]) for letters in clique)))
    return sorted(found)


def plain_counts(word_list, size):
    by_size = [plain_sets(word_list, k) for k in range(1, size + 1)]
    return [
        counting.SetCount(k, len(sets), sum(prod(map(len, found)) for found in sets))
        for k, sets in enumerate(by_size, 1)
    ]


def feasible(word_list, size):
    return min(size, 2) if len(word_list) > 36 else size


@given(small_lists(), st.integers(1, 5))
def test_the_search_agrees_with_networkx(word_list, size):
    size = feasible(word_list, size)
    found = list(disjoint_sets(word_list, size))
    assert sorted(each.words for each in found) == plain_sets(word_list, size)
    for words, missing in map(astuple, found):
        assert sorted(missing + "".join(group[0] for group in words)) == list(word_list.alphabet)


@given(small_lists(), st.integers(1, 4))
def test_counting_agrees_with_networkx(word_list, size):
    size = feasible(word_list, size)
    classes = AnagramClasses(word_list)
    assert counting.count_by_search(classes, size, 10**9) == plain_counts(word_list, size)


@given(small_lists(alphabets=(4, 9, 14, 20)), st.integers(1, 6))
def test_the_sieve_agrees_with_networkx(word_list, size):
    assert counting.count_by_sieve(AnagramClasses(word_list), size) == plain_counts(word_list, size)


@given(small_lists())
def test_the_graph_joins_disjoint_words(word_list):
    graph = disjoint_graph(word_list)
    assert sorted(graph) == [found[0][0] for found in plain_sets(word_list, 1)]
    pairs = [(first[0], second[0]) for first, second in plain_sets(word_list, 2)]
    assert sorted(map(tuple, map(sorted, graph.edges))) == pairs


@pytest.mark.parametrize("output_format", ["table", "json", "csv"])
@pytest.mark.parametrize("alphabet", ["abcdefg", "abcdefghijklmnopq", "äßéкλ𐐨语abc"])
def test_each_format_spells_what_the_api_finds(cli, word_file, output_format, alphabet):
    rng = random.Random(0)
    words = ["".join(rng.sample(alphabet, 2)) for _ in range(30)]
    path = word_file(" ".join(words))
    shape = ["--length", 2, "--size", 3]
    text = cli("five", "--words", path, *shape, "--format", output_format).stdout
    expected = list(disjoint_sets(WordList.of(words), 3))
    joined = [
        [" ".join(map("/".join, words)), missing] for words, missing in map(astuple, expected)
    ]
    assert expected
    if output_format == "json":
        assert json.loads(text) == json.loads(json.dumps([vars(each) for each in expected]))
    elif output_format == "csv":
        assert list(csv.reader(io.StringIO(text))) == [["words", "missing"], *joined]
    else:
        assert [line.split(maxsplit=1)[::-1] for line in text.splitlines()[1:]] == joined


@pytest.mark.parametrize(("name", "counts"), [("original", (10, 11)), ("nyt", (23, 25))])
def test_bundled_lists(name, counts):
    found = list(disjoint_sets(bundled_list(name)))
    assert (len(found), sum(prod(map(len, each.words)) for each in found)) == counts


def test_words_alpha(cli, reference):
    result = cli("five", "--words", reference / "words_alpha.txt", "--format", "csv")
    solutions = (reference / "words_alpha.solutions.txt").read_text().splitlines()
    assert sorted(row["words"] for row in csv.DictReader(io.StringIO(result.stdout))) == solutions
    assert "Read 15,920 words, skipped 5,745" in result.stderr
    assert "merged 4,198" in result.stderr


def test_words_alpha_counts(cli, reference):
    result = cli("five", "--words", reference / "words_alpha.txt", "--count", "--format", "json")
    assert [tuple(row.values()) for row in json.loads(result.stdout)] == [
        (1, 5_977, 10_175),
        (2, 3_213_696, 7_641_781),
        (3, 95_866_204, 257_794_128),
        (4, 26_133_319, 56_692_666),
        (5, 538, 831),
    ]


@pytest.mark.more
@pytest.mark.parametrize("jobs", [1, 2])
def test_long_searches_keep_the_order(cli, monkeypatch, jobs):
    short = cli("five", "--list", "original", "--size", 4, "--limit", 60_000).stdout
    monkeypatch.setattr(batches, "SHORT_SEARCH_TESTS", 10_000)
    monkeypatch.setattr(batches, "TESTS_PER_TASK", 5_000)
    long = cli("five", "--list", "original", "--size", 4, "--limit", 60_000, "--jobs", jobs).stdout
    assert long.count("\n") == 60_001
    assert long == short
    assert cli("five", "--jobs", jobs).stdout.count("\n") == 24


@pytest.mark.parametrize(("limit", "count"), [(0, 0), (3, 3), (99, 23)])
def test_limit(cli, limit, count):
    assert len(json.loads(cli("five", "--limit", limit, "--format", "json").stdout)) == count


def test_shapes_that_cannot_fit(cli, word_file):
    result = cli("five", "--size", 6, "--format", "json")
    assert json.loads(result.stdout) == []
    assert "need 30 distinct letters" in result.stderr
    assert cli("five", "--words", word_file("geese"), "--format", "csv").stdout == "words,missing\n"
    assert list(map(astuple, count_disjoint_sets(WordList.of(["geese"]), 2))) == [
        (1, 0, 0),
        (2, 0, 0),
    ]


def test_a_final_letter_is_its_ordinary_form(cli, word_file):
    words = "ας σε το σς"
    expected = [((("ας",), ("το",)), "ε"), ((("σε",), ("το",)), "α")]
    assert sorted(map(astuple, disjoint_sets(WordList.of(words.split()), 2))) == expected
    text = cli(
        "five", "--words", word_file(words), "--length", 2, "--size", 2, "--format", "csv"
    ).stdout
    assert sorted(text.split("\n")[1:-1]) == ["ας το,ε", "σε το,α"]


def test_too_many_to_count_is_refused(monkeypatch):
    monkeypatch.setattr(counting, "MAX_TESTS", 100_000)
    word_list = WordList.of(map("".join, combinations(LETTERS[:40], 2)))
    with pytest.raises(WordleGraphError, match="use `size=` 1"):
        count_disjoint_sets(word_list, 3)


def test_graphml(cli, tmp_path, monkeypatch):
    cli("five", "--graphml", tmp_path / "five.graphml")
    graph = networkx.read_graphml(tmp_path / "five.graphml")
    assert networkx.utils.graphs_equal(
        networkx.Graph(graph.edges), networkx.Graph(disjoint_graph(solutions_only=True).edges)
    )
    assert sum(len(clique) == 5 for clique in networkx.find_cliques(graph)) == 23
    assert sum(sets for _, sets in graph.nodes(data="sets")) == 5 * 23
    monkeypatch.setattr(network, "MAX_EDGES", 1_000)
    with pytest.raises(WordleGraphError, match="over 1,000 edges"):
        disjoint_graph()


@pytest.mark.parametrize("words", ["äß éк λ语 äк bc", "ab bc"])
def test_graphml_holds_the_graph_that_the_api_gives(cli, word_file, words):
    shape = ["--words", word_file(words), "--length", 2, "--size", 2]
    graph = networkx.parse_graphml(cli("five", *shape, "--graphml", "-").stdout)
    expected = disjoint_graph(WordList.of(words.split()), solutions_only=True, size=2)
    assert dict(graph.nodes(data=True)) == dict(expected.nodes(data=True))
    assert list(graph.edges) == list(expected.edges)


def test_graphml_is_written_though_nobody_reads_the_sets(tmp_path):
    assert (
        unread("five", "--size", 4, "--limit", 9_000, "--graphml", tmp_path / "g").returncode == 0
    )
    assert sum(n for _, n in networkx.read_graphml(tmp_path / "g").nodes(data="sets")) == 4 * 9_000


def test_a_table_cut_to_its_limit_finds_the_same_sets(monkeypatch):
    whole = list(disjoint_sets(bundled_list("original")))
    monkeypatch.setattr(cliques, "MAX_TABLE_ENTRIES", 20_000)
    assert len(cliques.key_table(AnagramClasses(bundled_list("original")), 8).masks) <= 20_000
    assert list(disjoint_sets(bundled_list("original"))) == whole


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(cores() < 2, reason="one core gets no workers")
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("how", ["interrupt", "close", "kill"])
def test_stopping_a_long_search_leaves_no_worker(how):
    command = [sys.executable, "-m", "wordle_graph", "five", "--size", "4", "--jobs", "2"]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(60_000_000)
        family = [process, *process.children()]
        assert len(family) >= 3
        if how == "interrupt":
            for member in reversed(family):  # The parent last, since it ends the others.
                member.send_signal(signal.SIGINT)
        elif how == "kill":
            process.kill()
        process.stdout.close()
        try:
            deadline = time.monotonic() + 30
            while any(map(is_at_work, family)) and time.monotonic() < deadline:
                time.sleep(0.05)
            assert not any(map(is_at_work, family))
        finally:
            for member in filter(is_at_work, family):
                member.kill()
        assert b"Traceback" not in process.stderr.read()


def size_or_death(members):
    if multiprocessing.parent_process():
        os._exit(1)
    return len(members)


@pytest.mark.skipif(cores() < 2, reason="one core gets no workers")
def test_a_worker_that_dies_is_reported():
    with pytest.raises(WordleGraphError, match="ended early"):
        sum(batches.member_batches(AnagramClasses(bundled_list()), 4, size_or_death, jobs=2))


def test_a_task_with_too_many_sets_to_send_is_left_to_the_main_process(monkeypatch):
    plan = AnagramClasses(bundled_list("original")), 3, len, 0, 100
    found = sum(batches._LongSearch(*plan).results(0))
    monkeypatch.setattr(batches, "MOST_SETS_SENT", found - 1)
    assert batches._LongSearch(*plan).results(0) is None
