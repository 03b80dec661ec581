"""The browser's solver, held to Python's."""

import json
import random
import re
import shutil
from dataclasses import astuple
from datetime import date, timedelta
from itertools import compress
from math import inf
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.browsers import launch_options
from tests.brute_force import word_lists
from tests.export.sites import as_objects, caller, static_host
from tests.reviews.truths import check_claims, check_sentences, random_game
from tests.seeded import examples
from wordle_graph import (
    ContradictionError,
    Rules,
    WordList,
    advise,
    bundled_list,
    hard_mode_breach,
    review,
    score,
    try_word,
)
from wordle_graph.cli.advice_view import _about_tried
from wordle_graph.export.bundle import about, list_data
from wordle_graph.export.pages import report
from wordle_graph.export.site import write_site
from wordle_graph.game.hints import _nudges
from wordle_graph.ladders.search import ladder
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers
from wordle_graph.past.model import dated_list
from wordle_graph.phrases import phrases
from wordle_graph.reviews.verdict import verdict
from wordle_graph.rules import deduce, parse_clues
from wordle_graph.rules.spelling import Spelling
from wordle_graph.solver.exact.plain_search import PlainSearch
from wordle_graph.solver.position import Position
from wordle_graph.solver.reasons import percent

NYT = bundled_list()
RULES = {"hard": False, "maxGuesses": 6}
DAYS = random.Random(1).choices([*NYT.answers[:900], "guano", "aahed"], k=700)
PAST = PastAnswers(
    {FIRST_PUZZLE + timedelta(days=n): word for n, word in enumerate(DAYS)},
    frozenset([DAYS[3], "zesty"]),
    frozenset([(FIRST_PUZZLE + timedelta(days=300), "harry")]),
)
CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())
"""What Python and the browser must both give."""


@pytest.fixture(scope="module")
def call(playwright, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, past=PAST)
    shutil.copy(Path(__file__).with_name("browser_solver.js"), folder / "solve.js")
    with playwright.chromium.launch(**launch_options()) as browser, static_host(folder) as address:
        page = browser.new_page()
        page.goto(address + "credits.txt")
        call = caller(page, address)
        call("solve", "keep", "nyt", json.loads((folder / "list.json").read_bytes()))
        call("solver/phrases", "usePhrases", phrases())
        yield call


def as_rules(rules):
    return {"hard": rules.hard, "maxGuesses": rules.max_guesses}


def as_day(day, past=PAST):
    days = {str(each): " ".join(past.on(each)) for each in past.days}
    return {"date": day, "past": {"days": days, "undated": sorted(past.undated)}}


def clues_for(answer, guesses):
    return [(guess, score(guess, answer)) for guess in guesses]


def varied(word_list, rng):
    """With weights or without, and with all probes or some."""
    if rng.random() < 0.6:
        heavy = rng.choice([[1, 2, 3], [1, 3, 10, 13, 40], range(1, 10**7)])
        word_list = word_list.with_weights({w: rng.choice(heavy) for w in word_list.answers})
    if rng.random() < 0.4:
        word_list = word_list.with_probes(w for w in word_list.words if rng.random() < 0.6)
    return word_list


@pytest.mark.parametrize(("typed", "clues"), CASES["rows"].items())
def test_shared_cases_of_typed_colours(call, typed, clues):
    assert " ".join(map(str, parse_clues(typed))) == clues
    found = call("solver/clues", "readRows", typed, about(NYT))
    assert " ".join(f"{row['guess']}={row['pattern']}" for row in found) == clues


@pytest.mark.parametrize(("chance", "said"), CASES["percent"])
def test_shared_cases_of_chances(call, chance, said):
    assert percent(chance) == call("solver/phrases", "percent", chance) == said


def list_in(case):
    word_list = WordList.of(case.get("words", "").split(), case["answers"].split())
    return word_list.with_weights(case["weights"]) if "weights" in case else word_list


