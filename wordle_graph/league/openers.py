"""Each player's usual opener, from the first rows of their grids and the stored answers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from wordle_graph.league.results import Result
from wordle_graph.lists import bundled_list
from wordle_graph.past.answers import PastAnswers
from wordle_graph.solver.openers import ranking
from wordle_graph.solver.patterns import Scorer, code_of, scorer_for

LOYALTY = 0.75
"""The share of days on which a player is taken to play their usual opener."""
LEAST_SHARE = 0.6
"""A word must fit so many of a player's first rows."""
CERTAINTY = 0.998
RECENT_GRIDS = 60

FirstRows = list[tuple[str, str]]
"""A player's: each day's answer, and the colours of the first guess."""


@dataclass(frozen=True)
class Opener:
    word: str
    mean_left: float
    """The answers that it leaves on average."""
    rank: int
    """By that measure, among all legal words."""


def usual_openers(results: Iterable[Result], past: PastAnswers) -> dict[str, Opener]:
    """By player, where the evidence leaves no real doubt."""
    word_list = bundled_list()
    changed = {day for day, _ in past.others}  # On those days, players saw different answers.
    answers = {d: word for d, word in past.days.items() if word in word_list and d not in changed}
    first_rows: dict[str, FirstRows] = defaultdict(list)
    for result in sorted(results, key=lambda each: each.puzzle):
        if result.grid and result.date in answers:
            first_rows[result.player].append((answers[result.date], result.grid.split()[0]))
    if not first_rows:
        return {}
    scorer = scorer_for(word_list)
    named = {player: _opener(scorer, rows[-RECENT_GRIDS:]) for player, rows in first_rows.items()}
    if not any(named.values()):
        return {}
    columns = ranking(word_list).columns
    ranks = {word: index for index, word in enumerate(columns["word"])}
    return {
        player: Opener(word, columns["mean_left"][ranks[word]], ranks[word] + 1)
        for player, word in named.items()
        if word
    }


def _opener(scorer: Scorer, rows: FirstRows) -> str | None:
    """By Bayes's rule. Having no usual opener starts out as likely as all the words together."""
    words = np.arange(len(scorer.words))
    codes = scorer.codes(words, scorer.indexes([answer for answer, _ in rows]))
    fits = codes == [code_of(colours) for _, colours in rows]
    by_chance = np.maximum(fits.mean(axis=0), 1 / len(words))
    # For each word: how much likelier the rows are if it is the opener, than if there is none.
    gain_of_a_fit = np.log1p(LOYALTY / by_chance / (1 - LOYALTY))
    odds = np.exp(fits @ gain_of_a_fit + len(rows) * np.log(1 - LOYALTY)) / len(words)
    best = int(odds.argmax())
    is_sure = odds[best] >= CERTAINTY * (1 + odds.sum()) and fits[best].mean() >= LEAST_SHARE
    return scorer.words[best] if is_sure else None
