"""A moment in a game, as the solver sees it."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from wordle_graph.lists import TIERS, Tier, WordList
from wordle_graph.rules import MAX_GUESSES, Clue, Pattern
from wordle_graph.rules.knowledge import read_clues
from wordle_graph.solver.patterns import Indexes, scorer_for


class Position:
    """Words are held as places in the list, so their order is alphabetical.

    >>> position = Position.after(WordList.of(["crane", "crate"], ["slate"]), ["slate=bbggg"])
    >>> position.tier, position.spell(position.candidates), position.left
    ('guess', ['crate'], 5)
    """

    def __init__(
        self, word_list: WordList, clues: Sequence[Clue], hard: bool, fitting: list[int]
    ) -> None:
        self.word_list, self.clues, self.hard, self.fitting = word_list, clues, hard, fitting
        self.scorer = scorer_for(word_list)
        self.left = MAX_GUESSES - len(clues)
        by_tier: dict[Tier, list[int]] = {tier: [] for tier in TIERS}
        for index in fitting:
            by_tier[word_list.tiers[word_list.words[index]]].append(index)
        self.tier = next((tier for tier in TIERS if by_tier[tier]), None)
        filled = [np.array(words, np.intp) for words in by_tier.values() if words]
        self.candidates, *self.lower_tiers = filled or [np.zeros(0, np.intp)]

    @classmethod
    def after(
        cls, word_list: WordList, clues: Iterable[Clue | str] = (), hard: bool = False
    ) -> "Position":
        parsed = read_clues(clues, word_list.length)
        if not parsed:
            return cls(word_list, [], hard, list(range(len(word_list))))
        fitting = scorer_for(word_list).indexes(word_list.candidates(parsed))
        return cls(word_list, parsed, hard, fitting.tolist())

    def play(self, guess: int, keep: set[int]) -> dict[Pattern, "Position"]:
        """The position after each pattern that the guess gets from one of the words in `keep`."""
        positions = {}
        for code, group in self.scorer.split(guess, self.fitting).items():
            if not keep.isdisjoint(group):
                clue = Clue(self.word_list.words[guess], self.scorer.pattern(code))
                positions[clue.pattern] = Position(
                    self.word_list, [*self.clues, clue], self.hard, group
                )
        return positions

    def branches(self, guess: int) -> dict[Pattern, "Position"]:
        """Where the guess leads if the word is one of the other candidates."""
        return self.play(guess, keep=set(self.candidates.tolist()) - {guess})

    def allowed(self) -> Indexes:
        """The legal guesses, which in hard mode use every letter found."""
        letters, alphabet = self.scorer.letters, self.word_list.alphabet
        legal = np.ones(len(self.word_list), bool)
        for clue in self.clues if self.hard else ():
            for position, (letter, colour) in enumerate(clue.tiles()):
                if colour == "g":
                    legal &= letters[position] == alphabet.find(letter)
            for letter, count in clue.found().items():
                legal &= (letters == alphabet.find(letter)).sum(axis=0) >= count
        return np.flatnonzero(legal)

    def are_candidates(self, guesses: Indexes) -> NDArray[np.bool]:
        places = np.searchsorted(self.candidates, guesses)
        return np.asarray(self.candidates.take(places, mode="clip") == guesses)

    def spell(self, words: Indexes) -> list[str]:
        return [self.word_list.words[index] for index in words.tolist()]
