"""The written site, in a real browser the size of a phone."""

import base64
import gzip
import json
import random
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browsers import launch_options
from tests.export.firefox import FIREFOX, firefox
from tests.export.sites import (
    SAVED_BEFORE,
    SAVED_BY_FACF1F8,
    as_objects,
    colour_row,
    final_advice,
    fits_the_screen,
    phone,
    play_by_advice,
    press,
    rows_on,
    skills_of,
    skills_on,
    static_host,
    type_row,
    words_of,
    write_bulk,
)
from wordle_graph import WordList, advise, bundled_list, review, score, simulate
from wordle_graph.export.site import write_site
from wordle_graph.ladders.search import ladder
from wordle_graph.past.answers import PastAnswers
from wordle_graph.past.model import dated_list
from wordle_graph.reviews.verdict import verdict
from wordle_graph.rules.spelling import Spelling

TODAY = date.today()


def ago(days):
    return TODAY - timedelta(days=days)


PAST = PastAnswers.of(
    [(ago(11), "fever"), (ago(11), "lever"), (ago(10), "never"), (TODAY, "renew")]
)
TOUCHES = ["touchStart", "touchEnd"]
MARK_IS_ABOVE_THE_LETTER = """(tile) => {
    const letter = new Range();
    letter.selectNodeContents(tile);
    const { top, bottom } = letter.getBoundingClientRect();
    const capitalsTop = (top + bottom) / 2 - 0.4 * parseFloat(getComputedStyle(tile).fontSize);
    const markHeight = parseFloat(getComputedStyle(tile, "::after").height);
    return tile.getBoundingClientRect().top + tile.clientTop + markHeight <= capitalsTop;
}"""
RESULT = ".stack:has(> .game)"
TWO_ROWS = ["crane=bybyy", "moist=bbbbb"]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def host(root):
    with static_host(root) as address:
        yield address


@pytest.fixture(scope="module")
def bulk(root):
    """The file of past answers, at another origin."""
    with static_host(root) as address:
        yield address + "bulk.json"


@pytest.fixture(scope="module")
def site(root, host, bulk):
    write_site(root / "some" / "path", past=PAST, bulk=bulk)
    return host + "some/path/"


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def page(browser):
    with phone(browser) as opened:
        yield opened


def go_to(page, screen):
    page.get_by_role("link", name=screen).click()
    expect(page.locator("h1")).to_have_text(screen)


def come_back(page, site, days):
    page.goto(site + "credits.txt")
    page.clock.set_fixed_time(datetime.now() + timedelta(days=days))
    page.goto(site)


@pytest.fixture(params=["chromium", pytest.param("firefox", marks=pytest.mark.more)])
def either(request, tmp_path):
    if request.param == "chromium":
        yield request.getfixturevalue("page")
    elif not FIREFOX:
        pytest.skip("no Firefox")
    else:
        with firefox(tmp_path) as tab:
            yield tab


def test_todays_game_from_the_keyboard_to_the_review(either, site):
    page, todays, answer = either, dated_list(TODAY, PAST), "nervy"
    page.goto(site)
    page.click(".choice label:last-child")
    for key in "crane":
        page.click(f"[data-key={key}]")
    page.click("[aria-label=Enter]")
    guesses, clues = ["crane"], []
    while True:
        colour_row(page, len(clues), pattern := score(guesses[-1], answer))
        clues.append(f"{guesses[-1]}={pattern}")
        page.get_attribute("[data-advice=final]", "class")
        if answer in guesses:
            break
        guesses.append(page.get_attribute(".best", "data-suggestion"))
        assert guesses[-1] == advise(clues, todays).suggestions[0].word
        page.click(".best")
    tile = "getComputedStyle(document.getElementById('tile-0-0')).backgroundColor"
    assert page.evaluate(tile) == "rgb(86, 91, 96)"
    page.click(".advice .actions .primary")
    page.get_attribute(".game + [data-advice=final]", "class")
    skills = "[...document.querySelectorAll('[data-skill]')].map((e) => +e.dataset.skill)"
    assert page.evaluate(skills) == skills_of(review(guesses, word_list=todays))


@pytest.mark.more
def test_a_whole_classic_game_is_the_solvers_own(page, site):
    page.goto(site + "#classic=1")
    page.get_by_label("Show everything").check()
    guesses = play_by_advice(page, "mummy")
    assert len(guesses) == simulate(targets=["mummy"]).guesses[0]
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator('[data-skill="100"]')).to_have_count(len(guesses))


