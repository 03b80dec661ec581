"""Every game, finished or not, and the league, in SQLite. Each guess is saved on its own."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import astuple, dataclass
from datetime import date, datetime
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, Self, cast

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import replacing
from wordle_graph.game.game import Game
from wordle_graph.game.variants import variant_columns
from wordle_graph.lists import Tier, WordList, bundled_list
from wordle_graph.lists.sources import is_bundled
from wordle_graph.machine import state_folder
from wordle_graph.rules import Spelling

STEPS = (
    (
        # `tiers` holds "word tier word tier ...", or NULL for a bundled list.
        """CREATE TABLE lists (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
            UNIQUE (name, digest))""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, list INTEGER NOT NULL REFERENCES lists, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, puzzle INTEGER, chosen INTEGER NOT NULL, hints INTEGER NOT NULL,
            guesses TEXT NOT NULL, finished INTEGER NOT NULL, played_at TEXT)""",
    ),
    (
        # A digest doesn't cover the plausible tier, so it and the name don't make a list unique.
        """CREATE TABLE new_lists (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
            language TEXT, fold_accents INTEGER NOT NULL, keep TEXT NOT NULL)""",
        "INSERT INTO new_lists SELECT *, NULL, 0, '' FROM lists",
        "DROP TABLE lists",
        "ALTER TABLE new_lists RENAME TO lists",
        "ALTER TABLE games ADD max_guesses INTEGER NOT NULL DEFAULT 6",
        "ALTER TABLE games ADD day TEXT",
        "ALTER TABLE games ADD elsewhere INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD gave_up INTEGER NOT NULL DEFAULT 0",
        # Text, as a seed may be of any size. Version 1 kept none, so there it could be any.
        "ALTER TABLE games ADD seed TEXT",
        "UPDATE games SET day = date(played_at, 'localtime')",
        "UPDATE games SET seed = 'any' WHERE puzzle IS NULL AND NOT chosen",
        # Only a cache: `play` holds all that the figures depend on.
        "CREATE TABLE figures (play TEXT PRIMARY KEY, skill REAL, luck REAL, solver INTEGER)",
    ),
    (
        "ALTER TABLE games ADD other_site INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD ultra INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD absurd INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD other_answers TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE lists ADD symbols INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD past_day TEXT",
        """CREATE TABLE league (
            player TEXT, puzzle INTEGER, guesses INTEGER, hard INTEGER NOT NULL,
            PRIMARY KEY (player, puzzle)) WITHOUT ROWID""",
        # What each earlier name has become: NULL if the person was forgotten.
        "CREATE TABLE league_names (name_hash TEXT PRIMARY KEY, player TEXT)",
    ),
    (
        "ALTER TABLE league ADD grid TEXT",
        # The hash of the name that the person had when they were forgotten.
        "ALTER TABLE league_names ADD forgotten_as TEXT",
        "CREATE TABLE league_removed (player TEXT, puzzle INTEGER, PRIMARY KEY (player, puzzle))",
    ),
)
"""The tables, as the steps that lead to each version."""
SCHEMA = len(STEPS)
GAMES = """SELECT games.* FROM games JOIN lists ON list = lists.id WHERE {}
    ORDER BY day, played_at, games.rowid"""
SWITCHES = ("hard", "ultra", "absurd", "chosen", "gave_up", "elsewhere", "other_site")
WAIT_SECONDS = 30
DAMAGED = "Put back a copy, or move it aside to start a new one"
CANNOT_WRITE = "Check that you may write to it and to its folder, or set WORDLE_GRAPH_HOME"
REMEDIES = {
    sqlite3.SQLITE_BUSY: "Another program is using it; close that and try again",
    sqlite3.SQLITE_FULL: "Free some space on the disk and try again",
    sqlite3.SQLITE_IOERR: "Check that the disk works and has space, and try again",
    sqlite3.SQLITE_CANTOPEN: CANNOT_WRITE,
    sqlite3.SQLITE_PERM: CANNOT_WRITE,
    sqlite3.SQLITE_READONLY: CANNOT_WRITE,
}
"""For the faults that say nothing against the file."""


@dataclass(frozen=True)
class Figures:
    """What is slow to work out about a game."""

    skill: float | None
    luck: float | None
    solver: int
    """The solver's guesses for the same answer."""


