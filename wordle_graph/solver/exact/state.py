"""The arrays that the compiled search works on.

Here an *answer* is a number among the words being searched for, and a *guess* is a place in the
matrix, which holds guesses in blocks of 32.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Members = NDArray[np.uint16]
"""A set of answers, in increasing order."""
Numbers = NDArray[np.int64]

IMPOSSIBLE = 2**40
"""The cost of a set that no strategy solves in the guesses left."""
ABANDONED = -1
MANY = 255
"""A count of groups that no longer fits a byte, and so bounds nothing."""
LINE = 64

STEPS_LEFT, BREADTH, SLOTS_USED, ARENA_USED = range(4)
START, END, RULES, BOUND, STAGE = range(5)
FRESH, SCANNED, EXACT = range(3)


class State(NamedTuple):
    # Shared by all threads, and never changed by a search.
    cells: Bytes
    """For each block and answer, one cache line: the 32 guesses' bits, then their planes.

    Each guess numbers its own patterns from 0, and pattern 8p + b is bit b of plane p.
    """
    planes: Bytes
    """How many planes each block uses; 0 if a guess in it makes too many groups for bytes."""
    guess_of: Numbers
    ceilings: Bytes
    """Rows of upper bounds on each guess's groups: one for each fact, then for each rule."""
    facts: Bytes
    """At [answer, fact]: whether it holds, as in "has no E"."""
    rules: Numbers
    """For each guess, the ceiling of "has this letter here" for each position, then of "has this
    many copies". Hard mode's demands are a bitmask over the row of a set's first answer. Normal
    mode has no columns.
    """
    stop: Bytes

    # One thread's own. The first five have a row for each level of the search.
    members: Members
    counts: Bytes
    """Each guess's groups, plus one for a candidate; or an upper bound, where that was enough."""
    live: Numbers
    """How many blocks have a useful guess, then for each: its largest count << 32 | its number."""
    order: Numbers
    groups: Numbers
    tally: Numbers
    """A counter for each cell value, all zero between uses."""
    scratch: Numbers
    slots: Numbers
    arena: Members
    meter: Numbers
