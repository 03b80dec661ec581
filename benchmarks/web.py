"""The site's budgets: the download, the page's longest task, and a review. And advice, by `solve`.

Times are CPU times, which other work on the machine changes least.
"""

import gzip
import json
import os
import random
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from common import COMMAND, at_most, report, run
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browsers import launch_options
from tests.export.sites import PHONE
from wordle_graph import PastAnswers, bundled_list, write_site

ROUNDS = 1 if "--tiny" in sys.argv else 3
CLUES = ["crane=bygbb", "slate=bbbby", "crane=bbbbb", "adieu=ybbbb"]
HARD_GAMES = [
    "slate,doubt,front,night",
    "crane,match,batch,watch",
    "adieu,balmy,float",
    "salet,courd,mummy",
    "audio,stare,shake,shame,shape",
]
TOUR = [
    "clues=crane=bbbbb",
    "review=slate,crony,nervy",
    "sheet=crane",
    "ladder=stone,money",
    "trap=watch",
    "sets=",
    "settings",
]
OPEN = """(address) => {
  location.hash = address;
  return new Promise((resolve) => addEventListener("hashchange", resolve, {once: true}));
}"""


class CountingFiles(SimpleHTTPRequestHandler):
    sent: list[Path] = []  # noqa: RUF012 - one count for all the requests

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if code == 200:
            self.sent.append(Path(self.translate_path(self.path)))


@contextmanager
def first_visit(browser: Browser, site: str, workers: str = "block") -> Iterator[Page]:
    with browser.new_context(**PHONE, service_workers=workers) as context:
        page = context.new_page()
        page.goto(site + "index.html")
        page.wait_for_selector("[data-advice=final]", state="attached")
        yield page


def visit(page: Page, address: str) -> None:
    page.evaluate(OPEN, address)
    idle = "() => !document.querySelector('.busy, [aria-busy=true]')"
    page.wait_for_function(idle, polling=100, timeout=120_000)


def seconds_until_final(browser: Browser, site: str, address: str) -> float:
    """Of the page's process, which holds its worker too."""
    session = browser.new_browser_cdp_session()

    def spent() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}

    with first_visit(browser, site) as page:
        before = spent()
        visit(page, address)
        assert page.locator("[data-advice=final]").count()
        return max(seconds - before.get(process, 0) for process, seconds in spent().items())


def download(browser: Browser, site: str) -> int:
    """The bytes of all requests, the service worker's too, under gzip."""
    CountingFiles.sent.clear()
    with first_visit(browser, site, "allow") as page:
        page.wait_for_function("() => navigator.serviceWorker.controller")
    return sum(len(gzip.compress(path.read_bytes())) for path in CountingFiles.sent)


def longest_task(browser: Browser, site: str) -> float:
    """Milliseconds, over a first visit and a tour of the screens."""
    browser.start_tracing(categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
    with first_visit(browser, site) as page:
        for address in TOUR:
            visit(page, address)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    # The browser has pages of its own.
    threads = {e["tid"] for e in events if e["name"] == "FunctionCall" and "page/main.js" in str(e)}
    tasks = (e for e in events if e["name"] == "RunTask" and e["tid"] in threads)
    return max(task.get("tdur", 0) for task in tasks) / 1000


def made_up_past() -> PastAnswers:
    """An answer for every day so far, as a site has when it is written after `past update`."""
    days = list(PastAnswers().missing(date.today()))
    words = random.Random(1).sample(bundled_list().answers * 2, len(days))
    return PastAnswers(dict(zip(days, words, strict=True)))


def main() -> None:
    ThreadingHTTPServer.request_queue_size = 64
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["WORDLE_GRAPH_HOME"] = folder  # So `solve` has no past answers either.
        write_site(f"{folder}/bare", past=PastAnswers())
        write_site(f"{folder}/full", past=made_up_past())
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(CountingFiles, directory=folder))
        Thread(target=server.serve_forever, daemon=True).start()
        bare, full = (f"http://127.0.0.1:{server.server_port}/{n}/" for n in ("bare", "full"))
        browser = playwright.chromium.launch(**launch_options())

        def median(measure: Callable[..., float], *given: str) -> float:
            return statistics.median(measure(browser, *given) for _ in range(ROUNDS))

        size, task = download(browser, full), median(longest_task, full)
        report("first visit, compressed", f"{size / 1000:.0f} kB", "< 400 kB", size < 400_000)
        report("longest task of the page's thread", f"{task:.0f} ms", "<= 50 ms", task <= 50)
        for game in HARD_GAMES[: 2 * ROUNDS]:
            spent = median(seconds_until_final, bare, f"review={game}&hard=1")
            report(f"hard review, {game}", f"{spent:.1f} s", "<= 5 s", spent <= 5)
        for clue in CLUES[: 2 * ROUNDS]:
            ours = median(seconds_until_final, bare, f"clues={clue}")
            solve = statistics.median(
                run([COMMAND, "solve", clue]).cpu_seconds for _ in range(ROUNDS)
            )
            at_most(f"exact advice vs solve, {clue}", ours, solve, 3)


if __name__ == "__main__":
    main()
