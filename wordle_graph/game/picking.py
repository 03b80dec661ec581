"""Picking the hidden words, in the same way on every machine."""

import hashlib
from datetime import date
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList

FIRST_DAY = date(2026, 1, 1)


class Choice(NamedTuple):
    """How the player asked for the words to be picked. With none of these, it is at random."""

    answer: str | None = None
    seed: int | None = None
    daily: bool = False


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def daily_answer(word_list: WordList, day: date) -> str:
    """Depends only on the date and the list. No word returns until all have had their day."""
    cycle, place = divmod(puzzle_number(day) - 1, len(word_list.answers))
    shuffled = sorted(
        word_list.answers, key=lambda word: _hash(f"{word_list.digest} {cycle} {word}")
    )
    return shuffled[place]


def seeded_answer(word_list: WordList, seed: int) -> str:
    return word_list.answers[_hash(f"seed {seed}") % len(word_list.answers)]


def board_answers(word_list: WordList, boards: int, draw: str) -> list[str]:
    """Different words, and the same ones for the same `draw`."""
    if len(word_list.answers) < boards:
        raise WordleGraphError(f"{word_list.name} has too few answers for {boards} boards")
    return sorted(word_list.answers, key=lambda word: _hash(f"{boards} {draw} {word}"))[:boards]


def _hash(text: str) -> int:
    """Unlike the `random` module, the same in every version of Python."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest())
