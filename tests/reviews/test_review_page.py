import re
from itertools import product

import pytest

from tests.browsers import launch_options
from wordle_graph import WordList, review
from wordle_graph.export.pages import MOST_BARS, review_page

TRAP = ["crane", "match", "batch", "patch", "hatch", "latch"]
LOOKS = """tile => {
    const style = getComputedStyle(tile)
    return [style.backgroundColor, style.borderTopWidth, style.borderRadius]
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def show(browser):
    def open_page(grades, **options):
        page = browser.new_page(viewport={"width": 320, "height": 568}, **options)
        page.on("request", lambda request: pytest.fail(f"the page asked for {request.url}"))
        page.set_content(review_page(grades))
        return page

    yield open_page
    for context in browser.contexts:
        context.close()


@pytest.fixture(scope="module")
def lost():
    return review(TRAP, "watch")


def lightness(colour):
    red, green, blue = map(float, re.findall(r"[\d.]+", colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_the_first_screen_holds_the_game_the_verdict_and_the_turning_point(show, lost):
    page = show(lost)
    box = page.locator(".moment").bounding_box()
    assert box["y"] + box["height"] <= 568
    assert page.locator("header .row").count() == 6
    assert page.inner_text("h1") == "Lost. The word was WATCH."
    assert "HATCH, LATCH, WATCH" in page.inner_text(".moment")
    assert page.get_attribute("[data-skill]", "data-skill") == "99"
    spoken = page.locator("header .row").nth(4).get_attribute("aria-label")
    assert spoken.startswith("HATCH: H no more in the word, A in the right place")


@pytest.mark.parametrize(("scheme", "forced"), [*product(["light", "dark"], ["none", "active"])])
def test_colour_is_not_the_only_signal(show, lost, scheme, forced):
    page = show(lost, color_scheme=scheme, forced_colors=forced)
    green, yellow, grey = (page.locator(f".{name}").first.evaluate(LOOKS) for name in "gyb")
    assert len({tuple(looks[1:]) for looks in (green, yellow, grey)}) == 3
    assert abs(lightness(green[0]) - lightness(grey[0])) > 50
    shade = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (lightness(shade) < 50) == (scheme == "dark")


def test_long_words_fit_with_large_text_and_a_name_stays_text(show):
    name = "<img src=x onerror=alert(1)>"
    words = [first + "wmwmwmwmwmw" for first in "abw"]
    page = show(review(words, word_list=WordList.of(words, name=name)))
    page.add_style_tag(content="html { font-size: 150% }")
    assert name in page.inner_text("header")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    spill = "tiles => tiles.some(tile => tile.scrollWidth > tile.clientWidth)"
    assert not page.eval_on_selector_all(".row span", spill)


def test_the_chart_shows_the_players_group_among_many(show):
    grades = review(["tarse", "stare"])
    assert len([size for size in grades[0].groups if size > grades[0].after]) > MOST_BARS
    assert show(grades).locator("rect.landed").bounding_box()["height"] >= 3


def test_hebrew_rows_carry_their_language_and_run_from_the_right(show):
    page = show(review(["אנשים"], word_list=WordList.of(["אנשים", "מלאכה"])))
    assert page.get_attribute(".row", "lang") == "he"
    tiles = page.locator("header .row span")
    assert tiles.last.inner_text() == "ם"
    assert tiles.last.bounding_box()["x"] < tiles.first.bounding_box()["x"]
