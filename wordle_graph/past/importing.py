"""Adding to the stored past answers, from a file or from the network. Only these reach it."""

import json
import re
from datetime import date
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, input_name, read_bytes, within_limit
from wordle_graph.lists import bundled_list
from wordle_graph.past.answers import ONE_DAY, PastAnswers, change_stored, past_answers
from wordle_graph.past.model import TIMES_LIST
from wordle_graph.past.reading import parse_past
from wordle_graph.progress import Notify, Progress, silent

TIMES_SOURCE = "https://www.nytimes.com/svc/wordle/v2"
ADDRESS = re.compile("https?://", re.IGNORECASE)
TIMEOUT_SECONDS = 15.0
DAYS_BETWEEN_SAVES = 20
MOST_ABSENT = 5
DISAGREEMENTS_SHOWN = 10


class PastChange(NamedTuple):
    past: PastAnswers
    """All that is now stored."""
    added: int
    """How many words are new, on a day or without one."""


class AbsentError(WordleGraphError):
    """The server answered that it has no such thing."""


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
    data = _download(name, timeout) if ADDRESS.match(name) else read_bytes(source)
    found = parse_past(data, name, column, encoding, notify)
    words = {word for _, word in found.uses} | found.undated
    if unknown := sorted(words.difference(bundled_list(TIMES_LIST).tiers)):
        if 2 * len(unknown) > len(words):
            raise WordleGraphError(
                f"{name}: most of its words, such as {unknown[0]}, are not in the Times's game"
            )
        notify(f"{name}: not legal in the game, so given no weight: {' '.join(unknown[:10])}")
    if ahead := sum(day > date.today() for day in found.days):
        notify(f"{name}: left out the days still to come ({ahead:,}), which the Times may change.")
    return _add(found, name, replace, notify)


def update_past(
    source: str = TIMES_SOURCE,
    *,
    timeout: float = TIMEOUT_SECONDS,
    progress: Progress = silent,
    notify: Notify = silent,
) -> PastChange:
    """Fetch each missing day up to yesterday, as `source/YYYY-MM-DD.json`.

    The days after the last one stored come first, then older gaps. What has been fetched is kept,
    however this ends.
    """
    if not ADDRESS.match(source):
        raise WordleGraphError(f"the source must start with https:// or http://, not {source!r}")
    known = past_answers().before(date.today())
    last = known.last or date.min
    missing = sorted(known.missing(date.today()), key=lambda day: (day < last, abs(day - last)))
    fetched: dict[date, str] = {}
    absent: list[date] = []
    added = 0

    def save() -> PastAnswers:
        nonlocal added
        change = _add(PastAnswers(fetched), source, False, notify)
        added += change.added
        return change.past

    try:
        for done, day in enumerate(missing):
            progress("Fetching past answers", done, len(missing))
            try:
                fetched[day] = _answer_of(day, source, timeout)
            except AbsentError:
                # One hole must not bar the days after it, but a wrong address gets few requests.
                absent.append(day)
                if absent[-MOST_ABSENT:] == missing[max(0, done + 1 - MOST_ABSENT) :][:MOST_ABSENT]:
                    break
            if fetched and done % DAYS_BETWEEN_SAVES == 0:
                save()
        if absent:
            fault = f"{source} has no answer for {', '.join(map(str, absent[:MOST_ABSENT]))}"
            if max(absent) > last:
                raise WordleGraphError(fault)
            notify(f"{fault}, so some earlier days are still missing.")
    except WordleGraphError as error:
        raise WordleGraphError(
            f"{error}. Kept {len(fetched):,} of the {len(missing):,} missing days; "
            "run `past update` again for the rest, or `past import` a file"
        ) from None
    finally:
        past = save()
    return PastChange(past, added)


def _add(found: PastAnswers, name: str, replace: bool, notify: Notify) -> PastChange:
    """A day disagrees if none of its words is stored. Days still to come are left out."""
    found = found.before(date.today() + ONE_DAY)
    added = 0
    disagreements: list[str] = []

    def merge(old: PastAnswers) -> PastAnswers:
        nonlocal added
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


def _answer_of(day: date, source: str, timeout: float) -> str:
    address = f"{source.rstrip('/')}/{day}.json"
    try:
        puzzle = json.loads(_download(address, timeout))
        word: str = puzzle["solution"].lower()
        if re.fullmatch("[a-z]{5}", word) and puzzle.get("print_date", str(day)) == str(day):
            return word
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise WordleGraphError(f"{address} did not give that day's puzzle")


def _download(address: str, timeout: float) -> bytes:
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    try:
        request = Request(address, headers={"User-Agent": "wordle-graph"})
        with urlopen(request, timeout=timeout) as response:
            data = within_limit(response, address)
            if response.length:
                raise WordleGraphError(f"{address} broke off before its end")
            return data
    except HTTPError as error:
        error.close()
        kind = AbsentError if error.code == 404 else WordleGraphError
        raise kind(f"{address} answered {error.code} {error.reason}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise WordleGraphError(f"can't fetch {address} ({cause})") from None
