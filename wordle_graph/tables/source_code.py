"""The words in a source file: its texts, as a lexer finds them. Nothing is run or evaluated."""

import codecs
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.tables.cells import BETWEEN_WORDS, Sheet, as_cell

if TYPE_CHECKING:
    from pygments.lexer import Lexer

LANGUAGES = {
    **dict.fromkeys((".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx"), "typescript"),
    **dict.fromkeys((".c", ".h", ".cpp", ".hpp"), "cpp"),
    **{f".{name}": name for name in ("py", "java", "go", "rs", "cs", "rb", "php", "r", "lua")},
    **{".kt": "kotlin", ".swift": "swift"},
}
"""The lexer for each suffix."""
ASSIGNED_ARRAY = re.compile(
    r"""^(?:[\w \t.:<>\[\]&*$;]{1,200}=|export default)[\w \t.<>\[\]&!]{0,80}[\[({]\s*["'`\[{/#]""",
    re.MULTILINE,
)
OPENING, CLOSING = "([{", ")]}"
ESCAPE = re.compile(r"""\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[nrt\\'"])""")
MEANINGS = "values"
"""The name for what a map holds, beside the texts that are its keys."""


class Piece(NamedTuple):
    kind: Literal["text", "name", "sign"]
    value: str


def is_source(text: str, suffix: str) -> bool:
    if suffix in LANGUAGES:
        return bool(re.search("[=({]", text))
    return bool(ASSIGNED_ARRAY.search(text[:20_000]))


def source_tables(text: str, suffix: str) -> dict[str, Sheet]:
    """The texts of each variable, and of each field of its records, under that name.

    A key in quotes that comes only once is no field, but one of the texts, as in {"crane": 1}.
    """
    pieces = list(_pieces(text, suffix))
    signs_after = [piece.value if piece.kind == "sign" else "" for piece in pieces[1:]] + [""]
    uses = Counter(
        each.value for each, sign in zip(pieces, signs_after, strict=True) if sign == ":"
    )
    texts: dict[str, list[str]] = defaultdict(list)
    variable, keys = "", [""]  # The keys are the latest outside, and in each open bracket.
    for (kind, value), sign in zip(pieces, signs_after, strict=True):
        in_brackets = len(keys) > 1
        if kind == "sign":
            _follow(value, keys)
        elif kind == "name" and not in_brackets:
            variable = value if sign in ("=", ":", "<") else variable
        elif sign in (":", "=") and (kind == "name" or uses[value] > 1):
            keys[-1] = value
        elif kind == "text":
            texts[".".join(filter(None, [variable, *keys]))] += _entries(value, in_brackets)
            keys[-1] = MEANINGS if sign == ":" else keys[-1]
    if len(keys) > 1:
        raise WordleGraphError("it ends before a closing bracket")
    return {
        name: Sheet([(as_cell(entry),) for entry in entries], words_alone=True)
        for name, entries in texts.items()
        if entries
    }


def _follow(sign: str, keys: list[str]) -> None:
    if sign in OPENING:
        keys.append("")
    elif sign in CLOSING and len(keys) > 1:
        keys.pop()
    elif sign == ",":
        keys[-1] = ""


def _entries(text: str, in_brackets: bool) -> list[str]:
    """A text such as "crane slate about" is a list. Others count only as a part of one."""
    words = BETWEEN_WORDS.split(text.strip())
    if len(words) > 2 and len(set(map(len, words))) == 1:
        return words
    return [text] if in_brackets else []


def _pieces(text: str, suffix: str) -> Iterator[Piece]:
    from pygments.token import Error, Keyword, Name, Operator, Punctuation, String, is_token_subtype

    line = 1
    every_token = _lexer(text, suffix).get_tokens(text)
    for is_text, run in groupby(every_token, lambda token: is_token_subtype(token[0], String)):
        tokens = list(run)
        if is_text:
            literal = "".join(value for kind, value in tokens if kind is not String.Affix)
            yield Piece("text", _unquoted(literal, line))
        for kind, value in tokens:
            if kind is Error and value in "\"'`":
                raise WordleGraphError(f"check the quotes on line {line}")
            if is_token_subtype(kind, Name) or is_token_subtype(kind, Keyword):
                yield Piece("name", value)
            elif is_token_subtype(kind, Punctuation) or is_token_subtype(kind, Operator):
                yield from (Piece("sign", sign) for sign in value)
            line += value.count("\n")


def _lexer(text: str, suffix: str) -> "Lexer":
    """Code in a file with some other name is taken for one of the two commonest languages."""
    from pygments.lexers import get_lexer_by_name

    unnamed = "python" if re.search(r"(?m)(^|\s)#", text) else "typescript"
    return get_lexer_by_name(LANGUAGES.get(suffix, unnamed), stripnl=False, startinline=True)


def _unquoted(literal: str, line: int) -> str:
    quote = literal[:3] if literal[:3] in ('"""', "'''") else literal[:1]
    inside = literal.removeprefix(quote).removesuffix(quote)
    if quote in ('"', "'") and ("\n" in inside or not literal.endswith(quote)):
        raise WordleGraphError(f"check the quotes on line {line}")
    return ESCAPE.sub(lambda found: codecs.decode(found[0], "unicode-escape"), inside)
