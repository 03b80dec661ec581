"""Rebuild familiarity.csv and scowl-N.txt: python data/rebuild_scowl.py [SCOWL_FOLDER]

Needs Debian's scowl package. A word's level is the lowest N whose english-words.N or
american-words.N lists it: 10 is the commonest, and a spelling checker's usual size is 50 or 60.
"""

import re
import sys
from pathlib import Path

from wordle_graph.data.rebuild import is_inflected

from wordle_graph.lists.familiar import FAMILIAR_LEVEL, offensive_words
from wordle_graph.lists.word_list import ENGLISH, SOLVED

HIGHEST_LEVEL = 60
ANSWER_LEVEL, LEGAL_LEVEL = 35, 70


def main(folder: str = "/usr/share/dict/scowl") -> None:
    levels: dict[str, int] = {}
    for variety in ("english", "american"):
        for path in Path(folder).glob(f"{variety}-words.*"):
            level = int(path.suffix[1:])
            for word in path.read_text(encoding="utf-8").split():
                levels[word] = min(level, levels.get(word, level))
    known = {word for word, level in levels.items() if level <= HIGHEST_LEVEL}
    if not known:
        sys.exit(f"{folder} has no SCOWL lists")
    rows = ["word,level,inflected"] + [
        f"{word},{levels[word]},{is_inflected(word, known):d}"
        for word in sorted(known)
        if re.fullmatch("[a-z]{5}", word)
    ]
    path = Path(__file__).with_name("familiarity.csv")
    path.write_text("\n".join(rows) + "\n", encoding="utf-8", newline="\n")
    for length, name in ENGLISH.items():
        if name not in SOLVED:
            write_tiers(
                name, {w: n for w, n in levels.items() if re.fullmatch("[a-z]" * length, w)}, known
            )


def write_tiers(name: str, levels: dict[str, int], known: set[str]) -> None:
    """A line each for the answers, the plausible words and the other guesses."""
    tiers: list[list[str]] = [[], [], []]
    for word, level in sorted(levels.items()):
        unfit = is_inflected(word, known) or word in offensive_words()
        if level <= LEGAL_LEVEL:
            tiers[2 if unfit or level > FAMILIAR_LEVEL else level > ANSWER_LEVEL].append(word)
    text = "".join(" ".join(words) + "\n" for words in tiers)
    Path(__file__).with_name(f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
