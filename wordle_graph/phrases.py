"""A player's sentences. They are kept in data/phrases.json, which the browser reads too."""

import json
from functools import cache

from wordle_graph.machine import shipped


@cache
def phrases() -> dict[str, str]:
    return dict(json.loads((shipped("data") / "phrases.json").read_bytes()))


def phrase(name: str, /, **values: str | int) -> str:
    """A phrase takes the values that it needs, and ignores the others.

    >>> phrase("effect.won_among", count=2309)
    'It was the word, one of 2,309.'
    """
    written = {key: f"{v:,}" if isinstance(v, int) else v for key, v in values.items()}
    return phrases()[name].format_map(written)


def counted(count: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "word"), counted(2309, "word"), counted(2, "guess")
    ('1 word', '2,309 words', '2 guesses')
    """
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}{'es' if noun.endswith('s') else 's'}"


def on_scale(scale: str, value: float) -> str:
    """The phrase `scale.N` with the highest N that the value reaches.

    >>> on_scale("luck", 39.9)
    'a little unlucky'
    """
    steps = (int(name.partition(".")[2]) for name in phrases() if name.startswith(f"{scale}."))
    return phrase(f"{scale}.{max(step for step in steps if step <= value)}")
