"""Adding to the stored past answers, from a file or from the network."""

import re
from dataclasses import dataclass
from datetime import date

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, input_name, read_bytes
from wordle_graph.lists import bundled_list
from wordle_graph.past.answers import ONE_DAY, PastAnswers, change_stored
from wordle_graph.past.model import TIMES_LIST
from wordle_graph.past.reading import parse_past
from wordle_graph.progress import Notify, silent

ADDRESS = re.compile("https?://", re.IGNORECASE)
TIMEOUT_SECONDS = 15.0
DISAGREEMENTS_SHOWN = 10


@dataclass(frozen=True)
class PastChange:
    past: PastAnswers
    """All that is now stored."""
    added: int
    """How many words are new, on a day or without one."""


def import_past(
    source: FileName,
    *,
    replace: bool = False,
    column: str | None = None,
    encoding: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
    notify: Notify = silent,
) -> PastChange:
    """Add the answers in a file or at an address. A stored day stays, unless `replace` is set."""
    name = input_name(source)
    if ADDRESS.match(name):
        from wordle_graph.fetching import fetch

        data = fetch(name, timeout)
    else:
        data = read_bytes(source)
    found = checked(parse_past(data, name, column, encoding, notify), name, notify)
    if ahead := sum(day > date.today() for day in found.days):
        notify(f"{name}: left out the days still to come ({ahead:,}), which the Times may change.")
    return add_past(found, name, replace, notify)


def checked(found: PastAnswers, name: str, notify: Notify = silent) -> PastAnswers:
    """What any source must pass before it is stored. The Times may add a word now and then."""
    words = {word for _, word in found.uses} | found.undated
    if unknown := sorted(words.difference(bundled_list(TIMES_LIST).tiers)):
        if 2 * len(unknown) > len(words):
            raise WordleGraphError(
                f"{name}: most of its words, such as {unknown[0]}, are not in the Times's game"
            )
        notify(f"{name}: not legal in the game, so given no weight: {' '.join(unknown[:10])}")
    return found


def doubtful_days(past: PastAnswers) -> set[date]:
    """Those whose word is not legal in the game. It stands only until a source has one that is."""
    legal = bundled_list(TIMES_LIST)
    return {day for day, word in past.days.items() if word not in legal}


def add_past(found: PastAnswers, name: str, replace: bool, notify: Notify) -> PastChange:
    """A day disagrees if none of its words is stored. Days still to come are left out."""
    found = found.before(date.today() + ONE_DAY)
    added = 0
    disagreements: list[str] = []

    def merge(old: PastAnswers) -> PastAnswers:
        nonlocal added
        old = old.without(doubtful_days(old) & (found.days.keys() - doubtful_days(found)))
        agreed = {day for day, _ in set(found.uses).intersection(old.uses)}
        disputed = (found.days.keys() & old.days.keys()) - agreed
        disagreements.extend(
            f"{day}: {old.days[day]} was stored, but {name} has {found.days[day]}."
            for day in sorted(disputed)
        )
        kept, other = (found, old) if replace else (old, found)
        uses = [use for use in (*other.days.items(), *other.others) if use[0] not in disputed]
        new = PastAnswers.of([*kept.days.items(), *kept.others, *uses], old.undated | found.undated)
        added = sum(day not in disputed for day, _ in set(new.uses).difference(old.uses))
        added += len(new.undated - old.undated)
        return new

    past = change_stored(merge)
    for line in disagreements[:DISAGREEMENTS_SHOWN]:
        notify(line)
    if disagreements:
        outcome = "replaced" if replace else "kept; `replace=True` takes the new ones"
        notify(f"Days that disagree: {len(disagreements):,}. The stored words were {outcome}.")
    return PastChange(past, added)
