"""Lower bounds from one guess at a time (invariants 2 to 4), and from no pattern at all (8)."""

from wordle_graph.solver.exact.kernel.cells import column, pattern
from wordle_graph.solver.exact.kernel.compiling import as_int, inner
from wordle_graph.solver.exact.kernel.state import (
    IMPOSSIBLE,
    LANES,
    MANY,
    STEPS_PER_BLOCK,
    Members,
    Numbers,
    Records,
    State,
)
from wordle_graph.solver.exact.kernel.vectors import (
    both,
    filled,
    largest,
    least,
    load,
    prefetch,
    store,
)

FACTS_FROM = 20
"""Smaller sets make so few groups that no fact's ceiling is low enough to matter."""
MOST_FACTS = 4
"""A row of ceilings costs as much to read as a word does to scan, and later facts add little."""


@inner
def weigh(weights: Numbers, members: Members) -> int:
    total = 0
    for answer in members:
        total += weights[answer]
    return total


@inner
def excess_price(control: Records, guesses_left: int) -> int:
    """What each unit of excess adds to a cost: one more guess, or else the plain `lost`."""
    if guesses_left > 2:
        return 1
    return as_int(control[0].loss)


@inner
def priced(excess: int, price: int) -> int:
    """Their product, which stays at IMPOSSIBLE and so never overflows."""
    return IMPOSSIBLE if excess and price == IMPOSSIBLE else excess * price


@inner
def least_cost(
    state: State, members: Members, weights: Numbers, guess: int, sure: int, price: int, budget: int
) -> tuple[int, bool]:
    """`sure` is 2W, less a candidate's own weight. Stops early once the budget is reached."""
    start, tally = column(len(state.guess_of), guess), state.tally
    cost, seen, pairs_only = sure, 0, True
    while seen < len(members) and cost < budget:
        number = pattern(state.cells, state.overflow, start, members[seen])
        if tally[number]:
            cost += priced(weights[members[seen]], price)
            pairs_only &= tally[number] == 1
        tally[number] += 1
        seen += 1
    for answer in members[:seen]:
        tally[pattern(state.cells, state.overflow, start, answer)] = 0
    return cost, cost < budget and (pairs_only or price > 1)


@inner
def bound_by_candidates(
    state: State, level: int, members: Members, weights: Numbers, guesses_left: int
) -> tuple[int, bool, int]:
    """The bound, whether it is exact, and the candidate that gives it.

    The set is a part of the one that was scanned on the level above, and has two guesses or more.
    """
    size, twice = len(members), 2 * weigh(weights, members)
    price, lightest = excess_price(state.control, guesses_left), weights[members[size - 1]]
    best, exact, best_guess = twice + 1, False, 0
    for answer in members:
        guess, sure = state.guess_of[answer], twice - weights[answer]
        if sure >= best:  # The rest are no heavier.
            break
        ceiling = state.counts[level - 1, guess]
        if ceiling == MANY or sure + (size - ceiling) * lightest < best:
            cost, settled = least_cost(state, members, weights, guess, sure, price, best)
            if cost < best:
                best, exact, best_guess = cost, settled, guess
    return min(best, twice), exact, best_guess


@inner
def bound_by_ceiling(state: State, level: int, members: Members, guesses_left: int) -> int:
    """From the first fact that holds for the set, and no pattern at all."""
    weights, excess = state.weights, 0
    if _shared_facts(state, level, members, as_int(1)):
        most = state.most_groups[state.scratch[0]]
        excess = 0 if most == MANY else weigh(weights, members[most:])
    sure = 2 * weigh(weights, members) - as_int(weights[members[0]])
    return sure + priced(excess, excess_price(state.control, guesses_left))


