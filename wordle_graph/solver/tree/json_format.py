"""Reading a JSON tree. Format 2 adds a position, weights and probes to the keys of format 1."""

import json
from collections import Counter
from typing import Any

from wordle_graph.rules import MAX_GUESS_LIMIT, normalize, parse_clue
from wordle_graph.solver.tree.moves import Move

FORMATS = (1, 2)
KINDS = {"format": int, "digest": str, "hard": bool, "max_guesses": int, "root": dict}


def json_fields(text: str) -> dict[str, Any]:
    """The fields of a `Strategy`, or a ValueError that says what is wrong."""
    data = json.loads(text, object_pairs_hook=_without_repeats)
    if not isinstance(data, dict):
        raise ValueError("it does not hold a JSON object")
    for key, kind in KINDS.items():
        if type(data.get(key)) is not kind:
            raise ValueError(f'"{key}" is missing, or is not of type {kind.__name__}')
        if data["format"] not in FORMATS:
            raise ValueError(f"its format is {data['format']}, and this version reads 1 and 2")
    fields = {key: data[key] for key in ("digest", "hard", "max_guesses")}
    fields["root"] = _move(data["root"], ["root"])
    return fields | (_format_2_fields(data) if data["format"] == 2 else {})


def _format_2_fields(data: dict[str, Any]) -> dict[str, Any]:
    clues, weights, probes = (data.get(key) for key in ("clues", "weights", "probes"))
    for key, texts in {"clues": clues, "probes": probes}.items():
        if not (texts is None or (type(texts) is list and set(map(type, texts)) <= {str})):
            raise ValueError(f'"{key}" is not an array of strings')
    if weights is not None:
        if type(weights) is not dict or not all(type(n) is int and n > 0 for n in weights.values()):
            raise ValueError('"weights" is not an object of whole numbers above 0')
        weights = {normalize(word): weight for word, weight in weights.items()}
    return {
        "clues": tuple(map(parse_clue, clues or ())),
        "weights": weights,
        "probes": None if probes is None else frozenset(map(normalize, probes)),
    }


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(result := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} is given twice in one object")
    return result


def _move(node: object, path: list[str]) -> Move:
    if len(path) > MAX_GUESS_LIMIT:
        raise ValueError(f"it is over {MAX_GUESS_LIMIT} moves deep")
    if not (isinstance(node, dict) and isinstance(node.get("guess"), str)):
        raise ValueError(f'{" > ".join(path)} has no "guess"')
    after = node.get("next", {})
    if not isinstance(after, dict):
        raise ValueError(f'"next" of {" > ".join(path)} is not an object')
    return Move(
        normalize(node["guess"].strip()),
        {key: _move(child, [*path, key]) for key, child in after.items()},
    )
