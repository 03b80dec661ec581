"""A moment in a game as the solver sees it, and the order in which it puts guesses."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import Tier, WordList
from wordle_graph.lists.familiar import familiar_words, offensive_in
from wordle_graph.progress import Progress, silent
from wordle_graph.rules import MAX_GUESS_LIMIT, Clue, Clues, Pattern, Rules, deduce
from wordle_graph.rules.words import several
from wordle_graph.solver.measures import Measure
from wordle_graph.solver.patterns import Indexes, Scorer, Weights, scorer_for
from wordle_graph.solver.splits import Scores, Splits, squared_sizes

USUAL_RULES = Rules()
OFFENSIVE = 2
FEW_WORDS = 24
"""With more, the best guesses hardly ever leave only pairs, so it is not worth looking."""


class Position:
    """Words are held as their numbers in the list, so their order is alphabetical.

    `fitting` are all the legal words that fit the clues, and `candidates` those that count.

    >>> position = Position.after(WordList.of(["crane", "crate"], ["slate"]), ["slate=bbggg"])
    >>> position.tier, position.spell(position.candidates), position.guesses_left
    ('guess', ['crate'], 5)
    """

    def __init__(
        self,
        word_list: WordList,
        clues: Sequence[Clue],
        rules: Rules,
        fitting: list[int],
        scorer: Scorer | None = None,
    ) -> None:
        self.word_list, self.clues, self.rules, self.fitting = word_list, clues, rules, fitting
        self.scorer = scorer or scorer_for(word_list)
        self.guesses_left = rules.max_guesses - len(clues)
        self.horizon = self.guesses_left if self.guesses_left > 0 else MAX_GUESS_LIMIT
        """The guesses to plan with. A game that has passed its limit is played on without one."""
        self._layers = word_list.layered(map(word_list.words.__getitem__, fitting)) or [[]]
        self.candidates = self.scorer.indexes(self._layers[0])

    @classmethod
    def after(
        cls, word_list: WordList, clues: Clues = (), rules: Rules = USUAL_RULES
    ) -> "Position":
        parsed = word_list.clues(clues)
        fitting = scorer_for(word_list).fit(deduce(parsed, word_list.length, word_list.spelling))
        return cls(word_list, parsed, rules, np.flatnonzero(fitting).tolist())

    @cached_property
    def weights(self) -> Weights:
        """The weight of each candidate."""
        weights = self.word_list.weights
        return np.array([weights.get(word, 1) for word in self._layers[0]], np.int64)

    @property
    def over(self) -> bool:
        """Whether there is nothing to advise on: the game is won, or no word fits."""
        return not len(self.candidates) or any(clue.pattern.is_win for clue in self.clues)

    def check_open(self) -> None:
        """For a question that has no answer once the position is `over`."""
        if not len(self.candidates):
            raise WordleGraphError("no legal word fits these clues; check the colours")
        if self.over:
            raise WordleGraphError("this game is won already")

    @property
    def total_weight(self) -> int:
        return int(self.weights.sum())

    @property
    def tier(self) -> Tier | None:
        """The highest among the candidates."""
        return self.word_list.highest_tier(self._layers[0])

    @property
    def lower_layers(self) -> list[Indexes]:
        """The words that would count in turn, if the candidates were ruled out."""
        return list(map(self.scorer.indexes, self._layers[1:]))

    def split(self, guess: int) -> dict[Pattern, list[int]]:
        """The groups that a guess makes of the candidates."""
        return self.scorer.partition(guess, self.candidates.tolist())

    def splits(
        self, guesses: Indexes, position_weight: float = 1, progress: Progress = silent
    ) -> Splits:
        """Figures on how each of many guesses splits the candidates."""
        return Splits(
            self.scorer,
            guesses,
            self.candidates,
            self.weights,
            position_weight=position_weight,
            jobs=None,
            progress=progress,
        )

    def play(self, guess: int, keep: set[int]) -> dict[Pattern, "Position"]:
        """The position after each pattern that the guess gets from one of the words in `keep`."""
        word = self.word_list.words[guess]
        return {
            pattern: Position(
                self.word_list,
                [*self.clues, Clue._make((word, pattern))],
                self.rules,
                group,
                self.scorer,
            )
            for pattern, group in self.scorer.partition(guess, self.fitting).items()
            if not keep.isdisjoint(group)
        }

    def after_guess(self, guess: str, answer: str) -> "Position":
        index = self.scorer.index
        [after] = self.play(index[guess], keep={index[answer]}).values()
        return after

    def branches(self, guess: int) -> dict[Pattern, "Position"]:
        """Where the guess leads if the word is one of the other candidates."""
        return self.play(guess, keep=set(self.candidates.tolist()) - {guess})

    def openers(self, words: str | Sequence[str] | None) -> list[int]:
        """Guesses to play from here in order, whatever their colours, as in `parse,clint`."""
        given = [words] if isinstance(words, str) and not several(words) else several(words or ())
        rules = self.rules
        openers = list(map(self.word_list.legal, given))
        if rules.hard and len(openers) > 1:
            raise WordleGraphError(f"{rules.mode_name} allows only one fixed opener")
        if openers and (breach := rules.breach(openers[0], self.clues, self.word_list.spelling)):
            raise WordleGraphError(f"{rules.mode_name} refuses {openers[0]}: {breach}")
        return [self.scorer.index[word] for word in openers]

    def allowed(self) -> Indexes:
        """The guesses that the search may play: probes and candidates that the mode allows."""
        offered = _probe_mask(self.scorer, self.word_list.probes).copy()
        offered[self.candidates] = True
        return np.flatnonzero(offered & self.legal())

    def legal(self) -> NDArray[np.bool]:
        """For each word of the list, whether the mode allows it."""
        return self.scorer.fit(self.rules.demands(self.clues, self.scorer.length))

    def are_probes(self, guesses: Indexes) -> NDArray[np.bool]:
        return _probe_mask(self.scorer, self.word_list.probes)[guesses]

    def obscure(self, guesses: Indexes) -> NDArray[np.bool]:
        """Which guesses are advised only if no other is safe: those that are no probes.

        The likeliest word left is spared, unless a probe is just as likely.
        """
        inoffensive = self.weights[self.oddity(self.candidates) != OFFENSIVE]
        likeliest = (inoffensive if len(inoffensive) else self.weights).max()
        obscure = ~self.are_probes(guesses)
        if likeliest > self.weights[self.are_probes(self.candidates)].max(initial=0):
            obscure &= self.own_weights(guesses) != likeliest
        return obscure

    def oddity(self, guesses: Indexes) -> NDArray[np.uint8]:
        """What ties go by: 0 for a familiar word, 1 for any other, and OFFENSIVE."""
        return _oddities(self.scorer, self.word_list)[guesses]

    def own_weights(self, guesses: Indexes) -> Weights:
        """Each guess's weight if it is a candidate, and otherwise 0."""
        nearest = np.minimum(np.searchsorted(self.candidates, guesses), len(self.candidates) - 1)
        return np.where(self.candidates[nearest] == guesses, self.weights[nearest], 0)

    def are_candidates(self, guesses: Indexes) -> NDArray[np.bool]:
        return self.own_weights(guesses) > 0

    def spell(self, words: Indexes) -> list[str]:
        return [self.word_list.words[index] for index in words.tolist()]