@pytest.mark.parametrize("case", CASES["advice"], ids=lambda case: case["name"])
def test_shared_cases_of_advice(call, case):
    word_list, rules = list_in(case), Rules.of(max_guesses=case.get("limit"))
    ours = advise([], word_list, max_guesses=rules.max_guesses)
    found = call("solve", "advice", list_data(word_list, {}), [], as_rules(rules))[-1]
    wanted = case["best"], case["proven"], case["reason"]
    assert (ours.suggestions[0].word, ours.proven, ours.reason) == wanted
    assert (found["suggestions"][0]["word"], found["proven"], found["reason"]) == wanted


@pytest.mark.parametrize("case", CASES["reviews"], ids=lambda case: case["name"])
def test_shared_cases_of_reviews(call, case):
    word_list, rules = list_in(case), Rules.of(max_guesses=case.get("limit"))
    game = case["guesses"].split(), case["answer"]
    said = verdict(check_review(call, list_data(word_list, {}), word_list, *game, rules))
    assert [said.outcome, said.summary, said.moment, *map(" ".join, said.guesses)] == case["said"]


def test_no_phrase_asks_for_a_format_that_the_browser_lacks():
    assert not [text for text in phrases().values() if "{" in re.sub(r"\{\w+\}", "", text)]


@given(st.integers(2, 12).flatmap(lambda n: st.tuples(*[plain.words("aσςß𐐨", n)] * 3)))
def test_scoring_and_hard_mode(call, words):
    guess, answer, other = words
    clues = clues_for(answer, [guess])
    assert call("solver/rules", "score", guess, answer) == clues[0][1]
    breach = call("solver/rules", "hardModeBreach", other, as_objects(clues))
    assert breach == hard_mode_breach(other, plain.written(clues))


@given(st.lists(st.tuples(plain.words("abcd", 3), plain.words("bbyg", 3)), min_size=1, max_size=3))
def test_contradictions_name_the_same_rows_and_reason(call, clues):
    found = call("solver/knowledge", "contradiction", as_objects(clues), 3)
    try:
        deduce(plain.written(clues), 3)
        message = None
    except ContradictionError as error:
        message = str(error)
    assert bool(found) == bool(message)
    if found:
        assert message.endswith(": " + found["reason"])
        assert message.startswith(" and ".join(plain.written(clues[row] for row in found["rows"])))


@pytest.mark.parametrize(
    "spelling", [Spelling("tr"), Spelling("el", True), Spelling("es", True, "ñ"), Spelling()]
)
def test_spelling(call, spelling):
    call("solver/words", "useSpelling", about(WordList.of(["ab"], spelling=spelling))["spelling"])
    for typed in (
        "KIZIL",
        "İZMİR",
        "Cañón",
        "ΛΌΓΟΣ",
        "GEFÄẞ",
        "KU\u0308RZT",
        "שָׁלוֹם",
        "øłđ",
        "がぎ",
    ):
        word = spelling.normalize(typed)
        assert call("solver/words", "normalize", typed) == word
        assert call("solver/words", "capitals", word) == spelling.capitals(word)


def check_costs(call, word_list, rules, guesses):
    found = call("solve", "costs", list_data(word_list, {}), [], as_rules(rules), guesses)
    words = tuple(sorted(word_list.weights, key=lambda word: -word_list.weights[word]))
    problem = words, word_list.words, rules.max_guesses
    sure, forgiving = (
        PlainSearch(word_list.weights, rules, word_list.probes, loss) for loss in (inf, 2)
    )
    safe = sure.fits(*problem)
    assert found["proven"]
    assert found["safety"] == ("safe" if safe else "at risk")
    search, position = sure if safe else forgiving, Position.after(word_list)
    useful = search.useful(*problem[:2]) if min(len(words), rules.max_guesses) > 1 else words
    obscure, best = position.obscure(position.scorer.indexes(useful)), inf
    for guesses_of_a_kind in (compress(useful, ~obscure), compress(useful, obscure)):
        for guess in guesses_of_a_kind if best == inf else ():
            best = min(best, search.try_guess(guess, *problem, best))
    assert found["best"]["total"] == best
    for guess, cost in zip(guesses, found["each"], strict=True):
        total = sure.try_guess(guess, *problem)
        assert cost["safety"] == ("safe" if total < inf else "at risk")
        assert cost["total"] == (total if total < inf else forgiving.try_guess(guess, *problem))