@pytest.mark.more
def test_hard_mode_after_crane_does_not_lose_watch(page, site):
    page.goto(site + "index.html#clues=crane=ybybb&hard=1&classic=1")
    assert final_advice(page) == words_of(advise(["crane=ybybb"], hard=True))
    assert len(play_by_advice(page, "watch", turn=1)) <= 5


@pytest.mark.more
def test_one_tap_fetches_the_past_answers_and_they_keep_up(page, root, site, bulk):
    asked = []
    page.on("request", lambda each: each.url.startswith(site) or asked.append(each.url))
    page.goto(f"{site}#clues={','.join(TWO_ROWS)}")
    assert final_advice(page) == words_of(advise(TWO_ROWS, dated_list(TODAY, PAST)))
    expect(page.locator(".past")).to_contain_text("days are missing")
    assert not asked
    press(page, "Fetch past answers")
    expect(page.locator(".past")).to_contain_text("answered 404")

    # The second word of a day is kept, and today's would be a spoiler.
    uses = [(ago(10), "never"), (ago(10), "nervy"), (ago(3), "newer"), (TODAY, "under")]
    write_bulk(root / "bulk.json", uses)
    press(page, "Fetch past answers")
    expect(page.locator(".past")).to_contain_text(f"latest known is of {ago(3).day} ")
    expected = advise(TWO_ROWS, dated_list(TODAY, PastAnswers.of([*PAST.uses, *uses])))
    assert final_advice(page) == words_of(expected)
    assert page.locator("#words .word").all_inner_texts() == list(map(str.upper, expected.words))
    assert "under" not in page.evaluate("JSON.stringify(localStorage)")
    for word, day in [("lever", ago(11)), ("nervy", ago(10))]:
        page.get_by_label("What about my word?").fill(word)
        press(page, "Try")
        expect(page.locator("#tried")).to_contain_text(f"last used it on {day.day} {day:%b}")

    page.reload()
    final_advice(page)
    assert asked == [bulk] * 2
    come_back(page, site, 1)
    expect(page.locator(".past")).to_contain_text(f"latest known is of {TODAY.day} ")
    go_to(page, "Settings")
    press(page, "Stop fetching, and forget them")
    come_back(page, site, 2)
    final_advice(page)
    assert asked == [bulk] * 3


def test_only_a_proven_opener_is_called_so(page, site):
    page.goto(site)
    expect(page.locator("[data-advice=final]")).to_have_text("Best found")
    page.goto(site + "#classic=1")
    expect(page.locator("button.best")).to_contain_text("Expect 3.4 guesses from here")


def test_a_site_holds_both_words_of_a_day_and_not_todays(root, site):
    written = (root / "some" / "path" / "index.html").read_text()
    assert f'"{ago(11)}": "fever lever"' in written
    assert "renew" not in written


def test_hints_come_in_steps_and_name_the_word_last(page, site):
    page.goto(site + "#classic=1")
    type_row(page, "crane bbybb")
    type_row(page, "FLOAS=🟩🟩🟩🟩⬜")
    assert final_advice(page) == (1, [])
    for said in ("one letter that you have not found", "FLOAT"):
        assert "float" not in page.locator("main").inner_html().lower()
        page.locator("#next-hint").click()
        expect(page.locator(".advice")).to_contain_text(said)


def test_any_row_can_be_corrected_and_a_removal_undone(page, site):
    page.goto(site + "#clues=crnae=bygbb,moist=bbbbb&classic=1")
    expect(page.locator(".problem")).to_contain_text("CRNAE is not in the word list")
    page.get_by_label("Edit crnae").tap()
    page.get_by_label("Change crnae to").fill("crane")
    page.keyboard.press("Enter")
    expected = words_of(advise(["crane=bygbb", "moist=bbbbb"]))
    assert final_advice(page) == expected
    page.get_by_label("Remove crane").tap()
    expect(page.locator("[data-candidates]")).to_have_text(
        str(advise(["moist=bbbbb"], top=1).candidates)
    )
    press(page, "Undo")
    assert final_advice(page) == expected
    assert page.url.endswith("#clues=crane=bygbb,moist=bbbbb&classic=1")