@lru_cache(maxsize=4)
def _probe_mask(scorer: Scorer, probes: frozenset[str] | None) -> NDArray[np.bool]:
    mask = np.full(len(scorer.words), probes is None)
    mask[scorer.indexes(probes or ())] = True
    return mask


@lru_cache(maxsize=4)
def _oddities(scorer: Scorer, word_list: WordList) -> NDArray[np.uint8]:
    oddities = np.ones(len(scorer.words), np.uint8)
    oddities[scorer.indexes(familiar_words(word_list))] = 0
    oddities[~_probe_mask(scorer, word_list.probes)] = 1
    oddities[scorer.indexes(word_list.tiers.keys() & offensive_in(word_list))] = OFFENSIVE
    return oddities


def best_first(position: Position, guesses: Indexes, costs: Scores, top: int = 1) -> Indexes:
    """Where in `guesses` the `top` cheapest are.

    Ties go to familiar words. Then to the guess that best separates the lower layers, in case the
    answer is among them: the one that leaves the fewest pairs with such a word in them, a layer
    at a time. Then to candidates, then alphabetically.
    """
    cut = np.partition(costs, top - 1)[top - 1] if top < len(costs) else costs.max(initial=0)
    close = np.flatnonzero(costs <= cut)
    if len(close) <= 1:
        return close
    tied, words = guesses[close], position.candidates
    keys = [costs[close], position.oddity(tied)]
    if lower_layers := position.lower_layers:
        among_candidates = squared_sizes(position.scorer, tied, words)
        for layer in lower_layers:
            words = np.concatenate([words, layer])
            keys.append(squared_sizes(position.scorer, tied, words) - among_candidates)
    keys += [~position.are_candidates(tied), tied]
    return close[np.lexsort(keys[::-1])[:top]]


def ranked_by(
    position: Position,
    measure: Measure,
    top: int,
    position_weight: float = 1,
    progress: Progress = silent,
) -> list[int]:
    """The `top` useful guesses. Ties go to familiar words, then to likelier candidates."""
    guesses, size = position.candidates, len(position.candidates)
    if not measure.candidates_only and position.guesses_left != 1 and size > 1:
        # A candidate that separates all the words is best by every measure of groups.
        perfect = top == 1 and size <= FEW_WORDS and position.splits(guesses).groups == size
        if not np.any(perfect & (position.oddity(guesses) == 0)):
            guesses = position.allowed()
    probing = len(guesses) > size
    guesses = guesses[~position.obscure(guesses)]
    splits = position.splits(guesses, position_weight, progress)
    keys = (-position.own_weights(guesses), position.oddity(guesses), measure.badness(splits))
    order = np.lexsort(keys)
    if probing:
        order = order[splits.groups[order] > 1]
    return list(guesses[order[:top]].tolist())
