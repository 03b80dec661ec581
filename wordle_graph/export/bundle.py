"""What the site and the extension both carry, and writing either into a folder.

web/solver/list.js has the types of the list as the browser reads it.
"""

import json
import time
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

from wordle_graph.errors import FileError, WordleGraphError
from wordle_graph.files import check_writable, replacing
from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import familiar_list, familiar_words, offensive_in
from wordle_graph.lists.sources import is_solved
from wordle_graph.machine import shipped
from wordle_graph.past.answers import PastAnswers, past_answers
from wordle_graph.past.model import dated_list, is_times_list, likelihood_model
from wordle_graph.past.odds import Odds
from wordle_graph.past.updating import Sources
from wordle_graph.phrases import phrases
from wordle_graph.progress import Notify, Progress
from wordle_graph.rules import MAX_GUESSES, Rules
from wordle_graph.rules.scoring import COLOURS
from wordle_graph.solver.advice import advise
from wordle_graph.solver.stored import review_openers
from wordle_graph.strategy import Move, Strategy, stored_strategy, verify

MODES = (Rules("normal"), Rules("hard"))
MAX_PATTERNS = 10**9
"""Words times answers: the browser ranks them all when nothing is stored."""
QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
MAX_KEYS = 48
MARKER_TEXT = "`wordle-graph {}` wrote this folder, and may write its own files here again.\n"

Json = dict[str, Any]


class Tree(NamedTuple):
    root: Move
    mean: float
    proven: bool


class Bundle(NamedTuple):
    about: Json
    """For the pages."""
    data: Json
    """For the worker: list.json."""


