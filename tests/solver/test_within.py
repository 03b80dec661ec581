"""The best chance of winning early, against brute force."""

import json

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import BruteForce, varied_lists
from tests.seeded import examples
from wordle_graph import WordList, advise, best_within, bundled_list
from wordle_graph.rules import MODES, Rules

LOSS = 10**15
"""Python's numbers don't overflow, so this is far above any total of guesses."""


class Chances:
    """Brute force on the position after some clues."""

    def __init__(self, word_list, mode, within, clues=()):
        hard = "ultra" if mode == "ultra" else mode == "hard"
        self.force = BruteForce(hard, word_list.weights, word_list.probes, LOSS)
        self.words = tuple(plain.fitting(word_list.weights, clues))
        self.legal = tuple(
            word for word in word_list.words if all(self.force.allows(word, *c) for c in clues)
        )
        self.left = within - len(clues)

    def best(self):
        return self._chance(self.force.cost(self.words, self.legal, self.left))

    def of(self, guess):
        return self._chance(self.force.cost_of(guess, self.words, self.legal, self.left))

    def _chance(self, cost):
        return pytest.approx(1 - cost // LOSS / self.force.weigh(self.words), abs=1e-12)


@settings(max_examples=examples(300))
@given(varied_lists(most=20), st.sampled_from(MODES), st.integers(1, 4), st.data())
def test_the_chances_are_those_of_brute_force(word_list, mode, left, data):
    words, answers = st.sampled_from(word_list.words), st.sampled_from(word_list.answers)
    guess, answer = data.draw(st.tuples(words, answers))
    clues = [(guess, plain.score(guess, answer))] if guess < answer else []
    within, options = left + len(clues), Rules(mode).options
    chances = Chances(word_list, mode, within, clues)

    best = best_within(within, word_list, clues=plain.written(clues), jobs=1, **options)
    assert (best.chance, best.chance, best.proven) == (
        chances.best(),
        chances.of(best.opener),
        True,
    )
    assert best.games == len(chances.words)
    assert word_list.weighted or best.chance == best.wins / best.games

    advice = advise(plain.written(clues), word_list, within=within, top=3, **options)
    figures = [each.chance_within for each in advice.suggestions]
    assert figures == [chances.of(each.word) for each in advice.suggestions]
    assert figures == sorted(figures, reverse=True)
    assert (figures[0], advice.proven) == (chances.best(), True)

    opener = data.draw(st.sampled_from(chances.legal))
    fixed = best_within(within, word_list, opener, clues=plain.written(clues), **options)
    assert fixed.chance == chances.of(opener)

    usual = advise(plain.written(clues), word_list, **Rules(mode, within).options)
    first = usual.suggestions[0]
    assert first.chance_within == (chances.of(first.word) if usual.at_risk else None)


def test_a_list_large_enough_for_ceilings_wins_as_many_as_it_can_tell_apart():
    """With two guesses left, a group adds the most groups that any guess makes of it."""
    answers = bundled_list().answers[::12]
    word_list = WordList.of(answers)
    colours = {guess: [plain.score(guess, word) for word in answers] for guess in answers}

    def wins(opener):
        groups = {}
        for number, pattern in enumerate(colours[opener]):
            groups.setdefault(pattern, []).append(number)
        return sum(
            max(len({row[number] for number in group}) for row in colours.values())
            for group in groups.values()
        )

    best = best_within(3, word_list)
    assert best.wins == wins(best.opener) == max(map(wins, answers))


def test_weights_at_their_largest_do_not_overflow():
    words = [f"{letter}ill" for letter in "bdfghkmp"]
    weights = dict.fromkeys(words, 10**8) | {"pill": 3 * 10**8}
    word_list = WordList.of(words).with_weights(weights)
    assert best_within(3, word_list).chance == 0.5
    assert advise((), word_list, within=3).suggestions[0].chance_within == pytest.approx(0.5)


def test_the_commands(cli):
    best = json.loads(cli("optimal", "--within", 3, "--opener", "tarse", "--format", "json").stdout)
    figures = {"games": 2309, "wins": 1399, "chance": 1399 / 2309}
    assert best == {"opener": "tarse", **figures, "proven": True}
    assert "trace: wins 150 of 2,309 games within 2" in cli("optimal", "--within", 2).stdout
    assert "wins in time" in cli("solve", "crane=bygbb", "--within", 3, "--no-today").stdout
    at_risk = cli("solve", "--hard", "--no-today", "match=bgggg", "patch=bgggg", "latch=bgggg")
    assert "in 3 more guesses or fewer is 75%" in " ".join(at_risk.stdout.split())


@pytest.mark.parametrize("command", ["optimal", "solve"])
@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("--within 0", 2, "--within"),
        ("--within 7", 1, "from 1 to the guess limit, 6"),
        ("--within 1 crane=bbbbb", 1, "counts the clues too"),
        ("--within 3 --absurd", 2, "not both"),
    ],
)
def test_bad_values(cli, command, arguments, status, said):
    assert said in cli(command, *arguments.split(), "--no-today", status=status).stderr


@pytest.mark.parametrize("opener", [None, "aback"])
def test_a_search_that_is_stopped_at_once_gives_real_play(opener):
    word_list = WordList.of(bundled_list().answers[::12])
    quick, best = (best_within(3, word_list, opener, time_limit=limit) for limit in (0, None))
    assert (quick.proven, best.proven) == (False, True)
    assert best.wins - 15 < quick.wins <= best.wins


def test_advice_that_runs_out_of_time_is_never_worse_than_the_usual(monkeypatch):
    for limit in ("ADVICE_SECONDS", "RUNNER_UP_SECONDS"):
        monkeypatch.setattr(f"wordle_graph.solver.within.{limit}", 0)
    safe = advise("crane=bbbbg", hard=True, within=6, top=200)
    assert (safe.proven, {each.chance_within for each in safe.suggestions}) == (True, {1})
    hurried, usual = (
        advise("crane=bbbbb", hard=True, within=4),
        advise("crane=bbbbb", hard=True, max_guesses=4),
    )
    assert (hurried.proven, hurried.suggestions[0].word) == (False, usual.suggestions[0].word)


@pytest.mark.slow
def test_the_best_opener_for_three():
    best = best_within(3)
    assert (best.opener, best.wins, best.proven) == ("tarse", 1399, True)
