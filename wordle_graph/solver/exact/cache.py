"""What is known about the sets met so far: a hash table in fixed memory, one for each thread.

A slot holds a tag, where the set's answers are in the arena, and the set's bound. The tag spells
out the size, the guesses left and the hard-mode rules, and the answers are compared in full, so a
hit never rests on the hash.
"""

import numpy as np

from wordle_graph.solver.exact.compiling import inner
from wordle_graph.solver.exact.state import ARENA_USED, SLOTS_USED, Members, Numbers

TAG, PLACE, KNOWN = range(3)


@inner
def tag_of(size: int, left: int, rules: int) -> int:
    # No best strategy takes more guesses than there are words.
    return rules << 32 | min(left, size) << 16 | size


@inner
def find(slots: Numbers, arena: Members, members: Members, tag: int) -> int:
    """The set's slot, or the empty one where it belongs. KNOWN is 2 * bound + 1 if exact, or 0."""
    mixed = np.uint64(tag)
    for answer in members:
        mixed = (mixed + np.uint64(answer)) * np.uint64(0x9E3779B97F4A7C15)
    slot = np.int64(mixed >> np.uint64(33)) & (len(slots) - 1)
    while slots[slot, TAG]:
        if slots[slot, TAG] == tag:
            same, place = 0, slots[slot, PLACE]
            while same < len(members) and arena[place + same] == members[same]:
                same += 1
            if same == len(members):
                break
        slot = (slot + 1) & (len(slots) - 1)
    return int(slot)


@inner
def remember(
    slots: Numbers, arena: Members, meter: Numbers, members: Members, tag: int, known: int
) -> None:
    """A full cache starts again empty, which costs time and nothing else."""
    if 2 * meter[SLOTS_USED] >= len(slots) or meter[ARENA_USED] + len(members) > len(arena):
        for slot in range(len(slots)):
            slots[slot, TAG] = slots[slot, KNOWN] = 0
        meter[SLOTS_USED] = meter[ARENA_USED] = 0
    slot = find(slots, arena, members, tag)
    if not slots[slot, TAG]:
        slots[slot, TAG], slots[slot, PLACE] = tag, meter[ARENA_USED]
        for index in range(len(members)):
            arena[meter[ARENA_USED] + index] = members[index]
        meter[SLOTS_USED] += 1
        meter[ARENA_USED] += len(members)
    slots[slot, KNOWN] = known
