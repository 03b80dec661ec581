"""Fetching the days that the store lacks: one file of many days, then a request for each."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from urllib.parse import urlsplit

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import read_text, write_text
from wordle_graph.past.answers import PastAnswers, past_answers, store_path
from wordle_graph.past.importing import (
    ADDRESS,
    TIMEOUT_SECONDS,
    PastChange,
    add_past,
    checked,
    doubtful_days,
)
from wordle_graph.past.model import DAYS_MISSED_IN_SILENCE
from wordle_graph.progress import Notify, Progress, silent

TIMES_FEED = "https://www.nytimes.com/svc/wordle/v2"
PUBLIC_BULK = (
    "https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json"
)
CATCH_UP_SECONDS = 2.0
DAYS_WITHOUT_BULK = 30
"""If the bulk file fails, the feed is asked for the latest days only, which matter most."""
MOST_ABSENT = 5
FETCHES_BETWEEN_SAVES = 20


@dataclass(frozen=True)
class Sources:
    feed: str
    """Has `feed/YYYY-MM-DD.json`."""
    bulk: str | None

    @classmethod
    def of(cls, source: str | None = None, bulk: str | None = None) -> "Sources":
        """A `source` that is given alone is the only one."""
        for address in (source, bulk):
            if address is not None and not ADDRESS.match(address):
                raise WordleGraphError(f"a source starts with https:// or http://, not {address!r}")
        return cls(source or TIMES_FEED, bulk or (None if source else PUBLIC_BULK))

    @property
    def hosts(self) -> list[str]:
        return list(dict.fromkeys(urlsplit(url).netloc for url in (self.bulk, self.feed) if url))


def update_past(
    source: str | None = None,
    *,
    bulk: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
    progress: Progress = silent,
    notify: Notify = silent,
) -> PastChange:
    """Fetch the missing days up to yesterday. What has been fetched is kept, however this ends."""
    fetched: list[PastAnswers] = []
    before = _settled()
    try:
        for found in _fetch(Sources.of(source, bulk), timeout, progress, notify):
            fetched.append(found)
            if len(fetched) % FETCHES_BETWEEN_SAVES == 1:
                _keep(fetched)
    except WordleGraphError as error:
        kept = len(_settled(_keep(fetched)).days) - len(before.days)
        raise WordleGraphError(
            f"{error}. Kept {kept:,} new days; run `wordle-graph past update` again for the rest, "
            "or `wordle-graph past import FILE`"
        ) from None
    finally:
        past = _keep(fetched)
    return PastChange(past, len(_settled(past).uses) - len(before.uses))


def catch_up(sources: Sources, notify: Notify = silent) -> None:
    """`update_past` for a command that is waiting: once a day, briefly, and never failing."""
    tried, today = store_path().with_suffix(".tried"), date.today()
    missing = len(list(_settled().missing(today)))
    if not missing or (tried.exists() and read_text(tried) == str(today)):
        return
    if missing <= DAYS_MISSED_IN_SILENCE:
        sources = Sources(sources.feed, None)
    fetched: list[PastAnswers] = []
    faults: list[str] = []

    def fetch() -> None:
        try:
            for found in _fetch(sources, CATCH_UP_SECONDS * 0.6, silent, faults.append):
                fetched.append(found)
                if given_up.is_set():
                    return
        except WordleGraphError as error:
            faults.append(str(error))

    # No socket's timeout covers a name that is slow to resolve, or a reply that trickles.
    worker, given_up = threading.Thread(target=fetch, daemon=True), threading.Event()
    try:
        tried.parent.mkdir(parents=True, exist_ok=True)
        write_text(tried, str(today))
        worker.start()
        worker.join(CATCH_UP_SECONDS)
        given_up.set()
        _keep(fetched.copy())
    except OSError as error:
        faults.append(str(error))
    if faults or worker.is_alive():
        fault = faults[0].removesuffix(".") if faults else "the source is slow"
        notify(f"The past answers are not up to date: {fault}. The next try is tomorrow.")


def _settled(past: PastAnswers | None = None) -> PastAnswers:
    """The stored days that need not be asked for again."""
    past = past_answers() if past is None else past
    return past.without(doubtful_days(past))


def _keep(fetched: list[PastAnswers]) -> PastAnswers:
    if not fetched:
        return past_answers()
    found = PastAnswers.of(use for each in fetched for use in (*each.days.items(), *each.others))
    return add_past(found, "the source", False, silent).past


def _fetch(
    sources: Sources, timeout: float, progress: Progress, notify: Notify
) -> Iterator[PastAnswers]:
    """The days after the last one known come first, then older gaps."""
    from wordle_graph.fetching import AbsentError

    today = date.today()
    known = _settled().before(today)
    missing = list(known.missing(today))
    if missing and sources.bulk:
        try:
            yield (found := _bulk(sources.bulk, timeout).before(today))
            known = PastAnswers({**known.days, **_settled(found).days})
            missing = list(known.missing(today))
        except WordleGraphError as error:
            notify(f"{error}, so only the last {DAYS_WITHOUT_BULK} days are asked for.")
            missing = list(islice(reversed(missing), DAYS_WITHOUT_BULK))
    last = known.last or date.min
    missing.sort(key=lambda day: (day < last, abs(day - last)))
    absent: list[date] = []
    in_a_row = 0
    for done, day in enumerate(missing):
        progress("Fetching past answers", done, len(missing))
        try:
            yield _answer_of(day, sources.feed, timeout)
            in_a_row = 0
        except AbsentError:
            # One hole must not bar the days after it, but a wrong address gets few requests.
            absent.append(day)
            if (in_a_row := in_a_row + 1) == MOST_ABSENT:
                break
    if absent:
        fault = (
            f"{sources.feed} has no legal answer for {', '.join(map(str, absent[:MOST_ABSENT]))}"
        )
        if max(absent) > last:
            raise WordleGraphError(fault)
        notify(f"{fault}, so some earlier days are still missing.")


def _bulk(address: str, timeout: float) -> PastAnswers:
    from wordle_graph.fetching import fetch
    from wordle_graph.past.reading import parse_past

    if not (found := parse_past(fetch(address, timeout), address, None, None, silent)).days:
        raise WordleGraphError(f"{address} gives no dates")
    return checked(found, address)


def _answer_of(day: date, feed: str, timeout: float) -> PastAnswers:
    from wordle_graph.fetching import AbsentError, fetch

    address = f"{feed.rstrip('/')}/{day}.json"
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        puzzle = json.loads(fetch(address, timeout))
        word: str = puzzle["solution"].lower()
        if re.fullmatch("[a-z]{5}", word) and puzzle.get("print_date", str(day)) == str(day):
            try:
                return checked(PastAnswers({day: word}), address)
            except WordleGraphError as error:  # One odd word must not bar the days after it.
                raise AbsentError(str(error)) from None
    raise WordleGraphError(f"{address} did not give that day's puzzle")
