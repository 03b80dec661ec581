"""Reading games: those that `games` writes, a player's own sheet, and the Times's saved state."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.lists import BUNDLED, DEFAULT_LIST, WordList, bundled_list
from wordle_graph.past.model import is_times_list
from wordle_graph.past.odds import Odds
from wordle_graph.progress import Notify, silent
from wordle_graph.record.games import COLUMNS, content, finished_game, hashed, list_id
from wordle_graph.record.history import History
from wordle_graph.reviews.puzzles import implied_answer
from wordle_graph.rules import LENGTHS, MAX_GUESSES
from wordle_graph.rules.spelling import WIDEST
from wordle_graph.tables.cells import is_date, is_figure, label, read_dates
from wordle_graph.tables.columns import Columns, Fields, Holds, read_records
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.records import TRUTHS, truth, whole_number

HEADINGS = dict.fromkeys([*COLUMNS, "status"], tuple[str, ...]()) | {
    "date": ("day",),
    "answer": ("solution", "word"),
    "won": ("solved", "win"),
    "hard": ("hard_mode", "hardmode", "is_hard", "mode"),
}
WON_BY_STATUS = {"win": "true", "fail": "false", "in_progress": ""}
"""As the Times saves a game."""
NO_GUESS = ("-", "–", "x", "X")
"""What a sheet has in the columns of the guesses that were not needed."""
GUESS = re.compile(r"""[^\s,;"'“”\[\]<>]+""")
OWN_ID = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True)
class Imported:
    added: int
    known: int
    """The games that the record had already."""
    missing_lists: dict[str, int]
    """The games left out because their list's words are not here, by its name."""


def import_games(
    history: History,
    text: str | bytes,
    word_list: WordList | None = None,
    *,
    encoding: str | None = None,
    field: Mapping[str, str] | None = None,
    notify: Notify = silent,
) -> Imported:
    """Add the new games of a CSV, JSON or Excel file's contents. After a bad row, none is added.

    A game's list is a bundled one, one that the history has, or `word_list`. `field` names
    columns, as in `{"date": "Day"}`.
    """
    if not text.strip():
        raise WordleGraphError("the file of games is empty")
    lists = [*filter(None, [word_list]), *map(bundled_list, BUNDLED), *history.word_lists()]
    tables = read_tables(text, encoding=encoding, headers=("date", "answer", "guesses"))
    rows = _finished(read_records(tables, HEADINGS, field, _settle, notify, "game"), notify)
    days = read_dates([row["date"] for _, row in rows], lambda index: rows[index][0])
    missing: Counter[str] = Counter()
    added = 0
    with history.transaction():
        ids: dict[object, set[str]] = {}
        for game in history.finished():
            ids.setdefault(content(game), set()).update(_ids(game))
        for (where, row), day in zip(rows, days, strict=True):
            name = row.get("list", (word_list or lists[0]).name)
            if not (words := _list_for(name or DEFAULT_LIST, row.get("list_id"), lists)):
                missing[name] += 1
                continue
            try:
                game = _game(row, words, day, notify)
            except (WordleGraphError, ValueError) as error:
                raise WordleGraphError(f"{where}: {error}; nothing was imported") from None
            # Games played here may look alike and be two. Others have only their looks.
            alike = ids.setdefault(content(game), set())
            if alike and (game.elsewhere or alike.intersection(_ids(game))):
                continue
            if (stored := history.find(game.id)) and not _finishes(game, stored):
                game.id = _ids(game)[1]
            history.save(game)
            alike.update(_ids(game))
            added += 1
    return Imported(added, len(rows) - added - missing.total(), dict(missing))


def _ids(game: Game) -> tuple[str, str]:
    """Its own, and the one that it gets where another game has that."""
    return game.id, hashed(game.id, *content(game))


def _finishes(game: Game, stored: Game) -> bool:
    begun = game.guesses[: len(stored.guesses)]
    return not stored.over and (stored.answer, stored.guesses) == (game.answer, begun)


def _list_for(name: str, wanted: str | None, lists: Sequence[WordList]) -> WordList | None:
    """By its name, in any case, and its id. The id alone finds a list whose file was renamed."""
    fitting = [each for each in lists if wanted in (None, list_id(each))]
    named = [each for each in fitting if each.name.casefold() == name.casefold()]
    return next(iter(named if wanted in (None, "bundled") else named + fitting), None)


def _settle(columns: Columns) -> None:
    if "date" not in columns.named and columns.holding(lambda cells: all(map(is_date, cells))):
        headed = columns.cells(columns.found["date"]) if "date" in columns.found else []
        if not any(map(is_date, headed)):  # `Day` may hold Monday, or the puzzle's number.
            columns.found.pop("date", None)
    columns.infer("date", lambda cells: all(map(is_date, cells)))
    columns.require("date")
    columns.infer("status", lambda cells: all(label(cell) in WON_BY_STATUS for cell in cells))
    _settle_guesses(columns)
    columns.require("guesses", "guess 1")
    guessed = columns.cells(columns.found.get("guesses", columns.found.get("guess 1", 0)))
    lengths = set(map(len, GUESS.findall(" ".join(guessed))))
    columns.infer("answer", lambda cells: _are_single_words(cells) and len(cells[0]) in lengths)


