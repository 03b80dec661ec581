"""Writing the matrix of patterns, and reading it one cell or one block at a time."""

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.exact.kernel.compiling import as_int, inner
from wordle_graph.solver.exact.kernel.state import (
    LANES,
    MANY,
    STEPS_PER_BLOCK,
    Bytes,
    Members,
    Numbers,
    State,
)
from wordle_graph.solver.exact.kernel.vectors import (
    HALF,
    PATTERNS_AT_ONCE,
    Vector,
    add_times,
    count_marks,
    differences,
    filled,
    largest,
    least,
    less,
    load,
    mark,
    next_run,
    no_marks,
    plus,
    prefetch,
)

FEW_WORDS = 48
"""Up to here, comparing every pair of words is less work than marking bits."""
SAMPLE = 300
"""So many answers are enough to show a guess's common patterns."""


@inner
def pack(
    codes: NDArray[np.uint32],
    cells: Bytes,
    overflow: NDArray[np.uint16],
    counts: Bytes,
    tables: NDArray[np.uint32],
) -> int:
    """Fill one block from up to LANES guesses' codes, which it overwrites.

    Patterns are numbered as they come twice in a sample, and then as they come at all, so that the
    common ones are early. `tables` is room to work: three rows of zeros, a column for each code.
    """
    numbers, sampled, coded = tables[0], tables[1], tables[2]
    lanes, answers = codes.shape
    for lane in range(lanes):
        row, made = codes[lane], 0
        sample_end = answers if answers > SAMPLE else 0
        for code in row[: sample_end : answers // SAMPLE + 1]:
            sampled[code] += 1
            if sampled[code] == 2:
                coded[made], numbers[code], made = code, made + 1, made + 1
        for answer in range(answers):
            code = row[answer]
            if not numbers[code]:
                coded[made], numbers[code], made = code, made + 1, made + 1
            row[answer] = numbers[code] - 1
        for code in coded[:made]:
            numbers[code] = sampled[code] = 0
        counts[lane] = min(made, MANY)
        for answer in range(answers if made > MANY else 0):
            if row[answer] >= MANY:
                overflow[answer * LANES + lane] = row[answer]
    for answer in range(answers):
        for lane in range(lanes):
            cells[np.uint64(answer * LANES + lane)] = min(codes[lane, answer], MANY)
    return 0


@inner
def column(answers: int, guess: int) -> int:
    """Where a guess's cell for the first answer is."""
    lane = guess & (LANES - 1)
    return (guess - lane) * answers + lane


@inner
def pattern(cells: Bytes, overflow: NDArray[np.uint16], start: int, answer: int) -> np.uint64:
    """A number that is equal for two answers exactly when the column's guess colours them alike."""
    at = np.uint64(start + as_int(answer) * LANES)
    return np.uint64(cells[at]) if cells[at] < MANY else np.uint64(overflow[at])


@inner
def count_groups(
    state: State, start: int, upcoming: int, members: Members, ceiling: Vector, enough: int
) -> Vector:
    """For a whole block at once, up to the `ceiling`. The counts may be high if none is over
    `enough`, and where cells overflow, since each of those counts as a group.

    The search spends most of its time here, so it asks ahead for the block at `upcoming`.
    """
    state.control[0].steps_left -= len(members) + STEPS_PER_BLOCK
    cells, total, first = state.cells, filled(0), 0
    if len(members) <= FEW_WORDS and not len(state.overflow):
        for index in range(len(members)):
            prefetch(cells, upcoming + as_int(members[index]) * LANES)
            numbers, is_new = load(cells, start + as_int(members[index]) * LANES), filled(1)
            for earlier in range(index):
                others = load(cells, start + as_int(members[earlier]) * LANES)
                is_new = least(is_new, differences(numbers, others))
            total = plus(total, is_new)
        return least(total, ceiling)

    # A pass tells some patterns apart, and takes each word with a later one for a group.
    while True:
        low = _marked(no_marks(), cells, start, upcoming, members, first)
        high = _marked(no_marks(), cells, start + HALF, upcoming, members, first)
        marked, _, later = count_marks(low, high)
        total, first = plus(total, marked), first + PATTERNS_AT_ONCE
        most = least(plus(total, later), ceiling)
        if first > MANY or not largest(least(less(most, total), less(most, filled(enough)))):
            return most


@inner
def weigh_groups(
    state: State,
    start: int,
    upcoming: int,
    members: Members,
    ends: Numbers,
    ceiling: Vector,
    excess: NDArray[np.uint32],
    too_much: int,
) -> tuple[Vector, int]:
    """The same for uneven weights. It adds to each guess's `excess`, and returns the lowest too.

    The words go in runs that stop at `ends`, each at the weight of its run's last word. The heavy
    ones come first, and mostly show every excess to be `too_much`, which leaves the rest unread.
    """
    cells, total, first, lowest = state.cells, filled(0), 0, 0
    while True:
        low, high, marked, later, begin = no_marks(), no_marks(), filled(0), filled(0), 0
        for end in ends:
            low = _marked(low, cells, start, upcoming, members[begin:end], first)
            high = _marked(high, cells, start + HALF, upcoming, members[begin:end], first)
            state.control[0].steps_left -= end - begin + STEPS_PER_BLOCK
            before, begin = marked, end
            marked, told, later = count_marks(low, high)
            repeats = less(plus(told, before), marked)
            lowest = add_times(excess, repeats, state.weights[members[end - 1]])
            if lowest >= too_much:
                return ceiling, lowest
        total, first = plus(total, marked), first + PATTERNS_AT_ONCE
        if first > MANY or not largest(least(later, ceiling)):
            return least(plus(total, later), ceiling), lowest


@inner
def _marked(
    marks: Vector, cells: Bytes, start: int, upcoming: int, members: Members, first: int
) -> Vector:
    marks = next_run(marks)
    for answer in members:
        prefetch(cells, upcoming + as_int(answer) * LANES)
        marks = mark(marks, cells, start + as_int(answer) * LANES, first)
    return marks
