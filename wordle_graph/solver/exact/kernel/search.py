"""Branch and bound for the least cost: invariants 1, 5 and 9."""

from wordle_graph.solver.exact.kernel.bounds import (
    bound_by_candidates,
    bound_by_ceiling,
    excess_price,
    priced,
    weigh,
)
from wordle_graph.solver.exact.kernel.cache import recall, remember, tag_of
from wordle_graph.solver.exact.kernel.compiling import (
    as_bool,
    as_int,
    by_reference,
    inlined,
    inner,
)
from wordle_graph.solver.exact.kernel.fits import families_fit, fitting_guess
from wordle_graph.solver.exact.kernel.groups import demands_after, split, words_of
from wordle_graph.solver.exact.kernel.scan import (
    bound_by_scan,
    excess_of,
    next_guess,
    own_weight,
    scan,
)
from wordle_graph.solver.exact.kernel.state import (
    ABANDONED,
    ANY_GUESS,
    EVALUATE,
    EXACT,
    FRESH,
    IMPOSSIBLE,
    LANES,
    NO_GUESS,
    SCANNED,
    SURVEY,
    Members,
    Numbers,
    State,
)


@inner
def ask(
    arrays: State,
    question: int,
    size: int,
    guesses_left: int,
    demands: int,
    guesses: Numbers,
    costs: Numbers,
    best: Numbers,
) -> int:
    """About the set on level 1. Each entry is compiled with all that it calls, so there is one."""
    state, members = by_reference(arrays), arrays.members[1, :size]
    if question == SURVEY:
        return survey(state, members, guesses_left, demands, costs)
    if question == EVALUATE:
        return evaluate(state, members, guesses_left, demands, guesses, costs, best)
    return fitting_guess(state, members, guesses_left, demands)


@inner
def survey(state: State, members: Members, guesses_left: int, demands: int, least: Numbers) -> int:
    """`least` gets the least cost of each guess that splits the set."""
    level, size, weights = as_int(1), len(members), state.weights
    nothing, no_budget = as_int(0), as_int(2 * IMPOSSIBLE)
    scan(state, level, members, weights, guesses_left, demands, nothing, no_budget, as_bool(False))
    twice, price = 2 * weigh(weights, members), excess_price(state.control, guesses_left)
    for index in range(state.frames[level].live):
        first = state.blocks[level, index].number * LANES
        for guess in range(first, min(first + LANES, state.control[0].probes)):
            if state.counts[level, guess] > 1:
                least[guess] = twice + priced(excess_of(state, level, size, guess), price)
    for answer in members:
        guess = state.guess_of[answer]
        least[guess] = twice - weights[answer] + priced(excess_of(state, level, size, guess), price)
    return 0


@inner
def evaluate(
    state: State,
    members: Members,
    guesses_left: int,
    demands: int,
    guesses: Numbers,
    costs: Numbers,
    best: Numbers,
) -> int:
    """Cost guesses for the set, which must be surveyed unless they are ANY_GUESS.

    `costs` comes with lower bounds. `best` holds the lowest costs so far, in order, and a guess
    that can't match the last of them gets IMPOSSIBLE. Returns how many guesses were dealt with.
    """
    level = as_int(1)
    for index, guess in enumerate(guesses):
        budget, cost = min(best[-1] + 1, IMPOSSIBLE), costs[index]
        if guess == ANY_GUESS:
            cost = search(state, level, members, guesses_left, demands, cost, budget)
        elif cost < budget:
            cost = try_guess(state, level, members, guesses_left, demands, guess, budget)
        if cost == ABANDONED:
            return index
        costs[index] = cost = cost if cost < budget else IMPOSSIBLE
        for rank in range(len(best)):
            best[rank], cost = min(best[rank], cost), max(best[rank], cost)
    return len(guesses)


