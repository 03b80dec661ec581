"""Every sentence of a review, held to the game and to brute force."""

import re
from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import BruteForce, word_lists
from wordle_graph import bundled_list, review
from wordle_graph.progress import silent
from wordle_graph.reviews.verdict import verdict
from wordle_graph.solver.evaluator import compare
from wordle_graph.solver.position import Position


def random_review(word_list, rng):
    """Mostly guesses that fit, as people play, and now and then any word."""
    if rng.random() < 0.3:
        word_list = word_list.with_weights({w: rng.randint(1, 9) for w in word_list.answers})
    if rng.random() < 0.2:
        word_list = word_list.with_probes(w for w in word_list.words if rng.random() < 0.5)
    answer = rng.choice(word_list.answers if rng.random() < 0.8 else word_list.words)
    limit, guesses, fitting = rng.randint(1, 5), [], word_list.words
    while answer not in guesses and len(guesses) <= limit:
        guesses.append(rng.choice(fitting if rng.random() < 0.6 else word_list.words))
        fitting = plain.fitting(fitting, [(guesses[-1], plain.score(guesses[-1], answer))])
    return review(guesses, answer, word_list, hard=rng.random() < 0.5, max_guesses=limit)


def legal_after(grades, clues):
    return tuple(
        word
        for word in grades.word_list.words
        if not grades.rules.hard or all(plain.hard_mode_allows(word, *clue) for clue in clues)
    )


def check_guess(grades, turn, text):
    grade, hard = grades[turn], grades.rules.hard
    clues = [(each.guess, each.pattern) for each in grades[: turn + 1]]
    legal, guesses_left = legal_after(grades, clues[:-1]), grades.rules.max_guesses - turn
    words, won = tuple(grade.words_before), grade.guess == grades.answer
    best_groups = {plain.score(grade.best, word) for word in words}

    probes = grades.word_list.probes
    brute_force = BruteForce(hard, probes=probes)

    def sure(guess):
        return brute_force.cost_of(guess, words, legal, guesses_left) < inf

    assert grade.best in legal
    assert ("not allowed" in text) == (grade.guess not in legal) == (not grade.legal)
    assert ("It was the word" in text) == won
    assert ("doesn't count" in text) == (guesses_left <= 0)
    if re.search(
        r"[Ww]asted|Unused| was better by| was better:|slightly better",
        re.sub("No (guess|familiar word) was better", "", text),
    ):
        assert grade.skill < 100
        assert grade.best != grade.guess
    if best := re.search("No (guess|familiar word) was better", text):
        assert grade.skill == 100
        assert (best[1] == "guess") == (probes is None)
    if cut := re.search(r"It cut (\d+) (?:likely )?words to (\d+)", text):
        assert ("likely" in cut[0]) == (grades.answer not in words)
        assert int(cut[1]) == len(words) > len(plain.fitting(words, clues)) == int(cut[2])
    if "It still left" in text:
        assert len(plain.fitting(words, clues)) == len(words)
    if "It ruled out" in text or "It missed" in text:
        assert not plain.fitting(words, clues)
    if "words apart" in text:
        assert len(best_groups) == len(words)
    if "it was sure to win" in text or "it was safe for" in text:
        assert ("it was sure to win" in text) == (grades.answer in words)
        assert sure(grade.best)
        assert not sure(grade.guess)
    if trap := re.search("no play (of familiar words )?was sure", text):
        after = tuple(grade.words), legal_after(grades, clues), guesses_left - 1
        assert bool(trap[1]) == (probes is not None)
        assert not won
        assert brute_force.cost(*after) == inf
    if "gamble" in text:
        assert not sure(grade.guess)
    if "could not have been" in text:
        assert not plain.fitting([grade.guess], clues[:-1])
    if "likelier to be" in text or "the likeliest word." in text:
        weight = {word: grades.word_list.weights.get(word, 1) for word in words}
        assert weight[grade.best] > weight.get(grade.guess, 0)


@settings(max_examples=300)
@given(word_lists(most=14), st.randoms(use_true_random=False))
def test_no_remark_contradicts_the_figures_or_the_game(word_list, rng):
    grades = random_review(word_list, rng)
    said, limit = verdict(grades), grades.rules.max_guesses
    for turn, sentences in enumerate(said.guesses):
        check_guess(grades, turn, " ".join(sentences))
    won = grades.answer in [grade.guess for grade in grades[:limit]]
    assert said.outcome.startswith("Solved" if won else "Lost")
    assert ("off the answer list" in said.summary) == (grades.answer not in word_list.answers)
    turning = [turn for turn, grade in enumerate(grades, 1) if grade.turning_point]
    skills = [grade.skill for grade in grades[:limit]]
    faultless = min(skills) == 100 or grades[0].won
    assert turning == ([] if faultless else [1 + skills.index(min(skills))])
    assert turning == list(map(int, re.findall(r"[Gg]uess (\d), [A-ZÉ語]", said.moment)))
    if "slipped away" in said.summary:
        assert any(grade.trapped and grades.answer in grade.words_before for grade in grades)
    if "was better at any turn" in said.moment:
        assert all(grade.skill == 100 for grade in grades[:limit])


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        ("crane match batch patch watch", "Your guess was a gamble", "no play was sure"),
        (
            "slate match batch patch hatch catch --answer watch --hard",
            "Guess 2, MATCH, was the turning point",
            "SLATE, was",
        ),
        (
            "tarse light enmew fight",
            "ENMEW: It cut 4 words to 1 (FIGHT). No guess was better.",
            "Wasted",
        ),
        ("slate patch match batch hatch catch --answer natch", "3 likely words", "words left were"),
        ("tarse", "A win in one", "gave away"),
        ("adieu", "Right first time (skill 76)", "was better"),
        ("slate round gawky chafe emoji", "ruled out the likeliest word", "1 word to 2"),
        ("slate crony nervy", "NERVY is off the answer list", "NERDY was better"),
        ("crane match batch patch hatch latch watch", "Lost. WATCH was guess 7", "Solved"),
    ],
)
def test_games_that_are_easy_to_misjudge(cli, game, said, unsaid):
    text = cli("review", *game.split(), "--no-today").stdout
    assert said in text
    assert unsaid not in text


def test_no_sure_win_is_claimed_where_there_was_none():
    position = Position.after(bundled_list(), ["mummy=bbbbb", "puppy=bbbbb", "fuzzy=bbbbb"])
    vivid = position.scorer.index["vivid"]
    found = compare(position, vivid, silent, silent)
    assert found.given_away > 0
    assert not found.traps
