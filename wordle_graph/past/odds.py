"""Whose odds a game is played on: the Times's on some day, or a list's own."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache, cached_property

from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import familiar_words
from wordle_graph.past.answers import PastAnswers, past_answers
from wordle_graph.past.model import TIMES_LIST, check_day, is_times_list, weighed_for

RECENT_DAYS = 7
"""The Times repeats no answer so soon, so a game with one of these days' answers is that day's."""


@cache
def common_words() -> frozenset[str]:
    """The words that a player would take for possible answers of the Times's.

    >>> len(common_words()), "nervy" in common_words(), "foils" in common_words()
    (2886, True, False)
    """
    times = bundled_list(TIMES_LIST)
    return frozenset(word for word in familiar_words(times) if times.tiers[word] != "guess")


@dataclass(frozen=True)
class Odds:
    """Advice uses all that is known of a day. A review uses only what a player could know."""

    word_list: WordList
    """It says which words may be suggested and, unless there is a day, how likely each one is."""
    day: date | None = None
    """That of the Times's puzzle."""
    given_past: PastAnswers | None = None
    """To use in place of the stored answers."""

    def __post_init__(self) -> None:
        if self.day:
            check_day(self.day)

    @classmethod
    def of(cls, word_list: "WordList | Odds | None") -> "Odds":
        """From what a public function was given. A `dated_list` knows its own day."""
        if isinstance(word_list, Odds):
            return word_list
        word_list = word_list or bundled_list()
        return cls(word_list, word_list.day)

    @cached_property
    def past(self) -> PastAnswers:
        return past_answers() if self.given_past is None else self.given_past

    @property
    def stored_answers(self) -> list[str]:
        """Those of the day. Nearly always there is one or none."""
        return self.past.on(self.day) if self.day else []

    @property
    def other_site(self) -> bool:
        """Whether the game has the Times's words, but is no puzzle of the Times's."""
        return not self.day and is_times_list(self.word_list)

    def on_recent_day_of(self, answer: str) -> "Odds":
        """For a game that was given without its day: the latest day that had this answer."""
        days = (date.today() - timedelta(ago) for ago in range(RECENT_DAYS + 1))
        day = next((day for day in days if answer in self.past.on(day)), self.day)
        return replace(self, day=day, given_past=self.past)

    @cached_property
    def for_advice(self) -> WordList:
        if not self.day or self.word_list.day == self.day:
            return self.word_list
        return weighed_for(self.word_list, self.day, self.past)

    @cached_property
    def for_players(self) -> WordList:
        """Nobody remembers which words the Times has used, so all common words count alike."""
        if not self.day:
            return self.word_list
        return self.word_list.with_weights(dict.fromkeys(common_words(), 1))

    def for_review(self, answer: str) -> WordList:
        """The players' odds, with the answer as likely as any word."""
        weights = self.for_players.weights
        likeliest = max(weights.values())
        if weights.get(answer) == likeliest:
            return self.for_players
        return self.for_players.with_weights(weights | {answer: likeliest})