@inlined
def search(
    state: State,
    level: int,
    members: Members,
    guesses_left: int,
    demands: int,
    floor: int,
    budget: int,
) -> int:
    """`floor` is a known lower bound. Nothing is remembered of a search that is ABANDONED."""
    weights, tag = state.weights, tag_of(len(members), guesses_left, demands)
    best, stage = recall(state.slots, state.arena, members, tag)
    if stage != EXACT and best < budget:
        least = scan(
            state, level, members, weights, guesses_left, demands, as_int(0), budget, as_bool(False)
        )
        lowest, best, tries = max(floor, best, least), budget, state.control[0].breadth
        while best > lowest and tries:
            guess = next_guess(state, level, members, weights, guesses_left, best)
            if guess == NO_GUESS:
                break
            cost = try_guess(state, level, members, guesses_left, demands, guess, best)
            best, tries = min(best, cost), tries - (cost < IMPOSSIBLE or best < IMPOSSIBLE)
        if best != ABANDONED:
            stage = EXACT if best < budget else SCANNED
            remember(state.slots, state.arena, state.control, members, tag, best, stage)
    return min(best, budget)


@inner
def try_guess(
    state: State,
    level: int,
    members: Members,
    guesses_left: int,
    demands: int,
    guess: int,
    budget: int,
) -> int:
    """The guess's cost, if that is below the budget."""
    if state.control[0].steps_left < 0 or state.stop[0]:
        return ABANDONED
    weights, after = state.weights, guesses_left - 1
    large, excess = split(state, level, members, guess, as_int(2))  # Invariant 2 covers the rest.
    total = 2 * weigh(weights, members) - own_weight(state, members, weights, guess)
    total += priced(excess, excess_price(state.control, guesses_left))
    if after == 1:
        return total

    for index in range(large):
        if total >= budget:
            return total
        group, words = state.groups[level, index], words_of(state, level, index)
        group.demands = demands_after(state, level, members, demands, words)
        tag = tag_of(len(words), after, group.demands)
        group.bound, group.stage = recall(state.slots, state.arena, words, tag)
        if not group.bound:
            group.bound = bound_by_ceiling(state, level + 1, words, after)
            if group.bound <= 2 * weigh(weights, words):  # Above that, candidates tell nothing.
                bound, exact, _ = bound_by_candidates(state, level + 1, words, weights, after)
                group.bound, group.stage = max(group.bound, bound), EXACT if exact else FRESH
        total += group.bound - (2 * weigh(weights, words) - weights[words[0]])

    for index in range(large):
        group, words = state.groups[level, index], words_of(state, level, index)
        if total < budget and group.stage == FRESH:
            allowed = allowance(budget, total, group.bound, as_int(1))
            bound, exact = bound_by_scan(
                state, level + 1, words, after, group.demands, group.bound, allowed
            )
            total, group.bound = total + bound - group.bound, bound
            group.stage = EXACT if exact else SCANNED if bound < allowed else FRESH
            tag = tag_of(len(words), after, group.demands)
            remember(state.slots, state.arena, state.control, words, tag, bound, group.stage)

    if total < budget and state.control[0].loss == IMPOSSIBLE:
        outcome = families_fit(state, level, members, guesses_left, demands, large)
        if outcome < 0:
            return ABANDONED if outcome == ABANDONED else IMPOSSIBLE

    for sharing in range(1, -1, -1):
        for index in range(large - 1, -1, -1):
            group, words = state.groups[level, index], words_of(state, level, index)
            if total < budget and group.stage != EXACT:
                allowed = allowance(budget, total, group.bound, 1 + sharing * index // 2)
                cost = search(state, level + 1, words, after, group.demands, group.bound, allowed)
                if cost == ABANDONED:
                    return ABANDONED
                total, group.bound = total + cost - group.bound, cost
                group.stage = EXACT if cost < allowed else SCANNED
    return total


@inner
def allowance(budget: int, total: int, bound: int, shares: int) -> int:
    """A group's budget: its bound, and a share of what the total lacks. Infinity stays itself."""
    return budget if budget == IMPOSSIBLE else bound + max(1, (budget - total) // shares)
