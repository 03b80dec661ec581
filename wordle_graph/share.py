"""The share grid: writing ours, reading anyone's, and working back from its colours."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import MAX_GUESSES, Clue, Pattern
from wordle_graph.rules.modes import first_breach

MAX_CHARACTERS = 100_000
SHAPES = {
    "green": "🟩🟢💚",
    "orange": "🟧🟠🧡",
    "yellow": "🟨🟡💛",
    "blue": "🟦🔵💙",
    "black": "⬛⚫🖤◼◾▪🔲",
    "white": "⬜⚪🤍◻◽▫🔳",
}
"""Each colour's square, then what clones draw in its place."""
UNCLEAR = "🟥🔴❤🟪🟣💜🟫🟤🤎"
"""Clones use these too, but not all for the same thing."""
AS_SQUARES = {shape: shapes[0] for shapes in SHAPES.values() for shape in shapes[1:]}
NOT_A_SQUARE = re.compile(f"[{''.join(AS_SQUARES)}\ufe0e\ufe0f\u200b\u200e\u200f\ufeff]")
"""Another shape, or an invisible mark."""
SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(SHAPES)})(?:_large|_medium)?_(?:square|circle|heart):"
)
TILES = "".join(shapes[0] for shapes in SHAPES.values()) + UNCLEAR
STRETCH = re.compile(rf"[{TILES}][{TILES}\s,;|/]*")
GRID_BELOW = re.compile(rf"[^{TILES}\n/]*\s*((?:[{TILES}]{{5}}(?![{TILES}])\s*)+)")
COLOURS = dict(zip(map(ord, TILES), "ggyybb", strict=False))
RESULT = re.compile(
    r"(?:(?<!\d)(?<!\d[-/.])(?P<puzzle>\d{1,3}(?:[,.'’٬\s]\d{3})+|\d{1,9})[^\w/]{1,9})?"
    r"(?<![\w/])(?P<turns>\d{1,3}|x)\s?/\s?(?P<limit>\d{1,3})(?![\d/])(?:\\?(?P<hard>\*))?"
    r"(?P<gave_up> \(gave up\))?",
    re.IGNORECASE,
)
FAMILIARITY = {"answer": 100, "plausible": 30, "guess": 1}
CARELESSNESS = 0.02
"""The weight left to a guess that fits none of the likely clues before it."""
LIKELY = 200


@dataclass(frozen=True)
class Share:
    puzzle: int | None
    hard: bool
    won: bool
    patterns: list[Pattern]
    max_guesses: int = MAX_GUESSES


def share_text(game: Game, high_contrast: bool = False) -> str:
    """The grid to paste into a chat."""
    result = f"{len(game.guesses) if game.won else 'X'}/"
    result += "∞" if game.endless else str(game.rules.max_guesses)
    heading = [
        "wordle-graph",
        None if game.puzzle is None else f"{game.puzzle:,}",
        game.past_day,
        game.variant.title,
        f"{result}*" if game.rules.hard else result,
        "(gave up)" if game.gave_up else None,
    ]
    lines = [" ".join(str(part) for part in heading if part)]
    # The mark makes a chat draw the row from the right. The tiles stay in the word's order.
    mark = "\N{RIGHT-TO-LEFT MARK}" if game.word_list.right_to_left else ""
    grids = [[clue.pattern.emoji(high_contrast) for clue in clues] for clues in game.boards]
    for first in range(0, len(grids), 2):  # Two side by side still fit a phone.
        rows = zip_longest(*grids[first : first + 2], fillvalue="⬛" * game.word_list.length)
        lines += ["", *(mark + " ".join(row) for row in rows)]
    return "\n".join(lines)


