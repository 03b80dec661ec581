"""Reading games: those that `games` writes, and those of a player's own spreadsheet."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.lists import BUNDLED, DEFAULT_LIST, WordList, bundled_list
from wordle_graph.record.games import content, finished_game, hashed, list_id
from wordle_graph.record.history import History
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.tables.cells import Table, label, read_dates
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.records import Fields, records, truth, whole_number

NEEDED = {"date", "answer", "guesses"}
OTHER_LABELS = {
    **{"day": "date", "solution": "answer", "word": "answer", "solved": "won", "win": "won"},
    **{"hard_mode": "hard", "hardmode": "hard", "is_hard": "hard", "mode": "hard"},
}
ONE_GUESS = re.compile(r"(?:guess|try|attempt|word)_?(\d+)|(\d+)(?:st|nd|rd|th)?_guess")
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
) -> Imported:
    """Add the new games of a CSV, JSON or Excel file's contents. After a bad row, none is added.

    A game's list is a bundled one, one that the history has, or `word_list`.
    """
    if not text.strip():
        raise WordleGraphError("the file of games is empty")
    lists = [*filter(None, [word_list]), *map(bundled_list, BUNDLED), *history.word_lists()]
    rows = _rows(read_tables(text, encoding=encoding, headers=NEEDED))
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
                game = _game(row, words, day)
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


def _rows(tables: Mapping[str, Table]) -> list[tuple[str, Fields]]:
    """The games of every sheet that has their header, each with where it is."""
    if (found := records(tables, _header, "game")) is None:
        raise WordleGraphError(
            "no row names the columns date, answer and guesses (or guess 1, guess 2, ...)"
        )
    return [(where, _with_guesses(row, where)) for where, row in found]


def _header(row: Sequence[str]) -> list[str]:
    """The row's labels, if they are all that a game needs."""
    labels = list(map(label, row))
    labels = [own if (own := OTHER_LABELS.get(x, x)) not in labels else x for x in labels]
    numbered = any(map(ONE_GUESS.fullmatch, labels))
    return labels if NEEDED.difference(labels) <= ({"guesses"} if numbered else set()) else []


def _with_guesses(fields: Fields, where: str) -> Fields:
    turns = {int(m[1] or m[2]): fields[m[0]] for m in map(ONE_GUESS.fullmatch, fields) if m}
    if turns:
        fields = {**fields, "guesses": " ".join(turns[turn] for turn in sorted(turns))}
    if lacking := NEEDED - fields.keys():
        raise WordleGraphError(f"{where} has no {min(lacking)}; nothing was imported")
    return fields


def _game(row: Fields, word_list: WordList, day: date) -> Game:
    if day > date.today() + timedelta(days=1):  # Tomorrow has begun in some time zone.
        raise WordleGraphError(f"{day} is still to come")
    hyphen = "" if word_list.spelling.symbols else "-"  # It parts words, but not equations.
    entry = re.compile(rf"""[^\s,;"'“”\[\]<>{hyphen}]+""")
    guesses = entry.findall(row["guesses"])
    limit = whole_number(row, "max_guesses")
    game = finished_game(
        guesses,
        row["answer"],
        word_list,
        hard=truth(row, "hard", False),
        ultra=truth(row, "ultra", False),
        max_guesses=MAX_GUESSES if limit is None else limit,
        day=day,
        gave_up=truth(row, "gave_up", False),
        absurd=truth(row, "absurd", False),
        other_answers=entry.findall(row.get("other_answers", "")),
        other_site=truth(row, "other_site", False),
    )
    if len(guesses) > game.max_guesses:
        raise WordleGraphError(f"{len(guesses)} guesses are over the limit of {game.max_guesses}")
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
