"""Branch and bound for the fewest total guesses.

The cost of a set of n words is n, for the guess that all of them get now, plus the costs of the
groups that the guess leaves, for the best guess. The search is given a *budget*. It returns the
exact cost if that is below the budget, and otherwise only that the cost is at least the budget.

Every bound comes from one observation: a guess can win for only one word. So a group of m words
costs at least 2m - 1, and a guess that makes k groups of n words costs at least

    n + (2n - k) = 3n - k,  less 1 if it is a candidate, whose own group costs nothing more.

Call k, plus 1 for a candidate, the guess's *count*. Guesses are tried by falling count, until
3n - count reaches the budget. For each, the bounds of its groups are raised in stages, cheapest
first, until their sum reaches the budget or all are exact:

1. what the cache knows, or else what the group's own words can do as guesses;
2. 3m - the best count of any guess, from one scan, largest group first;
3. this same search, smallest group first.
"""

from wordle_graph.solver.exact.cache import KNOWN, find, remember, tag_of
from wordle_graph.solver.exact.compiling import as_bool, as_int, entry, inner
from wordle_graph.solver.exact.lanes import LANES
from wordle_graph.solver.exact.scan import BLOCK, cell, column, scan
from wordle_graph.solver.exact.state import (
    ABANDONED,
    BOUND,
    BREADTH,
    END,
    EXACT,
    FRESH,
    IMPOSSIBLE,
    MANY,
    RULES,
    SCANNED,
    STAGE,
    START,
    STEPS_LEFT,
    Bytes,
    Members,
    Numbers,
    State,
)

ANY_GUESS = -1


@entry
def survey(state: State, size: int, rules: int) -> None:
    """Count every guess's groups for the set at level 1. Level 0 is the set of all answers."""
    counts = state.counts[1]
    for guess in range(len(counts)):
        counts[guess] = 0
    scan(state, as_int(1), state.members[1, :size], rules, as_int(0), as_bool(False))


@entry
def evaluate(
    state: State, size: int, left: int, rules: int, guesses: Numbers, costs: Numbers, best: Numbers
) -> bool:
    """Cost the `guesses` for the surveyed set, and say whether that was done to the end.

    `best` holds the lowest costs so far, in order. A guess that can't match the last of them is
    left at IMPOSSIBLE.
    """
    members = state.members[1, :size]
    for index, guess in enumerate(guesses):
        budget = min(best[-1] + 1, IMPOSSIBLE)
        if _least_cost(size, as_int(state.counts[1, guess])) < budget:
            cost = _search(state, as_int(1), members, left, rules, as_int(0), budget, guess)
            if cost == ABANDONED:
                return False
            if cost < budget:
                costs[index] = cost
                for place in range(len(best)):
                    best[place], cost = min(best[place], cost), max(best[place], cost)
    return True


@inner
def _least_cost(size: int, count: int) -> int:
    return 3 * size - (size + 1 if count == MANY else min(count, size + 1))


@inner
def _search(
    state: State,
    level: int,
    members: Members,
    left: int,
    rules: int,
    floor: int,
    budget: int,
    only: int,
) -> int:
    """The set's cost, or `budget` if it is not below that. `floor` is a known lower bound."""
    size, order, groups = len(members), state.order[level], state.groups[level]
    best = IMPOSSIBLE if 2 * budget > IMPOSSIBLE else budget
    count, tries = 2, state.meter[BREADTH]
    if only == ANY_GUESS:
        count = scan(state, level, members, rules, 3 * size - best, as_bool(False))
    while count > 1 and best > floor and (only != ANY_GUESS or _least_cost(size, count) < best):
        order[0], listed = only, 1
        if only == ANY_GUESS:
            listed = _guesses_with(state.counts[level], state.live[level], count, order)
        for guess in order[:listed]:
            if state.meter[STEPS_LEFT] < 0 or state.stop[0]:
                return ABANDONED  # Nothing on the way up is cached.
            total, group = _bound_guess(state, level, members, left, rules, guess, best)
            while total < best and group > 0:
                group -= 1
                if groups[group, STAGE] == EXACT:
                    continue
                part = state.members[level + 1, groups[group, START] : groups[group, END]]
                bound, demands = groups[group, BOUND], groups[group, RULES]
                allowed = best - total + bound
                cost = _search(
                    state, level + 1, part, left - 1, demands, bound, allowed, as_int(ANY_GUESS)
                )
                if cost == ABANDONED:
                    return ABANDONED
                tag, known = tag_of(len(part), left - 1, demands), 2 * cost + (cost < allowed)
                remember(state.slots, state.arena, state.meter, part, tag, known)
                total += cost - bound
            best, tries = min(best, total), tries - 1
            if not tries or best <= max(floor, _least_cost(size, count)):
                return best
        count -= 1
    return best


@inner
def _guesses_with(counts: Bytes, live: Numbers, count: int, order: Numbers) -> int:
    listed = 0
    for item in live[1 : live[0] + 1]:
        if (item >> 32) + 1 >= count:  # The block's largest count leaves out the candidates' 1.
            for guess in range((item & BLOCK) * LANES, (item & BLOCK) * LANES + LANES):
                order[listed] = guess
                listed += counts[guess] == count
    return listed


