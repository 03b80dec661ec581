"""The static site: writing it into a folder, and serving it on this computer."""

import hashlib
import json
from dataclasses import asdict
from datetime import date
from itertools import islice
from pathlib import Path

import jinja2

from wordle_graph.disjoint.search import disjoint_sets
from wordle_graph.export.browser_list import (
    SHARED_FILES,
    Json,
    check_size,
    compact,
    list_data,
    model_data,
)
from wordle_graph.export.browser_trees import trees_for
from wordle_graph.export.folders import check_folder, read_folder, write_folder
from wordle_graph.files import FileName
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.sources import is_bundled
from wordle_graph.machine import shipped
from wordle_graph.past.answers import PastAnswers, past_answers
from wordle_graph.past.model import TIMES_LIST, history_remark
from wordle_graph.progress import Notify, Progress, silent

MARKER = "SITE-WRITTEN-BY-WORDLE-GRAPH.txt"
PAGE_FILES = ("*.html", "*.js", "*.json", "*.png", "*.svg", "page/*.js", "page/*.css")
SERVICE_WORKER = "offline.js"
BLANK_SITE = b'{ version: "", files: [] }'
SET_SIZE = 5
MAX_SETS = 100
TIME_LIMIT = 20


def write_site(
    folder: FileName,
    word_list: WordList | None = None,
    *,
    past: PastAnswers | None = None,
    time_limit: float | None = TIME_LIMIT,
    progress: Progress = silent,
    notify: Notify = silent,
) -> None:
    """Write a site that any static host can serve. For `nyt`, `past` is by default what is stored.

    `time_limit` is for each of the two searches that a list of one's own needs.
    """
    folder = Path(folder)
    check_folder(folder, MARKER)
    files = site_files(word_list, past, folder / "list.json", time_limit, progress, notify)
    write_folder(folder, MARKER, "web", files)


def site_files(
    word_list: WordList | None,
    past: PastAnswers | None,
    earlier: Path | None,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> dict[str, bytes]:
    word_list = word_list or bundled_list()
    check_size(word_list)
    data = list_data(word_list, trees_for(word_list, earlier, time_limit, progress, notify))
    data["sets"] = _sets(word_list)
    if word_list.name == TIMES_LIST and word_list.plain and is_bundled(word_list):
        # Today's answer and later ones would be published as spoilers.
        known = (past_answers() if past is None else past).before(today := date.today())
        if remark := history_remark(today, known):
            notify(remark)
        data["model"] = model_data(word_list, known, today, notify)
        data["about"]["past"] = {"last": known.summary()["last"], "undated": len(known.undated)}

    files = read_folder(shipped("web"), [*PAGE_FILES, *SHARED_FILES])
    page = jinja2.Template(files["index.html"].decode(), autoescape=True)
    files["index.html"] = page.render(about=data["about"]).encode()
    files["list.json"] = compact(data)
    files["credits.txt"] = (shipped("data") / "CREDITS.adoc").read_bytes()
    # The service worker goes last: a browser that sees it change fetches all the rest.
    worker = files.pop(SERVICE_WORKER)
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    site = json.dumps({"version": version, "files": list(files)})
    return files | {SERVICE_WORKER: worker.replace(BLANK_SITE, site.encode())}


def _sets(word_list: WordList) -> Json:
    """Sets of five words that share no letter, or of as many as the alphabet has room for."""
    size = max(2, min(SET_SIZE, len(word_list.alphabet) // word_list.length))
    found = [asdict(each) for each in islice(disjoint_sets(word_list, size), MAX_SETS + 1)]
    return {"size": size, "sets": found[:MAX_SETS], "complete": len(found) <= MAX_SETS}
