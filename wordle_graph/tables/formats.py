"""Any file as tables: a workbook, JSON or source code, a Hunspell dictionary, CSV or lines."""

import csv
import io
import re
import warnings
from collections.abc import Collection, Sequence
from itertools import islice
from pathlib import Path

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import MAX_FILE_BYTES, decode, read_bytes
from wordle_graph.tables.cells import Row, Sheet, as_cell, clean, is_figure, tidy, with_iso_dates
from wordle_graph.tables.guard import unguarded
from wordle_graph.tables.nested import JSON_START, json_tables
from wordle_graph.tables.source_code import is_source, source_tables

HEADERS = ("word", "words")
SEPARATORS = "\t;|,"  # The comma is last: it also turns up in numbers and in remarks.
SAMPLE_ROWS = 200
TOP_LETTERS = 20_000
COMMENT = re.compile(
    r"^[ \t]*(?:#(?![\d,;|\t])|//).*|[ \t]# (?![\d,;|])[^\n\"]{0,200}$", re.MULTILINE
)
WORD_AND_NUMBER = re.compile(r"\s*[^\W\d]+ *[:=] *[-+]?[\d.,]+%?\s*")
BRACKETED = re.compile(r"\s*+[\[({]([^\[\](){}]*+)[\])}]\s*")
ENCODING_REMEDY = "name its encoding with `encoding=` (such as cp1252 or utf-16-le)"
ZIP = b"PK\x03\x04"
FLAGGED = re.compile(r"^[^\W\d]+/[^\s/]+(?!\S)", re.MULTILINE)
AFTER_STEM = re.compile(r"/|\t| \w\w:")
# A stem with one of these flags is no word by itself.
NO_WORD = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD")
FLAG_PATTERNS = {"long": "..", "num": r"\d+"}
HUNSPELL_REMARK = "a Hunspell dictionary, whose stems are read without their endings"


def read_tables(
    content: bytes | str,
    name: str = "",
    encoding: str | None = None,
    *,
    length: int = 0,
    headers: Collection[str] = (),
) -> dict[str, Sheet]:
    """By their names, if the file has several: its sheets, arrays or variables.

    A long dictionary keeps only its words of `length`. Text that must have one of the `headers`
    is plain CSV, without comments.
    """
    path = Path(name)
    suffix = path.suffix.lower()
    if isinstance(content, bytes):
        if content.startswith(ZIP):
            return _sheets(content)
        if declared := _affix_settings(path, "latin-1").get("SET"):
            encoding = encoding or declared[0].removeprefix("microsoft-")
        content = decode(content, "it", encoding, remedy=ENCODING_REMEDY)
    if JSON_START.match(content):
        return json_tables(content)
    if not headers and is_source(content, suffix):
        return source_tables(content, suffix)
    text = clean(inside[1] if (inside := BRACKETED.fullmatch(content)) else content)
    text = text.replace("\r\n", "\n") if "\r" in text else text
    if headers:
        lines = text.splitlines()
        return {"": Sheet(_csv_rows(lines, _separator(lines[:SAMPLE_ROWS], headers) or ","))}
    text = with_iso_dates(text)
    if hunspell := _is_hunspell(text, suffix):
        text = _stems(text.splitlines(), _affix_settings(path, encoding or "utf-8"))
    elif "#" in text or "//" in text:
        text = COMMENT.sub("", "\n".join(text.splitlines()))
    text, passed_over = _shortened(text, length)
    table = _one_column(text.split("\n")) if hunspell else _text_table(text.splitlines())
    return {"": table._replace(remark=HUNSPELL_REMARK * hunspell, passed_over=passed_over)}


def _shortened(text: str, length: int) -> tuple[str, int]:
    """A long dictionary without its words of other lengths, and how many those are.

    The top is left whole, since it decides the layout and supplies the examples.
    """
    cut = text.find("\n", TOP_LETTERS)
    top = text[: max(0, cut)].split("\n")
    lengths = [len(line) for line in top if line.isalpha()]
    if lengths.count(length) < 2 or 2 * len(lengths) < len(top):
        return text, 0
    letter = "[a-zA-Z]" if text.isascii() else r"[^\W\d_]"
    # Kept are the lines of that length, and any that hold more than letters.
    kept = re.compile(rf"\n(?!{letter}++\n(?<!\n.{{{length}}}\n)).*").findall(text, cut)
    return text[:cut] + "".join(kept), text.count("\n", cut) - len(kept)


