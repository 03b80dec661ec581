from itertools import combinations

from tests.servers import census, run, snapshot, value
from wordle_graph import disjoint_sets, read_list, unload
from wordle_graph.graph.write_back import write_sets

WORDS = "ab ba cd ef ac gh"
PAIRS = "MATCH (a)-[:DISJOINT_WITH]->(b) RETURN collect([a.name, b.name])"


def write(cli, path, *more, size=3):
    return cli("five", "--words", path, "--length", 2, "--size", size, "--write", *more)


def test_sets_are_replaced_and_pairs_follow(empty, cli, word_file):
    path = word_file(WORDS)
    assert empty.address.uri in write(cli, path).stderr
    first = snapshot(empty)
    assert census(empty)["DisjointSet"] == 5
    disjoint = [[a, b] for a, b in combinations(sorted(WORDS.split()), 2) if not set(a) & set(b)]
    assert sorted(value(empty, PAIRS)) == disjoint
    write(cli, path)
    assert snapshot(empty) == first

    write(cli, path, "--limit", 1)
    assert snapshot(empty) == first
    word_list = read_list(path, length=2)
    write_sets(empty, word_list, 3, list(disjoint_sets(word_list, 3))[:1])
    assert census(empty)["DisjointSet"] == 1
    members = run(empty, "MATCH (w)-[r:IN_SET]->() RETURN w.name AS name, r.slot AS slot")
    slots = {row["name"]: row["slot"] for row in members}
    apart = [[a, b] for a, b in combinations(sorted(slots), 2) if slots[a] != slots[b]]
    assert sorted(value(empty, PAIRS)) == apart
    write(cli, path, size=4)
    assert census(empty)["DisjointSet"] == 2
    unload(empty, "mine")
    assert not snapshot(empty)


def test_what_users_add_to_sets_survives(empty, cli, word_file):
    write(cli, word_file(WORDS), size=4)
    run(empty, "MATCH (s:DisjointSet) SET s.note = 'mine'")
    run(empty, "MATCH ({name: 'cd'})-[r:DISJOINT_WITH]->({name: 'ef'}) SET r.note = 'mine'")
    unload(empty, "mine")
    assert value(empty, "MATCH (s:DisjointSet) RETURN s.note") == "mine"
    assert value(empty, PAIRS) == [["cd", "ef"]]


def test_too_many_sets_are_refused(database, cli):
    result = cli("five", "--size", 2, "--write", status=1)
    assert "10,000 sets, the most that the graph stores; keep to that with --limit" in result.stderr
    assert not result.stdout
