"""A tree of moves, with the problem that it solves."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, write_text
from wordle_graph.lists import BUNDLED, DEFAULT_LIST, WordList, bundled_list
from wordle_graph.rules import Clue, Clues, Rules
from wordle_graph.rules.scoring import partition
from wordle_graph.strategy.formats import paths_text, selby_text
from wordle_graph.strategy.moves import Move, position_name

TREE_FORMATS = ("json", "paths", "selby")


@dataclass(frozen=True)
class Strategy:
    digest: str
    """That of the word list; empty for a tree from a text file, which names none."""
    rules: Rules
    """The limit is for the whole game, the guesses in `clues` included."""
    root: Move
    clues: tuple[Clue, ...] = ()
    """The position at which `root` is played."""
    weights: Mapping[str, int] | None = field(default=None, repr=False)
    probes: frozenset[str] | None = field(default=None, repr=False)

    @classmethod
    def of(cls, word_list: WordList, rules: Rules, root: Move, clues: Clues = ()) -> "Strategy":
        return cls(
            word_list.digest,
            rules,
            root,
            clues=tuple(word_list.clues(clues)),
            weights=word_list.weights if word_list.weighted else None,
            probes=word_list.probes,
        )

    @property
    def format(self) -> int:
        """The oldest that can hold the tree."""
        if self.rules.ultra:
            return 3
        return 2 if self.clues or self.weights is not None or self.probes is not None else 1

    @property
    def key(self) -> str:
        """The problem apart from its rules: the list, position, weights and probes.

        In format 1 it is the digest.
        """
        if self.format == 1:
            return self.digest
        weights = self.weights and sorted(self.weights.items())
        probes = None if self.probes is None else sorted(self.probes)
        problem = (self.digest, list(map(str, self.clues)), weights, probes)
        return hashlib.sha256(repr(problem).encode()).hexdigest()

    def list_to_play(self, word_list: WordList | None = None) -> WordList:
        """The tree's list: the given one, or else a bundled one.

        It takes the tree's weights and probes where it has none of its own.
        """
        names = BUNDLED if self.digest else [DEFAULT_LIST]
        for known in [word_list] if word_list else map(bundled_list, names):
            if known.length != len(self.root.guess) and not self.digest:
                raise WordleGraphError(
                    f"the tree opens with {self.root.guess}, but the words of {known.name} have "
                    f"{known.length} letters; give its `words=` and `answers=`"
                )
            fitted = self._fitted(known)
            if self.digest in ("", fitted.digest):
                return fitted
        raise WordleGraphError(
            f"the tree is for a list with digest {self.digest[:12]}, which is not "
            f"{word_list.name if word_list else 'a bundled one'}; give its `words=` and `answers=`"
        )

    def _fitted(self, word_list: WordList) -> WordList:
        if len(self.root.guess) != word_list.length:
            return word_list
        if self.weights is not None and not word_list.weighted:
            word_list = word_list.with_weights(self.weights)
        if self.probes is not None and word_list.probes is None:
            word_list = word_list.with_probes(self.probes)
        return word_list

    def follow(self, clues: Sequence[Clue]) -> Move | None:
        """The move after a game's clues, if they are the strategy's own."""
        if tuple(clues[: len(self.clues)]) != self.clues:
            return None
        move = self.root
        for guess, pattern in clues[len(self.clues) :]:
            if guess != move.guess or pattern not in move.next:
                return None
            move = move.next[pattern]
        return move

    def text(self, tree_format: str = "json", word_list: WordList | None = None) -> str:
        """The tree as a file holds it. The text formats list the answers, so they need the list."""
        if tree_format == "json":
            return self._json_text()
        if tree_format not in TREE_FORMATS:
            raise WordleGraphError(f"the tree formats are {', '.join(TREE_FORMATS)}")
        _, answers = self.list_to_play(word_list).words_left(self.clues)
        paths = list(map(self.root.path_to, answers))
        for answer, path in zip(answers, paths, strict=True):
            if path[-1] != answer:
                raise WordleGraphError(f"the tree never finds {answer}")
        return paths_text(paths) if tree_format == "paths" else selby_text(paths, len(self.clues))

    def _json_text(self) -> str:
        data: dict[str, Any] = {
            "format": self.format,
            "digest": self.digest,
            "hard": self.rules.hard,
            "max_guesses": self.rules.max_guesses,
        }
        if self.format == 3:
            data["ultra"] = self.rules.ultra
        if self.format >= 2:
            data["clues"] = list(map(str, self.clues))
            data["weights"] = None if self.weights is None else dict(self.weights)
            data["probes"] = None if self.probes is None else sorted(self.probes)
        data["root"] = self.root.as_json()
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"

    def save(
        self, path: FileName, tree_format: str = "json", word_list: WordList | None = None
    ) -> None:
        write_text(path, self.text(tree_format, word_list))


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
        if len(clues) >= self.strategy.rules.max_guesses:
            return f"{answers[0]} is not solved in {self.strategy.rules.max_guesses} guesses"
        if guess not in self.word_list:
            return f"{guess!r} is not a legal word"
        if breach := self.strategy.rules.breach(guess, clues, self.word_list.spelling):
            return f"{guess} breaks {self.strategy.rules.mode_name} ({breach})"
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
