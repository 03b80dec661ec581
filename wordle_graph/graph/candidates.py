"""Turning clues into Cypher, for either model."""

from typing import TYPE_CHECKING, NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.catalog import OLD_FINAL_LETTERS, VERSIONS, check_versions
from wordle_graph.graph.cypher_text import fill_in
from wordle_graph.graph.results import Row
from wordle_graph.lists import WordList
from wordle_graph.rules import Facts, Knowledge, deduce

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database


# With no label on the letter, the planner can only walk from the word. Given the choice, and the
# stale statistics that follow a load, it starts from the letter and is several times slower.
GREEN_STEPS = {
    1: "[:HAS]->({{idx: {0}, char: $green{0}}})",
    2: "[:POS{0}]->({{char: $green{0}}})",
}


class Anchor(NamedTuple):
    """Every candidate has one of `letters` at one of `positions`, so the query starts there."""

    positions: list[int]
    letters: list[str]


def candidates_cypher(word_list: WordList, clues: Facts, model: int = 1) -> str:
    """A self-contained query for the words that fit, ready for Neo4j Browser."""
    body, parameters = _build(word_list, clues, model)
    ending = "RETURN word.name AS word, member.tier AS tier\nORDER BY word"
    return fill_in(body + ending, parameters)


def candidates_in_graph(
    database: "Database", word_list: WordList, clues: Facts, model: int = 1
) -> list[Row]:
    """Each `word` that fits, with its `tier`, as Neo4j finds them."""
    body, parameters = _build(word_list, clues, model)
    # One record is much quicker through the driver than thousands, and one query than two.
    ending = "WITH collect(word.name) AS words, collect(member.tier) AS tiers RETURN words, tiers,"
    [found] = database.read(body + ending + VERSIONS, **parameters)
    check_versions(found, word_list.name, word_list.digest)
    if word_list.scored_words != word_list.words and database.value(f"RETURN {OLD_FINAL_LETTERS}"):
        raise WordleGraphError(
            "an earlier release stored this list's final letters apart from their ordinary forms; "
            "run `wordle-graph load --words FILE` to bring it up to date"
        )
    pairs = sorted(zip(found["words"], found["tiers"], strict=True))
    return [{"word": word, "tier": tier} for word, tier in pairs]


def _build(word_list: WordList, clues: Facts, model: int) -> tuple[str, dict[str, object]]:
    if model not in (1, 2):
        raise WordleGraphError(f"the model is 1 or 2, not {model}")
    known = deduce(clues, word_list.length, word_list.spelling)
    anchor = _tightest_anchor(word_list, known)
    parameters: dict[str, object] = {"list": word_list.name, "start": anchor.letters}
    if model == 1:
        parameters["positions"] = anchor.positions
        start = "MATCH (start:CharAtPos) WHERE start.idx IN $positions AND start.char IN $start"
        relationship = "HAS"
    else:
        start = "MATCH (start:Char) WHERE start.char IN $start"
        relationship = "|".join(f"POS{position}" for position in anchor.positions)
    lines = [start, f"MATCH (start)<-[:{relationship}]-(word:Word)", "WITH DISTINCT word"]
    for position, letters in enumerate(known.greens):
        # Following one relationship rules out most words more cheaply than spelling them.
        if letters and anchor != ([position], [*letters]):
            parameters[f"green{position}"] = min(letters)
            lines.append(f"MATCH (word)-{GREEN_STEPS[model].format(position)}")
    if conditions := _conditions(known, parameters):
        lines += [_spelling(model, word_list.length), "WHERE " + "\n  AND ".join(conditions)]
    lines += [
        "MATCH (word)-[member:IN_LIST]->(list)",
        "WHERE list.name = $list AND member.tier IS NOT NULL",
    ]
    return "\n".join(lines) + "\n", parameters


def _tightest_anchor(word_list: WordList, known: Knowledge) -> Anchor:
    """Of each position's letters and each found letter's positions, the one with fewest words."""
    positions = range(word_list.length)
    anchors = [
        Anchor([position], [c for c in word_list.alphabet if known.allows(position, c)])
        for position in positions
    ] + [
        Anchor([p for p in positions if known.allows(p, letter)], [letter])
        for letter in known.least
    ]
    tiles = word_list.tile_counts
    return min(anchors, key=lambda a: sum(tiles[p][c] for p in a.positions for c in a.letters))


def _spelling(model: int, length: int) -> str:
    """Cypher that reads a word's letters from the model, in order, as `letters`."""
    if model == 1:
        return (
            "WITH word, COLLECT { MATCH (word)-[:HAS]->(at) WHERE at.idx IS NOT NULL "
            "RETURN at.char ORDER BY at.idx } AS letters"
        )
    steps = "".join(f"MATCH (word)-[:POS{i}]->(c{i}:Char)\n" for i in range(length))
    return steps + f"WITH word, [{', '.join(f'c{i}.char' for i in range(length))}] AS letters"


def _conditions(known: Knowledge, parameters: dict[str, object]) -> list[str]:
    """A test for each thing known, greens apart. Their values are added to `parameters`."""

    def bind(value: object) -> str:
        name = f"value{len(parameters)}"
        parameters[name] = value
        return f"${name}"

    absent = {letter for letter, most in known.most.items() if most == 0}
    conditions = []
    for position, (green, barred) in enumerate(zip(known.greens, known.barred, strict=True)):
        if not green and barred - absent:
            conditions.append(f"NOT letters[{position}] IN {bind(sorted(barred - absent))}")
    if absent:
        conditions.append(f"none(c IN letters WHERE c IN {bind(sorted(absent))})")
    for letter, least in sorted(known.least.items()):
        if letter in known.most or least > 1:
            compare = "=" if letter in known.most else ">="
            conditions.append(f"size([c IN letters WHERE c = {bind(letter)}]) {compare} {least}")
        elif not any(letter in green for green in known.greens):
            conditions.append(f"{bind(letter)} IN letters")
    return conditions
