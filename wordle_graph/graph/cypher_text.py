"""Cypher as text: its parameters, Browser's `:param`, and values written out as literals."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError

# Comments, strings and quoted names come first so that a $ inside one is left alone.
TOKENS = re.compile(
    r"""//[^\r\n]*|/\*.*?\*/|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\$`([^`]*)`|`[^`]*`|\$(\w+)""",
    re.DOTALL,
)
PARAM_COMMAND = re.compile(r"(?:\s|//[^\r\n]*|/\*.*?\*/)*(:params?\b)", re.DOTALL)
ASSIGNMENT = re.compile(r"""\s*["'`]?(\w+)["'`]?\s*(?:=>|:)(.+)""", re.DOTALL)


class Expression(NamedTuple):
    """A value that only the server can work out, such as `date('2026-03-14')`."""

    cypher: str


def without_params(text: str) -> tuple[str, dict[str, object]]:
    """The query after any of Browser's `:param` commands, and the values that those set.

    Blank lines stand in for the commands, so that an error's line number stays right.

    >>> without_params(":param {top: 3, word: 'a;b'};\\n:param n => 1 + 1\\nRETURN $n")
    ('\\n\\nRETURN $n', {'top': 3, 'word': 'a;b', 'n': Expression(cypher='1 + 1')})
    """
    values: dict[str, object] = {}
    while command := PARAM_COMMAND.match(text):
        rest = text[command.end() :]
        argument = next(_parts(rest, ";\n"))
        values |= _assignments(without_comments(argument).strip())
        after = rest[len(argument) :].removeprefix(";")
        text = text[: command.start(1)] + "\n" * argument.count("\n") + after
    return text, values


def _assignments(argument: str) -> dict[str, object]:
    import json5

    is_map = argument.startswith("{") and argument.endswith("}")
    values: dict[str, object] = {}
    for part in filter(str.strip, _parts(argument[1:-1], ",") if is_map else [argument]):
        if not (found := ASSIGNMENT.fullmatch(part)):
            raise WordleGraphError(f"can't read `:param {part[:40]}`; write `:param name => value`")
        try:
            values[found[1]] = json5.loads(found[2])
        except ValueError:
            values[found[1]] = Expression(found[2].strip())
    return values


def statements_in(cypher: str) -> list[str]:
    return [part for part in _parts(cypher, ";") if not is_blank(part)]


def _parts(cypher: str, separators: str) -> Iterator[str]:
    """Split it at these characters, but not inside brackets, strings or comments."""
    bare = TOKENS.sub(lambda token: " " * len(token[0]), cypher)
    depth = start = 0
    for place, char in enumerate(bare):
        depth += (char in "([{") - (char in ")]}")
        if char in separators and depth <= 0:
            yield cypher[start:place]
            start = place + 1
    yield cypher[start:]


def literal(value: object) -> str:
    """A JSON-like value as a Cypher expression.

    >>> print(literal({"a b": ["it's", 1, None, True]}))
    {`a b`: ['it\\'s', 1, null, true]}
    """
    match value:
        case Expression():
            return f"({value.cypher})"
        case str():
            return "'" + "".join(map(_escaped, value)) + "'"
        case list() | tuple():
            return "[" + ", ".join(map(literal, value)) + "]"
        case dict():
            pairs = (f"{_name(key)}: {literal(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        case int() | float() if value < 0 or not math.isfinite(value):
            return f"({json.dumps(value)})"
    return json.dumps(value).replace("e+", "e")


def fill_in(cypher: str, parameters: Mapping[str, object]) -> str:
    """The query with its parameters written out.

    >>> fill_in("RETURN $word, '$word'", {"word": "crane"})
    "RETURN 'crane', '$word'"
    """

    def written(token: re.Match[str]) -> str:
        name = token[1] or token[2]
        return literal(parameters[name]) if name in parameters else token[0]

    return TOKENS.sub(written, cypher)


def is_blank(cypher: str) -> bool:
    """Whether it holds only comments and semicolons."""
    return not without_comments(cypher).replace(";", "").strip()


def without_comments(cypher: str) -> str:
    return TOKENS.sub(lambda token: "" if token[0].startswith("/") else token[0], cypher)


def parameter_names(cypher: str) -> list[str]:
    return list(filter(None, map("".join, TOKENS.findall(cypher))))


def _escaped(char: str) -> str:
    if char in "'\\":
        return "\\" + char
    if char.isprintable() or ord(char) > 0xFFFF:
        return char
    return f"\\u{ord(char):04x}"


def _name(key: str) -> str:
    # Cypher expands \u escapes even between backticks, and has no way to write them there as text.
    if "\\" in key or not key.isprintable():
        raise WordleGraphError(f"the map key {key!r} can't be written out in Cypher")
    return "`" + key.replace("`", "``") + "`"
