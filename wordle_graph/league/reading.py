"""The results in a WhatsApp export or a table. Nothing else of a chat leaves this module."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

import webencodings

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import MAX_FILE_BYTES, FileName, input_name, is_standard, read_bytes
from wordle_graph.league.results import MARKS, Result, last_puzzle, player_name
from wordle_graph.league.table import from_table
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.share import RESULT, SHAPES, UNCLEAR
from wordle_graph.tables.columns import NoTableError
from wordle_graph.tables.formats import ZIP

# Only the shape of a date and a time: the puzzle's number says which day a result is for.
_DATE = r"\d{1,4}\W{1,3}\d\d?\W{1,3}\d{1,4}"
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d"
_STAMP = rf"(?:{_DATE}[^\d;|\t]{{1,20}}{_TIME}|{_TIME}\D{{1,12}}{_DATE})[^\],;|\t]{{0,20}}?"
MESSAGE = re.compile(
    rf"[{MARKS}]*(?:\[[{MARKS}]*{_STAMP}\]|{_STAMP}\s[-–])\s(?:(?P<sender>.{{1,200}}?):\s)?"
)
# A star before the heading makes it bold, and then the star after it is not hard mode's.
HEADING = re.compile(rf"(?P<bold>\*)?(?<![^\W_])wordle\s+#?(?=\d){RESULT.pattern}", re.IGNORECASE)
GRID_ROW = re.compile(rf"(?:[{''.join(SHAPES.values())}{UNCLEAR}💡]\ufe0f?){{4}}")
FIRST_BYTES = 2**14
LOOKED_FOR = (
    "looked for a WhatsApp export with messages such as 'Wordle 1,729 3/6', or for a table with "
    "the columns player, puzzle and score"
)


def read_results(
    path: FileName,
    encoding: str | None = None,
    field: Mapping[str, str] | None = None,
    notify: Notify = silent,
) -> tuple[list[Result], int]:
    """In the file's order, and how many messages held another game's grid."""
    try:
        data = _content(path)
        if _is_chat(data):
            results, skipped = _from_chat(data)
        else:
            results, skipped = from_table(data, encoding, field, notify), 0
    except NoTableError as error:
        raise WordleGraphError(
            f"no results were found in {input_name(path)}: {LOOKED_FOR}; but {error}"
        ) from None
    except UnicodeError:
        raise WordleGraphError(f"{input_name(path)} is not UTF-8 text; export it again") from None
    if not results:
        raise WordleGraphError(f"no results were found in {input_name(path)}: {LOOKED_FOR}")
    return results, skipped


def _content(path: FileName) -> bytes:
    """The file or, if it is a zip with a chat, the chat. A zip is not read whole."""
    file = Path(path)
    if not is_standard(path) and file.is_file() and zipfile.is_zipfile(file):
        return _unzipped(file) or read_bytes(path)
    data = read_bytes(path)
    return (data.startswith(ZIP) and _unzipped(io.BytesIO(data))) or data


def _unzipped(file: Path | io.BytesIO) -> bytes:
    """Empty for a workbook, which is a zip too."""
    try:
        with zipfile.ZipFile(file) as archive:
            texts = [each for each in archive.infolist() if each.filename.lower().endswith(".txt")]
            # The others are files that people sent to the chat.
            texts.sort(key=lambda each: not re.search("_chat|WhatsApp", each.filename))
            for member in texts:
                with archive.open(member) as text:
                    if not _is_chat(text.read(FIRST_BYTES)):
                        continue
                    if member.file_size > MAX_FILE_BYTES:
                        raise WordleGraphError(
                            f"the chat in the zip is over the limit of {MAX_FILE_BYTES >> 20} MB"
                        )
                    text.seek(0)
                    return text.read(member.file_size)
            if "[Content_Types].xml" in archive.namelist():
                return b""
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise WordleGraphError(f"the zip can't be read ({error}); export the chat again") from None
    raise WordleGraphError(f"the zip holds no chat: {LOOKED_FOR}")


def _lines(data: bytes, errors: str = "strict") -> Iterator[str]:
    """One at a time: with its emoji, the whole text would take four bytes a character."""
    _, encoding = webencodings.decode(data[:4], "utf-8")
    return io.TextIOWrapper(io.BytesIO(data), encoding.name, errors)


def _is_chat(data: bytes) -> bool:
    return any(map(MESSAGE.match, _lines(data[:FIRST_BYTES], "replace")))


def _from_chat(data: bytes) -> tuple[list[Result], int]:
    results, skipped, last = [], 0, last_puzzle()
    sender, rows, counted = "", 0, False
    for line in _lines(data):
        if start := MESSAGE.match(line):
            sender, rows, counted = player_name(start["sender"] or ""), 0, False
            line = line[start.end() :]
        if not sender:
            continue
        if "/" in line and "wordle" in line.lower():
            for heading in HEADING.finditer(line):
                if result := _shared(sender, heading, last):
                    results.append(result)
                    counted = True
        if not counted and GRID_ROW.match(line):
            rows += 1
            counted = rows > 1  # One row may be a mere string of hearts.
            skipped += counted
    return results, skipped


def _shared(player: str, heading: re.Match[str], last: int) -> Result | None:
    """None if the Times's game can't have given it."""
    puzzle = int(re.sub(r"\D", "", heading["puzzle"] or "") or -1)
    guesses = int(heading["turns"]) if heading["turns"].isdecimal() else None
    possible = guesses is None or 1 <= guesses <= MAX_GUESSES
    if not (possible and 0 <= puzzle <= last and int(heading["limit"]) == MAX_GUESSES):
        return None
    bold = heading["bold"] and not heading.string.startswith("*", heading.end())
    return Result(player, puzzle, guesses, bool(heading["hard"]) and not bold)