def test_a_new_row_waits_with_only_the_colours_already_known(page, site):
    page.goto(site + "#clues=crane=gbybb")
    before = final_advice(page)
    type_row(page, "crane cacao")
    assert rows_on(page)[1:] == ["crane=gbybb", "cacao=g????"]
    assert final_advice(page) == before
    keys = {key: page.get_attribute(f"[data-key={key}]", "data-colour") for key in "carz"}
    assert keys == {"c": "g", "a": "y", "r": "b", "z": ""}
    assert page.get_by_label("A guess").get_attribute("inputmode") == "none"


def test_the_only_word_left_does_not_give_its_colours_away(page, site):
    page.goto(site + "#clues=crane=bbybb,moist=bybbb,afoul=ygybg&classic=1")
    assert final_advice(page)[0] == 1
    page.locator(".best").tap()
    assert "?" in rows_on(page)[-1]
    press(page, "All green")
    expect(page.get_by_role("status")).to_contain_text("Solved!")
    assert page.locator(".problem").count() == 0


def test_a_wrong_tile_is_named_and_undo_takes_back_one_tile(page, site):
    rows = ["crane=bbyby", "moist=bbgbg", "adept=ybybg"]
    page.goto(f"{site}#clues={','.join(rows)}")
    press(page, "Make the I of MOIST grey (3rd letter)")
    assert rows_on(page)[1] == "moist=bbbbg"
    assert final_advice(page)[0] > 0
    press(page, "Undo")
    assert rows_on(page) == rows


def test_a_double_tap_acts_once(page, site):
    def double_tap(button):
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        touch = {"x": box["x"] + 20, "y": box["y"] + 20}
        session, now = page.context.new_cdp_session(page), datetime.now().timestamp()
        for step, points in enumerate([[touch], [], [touch], []]):
            event = {"touchPoints": points, "timestamp": now + step / 20}
            session.send("Input.dispatchTouchEvent", event | {"type": TOUCHES[step % 2]})

    page.goto(f"{site}#clues=crane=bybyy,moist=bbbbb,pudgy=bbbbb&classic=1")
    final_advice(page)
    double_tap(page.get_by_label("Remove moist"))
    expect(page.locator(".rows .tiles")).to_have_count(2)
    page.get_by_label("Hints first").check()
    final_advice(page)
    double_tap(page.locator("#next-hint"))
    expect(page.locator(".hints li")).to_have_count(1)
    double_tap(page.locator("#tile-0-0"))  # Here both count: yellow, then green.
    expect(page.locator("#tile-0-0")).to_have_attribute("data-colour", "g")
    assert len(rows_on(page)) == 2


@pytest.mark.more
def test_back_changes_the_screen_and_nothing_else(page, site):
    def back_to_solve():
        page.go_back()
        expect(page.locator("h1")).to_have_text("Settings")
        page.go_back()
        expect(page.locator("h1")).to_have_text("Solve")

    page.goto(site)
    type_row(page, TWO_ROWS[0])
    go_to(page, "Settings")
    page.get_by_label("Hard mode").check()
    go_to(page, "Solve")
    type_row(page, TWO_ROWS[1])
    back_to_solve()
    for _ in range(2):
        assert (rows_on(page), final_advice(page)[1]) == (TWO_ROWS, [])
        expect(page.get_by_label("Hard mode")).to_be_checked()
        page.reload()
        final_advice(page)
    go_to(page, "Settings")
    go_to(page, "Solve")
    press(page, "Clear")
    back_to_solve()
    assert rows_on(page) == []


@pytest.mark.more
def test_only_the_player_changes_the_game(page, site):
    """Taps, links, reloads, tabs and days in any order, beside a plain list of the games so far."""
    rng, tabs = random.Random(1), [page, page.context.new_page()]
    games = [([], False)]
    for tab in tabs:
        tab.goto(site)
    for day in range(30):
        tab, (rows, hard) = rng.choice(tabs), games[-1]
        expect(tab.locator(".rows .tiles")).to_have_count(len(rows))
        step = rng.choice(["type", "type", "link", "undo", "clear", "reload", "day"])
        if step == "type" and len(rows) < 5:
            type_row(tab, row := f"{rng.choice(bundled_list().words)}=bybbb")
            games.append(([*rows, row], hard))
        elif step == "link" and rows and rows != TWO_ROWS:
            tab.goto(f"{site}credits.txt")
            tab.goto(f"{site}#clues={','.join(TWO_ROWS)}&hard=1")
            games.append((TWO_ROWS, True))
        elif step == "undo" and len(games) > 1:
            press(tab, "Undo")
            games.pop()
        elif step == "clear" and rows:
            press(tab, "Clear")
            games.append(([], False))
        elif step == "day":
            come_back(tab, site, day)
        else:
            tab.reload()
        for each in tabs:
            rows, hard = games[-1]
            expect(each.locator(".rows .tiles")).to_have_text([r[:5].upper() for r in rows])
            expect(each.get_by_label("Hard mode")).to_be_checked(checked=hard)


