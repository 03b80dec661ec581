"""Queries: the library in cypher/, the values that they take, and running them and users' own.

Each file runs as pasted, so its values stand in marked lines, which here become parameters:
`WITH 'nyt' AS list  // Edit these values.` and `LIMIT 10  // Edit top.` Its header says what it
needs, which `needs.py` checks. A file that can't read a clue returns a row that says `Problem:`.
"""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import read_text
from wordle_graph.graph.catalog import (
    HAS_NETWORK,
    VERSIONS,
    check_versions,
    list_options,
    require_list,
)
from wordle_graph.graph.cypher_text import (
    Expression,
    fill_in,
    is_blank,
    parameter_names,
    without_params,
)
from wordle_graph.graph.needs import needs_of, require
from wordle_graph.graph.results import Row, Table
from wordle_graph.ladders.search import Ladder, check_tier
from wordle_graph.lists import DEFAULT_LIST, Tier, WordList, bundled_list
from wordle_graph.machine import shipped
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Clue, Pattern, Spelling, is_colours, parse_clues, scored
from wordle_graph.rules.scoring import word_pair
from wordle_graph.rules.spelling import PLAIN

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database, Stream

MARKED_LINE = re.compile(r"(?<![^\r\n])WITH [^\r\n]*// Edit these values\.")
STRING = r"""'(?:[^'\\]|\\[\\'"bfnrt]|\\u[0-9a-fA-F]{4})*'"""
VALUE = re.compile(rf"({STRING}|(?<![\w.$-])(?:0|[1-9]\d*|true|false)) AS (\w+)")
TOP = re.compile(r"(?<=LIMIT )(0|[1-9]\d*)(?= +// Edit (top)\.)")
PROBLEM = "Problem: "
KINDS = {bool: "true or false", int: "a whole number from 0", str: "text"}
WORDS = ("word", "start", "goal", "opener")
BY_LETTERS = ("anagrams", "one-letter-apart")
"""These compare the letters of their `word`. The others look it up, by the list's own spelling."""

Source = str | PathLike[str]
"""A library query's name, Cypher, or the path of a file of Cypher."""
Values = Mapping[str, object] | None


class MissingValueError(WordleGraphError):
    def __init__(self, name: str) -> None:
        super().__init__(f"the query needs a value for ${name}")
        self.name = name


@dataclass(frozen=True)
class Query:
    cypher: str
    defaults: dict[str, object]
    name: str = ""
    """Only the library's have one."""

    @classmethod
    def parse(cls, text: str, name: str = "") -> "Query":
        """Any Cypher. Marked lines, and `:param` commands at its start, give the defaults.

        >>> Query.parse("WITH 'nyt' AS list  // Edit these values.")
        Query(cypher='WITH $list AS list  // Edit these values.', defaults={'list': 'nyt'}, name='')
        """
        text, defaults = without_params(text)

        def parameter(found: re.Match[str]) -> str:
            value, key = found.groups()
            defaults[key] = ast.literal_eval(value) if value[0] == "'" else json.loads(value)
            return f"${key}" + found[0].removeprefix(value)

        cypher = MARKED_LINE.sub(lambda line: VALUE.sub(parameter, line[0]), text, count=1)
        return cls(TOP.sub(parameter, cypher, count=1), defaults, name)

    @classmethod
    def of(cls, source: Source) -> "Query":
        if not isinstance(source, str):
            return cls.parse(read_text(source))
        if source not in library() and re.fullmatch(r"[\w.-]+", source):
            raise WordleGraphError(
                f"no query is called {source!r}; `wordle-graph query` lists them"
            )
        return library().get(source) or cls.parse(source)

    @property
    def description(self) -> str:
        return self.cypher.partition("\n")[0].removeprefix("// ")

    def values(self, parameters: Values, word_list: WordList | None) -> dict[str, object]:
        """One for each of its parameters. The library's are checked, and put in its notation."""
        if is_blank(self.cypher):
            raise WordleGraphError("the query is empty")
        given = {**({"list": word_list.name} if word_list else {}), **(parameters or {})}
        if self.name:
            given = self._checked(given, word_list)
        values = {"list": DEFAULT_LIST, **self.defaults, **given}
        try:
            return {name: values[name] for name in parameter_names(self.cypher)}
        except KeyError as missing:
            raise MissingValueError(*missing.args) from None

    def _checked(self, given: Row, word_list: WordList | None) -> Row:
        values = {"list": DEFAULT_LIST, **self.defaults}
        for key, value in given.items():
            if key not in values:
                takes = ", ".join(self.defaults)
                raise WordleGraphError(f"{self.name} has no parameter {key}; it takes {takes}")
            kind = type(values[key])
            if type(value) is not kind or (isinstance(value, int) and value < 0):
                raise WordleGraphError(f"{self.name} takes {KINDS[kind]} as {key}, not {value!r}")
            values[key] = _written(key, value, word_list) if isinstance(value, str) else value
        if self.name == "score":
            pair = word_pair(str(values["guess"]), str(values["answer"]), _spelling(word_list))
            values["guess"], values["answer"] = map(scored, pair)
        if self.name in BY_LETTERS:
            values["word"] = scored(str(values["word"]))
        return values


@cache
def library() -> dict[str, Query]:
    paths = sorted(shipped("cypher").glob("*.cypher"), key=lambda path: path.stem)
    return {path.stem: Query.parse(path.read_text(encoding="utf-8"), path.stem) for path in paths}


