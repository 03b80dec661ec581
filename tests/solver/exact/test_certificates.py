"""The checker accepts what `optimal` writes, and nothing that is false."""

import hashlib
import runpy
import subprocess
import sys
from math import inf
from pathlib import Path

import pytest
from hypothesis import assume, given, settings, strategies as st

from tests.brute_force import BruteForce, score, varied_lists
from tests.seeded import examples
from tests.solver.exact.lists import english
from wordle_graph import WordList, optimal

SCRIPT = Path(__file__).parents[3] / "scripts" / "check_certificate.py"
check = runpy.run_path(str(SCRIPT))["check"]


@pytest.fixture(scope="module")
def certify(tmp_path_factory):
    path = tmp_path_factory.mktemp("proofs") / "proof.txt"

    def certify(word_list, opener=None, **options):
        path.unlink(missing_ok=True)
        best = optimal(word_list, opener, certificate=path, jobs=1, **options)
        return best, path.read_text(encoding="utf-8").splitlines() if best.total else []

    return certify


def accepted(lines):
    """With the checksum and the count of claims made right, as a forger would."""
    digest = hashlib.sha256("\n".join(lines[2:8]).encode()).hexdigest()
    sums = [f"sha256 {digest}", f"claims {sum('>=' in line for line in lines)}"]
    try:
        return bool(check("\n".join([*lines[:8], *sums, *lines[10:]])))
    except (ValueError, LookupError):
        return False


@settings(max_examples=examples(120))
@given(varied_lists(most=16), st.booleans(), st.integers(2, 6))
def test_a_total_is_accepted_and_its_neighbours_are_not(certify, word_list, hard, limit):
    best, lines = certify(word_list, hard=hard, max_guesses=limit)
    brute = BruteForce(hard, word_list.weights, word_list.probes)
    assert (best.total or inf) == brute.cost(tuple(word_list.weights), word_list.words, limit)
    assume(lines)
    assert check("\n".join(lines)).startswith(f"{best.total} is the least")
    for wrong in (best.total - 1, best.total + 1):
        assert not accepted([f"total {wrong}", *lines[1:]])


@settings(max_examples=examples(120))
@given(varied_lists(most=16), st.booleans(), st.integers(3, 5), st.randoms())
def test_a_worse_tree_is_not_proven_best_by_any_claims(certify, word_list, hard, limit, rng):
    """The true claims of both proofs are offered, and the first is raised to the worse total."""
    best, proof = certify(word_list, hard=hard, max_guesses=limit)
    opener = rng.choice(sorted(word_list.weights))
    worse, lines = certify(word_list, opener, hard=hard, max_guesses=limit)
    assume(lines)
    assert accepted(lines)
    claims = [line for line in proof if ">=" in line]
    assert accepted([*lines[:4], "openers", *lines[5:], *claims]) == (worse.total == best.total)


@settings(max_examples=examples(80))
@given(varied_lists(most=16), st.booleans(), st.randoms())
def test_a_claim_that_is_false_fails(certify, word_list, hard, rng):
    _, lines = certify(word_list, hard=hard, max_guesses=5)
    guess, answer = rng.choices(sorted(word_list.weights), k=2)
    assume(lines and guess != answer)
    clue = f"{guess}={score(guess, answer)}"
    cost = optimal(word_list, clues=clue, hard=hard, max_guesses=5, jobs=1).total
    assume(cost)
    assert not accepted([*lines, f"{clue} >= {cost + 1}"])


@pytest.mark.parametrize(("seed", "hard", "limit"), [(0, False, 6), (1, True, 4), (2, True, 6)])
def test_a_missing_claim_or_a_changed_list_is_refused(certify, seed, hard, limit):
    _, lines = certify(english(seed, "er", 40, 150), hard=hard, max_guesses=limit)
    claims = [line for line in lines if ">=" in line]
    assert len(claims) > 5
    assert accepted(lines)
    needed = [not accepted([line for line in lines if line != gone]) for gone in claims[-12:]]
    assert sum(needed) > len(needed) / 2
    with pytest.raises(ValueError, match="a claim is missing"):
        check("\n".join(lines[:-1]))
    with pytest.raises(ValueError, match="the words were changed"):
        check("\n".join([*lines[:7], lines[7] + " zzzzz", *lines[8:]]))


def test_a_better_probe_undoes_the_proof_whatever_the_checksum(certify):
    _, lines = certify(WordList.of(["bat", "cat", "hat", "mat"]))
    assert accepted([*lines[:7], lines[7] + " zzz", *lines[8:]])
    assert not accepted([*lines[:7], lines[7] + " bch", *lines[8:]])


@pytest.mark.parametrize(
    "arguments", ["--opener parse,clint", "crane=bbbby --hard --date 2026-01-01"]
)
def test_the_command_and_the_script(cli, tmp_path, arguments):
    cli("optimal", *arguments.split(), "--certificate", path := tmp_path / "proof.txt")
    total = path.read_text().split()[1]
    assert check(path.read_text()).startswith(f"{total} is the least")
    if "--hard" in arguments:
        path.write_text(path.read_text().replace(f">= {total}", f">= {total}0"))
        done = subprocess.run([sys.executable, SCRIPT, path], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (1, f"Not proven: this claim fails: >= {total}0\n")


def test_words_too_long_for_their_colours_to_be_numbered_are_refused(certify):
    _, lines = certify(WordList.of(["bat", "cat"]))
    assert not accepted(
        [line.replace("at", "at" + "x" * 17) if n > 1 else line for n, line in enumerate(lines)]
    )


def test_what_has_no_certificate(cli, tmp_path):
    command = ["optimal", "--certificate", tmp_path / "proof.txt"]
    assert "not ultra-hard mode" in cli(*command, "--ultra", status=1).stderr
    assert "no certificate" in cli(*command, "--max-guesses", 2).stderr
    assert not list(tmp_path.glob("proof*"))


def test_the_checker_is_short_and_stands_alone():
    text = SCRIPT.read_text(encoding="utf-8")
    assert len(text.splitlines()) < 200
    assert "wordle_graph" not in text


@pytest.mark.slow
@pytest.mark.timeout(3600)
def test_every_opener_of_the_original_list(cli, tmp_path):
    cli("optimal", "--list", "original", "--certificate", tmp_path / "proof.txt")
    assert check((tmp_path / "proof.txt").read_text()).startswith("7920 is the least")


def test_a_word_that_is_listed_twice_is_refused():
    text = (Path(__file__).parents[2] / "inputs" / "certificate-repeated-word.txt").read_text()
    with pytest.raises(ValueError, match="a word is listed twice"):
        check(text.strip())


def test_the_summary_says_that_a_proof_is_for_weights(certify):
    pets = WordList.of(["bat", "cat", "hat"])
    even, weighted = (certify(each)[1] for each in (pets, pets.with_weights({"bat": 3, "cat": 1})))
    assert "weight" not in check("\n".join(even))
    assert "least weighted total" in check("\n".join(weighted))