def test_a_settled_colour_is_the_true_one(page, site):
    rng, answers = random.Random(1), sorted(bundled_list().answers)
    page.goto(site + "credits.txt")
    games = [rng.sample(answers, 5) for _ in range(1000)]
    asked = [[new, as_objects((g, score(g, word)) for g in old)] for word, new, *old in games]
    script = """async (asked) => {
        const { settledColours } = await import("./views/entry.js");
        return asked.map((each) => settledColours(...each));
    }"""
    found = page.evaluate(script, json.loads(json.dumps(asked)))
    assert {colour for row in found for colour in row} == {"", *"byg"}
    for (word, new, *_), colours in zip(games, found, strict=True):
        assert all(c in ("", true) for c, true in zip(colours, score(new, word), strict=True))


def test_every_tile_that_could_be_wrong_is_offered(page, site):
    rows = [("crane", "bbyby"), ("moist", "bbgbg"), ("adept", "ybybg")]
    page.goto(f"{site}#clues={','.join(map('='.join, rows))}")
    wrong = (
        [(g, n, c) for g, seen in rows for n, c in enumerate(score(g, word)) if c != seen[n]]
        for word in bundled_list().words
    )
    expect(page.locator(".mend")).to_have_count(len({each[0] for each in wrong if len(each) == 1}))


@pytest.mark.more
def test_hints_and_an_error_stay_and_keys_go_to_the_board(page, site):
    page.goto(site)
    type_row(page, TWO_ROWS[0])
    type_row(page, "abc")
    final_advice(page)
    expect(page.locator(".problem")).to_be_visible()
    press(page, "Give me a hint")
    page.reload()
    expect(page.locator(".hints li")).to_have_count(1)
    page.get_by_label("What about my word?").click()
    page.click("[data-key=m]")
    page.keyboard.type("oist")
    expect(page.get_by_label("A guess")).to_have_value("moist")


@pytest.mark.more
def test_a_fetch_says_so_gives_way_to_stop_and_is_repeated_for_yesterday(page, root, site, bulk):
    write_bulk(root / "bulk.json", [(ago(2), "nervy")])
    page.goto(site + "#settings")
    press(page, "Fetch past answers")
    expect(page.locator(".past")).to_contain_text(f"latest known is of {ago(2).day} ")
    write_bulk(root / "bulk.json", [(ago(1), "newer")])
    page.evaluate("""() => {
        const [[key, text]] = Object.entries(localStorage);
        localStorage.setItem(key, text.replace(/"at":\\d+/, `"at":${Date.now() - 3_600_000}`));
    }""")
    held, busy = [], page.get_by_text("Fetching the past answers")
    page.route(bulk, lambda route: held.append(route))

    def let_through():
        expect(busy).to_be_visible()
        while not held:
            page.wait_for_timeout(20)
        held.pop().continue_()
        expect(busy).to_be_hidden()

    page.reload()
    let_through()
    expect(page.locator(".past")).to_contain_text(f"latest known is of {ago(1).day} ")
    press(page, "Fetch them again")
    press(page, "Stop fetching, and forget them")
    let_through()
    expect(page.get_by_role("button", name="Fetch past answers")).to_be_enabled()
    expect(page.get_by_role("button", name="Stop fetching")).to_be_hidden()


def change_word(page, old, new):
    page.get_by_label(f"Edit {old}").click()
    page.get_by_label(f"Change {old} to").fill(new)
    page.keyboard.press("Enter")


def expect_record(page, *words):
    go_to(page, "Record")
    expect(page.locator(".kept .word")).to_have_text(list(words))
    go_to(page, "Solve")


@pytest.mark.more
def test_the_record_has_each_game_that_the_player_finished_once(page, site):
    page.goto(f"{site}#clues=slate=ggggg")
    expect_record(page)
    page.goto(f"{site}#clues=crane=bbybb")
    type_row(page, "float=ggggg")
    page.get_by_label("Hard mode").check()
    page.goto(f"{site}#clues=moist=bbbbb")
    expect_record(page, "FLOAT")
    press(page, "Undo")
    change_word(page, "float", "gloat")
    expect_record(page, "GLOAT")
    press(page, "Undo")
    expect_record(page, "FLOAT")
    press(page, "Undo")
    expect_record(page)


