"""A word list as the browser's solver reads it. web/solver/list.js has the types."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.export.browser_trees import MODES, Tree
from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import familiar_words, offensive_words
from wordle_graph.lists.sources import is_bundled
from wordle_graph.past.answers import PastAnswers
from wordle_graph.past.model import dated_list, likelihood_model
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Rules
from wordle_graph.solver.advice import advise

SHARED_FILES = ("solver/*.js", "views/*.js", "views/*.css")
"""What the site and the extension both take from web/."""
MAX_PATTERNS = 10**9
"""Words times answers: the browser ranks them all when nothing is stored."""

Json = dict[str, Any]


def check_size(word_list: WordList) -> None:
    if len(word_list) * len(word_list.weights) > MAX_PATTERNS:
        raise WordleGraphError(
            f"{len(word_list):,} words times {len(word_list.weights):,} answers is over the "
            f"browser's limit of {MAX_PATTERNS:,}; give fewer --answers"
        )


def compact(data: Json) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def about(word_list: WordList) -> Json:
    answers = word_list.answers
    return {
        "name": word_list.name,
        "digest": word_list.digest,
        "length": word_list.length,
        "maxGuesses": Rules().max_guesses,
        "words": len(word_list),
        "answers": len(answers),
        "spelling": {
            "language": word_list.language,
            "direction": "rtl" if word_list.right_to_left else "ltr",
            "foldAccents": word_list.spelling.fold_accents,
            "keep": word_list.spelling.keep,
        },
        "examples": ["stone", "money"] if is_bundled(word_list) else [answers[0], answers[-1]],
        "past": None,
    }


def list_data(word_list: WordList, trees: Mapping[str, Tree]) -> Json:
    if word_list.plain and is_bundled(word_list):
        openers = _advised_openers(word_list, silent)
    else:
        openers = {
            mode: {"proven": tree.proven, "best": [{"word": tree.root.guess, "mean": tree.mean}]}
            for mode, tree in trees.items()
        }
    return {
        "about": about(word_list),
        "words": word_list.words,
        "tiers": {"answer": word_list.answers, "plausible": word_list.in_tier("plausible")},
        "weights": word_list.weights if word_list.weighted else None,
        "probes": None if word_list.probes is None else sorted(word_list.probes),
        "everyday": sorted(familiar_words(word_list).difference(word_list.answers)),
        "offensive": sorted(offensive_words().intersection(word_list.words)),
        "trees": {
            mode: {"root": tree.root.as_json(), "proven": tree.proven}
            for mode, tree in trees.items()
        },
        "openers": openers,
    }


def model_data(word_list: WordList, past: PastAnswers, day: date, notify: Notify) -> Json:
    """All that the browser needs to weigh the Times's words for any day: web/solver/day.js."""
    model = likelihood_model()
    unused: list[list[str]] = [[] for _ in model.rates]
    for word, kind in sorted(model.unused.items()):
        unused[kind].append(word)
    openers = _advised_openers(dated_list(day, past), notify)
    return {
        **model._asdict(),
        "unused": unused,
        "days": {str(each): word for each, word in sorted(past.days.items()) if word in word_list},
        "undated": sorted(past.undated.intersection(word_list.words)),
        # The weights change every day, so no proof outlasts this one.
        "openers": {mode: found | {"proven": False} for mode, found in openers.items()},
    }


def _advised_openers(word_list: WordList, notify: Notify) -> Json:
    found: Json = {}
    for rules in MODES:
        advice = advise([], word_list, hard=rules.hard, notify=notify)
        best = [{"word": each.word, "mean": each.expected_guesses} for each in advice.suggestions]
        found[rules.mode] = {"proven": advice.proven, "best": best}
    return found
