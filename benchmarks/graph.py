"""Loading and querying, on a throwaway server with a 1 GB heap, against the usual slow ways."""

import random
import statistics
import sys
import tempfile
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from common import at_most, faster, seconds

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.servers import local, run, value, wipe
from wordle_graph import WordleGraphError, WordList, bundled_list, load, unload
from wordle_graph.graph.candidates import candidates_in_graph
from wordle_graph.graph.capacity import word_limit
from wordle_graph.graph.database import Database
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
    first, again, merged = map(statistics.median, zip(*rounds[2:], strict=True))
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

        for _ in range(300):
            ours()
        pairs = [(seconds(ours), seconds(theirs)) for _ in range(11)][2:]
        medians = map(statistics.median, zip(*pairs, strict=True))
        faster(f"candidates on model {model} vs {name}", *medians, factor)


def scaling(database: Database) -> None:
    def random_list(count: int) -> WordList:
        rng, words = random.Random(count), set()
        while len(words) < count:
            words.add("".join(rng.choices(ascii_lowercase, k=5)))
        return WordList.of(words)

    def load_and_unload(words: WordList) -> tuple[float, float]:
        return seconds(lambda: load(database, words)), seconds(lambda: unload(database, words.name))

    wipe(database)
    limit = word_limit(database, 5)
    small, large = map(load_and_unload, [random_list(limit // 10), random_list(limit)])
    at_most(f"load of {limit:,} words, the limit, vs a tenth", large[0], small[0], 12)
    at_most("unload of the same", large[1], small[1], 12)
    try:
        load(database, random_list(129_720))
    except WordleGraphError as refusal:
        print(f"Ten times the original list: {refusal}")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        local(Path(folder)) as address,
        Database(address) as opened,
    ):
        for part in (loading, querying, scaling):
            part(opened)
