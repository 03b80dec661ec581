"""The plain search's `known` and `fitting`: a hash table in fixed memory, one for each thread.

A slot's answers are in the arena, and are compared in full, so a hit never rests on the hash.
"""

import numpy as np

from wordle_graph.solver.exact.kernel.compiling import inner
from wordle_graph.solver.exact.kernel.state import FRESH, Members, Records

GOLDEN_RATIO = 0x9E3779B97F4A7C15
"""Times 2 ** 64: the usual multiplier for spreading keys."""
ABOUT_FITTING = 1 << 24
"""In a tag, marks what `fits` found, as against a cost."""
WITH_ANY_WORD = 1 << 25
"""And that every guess was a probe."""


@inner
def tag_of(size: int, guesses_left: int, demands: int) -> int:
    """All of a key but its answers. No best strategy takes more guesses than there are words."""
    return demands << 26 | min(guesses_left, size) << 16 | size


@inner
def find(slots: Records, arena: Members, members: Members, tag: int) -> tuple[int, int]:
    """The set's slot, or the empty one where it belongs; and a check that spares comparisons."""
    mixed = np.uint64(tag)
    for answer in members:
        mixed = (mixed + np.uint64(answer)) * np.uint64(GOLDEN_RATIO)
    index = np.int64(mixed >> np.uint64(40)) & (len(slots) - 1)
    check = np.int64(mixed >> np.uint64(24)) & 0xFFFF
    while slots[index].tag:
        slot = slots[index]
        if slot.tag == tag and slot.check == check:
            same = 0
            while same < len(members) and arena[slot.start + same] == members[same]:
                same += 1
            if same == len(members):
                break
        index = (index + 1) & (len(slots) - 1)
    return int(index), int(check)


@inner
def recall(slots: Records, arena: Members, members: Members, tag: int) -> tuple[int, int]:
    """The bound and its stage, or 0 and FRESH."""
    slot = slots[find(slots, arena, members, tag)[0]]
    return (slot.bound, int(slot.stage)) if slot.tag else (0, FRESH)


@inner
def remember(
    slots: Records,
    arena: Members,
    controls: Records,
    members: Members,
    tag: int,
    bound: int,
    stage: int,
) -> None:
    """A full cache starts again empty, which costs time and nothing else."""
    control = controls[0]
    if 2 * control.slots_used >= len(slots) or control.arena_used + len(members) > len(arena):
        for index in range(len(slots)):
            slots[index].tag = 0
        control.slots_used = control.arena_used = 0
    index, check = find(slots, arena, members, tag)
    slot = slots[index]
    if not slot.tag:
        slot.tag, slot.check, slot.start = tag, check, control.arena_used
        for offset in range(len(members)):
            arena[control.arena_used + offset] = members[offset]
        control.slots_used += 1
        control.arena_used += len(members)
    slot.bound, slot.stage = bound, stage