def test_a_setting_changes_no_finished_game(page, site):
    page.goto(site)
    type_row(page, "crane=bbybb float=ggggg")
    page.get_by_label("Hard mode").check()
    press(page, "New game")
    go_to(page, "Record")
    assert "hard" not in page.locator(".kept a").get_attribute("href")


def test_a_review_that_is_corrected_is_one_game(page, site):
    page.goto(f"{site}#review=tarse,share&classic=1")
    skills_on(page)
    press(page, "Change")
    change_word(page, "share", "stare")
    page.get_by_role("button", name="Review", exact=True).click()
    skills_on(page)
    expect_record(page, "STARE")


@pytest.mark.more
def test_the_record_goes_to_the_command_and_back(browser, page, site, cli, tmp_path):
    page.goto(site)
    type_row(page, "crane=ggggg")
    press(page, "Undo")  # A slip of the finger is no game.
    type_row(page, "crane=bbybb float=ggggg")
    press(page, "New game")
    page.goto(f"{site}#review=tarse,match,batch,patch,hatch,latch&answer=watch&date={ago(1)}")
    skills_on(page)
    go_to(page, "Record")
    expect(page.locator(".kept .word")).to_have_text(["FLOAT", "WATCH"])
    assert page.locator(".stats b").all_inner_texts()[:3] == ["2", "1", "1"]
    with page.expect_download() as download:
        press(page, "Export")
    cli("games", "--import", download.value.path())
    (file := tmp_path / "games.json").write_text(cli("games", "--format", "json").stdout)
    for export in (download.value.path(), file):
        with phone(browser) as other:
            other.goto(site + "#record")
            other.set_input_files("[type=file]", export)
            expect(other.get_by_role("alert")).to_have_text("Added 2 games.")
            other.get_by_role("link", name="FLOAT").click()
            expect(other.get_by_role("status")).to_contain_text("Solved in 2")


@pytest.mark.more
def test_a_short_screen_shows_the_count_and_the_next_step(browser, site):
    with phone(browser, viewport={"width": 375, "height": 560}) as page:
        page.goto(site)
        for guess in ("tarse", "fuzzy", "match", "batch", "patch", "hatch"):
            type_row(page, f"{guess}={score(guess, 'watch')}")
            final_advice(page)
            step = page.locator(".advice .primary").first.bounding_box()
            bottom = step["y"] + step["height"] + page.evaluate("scrollY")
            assert bottom <= page.locator("nav").bounding_box()["y"], guess


def test_without_storage_a_reload_keeps_the_game(page, site):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 0; }})")
    page.goto(site)
    type_row(page, " ".join(TWO_ROWS))
    page.reload()
    final_advice(page)
    assert rows_on(page) == TWO_ROWS


@pytest.mark.more
def test_two_tabs_keep_each_others_answers_and_ask_to_persist(page, site):
    page.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
    other = page.context.new_page()
    for days, tab, word in [(1, page, "float"), (2, other, "nervy")]:
        come_back(tab, site, days)
        type_row(tab, f"{word}=ggggg")
        press(tab, f"Keep {word.upper()} as today's answer")
        press(tab, "New game")
    for tab in (page, other):
        go_to(tab, "Settings")
        expect(tab.locator(".added .word")).to_have_text(["NERVY", "FLOAT"])
    assert page.evaluate("persisted")


def open_with_storage(page, site, storage):
    """Opens the site on what a release saved, and returns that text."""
    [(key, saved)] = storage.items()
    page.goto(site + "credits.txt")
    page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [key.replace("/", "/some/path/"), saved]
    )
    page.goto(site)
    return saved


def test_what_146f8d5_saved_still_opens(page, site):
    saved = open_with_storage(page, site, SAVED_BEFORE["site"])
    added = [(date.fromisoformat(day), word) for day, word in json.loads(saved)["added"].items()]
    that_day = dated_list("2026-03-14", PastAnswers.of([*PAST.uses, *added]))
    assert final_advice(page) == words_of(advise(["crane=bybyy"], that_day, hard=True))
    assert rows_on(page) == ["crane=bybyy"]
    go_to(page, "Settings")
    for label in ("Hard mode", "Dark", "High-contrast"):
        expect(page.get_by_label(label)).to_be_checked()
    expect(page.locator(".added .word")).to_have_text(["NEWER", "NEVER"])


