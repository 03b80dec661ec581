"""The tables inside JSON, and inside the arrays of a source file."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.tables.cells import BETWEEN_WORDS, Table, as_cell

JSON_START = re.compile(r"""(?:\s*+(?://|#).*+)*+\s*(\[\s*["'\[\]{]|\{\s*["'])""")
ASSIGNED_ARRAY = re.compile(
    r"""^(?:[\w \t.:<>\[\]&*$;]{1,200}=|export default)[\w \t.<>\[\]&!]{0,80}[\[({]\s*["'`\[{/#]""",
    re.MULTILINE,
)
# What the usual languages share, which is enough to find their literals.
TOKEN = re.compile(
    r"""(?P<comment> //.* | \#.* | /\*(?s:.*?)(?:\*/|\Z) )"""
    r"""|(?P<text> "{3}(?s:.*?)"{3} | '{3}(?s:.*?)'{3} """
    r"""| "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' | `[^`]*+` )"""
    r"""|(?P<name> [\w.+-]+ ) | (?P<sign> [\[\](){}:=,"'] )""",
    re.VERBOSE,
)
MOST_FIELDS = 100
# With one of these keys, an object of mixed values is one record, and its keys are not the words.
FIELDS = {"date", "id", "name", "solution", "title", "word"}


def looks_nested(text: str) -> bool:
    return bool(JSON_START.match(text) or ASSIGNED_ARRAY.search(text[:20_000]))


def nested_tables(text: str) -> dict[str, Table]:
    """Each array or mapping, under its path of keys."""
    try:
        return dict(_tables(_parsed(text), ""))
    except RecursionError:
        raise WordleGraphError("its brackets are nested too deeply") from None


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        fault = error
    with suppress(ValueError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    try:
        return _literals(TOKEN.finditer(text), closer=None)
    except (ValueError, SyntaxError) as error:
        cause = f"this is not valid JSON ({fault})" if JSON_START.match(text) else str(error)
        raise WordleGraphError(cause) from None


def _literals(tokens: Iterator[re.Match[str]], closer: str | None) -> Any:
    """What stands before the closing bracket: a list, or a dictionary if its items have names."""
    items: list[Any] = []
    named: dict[str, Any] = {}
    key = last = None
    for token in tokens:
        text = token[0]
        if text == closer:
            break
        if text in ")]}\"'":
            line = token.string.count("\n", 0, token.start()) + 1
            raise ValueError(f"check the quotes and brackets on line {line}")
        if text in ":=":
            if key is None and last is not None:
                key = last
                del items[-1:]
        elif text == ",":
            key = last = None
        elif token.lastgroup != "comment":
            if token.lastgroup == "sign":
                value = _literals(tokens, ")]}"["([{".index(text)])
            else:
                last = text if token.lastgroup == "name" else _unquoted(text)
                value = last if token.lastgroup == "text" else _number(text)
            if key is None or value is None or value == []:
                items += [value] * (value != [] and key is None)
            else:
                named[f"{key}{len(named)}" if key in named else key] = value
                key = last = None
    else:
        if closer:
            raise ValueError(f"it ends before its closing {closer}")
    groups = [item for item in items if isinstance(item, list | dict)]
    if not closer:  # The names of variables are never the words.
        named = {key: v for key, v in _with_arrays(named).items() if isinstance(v, list | dict)}
    if named or not closer:
        return named | {str(number): group for number, group in enumerate(groups, 1)}
    return groups[0] if closer == ")" and len(groups) == len(items) == 1 else items


def _unquoted(text: str) -> str:
    if "\\" not in text or text[0] == "`":
        return text.strip(text[0])
    with warnings.catch_warnings(action="ignore"):
        return str(ast.literal_eval(text))


def _number(text: str) -> float | None:
    return float(text) if re.fullmatch(r"[-+]?\d*\.?\d+(e[-+]?\d+)?", text) else None


def _tables(value: Any, path: str) -> Iterator[tuple[str, Table]]:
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
        yield path, Table([("key", "value"), *pairs], headed=True)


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


def _array(items: list[Any]) -> Table:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if not keys:
        return Table(
            [list(map(as_cell, i)) if isinstance(i, list) else (as_cell(i),) for i in items]
        )
    if len(keys) > MOST_FIELDS:
        raise WordleGraphError(f"its objects have over {MOST_FIELDS} different keys")
    rows = (
        [as_cell(item.get(key)) for key in keys] if isinstance(item, dict) else [as_cell(item)]
        for item in items
    )
    return Table([list(map(as_cell, keys)), *rows], headed=True)
