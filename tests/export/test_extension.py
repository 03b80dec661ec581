"""The real extension, in a real browser."""

import json
import random
import shutil
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browsers import GAME, STAND_IN, extension_address, with_extension
from tests.export.firefox import FIREFOX, firefox
from tests.export.sites import (
    SAVED_BEFORE,
    SAVED_BY_FACF1F8,
    caller,
    colour_row,
    final_advice,
    press,
    rows_on,
    skills_of,
    skills_on,
    static_host,
    type_row,
    words_of,
    write_bulk,
)
from wordle_graph import PastAnswers, WordList, advise, bundled_list, review, score, simulate
from wordle_graph.export.extension import write_extension
from wordle_graph.past.model import dated_list

pytestmark = pytest.mark.more

TODAY = date.today()
PAST = PastAnswers({date(2024, 1, 30): "never", date(2024, 2, 1): "newer"})
CLASSIC = {"classic": True, "fetched": None, "hints": None, "hardOnPage": None}
TWO_ROWS = ["crane=bybyy", "moist=bbbbb"]
TWO_PLAYED = "?answer=nervy&played=crane&played=moist"
OTHER_SITE = "https://wordle.example/play/"
# Chrome would load no extension at all if it refused one of these.
ODD_MATCHES = [
    "http://localhost:65535/*",
    "*://*.a_b.example:*/x",
    "http://[::1]:8/",
    "file:///x/*",
]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def host(root):
    with static_host(root) as address:
        yield address


