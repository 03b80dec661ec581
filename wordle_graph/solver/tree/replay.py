"""Checking a tree by playing every word through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList
from wordle_graph.rules import Clue
from wordle_graph.solver.partition import partition
from wordle_graph.solver.tree.moves import Move, position_name
from wordle_graph.solver.tree.strategy import Strategy


@dataclass(frozen=True)
class Record:
    """The guesses that a strategy takes from its position on."""

    total: int
    """The sum of weight * guesses."""
    mean: float
    worst: int


def verify(strategy: Strategy, word_list: WordList | None = None) -> Record:
    """Play every word that counts by the tree, and raise an error that names the first fault.

    With no list, the tree must be for a bundled one. A list's own weights and probes take the
    place of the tree's.
    """
    word_list = strategy.list_to_play(word_list)
    _, answers = word_list.words_left(strategy.clues)
    if not answers:
        raise WordleGraphError(f"no word of {word_list.name} fits {position_name(strategy.clues)}")
    turns = dict(_Replay(strategy, word_list).play(strategy.root, answers, list(strategy.clues)))
    weights = {answer: word_list.weights.get(answer, 1) for answer in answers}
    total = sum(weights[answer] * turns[answer] for answer in answers)
    return Record(total, total / sum(weights.values()), max(turns.values()))


class _Replay:
    def __init__(self, strategy: Strategy, word_list: WordList) -> None:
        self.strategy, self.word_list = strategy, word_list
        self.fixed_openers = len(list(strategy.root.openers()))
        # Other weights may leave out words that the tree was made for.
        self.same_answers = not word_list.weighted or word_list.weights == strategy.weights

    def play(
        self, move: Move, answers: Sequence[str], clues: list[Clue]
    ) -> Iterator[tuple[str, int]]:
        """Each answer, with the guesses that it takes from the root."""
        if fault := self._refusal(move.guess, answers, clues):
            raise _error(fault, clues, move.line)
        if move.guess in answers:
            yield move.guess, len(clues) - len(self.strategy.clues) + 1
        groups = partition(move.guess, (word for word in answers if word != move.guess))
        for pattern, group in groups.items():
            clue = Clue(move.guess, pattern)
            if pattern not in move.next:
                raise _error(f"{group[0]} gives {clue}, which has no next move", clues, move.line)
            yield from self.play(move.next[pattern], group, [*clues, clue])
        if self.same_answers:
            _check_branches(move, set(groups), move.guess in answers, clues)

    def _refusal(self, guess: str, answers: Sequence[str], clues: list[Clue]) -> str | None:
        if len(clues) >= self.strategy.max_guesses:
            return f"{answers[0]} is not solved in {self.strategy.max_guesses} guesses"
        if guess not in self.word_list:
            return f"{guess!r} is not a legal word"
        if breach := self.strategy.rules.breach(guess, clues, self.word_list.spelling):
            return f"{guess} breaks hard mode ({breach})"
        probes = self.word_list.probes
        is_fixed = len(clues) - len(self.strategy.clues) < self.fixed_openers
        if not (probes is None or guess in probes or is_fixed or guess in answers):
            return f"{guess} is not a familiar word, and can't be the answer"
        return None


def _check_branches(move: Move, needed: set[str], wins: bool, clues: list[Clue]) -> None:
    """A tree holds nothing but its answers' games, and a text file holds every one."""
    if unused := move.next.keys() - needed:
        fault = f"{move.guess} has a move for {min(unused)!r}, which no answer needs"
        raise _error(fault, clues, move.next[min(unused)].line)
    if move.winning_line and not wins:
        raise _error(f"{move.guess} is not one of the answers", clues, move.winning_line)
    if move.line and wins and not move.winning_line:
        raise _error(f"{move.guess} is an answer, but no line ends with it", clues, move.line)


def _error(fault: str, clues: list[Clue], line: int | None) -> WordleGraphError:
    return WordleGraphError(f"{f'line {line}: ' if line else ''}{fault}, {position_name(clues)}")
