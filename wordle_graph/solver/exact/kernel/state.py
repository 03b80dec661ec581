"""The arrays that the compiled search works on.

Here an *answer* is a number among the words being searched for, which go by falling weight. A
*guess* is a column of the matrix, which holds guesses in *blocks* of LANES. A *level* is a depth of
the search: level 0 is the set of all answers, and level 1 the set that was asked about.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Members = NDArray[np.uint16]
"""A set of answers in increasing order, so the heaviest comes first."""
Numbers = NDArray[np.int64]
Records = NDArray[Any]

LANES = 64
"""A byte for each guess of a block fills one cache line."""
IMPOSSIBLE = 2**59
"""The plain search's infinity. A few of them can be added up in 64 bits."""
ABANDONED = -1
"""In place of a result, once the steps are spent or the search is told to stop."""
NO_GUESS = -2
ANY_GUESS = -3
"""For `evaluate`: whichever guess is best."""
MANY = 255
"""The most that a byte holds. As a count of groups it means "any number", and bounds nothing."""

STEPS_PER_BLOCK = 4
"""A *step* is one word against one block. This is the work around that, in the same unit."""

FRESH, SCANNED, EXACT = range(3)
"""The stages of a bound: not yet raised by a whole scan, raised by one, and the cost itself."""
SURVEY, EVALUATE, FIT = range(3)
"""The questions that `ask` takes."""
MEAN_LEFT, ENTROPY, WORST_CASE, GROUPS = range(4)
"""The measures by which pairs are scored."""
BIT = 2**24
"""The unit in which a pair's entropy is a whole number."""


def _record(*fields: str) -> np.dtype[Any]:
    return np.dtype([(name, np.int64) for name in fields], align=True)


CONTROL = _record("steps_left", "breadth", "loss", "probes", "slots_used", "arena_used", "splits")
"""`breadth` is how many guesses are tried for a set, and `loss` the price of a lost game. Guesses
from `probes` on are played only as candidates. `splits` counts the guesses that were tried."""
FRAME = _record(
    "live", "even", "best_guess", "low", "high", "next_low", "cursor", "played", "split", "coloured"
)
"""A level's last scan: its number of live blocks, whether its words weigh the same, its best guess,
and how far `next_guess` has come. Then the guess being tried, its number among all `splits`, and
the number of the one that `colours` is for."""
BLOCK = _record("number", "most_groups", "least_excess")
GROUP = _record("start", "end", "demands", "bound", "stage")
SLOT = np.dtype(
    [("tag", "i8"), ("bound", "i8"), ("start", "u4"), ("check", "u2"), ("stage", "u2")], align=True
)


class State(NamedTuple):
    # Shared by all threads, and never changed by a search.
    cells: Bytes
    """At [block, answer, lane], flattened: the pattern, as each guess numbers its own from 0."""
    overflow: NDArray[np.uint16]
    """The same, where a cell is MANY. Only words of over five letters have so many patterns."""
    guess_of: Numbers
    weights: Numbers
    ones: Numbers
    """Weights for questions to which weights make no difference."""
    families: Members
    """At [place, answer]: a number shared by the answers that differ in that place alone."""
    facts: Bytes
    """For each answer, a bit for each fact that holds for it, such as "has no E"."""
    most_groups: Bytes
    """For each fact, the highest of its ceilings. Facts are in this order, lowest first."""
    ceilings: Bytes
    """Rows of upper bounds on each guess's groups: one for each fact, then for each demand."""
    meets: Numbers
    """For each guess, the ceiling rows of the *demands* that hard mode could make and it would
    meet: "this letter here" for each place, then "this many copies". A set's demands are a bitmask
    over the row of its first answer. Normal mode has no columns.
    """
    letters: Numbers
    """Each guess's, in ultra-hard mode alone. There a set's demands are all the clues that led to
    it, which no mask could hold, so they are the number of the split that made it.
    """
    stop: Bytes

    # One thread's own, with a row for each level.
    frames: Records
    members: Members
    """The groups of the guess on the level above, and after them one family."""
    groups: Records
    blocks: Records
    """The *live* blocks, which have a guess that splits the set, by falling ceiling."""
    counts: Bytes
    """How many groups each guess of a live block makes, or an upper bound where that was enough."""
    excess: NDArray[np.uint32]
    """A lower bound on each guess's excess. It is kept only if the weights are not even."""
    colours: Numbers
    """In ultra-hard mode: the pattern that the guess being tried gets from each legal guess."""
    lightest: Numbers
    """At [level, k]: the weight of all words but the k heaviest, the least excess of k groups."""

    # One thread's own.
    control: Records
    tally: Numbers
    """A counter for each pattern, family or count, all zero between uses."""
    scratch: Numbers
    slots: Records
    arena: Members
