"""Loading and querying, on a throwaway server with a 1 GB heap.

Name parts to run only those: python benchmarks/graph.py models results scaling
"""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from common import COMMAND, at_most, faster, seconds

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.servers import local, random_list, run, value, wipe
from wordle_graph import bundled_list, load, query, unload
from wordle_graph.graph.candidates import candidates_cypher, candidates_in_graph
from wordle_graph.graph.database import Database
from wordle_graph.graph.queries import ladder_in_graph
from wordle_graph.graph.write_back import write_network
from wordle_graph.rules import deduce

CLUE = "C a l! i! H"
MERGE_EACH_WORD = """
MERGE (list:WordList {name: 'baseline'})
WITH list UNWIND $words AS name
MERGE (word:Word {name: name})
MERGE (word)-[:IN_LIST {tier: 'guess'}]->(list)
"""
MERGE_EACH_WORD += "".join(
    f"""
MERGE (at{i}:CharAtPos {{idx: {i}, char: substring(name, {i}, 1)}}) MERGE (word)-[:HAS]->(at{i})
MERGE (c{i}:Char {{char: substring(name, {i}, 1)}}) MERGE (word)-[:POS{i}]->(c{i})
MERGE {f"(at{i - 1})-[:NEXT]" if i else "(word)-[:STARTS]"}->(at{i})"""
    for i in range(5)
)
# The clue in a player's order: letters found, letters absent, then greens and the yellow's place.
USUAL = """
MATCH (word:Word)
WHERE all(c IN ['a'] WHERE EXISTS {{ (word)-{0} {{char: c}}) }})
  AND none(c IN ['l', 'i'] WHERE EXISTS {{ (word)-{0} {{char: c}}) }})
  AND all(tile IN [[0, 'c', true], [1, 'a', false], [4, 'h', true]] WHERE tile[2] = EXISTS {{
    (word)-{0} {{char: tile[1]}}) WHERE {1} }})
RETURN collect(word.name)
"""
USUALS = {
    1: USUAL.format("[:HAS]->(at:CharAtPos", "at.idx = tile[0]"),
    2: USUAL.format("[r]->(:Char", "type(r) = 'POS' + tile[0]"),
}
# The quickest scan found, which the first green cuts short for most words.
SCAN = """
MATCH (word:Word)
WHERE all(i IN range(0, 4) WHERE EXISTS { MATCH %s AND c.char IN $allowed[i] })
  AND word.name CONTAINS 'a'
RETURN collect(word.name)
"""
SCANS = {
    1: SCAN % "(word)-[:HAS]->(c:CharAtPos) WHERE c.idx = i",
    2: SCAN % "(word)-[r]->(c:Char) WHERE type(r) = 'POS' + i",
}
ALLOWED = [[c for c in ascii_lowercase if deduce([CLUE], 5).allows(i, c)] for i in range(5)]
# Each in model 1, in model 2, and on the words' names.
QUESTIONS = {
    "Words that start with C": (
        "MATCH (:CharAtPos {idx: 0, char: 'c'})<-[:HAS]-(w) RETURN count(w) AS n",
        "MATCH (:Char {char: 'c'})<-[:POS0]-(w) RETURN count(w) AS n",
        "MATCH (w:Word) WHERE w.name STARTS WITH 'c' RETURN count(w) AS n",
    ),
    "Words with a Z in third place": (
        "MATCH (:CharAtPos {idx: 2, char: 'z'})<-[:HAS]-(w) RETURN count(w) AS n",
        "MATCH (:Char {char: 'z'})<-[:POS2]-(w) RETURN count(w) AS n",
        "MATCH (w:Word) WHERE substring(w.name, 2, 1) = 'z' RETURN count(w) AS n",
    ),
    "Words with an A anywhere": (
        "MATCH (:CharAtPos {char: 'a'})<-[:HAS]-(w) RETURN count(DISTINCT w) AS n",
        "MATCH (:Char {char: 'a'})<--(w) RETURN count(DISTINCT w) AS n",
        "MATCH (w:Word) WHERE w.name CONTAINS 'a' RETURN count(w) AS n",
    ),
    "Words that fit `crane=bygbb`": (
        *(
            candidates_cypher(bundled_list("nyt"), "crane=bygbb", model).replace(
                ", member.tier AS tier", ""
            )
            for model in (1, 2)
        ),
        "MATCH (w:Word) WHERE w.name =~ '(?=.*r)(?!.*[cne]).[^r]a..' "
        "MATCH (w)-[:IN_LIST]->(list) WHERE list.name = 'nyt' RETURN w.name AS word ORDER BY word",
    ),
    "How often each letter is in each place": (
        "MATCH (at:CharAtPos) RETURN at.idx AS i, at.char AS c, COUNT { (at)<-[:HAS]-() } AS n "
        "ORDER BY i, c",
        "MATCH (char:Char)<-[r]-() WITH char, type(r) AS place, count(*) AS n "
        "RETURN toInteger(substring(place, 3)) AS i, char.char AS c, n ORDER BY i, c",
        "MATCH (w:Word) UNWIND range(0, 4) AS i "
        "RETURN i, substring(w.name, i, 1) AS c, count(*) AS n ORDER BY i, c",
    ),
}


