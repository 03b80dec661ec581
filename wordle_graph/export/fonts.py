"""Choosing fonts that have a chart's letters."""

from collections.abc import Iterator

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from wordle_graph.progress import Notify, silent

DEFAULT_FAMILY = "DejaVu Sans"
MONOSPACED_FAMILY = "DejaVu Sans Mono"
# It draws a box for every letter, so it would seem to have them all.
BOXES = "Last Resort"


def printable(text: str) -> str:
    """No font draws a control character, and an SVG that holds one does not open."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def font_families(text: str, notify: Notify = silent, first: str = DEFAULT_FAMILY) -> list[str]:
    """For matplotlib's `family`: `first`, then installed fonts for the letters that it lacks.

    >>> font_families("CRANE ΛΟΓΟΣ")
    ['DejaVu Sans']
    """
    families = [first]
    missing = {char for char in text if not char.isspace()}
    missing -= _drawn_by(first, missing)
    others = _installed_families()
    while missing and (family := next(others, None)):
        if drawn := _drawn_by(family, missing):
            families.append(family)
            missing -= drawn
    if missing:
        notify(
            f"No installed font has {' '.join(sorted(missing)[:5])}, so the chart shows boxes. "
            "Install one that does, such as Noto Sans CJK for Chinese, Japanese and Korean."
        )
    return families


def _installed_families() -> Iterator[str]:
    manager = font_manager.fontManager
    # Matplotlib lists the fonts once and for all, and would miss the one that we ask for above.
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        try:
            manager.addfont(path)
        except (OSError, RuntimeError, ValueError):  # Damaged, or made of bitmaps.
            continue
    names = {font.name for font in manager.ttflist if not font.name.startswith(BOXES)}
    yield from sorted(names, key=lambda name: (name != DEFAULT_FAMILY, "Sans" not in name, name))


def _drawn_by(family: str, letters: set[str]) -> set[str]:
    fonts = (font for font in font_manager.fontManager.ttflist if font.name == family)
    path = min(fonts, key=lambda font: (font.style != "normal", font.weight != 400)).fname
    try:
        font = FT2Font(path)
    except (OSError, RuntimeError):  # Removed since it was listed.
        return set()
    return {letter for letter in letters if font.get_char_index(ord(letter))}
