"""The results in a chat's export or a table. Nothing else of a chat leaves this module."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

import ijson

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import MAX_FILE_BYTES, FileName, input_name, is_standard, read_bytes
from wordle_graph.league.apps import FIRST_BYTES, Message, chat_messages, is_chat, slack_messages
from wordle_graph.league.results import Result
from wordle_graph.league.shares import shared_results
from wordle_graph.league.table import from_table
from wordle_graph.progress import Notify, silent
from wordle_graph.tables.columns import NoTableError
from wordle_graph.tables.formats import ZIP

SLACK_DAY = re.compile(r"(?:^|/)\d{4}-\d\d-\d\d\.json$")
LOOKED_FOR = (
    "looked for an export of WhatsApp, Discord, Telegram, Slack or Signal with messages such as "
    "'Wordle 1,729 3/6', or for a table with the columns player, puzzle and score"
)


def read_results(
    path: FileName,
    encoding: str | None = None,
    field: Mapping[str, str] | None = None,
    notify: Notify = silent,
) -> tuple[list[Result], int]:
    """Those that should stand come first. Also how many messages held another game's grid."""
    name = input_name(path)
    try:
        content = _content(path)
        if isinstance(content, bytes):
            results, skipped = from_table(content, encoding, field, notify), 0
        else:
            results, skipped = shared_results(_whole(content, name), notify)
    except NoTableError as error:
        raise WordleGraphError(
            f"no results were found in {name}: {LOOKED_FOR}; but {error}"
        ) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise WordleGraphError(f"the zip can't be read ({error}); export the chat again") from None
    if not results:
        raise WordleGraphError(f"no results were found in {name}: {LOOKED_FOR}")
    return results, skipped


def _whole(messages: Iterator[Message], name: str) -> Iterator[Message]:
    """The messages, or one clear error where the export is not as its app writes it."""
    try:
        yield from messages
    except UnicodeError:
        raise WordleGraphError(f"{name} is not UTF-8 text; export it again") from None
    except (ijson.JSONError, AttributeError, KeyError, TypeError, ValueError):
        raise WordleGraphError(f"{name} is cut short or was changed; export it again") from None


def _content(path: FileName) -> Iterator[Message] | bytes:
    """A chat's messages, or else the file. A zip is not read whole."""
    file = Path(path)
    if not is_standard(path) and file.is_file() and zipfile.is_zipfile(file):
        return _unzipped(file) or read_bytes(path)
    data = read_bytes(path)
    if data.startswith(ZIP):
        return _unzipped(io.BytesIO(data)) or data
    return chat_messages(data) if is_chat(data) else data


def _unzipped(file: Path | io.BytesIO) -> Iterator[Message] | None:
    """None for a workbook, which is a zip too."""
    with zipfile.ZipFile(file) as archive:
        members = sorted(archive.infolist(), key=lambda each: each.filename)
        if days := [each for each in members if SLACK_DAY.search(each.filename)]:
            users = [each for each in members if Path(each.filename).name == "users.json"][:1]
            texts = _read(archive, users + days)
            return slack_messages(texts[0] if users else b"[]", texts[len(users) :])
        # The other texts are files that people sent to the chat.
        members.sort(key=lambda each: not re.search("_chat|WhatsApp", each.filename))
        for member in members:
            if member.filename.lower().endswith((".txt", ".json", ".md")):
                with archive.open(member) as text:
                    if is_chat(text.read(FIRST_BYTES)):
                        return chat_messages(_read(archive, [member])[0])
        if "[Content_Types].xml" in archive.namelist():
            return None
    raise WordleGraphError(f"the zip holds no chat: {LOOKED_FOR}")


def _read(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo]) -> list[bytes]:
    if sum(member.file_size for member in members) > MAX_FILE_BYTES:
        raise WordleGraphError(
            f"the chat in the zip is over the limit of {MAX_FILE_BYTES >> 20} MB"
        )
    texts = []
    for member in members:
        with archive.open(member) as text:
            texts.append(text.read(member.file_size))
    return texts