@inner
def apply_ceilings(state: State, level: int, members: Members, demands: int) -> None:
    """Fill the level's `counts` with ceilings, and list its live `blocks`.

    No guess makes more groups of a set than of one that contains it: the set on the level above, or
    all the answers that share a fact with it. A guess that hard mode forbids gets a ceiling of 0.
    """
    counts, above, tally = state.counts[level], state.counts[level - 1], state.tally
    rows, facts = state.scratch, _shared_facts(state, level, members, as_int(MOST_FACTS))
    row_count = facts
    for bit in range(state.meets.shape[1]):
        rows[row_count] = state.meets[state.guess_of[members[0]], bit]
        row_count += demands >> bit & 1
    fitting_only = state.letters.shape[1] and level > 1
    if fitting_only:
        _keep_fitting(state, level, state.guess_of[members[0]])
    # The level below is free until this scan is over.
    unsorted, live, highest = state.blocks[level + 1], 0, 0
    for index in range(state.frames[level - 1].live):
        number = state.blocks[level - 1, index].number
        ceiling = load(counts if fitting_only else above, number * LANES)
        for row in rows[facts:row_count]:
            ceiling = least(ceiling, load(state.ceilings, row * len(counts) + number * LANES))
        if largest(ceiling) > 1:  # The facts' rows are many, and so slow to read.
            for row in rows[:facts]:
                prefetch(state.ceilings, row * len(counts) + (number + 4) * LANES)
                ceiling = least(ceiling, load(state.ceilings, row * len(counts) + number * LANES))
        most = largest(ceiling)
        if most > 1:
            store(counts, number * LANES, ceiling)
            unsorted[live].number, unsorted[live].most_groups = number, most
            tally[most] += 1
            live, highest = live + 1, max(highest, most)
    state.frames[level].live, start = live, 0
    state.control[0].steps_left -= (STEPS_PER_BLOCK + row_count // 2) * state.frames[level - 1].live

    for most in range(highest, 1, -1):  # A counting sort.
        start, tally[most] = start + tally[most], start
    for index in range(live):
        most = unsorted[index].most_groups
        block = state.blocks[level, tally[most]]
        block.number, block.most_groups = unsorted[index].number, most
        tally[most] += 1
    for most in range(highest + 1):
        tally[most] = 0


@inner
def _keep_fitting(state: State, level: int, member: int) -> None:
    """Copy the ceilings from above, for the guesses that give its guess this set's colours."""
    frame, above, colours = state.frames[level - 1], state.counts[level - 1], state.colours[level]
    for index in range(frame.live if frame.coloured != frame.split else 0):
        first = state.blocks[level - 1, index].number * LANES
        for guess in range(first, first + LANES):
            if above[guess] > 1:
                colours[guess] = _colour(state.letters[frame.played], state.letters[guess])
    frame.coloured, own, counts = frame.split, colours[member], state.counts[level]
    for index in range(frame.live):
        first = state.blocks[level - 1, index].number * LANES
        for guess in range(first, first + LANES):
            counts[guess] = above[guess] * (colours[guess] == own)


@inner
def _colour(guess: Numbers, word: Numbers) -> int:
    """A number for the pattern: a bit for each green, and one for each yellow."""
    greens = yellows = 0
    for place in range(len(guess)):
        greens |= (guess[place] == word[place]) << place
    paid = greens
    for place in range(len(guess)):
        for other in range(len(word)):
            taken = ((greens | yellows) >> place | paid >> other) & 1
            if guess[place] == word[other] and not taken:
                yellows, paid = yellows | 1 << place, paid | 1 << other
    return greens << len(guess) | yellows


@inner
def _shared_facts(state: State, level: int, members: Members, wanted: int) -> int:
    """List in `scratch` the first facts that hold for all of the set, and say how many."""
    width, holds, found = state.facts.shape[1], state.counts[level + 1], 0
    for first in range(0, width if len(members) >= FACTS_FROM else 0, LANES):
        shared = filled(MANY)
        for answer in members:
            shared = both(shared, load(state.facts, answer * width + first))
        store(holds, 0, shared)
        for lane in range(LANES):
            for bit in range(8 if holds[lane] else 0):
                if holds[lane] >> bit & 1:
                    state.scratch[found] = 8 * (first + lane) + bit
                    found += 1
                    if found == wanted:
                        return found
    return found
