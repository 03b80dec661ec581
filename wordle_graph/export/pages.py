"""A review or a league as one web page that needs nothing else."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import jinja2

from wordle_graph.game.hints import describe
from wordle_graph.phrases import phrase
from wordle_graph.reviews.grades import Review, shown_skill
from wordle_graph.reviews.verdict import luck_in_words, skill_label, verdict
from wordle_graph.rules import Clue

if TYPE_CHECKING:
    from wordle_graph.league.standings import League

MOST_BARS = 60


class Bar(NamedTuple):
    size: int
    own: bool


def review_page(review: Review, high_contrast: bool = False) -> str:
    """The HTML."""
    filters = {
        "capitals": review.word_list.capitals,
        "describe": lambda grade: describe(
            Clue(grade.guess, grade.pattern), review.word_list.spelling
        ),
        **{rule.__name__: rule for rule in (shown_skill, skill_label, luck_in_words, bars)},
    }
    return _page(
        "review.html", filters, review=review, verdict=verdict(review), high_contrast=high_contrast
    )


def league_page(league: "League") -> str:
    """The HTML."""
    return _page("league.html", {"day": "{0.day} {0:%b %Y}".format}, league=league)


def _page(template: str, filters: Mapping[str, Callable[..., Any]], **values: object) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"grouped": "{:,}".format, **filters}
    return pages.get_template(template).render(values, phrase=phrase)


def bars(sizes: Sequence[int], own: int = 0) -> list[Bar]:
    """The largest groups. The player's own takes the last place if it is not among them.

    >>> bars([3] * 100 + [1] * 100, own=1)[-2:]
    [Bar(size=3, own=False), Bar(size=1, own=True)]
    """
    shown = list(sizes[:MOST_BARS])
    if own and own not in shown:
        shown[-1] = own
    mine = shown.index(own) if own else None
    return [Bar(size, place == mine) for place, size in enumerate(shown)]