def _written(key: str, text: str, word_list: WordList | None) -> str:
    spelling = _spelling(word_list)
    word = word_list.word if word_list else spelling.word

    def spelled(typed: str) -> list[str]:
        return [str(Clue(word(guess), colours)) for guess, colours in parse_clues(typed, spelling)]

    if key in WORDS:
        return word(text) if text or key != "opener" else text
    if key == "clue":
        return scored(", ".join(spelled(text)))
    if key == "clues":  # Colours alone will do, for any of the turns.
        pieces = text.replace(",", " ").split()
        if all("=" in piece[1:-1] or is_colours(piece) for piece in pieces):
            return " ".join(spelled(p)[0] if "=" in p else Pattern.parse(p) for p in pieces)
        return " ".join(spelled(text))
    if key == "tier":
        check_tier(text)
    if key == "family":
        blanks = "[?.]" if spelling.symbols else "[?.*]"
        family = re.sub(blanks, "_", spelling.normalize(text.strip()))
        if family.count("_") != 1:
            raise WordleGraphError(f"a family has one open place, as in _ight; not {text!r}")
        return scored(family)
    return text


def _spelling(word_list: WordList | None) -> Spelling:
    return word_list.spelling if word_list else Spelling()


# Running them


def query(
    database: "Database",
    name_or_cypher: Source,
    parameters: Values = None,
    *,
    notify: Notify = silent,
    **options: Any,
) -> Table:
    """Run a library query, which fails if the graph lacks what it needs, or any Cypher.

    The `options` are `stream_query`'s: `write` lets it write, and `timeout` is in seconds.
    With `word_list`, that is the `list`, and the one stored under its name must have its words.
    `notify` hears the server's warnings, that a library query has no rows, and any plan.
    """
    with stream_query(database, name_or_cypher, parameters, notify=notify, **options) as stream:
        table = stream.table()
    if table.plan:
        notify(table.plan)
    return table


@contextmanager
def stream_query(
    database: "Database",
    name_or_cypher: Source,
    parameters: Values = None,
    *,
    word_list: WordList | None = None,
    write: bool = False,
    timeout: float | None = None,
    notify: Notify = silent,
) -> Iterator["Stream"]:
    """`query` in bounded memory: gives rows to iterate over, with `columns`, and at last `plan`."""
    from wordle_graph.graph.database import Stream

    found = Query.of(name_or_cypher)
    values = found.values(parameters, word_list)
    name = (parameters or {}).get("list", word_list.name if word_list else DEFAULT_LIST)
    if found.name != "score" and (found.name or word_list):
        digest = word_list.digest if word_list and word_list.name == name else None
        require_list(database, str(name), digest)
    if found.name:
        require(database, needs_of(found.cypher), {"list": name, **values})
    expressions = {key: value for key, value in values.items() if isinstance(value, Expression)}
    sent = {key: value for key, value in values.items() if key not in expressions}
    with Stream(database, fill_in(found.cypher, expressions), sent, timeout, write) as stream:
        if found.name and stream.first_rows:
            _refuse_a_problem(stream.first_rows[0])
        yield stream
    if not found.name:  # The library names optional properties, of which the server would warn.
        for warning in stream.ending.warnings:
            notify(f"Warning: {warning}")
    elif not stream.count:
        notify("No rows.")


def _refuse_a_problem(row: Row) -> None:
    """A program must not take a file's complaint for a result."""
    if str(row.get("word")).startswith(PROBLEM):
        raise WordleGraphError(row["word"].removeprefix(PROBLEM))


def score_in_graph(
    database: "Database", guess: str, answer: str, spelling: Spelling = PLAIN
) -> Pattern:
    """The same colours as `score` gives, as Cypher works them out."""
    guess, answer = map(scored, word_pair(guess, answer, spelling))
    return Pattern(database.value(library()["score"].cypher, guess=guess, answer=answer))


def ladder_in_graph(
    database: "Database",
    start: str,
    end: str,
    word_list: WordList | None = None,
    tier: Tier = "guess",
) -> Ladder:
    """The same ladder as `ladder` gives, as Neo4j finds it in the stored network."""
    check_tier(tier)
    word_list = word_list or bundled_list()
    ends = {"start": word_list.legal(start), "goal": word_list.legal(end)}
    [found] = database.read(_ladder_cypher(), list=word_list.name, tier=tier, **ends)
    check_versions(found, word_list.name, word_list.digest)
    if not found["stored"]:
        raise WordleGraphError(
            f"the network of {word_list.name} is not stored; "
            f"run `wordle-graph network --write {list_options(word_list.name)}`"
        )
    return Ladder.through(found["words"])


@cache
def _ladder_cypher() -> str:
    """The library's query, with the checks in the same round trip."""
    return (
        f"CALL () {{\n{library()['ladder'].cypher}\n}}\n"
        f"WITH * ORDER BY step WHERE tier IS NOT NULL WITH collect(word) AS words\n"
        f"RETURN words, COLLECT {{ {HAS_NETWORK} }}[0] AS stored, {VERSIONS}"
    )


def query_cypher(
    name_or_cypher: Source, parameters: Values = None, *, word_list: WordList | None = None
) -> str:
    """A query with its values written out, ready for Neo4j Browser."""
    found = Query.of(name_or_cypher)
    return fill_in(found.cypher, found.values(parameters, word_list)).rstrip()