def stored_columns(game: Game) -> dict[str, object]:
    """A game's row in the table, but for the number of its list."""
    as_they_are = (
        "id",
        "answer",
        "puzzle",
        "chosen",
        "hints",
        "gave_up",
        "elsewhere",
        "other_site",
    )
    return {
        **{name: getattr(game, name) for name in as_they_are},
        **game.rules.options,
        **variant_columns(game.variant),
        "other_answers": " ".join(game.other_answers),
        "guesses": " ".join(game.guesses),
        "finished": game.over,
        "played_at": game.played_at and game.played_at.isoformat(),
        "day": game.day and game.day.isoformat(),
        "past_day": game.past_day and game.past_day.isoformat(),
        "seed": None if game.seed is None else str(game.seed),
    }


class History:
    """The player's games, by default in the user's data folder. Use it in a `with`."""

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        self.path = Path(path or state_folder() / "history.sqlite3")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lists: dict[int, WordList] = {}
        self._numbers: dict[WordList, int] = {}
        self._held = ExitStack()
        with self._faults_explained():
            if not self.path.exists():
                self._create()
            self._db = sqlite3.connect(self.path, WAIT_SECONDS, isolation_level=None)
            self._db.row_factory = sqlite3.Row
            self._held.callback(self._db.close)
            version = self._version()
            # SQLite takes an empty file for a new one, and fills a cut page with zeros.
            size, [page] = self.path.stat().st_size, self._db.execute("PRAGMA page_size").fetchone()
            if not size or size % page:
                raise sqlite3.DatabaseError("the file is " + ("cut short" if size else "empty"))
        if version < SCHEMA:
            with self.transaction():
                for statement in chain(*STEPS[self._version() :]):
                    self._db.execute(statement)
                self._db.execute(f"PRAGMA user_version = {SCHEMA}")

    def _create(self) -> None:
        """In one step, so that an empty file is never one that is only just begun."""
        from filelock import FileLock  # It is slow to import, and reading needs no lock.

        with FileLock(self.path.with_name(f"{self.path.name}.lock")):
            if not self.path.exists():
                with replacing(self.path) as scratch, closing(sqlite3.connect(scratch)) as new:
                    new.execute("VACUUM")

    def _version(self) -> int:
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA:
            raise WordleGraphError(
                f"{self.path} has schema {version}, which is newer than this version of "
                f"wordle-graph knows ({SCHEMA}); upgrade wordle-graph"
            )
        return int(version)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._held.close()

    def save(self, game: Game) -> None:
        """Add the game, or replace the one with its id."""
        with self.transaction():
            row = stored_columns(game)
            row["list"] = self._number(game.word_list) or self._add_list(game.word_list)
            columns, values = ", ".join(row), ", ".join(f":{name}" for name in row)
            self._db.execute(f"REPLACE INTO games ({columns}) VALUES ({values})", row)

    def delete(self, game: Game) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM games WHERE id = ?", [game.id])

    def finished(self, word_list: WordList | None = None) -> list[Game]:
        """By date, oldest first."""
        if word_list is None:
            return self._games("finished")
        return self._games("finished AND list = ?", self._number(word_list))

    def unfinished(self, word_list: WordList) -> list[Game]:
        return self._games("NOT finished AND list = ?", self._number(word_list))

    def find(self, game_id: str) -> Game | None:
        return next(iter(self._games("games.id = ?", game_id)), None)

    def same_puzzle(self, game: Game) -> list[Game]:
        """The games, finished or not, that had this one's daily word or seed."""
        same_word = "digest = ? AND answer = ? AND other_answers = ? AND "
        word = game.word_list.digest, game.answer, " ".join(game.other_answers)
        if game.seed is not None:
            return self._games(same_word + "seed IN (?, 'any')", *word, str(game.seed))
        return self._games(same_word + "puzzle = ?", *word, game.puzzle)

    def word_lists(self) -> list[WordList]:
        with self._faults_explained():
            numbers = self._db.execute("SELECT id FROM lists").fetchall()
            return [self._list(number) for [number] in numbers]

    def claim(self, game: Game) -> bool:
        """Keep other processes from resuming the game. The system ends the claim with ours."""
        from filelock import FileLock, Timeout

        # Games share 256 lock files, so that these never pile up.
        lock = FileLock(self.path.parent / "playing" / game.id[:2], timeout=0)
        try:
            self._held.enter_context(lock)
        except Timeout:
            return False
        return True

    def figures(self, play: str) -> Figures | None:
        found = self.rows("SELECT skill, luck, solver FROM figures WHERE play = ?", play)
        return Figures(*found[0]) if found else None

    def keep_figures(self, play: str, figures: Figures) -> None:
        self.run_for_each("REPLACE INTO figures VALUES (?, ?, ?, ?)", [[play, *astuple(figures)]])

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._faults_explained():
            return self._db.execute(statement, values).fetchall()

    def run_for_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._db.executemany(statement, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is saved inside is kept, or none of it. Other processes wait."""
        if self._db.in_transaction:
            yield
            return
        try:
            with self._faults_explained(), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except BaseException:
            self._numbers.clear()  # They may name lists that were rolled back.
            self._lists.clear()
            raise

    def _games(self, condition: str, *values: object) -> list[Game]:
        rows = self.rows(GAMES.format(condition), *values)
        with self._faults_explained(), _decoding():
            return list(map(self._game, rows))

    def _game(self, row: sqlite3.Row) -> Game:
        switches: dict[str, Any] = {name: bool(row[name]) for name in SWITCHES}
        game = Game(
            self._list(row["list"]),
            row["answer"],
            other_answers=row["other_answers"].split(),
            max_guesses=row["max_guesses"],
            **{name: row[name] for name in ("id", "puzzle", "hints")},
            **switches,
            played_at=row["played_at"] and datetime.fromisoformat(row["played_at"]),
            day=row["day"] and date.fromisoformat(row["day"]),
            past_day=row["past_day"] and date.fromisoformat(row["past_day"]),
            seed=None if row["seed"] in (None, "any") else int(row["seed"]),
        )
        game.replay(row["guesses"].split())
        return game

    def _list(self, number: int) -> WordList:
        if number not in self._lists:
            row = self._db.execute("SELECT * FROM lists WHERE id = ?", [number]).fetchone()
            _, name, _, tiers, language, folds, keep, symbols = row
            with _decoding():
                cells = (tiers or "").split()
                pairs = zip(cells[::2], cast(list[Tier], cells[1::2]), strict=True)
                spelling = Spelling(language, bool(folds), keep, bool(symbols))
                own = tiers and WordList(name, dict(pairs), spelling=spelling)
                self._lists[number] = own or bundled_list(name)
        return self._lists[number]

    def _number(self, word_list: WordList) -> int | None:
        """The row of the list with this name, these words and tiers, and this spelling."""
        if word_list not in self._numbers:
            query = "SELECT id FROM lists WHERE name = ? AND digest = ?"
            with self._faults_explained():
                alike = self._db.execute(query, [word_list.name, word_list.digest]).fetchall()
                for [number] in alike:
                    stored = self._list(number)
                    if (stored.tiers, stored.spelling) == (word_list.tiers, word_list.spelling):
                        self._numbers[word_list] = number
        return self._numbers.get(word_list)

    def _add_list(self, word_list: WordList) -> int | None:
        bundled = is_bundled(word_list) and word_list.spelling == Spelling()
        tiers = None if bundled else " ".join(map(" ".join, word_list.tiers.items()))
        values = word_list.name, word_list.digest, tiers, *astuple(word_list.spelling)
        insert = "INSERT INTO lists VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
        return self._db.execute(insert, values).lastrowid

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            remedy = REMEDIES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, DAMAGED)
            raise WordleGraphError(
                f"can't use the history in {self.path} ({error}); it is left as it was. {remedy}"
            ) from error


@contextmanager
def _decoding() -> Iterator[None]:
    """Whatever is wrong with a stored value is the file's fault, and not the player's."""
    try:
        yield
    except (WordleGraphError, ValueError, TypeError, AttributeError) as error:
        raise sqlite3.DataError(f"a record in it is damaged: {str(error)[:80]!r}") from error