def test_what_facf1f8_saved_still_opens(page, site):
    open_with_storage(page, site, SAVED_BY_FACF1F8["site"])
    assert final_advice(page) == words_of(advise(TWO_ROWS, hard=True))
    assert rows_on(page) == TWO_ROWS
    go_to(page, "Settings")
    for label in ("Hard mode", "Dark"):
        expect(page.get_by_label(label)).to_be_checked()


@pytest.mark.more
def test_a_lost_game_is_reviewed_and_the_next_is_not_taken_for_one(page, site):
    guesses = ["tarse", "match", "batch", "patch", "hatch", "latch"]
    page.goto(site + "#classic=1")
    go_to(page, "Review")
    type_row(page, " ".join(guesses))
    press(page, "Review")
    expect(page.get_by_text("What was the answer? If you won, it is LATCH.")).to_be_visible()
    page.get_by_label("Answer, if you used every guess").fill("Watch")
    press(page, "Review")
    expected = review(guesses, "watch")
    assert skills_on(page) == skills_of(expected)
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator(".legend")).to_contain_text(
        "✓ in place · ↔\ufe0e elsewhere in the word · ◀"
    )
    moment = page.get_by_text(verdict(expected).moment).bounding_box()
    assert moment["y"] + moment["height"] <= page.locator("nav").bounding_box()["y"]
    page.go_back()
    expect(page.get_by_label("Answer, if you used every guess")).to_have_value("Watch")
    page.go_forward()
    for steps in (["Change", "Clear"], ["New review"]):
        page.goto(f"{site}#review={','.join(guesses)}&answer=watch&classic=1")
        for step in steps:
            press(page, step)
        type_row(page, "tarse night")
        press(page, "Review")
        expect(page.get_by_role("status")).to_contain_text("Solved in 2")


def test_a_day_to_come_is_refused_and_clear_forgets_the_day(page, site):
    page.goto(f"{site}#review=tarse,night&date={ago(-1)}")
    expect(page.locator(".problem")).to_contain_text("is still to come")
    day = page.get_by_label("Day, if not today")
    assert not day.evaluate("(field) => field.checkValidity()")
    press(page, "Clear")
    expect(day).to_have_value("")


@pytest.mark.more
def test_a_shared_link_spoils_nothing_and_carries_the_verdict(browser, page, root, site):
    page.add_init_script("""navigator.share = async ({url}) => {
        window.shared = url;
        throw new DOMException("The player closed the sheet", "AbortError");
    }""")
    # Only the sender has these. They change the odds, and make AAHED a likely word.
    write_bulk(root / "bulk.json", [(ago(1), "nervy"), (ago(2), "newer"), (ago(3), "aahed")])
    page.goto(site + "#settings")
    press(page, "Fetch past answers")
    expect(page.get_by_role("button", name="Stop fetching")).to_be_visible()
    page.goto(site + "#review=siren,newer,under")
    skills_on(page)
    press(page, "Share a link")
    link, said = page.evaluate("shared"), page.locator(RESULT).inner_text()
    assert "link:" not in said
    assert not any(word in link.lower() for word in ("siren", "newer", "under"))
    with phone(browser) as friend:
        friend.goto(link)
        expect(friend.locator("#uncover")).to_be_visible()
        assert friend.locator(".tile:visible").count() == 0
        press(friend, "Show the review")
        skills_on(friend)
        assert friend.locator(RESULT).inner_text() == said
        odd = base64.urlsafe_b64encode(b'[["siren"],null,0,null,"",[7]]').decode()
        for damaged in (link[:-20], f"{site}#shared={odd}"):
            go_to(friend, "Settings")
            friend.goto(damaged)
            expect(friend.locator(".problem")).to_contain_text("damaged")


@pytest.mark.more
def test_a_new_day_starts_a_new_game_unless_the_last_is_unfinished(page, site):
    page.goto(site)
    type_row(page, "crane=bbybb float")
    come_back(page, site, 1)
    expect(page.locator("main")).to_contain_text(f"This game is from {TODAY.day} {TODAY:%b %Y}")
    press(page, "All green")
    press(page, "Keep FLOAT as that day's answer")
    come_back(page, site, 1)
    expect(page.get_by_label("A guess")).to_be_visible()
    assert rows_on(page) == []
    press(page, "Undo")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Solved!")
    go_to(page, "Settings")
    expect(page.locator(".added li")).to_contain_text(f"{TODAY.day} {TODAY:%b %Y}FLOAT")


