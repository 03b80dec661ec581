"""Reading and writing users' files."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import webencodings

from wordle_graph.errors import WordleGraphError

MAX_FILE_BYTES = 128 * 2**20


def read_text(path: Path, encoding: str | None = None, *, remedy: str = "save it as UTF-8") -> str:
    with path.open("rb") as file:
        return read_stream(file, str(path), encoding, remedy=remedy)


def read_stream(
    file: BinaryIO, name: str, encoding: str | None = None, *, remedy: str = "save it as UTF-8"
) -> str:
    """Decode by the byte-order mark if there is one, else as `encoding`, by default UTF-8."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise WordleGraphError(f"{name} is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    encoding = encoding or "UTF-8"
    try:
        "a".encode(encoding)  # Refuses codecs that are not for text, such as base64.
        codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
        text, _ = webencodings.decode(data, codec, errors="strict")
    except LookupError:
        raise WordleGraphError(f"--encoding {encoding} is unknown; try cp1252 or utf-16") from None
    except UnicodeError:
        raise WordleGraphError(f"{name} is not {encoding} text; {remedy}") from None
    if "\0" in text:
        raise WordleGraphError(f"{name} holds NUL bytes, so it is not {encoding} text; {remedy}")
    return text


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` on success, so no failure leaves half a file."""
    if path.exists() and not path.is_file():  # A pipe or a device can't be swapped.
        yield path
        return
    path = path.resolve()
    scratch = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