def _settle_guesses(columns: Columns) -> None:
    """They are in one column, or else in a column each, whose headings are numbered."""
    if "guesses" in columns.named:
        return
    if turns := _numbered(columns, _are_single_words):
        # A column with a mistyped word is still a guess, so that the mistake is reported.
        others = _numbered(columns, lambda cells: not all(map(is_figure, cells)))
        turns = {turn: index for turn, index in others.items() if turn <= max(turns) + 1} | turns
        columns.found.pop("guesses", None)  # It only counts them.
        columns.found |= {f"guess {n}": turns[turn] for n, turn in enumerate(sorted(turns), 1)}
    else:
        columns.infer("guesses", _are_games)


def _numbered(columns: Columns, holds: Holds) -> dict[int, int]:
    """The columns that hold such cells, by the number in their headings."""
    return {
        int(number[0]): index
        for index in columns.holding(holds)
        if columns.header and (number := re.search(r"\d+", columns.header[index]))
    }


def _are_single_words(cells: list[str]) -> bool:
    cells = [cell for cell in cells if cell not in NO_GUESS]
    is_truth = all(label(cell) in TRUTHS for cell in cells)
    lengths = set(map(len, cells))
    return not is_truth and len(lengths) == 1 and all(map(_is_word, cells))


def _are_games(cells: list[str]) -> bool:
    games = [GUESS.findall(cell) for cell in cells]
    words = [word for game in games for word in game]
    return max(map(len, games)) > 1 and _are_single_words(words)


def _is_word(cell: str) -> bool:
    return len(cell) in LENGTHS and WIDEST.is_word(cell) and not cell.isdecimal()


def _finished(rows: list[tuple[str, Fields]], notify: Notify) -> list[tuple[str, Fields]]:
    """The rows of the games that are over, each with its guesses in one field."""
    finished: list[tuple[str, Fields]] = []
    for where, fields in rows:
        row = dict(fields)
        turns = [cell for role, cell in row.items() if role.startswith("guess ")]
        if turns:
            row["guesses"] = " ".join(turn for turn in turns if turn not in NO_GUESS)
        if won := WON_BY_STATUS.get(label(row.get("status", ""))):
            row.setdefault("won", won)
        elif won is not None:
            continue
        if lacking := {"date", "guesses"} - row.keys():
            raise WordleGraphError(f"{where} has no {min(lacking)}; nothing was imported")
        finished.append((where, row))
    if len(finished) < len(rows):
        notify(f"Left out the games that are not finished ({len(rows) - len(finished):,}).")
    return finished


def _answer(
    row: Fields, guesses: list[str], word_list: WordList, day: date, limit: int, notify: Notify
) -> str:
    if "answer" in row:
        return row["answer"]
    if not guesses:
        raise WordleGraphError("it has no guesses")
    if truth(row, "won", len(guesses) < limit):
        return guesses[-1]
    odds = Odds(word_list, day if is_times_list(word_list) else None)
    words = list(map(word_list.legal, guesses))
    if len(words) == limit and (answer := implied_answer(words, odds, limit, notify)):
        return answer
    raise WordleGraphError(
        f"it has no answer, nor is one stored for {day}; add it, or run `wordle-graph past update`"
    )


def _game(row: Fields, word_list: WordList, day: date, notify: Notify) -> Game:
    if day > date.today() + timedelta(days=1):  # Tomorrow has begun in some time zone.
        raise WordleGraphError(f"{day} is still to come")
    hyphen = "" if word_list.spelling.symbols else "-"  # It parts words, but not equations.
    entry = re.compile(rf"""[^\s,;"'“”\[\]<>{hyphen}]+""")
    guesses = entry.findall(row["guesses"])
    limit = whole_number(row, "max_guesses")
    limit = MAX_GUESSES if limit is None else limit
    game = finished_game(
        guesses,
        _answer(row, guesses, word_list, day, limit, notify),
        word_list,
        hard=truth(row, "hard", False),
        ultra=truth(row, "ultra", False),
        max_guesses=limit,
        day=day,
        gave_up=truth(row, "gave_up", False),
        absurd=truth(row, "absurd", False),
        other_answers=entry.findall(row.get("other_answers", "")),
        other_site=truth(row, "other_site", False),
    )
    if len(guesses) > game.rules.max_guesses:
        raise WordleGraphError(
            f"{len(guesses)} guesses are over the limit of {game.rules.max_guesses}"
        )
    if truth(row, "won", game.won) != game.won:
        raise WordleGraphError(f"won is {row['won'].strip('<>')}, but the guesses say otherwise")
    game.id = row.get("id") or hashed(*content(game))
    game.elsewhere = truth(row, "elsewhere", not OWN_ID.fullmatch(row.get("id", "")))
    game.chosen, game.hints = truth(row, "chosen", False), whole_number(row, "hints") or 0
    game.puzzle, game.seed = (
        whole_number(row, "puzzle", most=2**31),
        whole_number(row, "seed", most=None),
    )
    if "past_day" in row:
        [game.past_day] = read_dates([row["past_day"]], lambda _: "past_day")
    if "played_at" in row:
        game.played_at = datetime.fromisoformat(row["played_at"]).astimezone(UTC)
    return game
