"""The written site, in a real browser the size of a phone."""

import gzip
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browsers import launch_options
from tests.export.sites import (
    colour_row,
    final_advice,
    fits_the_screen,
    phone,
    play_by_advice,
    static_host,
    type_row,
)
from wordle_graph import WordList, advise, bundled_list, review, simulate
from wordle_graph.export.site import write_site
from wordle_graph.ladders.search import ladder
from wordle_graph.past.answers import PastAnswers
from wordle_graph.past.model import dated_list
from wordle_graph.reviews.grades import shown_skill
from wordle_graph.reviews.verdict import verdict
from wordle_graph.rules.spelling import Spelling

TODAY = date.today()
PAST = PastAnswers({TODAY - timedelta(days=10): "never", TODAY: "renew"})


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def host(root):
    with static_host(root) as address:
        yield address


@pytest.fixture(scope="module")
def site(root, host):
    write_site(root / "some" / "path", past=PAST)
    return host + "some/path/"


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def page(browser):
    with phone(browser) as opened:
        yield opened


def words_of(advice):
    return advice.candidates, [each.word for each in advice.suggestions]


def skills_on(page):
    expect(page.locator(".game + [data-advice=final]")).to_be_attached()
    return [int(each.get_attribute("data-skill")) for each in page.locator("[data-skill]").all()]


def skills_of(grades):
    return [shown_skill(grade.skill) for grade in grades]


def test_a_whole_classic_game_is_the_solvers_own(page, site):
    page.goto(site + "#classic=1")
    page.get_by_label("Show everything").check()
    guesses = play_by_advice(page, "mummy")
    assert len(guesses) == simulate(targets=["mummy"]).guesses[0]
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator('[data-skill="100"]')).to_have_count(len(guesses))


def test_hard_mode_after_crane_does_not_lose_watch(page, site):
    page.goto(site + "index.html#clues=crane=ybybb&hard=1&classic=1")
    assert final_advice(page) == words_of(advise(["crane=ybybb"], hard=True))
    assert len(play_by_advice(page, "watch", turn=1)) <= 5


def test_the_days_weights_are_the_default_and_take_newer_answers(page, site):
    clues = ["crane=bybyy", "moist=bbbbb"]
    page.goto(f"{site}#clues={','.join(clues)}")
    assert final_advice(page) == words_of(advise(clues, dated_list(TODAY, PAST)))
    expect(page.locator("#words")).to_contain_text("NERVY")
    expect(page.locator("main")).to_contain_text("10 days ago")
    page.get_by_role("link", name="Add answers").click()
    for typed, said in [("zzzzz", "not in the word list"), ("2999-01-01 newer", "still to come")]:
        page.get_by_label("Its answer").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(said)
    page.get_by_label("Its answer").fill("NEWER, under")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("8 days ago")
    page.get_by_role("link", name="Solve").click()
    added = {TODAY - timedelta(days=9): "newer", TODAY - timedelta(days=8): "under"}
    newer = dated_list(TODAY, PastAnswers({**PAST.days, **added}))
    assert final_advice(page) == words_of(advise(clues, newer))


def test_a_figure_that_better_play_might_beat_says_so(page, site):
    page.goto(site)
    expect(page.locator("button.best")).to_contain_text("guesses or fewer from here")
    page.goto(site + "#classic=1")
    expect(page.locator("button.best")).to_contain_text("Expect 3.4 guesses from here")


def test_todays_answer_is_not_published(root, site):
    assert str(TODAY).encode() not in (root / "some" / "path" / "list.json").read_bytes()


def test_hints_come_in_steps_and_name_the_word_last(page, site):
    page.goto(site + "#classic=1")
    type_row(page, "crane bbybb")
    type_row(page, "FLOAS=🟩🟩🟩🟩⬜")
    assert final_advice(page) == (1, [])
    for said in ("one letter that you have not found", "FLOAT"):
        assert "float" not in page.locator("main").inner_html().lower()
        page.locator("#next-hint").tap()
        expect(page.locator(".advice")).to_contain_text(said)


def test_any_row_can_be_corrected_and_a_removal_undone(page, site):
    page.goto(site + "#clues=crnae=bygbb,moist=bbbbb&classic=1")
    expect(page.get_by_role("alert")).to_contain_text("CRNAE is not in the word list")
    page.get_by_label("Edit crnae").tap()
    page.get_by_label("Change crnae to").fill("crane")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Edit crane")).to_be_focused()
    expected = words_of(advise(["crane=bygbb", "moist=bbbbb"]))
    assert final_advice(page) == expected
    page.get_by_label("Remove crane").tap()
    expect(page.locator("[data-candidates]")).to_have_text(str(advise(["moist=bbbbb"], top=1)[0]))
    page.keyboard.press("Enter")  # The focus is on Undo.
    assert final_advice(page) == expected
    assert page.url.endswith("#clues=crane=bygbb,moist=bbbbb&classic=1")


