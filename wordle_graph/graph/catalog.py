"""What a database holds: its schema version and its lists."""

from dataclasses import replace
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.results import Row
from wordle_graph.lists import BUNDLED, WordList, bundled_list
from wordle_graph.rules import FINAL_FORMS, is_word
from wordle_graph.rules.spelling import PLAIN, Spelling

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database

SCHEMA = 1
SCHEMA_FOUND = "MATCH (graph:WordleGraph) RETURN max(graph.schema)"
# These have one sensible plan, and making it again after each big write takes longer than they do.
LISTS = """
CYPHER replan=skip
MATCH (list:WordList) WHERE list.digest IS NOT NULL AND ($list IS NULL OR list.name = $list)
OPTIONAL MATCH (list)<-[member:IN_LIST]-()
RETURN list.name AS name, list.digest AS digest, count(member.tier) AS words,
       count(CASE member.tier WHEN 'answer' THEN 1 END) AS answers
ORDER BY name
"""
TIERS = """
MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: $list}) WHERE member.tier IS NOT NULL
RETURN collect(word.name) AS words, collect(member.tier) AS tiers
"""
HAS_NETWORK = "MATCH (stored:WordList {name: $list}) RETURN stored.has_network"
VERSIONS = f"""
COLLECT {{ {SCHEMA_FOUND} }}[0] AS schema,
COLLECT {{ MATCH (stored:WordList {{name: $list}}) RETURN stored.digest }}[0] AS digest
"""
"""Columns that a query can end with, to be checked without another round trip."""
OLD_FINAL_LETTERS = f"""COLLECT {{
  MATCH (letter:Char) WHERE letter.char IN {list(FINAL_FORMS)}
  UNWIND [(letter)<--(word) WHERE word.managed AND word.scored IS NULL | word.name] AS name
  RETURN DISTINCT name
}}"""
"""The words that an earlier release linked to final letters, such as ς, and not ordinary ones."""


def loaded_lists(database: "Database") -> list[Row]:
    """The `name`, `digest`, and number of `words` and `answers` of each list in the database."""
    check_schema(database)
    return database.read(LISTS, list=None)


def stored_list(database: "Database", name: str, spelling: Spelling = PLAIN) -> WordList:
    """A loaded list, read back. The graph doesn't keep its `spelling`, but symbols show."""
    require_list(database, name)
    [found] = database.read(TIERS, list=name)
    spelling = replace(spelling, symbols=not all(map(is_word, found["words"])))
    return WordList(name, dict(zip(found["words"], found["tiers"], strict=True)), spelling=spelling)


def stored_digest(database: "Database", name: str) -> str | None:
    """None if the list is not loaded."""
    [versions] = database.read("CYPHER replan=skip RETURN" + VERSIONS, list=name)
    refuse_newer(versions["schema"])
    digest: str | None = versions["digest"]
    return digest


def require_list(database: "Database", name: str, digest: str | None = None) -> None:
    check_versions({"schema": SCHEMA, "digest": stored_digest(database, name)}, name, digest)


def check_versions(versions: Row, name: str, digest: str | None = None) -> None:
    """Fail unless the VERSIONS columns show the list loaded, with this digest if one is given."""
    refuse_newer(versions["schema"])
    found = versions["digest"]
    if found is None:
        raise WordleGraphError(
            f"the list {name} is not loaded; run `wordle-graph load {list_options(name)}`"
        )
    if digest not in (None, found):
        raise _name_taken(name)


def check_name(database: "Database", word_list: WordList, replace: bool = False) -> str | None:
    """Fail if the list may not be stored under its name. Returns the digest stored there."""
    name, found = word_list.name, stored_digest(database, word_list.name)
    if name in BUNDLED and word_list.digest != bundled_list(name).digest:
        raise WordleGraphError(
            f"the name {name} is kept for the bundled list; give another `name=`"
        )
    if found not in (None, word_list.digest) and not replace:
        raise _name_taken(name)
    return found


def under_a_free_name(database: "Database", word_list: WordList) -> WordList:
    """The list, with part of its digest added to its name if other words go by that name."""
    name = word_list.name
    holder = bundled_list(name).digest if name in BUNDLED else stored_digest(database, name)
    if holder in (None, word_list.digest):
        return word_list
    return WordList(f"{name}-{word_list.digest[:8]}", word_list.tiers, spelling=word_list.spelling)


def list_options(name: str) -> str:
    """How a message names a list in a command that it suggests."""
    return f"--list {name}" if name in BUNDLED else "--words FILE"


def check_schema(database: "Database") -> None:
    refuse_newer(database.value(SCHEMA_FOUND))


def refuse_newer(found: object) -> None:
    if isinstance(found, int | float) and found > SCHEMA:
        raise WordleGraphError(
            f"this database has graph schema {found}, which is newer than this version of "
            f"wordle-graph knows ({SCHEMA}); upgrade wordle-graph"
        )


def _name_taken(name: str) -> WordleGraphError:
    return WordleGraphError(
        f"the list {name} in the database holds other words; "
        "`load` with `replace=True` takes the new ones, or give another `name=`"
    )
