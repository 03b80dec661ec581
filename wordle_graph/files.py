"""Reading and writing users' files. The name `-` is standard input or output."""

import codecs
import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO, TextIO

import webencodings

from wordle_graph.errors import FileError, WordleGraphError

MAX_FILE_BYTES = 128 * 2**20
MAY_BE_OPEN = "if a spreadsheet or another program has it open, close that and try again"

FileName = str | os.PathLike[str]

_reserved_stdout: ContextVar[TextIO | None] = ContextVar("reserved_stdout", default=None)


def is_standard(path: FileName) -> bool:
    return os.fspath(path) == "-"


def input_name(path: FileName) -> str:
    """What messages call a file that is read."""
    return "the input" if is_standard(path) else os.fspath(path)


def read_text(
    path: FileName, encoding: str | None = None, *, remedy: str = "save it as UTF-8"
) -> str:
    return decode(read_bytes(path), input_name(path), encoding, remedy=remedy)


def read_bytes(path: FileName) -> bytes:
    if is_standard(path):
        return within_limit(sys.stdin.buffer, input_name(path)) if sys.stdin else b""
    try:
        with Path(path).open("rb") as file:
            return within_limit(file, input_name(path))
    except OSError as error:
        raise FileError.of(error, path) from None


def within_limit(file: BinaryIO, name: str) -> bytes:
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise WordleGraphError(f"{name} is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    return data


def decode(
    data: bytes, name: str, encoding: str | None = None, *, remedy: str = "save it as UTF-8"
) -> str:
    """Decode by the byte-order mark if there is one, else as `encoding`, by default UTF-8."""
    encoding = encoding or "UTF-8"
    try:
        "a".encode(encoding)  # Refuses codecs that are not for text, such as base64.
        codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
        text, _ = webencodings.decode(data, codec, errors="strict")
    except LookupError:
        raise WordleGraphError(f"`encoding=` {encoding} is unknown; try cp1252") from None
    except UnicodeError:
        raise WordleGraphError(f"{name} is not {encoding} text; {remedy}") from None
    if "\0" in text:
        raise WordleGraphError(f"{name} holds NUL bytes, so it is not {encoding} text; {remedy}")
    return text


def check_writable(path: FileName) -> None:
    """Raise now what `replacing` would raise later. Only a trial tells: permissions can mislead."""
    if is_standard(path):
        return
    with _writing(path):
        if not _is_pipe_or_device(Path(path)):
            if Path(path).exists():
                Path(path).open("ab").close()
            _scratch_beside(Path(os.path.realpath(path))).unlink()
        elif not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))


@contextmanager
def replacing(path: FileName) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` on success, so no failure leaves half a file."""
    if is_standard(path):
        yield from _through_stdout()
        return
    check_writable(path)
    with _writing(path):
        if _is_pipe_or_device(Path(path)):
            yield Path(path)
        else:
            target = Path(os.path.realpath(path))
            scratch = _scratch_beside(target)
            try:
                yield scratch
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)


@contextmanager
def _writing(path: FileName) -> Iterator[None]:
    """A failure names the user's file, where the system names the scratch file or none."""
    try:
        yield
    except (FileError, BrokenPipeError):
        raise
    except OSError as error:
        fault = FileError.of(error, path)
        # Windows refuses to write a file that is open elsewhere, as if for lack of permission.
        if isinstance(error, PermissionError) and os.access(path, os.W_OK):
            fault.strerror = f"{fault.strerror}; {MAY_BE_OPEN}"
        raise fault from None


def write_text(path: FileName, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


@contextmanager
def stdout_reserved() -> Iterator[None]:
    """Keep standard output for the file `-`. Whatever else is printed goes to standard error."""
    token = _reserved_stdout.set(sys.stdout)
    try:
        with Path(os.devnull).open("w") as nowhere, redirect_stdout(sys.stderr or nowhere):
            yield
    finally:
        _reserved_stdout.reset(token)


def _is_pipe_or_device(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


def _scratch_beside(target: Path) -> Path:
    """An empty file that has the target's mode before anything is written to it."""
    scratch = target.with_name(f".{os.urandom(6).hex()}{target.suffix[:8]}")
    scratch.touch(exist_ok=False)
    if target.exists():
        scratch.chmod(target.stat().st_mode)
    return scratch


def _through_stdout() -> Iterator[Path]:
    import shutil
    import tempfile

    stdout = _reserved_stdout.get() or sys.stdout
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "output")
        yield scratch
        stdout.flush()
        with scratch.open("rb") as file:
            shutil.copyfileobj(file, stdout.buffer)
        stdout.flush()