@settings(max_examples=examples(100))
@given(word_lists(), st.booleans(), st.integers(1, 5), st.randoms(use_true_random=False))
def test_costs_are_those_of_the_plain_search(call, word_list, hard, limit, rng):
    guesses = rng.choices(word_list.words, k=2)
    check_costs(call, varied(word_list, rng), Rules.of(hard, limit), guesses)


@pytest.mark.parametrize("seed", range(8))
def test_costs_on_lists_that_reach_the_shortcuts(call, seed):
    """Over 30 answers get a survey, and few endings make families that the limit can't hold."""
    rng = random.Random(seed)
    alike = [word for word in NYT.answers if word.endswith(("ll", "ch", "er", "ght"))]
    word_list = WordList.of(rng.sample(NYT.words, 20), rng.sample(alike, 36))
    rules = Rules.of(seed % 2 == 1, (3, 3, 4, 4)[seed % 4])
    check_costs(call, varied(word_list, rng), rules, rng.sample(word_list.words, 1))


def test_a_candidate_that_is_no_probe_can_still_tell_a_family_apart(call):
    family = ["bat", "cat", "hat", "mat"]
    word_list = WordList.of(["zzz"], [*family, "hbc"]).with_probes(["zzz", *family])
    check_costs(call, word_list, Rules.of(False, 3), ["zzz"])


def test_a_whole_game_costs_what_the_stored_tree_does(call):
    rules = as_rules(Rules.of(hard=True))
    found = call("solve", "costs", "nyt", [], rules, ["salet"], 10**8)
    assert (found["each"][0]["total"], found["each"][0]["exact"]) == (8097, True)
    assert not found["proven"]


def test_a_hurried_search_is_never_below_the_cost_and_says_so(call):
    problem = "nyt", as_objects([("crane", "bbbbb")]), RULES, ["fuzzy"], 10**9
    [exact], [hurried] = (call("solve", "costs", *problem, *p)["each"] for p in ([], [0]))
    assert (exact["exact"], hurried["exact"], hurried["safety"]) == (True, False, "safe")
    assert exact["total"] <= hurried["total"] < 1.03 * exact["total"]


def test_a_search_without_steps_gives_an_estimate_and_says_so(call):
    clues = as_objects([("crane", "bbbbb")])
    found = call("solve", "costs", "nyt", clues, RULES, ["moist"], 0)
    assert (found["proven"], found["best"]["exact"]) == (False, False)
    assert found["each"][0]["safety"] == "not known"
    assert 734 <= found["best"]["total"] < 760


@settings(max_examples=examples(100))
@given(word_lists(), st.booleans(), st.booleans(), st.randoms(use_true_random=False))
def test_quick_advice_is_that_of_the_measures(call, word_list, hard, frequency, rng):
    guesses = rng.choices(word_list.words, k=rng.randint(0, 1)) * rng.choice([1, 5])
    clues = clues_for(rng.choice(word_list.words), guesses)
    rules = as_rules(Rules.of(hard))
    found = call("solve", "advice", list_data(word_list, {}), as_objects(clues), rules, frequency)[
        0
    ]
    strategy = "frequency" if frequency else "entropy"
    expected = advise(plain.written(clues), word_list, hard=hard, strategy=strategy)
    assert (found["words"], found["tier"]) == (expected.words, expected.tier)
    assert [(each["word"], each["meanLeft"]) for each in found["suggestions"]] == [
        (each.word, each.mean_left) for each in expected.suggestions
    ]


@pytest.mark.parametrize("seed", range(12))
def test_final_advice_is_that_of_solve(call, seed):
    rng = random.Random(seed)
    hard, day = seed % 3 == 1, "2023-06-01" if seed % 2 else None
    clues = clues_for(rng.choice(NYT.answers), [rng.choice(["crane", "tarse", "slate"])])
    data, word_list = (as_day(day), dated_list(day, PAST)) if day else ("nyt", NYT)
    found = call("solve", "advice", data, as_objects(clues), as_rules(Rules.of(hard)))[-1]
    expected = advise(plain.written(clues), word_list, hard=hard)
    assert (found["candidates"], found["proven"]) == (expected.candidates, True)
    assert found["reason"] == expected.reason
    assert found["hints"] == _nudges(expected, parse_clues(plain.written(clues)[0]), word_list)
    assert [(each["word"], each["expected"]) for each in found["suggestions"]] == [
        (each.word, each.expected_guesses) for each in expected.suggestions
    ]