def medians(rounds: list[tuple[float, ...]]) -> list[float]:
    return list(map(statistics.median, zip(*rounds, strict=True)))


def warm_race(ours: Callable[[], None], theirs: Callable[[], None]) -> list[float]:
    """The server's Java needs some hundred runs of a query to reach its full speed."""
    for _ in range(300):
        ours()
    return medians([(seconds(ours), seconds(theirs)) for _ in range(11)][2:])


def loading(database: Database) -> None:
    words = bundled_list("original")
    rounds = []
    for _ in range(9):
        wipe(database)
        first = seconds(lambda: load(database, words))
        again = seconds(lambda: load(database, words))
        wipe(database)
        merged = seconds(lambda: run(database, MERGE_EACH_WORD, words=words.words))
        rounds.append((first, again, merged))
    first, again, merged = medians(rounds[2:])
    faster("first load vs MERGE for each word", first, merged, 2)
    at_most("repeated load vs first", again, first, 0.1)


def querying(database: Database) -> None:
    words = bundled_list("original")
    wipe(database)
    load(database, words)
    scans = [("a scan with EXISTS", USUALS, 20), ("the quickest scan", SCANS, 1)]
    for (name, queries, factor), model in product(scans, (1, 2)):

        def ours(model=model):
            assert len(candidates_in_graph(database, words, [CLUE], model)) == 2

        def theirs(scan=queries[model]):
            assert len(value(database, scan, allowed=ALLOWED)) == 2

        faster(f"candidates on model {model} vs {name}", *warm_race(ours, theirs), factor)


def models(database: Database) -> None:
    """Prints the cells of "Which to use" in docs/graph.adoc."""
    wipe(database)
    load(database, bundled_list("nyt"))
    for question, forms in QUESTIONS.items():
        tables = [query(database, f"PROFILE {form}") for form in forms]
        assert tables[0].rows == tables[1].rows == tables[2].rows
        runs = [partial(database.read, form) for form in forms]
        times = medians([tuple(map(seconds, runs)) for _ in range(150)][100:])
        cells = (
            f"{t.db_hits:,} hits, {1000 * s:.1f} ms" for t, s in zip(tables, times, strict=True)
        )
        print("|" + " |".join([question, *cells]))


def results(database: Database) -> None:
    login = {"NEO4J_URI": database.address.uri, "NEO4J_PASSWORD": database.address.password}

    def load_with(*options: str) -> float:
        wipe(database)
        command, quiet = [COMMAND, "load", *options], {"capture_output": True, "check": True}
        return seconds(partial(subprocess.run, command, env=os.environ | login, **quiet))

    rounds = [(load_with("--with-results"), load_with()) for _ in range(5)]
    at_most("load --with-results vs load", *medians(rounds[1:]), 5)


def scaling(database: Database) -> None:
    def costs(count: int) -> tuple[float, float]:
        """Of a load and an unload, for each 1,000 words."""
        words = random_list(count)
        loaded = seconds(lambda: load(database, words))
        unloaded = seconds(lambda: unload(database, words.name))
        return 1000 * loaded / count, 1000 * unloaded / count

    wipe(database)
    before = [costs(15_000) for _ in range(4)][2:]
    large = costs(150_000)
    small = medians([*before, costs(15_000), costs(15_000)])
    at_most("load per 1,000 words: 150,000 vs 15,000", large[0], small[0], 1.5)
    at_most("unload per 1,000 words: 150,000 vs 15,000", large[1], small[1], 1.5)


def ladders(database: Database) -> None:
    words = bundled_list("nyt")
    wipe(database)
    write_network(database, words)

    def candidates() -> None:
        assert candidates_in_graph(database, words, [CLUE], 1)

    for _ in range(300):
        candidates()
    for tier, steps in (("guess", 7), ("answer", 8)):

        def ladder(tier=tier, steps=steps):
            assert ladder_in_graph(database, "black", "white", words, tier).steps == steps

        at_most(f"ladder through tier {tier} vs candidates", *warm_race(ladder, candidates), 5)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (loading, results, querying, models, ladders, scaling)}
    with (
        tempfile.TemporaryDirectory() as folder,
        local(Path(folder)) as address,
        Database(address) as opened,
    ):
        for name in sys.argv[1:] or parts:
            parts[name](opened)