def bundle(
    word_list: WordList,
    past: PastAnswers | None,
    bulk: str | None,
    earlier: Path | None,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> Bundle:
    """`earlier` is the list.json that this one will replace."""
    if word_list.spelling.symbols:
        raise WordleGraphError("a list with `symbols=True` is for the terminal and Python only")
    if len(word_list) * len(word_list.weights) > MAX_PATTERNS:
        raise WordleGraphError(
            f"{len(word_list):,} words times {len(word_list.weights):,} answers is over the "
            f"browser's limit of {MAX_PATTERNS:,}; give fewer `answers=`"
        )
    Sources.of(bulk=bulk)  # Refuses what is no address.
    trees = _trees_for(word_list, earlier, time_limit, progress, notify)
    made = Bundle(about(word_list), list_data(word_list, trees))
    if word_list.plain and is_times_list(word_list):
        # Today's answer and later ones would be published as spoilers.
        known = (past_answers() if past is None else past).before(date.today())
        days = {str(day): " ".join(known.on(day)) for day in sorted(known.days)}
        made.about["past"] = {"days": days, "undated": sorted(known.undated), "source": bulk}
        made.data["model"] = _model(word_list)
    return made


def shared_files(prefix: str = "") -> dict[str, bytes]:
    """The modules that both take from web/, and the notices that go with any copy."""
    web, data = shipped("web"), shipped("data")
    credits = b"\n".join((data / name).read_bytes() for name in ("CREDITS.adoc", "SCOWL.adoc"))
    notices = {"LICENSE.txt": (web / "LICENSE.txt").read_bytes(), "credits.txt": credits}
    return read_folder(web, ["solver/*.js", "views/*.js", "views/*.css"], prefix) | notices


def compact(data: Json) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def about(word_list: WordList) -> Json:
    answers = word_list.answers
    return {
        "name": word_list.name,
        "digest": word_list.digest,
        "length": word_list.length,
        "maxGuesses": MAX_GUESSES,
        "words": len(word_list),
        "answers": len(answers),
        "spelling": spelling_of(word_list),
        "phrases": phrases(),
        "colours": COLOURS,
        "keys": _keys(word_list.alphabet),
        "examples": ["stone", "money"] if is_solved(word_list) else [answers[0], answers[-1]],
        "past": None,
    }


def spelling_of(word_list: WordList) -> Json:
    return {
        "language": word_list.language,
        "direction": "rtl" if word_list.right_to_left else "ltr",
        "foldAccents": word_list.spelling.fold_accents,
        "keep": word_list.spelling.keep,
    }


def _keys(alphabet: str) -> list[str]:
    """The rows of a keyboard. Letters beyond a to z get rows of their own, at the top."""
    latin = QWERTY if set(alphabet) & set(ascii_lowercase) else []
    others = "".join(letter for letter in alphabet if letter not in ascii_lowercase)
    rows = [others[start : start + 9] for start in range(0, len(others), 9)] + latin
    return rows if sum(map(len, rows)) <= MAX_KEYS else []


def list_data(word_list: WordList, trees: Mapping[str, Tree]) -> Json:
    if word_list.plain and is_solved(word_list):
        openers: Json = {rules.mode: _openers(_advised(word_list, rules), True) for rules in MODES}
    else:
        openers = {
            mode: _openers({tree.root.guess: tree.mean}, tree.proven)
            for mode, tree in trees.items()
        }
    unweighted = word_list.with_weights(dict.fromkeys(word_list.answers, 1))
    return {
        "spelling": spelling_of(word_list),
        "maxGuesses": MAX_GUESSES,
        "phrases": phrases(),
        "words": word_list.words,
        "tiers": {"answer": word_list.answers, "plausible": word_list.in_tier("plausible")},
        "weights": word_list.weights if word_list.weighted else None,
        "probes": None if word_list.probes is None else sorted(word_list.probes),
        "everyday": sorted(familiar_words(unweighted).difference(word_list.answers)),
        "offensive": sorted(offensive_in(word_list).intersection(word_list.words)),
        "trees": {
            mode: {"root": tree.root.as_json(), "proven": tree.proven}
            for mode, tree in trees.items()
        },
        "openers": openers,
    }


def _model(word_list: WordList) -> Json:
    """All that the browser needs to weigh the Times's words for any day: web/solver/day.js."""
    model, signs = likelihood_model(), digits + ascii_lowercase
    classes = (signs[model.unused[w]] if w in model.unused else "-" for w in word_list.words)
    common = Odds(familiar_list(word_list), date.today()).for_players
    return {
        "classes": "".join(classes),
        "rates": model.rates,
        "halfLifeDays": model.half_life_days,
        "priorAnswers": model.prior_answers,
        "earlyPuzzles": model.early_puzzles,
        # The weights change every day, so no cost or proof would outlast this one.
        "openers": {
            rules.mode: _openers(
                dict.fromkeys(_advised(dated_list(past=PastAnswers()), rules)), False
            )
            for rules in MODES
        },
        "commonOpeners": {
            rules.mode: {
                **_openers(_advised(common, rules), True),
                "others": review_openers()[rules.mode],
            }
            for rules in MODES
        },
    }


def _advised(word_list: WordList, rules: Rules) -> dict[str, float | None]:
    advice = advise([], word_list, hard=rules.hard)
    return {each.word: each.expected_guesses for each in advice.suggestions}


def _openers(means: Mapping[str, float | None], proven: bool) -> Json:
    return {"proven": proven, "best": [{"word": w, "mean": mean} for w, mean in means.items()]}


def _trees_for(
    word_list: WordList,
    earlier: Path | None,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> dict[str, Tree]:
    """By mode. A tree in `earlier`, a list.json, stays unless the search finds a better one."""
    found: dict[str, Tree] = {}
    for rules in MODES:
        tree = _stored(word_list, rules) or _written(earlier, word_list, rules)
        if not (tree and tree.proven):
            tree = _improved(tree, word_list, rules, time_limit, progress, notify)
        if tree:
            found[rules.mode] = tree
    return found


def _checked(root: Move, proven: bool, word_list: WordList, rules: Rules) -> Tree:
    return Tree(root, verify(Strategy.of(word_list, rules, root), word_list).mean, proven)


def _stored(word_list: WordList, rules: Rules) -> Tree | None:
    if not (word_list.plain and is_solved(word_list)):
        return None
    return _checked(stored_strategy(word_list.name, rules.hard).root, True, word_list, rules)


def _written(path: Path | None, word_list: WordList, rules: Rules) -> Tree | None:
    """None unless the file holds a sound tree for this very problem."""
    if not path:
        return None

    def move(node: Any) -> Move:
        return Move(node["guess"], {key: move(child) for key, child in node["next"].items()})

    try:
        data = json.loads(path.read_bytes())
        tiers = dict.fromkeys(data["words"], "guess") | dict.fromkeys(
            data["tiers"]["answer"], "answer"
        )
        its_list = WordList("", tiers, data.get("weights"), data.get("probes"))  # type: ignore[arg-type]
        if its_list.key != word_list.key:
            return None
        tree = data["trees"][rules.mode]
        return _checked(move(tree["root"]), tree["proven"], word_list, rules)
    except (OSError, ValueError, LookupError, TypeError, WordleGraphError):
        return None


def _improved(
    tree: Tree | None,
    word_list: WordList,
    rules: Rules,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> Tree | None:
    from wordle_graph.solver.optimal import optimal

    started = time.monotonic()
    try:
        best = optimal(
            word_list, hard=rules.hard, time_limit=time_limit, progress=progress, notify=notify
        )
    except WordleGraphError as error:
        notify(f"No search for {rules.mode} mode, so the browser chooses the opener: {error}")
        return tree
    if not best.proven and (time_limit is None or time.monotonic() - started < time_limit):
        raise KeyboardInterrupt  # The search took it as a wish for the best so far.
    if best.strategy:
        new = _checked(best.strategy.root, best.proven, word_list, rules)
        tree = tree if tree and tree.mean < new.mean else new
    if not tree:
        why = "wins every game in time" if best.proven else "was found within `time_limit=`"
        notify(f"No tree for {rules.mode} mode {why}, so the browser chooses the opener.")
    elif not tree.proven:
        notify(f"The tree for {rules.mode} mode is the best found so far, and not proven.")
    return tree


def check_folder(folder: Path, marker: str) -> None:
    """Raise now what `write_folder` would raise after the work."""
    if folder.exists() and not folder.is_dir():
        raise WordleGraphError(f"{folder} is not a folder")
    if folder.exists() and not (folder / marker).is_file() and any(folder.iterdir()):
        raise WordleGraphError(
            f"{folder} holds files that this command did not write; give a new or empty folder"
        )
    check_writable(
        next(path for path in (folder, *folder.absolute().parents) if path.exists()) / marker
    )


def write_folder(folder: Path, marker: str, command: str, files: Mapping[str, bytes]) -> None:
    """The files are written in their order, after the marker. Any others in the folder stay."""
    for name, content in {marker: MARKER_TEXT.format(command).encode(), **files}.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError.of(error, path.parent) from None
        with replacing(path) as scratch:
            scratch.write_bytes(content)


def read_folder(folder: Path, patterns: Iterable[str], prefix: str = "") -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
