"""The one exception type for failures that a user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class WordleGraphError(Exception):
    """Its message is one line that says what went wrong and what to do about it."""


@contextmanager
def faults_of(name: str) -> Iterator[None]:
    """Start each message with the name of the file, or the place in it, that is being read."""
    try:
        yield
    except WordleGraphError as error:
        raise WordleGraphError(f"{name}: {error}") from None


class FileError(WordleGraphError, OSError):
    """A file that the system would not open."""

    def __str__(self) -> str:
        return f"{self.filename}: {self.strerror}"

    @staticmethod
    def of(error: OSError, name: object) -> "FileError":
        return FileError(error.errno, error.strerror or str(error), str(name))
