"""One rule for every app: a result is a share that its sender posted, for a puzzle of that day."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter
from sys import intern
from typing import NamedTuple

from wordle_graph.league.apps import Message
from wordle_graph.league.results import DAYS_APART, Result, fitting_grid, last_puzzle, player_name
from wordle_graph.past.answers import times_number
from wordle_graph.phrases import counted
from wordle_graph.progress import Notify
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.share import RESULT, SHAPES, UNCLEAR, as_squares, rows_after

# Stars before the heading make it bold, and as many after it are not hard mode's.
HEADING = re.compile(
    rf"(?P<bold>\*{{0,3}})(?<![^\W_])wordle\s+#?(?=\d){RESULT.pattern}(?P<stars>\**)", re.IGNORECASE
)
GRID_ROW = re.compile(rf"^(?:[{''.join(SHAPES.values())}{UNCLEAR}💡]\ufe0f?){{4}}", re.MULTILINE)
_STAMP = r"\[[^\]\n]*\d[:.]\d\d[^\]\n]*\]"
PASSED_ON = re.compile(
    rf"^>>> |^[^\w\n]*(?:{_STAMP} .+:|Forwarded\W*$)|^.{{1,130}}, {_STAMP}:?$", re.MULTILINE
)
"""Where a pasted, forwarded or quoted message starts. It runs to the end of the text."""
QUOTED_LINE = re.compile(r"^ *>(?![:;.=_]).*", re.MULTILINE)
OPEN_QUOTATION = re.compile(r'(?<![\w.!?])["“”„«»][^"“”„«»]*$')
EMOJI_BY_NAME = re.compile(r":[a-z+][\w+-]*:")
END_OF_A_REMARK = re.compile(r"[^\w\s:,]\s*$")
SOMEONE_ELSE_GOT = re.compile(
    r"\b(?:(?:my|your|his|her|our) \w+|he|she|they)(?: just)? (?:got|had|scored)[\s:]*$",
    re.IGNORECASE,
)
LONGEST_LEAD_IN = 60
ORDERS = ((0, 1, 2), (2, 1, 0), (2, 0, 1))
"""The ways in which a stamp may place the year, the month and the day."""


class Doubt(IntEnum):
    """How much a share's place in its message suggests that it is only talk."""

    NONE = 0
    AMONG_REMARKS = 1
    SECOND_HAND = 2
    """It is part of a sentence, or of a recap."""


class Posted(NamedTuple):
    result: Result
    doubt: Doubt
    date: str
    account: str


def shared_results(messages: Iterable[Message], notify: Notify) -> tuple[list[Result], int]:
    """The surest results first, and how many messages held another game's grid."""
    posts: list[Posted] = []
    skipped, last = 0, last_puzzle()
    for message in messages:
        # An open quotation mark shows that the "sender" is the start of a notice.
        if not message.sender or OPEN_QUOTATION.search(message.sender):
            continue
        text = _own_words(message.text)
        found = list(_shares(player_name(message.sender), text, last)) if "/" in text else []
        for result, doubt in found:
            doubt = Doubt.SECOND_HAND if message.from_recap else doubt
            posts.append(Posted(result, doubt, intern(message.date), intern(message.account)))
        if not found and len(GRID_ROW.findall(text)) > 1:  # One row may be a string of hearts.
            skipped += 1
    timely = _of_their_day(posts)
    if archived := len(posts) - len(timely):
        notify(f"Left out {counted(archived, 'game')} of other days, as from the archive.")
    return _with_namesakes_apart(sorted(timely, key=attrgetter("doubt")), notify), skipped


def _own_words(text: str) -> str:
    may_pass_on = "]" in text or "Forwarded" in text or ">>>" in text
    if may_pass_on and (passed_on := PASSED_ON.search(text)):
        text = text[: passed_on.start()]
    return as_squares(QUOTED_LINE.sub("", text) if ">" in text else text)


