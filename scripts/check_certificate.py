"""Check a certificate from `wordle-graph optimal --certificate FILE`, trusting none of its code.

    python scripts/check_certificate.py FILE

docs/solver.adoc gives the format, and says why these rules are sound. Needs numpy and numba.
"""

import hashlib
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np

HEAD = ("total", "format", "mode", "limit", "openers", "answers", "weights", "probes")


class Position(NamedTuple):
    words: tuple[int, ...]  # The answers that fit, heaviest first.
    left: int  # How many guesses may still be made.
    demands: frozenset  # In hard mode: ("at", place, letter) and ("copies", count, letter).


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


@numba.njit(nogil=True)
def colour(letters: np.ndarray, guess: int, answers: np.ndarray) -> np.ndarray:
    """For each answer, the tiles as a number in base 3, first tile lowest: 2 green, 1 yellow."""
    codes, word = np.zeros(len(answers), np.int32), letters[guess]
    for index, answer in enumerate(answers):
        hidden = letters[answer]
        for place in range(len(word) - 1, -1, -1):
            spare = 0  # The copies of this letter that no green or earlier yellow stands for.
            for other in range(len(word)):
                wanted = other < place and word[other] == word[place]
                spare += (word[other] != hidden[other]) * ((hidden[other] == word[place]) - wanted)
            codes[index] = 3 * codes[index] + (2 if word[place] == hidden[place] else spare > 0)
    return codes