@pytest.mark.parametrize("word", ["swarm", "ovary", "moist", "yaars"])
def test_a_players_own_word_does_as_with_solve(call, word):
    clues, none = [("crane", "bygbb")], PastAnswers()
    word_list = dated_list("2023-06-01", none)
    tried = try_word(word, plain.written(clues), word_list)
    said = _about_tried(tried, advise(plain.written(clues), word_list), word_list)
    arguments = as_day("2023-06-01", none), as_objects(clues), RULES, word
    assert " ".join(call("solve", "tried", *arguments)) == said


@pytest.mark.parametrize("clue", ["trace=ggbgg", "stare=ggggb", "crane=bbybb moist=bybbb"])
def test_a_hint_names_no_letter_that_singles_out_a_word(call, clue):
    found = call("solve", "advice", as_day("2023-06-01"), as_objects(parse_clues(clue)), RULES)[-1]
    word_list = dated_list("2023-06-01", PAST)
    assert found["hints"] == _nudges(advise(clue.split(), word_list), parse_clues(clue), word_list)
    for hint in found["hints"]:
        letters = {letter.lower() for letter in re.findall(r"\b[A-Z]\b", hint)}
        if "not one of the words left" not in hint:
            assert sum(letters <= set(word) for word in found["words"]) > 1, hint
    assert all(int(chance) >= 33 for chance in re.findall(r"(\d+)%", found["hints"][0]))


def test_words_that_few_people_know_neither_lead_nor_probe(call):
    clues = as_objects(parse_clues("slate=bbbyb doubt=bbbbg front=bbbyg"))
    day = as_day("2026-06-01", PastAnswers())
    found = call("solve", "advice", day, clues, as_rules(Rules("hard")))[-1]
    assert found["words"][0] == found["suggestions"][0]["word"] == "night"
    dated = call("solve", "dated", day)
    assert 10 * dated["weights"]["jehad"] < dated["weights"]["ahead"]
    assert {"innit", "jehad"}.isdisjoint(dated["probes"])


def check_review(call, data, word_list, guesses, answer, rules):
    found = call("solve", "reviewed", data, guesses, answer, as_rules(rules))
    grades = review(guesses, answer, word_list, hard=rules.hard, max_guesses=rules.max_guesses)
    said = verdict(grades)
    assert found.pop("rows") == [
        row
        | {"best": grade.best, "advised": grade.advised}
        | {"givenAway": pytest.approx(grade.given_away), "luck": pytest.approx(grade.luck)}
        for grade, row in zip(grades, report(grades)["rows"], strict=True)
    ]
    assert [found["outcome"], found["summary"], found["moment"]] == list(astuple(said)[:3])
    assert found["solver"] == said.solver
    assert found["basis"] == said.basis or grades.day
    return grades


@settings(max_examples=examples(300))
@given(word_lists(most=20), st.randoms(use_true_random=False))
def test_reviews_are_pythons_and_are_true(call, word_list, rng):
    word_list, *game = random_game(word_list, rng)
    grades = check_review(call, list_data(word_list, {}), word_list, *game)
    check_sentences(grades)
    check_claims(grades)


@pytest.mark.parametrize(
    ("guesses", "answer", "hard"),
    [
        ("tarse match batch patch hatch latch", "watch", False),
        ("tarse light enmew fight", "fight", False),
        ("salet match blimp watch", "watch", True),
    ],
)
def test_reviews_of_real_games(call, guesses, answer, hard):
    check_review(call, "nyt", NYT, guesses.split(), answer, Rules.of(hard))