def test_the_board_says_only_what_is_true(page, site):
    page.goto(site + "#clues=crane=gbbbb,moist=bbbbb,cloud=bbbbb&classic=1")
    expect(page.locator(".problem")).to_have_text(
        "The colours of CRANE and CLOUD contradict each other: "
        "the word would have at least one C, yet no C."
    )
    assert page.locator("[data-problem]").all_inner_texts()[1].split()[1:-1] == list("CLOUD")
    page.goto(site + "#clues=crane=gbbbb,float=ggggg&classic=1")
    assert final_advice(page) == (0, [])
    expect(page.get_by_role("status")).not_to_contain_text("Solved")
    page.goto(site + "#clues=crane=bbybb,floas=ggggb&classic=1")
    expect(page.locator("[data-suggestion]")).to_contain_text("the one likely word left")
    page.goto(site + "#clues=crane=bbbby,moist=yyybb&classic=1")
    expect(page.locator("[data-suggestion]")).to_contain_text("1 rarer word fits too")
    page.goto(site + "#clues=batch=bgggg,catch=bgggg,hatch=bgggg&classic=1&hard=1")
    expect(page.locator("[data-at-risk]")).to_contain_text(
        "No play is sure to win in the 3 guesses"
    )
    page.get_by_label("Hints first").check()
    assert final_advice(page) == (4, [])
    expect(page.locator("[data-at-risk]")).to_be_visible()


def test_the_address_stays_text(page, site):
    for key in ("clues", "review", "shared", "opener", "sheet", "ladder", "trap"):
        page.goto(f"{site}#{key}=<img src=x onerror=alert(1)>,%E0%A4%A")
        expect(page.locator(".problem")).to_be_visible()
        assert page.locator("img").count() == 0
        assert fits_the_screen(page)


@pytest.mark.more
def test_explore(page, site):
    page.goto(site + "#explore")
    page.get_by_label("Ladder").check()
    page.get_by_label("From").fill("Stone")
    page.get_by_label("To", exact=True).fill("money")
    page.keyboard.press("Enter")
    expected = ladder("stone", "money")
    expect(page.locator("[data-steps]")).to_have_text(f"{expected.steps} steps")
    assert [
        each.get_attribute("data-rung") for each in page.locator("[data-rung]").all()
    ] == expected.words
    page.goto(site + "#trap=watch&classic=1")
    expect(page.locator(".verdict")).to_have_text("_ATCH fits 7 likely words.")
    page.get_by_label("Sets").check()
    expect(page.locator("[data-set]")).to_have_count(23)
    page.goto(site + "#opener=salet&classic=1")
    expect(page.locator("[data-advice=final]")).to_contain_text(
        "3.42 guesses on average; TARSE takes 3.41"
    )
    page.goto(site + "#opener=tarse&classic=1")
    expect(page.locator("[data-advice=final]")).to_contain_text("no opener is known to do better")
    page.goto(site + "#opener=salet&classic=1&hard=1")
    expect(page.get_by_label("Hard mode")).to_be_checked()
    expect(page.locator(".verdict")).to_contain_text("opener in hard mode")


def test_explore_keeps_offensive_words_back(page, site):
    page.goto(site + "#trap=_itch")
    expect(page.locator("main")).to_contain_text("And 1 offensive word")
    assert "BITCH" not in page.locator("main").inner_text()


@pytest.mark.more
def test_a_cheat_sheet_has_the_advice_for_each_colouring(page, site):
    page.goto(site + "#sheet=tarse&classic=1")
    expect(page.locator("[data-advice=final]")).to_be_visible()
    patterns = {score("tarse", word) for word in bundled_list().answers}
    assert page.locator(".sheet li").count() == len(patterns)
    for pattern in ("bybbb", "bbybg", "ygbbb"):
        best = advise([f"tarse={pattern}"], top=1).suggestions[0].word
        assert page.locator(f"[data-pattern={pattern}] .word").text_content() == best.upper()
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 1
    page.emulate_media(media="print")
    assert page.locator(".sheet").bounding_box()["height"] > 850  # 225 mm


