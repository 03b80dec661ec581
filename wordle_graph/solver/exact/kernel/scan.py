"""The least cost of every guess for a set, a block at a time, and going through them in order."""

from wordle_graph.solver.exact.kernel.bounds import apply_ceilings, excess_price, least_cost, priced
from wordle_graph.solver.exact.kernel.cells import count_groups, weigh_groups
from wordle_graph.solver.exact.kernel.compiling import as_bool, as_int, inner
from wordle_graph.solver.exact.kernel.state import (
    IMPOSSIBLE,
    LANES,
    MANY,
    NO_GUESS,
    Members,
    Numbers,
    State,
)
from wordle_graph.solver.exact.kernel.vectors import (
    largest,
    load,
    store,
)

LONGEST_RUN = 128
"""So that a run's words can be counted in a byte."""
LINES_AHEAD = 32
"""A small set is through a block before memory has sent the next, so it asks further ahead."""


@inner
def scan(
    state: State,
    level: int,
    members: Members,
    weights: Numbers,
    guesses_left: int,
    demands: int,
    floor: int,
    budget: int,
    only_best: bool,
) -> int:
    """Fill the level's arrays, and return the lowest of the least costs, or else the budget.

    Blocks that can't beat the budget keep their ceilings. So do those that can't beat the best so
    far if `only_best`, and all that are left once a guess reaches the `floor`.
    """
    frame, lightest, counts = state.frames[level], state.lightest[level], state.counts[level]
    size, price = len(members), excess_price(state.control, guesses_left)
    lightest[size] = 0
    for index in range(size - 1, -1, -1):
        lightest[index] = lightest[index + 1] + weights[members[index]]
    twice, stride = 2 * lightest[0], len(state.guess_of) * LANES
    frame.even, frame.best_guess = weights[members[0]] == weights[members[size - 1]], NO_GUESS
    apply_ceilings(state, level, members, demands)
    ends = state.scratch[: 0 if frame.even else _runs(members, weights, state.scratch)]
    if not frame.even:  # A candidate's block may be skipped.
        for answer in members:
            guess = state.guess_of[answer]
            state.excess[level, guess] = _excess_of_count(lightest, size, counts[guess])

    best, best_block, enough, most = budget, -1, 0, min(size, MANY - 1)
    for index in range(frame.live):
        block, to_beat = state.blocks[level, index], best if only_best else budget
        while enough < most and twice + priced(lightest[enough + 1], price) >= to_beat:
            enough += 1  # A guess with so few groups can't beat it.
        block.least_excess = _excess_of_count(lightest, size, block.most_groups)
        if block.most_groups > enough and best > floor:
            ahead = min(index + 1 + LINES_AHEAD // size, frame.live - 1)
            start, upcoming = block.number * stride, state.blocks[level, ahead].number * stride
            first, too_much = block.number * LANES, -((twice - to_beat) // price)
            found = load(counts, first)
            if frame.even:
                found = count_groups(state, start, upcoming, members, found, enough)
                block.least_excess = _excess_of_count(lightest, size, largest(found))
            else:
                excess = state.excess[level, first : first + LANES]
                for lane in range(LANES):  # A useless guess must not keep the others going.
                    excess[lane] = lightest[0] if counts[first + lane] < 2 else 0
                found, block.least_excess = weigh_groups(
                    state, start, upcoming, members, ends, found, excess, too_much
                )
            store(counts, first, found)
            block.most_groups = largest(found)
            if twice + priced(block.least_excess, price) < best:
                best, best_block = twice + priced(block.least_excess, price), index

    if best_block >= 0:
        block = state.blocks[level, best_block]
        frame.best_guess = block.number * LANES
        while excess_of(state, level, size, frame.best_guess) != block.least_excess:
            frame.best_guess += 1
    for answer in members:
        guess, sure = state.guess_of[answer], twice - weights[answer]
        if best > floor and sure + priced(excess_of(state, level, size, guess), price) < best:
            cost, _ = least_cost(state, members, weights, guess, sure, price, best)
            if cost < best:
                best, frame.best_guess = cost, guess
    frame.low, frame.high = 0, best + _band_width(members, weights)
    frame.next_low, frame.cursor = IMPOSSIBLE, 0
    return best


@inner
def bound_by_scan(
    state: State,
    level: int,
    members: Members,
    guesses_left: int,
    demands: int,
    floor: int,
    budget: int,
) -> tuple[int, bool]:
    """The bound, up to the budget, and whether the guess that gives it shows it to be exact."""
    weights = state.weights
    bound = scan(
        state, level, members, weights, guesses_left, demands, floor, budget, as_bool(True)
    )
    guess, twice = state.frames[level].best_guess, 2 * state.lightest[level, 0]
    own = own_weight(state, members, weights, guess)
    if not own and not (0 <= guess < state.control[0].probes and state.counts[level, guess]):
        return max(bound, floor), False  # No guess beat the budget, or it may not be played.
    price = excess_price(state.control, guesses_left)
    _, exact = least_cost(state, members, weights, guess, twice - own, price, bound + 1)
    return max(bound, floor), exact


@inner
def next_guess(
    state: State, level: int, members: Members, weights: Numbers, guesses_left: int, budget: int
) -> int:
    """After a scan, each useful guess whose least cost is below the budget; then NO_GUESS.

    Sorting would cost more than the scan, so this passes over the candidates and the blocks once
    for each *band* of least costs, lowest first. With even weights a band is one cost.
    """
    frame, size = state.frames[level], len(members)
    price, twice = excess_price(state.control, guesses_left), 2 * state.lightest[level, 0]
    while frame.low < budget:
        while frame.cursor < size + frame.live * LANES:
            at, own = frame.cursor - size, 0
            frame.cursor += 1
            if at < 0:
                guess, own = state.guess_of[members[at]], weights[members[at]]
            else:
                block = state.blocks[level, at // LANES]
                cost = twice + priced(block.least_excess, price)
                if cost >= min(frame.high, budget):
                    frame.next_low = min(frame.next_low, cost)
                    frame.cursor += LANES - 1 - at % LANES
                    continue
                guess = block.number * LANES + at % LANES
                if state.counts[level, guess] < 2 or guess >= state.control[0].probes:
                    continue
            cost = twice - own + priced(excess_of(state, level, size, guess), price)
            if cost >= frame.high:
                frame.next_low = min(frame.next_low, cost)
            elif frame.low <= cost < budget and own == own_weight(state, members, weights, guess):
                return as_int(guess)
        frame.low, frame.high = frame.next_low, frame.next_low + _band_width(members, weights)
        frame.next_low, frame.cursor = IMPOSSIBLE, 0
        state.control[0].steps_left -= frame.live
    return NO_GUESS


@inner
def excess_of(state: State, level: int, size: int, guess: int) -> int:
    """A lower bound, for a guess whose block was scanned, or for a candidate."""
    if state.frames[level].even:
        return _excess_of_count(state.lightest[level], size, state.counts[level, guess])
    return as_int(state.excess[level, guess])


@inner
def own_weight(state: State, members: Members, weights: Numbers, guess: int) -> int:
    """The weight of the guess itself if it is a candidate, and otherwise 0."""
    for answer in members:
        if state.guess_of[answer] == guess:
            return as_int(weights[answer])
    return 0


@inner
def _excess_of_count(lightest: Numbers, size: int, count: int) -> int:
    return 0 if count == MANY or count >= size else as_int(lightest[count])


@inner
def _band_width(members: Members, weights: Numbers) -> int:
    return as_int(weights[members[len(members) // 2]])


@inner
def _runs(members: Members, weights: Numbers, ends: Numbers) -> int:
    """List where the weight drops by over an eighth. Closer weights are not worth a run each."""
    count = begin = 0
    for end in range(1, len(members) + 1):
        if (
            end == min(len(members), begin + LONGEST_RUN)
            or 8 * weights[members[end]] < 7 * weights[members[begin]]
        ):
            ends[count], count, begin = end, count + 1, end
    return count
