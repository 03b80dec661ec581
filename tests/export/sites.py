"""Written sites, on a plain static host, in a browser the size of a phone."""

import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect

from wordle_graph import score
from wordle_graph.reviews.grades import shown_skill

PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
SAVED_BEFORE = json.loads(Path(__file__).with_name("saved-by-146f8d5.json").read_bytes())
"""What a browser held after the site and the extension of that commit had been used."""
SAVED_BY_FACF1F8 = json.loads(Path(__file__).with_name("saved-by-facf1f8.json").read_bytes())
expect.set_options(timeout=30_000)


class _Host(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A page that closes drops its requests."""


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        # File times are compared in whole seconds, and a test may write a file twice in one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # As GitHub does for raw files.
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    with _Host(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def phone(browser, **options):
    """A page that must raise no error, and ask nothing of another host."""
    faults = []
    with browser.new_context(**PHONE | {"service_workers": "block"} | options) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
        yield context.new_page()
    assert not faults


def write_bulk(path, uses):
    rows = [{"date": str(day), "number": 0, "word": word.upper()} for day, word in uses]
    path.write_text(json.dumps({"results": rows}))


def caller(page, folder):
    """A function that calls a function of one of the modules in a folder."""
    script = "async ([file, name, values]) => (await import(file))[name](...JSON.parse(values))"
    return lambda file, name, *values: page.evaluate(
        script, [f"{folder}{file}.js", name, json.dumps(values)]
    )


def as_objects(clues):
    return [{"guess": guess, "pattern": pattern} for guess, pattern in clues]


def type_row(page, text):
    page.get_by_label("A guess").fill(text)
    page.keyboard.press("Enter")


def colour_row(page, turn, pattern):
    if page.evaluate("document.querySelectorAll('[data-waiting]').length"):
        page.click(".tools button:first-child")
        page.get_attribute("[data-advice]", "class")
    for place, colour in enumerate(pattern):
        tile = f"#tile-{turn}-{place}"
        shown = page.get_attribute(tile, "data-colour")
        for _ in range(("byg".index(colour) - "byg".index(shown)) % 3):
            page.click(tile)
            # Advice moves the page, so a click that raced with it could miss its tile.
            page.get_attribute("[data-advice]", "class")


def rows_on(page):
    """As clues are written."""
    return page.locator(".rows .tiles").evaluate_all("""(rows) => rows.map((row) =>
        row.textContent.toLowerCase() + "="
        + [...row.children].map((tile) => tile.dataset.colour ?? "?").join(""))
    """)


def final_advice(page):
    """The count and the suggestions, once the search has ended."""
    expect(page.locator("[data-advice=final]")).to_be_attached()
    words = page.locator("[data-suggestion]").evaluate_all(
        "(all) => all.map((e) => e.dataset.suggestion)"
    )
    return int(page.locator("[data-candidates]").inner_text()), words


def words_of(advice):
    return advice.candidates, [each.word for each in advice.suggestions]


def skills_on(page):
    expect(page.locator(".game + [data-advice=final]")).to_be_attached()
    return [int(each.get_attribute("data-skill")) for each in page.locator("[data-skill]").all()]


def skills_of(grades):
    return [shown_skill(grade.skill) for grade in grades]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_by_advice(page, answer, turn=0):
    """Tap the best guess and colour it, until it is the answer. Returns the guesses."""
    guesses = []
    while answer not in guesses:
        guesses.append(final_advice(page)[1][0])
        page.locator("[data-suggestion]").first.click()
        colour_row(page, turn + len(guesses) - 1, score(guesses[-1], answer))
    expect(page.get_by_role("status")).to_contain_text("Solved!")
    return guesses


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