@pytest.fixture(scope="module")
def context(playwright, tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("extension")
    matches = [OTHER_SITE + "*", *ODD_MATCHES]
    write_extension(folder, bundled_list(), matches, past=PAST, bulk=host + "bulk.json")
    manifest = json.loads((folder / "manifest.json").read_text())
    assert not {"permissions", "host_permissions"} & manifest.keys()
    with with_extension(playwright, folder, tmp_path_factory.mktemp("profile")) as opened:
        yield opened


@pytest.fixture(scope="module")
def call(context):
    page = context.new_page()
    page.goto(extension_address(context) + "popup.html")
    return caller(page, "./")


@pytest.fixture
def page(context, call):
    switches = ["hard", "frequency", "countOnly", "collapsed"]
    call("settings", "updateSettings", dict.fromkeys(switches, False) | CLASSIC)
    errors = []
    with context.new_page() as opened:
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
    assert not errors


@pytest.fixture
def popup(page, context):
    page.goto(extension_address(context) + "popup.html")
    page.evaluate("localStorage.clear()")
    page.reload()
    final_advice(page)
    return page


def expect_advice(page, clues, strategy="optimal", hard=False):
    advice = advise(clues, strategy=strategy, hard=hard, top=1)
    expect(page.locator("[data-candidates]")).to_have_text(str(advice.candidates))
    expect(page.locator("[data-advice=final]")).to_be_attached()
    first = page.locator("#wordle-graph-panel [data-suggestion]").first
    expect(first).to_have_attribute("data-suggestion", advice.suggestions[0].word)


def row_text(page, number):
    return page.locator(f'[aria-label="Row {number}"]')


@pytest.mark.parametrize(("answer", "hard"), [("mummy", True), ("emoji", False)])
def test_a_whole_game_by_clicking_suggestions(page, answer, hard):
    page.goto(f"{GAME}?answer={answer}")
    page.get_by_label("Hard mode").set_checked(hard)
    clues = []
    while not clues or not clues[-1].endswith("ggggg"):
        expect_advice(page, clues, hard=hard)
        first = page.locator("[data-suggestion]").first
        guess = first.get_attribute("data-suggestion")
        page.keyboard.type("zz")
        first.click()
        expect(row_text(page, len(clues) + 1)).to_have_text(guess)
        assert row_text(page, len(clues) + 1).locator("[data-state=tbd]").count() == 5
        page.keyboard.press("Enter")
        clues.append(f"{guess}={score(guess, answer)}")
    expect(page.get_by_role("status")).to_contain_text("Solved")
    if answer != "emoji":
        assert len(clues) == simulate(hard=hard, targets=[answer]).guesses[0]
    press(page, "Review this game")
    assert skills_on(page) == skills_of(review([clue[:5] for clue in clues], hard=hard))


def test_the_odds_are_those_of_the_puzzles_day(page, root):
    page.goto(GAME + TWO_PLAYED)
    page.get_by_label("The day's odds").check()
    assert final_advice(page) == words_of(advise(TWO_ROWS, dated_list(TODAY, PAST)))
    for path, word_list in [
        ("wordle/2024-01-31", dated_list("2024-01-31", PAST)),
        ("create/wordle/abc", bundled_list()),
    ]:
        page.goto(f"https://www.nytimes.com/games/{path}{TWO_PLAYED}")
        expected = advise(TWO_ROWS, word_list)
        assert final_advice(page) == words_of(expected)
        expect(page.locator("#words .word")).to_have_text(list(map(str.upper, expected.words[:12])))

    write_bulk(root / "bulk.json", uses := [(TODAY - timedelta(days=1), "nervy")])
    page.goto(GAME + TWO_PLAYED)
    press(page, "Fetch past answers")
    expect(page.get_by_label("Fetch past answers daily")).to_be_checked()
    newer = dated_list(TODAY, PastAnswers.of([*PAST.uses, *uses]))
    assert final_advice(page) == words_of(advise(TWO_ROWS, newer))
    page.get_by_label("Fetch past answers daily").uncheck()
    page.reload()
    assert final_advice(page) == words_of(advise(TWO_ROWS, newer))
    expect(page.get_by_label("Fetch past answers daily")).not_to_be_checked()


def test_hard_mode_is_read_from_the_page(page):
    save = """(hardMode) => {
        const states = [{puzzleId: "settings", data: {hardMode}}];
        localStorage.setItem("games-settings-wordleV2/ANON", JSON.stringify({states}));
        document.querySelector("h1").ariaChecked = hardMode;
    }"""
    page.goto(f"{OTHER_SITE}?played=crane")
    for hard in (True, False):
        page.evaluate(save, hard)
        expect(page.get_by_label("Hard mode")).to_be_checked(checked=hard)
        expect_advice(page, ["crane=bbybb"], hard=hard)
    page.get_by_label("Hard mode").check()
    expect_advice(page, ["crane=bbybb"], hard=True)
    page.reload()
    final_advice(page)
    expect(page.get_by_label("Hard mode")).to_be_checked()


def test_enter_stays_the_games_after_a_click_in_the_panel(page):
    page.goto(f"{GAME}?played=crane")
    page.get_by_label("No spoilers").check()
    for row, (guess, button) in enumerate([("moist", "#next-hint"), ("gloat", "#all-hints")], 2):
        final_advice(page)
        page.keyboard.type(guess)
        page.click(button)
        page.keyboard.press("Enter")
        expect(row_text(page, row).locator("[data-state=correct]").last).to_have_text("t")


def test_a_page_that_back_restores_takes_the_latest_switches(page, call):
    page.goto(GAME)
    final_advice(page)
    call("settings", "updateSettings", {"hard": True})  # A frozen page hears no news.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.get_by_label("Hard mode")).to_be_checked()


def test_advice_outlives_a_worker_that_is_stopped(page, context):
    session = context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    page.goto(f"{GAME}?answer=bagel&played=audio")
    expect(page.locator("[data-advice=quick]")).to_be_attached()
    page.evaluate("""() => {
        const panel = document.getElementById("wordle-graph-panel").shadowRoot;
        new MutationObserver(() => (window.vanished ||= !panel.querySelector(".best")))
            .observe(panel, {childList: true, subtree: true});
    }""")
    session.send("ServiceWorker.stopAllWorkers")
    expect(page.locator("[data-advice=final]")).to_contain_text("Proven best")
    assert page.evaluate("window.vanished") is False


@pytest.mark.skipif(not FIREFOX, reason="no Firefox")
def test_the_panel_works_in_firefox(root, host, tmp_path):
    folder = root / "for-firefox"
    write_extension(folder, matches=["http://127.0.0.1/*"], past=PAST)
    shutil.copy(STAND_IN, root / "game.html")
    best = advise(TWO_ROWS, dated_list(TODAY, PAST)).suggestions[0].word
    with firefox(tmp_path) as tab:
        tab.send("webExtension.install", extensionData={"type": "path", "path": str(folder)})
        tab.goto(f"{host}game.html{TWO_PLAYED}")
        tab.find("[data-advice=final]")
        assert tab.get_attribute(".best", "data-suggestion") == best
        assert tab.evaluate(f"getComputedStyle({tab.find('aside')}).position") == "fixed"


def test_a_late_board_behind_the_help_dialog(page):
    page.goto(f"{GAME}?late&help&played=balsa")
    expect(page.get_by_role("status")).to_contain_text("board not found")
    assert page.locator("[data-suggestion], [data-candidates]").count() == 0
    page.click("#play")
    expect_advice(page, ["balsa=byybb"])


def test_only_a_row_that_has_finished_flipping_counts(page):
    page.goto(f"{GAME}?played=crane")
    expect_advice(page, ["crane=bbybb"])
    page.keyboard.type("balsa")
    flip = """(states) => states.forEach((state, i) => {
        document.querySelectorAll('[aria-label="Row 2"] [data-state]')[i].dataset.state = state;
        document.querySelectorAll("#wordle-app-game *").forEach((e) => (e.className = "renamed"));
    })"""
    states = ["absent", "present", "present", "absent", "absent"]
    page.evaluate(flip, states[:4])
    page.wait_for_timeout(200)
    expect_advice(page, ["crane=bbybb"])
    page.evaluate(flip, states)
    expect_advice(page, ["crane=bbybb", "balsa=byybb"])
    page.evaluate(flip, ["unheard-of"])
    expect(page.get_by_role("status")).to_contain_text("board not found")


def test_switches_are_kept_and_no_spoilers_gives_hints(page):
    page.goto(f"{GAME}?played=crane&played=gloat")
    clues = ["crane=bbybb", "gloat=bgggg"]
    page.get_by_label("Rank by letter frequency").check()
    expect_advice(page, clues, "frequency")
    page.get_by_label("No spoilers").check()
    expect(page.locator("[data-candidates]")).to_have_text("2")
    page.reload()
    expect(page.locator("[data-candidates]")).to_have_text("2")
    assert "loat" not in page.locator("#wordle-graph-panel aside").inner_html().lower()
    press(page, "Give me a hint")
    expect(page.locator(".hints li")).to_have_count(1)


def test_the_keyboard_works_the_panel_without_submitting(page):
    page.goto(f"{GAME}?theme=dark")
    expect_advice(page, [])
    expect(page.locator("#wordle-graph-panel")).to_have_attribute("data-theme", "dark")
    page.keyboard.type("crane")
    page.locator("#fold").press("Enter")
    expect(page.locator("[data-candidates]")).to_be_hidden()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(row_text(page, 1)).to_have_text("tarse")
    assert page.locator("[data-state=tbd]").count() == 5


def test_it_runs_only_where_it_was_asked_to(page):
    paths = ["wordle", "wordle?x=1", "wordle/2024-01-31", "create/wordle/", "create/wordle/ab?c"]
    for address in [OTHER_SITE, *(f"https://www.nytimes.com/games/{path}" for path in paths)]:
        page.goto(address)
        expect(page.locator("[data-suggestion=tarse]")).to_be_visible()
    page.goto("https://www.nytimes.com/games/wordlebot")
    page.wait_for_timeout(300)
    assert page.locator("#wordle-graph-panel").count() == 0


def move_clock(page, days):
    """For this page alone, from its next load. Playwright's clock would move every test's."""
    then = (datetime.now() + timedelta(days=days)).timestamp() * 1000
    page.add_init_script(
        f"Date = class extends Date {{ constructor(at) {{ super(at ?? {then}); }} }}"
    )


def test_the_popup_is_a_manual_board_for_a_day(popup):
    for typed in ("<b>hi", "Balsa"):
        type_row(popup, typed)
    colour_row(popup, 0, "byybb")
    expect_advice(popup, ["balsa=byybb"])
    popup.reload()
    expect_advice(popup, ["balsa=byybb"])
    move_clock(popup, days=1)
    popup.reload()
    expect_advice(popup, [])
    popup.reload()
    press(popup, "Undo")
    popup.reload()
    expect_advice(popup, ["balsa=byybb"])
    assert rows_on(popup) == ["balsa=byybb"]


def test_only_the_player_changes_the_popup(popup):
    """Taps, reopenings and new days in any order, beside a plain list of the boards so far."""
    rng, boards, hard, days = random.Random(1), [[]], False, 0
    for _ in range(25):
        rows, step = (
            boards[-1],
            rng.choice(["type", "type", "undo", "clear", "hard", "open", "day"]),
        )
        if step == "type" and len(rows) < 5:
            type_row(popup, f"{(word := rng.choice(bundled_list().words))}=bybbb")
            boards.append([*rows, word.upper()])
        elif step == "undo" and len(boards) > 1:
            press(popup, "Undo")
            boards.pop()
        elif step == "clear" and rows:
            press(popup, "Clear")
            boards.append([])
        elif step == "hard":
            popup.get_by_label("Hard mode").set_checked(hard := not hard)
        elif step == "day":
            move_clock(popup, days := days + 1)
            popup.reload()
            boards += [[]] if rows else []
        else:
            popup.reload()
        expect(popup.locator(".rows .tiles")).to_have_text(boards[-1])
        expect(popup.get_by_label("Hard mode")).to_be_checked(checked=hard)


def test_typing_in_the_popup_adds_a_word_whatever_was_clicked(popup):
    popup.keyboard.type("crane\n")
    popup.click("#tile-0-2")
    expect_advice(popup, ["crane=bbybb"])
    popup.keyboard.type("moist\n")
    assert rows_on(popup) == ["crane=bbybb", "moist=?????"]
    popup.get_by_label("Remove moist").click()
    expect_advice(popup, ["crane=bbybb"])
    popup.keyboard.type("salad\n")
    final_advice(popup)
    assert [row[:5] for row in rows_on(popup)] == ["crane", "salad"]
    assert popup.locator(".problem").count() == 0
    press(popup, "Clear")
    popup.keyboard.type("zzzzz\n")
    assert rows_on(popup) == ["zzzzz=?????"]
    press(popup, "All green")
    expect(popup.get_by_role("status")).to_have_text("Solved!")


def test_the_popup_marks_both_rows_of_a_contradiction(popup):
    type_row(popup, "crane=gbbbb cloud=bbbbb")
    expect(popup.locator("[data-problem]")).to_have_count(2)
    expect(popup.locator(".board")).to_contain_text("at least one C, yet no C")


@pytest.mark.parametrize("saved", [SAVED_BEFORE, SAVED_BY_FACF1F8], ids=["146f8d5", "facf1f8"])
def test_what_a_release_saved_still_opens(popup, saved):
    # The popup keeps rows for a day, so a saved day is moved to today.
    kept = {key: str(TODAY) if "day for" in key else text for key, text in saved["popup"].items()}
    popup.evaluate(
        """async ({popup, database: {name, version, store, key, value}}) => {
            localStorage.clear();
            Object.assign(localStorage, popup);
            const done = (request) => new Promise((end) => (request.onsuccess = end));
            const database = (await done(indexedDB.open(name, version))).target.result;
            await done(database.transaction(store, "readwrite").objectStore(store).put(value, key));
        }""",
        saved | {"popup": kept},
    )
    popup.reload()
    assert final_advice(popup) == (advise(["balsa=byybb"], dated_list(TODAY, PAST)).candidates, [])
    assert rows_on(popup) == ["balsa=byybb"]
    expect(popup.get_by_label("Hard mode")).to_be_checked()


def test_the_panel_covers_no_tile_or_key_at_any_width(page):
    covered = """() => {
        const panel = document.getElementById("wordle-graph-panel").shadowRoot.firstChild;
        const ours = panel.getBoundingClientRect();
        return [...document.querySelectorAll("[data-testid=tile], [data-key]")]
            .map((part) => part.getBoundingClientRect())
            .filter((box) => box.right > ours.left && box.left < ours.right)
            .filter((box) => box.bottom > ours.top && box.top < ours.bottom).length;
    }"""
    page.goto(f"{GAME}?played=crane&played=gloat")
    final_advice(page)
    for width in (320, 500, 700, 820, 1000, 1400):
        page.set_viewport_size({"width": width, "height": 700})
        page.evaluate("() => new Promise(requestAnimationFrame)")
        assert page.evaluate(covered) == 0, width
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator("aside").bounding_box()["width"] >= 190, width


def test_the_panel_is_on_screen_on_a_page_that_fills_the_window(page):
    page.set_viewport_size({"width": 400, "height": 700})
    page.goto(f"{GAME}?played=crane&theme=full")
    expect(page.locator("#fold")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-candidates]")).to_be_hidden()
    page.click("#fold")
    expect(page.locator(".best")).to_be_in_viewport(ratio=1)
    page.click(".best")
    expect(page.locator(".best")).to_be_hidden()


def test_a_switch_in_the_popup_reaches_the_panel_but_collapsing_stays_there(page, context):
    page.goto(f"{GAME}?played=crane&played=gloat")
    final_advice(page)
    with context.new_page() as popup:
        popup.goto(extension_address(context) + "popup.html")
        popup.get_by_label("No spoilers").check()
        expect(page.get_by_label("No spoilers")).to_be_checked()
        expect(page.locator("[data-suggestion]")).to_have_count(0)
        page.locator("#fold").click()
        popup.reload()
        expect(popup.locator("[data-candidates]")).to_be_visible()


def test_a_word_is_typed_whole_or_not_at_all(page):
    page.goto(GAME)
    final_advice(page)
    page.evaluate("document.querySelector('[data-key=a]').remove()")
    page.locator("[data-suggestion=tarse]").click()
    expect(page.get_by_role("alert")).to_have_text(
        "This page has no A key, so TARSE was not typed."
    )
    expect(row_text(page, 1)).to_have_text("")


def test_rows_belong_to_their_list(playwright, tmp_path):
    for words in (["árbol", "barco", "campo"], ["cigar", "rebut"]):
        write_extension(tmp_path / "extension", WordList.of(words))
        with with_extension(playwright, tmp_path / "extension", tmp_path / "profile") as context:
            popup = context.new_page()
            popup.goto(extension_address(context) + "popup.html")
            assert final_advice(popup)[0] == len(words)
            assert popup.locator("button.tile").count() == 0
            type_row(popup, words[0])
            expect(popup.locator("button.tile")).to_have_count(5)
