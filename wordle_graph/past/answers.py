"""Past answers as a value, and the file that keeps them."""

import json
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from pathlib import Path

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import read_text, write_text
from wordle_graph.machine import state_folder

FIRST_PUZZLE = date(2021, 6, 19)
FORMAT = 2
ONE_DAY = timedelta(days=1)

Day = date | str
"""A date as callers give it: an object, or YYYY-MM-DD."""
Use = tuple[date, str]


def as_day(day: Day) -> date:
    if isinstance(day, date):
        return day.date() if isinstance(day, datetime) else day
    try:
        return date.fromisoformat(str(day).strip())
    except ValueError:
        raise WordleGraphError(f"{day!r} is not a date: write it as YYYY-MM-DD") from None


def times_number(day: date) -> int:
    """The number of the Times's puzzle. Published lists disagree on them, so only dates count.

    >>> times_number(date(2021, 6, 19)), times_number(date(2024, 3, 15))
    (0, 1000)
    """
    return (day - FIRST_PUZZLE).days


@dataclass(frozen=True)
class PastAnswers:
    days: Mapping[date, str] = field(default_factory=dict)
    undated: frozenset[str] = frozenset()
    """Words that were used on some day long ago. One whose day is known is left out."""
    others: frozenset[Use] = frozenset()
    """A day's further words: on a few days the puzzle was changed, and players saw either."""

    def __post_init__(self) -> None:
        dated = (word for _, word in self.uses)
        object.__setattr__(self, "undated", frozenset(self.undated).difference(dated))

    @classmethod
    def of(cls, uses: Iterable[Use], undated: Iterable[str] = ()) -> "PastAnswers":
        """The first word that comes for a day is the one in `days`."""
        days: dict[date, str] = {}
        others = frozenset(use for use in uses if days.setdefault(*use) != use[1])
        return cls(dict(sorted(days.items())), frozenset(undated), others)

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        """Every day with each of its words, sorted."""
        return tuple(sorted([*self.days.items(), *self.others]))

    def on(self, day: date) -> list[str]:
        """The words of a day, the one in `days` first. Empty if the day is not stored."""
        others = sorted(word for other, word in self.others if other == day)
        return [self.days[day], *others] if day in self.days else []

    @property
    def first(self) -> date | None:
        return min(self.days, default=None)

    @property
    def last(self) -> date | None:
        return max(self.days, default=None)

    def before(self, day: Day) -> "PastAnswers":
        """All that a player could know on that day."""
        end = as_day(day)
        days = {each: word for each, word in self.days.items() if each < end}
        return PastAnswers(days, self.undated, frozenset(u for u in self.others if u[0] < end))

    def without(self, days: Container[date]) -> "PastAnswers":
        uses = (*self.days.items(), *self.others)
        return PastAnswers.of((use for use in uses if use[0] not in days), self.undated)

    def missing(self, before: date) -> Iterator[date]:
        """The days without an answer, from the first puzzle on."""
        every = map(date.fromordinal, range(FIRST_PUZZLE.toordinal(), before.toordinal()))
        return (day for day in every if day not in self.days)

    def summary(self) -> dict[str, int | str | None]:
        first, last = (day.isoformat() if day else None for day in (self.first, self.last))
        return {"days": len(self.days), "first": first, "last": last}


def store_path() -> Path:
    return state_folder() / "past-answers.json"


def past_answers() -> PastAnswers:
    """The stored ones; none until `import_past` or `update_past` has run."""
    path = store_path()
    if not path.exists():
        return PastAnswers()
    try:
        data = json.loads(read_text(path))
        if data["format"] > FORMAT:
            raise WordleGraphError(f"{path} has a newer format; upgrade wordle-graph")
        uses = [*data["days"].items(), *data.get("others", ())]
        past = PastAnswers.of(
            ((date.fromisoformat(day), word.lower()) for day, word in uses),
            map(str.lower, data["undated"]),
        )
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise WordleGraphError(
            f"{path} is damaged ({error}); move it aside and import the past answers again"
        ) from None
    # Format 1 took days that were still to come when it was written, and the Times moves those.
    written = date.fromtimestamp(path.stat().st_mtime)
    trusted = written if data["format"] == 1 and written > FIRST_PUZZLE else date.today()
    return past.before(min(trusted, date.today()) + ONE_DAY)


def change_stored(change: Callable[[PastAnswers], PastAnswers]) -> PastAnswers:
    """One process at a time, and by one rename, so that a kill leaves the old file or the new."""
    from filelock import FileLock

    path = store_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        old = past_answers()
        if (new := change(old)) != old:
            days = {day.isoformat(): word for day, word in sorted(new.days.items())}
            others = [(day.isoformat(), word) for day, word in sorted(new.others)]
            data = {"format": FORMAT, "days": days, "others": others}
            data["undated"] = sorted(new.undated)
            write_text(path, json.dumps(data, ensure_ascii=False, indent=0) + "\n")
        return new