def _text_table(lines: list[str]) -> Sheet:
    sample = list(islice(filter(str.strip, lines), SAMPLE_ROWS))
    if 2 * sum(map(bool, map(WORD_AND_NUMBER.fullmatch, sample))) > len(sample):
        return Sheet([list(map(tidy, re.split("[:=]", line))) for line in lines])
    if separator := _separator(sample, HEADERS):
        return Sheet(_csv_rows(lines, separator))
    spaced = [line for line in sample if len(line.split()) > 1]
    if 2 * len(spaced) > len(sample) or 3 * sum(map(_is_counted, spaced)) >= max(1, len(sample)):
        return Sheet([list(map(tidy, line.split())) for line in lines], spaced=True)
    return _one_column(lines)


def _one_column(lines: list[str]) -> Sheet:
    return Sheet(
        [(line if line.isalpha() else unguarded(tidy(line)),) for line in lines], spaced=True
    )


def _separator(sample: Sequence[str], headers: Collection[str]) -> str | None:
    """The separator on the most lines, if that is half of them or includes a header."""
    lines_with = {mark: [line for line in sample if mark in line.strip(" ")] for mark in SEPARATORS}
    for mark, lines in lines_with.items():
        if any(tidy(cell).lower() in headers for line in lines[:5] for cell in line.split(mark)):
            return mark
    mark = max(SEPARATORS, key=lambda mark: len(lines_with[mark]))
    counted = sum(_is_counted(line) for line in lines_with[mark] if mark != "\t")
    return mark if sample and 2 * (len(lines_with[mark]) - counted) >= len(sample) else None


def _is_counted(line: str) -> bool:
    """True of `crane 1,204`; false of the phrase `ao ar`, and of `1, crane`."""
    fields = line.split()
    others = [field for field in fields if not is_figure(field) or field[-1] in SEPARATORS]
    return len(fields) > 1 and len(others) == 1 and not set(others[0]) & set(SEPARATORS)


def _csv_rows(lines: list[str], separator: str) -> list[Row]:
    # Strict, because a quote left open would swallow the rows below it without a sound.
    text = io.StringIO("\n".join(line.rstrip(" ") for line in lines))
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = 1
    try:
        for row in reader:
            line = reader.line_num + 1
            rows.append([unguarded(tidy(cell)) for cell in row])
    except csv.Error as error:
        raise WordleGraphError(f"check the quotes on line {line} ({error})") from None
    return rows


def _sheets(data: bytes) -> dict[str, Sheet]:
    import zipfile

    import openpyxl

    def cell(value: object) -> str:  # Excel turns the word FALSE into a truth value.
        if isinstance(value, str):
            return unguarded(as_cell(value))
        return str(value).lower() if isinstance(value, bool) else as_cell(value)

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_FILE_BYTES:
            raise WordleGraphError(f"unpacked, it is over the limit of {MAX_FILE_BYTES >> 20} MB")
        with warnings.catch_warnings(action="ignore"):  # About styles, which don't matter here.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some writers understate them.
            return {s.title: Sheet([[*map(cell, r)] for r in s.values]) for s in book.worksheets}
    except (WordleGraphError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise WordleGraphError(
            f"this is no Excel workbook that can be read ({error}); unpack it, or save it as CSV"
        ) from None


def _is_hunspell(text: str, suffix: str) -> bool:
    """A count, then `stem/FLAGS` on each line."""
    sample = list(filter(None, map(str.strip, text[:TOP_LETTERS].splitlines()[:1000])))
    counted = bool(sample) and sample[0].isdecimal()
    if suffix == ".dic":
        return counted or "/" in text
    flagged = sum(map(bool, map(FLAGGED.match, sample)))
    return 3 * flagged > len(sample) or (counted and bool(FLAGGED.search(text)))


def _stems(lines: list[str], settings: dict[str, list[str]]) -> str:
    no_word = {flag for setting in NO_WORD for flag in settings.get(setting, ())}
    flag = re.compile(FLAG_PATTERNS.get(settings.get("FLAG", [""])[0], "."))
    # The first AF line counts the others, which stand for sets of flags.
    aliases = {str(number): flags for number, flags in enumerate(settings.get("AF", ()))}

    def stem(line: str) -> str:
        flags = line.partition("/")[2].split() if no_word else ()
        if flags and not no_word.isdisjoint(flag.findall(aliases.get(flags[0], flags[0]))):
            return ""
        return AFTER_STEM.split(line, maxsplit=1)[0].strip()

    return "\n".join(map(stem, lines[lines[0].strip().isdecimal() :]))


def _affix_settings(path: Path, encoding: str) -> dict[str, list[str]]:
    """Those of the .aff file beside a .dic."""
    settings: dict[str, list[str]] = {}
    if path.suffix.lower() == ".dic" and (affixes := path.with_suffix(".aff")).is_file():
        text = read_bytes(affixes).removeprefix(b"\xef\xbb\xbf").decode(encoding, errors="replace")
        for key, value in re.findall(r"^([A-Z]+)[ \t]+(\S+)", text, re.MULTILINE):
            settings.setdefault(key, []).append(value)
    return settings