def test_a_new_row_starts_with_the_colours_already_known(page, site):
    page.goto(site + "#clues=crane=gbybb")
    type_row(page, "cacao")
    assert page.url.endswith("cacao=gybbb")


def test_a_lost_game_is_reviewed_and_a_friend_can_open_it(browser, page, site):
    guesses = ["tarse", "match", "batch", "patch", "hatch", "latch"]
    page.goto(site + "#classic=1")
    page.get_by_role("link", name="Review").tap()
    type_row(page, " ".join(guesses))
    page.get_by_label("Answer, if you lost").fill("Watch")
    page.get_by_role("button", name="Review", exact=True).tap()
    expected = review(guesses, "watch")
    assert skills_on(page) == skills_of(expected)
    moment = page.get_by_text(verdict(expected).moment).bounding_box()
    assert moment["y"] + moment["height"] <= page.locator("nav").bounding_box()["y"]
    with phone(browser) as friend:
        friend.goto(page.url)
        assert skills_on(friend) == skills_of(expected)


def test_a_new_day_starts_a_new_game_unless_the_last_is_unfinished(page, site):
    def come_back(days):
        page.goto(site + "credits.txt")
        page.clock.set_fixed_time(datetime.now() + timedelta(days=days))
        page.goto(site)

    page.goto(site)
    type_row(page, "crane=bbybb float")
    come_back(1)
    expect(page.locator("main")).to_contain_text(f"This game is from {TODAY.day} {TODAY:%b %Y}")
    page.get_by_role("button", name="All green").tap()
    page.get_by_role("button", name="Keep FLOAT as that day's answer").tap()
    expect(page.locator("main")).to_contain_text(f"up to date, to {TODAY.day} {TODAY:%b %Y}")
    come_back(1)
    expect(page.get_by_label("A guess")).to_be_visible()
    expect(page.locator("button.tile")).to_have_count(0)
    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_role("status")).to_contain_text("Solved!")


def test_the_board_says_only_what_is_true(page, site):
    page.goto(site + "#clues=crane=gbbbb,moist=bbbbb,cloud=bbbbb&classic=1")
    expect(page.get_by_role("alert")).to_contain_text("CRANE and CLOUD contradict each other")
    expect(page.get_by_role("alert")).to_contain_text("one C, yet no C")
    assert page.locator("[data-problem]").all_inner_texts()[1].split()[1:-1] == list("CLOUD")
    for clues in ("crnae=ggggg", "crane=gbbbb,float=ggggg"):
        page.goto(f"{site}#clues={clues}&classic=1")
        assert final_advice(page) == (0, [])
        expect(page.get_by_role("status")).not_to_contain_text("Solved")
    page.goto(site + "#clues=crane=bbybb,floas=ggggb&classic=1")
    expect(page.locator("[data-suggestion]")).to_contain_text("The only one left")
    page.goto(site + "#clues=crane=bbbby,moist=yyybb&classic=1")
    expect(page.locator("[data-suggestion]")).to_contain_text("1 rarer word fits too")
    page.goto(site + "#clues=batch=bgggg,catch=bgggg,hatch=bgggg&classic=1&hard=1")
    expect(page.locator("[data-at-risk]")).to_contain_text("No play is sure to win with 3 guesses")
    page.get_by_label("Hints first").check()
    assert final_advice(page) == (4, [])
    expect(page.locator("[data-at-risk]")).to_be_visible()


@pytest.mark.parametrize("key", ["clues", "review", "opener", "ladder", "trap"])
def test_the_address_stays_text(page, site, key):
    page.goto(f"{site}#{key}=<img src=x onerror=alert(1)>,%E0%A4%A")
    expect(page.locator(".problem")).to_be_visible()
    assert page.locator("img").count() == 0
    assert fits_the_screen(page)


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


def test_every_screen_fits_320_px_with_large_text(browser, root, host, site):
    words = ["abbreviation", "accomplished", "accumulation", "acknowledged"]
    write_site(root / "long", WordList.of(words))
    addresses = [
        *(
            f"{site}#{part}"
            for part in ("clues=crane=bybyy,moist=bbbbb", "settings", "sets", "trap=")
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
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Review this game").tap()
    assert skills_on(page) == skills_of(review(guesses, word_list=word_list))
    if language in ("el", "he"):
        in_a_sentence = page.locator(f".grades p bdi[lang={language}]")
        expect(in_a_sentence.filter(has_text=word_list.capitals(answer)).first).to_be_visible()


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


def test_a_first_visit_is_small(root, site):
    files = [path for path in (root / "some").rglob("*") if path.is_file()]
    # The page fetches its files, and the service worker fetches them again.
    assert 2 * sum(len(gzip.compress(path.read_bytes())) for path in files) < 500_000
