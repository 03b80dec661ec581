"""What a library query needs, from the line `// Needs ...` in its header, checked before it runs.

So a file can be just its question, and `query` can still say why there is no answer.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.catalog import list_options
from wordle_graph.graph.results import Row

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database

NEEDS = re.compile(r"(?m)^// Needs (.*)\.$")
STRATEGIES = """
MATCH (:WordList {name: $list})<-[:SOLVES]-(strategy:Strategy {hard: $hard OR $ultra})-[:OPENS_WITH]->(first)
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = $ultra
RETURN strategy.opener AS opener, first.id AS move ORDER BY strategy.total, strategy.id
"""  # noqa: E501
NEXT_MOVE = """
MATCH (:Move {id: $move, managed: true})-[:ON {pattern: $pattern}]->(next:Move)
RETURN next.id AS move, next.label AS guess
"""

Check = Callable[["Database", Row], str | None]
"""Gives what is lacking, for a query's values."""


@dataclass(frozen=True)
class Stored:
    """Something that must be in the graph. Both texts may name the query's values."""

    pattern: str
    remedy: str

    def __call__(self, database: "Database", values: Row) -> str | None:
        if database.value(f"RETURN EXISTS {{ {self.pattern} }}", **values):
            return None
        return self.remedy.format(**values, options=list_options(values["list"]))


def plugin(name: str, function: str) -> Check:
    def check(database: "Database", values: Row) -> str | None:
        if database.value("SHOW FUNCTIONS YIELD name WHERE name = $name", name=function):
            return None
        return (
            f"this needs the plugin {name}, which the server at {database.address.uri} lacks; "
            "the one of `wordle-graph db start` has it"
        )

    return check


def _word(key: str, where: str) -> Check:
    lists = {
        "in the graph": "",
        "in the list": "-[member:IN_LIST]->(:WordList {name: $list}) WHERE member.tier IS NOT NULL",
        "among the answers": "-[:IN_LIST {tier: 'answer'}]->(:WordList {name: $list})",
    }
    of_list = {"in the list": " {list}", "among the answers": " of {list}"}.get(where, "")
    return Stored(f"(:Word {{name: ${key}}}){lists[where]}", f"{{{key}}} is not {where}{of_list}")


def _within(key: str, least: str, most: str) -> Check:
    fault = f"{key} is from {least} to {most}"
    return lambda _, values: None if int(least) <= values[key] <= int(most) else fault


def _sets(database: "Database", values: Row) -> str | None:
    of_size, option = ("{size: $size}", " --size {size}") if "size" in values else ("", "")
    return Stored(
        f"(:DisjointSet {of_size})-[:FOUND_IN]->(:WordList {{name: $list}})",
        f"no such sets of {{list}} are stored; run `wordle-graph five --write{option} {{options}}`",
    )(database, values)


def _strategies(database: "Database", values: Row) -> tuple[list[Row], list[Row]]:
    """Those that are stored for the mode, best first, and those that have the opener asked for."""
    stored = database.read(STRATEGIES, **values)
    wanted = {values["opener"], _first_guess(values)} - {""}
    return stored, [each for each in stored if wanted <= {each["opener"]}]


def _first_guess(values: Row) -> str:
    first_clue = str(values.get("clues", "")).partition(" ")[0]
    return first_clue.rpartition("=")[0]


def _strategy(database: "Database", values: Row) -> str | None:
    stored, fitting = _strategies(database, values)
    if fitting:
        return None
    opener = _first_guess(values) or values["opener"]
    if values["opener"] not in ("", opener):
        return (
            f"the opener is {values['opener'].upper()}, but the clues start with {opener.upper()}"
        )
    mode = " --ultra" if values["ultra"] else " --hard" if values["hard"] else ""
    fixed = f" --opener {opener}" if opener else ""
    command = f"`wordle-graph optimal --write{fixed}{mode} {list_options(values['list'])}`"
    if not stored:
        return f"no strategy is stored for this list and mode; run {command}"
    openers = " or ".join(dict.fromkeys(each["opener"].upper() for each in stored))
    return f"the stored strategy opens with {openers}, not {opener.upper()}; {command} adds one"


def _clues_of_the_strategy(database: "Database", values: Row) -> str | None:
    _, [best, *_] = _strategies(database, values)
    move, guess = best["move"], best["opener"]
    for turn, clue in enumerate(values["clues"].split(), 1):
        typed, _, pattern = clue.rpartition("=")
        if typed not in ("", guess):
            return f"the stored strategy's guess {turn} is {guess.upper()}, not {typed.upper()}"
        if set(pattern) == {"g"}:
            return f"{guess.upper()} has won, so there is no next move"
        if not (found := database.read(NEXT_MOVE, move=move, pattern=pattern)):
            return f"no answer gives the stored strategy's guess {turn}, {guess.upper()}, {pattern}"
        move, guess = found[0]["move"], found[0]["guess"]
    return None


CHECKS: dict[str, Check] = {
    "`network --write`": Stored(
        "(:WordList {name: $list, has_network: true})",
        "the network of {list} is not stored; run `wordle-graph network --write {options}`",
    ),
    "its betweenness": Stored(
        "(:WordList {name: $list, has_betweenness: true})",
        "the network of {list} has no betweenness; run `wordle-graph network --write {options}`, "
        "which says if it is too large to measure",
    ),
    "`load --with-results`": Stored(
        "(:WordList {name: $list, has_network: true, has_difficulty: true})",
        "the results of {list} are not stored; run `wordle-graph load --with-results {options}`",
    ),
    "`five --write`": _sets,
    "`optimal --write`": _strategy,
    "`clues` that the strategy gets": _clues_of_the_strategy,
    "`stats --write`": Stored(
        "(:Game)-[:PLAYED_WITH]->(:WordList {name: $list})",
        "no game of {list} is stored; run `wordle-graph stats --write`",
    ),
    "`past status --write`": Stored(
        "(:Puzzle)-[:ANSWER]->()", "no days are stored; run `wordle-graph past status --write`"
    ),
    "`league --write`": Stored(
        "(:Player {managed: true})", "no league is stored; run `wordle-graph league --write`"
    ),
    "the answers of its days": Stored(
        "(:Player {managed: true})-[:PLAYED]->(:Puzzle)-[:ANSWER]->()",
        "the league's days have no answers; run `wordle-graph past update`, then "
        "`wordle-graph league --write`",
    ),
    "APOC": plugin("APOC", "apoc.version"),
    "Graph Data Science": plugin("Graph Data Science", "gds.version"),
}
CHECKS_OF_A_VALUE: dict[str, Callable[..., Check]] = {
    r"`(\w+)` (in the graph|in the list|among the answers)": _word,
    r"`(\w+)` from (\d+) to (\d+)": _within,
}


def needs_of(cypher: str) -> list[str]:
    """The parts of a file's line.

    >>> needs_of("// Needs `network --write`, and `word` in the list.")
    ['`network --write`', '`word` in the list']
    """
    line = NEEDS.search(cypher)
    return re.split(", (?:and )?", line[1]) if line else []


def require(database: "Database", needs: list[str], values: Row) -> None:
    """Fail with the first need that is not met. `values` has at least the `list`."""
    for need in needs:
        if fault := _check_for(need)(database, values):
            raise WordleGraphError(fault)


def _check_for(need: str) -> Check:
    for pattern, check in CHECKS_OF_A_VALUE.items():
        if found := re.fullmatch(pattern, need):
            return check(*found.groups())
    return CHECKS[need]
