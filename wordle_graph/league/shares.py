"""One rule for every app: a result is a share that its sender posted, for a puzzle of that day."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache

from wordle_graph.league.apps import Message
from wordle_graph.league.results import DAYS_APART, Result, fitting_grid, last_puzzle, player_name
from wordle_graph.past.answers import times_number
from wordle_graph.phrases import counted
from wordle_graph.progress import Notify
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.share import RESULT, SHAPES, UNCLEAR, as_squares, rows_after

# A star before the heading makes it bold, and then the star after it is not hard mode's.
HEADING = re.compile(rf"(?P<bold>\*)?(?<![^\W_])wordle\s+#?(?=\d){RESULT.pattern}", re.IGNORECASE)
GRID_ROW = re.compile(rf"^(?:[{''.join(SHAPES.values())}{UNCLEAR}💡]\ufe0f?){{4}}", re.MULTILINE)
PASSED_ON = re.compile(
    r"^[^\w\n]*(?:\[[^\]\n]*\d[:.]\d\d[^\]\n]*\] .+:|Forwarded\W*$)", re.MULTILINE
)
"""Where a pasted or forwarded message starts. It runs to the end of the one that holds it."""
QUOTED_LINE = re.compile(r"^ *>.*", re.MULTILINE)
QUOTATION_MARK = re.compile('["“”„«»]')
END_OF_A_REMARK = re.compile(r"[^\w\s:,]\s*$")


def shared_results(messages: Iterable[Message], notify: Notify) -> tuple[list[Result], int]:
    """The surest results first, and how many messages held another game's grid."""
    sure: list[Result] = []
    second_hand: list[Result] = []
    archived = skipped = 0
    last = last_puzzle()
    for message in messages:
        # An open quotation mark shows that the "sender" is the start of a notice.
        if not message.sender or _is_in_quotes(message.sender):
            continue
        text = _own_words(message.text)
        found = list(_shares(player_name(message.sender), text, last)) if "/" in text else []
        for result, stands_alone in found:
            if not _is_of_that_day(result.puzzle, message.date):
                archived += 1
            elif stands_alone and not message.from_recap:
                sure.append(result)
            else:
                second_hand.append(result)
        if not found and len(GRID_ROW.findall(text)) > 1:  # One row may be a string of hearts.
            skipped += 1
    if archived:
        notify(f"Left out {counted(archived, 'game')} of other days, as from the archive.")
    return sure + second_hand, skipped


def _own_words(text: str) -> str:
    if ("]" in text or "Forwarded" in text) and (passed_on := PASSED_ON.search(text)):
        text = text[: passed_on.start()]
    return as_squares(QUOTED_LINE.sub("", text) if ">" in text else text)


def _shares(player: str, text: str, last: int) -> Iterator[tuple[Result, bool]]:
    """Each, and whether it starts its line. One inside a sentence is talk, unless it has a grid."""
    for heading in HEADING.finditer(text):
        puzzle = int(re.sub(r"\D", "", heading["puzzle"] or "") or -1)
        guesses = int(heading["turns"]) if heading["turns"].isdecimal() else None
        possible = guesses is None or 1 <= guesses <= MAX_GUESSES
        if not (player and possible and 0 <= puzzle <= last):
            continue
        before = text[text.rfind("\n", 0, heading.start()) + 1 : heading.start()]
        if int(heading["limit"]) != MAX_GUESSES or _is_in_quotes(before):
            continue
        grid = fitting_grid(rows_after(text, heading.end()), guesses)
        stands_alone = not any(map(str.isalnum, before))
        if stands_alone or grid or END_OF_A_REMARK.search(before):
            bold = heading["bold"] and not text.startswith("*", heading.end())
            hard = bool(heading["hard"]) and not bold
            yield Result(player, puzzle, guesses, hard, grid), stands_alone


def _is_in_quotes(before: str) -> bool:
    return len(QUOTATION_MARK.findall(before)) % 2 == 1


def _is_of_that_day(puzzle: int, sent: str) -> bool:
    """A date that can't be read, as in another calendar, rules out nothing."""
    numbers = _puzzles_on(sent)
    return not numbers or any(abs(puzzle - number) <= DAYS_APART for number in numbers)


@lru_cache(maxsize=4096)
def _puzzles_on(sent: str) -> list[int]:
    """For each order of day, month and year in which it is a day of the game."""
    parts = [int(part) for part in re.findall(r"\d+", sent)]
    if len(parts) != 3:
        return []
    first, second, third = parts
    numbers = []
    for year, month, day in (
        (first, second, third),
        (third, second, first),
        (third, first, second),
    ):
        with suppress(ValueError):
            numbers.append(times_number(date(year + 2000 if year < 100 else year, month, day)))
    return [number for number in numbers if 0 <= number <= last_puzzle()]
