"""How likely each word is to be the Times's answer on a day, fitted to the days before it.

Each word is in one class of data/likelihood.json. A class's *rate* is the answers drawn from it
over the word-days that it offered. Both fade with age, so the rates follow the Times's habits.
"""

import json
from collections import Counter
from datetime import date
from functools import cache
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import familiar_list, familiarity
from wordle_graph.lists.sources import is_bundled
from wordle_graph.machine import shipped
from wordle_graph.past.answers import (
    FIRST_PUZZLE,
    Day,
    PastAnswers,
    as_day,
    past_answers,
    times_number,
)
from wordle_graph.progress import Notify, silent

TIMES_LIST = "nyt"
DAYS_MISSED_IN_SILENCE = 7
RATE_DAYS = 1_000_000
"""A rate, and so a weight, is a word's wins in this many days."""


class Model(NamedTuple):
    """Classes go by their numbers. The last three are for used words: early, later and twice."""

    rates: list[float]
    """Where the fit starts from."""
    unused: dict[str, int]
    """Each word's class until it is used. The words left out have no weight."""
    half_life_days: float
    prior_answers: float
    """How many answers of each class the starting rates count as."""
    early_puzzles: int


@cache
def likelihood_model() -> Model:
    data = json.loads((shipped("data") / "likelihood.json").read_text(encoding="utf-8"))
    times, (levels, inflected) = bundled_list(TIMES_LIST), familiarity()
    unused: dict[str, int] = {}
    for number, kind in enumerate(data["unused"]):
        words = times.in_tier(kind["tier"]) if "tier" in kind else times.tiers.keys() & levels
        left_out = inflected.union(unused) if kind.get("uninflected") else unused
        most = kind.get("max_level", 100)
        unused |= {w: number for w in words if w not in left_out and levels.get(w, 100) <= most}
    rates = [kind["rate"] for kind in data["unused"] + data["used"]]
    return Model(rates, unused, *(data[name] for name in Model._fields[2:]))


class Fit:
    """The model, taken through the days one at a time."""

    def __init__(self, model: Model) -> None:
        self.model, self.class_of = model, dict(model.unused)
        self.classes = range(len(model.rates))
        self.early, self.later, self.twice = self.classes[-3:]
        self.sizes = Counter(self.class_of.values())
        self.drawn, self.offered = [0.0 for _ in self.classes], [0.0 for _ in self.classes]
        self.gone_early, self.gone_later = self.drawn.copy(), self.drawn.copy()
        """For each class, the share of its words that days which are not stored have used."""
        self._rates: list[float] | None = model.rates

    @property
    def rates(self) -> list[float]:
        """They are needed only for a missing day and at the end, and so are worked out then."""
        if self._rates is None:
            prior, counts = self.model.prior_answers, zip(self.drawn, self.offered, strict=True)
            self._rates = [
                (drawn + prior) / (offered / RATE_DAYS + prior / start)
                for (drawn, offered), start in zip(counts, self.model.rates, strict=True)
            ]
        return self._rates

    def use(self, word: str, early: bool) -> None:
        old = self.class_of.get(word, -1)
        new = self.twice if old >= self.early else self.early if early else self.later
        self.class_of[word] = new
        self.sizes[old] -= 1
        self.sizes[new] += 1

    def known_day(self, words: list[str], early: bool) -> None:
        fade, drawn, offered = 0.5 ** (1 / self.model.half_life_days), self.drawn, self.offered
        hits = list(map(self.class_of.get, words))
        for kind in self.classes:
            left = 1 - self.gone_early[kind] - self.gone_later[kind]
            drawn[kind] = drawn[kind] * fade + hits.count(kind)
            offered[kind] = offered[kind] * fade + self.sizes[kind] * left
        self._rates = None
        for word in words:
            self.use(word, early)

    def missing_day(self, early: bool) -> None:
        """Some word was used, so each unused one may be gone, by its chance on that day."""
        total = sum(self.sizes[kind] * self.weight(kind) for kind in self.classes)
        gone = self.gone_early if early else self.gone_later
        for kind in range(self.early):
            gone[kind] += self._left(kind) * self.rates[kind] / total

    def weight(self, kind: int) -> float:
        return (
            self._left(kind) * self.rates[kind]
            + self.gone_early[kind] * self.rates[self.early]
            + self.gone_later[kind] * self.rates[self.later]
        )

    def _left(self, kind: int) -> float:
        return 1 - self.gone_early[kind] - self.gone_later[kind]


def day_weights(day: date, past: PastAnswers) -> dict[str, int]:
    """From the days before alone. Undated words stand for the first days that are missing."""
    fit, legal = Fit(likelihood_model()), bundled_list(TIMES_LIST).tiers
    known, words_of = past.before(day), dict[int, list[str]]()
    for used_on, word in known.uses:
        words_of.setdefault(times_number(used_on), []).append(word)
    for word in known.undated:
        fit.use(word, early=False)
    accounted_for = len(known.undated)
    # A day still to come gets tomorrow's odds, as nothing more can be known of it.
    for number in range(min(times_number(day), times_number(date.today()) + 1)):
        early = number < fit.model.early_puzzles
        if number in words_of:
            fit.known_day(words_of[number], early)
        elif accounted_for:
            accounted_for -= 1
        else:
            fit.missing_day(early)
    weights = [max(1, int(fit.weight(kind) + 0.5)) for kind in fit.classes]
    return {word: weights[kind] for word, kind in fit.class_of.items() if word in legal}


def dated_list(
    day: Day | None = None,
    past: PastAnswers | None = None,
    *,
    familiar: bool = True,
    notify: Notify = silent,
) -> WordList:
    """`nyt`, weighed for the Times's puzzle of a day: by default today, from the stored answers.

    >>> past = PastAnswers({date(2021, 6, 19): "cigar"})
    >>> weights = dated_list("2021-06-20", past).weights
    >>> weights["crane"] > weights["cigar"] > weights["jehad"]
    True
    """
    day = check_day(date.today() if day is None else as_day(day))
    past = past_answers() if past is None else past
    if remark := history_remark(day, past):
        notify(remark)
    times = bundled_list(TIMES_LIST)
    # Familiar first: a little weight doesn't make a rare word one that players know.
    return weighed_for(familiar_list(times) if familiar else times, day, past)


def weighed_for(times: WordList, day: date, past: PastAnswers) -> WordList:
    dated = times.with_weights(day_weights(day, past))
    dated.day = day
    return dated


def check_day(day: date) -> date:
    if day < FIRST_PUZZLE:
        raise WordleGraphError(f"{day} is before the first puzzle, of {FIRST_PUZZLE}")
    return day


def is_times_list(word_list: WordList) -> bool:
    return word_list.name == TIMES_LIST and is_bundled(word_list)


def history_remark(day: date, past: PastAnswers) -> str | None:
    """What a player should know about gaps in the days before this one."""
    known = past.before(day)
    # A later day can't be fetched yet, and each undated word accounts for some day.
    due = times_number(min(day, date.today()))
    missed = due - len(known.days) - len(known.undated)
    if missed <= (DAYS_MISSED_IN_SILENCE if known.days or known.undated else 0):
        return None
    remedy = "`wordle-graph past update` fetches them, for better advice."
    if not (known.days or known.undated):
        return f"No past answers are stored, so the chances allow for any being used. {remedy}"
    end = f" (the last stored is of {known.last})" if known.last else ""
    return f"The answers of {missed:,} days before {day} are missing{end}. {remedy}"