@pytest.mark.more
def test_every_screen_fits_320_px_with_large_text(browser, root, host, site):
    words = ["abbreviation", "accomplished", "accumulation", "acknowledged"]
    write_site(root / "long", WordList.of(words))
    addresses = [
        *(
            f"{site}#{part}"
            for part in ("clues=crane=bybyy,moist=bbbbb", "settings", "record", "sets", "trap=")
        ),
        f"{site}#review=tarse,night&classic=1",
        f"{host}long/#clues=abbreviation=gbbbybybbbyb",
        f"{host}long/#review=abbreviation,accumulation",
    ]
    with phone(browser, viewport={"width": 320, "height": 568}, color_scheme="dark") as page:
        for address in addresses:
            page.goto(address)
            page.evaluate("document.documentElement.style.fontSize = '150%'")
            expect(page.locator("h1")).to_be_visible()
            expect(page.locator(".busy, [aria-busy=true]")).to_have_count(0)
            assert fits_the_screen(page), address
        page.evaluate("document.documentElement.style.fontSize = ''")
        assert page.locator(".tile[data-colour=g]").first.evaluate(MARK_IS_ABOVE_THE_LETTER)


@pytest.mark.more
@pytest.mark.parametrize(
    ("words", "spelling", "typed", "colours", "shown", "language"),
    [
        ("λογος σοφια κοσμο νομος πολος", Spelling(), "ΣΟΦΙΑ", "ygbbb", "ΣΟΦΙΑ", "el"),
        ("kızıl kilit kıyım kitap silik", Spelling("tr"), "KİLİT", "gbybb", "KİLİT", "tr"),
        ("avião ações órgão então limão", Spelling("pt", True), "Órgão", "bbbgg", "ORGAO", "pt"),
        ("שלומם מלכים ילדים ספרים", Spelling(), "מלכימ", "ygbbg", "מלכים", "he"),
    ],
)
def test_a_whole_game_in_another_language(
    page, root, host, words, spelling, typed, colours, shown, language
):
    word_list = WordList.of(words.split(), spelling=spelling)
    write_site(root / language, word_list)
    page.goto(f"{host}{language}/")
    page.get_by_label("Show everything").check()
    type_row(page, typed)
    colour_row(page, 0, colours)
    final_advice(page)
    assert "".join(page.locator("button.tile").all_inner_texts()) == shown
    assert page.locator(".rows .tiles").get_attribute("lang") == language
    first, second = (page.locator(f"#tile-0-{place}").bounding_box()["x"] for place in (0, 1))
    assert (first > second) == (language == "he")
    answer = word_list.legal(words.split()[0])
    guesses = [typed, *play_by_advice(page, answer, turn=1)]
    expect(page.locator(".problem")).to_have_count(0)
    page.get_by_role("button", name="Review this game").tap()
    assert skills_on(page) == skills_of(review(guesses, word_list=word_list))
    if language in ("el", "he"):
        in_a_sentence = page.locator(f".grades p bdi[lang={language}]")
        expect(in_a_sentence.filter(has_text=word_list.capitals(answer)).first).to_be_visible()


@pytest.mark.more
def test_it_works_offline_keeps_the_game_and_takes_a_newer_site(browser, tmp_path):
    write_site(tmp_path / "site", bundled_list("original"))
    with phone(browser, service_workers="allow") as page:
        with static_host(tmp_path) as host:
            page.goto(host + "site/")
            page.get_by_label("Show everything").check()
            type_row(page, "crane=bybyy")
            before = final_advice(page)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            session = page.context.new_cdp_session(page)
            assert session.send("Page.getAppManifest")["errors"] == []
            page.close()

            page = page.context.new_page()
            page.context.set_offline(True)
            page.goto(host + "site/")
            assert final_advice(page) == before
            page.context.set_offline(False)

            write_site(tmp_path / "site", WordList.of(["bat", "cat", "hat", "cub"]))
            page.goto(host + "site/index.html")
            expect(page.locator("[data-candidates]")).to_have_text("4")
            assert len(page.evaluate("caches.keys()")) == 1
        page.goto(host + "site/?no=server")
        page.get_by_label("Show everything").check()
        assert len(play_by_advice(page, "hat")) == 2


def test_a_first_visit_is_small_and_needs_no_light_dark(root, site):
    folder = root / "some" / "path"
    files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(content)) for content in files) < 300_000
    assert not any(b"light-dark(#" in content for content in files)
