"""A review as one web page that needs nothing else."""

from collections.abc import Sequence
from statistics import fmean

import jinja2

from wordle_graph.game.review import Grade, shown_skill
from wordle_graph.rules import capitals

MOST_BARS = 243


def review_page(
    grades: Sequence[Grade], answer: str, list_name: str, hard: bool, high_contrast: bool = False
) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"capitals": capitals, "skill": shown_skill, "grouped": "{:,}".format}
    return pages.get_template("review.html").render(
        grades=grades,
        answer=answer,
        won=grades[-1].guess == answer,
        skill=fmean(grade.skill for grade in grades),
        luck=fmean(grade.luck for grade in grades),
        estimate=any(grade.estimate for grade in grades),
        list_name=list_name,
        hard=hard,
        high_contrast=high_contrast,
        most_bars=MOST_BARS,
    )
