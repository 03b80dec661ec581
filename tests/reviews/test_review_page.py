from itertools import chain

import pytest

from tests.browsers import launch_options
from wordle_graph import WordList, review, verdict
from wordle_graph.export.pages import review_page

TRAP = ["crane", "match", "batch", "patch", "hatch", "latch"]


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def show(browser):
    def open_page(grades, **options):
        page = browser.new_page(viewport={"width": 320, "height": 568}, **options)
        page.on("request", lambda request: pytest.fail(f"the page asked for {request.url}"))
        page.on("pageerror", lambda error: pytest.fail(str(error)))
        page.set_content(review_page(grades))
        if options.get("java_script_enabled", True):
            page.wait_for_selector(".grades")
        return page

    yield open_page
    for context in browser.contexts:
        context.close()


@pytest.fixture(scope="module")
def lost():
    return review(TRAP, "watch")


def test_the_first_screen_holds_the_game_and_the_verdict(show, lost):
    page = show(lost)
    box = page.locator("h2").first.bounding_box()
    assert box["y"] + box["height"] <= 568
    assert page.locator(".game .tiles").count() == 6
    assert page.inner_text("h2") == "Lost. The word was WATCH."
    assert "HATCH, LATCH, WATCH" in page.inner_text("[role=status]")
    assert page.get_attribute("[data-skill]", "data-skill") == "99"
    spoken = page.locator(".game .tiles").nth(4).get_attribute("aria-label")
    assert spoken.startswith("HATCH: H no more in the word, A in the right place")


@pytest.mark.parametrize("scripts", [True, False])
def test_every_sentence_is_there_with_or_without_scripts(show, lost, scripts):
    text, said = show(lost, java_script_enabled=scripts).inner_text("main"), verdict(lost)
    sentences = [said.outcome, said.summary, said.moment, said.solver, *chain(*said.guesses)]
    assert [sentence for sentence in sentences if sentence not in text] == []


def test_long_words_fit_with_large_text_and_a_name_stays_text(show):
    name = "</script><img src=x onerror=alert(1)>"
    words = [first + "wmwmwmwmwmw" for first in "abw"]
    page = show(review(words, word_list=WordList.of(words, name=name)))
    page.add_style_tag(content="html { font-size: 150% }")
    assert name in page.inner_text("main")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_chart_shows_the_players_group_among_many(show):
    assert show(review(["tarse", "stare"])).locator(".bars .own").is_visible()


def test_hebrew_rows_carry_their_language_and_run_from_the_right(show):
    page = show(review(["אנשים"], word_list=WordList.of(["אנשים", "מלאכה"])))
    assert page.get_attribute(".tiles", "lang") == "he"
    tiles = page.locator(".game .tile")
    assert tiles.last.inner_text() == "ם"
    assert tiles.last.bounding_box()["x"] < tiles.first.bounding_box()["x"]
