"""Counting the groups that every guess makes of a set: where the search spends its time."""

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.exact.compiling import as_int, entry, inner
from wordle_graph.solver.exact.lanes import (
    LANES,
    bit_counts,
    both,
    either,
    equal,
    filled,
    largest,
    least,
    load,
    plus,
    prefetch,
    store,
)
from wordle_graph.solver.exact.state import LINE, MANY, STEPS_LEFT, Bytes, Members, Numbers, State

FACTS_FROM = 20
"""Smaller sets make so few groups that no fact's ceiling is low enough to matter."""
BLOCK = 2**32 - 1


@entry
def pack(codes: NDArray[np.uint32], cells: Bytes, counts: Bytes, numbers: Numbers) -> None:
    """Fill a block of cells from up to 32 guesses' patterns. `numbers` stays all zero."""
    for lane in range(len(codes)):
        row, seen = codes[lane], 0
        for answer in range(len(row)):
            cell = numbers[row[answer]]
            if not cell:
                cell = 1 << (seen & 7) | seen >> 3 << 8 if seen < 256 else seen + (32 << 8)
                numbers[row[answer]] = cell
                seen += 1
            cells[np.uint64(answer * LINE + lane)] = cell
            cells[np.uint64(answer * LINE + LANES + lane)] = cell >> 8
        if len(numbers) < len(row):
            for code in range(len(numbers)):
                numbers[code] = 0
        else:
            for code in row:
                numbers[code] = 0
        counts[lane] = min(seen, MANY)


@inner
def column(answers: int, guess: int) -> int:
    """Where a guess's cell for the first answer is."""
    return (guess >> 5) * answers * LINE + (guess & 31)


@inner
def cell(cells: Bytes, start: int, answer: int) -> np.uint64:
    """A number below 65,536 that is equal for two answers exactly when their patterns are."""
    at = start + as_int(answer) * LINE
    return np.uint64(cells[np.uint64(at)] | as_int(cells[np.uint64(at + LANES)]) << 8)


@inner
def scan(state: State, level: int, members: Members, rules: int, need: int, only_best: bool) -> int:
    """Fill `counts[level]` and `live[level]`, and return the largest count.

    A block whose ceiling is below `need` keeps that ceiling as its counts. With `only_best`, `need`
    rises to the best count so far, and a guess that separates all the words ends the scan.
    """
    counts, live, size = state.counts[level], state.live[level], len(members)
    _apply_ceilings(state, level, members, rules)
    stride = len(state.guess_of) * LINE
    best = steps = 0
    for place in range(1, live[0] + 1):
        if live[place] >> 32 < min(need, MANY):
            break
        block = live[place] & BLOCK
        planes = as_int(state.planes[block])
        if planes:
            upcoming = (live[min(place + 1, live[0])] & BLOCK) * stride
            found = _count_in_lanes(state.cells, block * stride, upcoming, members, planes)
            store(counts, block * LANES, least(found, load(counts, block * LANES)))
        else:
            _count_one_by_one(
                state.cells, block * stride, members, state.tally, counts[block * LANES :]
            )
        top = largest(load(counts, block * LANES))
        live[place] = top << 32 | block
        steps += (size + 4) * (planes + 3 >> 2 if planes else 64)
        best = max(best, top)
        if only_best:
            need = best
            if best == size:
                break
    state.meter[STEPS_LEFT] -= steps + 4 * state.live[level - 1, 0]
    for answer in members:
        guess = state.guess_of[answer]
        counts[guess] = min(counts[guess] + 1, MANY)
        best = max(best, as_int(counts[guess]))
    return best


@inner
def _apply_ceilings(state: State, level: int, members: Members, rules: int) -> None:
    """Bound each guess's groups without looking at a pattern, and sort the blocks by that.

    No guess makes more groups of a set than of one that contains it: the parent set, or all the
    answers that share a fact with it. A guess that hard mode forbids gets a ceiling of 0.
    """
    rows, width = state.scratch, state.counts.shape[1]
    row_count = 0
    for bit in range(state.rules.shape[1]):
        if rules >> bit & 1:
            rows[row_count] = state.rules[state.guess_of[members[0]], bit] * width
            row_count += 1
    counts, parent = state.counts[level], state.counts[level - 1]
    for first in range(0, state.facts.shape[1] if len(members) >= FACTS_FROM else 0, LANES):
        shared = filled(1)
        for answer in members:
            shared = both(shared, load(state.facts, answer * state.facts.shape[1] + first))
        store(counts, 0, shared)
        for lane in range(LANES):
            rows[row_count] = (first + lane) * width
            row_count += counts[lane]

    above, live, unsorted, tally = (
        state.live[level - 1],
        state.live[level],
        state.order[level],
        state.tally,
    )
    kept = highest = 0
    for place in range(1, above[0] + 1):
        block = above[place] & BLOCK
        ceiling = load(parent, block * LANES)
        for row in range(row_count):
            ceiling = least(ceiling, load(state.ceilings, rows[row] + block * LANES))
        top = largest(ceiling)
        if top > 1:
            store(counts, block * LANES, ceiling)
            unsorted[kept] = top << 32 | block
            tally[top] += 1
            kept, highest = kept + 1, max(highest, top)
    live[0], place = kept, 1
    for top in range(highest, 1, -1):
        place, tally[top] = place + tally[top], place
    for item in unsorted[:kept]:
        live[tally[item >> 32]] = item
        tally[item >> 32] += 1
    for top in range(highest + 1):
        tally[top] = 0


@inner
def _count_in_lanes(
    cells: Bytes, start: int, upcoming: int, members: Members, planes: int
) -> object:
    """For 32 guesses at once: set the bit of each answer's pattern, then count the bits."""
    total = filled(0)
    for first in range(0, planes, 4):
        a = b = c = d = filled(0)
        for index in range(len(members)):
            line = as_int(members[index]) * LINE
            prefetch(cells, upcoming + line)
            bit, plane = load(cells, start + line), load(cells, start + line + LANES)
            a = either(a, both(bit, equal(plane, filled(first))))
            b = either(b, both(bit, equal(plane, filled(first + 1))))
            c = either(c, both(bit, equal(plane, filled(first + 2))))
            d = either(d, both(bit, equal(plane, filled(first + 3))))
        total = plus(
            total, plus(plus(bit_counts(a), bit_counts(b)), plus(bit_counts(c), bit_counts(d)))
        )
    return total


@inner
def _count_one_by_one(
    cells: Bytes, start: int, members: Members, tally: Numbers, counts: Bytes
) -> None:
    for lane in range(LANES):
        groups = 0
        for answer in members:
            value = cell(cells, start + lane, answer)
            groups += 1 - tally[value]
            tally[value] = 1
        for answer in members:
            tally[cell(cells, start + lane, answer)] = 0
        counts[lane] = min(groups, as_int(counts[lane]))
