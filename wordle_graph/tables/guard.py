"""The apostrophe that keeps a spreadsheet from running a cell of CSV as a formula."""

import re

FORMULA = re.compile(r"'*[-=+@\t\r]")
"""Text that already has apostrophes there gets one more, so that reading it back is exact."""


def guarded(text: str) -> str:
    """Text as a cell of CSV.

    >>> guarded("-1=-1"), unguarded(guarded("'-1")), guarded("'tis")
    ("'-1=-1", "'-1", "'tis")
    """
    return "'" + text if FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def printable(text: str) -> str:
    """With control characters spelled out, so that they can't drive the terminal."""
    if text.isprintable():
        return text
    joiners = "\u200c\u200d"  # They are part of some names and emoji.
    return "".join(c if c.isprintable() or c in joiners else ascii(c)[1:-1] for c in text)
