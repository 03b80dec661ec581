"""Whether a set can be won in time at all: invariants 6 and 7."""

from wordle_graph.solver.exact.kernel.bounds import bound_by_candidates
from wordle_graph.solver.exact.kernel.cache import (
    ABOUT_FITTING,
    WITH_ANY_WORD,
    recall,
    remember,
    tag_of,
)
from wordle_graph.solver.exact.kernel.compiling import (
    as_bool,
    as_int,
    inlined,
    inner,
)
from wordle_graph.solver.exact.kernel.groups import (
    demands_after,
    demands_on,
    largest_family,
    split,
    words_of,
)
from wordle_graph.solver.exact.kernel.scan import next_guess, scan
from wordle_graph.solver.exact.kernel.state import (
    ABANDONED,
    EXACT,
    IMPOSSIBLE,
    MANY,
    NO_GUESS,
    Members,
    State,
)


@inner
def fitting_guess(state: State, members: Members, guesses_left: int, demands: int) -> int:
    """`fits`, for the set on level 1."""
    level = as_int(1)
    outcome = family_fits(state, level, members, guesses_left, demands)
    return fits(state, level, members, guesses_left, demands) if outcome >= 0 else outcome


@inner
def fits(state: State, level: int, members: Members, guesses_left: int, demands: int) -> int:
    """A guess after which every word is won in time, or NO_GUESS, or ABANDONED."""
    size, ones = len(members), state.ones
    if guesses_left < min(size, 2):
        return NO_GUESS
    tag = tag_of(size, guesses_left, demands) | ABOUT_FITTING
    if state.control[0].probes == state.counts.shape[1]:
        tag |= WITH_ANY_WORD
    guess, stage = recall(state.slots, state.arena, members, tag)
    if stage == EXACT:
        return guess
    _, exact, guess = bound_by_candidates(state, level, members, ones, guesses_left)
    if exact or size <= guesses_left:
        return guess if exact else as_int(state.guess_of[members[0]])

    # With weights of 1, a guess that is no candidate and makes k groups has least cost 3n - k.
    budget = as_int(IMPOSSIBLE)
    tries = state.control[0].breadth if level > 1 else as_int(IMPOSSIBLE)
    scan(state, level, members, ones, guesses_left, demands, 2 * size, budget, as_bool(False))
    most = 0
    for index in range(state.frames[level].live):
        most = max(most, state.blocks[level, index].most_groups)
    most = size if most == MANY else most
    if largest_family(state, level + 1, members, size - 1):  # 7
        budget, tries = 2 * size + (guesses_left - 2) * (most - 1) + 1, IMPOSSIBLE

    found = as_int(NO_GUESS)
    while found == NO_GUESS and tries:
        if state.control[0].steps_left < 0 or state.stop[0]:
            return ABANDONED
        guess = next_guess(state, level, members, ones, guesses_left, budget)
        if guess == NO_GUESS:
            break
        large, _ = split(state, level, members, guess, guesses_left - 1)
        # With two guesses after this one, the first must tell all of a group apart.
        if large and guesses_left == 3 and len(words_of(state, level, as_int(0))) > most:
            continue
        outcome = families_fit(state, level, members, guesses_left, demands, large)
        tries -= outcome >= 0
        for index in range(large):
            if outcome >= 0:
                group = words_of(state, level, index)
                after = demands_after(state, level, members, demands, group)
                outcome = fits(state, level + 1, group, guesses_left - 1, after)
        if outcome == ABANDONED:
            return ABANDONED
        found = guess if outcome >= 0 else NO_GUESS
    remember(state.slots, state.arena, state.control, members, tag, found, as_int(EXACT))
    return found


@inlined
def families_fit(
    state: State,
    level: int,
    members: Members,
    guesses_left: int,
    demands: int,
    large: int,
) -> int:
    """For the groups that `split` laid out: NO_GUESS, or ABANDONED, or else 0 or more."""
    outcome = 0
    for index in range(large):
        group = words_of(state, level, index)
        if outcome >= 0 and len(group) >= guesses_left:
            after = demands_after(state, level, members, demands, group)
            outcome = family_fits(state, level + 1, group, guesses_left - 1, after)
    return outcome


@inlined
def family_fits(state: State, level: int, members: Members, guesses_left: int, demands: int) -> int:
    """NO_GUESS if the set's largest family doesn't fit, or ABANDONED, or else 0 or more."""
    related, outcome = largest_family(state, level, members, guesses_left), 0
    if related:
        family = state.members[level, len(state.guess_of) + 1 :][:related]
        probes = state.control[0].probes
        if not _all_probes(state, members):
            state.control[0].probes = state.counts.shape[1]
        outcome = fits(
            state, level, family, guesses_left, demands_on(state, members, demands, family)
        )
        state.control[0].probes = probes
    return outcome


@inner
def _all_probes(state: State, members: Members) -> bool:
    last = 0
    for answer in members:
        last = max(last, state.guess_of[answer])
    return as_bool(last < state.control[0].probes)