def _shares(player: str, text: str, last: int) -> Iterator[tuple[Result, Doubt]]:
    """A heading inside a sentence is talk, unless it has a grid."""
    for heading in HEADING.finditer(text):
        puzzle = int(re.sub(r"\D", "", heading["puzzle"] or "") or -1)
        guesses = int(heading["turns"]) if heading["turns"].isdecimal() else None
        possible = guesses is None or 1 <= guesses <= MAX_GUESSES
        if not (player and possible and 0 <= puzzle <= last):
            continue
        if int(heading["limit"]) != MAX_GUESSES:
            continue
        grid = fitting_grid(rows_after(text, heading.end()), guesses)
        if (doubt := _doubt(text, heading, has_grid=bool(grid))) is not None:
            hard = bool(heading["hard"]) and len(heading["stars"]) >= len(heading["bold"])
            yield Result(player, puzzle, guesses, hard, grid), doubt


def _doubt(text: str, heading: re.Match[str], has_grid: bool) -> Doubt | None:
    """None if the share is not the sender's own."""
    start = heading.start()
    lead_in = text[max(0, start - LONGEST_LEAD_IN) : start]
    before = text[text.rfind("\n", 0, start) + 1 : start]
    if lead_in:
        before = EMOJI_BY_NAME.sub("✨", before)
        if OPEN_QUOTATION.search(before) or SOMEONE_ELSE_GOT.search(lead_in):
            return None
        if _has_words(before):
            return Doubt.SECOND_HAND if has_grid or END_OF_A_REMARK.search(before) else None
        if lead_in.rstrip().endswith(":") and not before:
            return Doubt.SECOND_HAND
    runs_on = not has_grid and _has_words(text[heading.end() :].partition("\n")[0])
    return Doubt.AMONG_REMARKS if runs_on or _has_words(lead_in) else Doubt.NONE


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _of_their_day(posts: list[Posted]) -> list[Posted]:
    """A file writes all its dates in one order, which is the one that fits most of its shares."""
    pairs = {(post.result.puzzle, post.date) for post in posts}
    fitting = [{pair for pair in pairs if _is_of_that_day(*pair, order)} for order in ORDERS]
    timely = max(fitting, key=len)
    return [post for post in posts if (post.result.puzzle, post.date) in timely]


def _is_of_that_day(puzzle: int, sent: str, order: tuple[int, int, int]) -> bool:
    """A date that can't be read, as in another calendar, rules out nothing."""
    numbers = _puzzles_on(sent)
    if not numbers:
        return True
    return order in numbers and abs(puzzle - numbers[order]) <= DAYS_APART


@lru_cache(maxsize=4096)
def _puzzles_on(sent: str) -> dict[tuple[int, int, int], int]:
    """For each order in which it is a day of the game."""
    parts = [int(part) for part in re.findall(r"\d+", sent)]
    numbers = {}
    for order in ORDERS if len(parts) == 3 else ():
        year, month, day = (parts[place] for place in order)
        with suppress(ValueError):
            numbers[order] = times_number(date(year + 2000 if year < 100 else year, month, day))
    return {order: number for order, number in numbers.items() if 0 <= number <= last_puzzle()}


def _with_namesakes_apart(posts: list[Posted], notify: Notify) -> list[Result]:
    """People of one name get the end of their account's id, which is the same in every export.

    Two accounts are two people if both posted a result for one puzzle. Else they may be one's own.
    """
    puzzles: dict[tuple[str, str], set[int]] = defaultdict(set)
    for result, _, _, account in posts:
        if account:
            puzzles[result.player, account].add(result.puzzle)
    seen: dict[str, set[int]] = defaultdict(set)
    shared = set()
    for (name, _), own in puzzles.items():
        if seen[name] & own:
            shared.add(name)
        seen[name] |= own
    names = {(name, id): f"{name} #{id[-4:]}" for name, id in puzzles if name in shared}
    if names:
        notify(
            f"Some people share a name, and so are listed as {', '.join(sorted(names.values()))}."
        )
    return [
        replace(result, player=names[result.player, account])
        if (result.player, account) in names
        else result
        for result, _, _, account in posts
    ]
