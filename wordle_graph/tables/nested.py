"""The tables inside JSON. A library parses the whole of it, or else it is refused."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.tables.cells import BETWEEN_WORDS, Sheet, as_cell

JSON_START = re.compile(
    r"""(?:\s*+(?://.*+|/\*(?s:.*?)\*/))*+\s*(\[\s*["'\[\]{/]|\{\s*(?:["'/]|\w+\s*:))"""
)
MOST_LOOSE_LETTERS = 2_000_000
"""JSON with comments or trailing commas takes a parser that is a thousand times as slow."""
MOST_FIELDS = 100
# With one of these keys, an object of mixed values is one record, and its keys are not the words.
FIELDS = {"date", "id", "name", "solution", "title", "word"}


def json_tables(text: str) -> dict[str, Sheet]:
    """Each array or mapping, under its path of keys."""
    try:
        return dict(_tables(_parsed(text), ""))
    except RecursionError:
        raise WordleGraphError("its brackets are nested too deeply") from None


def _parsed(text: str) -> Any:
    """As JSON, as JSON Lines, or as JSON5, which allows what people add by hand."""
    try:
        return json.loads(text, object_pairs_hook=_whole)
    except json.JSONDecodeError as error:
        fault = f"line {error.lineno}: {error.msg}"
        first_value = text[: error.pos].strip()
        is_lines = error.msg == "Extra data" and "\n" not in first_value and text[error.pos] in "[{"
    if is_lines:
        return [_line(line, n) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(text) <= MOST_LOOSE_LETTERS:
        import json5

        try:
            return json5.loads(text, object_pairs_hook=_whole)
        except ValueError as error:
            fault = re.sub(r"^<string>:(\d+)", r"line \1:", str(error))
    raise WordleGraphError(f"this is not valid JSON ({fault})")


def _line(line: str, number: int) -> Any:
    try:
        return json.loads(line, object_pairs_hook=_whole)
    except json.JSONDecodeError as error:
        raise WordleGraphError(f"this is not valid JSON (line {number}: {error.msg})") from None


def _whole(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A parser would keep only the last value of a key that comes twice."""
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if mapping.setdefault(key, value) is not value and mapping[key] != value:
            raise WordleGraphError(f"the key {key[:40]!r} comes twice, with different values")
    return mapping


def _tables(value: Any, path: str) -> Iterator[tuple[str, Sheet]]:
    if isinstance(value, list):
        if any(_holds_words_array(item) for item in value[:1]):
            value = dict(enumerate(value, 1))
        else:
            yield path, _array(value)
    if not isinstance(value, dict):
        return
    if "words" in value or not all(isinstance(item, str | None) for item in value.values()):
        value = _with_arrays(value)  # Or else it maps words to their meanings.
    values = [item for item in value.values() if item is not None]
    inner = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if len(inner) > 1 and all(map(_is_record, values)):
        yield path, _array([{"key": key} | dict(item) for key, item in inner.items()])
    elif inner:
        for key, item in inner.items():
            yield from _tables(item, f"{path}.{key}".lstrip("."))
    elif len({isinstance(item, str) for item in values}) > 1 and FIELDS.intersection(value):
        yield path, _array([value])
    else:
        pairs = [(as_cell(key), as_cell(item)) for key, item in value.items()]
        yield path, Sheet([("key", "value"), *pairs], headed=True)


def _with_arrays(mapping: dict[Any, Any]) -> dict[Any, Any]:
    """`"crane slate about"` is an array, unless other texts beside it are prose."""
    texts = {
        key: BETWEEN_WORDS.split(item.strip())
        for key, item in mapping.items()
        if isinstance(item, str) and BETWEEN_WORDS.search(item.strip())
    }
    listed = all(len(words) > 2 and len(set(map(len, words))) == 1 for words in texts.values())
    return mapping | texts if texts and listed else mapping


def _holds_words_array(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("words"), list | dict)


def _is_record(value: Any) -> bool:
    """Fields that describe one thing, and not a holder of lists or a map from dates to words."""
    return (
        isinstance(value, dict)
        and len(value) <= MOST_FIELDS
        and not _holds_words_array(value)
        and all(key[:1].isalpha() for key in value)
        and not (value and all(isinstance(item, list | dict) for item in value.values()))
    )


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    """The fields of an object inside a record are the record's too, unless it has their names."""
    inner = (item for item in record.values() if _is_record(item))
    return record | {key: v for item in inner for key, v in item.items() if key not in record}


def _array(items: list[Any]) -> Sheet:
    items = [_flattened(item) if isinstance(item, dict) else item for item in items]
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if not keys:
        return Sheet(
            [list(map(as_cell, i)) if isinstance(i, list) else (as_cell(i),) for i in items]
        )
    if len(keys) > MOST_FIELDS:
        raise WordleGraphError(f"its objects have over {MOST_FIELDS} different keys")
    rows = (
        [as_cell(item.get(key)) for key in keys] if isinstance(item, dict) else [as_cell(item)]
        for item in items
    )
    return Sheet([list(map(as_cell, keys)), *rows], headed=True)
