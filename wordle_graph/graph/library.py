"""The queries in cypher/, and running them or a user's own."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from wordle_graph.graph.literals import parameter_names, require_parameters
from wordle_graph.lists import DEFAULT_LIST
from wordle_graph.resources import shipped
from wordle_graph.rules import Pattern
from wordle_graph.rules.scoring import word_pair

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database, Table


class Query(NamedTuple):
    """A file's first comment is its description; a `// Defaults:` comment holds JSON."""

    description: str
    cypher: str
    defaults: dict[str, object]


@cache
def library() -> dict[str, Query]:
    queries = {}
    for path in sorted(shipped("cypher").glob("*.cypher"), key=lambda path: path.stem):
        text = path.read_text(encoding="utf-8")
        defaults = re.search(r"(?m)^// Defaults: (.*)\n", text)
        queries[path.stem] = Query(
            text.splitlines()[0].removeprefix("// "),
            text.replace(defaults[0], "") if defaults else text,
            json.loads(defaults[1]) if defaults else {},
        )
    return queries


def query(
    database: "Database", name_or_cypher: str, parameters: Mapping[str, object] | None = None
) -> "Table":
    """Run a library query, whose `list` must be loaded, or any Cypher that only reads."""
    from wordle_graph.graph.load import require_list

    cypher, values = prepare(name_or_cypher, parameters or {})
    require_parameters(cypher, values)
    with database.reading() as transaction:
        if name_or_cypher in library() and name_or_cypher != "score":
            require_list(transaction, str(values["list"]))
        return transaction.table(cypher, {name: values[name] for name in parameter_names(cypher)})


def prepare(name_or_cypher: str, given: Mapping[str, object]) -> tuple[str, dict[str, object]]:
    """The text to run, and its parameters with defaults filled in."""
    known = library().get(name_or_cypher, Query("", name_or_cypher, {}))
    return known.cypher, {"list": DEFAULT_LIST, **known.defaults, **given}


def score_in_graph(database: "Database", guess: str, answer: str) -> Pattern:
    guess, answer = word_pair(guess, answer)
    return Pattern(query(database, "score", {"guess": guess, "answer": answer}).rows[0]["pattern"])