@numba.njit(nogil=True)
def heaviest(groups: np.ndarray, most: int, words: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each guess, the summed weight of the heaviest word of each of its groups."""
    sums, last = np.zeros(groups.shape[1], np.int64), np.zeros((32, most), np.int32)
    for first in range(0, len(sums), 32):  # So many guesses at a time stay in the cache.
        last[:] = 0
        for word in words[::-1]:
            row, weight = groups[word, first : first + 32], weights[word]
            for guess in range(len(row)):
                last[guess, row[guess]] = weight
        for guess in range(min(32, len(sums) - first)):
            sums[first + guess] = last[guess].sum()
    return sums


class Game:
    def __init__(self, head: dict[str, list[str]]) -> None:
        require(head["format"] == ["1"] and head["mode"] in (["normal"], ["hard"]), "unknown rules")
        for line in ("answers", "probes"):
            require(len(set(head[line])) == len(head[line]), f"a word is listed twice in {line}")
        self.words = list(dict.fromkeys(head["answers"] + head["probes"] + head["openers"]))
        self.number = {word: number for number, word in enumerate(self.words)}
        self.weights, answers = np.array(head["weights"], np.int64), len(head["answers"])
        require(len(self.weights) == answers, "an answer needs one weight")
        require(0 < self.weights.min() <= self.weights.max() < 2**31, "bad weights")
        self.hard, self.openers = head["mode"] == ["hard"], head["openers"]
        require(len(self.words[0]) <= 12, "a word has at most 12 letters")
        require(not self.hard or len(self.openers) < 2, "hard mode allows one fixed opener")
        self.letters = np.array([list(map(ord, word)) for word in self.words], np.uint32)
        self.is_probe = np.isin(self.words, head["probes"])
        kind = np.min_scalar_type(min(answers, 3 ** len(self.words[0])))
        self.groups = np.zeros((answers, len(self.words)), kind)  # Each guess numbers its own.
        for guess in range(len(self.words)):
            codes = colour(self.letters, guess, np.arange(answers))
            self.groups[:, guess] = np.unique(codes, return_inverse=True)[1]
        self.most = int(self.groups.max()) + 1
        heaviest_first = tuple(np.argsort(-self.weights, kind="stable").tolist())
        self.start = Position(heaviest_first, int(head["limit"][0]), frozenset())
        self.split, self.meets = lru_cache(256)(self.split), lru_cache(None)(self.meets)

    def split(self, position: Position, guess: int) -> dict[str, Position]:
        """Where the guess leads, by its colours, unless it wins."""
        groups, after, letters = {}, {}, self.letters[guess].tolist()
        codes = colour(self.letters, guess, np.array(position.words)).tolist()
        for word, code in zip(position.words, codes, strict=True):
            if word != guess:
                groups.setdefault(code, []).append(word)
        for code, words in groups.items():
            colours = "".join("byg"[code // 3**place % 3] for place in range(len(letters)))
            demands, found = set(position.demands), []
            for place, letter in enumerate(letters if self.hard else []):
                if colours[place] == "g":
                    demands.add(("at", place, letter))
                if colours[place] != "b":
                    found.append(letter)
                    demands.add(("copies", found.count(letter), letter))
            after[colours] = Position(tuple(words), position.left - 1, frozenset(demands))
        return after

    def meets(self, kind: str, number: int, letter: int) -> np.ndarray:
        has = self.letters == letter
        return has[:, number] if kind == "at" else has.sum(axis=1) >= number

    def fixed(self, position: Position) -> list[int]:
        """The opener that must be played here, if any."""
        return [self.number[word] for word in self.openers[self.start.left - position.left :][:1]]

    def playable(self, position: Position) -> np.ndarray:
        allowed = self.is_probe.copy()
        allowed[list(position.words)] = True
        for demand in position.demands:
            allowed &= self.meets(*demand)
        return np.array(self.fixed(position) or np.flatnonzero(allowed))

    def play(self, position: Position, paths: dict[int, list[int]]) -> int:
        """The cost of the tree, which gives the guesses to come for each of the words."""
        guess, *others = {paths[word][0] for word in position.words}
        fault = f"the tree's play for {self.words[position.words[0]]} is not allowed"
        require(not others and position.left > 0 and guess in self.playable(position), fault)
        rest = {word: paths[word][1:] for word in position.words}
        groups = self.split(position, guess).values()
        return self.weigh(position.words) + sum(self.play(group, rest) for group in groups)

    def weigh(self, words: tuple[int, ...]) -> int:
        return int(self.weights.take(words).sum())

    def bound(self, position: Position, claims: dict[Position, int]) -> float:
        """What a position costs at least: rule 1, or a claim."""
        if position.left < min(len(position.words), 2):
            return np.inf
        floor = 2 * self.weigh(position.words) - int(self.weights[position.words[0]])
        return max(floor, claims.get(position, 0))

    def holds(self, position: Position, claims: dict[Position, int]) -> bool:
        """Whether no guess costs less than is claimed: by rule 2 if that is enough, or else 3."""
        words, guesses = np.array(position.words), self.playable(position)
        weight, own = self.weigh(position.words), np.zeros(len(self.words), np.int64)
        own[words] = self.weights[words]
        excess = weight - heaviest(self.groups, self.most, words, self.weights)
        doubtful = 2 * weight - own + excess < claims[position]
        doubtful &= (excess == 0) | (position.left > 2)
        if not self.fixed(position):  # Rule 4.
            doubtful &= (excess < self.weigh(position.words[1:])) | (own > 0)
        splits = (self.split(position, guess).values() for guess in guesses[doubtful[guesses]])
        costs = (weight + sum(self.bound(group, claims) for group in groups) for groups in splits)
        return all(cost >= claims[position] for cost in costs)


def check(text: str) -> str:
    rows = [line.split() for line in text.splitlines()]
    require([row[0] for row in rows[:10]] == [*HEAD, "sha256", "claims"], "this is no certificate")
    head, rows = {row[0]: row[1:] for row in rows[:10]}, rows[10:]
    digest = hashlib.sha256("\n".join(text.splitlines()[2:8]).encode()).hexdigest()
    require([digest] == head["sha256"], "the rules or the words were changed")
    game, total = Game(head), int(head["total"][0])
    tree, rows = rows[: len(head["answers"])], rows[len(head["answers"]) :]
    paths = {game.number[path[-1]]: [game.number[word] for word in path] for path in tree}
    require((reached := game.play(game.start, paths)) == total, f"the tree takes {reached}")

    require(len(rows) == int(head["claims"][0]), f"a claim is missing: there are {len(rows)}")
    claims, names = {}, {}
    for row in rows:
        position = game.start
        for guess, _, colours in (clue.rpartition("=") for clue in row[: row.index(">=")]):
            position = game.split(position, game.number[guess])[colours]
        if int(row[-1]) >= claims.get(position, 0):
            claims[position], names[position] = int(row[-1]), " ".join(row)
    require(game.bound(game.start, claims) >= total, f"no claim says that {total} is the least")
    with ThreadPoolExecutor(numba.config.NUMBA_NUM_THREADS) as pool:
        results = zip(claims, pool.map(lambda each: game.holds(each, claims), claims), strict=True)
        for done, (position, holds) in enumerate(results, 1):
            if not holds:
                pool.shutdown(cancel_futures=True)
                raise ValueError(f"this claim fails: {names[position]}")
            if done % 5000 == 0:
                print(f"Checked {done:,} of {len(claims):,} claims", file=sys.stderr)
    kind, answers = "total", f"{len(paths)} answers"
    if game.weights.max() > 1:
        kind, answers = "weighted total", f"{answers} whose weights sum to {game.weights.sum()},"
    return (
        f"{total} is the least {kind} in {head['mode'][0]} mode within {game.start.left} guesses, "
        f"from {','.join(game.openers) or 'any opener'}, for {answers} and "
        f"{len(head['probes'])} probes (sha256 {digest[:16]})."
    )


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        print(check(Path(sys.argv[1]).read_text(encoding="utf-8-sig").strip()))
    except (ValueError, OSError, LookupError) as error:
        sys.exit(f"Not proven: {error if isinstance(error, ValueError | OSError) else repr(error)}")
