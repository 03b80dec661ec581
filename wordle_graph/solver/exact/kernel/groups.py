"""Splitting a set by one guess, and what follows for its groups."""

from wordle_graph.solver.exact.kernel.cells import column, pattern
from wordle_graph.solver.exact.kernel.compiling import as_int, inlined, inner
from wordle_graph.solver.exact.kernel.state import Members, State

STEPS_PER_WORD = 8
"""The work of splitting and bounding, in the scan's steps."""
PATTERN_BITS = 16
"""Groups are sorted as one number, their size above their pattern."""


@inner
def split(state: State, level: int, members: Members, guess: int, small: int) -> tuple[int, int]:
    """Lay out the groups of over `small` words, largest first. Return how many, and the excess."""
    state.control[0].steps_left -= STEPS_PER_WORD * len(members)
    state.control[0].splits += 1
    state.frames[level].played, state.frames[level].split = guess, state.control[0].splits
    start, tally, found = column(len(state.guess_of), guess), state.tally, state.scratch
    made = excess = 0
    for answer in members:
        number = pattern(state.cells, state.overflow, start, answer)
        found[made] = number
        made += tally[number] == 0
        excess += state.weights[answer] * (tally[number] > 0)
        tally[number] += 1

    large = 0
    for index in range(made):
        number = found[index]
        size, tally[number] = tally[number], 0
        if size > small:
            at, key = large, size << PATTERN_BITS | number
            while at and found[at - 1] < key:
                found[at] = found[at - 1]
                at -= 1
            found[at], large = key, large + 1
    if not large:
        return 0, excess

    end = 1  # The words of the small groups all land on 0.
    for index in range(large):
        group = state.groups[level, index]
        group.start, group.end = end, end + (found[index] >> PATTERN_BITS)
        found[index] &= (1 << PATTERN_BITS) - 1
        tally[found[index]], end = group.start, group.end
    for answer in members:
        number = pattern(state.cells, state.overflow, start, answer)
        state.members[level + 1, tally[number]] = answer
        tally[number] += tally[number] > 0
    for number in found[:large]:
        tally[number] = 0
    return large, excess


@inlined
def words_of(state: State, level: int, index: int) -> Members:
    group = state.groups[level, index]
    return state.members[level + 1, group.start : group.end]


@inner
def largest_family(state: State, level: int, members: Members, small: int) -> int:
    """Lay it out after the level's groups, and return its size: 0 unless that is over `small`."""
    tally, family = state.tally, state.members[level, len(state.guess_of) + 1 :]
    size, best_place, best_number = small, -1, 0
    for place in range(len(state.families) if len(members) > small else 0):
        numbers = state.families[place]
        for answer in members:
            tally[numbers[answer]] += 1
        for answer in members:
            if tally[numbers[answer]] > size:
                size, best_place, best_number = tally[numbers[answer]], place, numbers[answer]
            tally[numbers[answer]] = 0
    if best_place < 0:
        return 0
    size = 0
    for answer in members:
        family[size] = answer
        size += state.families[best_place, answer] == best_number
    return size


@inner
def demands_on(state: State, members: Members, demands: int, part: Members) -> int:
    """Hard mode's demands on a set, as a mask for a part of it."""
    if state.letters.shape[1]:
        return demands
    meets, old, new = state.meets, state.guess_of[members[0]], state.guess_of[part[0]]
    length = meets.shape[1] // 2
    kept = demands & (1 << length) - 1
    for copy in range(length, 2 * length):
        for other in range(length, 2 * length):
            kept |= (demands >> other & 1 and meets[old, other] == meets[new, copy]) << copy
    return as_int(kept)


@inner
def demands_after(state: State, level: int, members: Members, demands: int, group: Members) -> int:
    """The demands on a group: the set's own, and what the level's guess has shown."""
    if state.letters.shape[1]:
        return as_int(state.frames[level].split)
    meets, new, guess = state.meets, state.guess_of[group[0]], state.frames[level].played
    length, after = meets.shape[1] // 2, demands_on(state, members, demands, group)
    for place in range(length):
        after |= (meets[new, place] == meets[guess, place]) << place
        for other in range(length, 2 * length):
            after |= (meets[guess, other] == meets[new, length + place]) << length + place
    return as_int(after)