@inner
def _bound_guess(
    state: State, level: int, members: Members, left: int, rules: int, guess: int, budget: int
) -> tuple[int, int]:
    """Stages 1 and 2: a lower bound on the guess's cost, and its number of groups over two."""
    size, groups, parts = len(members), state.groups[level], state.members[level + 1]
    state.meter[STEPS_LEFT] -= 8 * size
    start = column(len(state.guess_of), guess)
    made, large = _split(state.cells, start, members, parts, groups, state.tally, state.scratch)
    total = 3 * size - made
    for answer in members:
        total -= state.guess_of[answer] == guess
    if (left == 1 and total > 1) or (left == 2 and made < size):
        return IMPOSSIBLE, 0

    for index in range(large):
        if total >= budget:
            return total, 0
        group = groups[index]
        part = parts[group[START] : group[END]]
        first, second = state.guess_of[members[0]], state.guess_of[part[0]]
        group[RULES] = _demands(state.rules, rules, first, guess, second)
        tag = tag_of(len(part), left - 1, group[RULES])
        known = state.slots[find(state.slots, state.arena, part, tag), KNOWN]
        if known:
            group[BOUND], group[STAGE] = known >> 1, EXACT if known & 1 else SCANNED
        else:
            shared = _fewest_shared(state.cells, state.guess_of, part, state.tally)
            exact = shared == 0 or (shared == 1 and left > 3)
            group[BOUND], group[STAGE] = 2 * len(part) - (shared == 0), EXACT if exact else FRESH
        total += group[BOUND] - (2 * len(part) - 1)

    for index in range(large):
        group = groups[index]
        if total < budget and group[STAGE] == FRESH:
            part = parts[group[START] : group[END]]
            bound, exact = _bound_by_scan(state, level + 1, part, left - 1, group[RULES])
            total += bound - group[BOUND]
            group[BOUND], group[STAGE] = bound, EXACT if exact else SCANNED
            tag = tag_of(len(part), left - 1, group[RULES])
            remember(state.slots, state.arena, state.meter, part, tag, 2 * bound + exact)
    return total, large


@inner
def _bound_by_scan(
    state: State, level: int, members: Members, left: int, rules: int
) -> tuple[int, bool]:
    """For a set that none of its own words separates, so that it costs at least 2n."""
    size = len(members)
    count = scan(state, level, members, rules, as_int(0), as_bool(True))
    live = state.live[level]
    for item in live[1 : live[0] + 1]:
        if item >> 32 < min(size, MANY):
            continue
        if size < MANY:
            return 2 * size, True  # Some other guess separates them all.
        return 2 * size, False
    if left == 2:
        return IMPOSSIBLE, False
    return max(2 * size, _least_cost(size, count)), False


@inner
def _split(
    cells: Bytes,
    start: int,
    members: Members,
    parts: Members,
    groups: Numbers,
    tally: Numbers,
    values: Numbers,
) -> tuple[int, int]:
    """Lay out the groups of three or more, largest first. Return how many in all, and of those."""
    made = 0
    for answer in members:
        value = cell(cells, start, answer)
        values[made] = value
        made += tally[value] == 0
        tally[value] += 1
    large = 0
    for index in range(made):
        value = values[index]
        size, tally[value] = tally[value], 0
        if size > 2:
            place, item = large, size << 16 | value
            while place and values[place - 1] < item:
                values[place] = values[place - 1]
                place -= 1
            values[place], large = item, large + 1
    end = 1  # Place 0 takes the words of the small groups.
    for index in range(large):
        groups[index, START], groups[index, END] = end, end + (values[index] >> 16)
        tally[values[index] & 0xFFFF] = end
        end = groups[index, END]
    for answer in members:
        value = cell(cells, start, answer)
        parts[tally[value]] = answer
        tally[value] += tally[value] > 0
    for index in range(large):
        tally[values[index] & 0xFFFF] = 0
    return made, large


@inner
def _fewest_shared(cells: Bytes, guess_of: Numbers, members: Members, tally: Numbers) -> int:
    """0 if one of the words separates all, 1 if one leaves just a pair, and otherwise 2."""
    fewest = 2
    for candidate in members:
        start = column(len(guess_of), guess_of[candidate])
        shared = seen = 0
        while shared < fewest and seen < len(members):
            value = cell(cells, start, members[seen])
            shared += tally[value]
            tally[value] = 1
            seen += 1
        for answer in members[:seen]:
            tally[cell(cells, start, answer)] = 0
        fewest = min(fewest, shared)
        if not fewest:
            break
    return fewest


@inner
def _demands(rules: Numbers, before: int, old_first: int, guess: int, first: int) -> int:
    """Hard mode's demands after `guess`: what it shares with the answer, and the old ones."""
    length, demands = rules.shape[1] // 2, 0
    for position in range(length):
        if before >> position & 1 or rules[first, position] == rules[guess, position]:
            demands |= 1 << position
        copy = rules[first, length + position]
        for other in range(length, 2 * length):
            if rules[guess, other] == copy or (
                before >> other & 1 and rules[old_first, other] == copy
            ):
                demands |= 1 << length + position
    return demands
