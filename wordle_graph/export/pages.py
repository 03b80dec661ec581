"""A review or a league as one web page that needs nothing else."""

import base64
import hashlib
import json
import posixpath
import re
from typing import TYPE_CHECKING

import jinja2

from wordle_graph.export.bundle import Json, spelling_of
from wordle_graph.machine import shipped
from wordle_graph.phrases import counted, phrases
from wordle_graph.reviews.grades import Review, shown_skill
from wordle_graph.reviews.verdict import luck_in_words, skill_label, verdict
from wordle_graph.rules import Pattern
from wordle_graph.solver.costs import USUAL_LOSS

if TYPE_CHECKING:
    from wordle_graph.league.standings import League

IMPORT = re.compile(r'(?m)^(import [^;]* from )"(\.[^"]+)"')


def review_page(review: Review, high_contrast: bool = False) -> str:
    """The HTML. It holds the site's view of a review, with the modules that this needs."""
    web, modules = shipped("web"), dict[str, str]()
    script = _as_address("saved-review/review.js", modules)
    import_map = json.dumps({"imports": modules})
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    styles = [(web / name).read_text("utf-8") for name in ("views/views.css", "page/site.css")]
    data = {"phrases": phrases(), "spelling": spelling_of(review.word_list)}
    template = _templates().from_string((web / "saved-review/page.html").read_text("utf-8"))
    return template.render(
        data=data | {"report": report(review)},
        script=script,
        import_map=import_map,
        import_map_hash=f"sha256-{digest}",
        styles="".join(styles),
        high_contrast=high_contrast,
        capitals=review.word_list.capitals,
    )


def report(review: Review) -> Json:
    """All that the view shows, in the form that `report` in web/solver/review.js gives it."""
    said, rules = verdict(review), review.rules
    rows = [
        {
            "guess": grade.guess,
            "pattern": Pattern(grade.pattern),
            "skill": shown_skill(grade.skill),
            "estimate": grade.estimate,
            "forced": grade.forced,
            "label": skill_label(grade),
            "luckInWords": luck_in_words(grade.luck) if grade.chancy and grade.guesses_left else "",
            "sentences": sentences,
            "turningPoint": grade.turning_point,
            "groups": grade.groups,
            "left": grade.after,
        }
        for grade, sentences in zip(review, said.guesses, strict=True)
    ]
    limit = counted(rules.max_guesses, "guess")
    terms = f"The list is {review.word_list.name}, in {rules.mode_name}, with {limit} allowed."
    return {
        **{name: getattr(said, name) for name in ("outcome", "summary", "moment", "solver")},
        "basis": f"{said.basis} {terms}",
        "final": True,
        "rows": rows,
        "solverGame": [clue._asdict() for clue in review.solver_game],
        "loss": rules.max_guesses + USUAL_LOSS,
    }


def _as_address(module: str, imported: dict[str, str]) -> str:
    """A module of web/ as a `data:` address. Those that it imports are added to `imported`.

    Such an address has no folder, so each import gets its module's full name, for an import map.
    """

    def by_full_name(found: re.Match[str]) -> str:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(module), found[2]))
        if name not in imported:
            imported[name] = _as_address(name, imported)
        return f'{found[1]}"{name}"'

    code = IMPORT.sub(by_full_name, (shipped("web") / module).read_text("utf-8"))
    return "data:text/javascript;base64," + base64.b64encode(code.encode()).decode()


def league_page(league: "League") -> str:
    """The HTML."""
    return _templates().get_template("league.html").render(league=league)


def _templates() -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"grouped": "{:,}".format, "day": "{0.day} {0:%b %Y}".format}
    return pages