@pytest.mark.parametrize(
    ("guesses", "answer", "hard"),
    [
        ("slate patch match catch hatch batch", "watch", False),
        ("siren clout abbey", "abbey", False),
        ("slate crony nervy", "nervy", False),
        ("stare night", "night", True),
    ],
)
def test_reviews_of_the_timess_games(call, guesses, answer, hard):
    day = "2023-06-01"
    game = guesses.split(), answer, Rules.of(hard)
    grades = check_review(call, as_day(day), dated_list(day, PAST), *game)
    assert bool(grades[0].endangered) == hard


def test_an_answer_that_few_people_know_is_graded_as_in_python(call):
    game, day = (["slate", "patch", "match", "natch"], "natch"), "2023-06-01"
    found = call("solve", "reviewed", as_day(day), *game, RULES)
    said = verdict(review(*game, dated_list(day, PAST)))
    assert [row["sentences"] for row in found["rows"]] == said.guesses
    assert (found["solver"], found["moment"]) == (said.solver, said.moment)


SIX = ["slate", "patch", "match", "catch", "hatch", "batch"]


@pytest.mark.parametrize(
    ("seen", "given", "stored", "answer", "remark"),
    [
        (None, None, None, None, ""),
        (None, None, "watch", "watch", "The word is taken to be WATCH"),
        (None, None, "batch", "batch", "The word is taken to be BATCH"),
        (None, None, "match", None, ""),
        (None, "watch", "cigar", "watch", "WATCH was not the Times's answer"),
        ("batch", None, None, "batch", ""),
        ("watch", None, "cigar", None, ""),
    ],
)
def test_nothing_is_assumed_of_a_game_that_used_every_guess(
    call, seen, given, stored, answer, remark
):
    clues = as_objects((guess, score(guess, seen) if seen else "") for guess in SIX)
    past = {"days": {"2024-01-01": stored} if stored else {}, "undated": []}
    game = {"clues": clues, "answer": given, "date": "2024-01-01"}
    found = call("solver/puzzles", "whichPuzzle", game, past, 6)
    assert (found["answer"], found["remark"][: len(remark) or None]) == (answer, remark)


def test_an_answer_that_the_colours_rule_out_is_refused(call):
    game = {"clues": as_objects(clues_for("watch", SIX)), "answer": "latch", "date": None}
    with pytest.raises(Exception, match="LATCH can't be the word: the colours of row 1"):
        call("solver/puzzles", "whichPuzzle", game, None, 6)


@settings(max_examples=examples(100))
@given(word_lists(), st.booleans(), st.integers(2, 4), st.randoms(use_true_random=False))
def test_advice_in_familiar_words_is_pythons(call, word_list, hard, limit, rng):
    word_list = varied(word_list, rng).with_probes(w for w in word_list.words if rng.random() < 0.5)
    rules = Rules.of(hard, limit)
    found = call("solve", "advice", list_data(word_list, {}), [], as_rules(rules))[-1]
    ours = advise([], word_list, **rules.options)
    assert found["suggestions"][0]["word"] == ours.suggestions[0].word
    assert (found["reason"], found["safety"]) == (ours.reason, ours.safety)
    assert {each["word"] for each in found["suggestions"][1:]} <= word_list.probes


@pytest.mark.parametrize("day", ["2021-06-19", "2021-09-01", "2022-08-01", "2026-01-01"])
def test_a_days_weights_and_familiar_words(call, day):
    gaps = {each: word for each, word in PAST.days.items() if each.month != 8}
    past = PastAnswers(gaps | {date(2025, 5, 6): DAYS[0]}, PAST.undated, PAST.others)
    found, expected = call("solve", "dated", as_day(day, past)), dated_list(day, past)
    assert (found["weights"], set(found["probes"])) == (expected.weights, expected.probes)


@settings(max_examples=examples(60))
@given(word_lists(80), st.sampled_from(["answer", "guess"]), st.randoms(use_true_random=False))
def test_ladders(call, word_list, tier, rng):
    pairs = [rng.choices(word_list.words, k=2) for _ in range(4)]
    found = call("solve", "ladders", list_data(word_list, {}), pairs, tier)
    assert found == [ladder(*pair, word_list, tier).words for pair in pairs]