def read_share(
    text: str,
    length: int = 5,
    *,
    hard: bool = False,
    max_guesses: int = MAX_GUESSES,
    symbols: bool = False,
    notify: Notify = silent,
) -> Share:
    """Read a pasted grid, with whatever chatter is around it.

    A heading's own limit wins over `max_guesses`. `notify` hears of each line that looks like a
    row and is not read as one. With `symbols`, purple is yellow, as in Nerdle.

    >>> read_share("so close\\nWordle 1.005 2/6*\\n\\n🟦⬛🟧⬛🟧 hmm\\n" + ":green_circle:" * 5)
    Share(puzzle=1005, hard=True, won=True, patterns=['ybgbg', 'ggggg'], max_guesses=6)
    """
    text = _pasted(text, symbols)
    if sum(len(_rows_beside(line, length)) > 1 for line in text.splitlines()) > 1:
        raise WordleGraphError("these are the grids of several boards, and only one can be read")
    heading, start = _heading(text, length)
    limit = int(heading["limit"]) if heading else max_guesses
    patterns = _rows(text, start, length, limit, notify)
    if not patterns:
        raise WordleGraphError("no rows of coloured squares or circles were found")
    won = patterns[-1].is_win
    if any(pattern.is_win for pattern in patterns[:-1]):
        raise WordleGraphError("the rows go on after the game has ended; paste one game at a time")
    if len(patterns) > limit:
        raise WordleGraphError(
            f"{len(patterns)} rows are over the limit of {limit}; paste one game at a time"
            + ("" if heading else ", or give `max_guesses=`")
        )
    if not heading:
        return Share(None, hard, won, patterns, limit)
    turns = heading["turns"].upper()
    lost_at = len(patterns) if heading["gave_up"] else limit
    if (len(patterns), won) != ((lost_at, False) if turns == "X" else (int(turns), True)):
        raise WordleGraphError(
            f"the heading says {turns}/{limit}, but the grid "
            f"{'is won on' if won else 'stops unsolved at'} row {len(patterns)}"
        )
    puzzle = int(re.sub(r"\D", "", heading["puzzle"])) if heading["puzzle"] else None
    return Share(puzzle, hard or bool(heading["hard"]), won, patterns, limit)


def as_squares(text: str) -> str:
    """With a square for each shortcode and each other shape, and no invisible marks."""
    text = text.replace("\\_", "_")
    while code := SHORTCODE.search(text):  # A grid repeats a few codes many times.
        text = text.replace(code[0], SHAPES[code[1]][0])
    return NOT_A_SQUARE.sub(lambda shape: AS_SQUARES.get(shape[0], ""), text)


def rows_after(text: str, start: int) -> str:
    """The rows of five squares that follow a heading, as in "bybbg ggggg"."""
    grid = GRID_BELOW.match(text, start)
    return " ".join(grid[1].translate(COLOURS).split()) if grid else ""


def words_for_shares(text: str, word_list: WordList, words: Sequence[str]) -> list[str]:
    """Those of the words of which every row in the text could be a colouring."""
    import numpy as np

    from wordle_graph.solver.patterns import code_of, in_blocks, scorer_for

    text = _pasted(text, word_list.spelling.symbols)
    named = (re.sub(r"\D", "", each["puzzle"]) for each in RESULT.finditer(text) if each["puzzle"])
    if len(puzzles := sorted(set(named), key=int)) > 1:
        raise WordleGraphError(
            f"these are shares of several puzzles, such as {puzzles[0]} and {puzzles[-1]}; "
            "keep those of one"
        )
    rows = {row for line in text.splitlines() for row in _rows_in(line, word_list.length)[0]}
    if not rows:
        raise WordleGraphError("no rows of coloured squares or circles were found")
    if not words:
        return []
    scorer = scorer_for(word_list)
    answers = scorer.indexes(words)
    codes_of, wanted = scorer.against(answers), list(map(code_of, rows))
    can_give = np.zeros((len(wanted), len(answers)), bool)
    for guesses in in_blocks(np.arange(len(word_list)), answers):
        codes = codes_of(guesses)
        for found, code in zip(can_give, wanted, strict=True):
            found |= (codes == code).any(axis=0)
    return [words[index] for index in np.flatnonzero(can_give.all(axis=0)).tolist()]


def _pasted(text: str, symbols: bool) -> str:
    if len(text) > MAX_CHARACTERS:
        raise WordleGraphError(f"a share text is at most {MAX_CHARACTERS:,} characters")
    text = as_squares(text)
    return text.replace("🟪", "🟨").replace("🟣", "🟨") if symbols else text


def _heading(text: str, length: int) -> tuple[re.Match[str] | None, int]:
    """The result, such as 4/6, that belongs to the grid, and where the grid starts.

    Chatter has fractions too, so one with a puzzle's number or the game's name goes first.
    """
    rows = [run.start() for run in STRETCH.finditer(text) if len(_tiles(run[0])) >= length]
    results = list(RESULT.finditer(text))
    named = [
        result
        for result in results
        if result["puzzle"]
        or "wordle" in text[max(0, result.start() - 30) : result.start()].lower()
    ]
    by_grid = {bisect_left(rows, result.end()): result for result in named}
    below = by_grid.pop(len(rows), None)
    if len(by_grid) > 1:
        raise WordleGraphError(f"this holds {len(by_grid)} games; paste one at a time")
    above = [*by_grid.values()] or [each for each in results if rows and each.end() <= rows[0]]
    return (above[-1], above[-1].end()) if above else (below, 0)


