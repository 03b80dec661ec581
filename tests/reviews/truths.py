"""Games of all kinds, and what must hold of their reviews, by brute force."""

import re
from collections import Counter
from math import inf

from tests import plain
from tests.brute_force import BruteForce
from wordle_graph import Rules
from wordle_graph.reviews.verdict import verdict


def random_game(word_list, rng):
    """Mostly guesses that fit, as people play into traps, and now and then any word."""
    if rng.random() < 0.3:
        word_list = word_list.with_weights({w: rng.randint(1, 9) for w in word_list.answers})
    if rng.random() < 0.3:
        word_list = word_list.with_probes(w for w in word_list.words if rng.random() < 0.5)
    answer = rng.choice(word_list.answers if rng.random() < 0.7 else word_list.words)
    rules = Rules.of(rng.random() < 0.5, rng.randint(1, 5))
    guesses = careless_guesses(answer, word_list.words, rules.max_guesses + rng.randint(0, 1), rng)
    return word_list, guesses, answer, rules


def careless_guesses(answer, words, most, rng, opener=None):
    """A word that fits is the answer only when no other does, so that many games are lost."""
    guesses, fitting = [], words
    while answer not in guesses and len(guesses) < most:
        choices = [word for word in fitting if word != answer or rng.random() < 0.3] or fitting
        guess = rng.choice(choices if rng.random() < 0.75 else words)
        guesses.append(opener if opener and not guesses else guess)
        fitting = plain.fitting(fitting, [(guesses[-1], plain.score(guesses[-1], answer))])
    return guesses


def legal_after(grades, clues):
    return tuple(
        word
        for word in grades.word_list.words
        if not grades.rules.hard or all(plain.hard_mode_allows(word, *clue) for clue in clues)
    )


def clues_before(grades, turn):
    return [(each.guess, each.pattern) for each in grades[:turn]]


def sizes(guess, words):
    return sorted(Counter(plain.score(guess, word) for word in words).values(), reverse=True)


def check_sentences(grades):
    """No sentence contradicts another, the answer or the colours. This needs no search."""
    said, limit, weights = verdict(grades), grades.rules.max_guesses, grades.word_list.weights
    assert weights[grades.answer] == max(weights.values())
    for turn, (grade, sentences) in enumerate(zip(grades, said.guesses, strict=True)):
        text, earlier = " ".join(sentences), clues_before(grades, turn)
        assert grade.pattern == plain.score(grade.guess, grades.answer)
        assert grade.words_before == (grades[turn - 1].words if turn else sorted(weights))
        assert grade.words == plain.fitting(grade.words_before, [(grade.guess, grade.pattern)])
        legal = legal_after(grades, earlier)
        assert grade.best in legal
        assert ("not allowed" in text) == (grade.guess not in legal) == (not grade.legal)
        assert ("It was the word" in text) == (grade.guess == grades.answer)
        assert ("could not be the word" in text) == (not plain.fitting([grade.guess], earlier))
        assert ("doesn't count" in text) == (turn >= limit)
        _check_judgement(grades, grade, text)
        if grade.forced:
            own = sizes(grade.guess, grade.words_before)
            assert all(sizes(word, grade.words_before)[0] >= own[0] for word in legal)
            assert not grade.given_away
    assert len(said.guesses[0]) - len(grades[0].notes) <= 2
    assert "was better by" not in " ".join(said.guesses[0])
    _check_verdict(grades, said)


def _check_judgement(grades, grade, text):
    words, weights = grade.words_before, grades.word_list.weights
    if re.search(r"Wasted|Unused|[^a-z ] was (very slightly )?better|behind|risks a trap", text):
        assert grade.skill < 100
        assert grade.best != grade.guess
    if best := re.search("No (guess|familiar word) was better", text):
        assert grade.skill == 100
        assert (best[1] == "guess") == (grades.word_list.probes is None)
    assert ("not marked down" in text) == grade.advised
    if grade.advised:
        assert (grade.skill, grade.best == grade.guess) == (100, not grade.trapped)
    if cut := re.search(r"It cut ([\d,]+) words to ([\d,]+)", text):
        assert [f"{len(words):,}", f"{len(grade.words):,}"] == [cut[1], cut[2].rstrip(",")]
    if "It still left" in text:
        assert grade.words == words
    if "would have told you the word" in text:
        assert sizes(grade.best, words)[0] == 1
    if "not a likely answer" in text:
        assert grade.guess not in [*words, grades.answer]
    if re.search("likelier to be|could have been the word|the one likely word", text):
        assert grade.best in words
        assert weights[grade.best] > (weights[grade.guess] if grade.guess in words else 0)


def _check_verdict(grades, said):
    counted = grades[: grades.rules.max_guesses]
    won = grades.answer in [grade.guess for grade in counted]
    assert said.outcome.startswith("Solved" if won else "Lost" if grades.lost else "Not solved")
    marked = [turn for turn, grade in enumerate(grades, 1) if grade.turning_point]
    assert marked == list(map(int, re.findall(r"[Gg]uess (\d), [A-ZÉ語]", said.moment)))
    later = [grade.skill for grade in counted[1:]]
    if "slipped away" in said.summary:
        assert said.summary.startswith(f"A sure win slipped away at guess {marked[0]}")
    elif min(later, default=100) < 100:
        assert marked == [2 + later.index(min(later))]
    else:
        assert marked == ([1] if grades[0].skill < 100 and not grades[0].won else [])
    solver = [(clue.guess, clue.pattern) for clue in grades.solver_game]
    assert solver[-1][0] == grades.answer
    assert not grades.slip or grades.slip is not grades[0] or len(solver) <= len(counted)
    for turn, (guess, pattern) in enumerate(solver):
        assert pattern == plain.score(guess, grades.answer)
        assert guess in legal_after(grades, solver[:turn])


def check_claims(grades):
    """What is said of sure wins and of forced guesses, against a search of every strategy."""
    said, word_list, limit = verdict(grades), grades.word_list, grades.rules.max_guesses
    sure = BruteForce(grades.rules.hard, probes=word_list.probes)
    anything = BruteForce(grades.rules.hard, word_list.weights, loss=2)
    had_a_sure_win = []
    for turn, grade in enumerate(grades.counted):
        text, earlier = " ".join(said.guesses[turn]), clues_before(grades, turn)
        position = tuple(grade.words_before), legal_after(grades, earlier), limit - turn
        if sure.cost(*position) < inf:
            had_a_sure_win.append(grade)
        if "it was sure to win" in text:
            assert sure.cost_of(grade.best, *position) < inf
        if re.search("it was sure to win|gamble|risks a trap", text):
            assert sure.cost_of(grade.guess, *position) == inf
        if trap := re.search("no play (of familiar words )?was sure", text):
            legal = legal_after(grades, clues_before(grades, turn + 1))
            assert sure.cost(tuple(grade.words), legal, limit - turn - 1) == inf
            assert bool(trap[1]) == (word_list.probes is not None and limit - turn > 2)
        if grade.forced:
            assert anything.cost_of(grade.guess, *position) == anything.cost(*position)
    assert ("slipped away" in said.summary) == bool(grades.lost and had_a_sure_win)
    if grades.lost and had_a_sure_win:
        assert had_a_sure_win[-1].turning_point
