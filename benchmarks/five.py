"""The disjoint-word search on words_alpha.txt, against a peer or a plain baseline.

For the C peer, build stew675/standup5x5 outside this repository with `make s25 CC=gcc`, and give
--c-peer 'cd THAT_FOLDER && ./s25 -v -t 1 -f words_alpha.txt'.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile

from common import COMMAND, REFERENCE_DATA, at_most, faster, memory, python, race, released, seconds

from wordle_graph import read_list
from wordle_graph.disjoint.batches import member_batches
from wordle_graph.disjoint.cliques import AnagramClasses

WORDS = REFERENCE_DATA / "words_alpha.txt"


def nested_loops() -> None:
    """Take the rarest unused letter, and loop over the words that have it, or skip it once."""
    words = [set(word) for word in WORDS.read_text().split() if len(word) == len(set(word)) == 5]
    letters = sorted(set().union(*words), key=lambda letter: sum(letter in w for w in words))
    masks = {sum(1 << letters.index(letter) for letter in word) for word in words}
    blocks = [[mask for mask in masks if mask & -mask == 1 << bit] for bit in range(26)]

    def count(used: int, wanted: int, may_skip: bool) -> int:
        if not wanted:
            return 1
        bit = (~used & (used + 1)).bit_length() - 1
        found = sum(count(used | m, wanted - 1, may_skip) for m in blocks[bit] if not m & used)
        return found + (may_skip and count(used | 1 << bit, wanted, False))

    assert count(0, 5, True) == 538


def search_alone(c_peer: str) -> None:
    """Each side on one thread, from words in memory to sets found."""
    classes = AnagramClasses(read_list(WORDS))
    ours, theirs = [], []
    for _ in range(21):
        ours.append(seconds(lambda: list(member_batches(classes, 5, len))))
        output = subprocess.check_output(c_peer, shell=True, text=True)
        theirs.append(float(re.findall(r"Main Algorithm\s*=\s*([\d.]+)", output)[0]))
    at_most("search alone vs C", statistics.median(ours), statistics.median(theirs), 6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="shell command of a solver to beat")
    parser.add_argument("--c-peer", help="shell command that prints 'Main Algorithm = SECONDS'")
    parser.add_argument("--baseline", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.baseline:
        return nested_loops()

    if options.c_peer:
        search_alone(options.c_peer)
    five = [COMMAND, "five", "--words", str(WORDS)]
    peer = options.peer or [sys.executable, __file__, "--baseline"]
    ours, before, imports, count, theirs = race(
        five, [*released(), *five[1:]], python("import numpy, click"), [*five, "--count"], peer
    )
    at_most("five vs the release", ours.seconds, before.seconds, 1)
    faster(f"five vs {'peer' if options.peer else 'nested loops'}", ours.seconds, theirs.seconds, 1)
    at_most("five vs importing numpy and click", ours.seconds, imports.seconds, 2.5)
    memory("five", ours, 150)
    at_most("five --count vs five", count.seconds, ours.seconds, 10)
    memory("five --count", count, 400)

    large = [*five, "--size", "6", "--length", "4", "--jobs"]
    one, two = race([*large, "1"], [*large, "2"], rounds=1)
    faster("6 x 4, two cores vs one", two.seconds, one.seconds, 1.2)
    memory("6 x 4, one core", one, 500)
    memory("6 x 4, two cores: largest process times three", two._replace(megabytes=3 * two[1]), 500)

    with tempfile.TemporaryDirectory() as folder:
        [pairs] = race([*five, "--size", "2", "--graphml", f"{folder}/pairs.graphml"], rounds=1)
    memory("five --graphml, 3.2 million edges", pairs, 150)
    return None


if __name__ == "__main__":
    main()