def _rows(text: str, start: int, length: int, limit: int, notify: Notify) -> list[Pattern]:
    patterns: list[Pattern] = []
    unread = text[:start].splitlines()
    for line in text[start:].splitlines():
        ended = len(patterns) >= limit or any(pattern.is_win for pattern in patterns[-1:])
        found, rest = ([], line) if ended and _has_words(line) else _rows_in(line, length)
        patterns += found
        unread.append(rest)
    for line in unread:
        symbols = groupby(line.replace(" ", ""), lambda char: unicodedata.category(char) == "So")
        if any(is_symbol and len(list(run)) >= length for is_symbol, run in symbols):
            notify(f"Not read as a row: {line.strip()[:40]}")
    return patterns


def _rows_in(line: str, length: int) -> tuple[list[Pattern], str]:
    """The rows in a line's first stretch of tiles, and the rest: a remark may have its own."""
    if not (stretch := STRETCH.search(line)):
        return [], line
    first = stretch[0].split()[0]
    read = first if len(_tiles(stretch[0])) % length and len(first) == length else stretch[0]
    tiles = _tiles(read)
    if len(tiles) % length:
        decoration = set(tiles) <= set(UNCLEAR)
        if 2 * len(tiles) <= length and (decoration or _has_words(line)):
            return [], line
        raise WordleGraphError(f"{line.strip()[:40]!r} has {len(tiles)} squares, not {length}")
    if unclear := next((tile for tile in tiles if tile in UNCLEAR), None):
        raise WordleGraphError(f"{unclear} has no fixed meaning; change it to 🟩, 🟨 or ⬛")
    rows = [Pattern.parse(tiles[i : i + length]) for i in range(0, len(tiles), length)]
    return rows, line.replace(read, "", 1)


def _rows_beside(line: str, length: int) -> list[str]:
    return [part for part in line.split() if len(part) == len(_tiles(part)) == length]


def _tiles(stretch: str) -> str:
    return "".join(char for char in stretch if char in TILES)


def _has_words(line: str) -> bool:
    return any(map(str.isalpha, line))


def share_guesses(share: Share, answer: str, word_list: WordList | None = None) -> list[list[str]]:
    """For each row, the legal words that give its colours, likeliest first.

    People play familiar words with common letters, and mostly ones that fit the row above.
    """
    import numpy as np

    from wordle_graph.solver.patterns import Indexes, code_of
    from wordle_graph.solver.position import Position

    word_list = word_list or bundled_list()
    start = Position.after(word_list)
    scorer, everything = start.scorer, np.arange(len(word_list))
    codes = scorer.codes(everything, scorer.indexes([word_list.legal(answer)]))[:, 0]
    letters = 1 + start.splits(everything).positional
    appeal = letters**3 * [FAMILIARITY[word_list.tiers[word]] for word in word_list.words]
    rows: list[list[str]] = []
    above: list[tuple[Indexes, Indexes, int]] = []
    for turn, pattern in enumerate(share.patterns):
        if len(pattern) != word_list.length:
            raise WordleGraphError(f"the rows have {len(pattern)} tiles, not {word_list.length}")
        code = code_of(pattern)
        guesses = np.flatnonzero(codes == code)
        if share.hard and turn and rows[-1]:
            clues = [Clue(word, share.patterns[turn - 1]) for word in rows[-1]]
            demands = {frozenset(clue.found().items()): clue for clue in clues}.values()
            words = (word_list.words[guess] for guess in guesses)
            legal = [any(not first_breach(word, [clue]) for clue in demands) for word in words]
            guesses = guesses[np.array(legal, bool)]
        weights = appeal[guesses]
        for earlier, chances, earlier_code in above:
            fits = scorer.codes(earlier, guesses) == earlier_code
            weights = weights * (CARELESSNESS + (chances[:, None] * fits).sum(axis=0))
        order = np.argsort(-weights, kind="stable")
        rows.append([word_list.words[guess] for guess in guesses[order]])
        if len(likely := order[:LIKELY]):
            above.append((guesses[likely], weights[likely] / weights[likely].sum(), code))
    return rows
