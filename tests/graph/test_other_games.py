import json
from pathlib import Path

import pytest

from tests.servers import run, snapshot
from wordle_graph import unload
from wordle_graph.graph.queries import library

EQUATIONS = (Path(__file__).parents[1] / "game" / "equations.txt").read_text()
PRIMES = " ".join(str(n) for n in range(101, 400) if all(n % d for d in range(2, 20)))


@pytest.mark.more
@pytest.mark.parametrize(
    ("words", "guess", "answer", "family"),
    [(EQUATIONS, "4/2=2", "2*2=4", "1*_=2"), (PRIMES, "131", "113", "1_3")],
    ids=["equations", "primes"],
)
def test_symbols(empty, cli, word_file, words, guess, answer, family):
    file = ["--words", word_file(words), "--symbols"]

    def ask(*arguments):
        return json.loads(cli(*arguments, "--format", "json").stdout)

    def query(name, **values):
        given = (f"--param={key}={value}" for key, value in values.items())
        return ask("query", name, "--list", "mine", "--symbols", *given)

    cli("load", *file, "--with-results")
    cli("optimal", *file, "--write")
    cli("play", *file, "--graph", "--answer", answer, stdin=f"{guess}\n{answer}\n")
    cli("stats", "--write", "--graded", 0)
    pattern = ask("score", guess, answer, "--symbols", "--graph")["pattern"]
    assert query("score", guess=guess, answer=answer) == [{"pattern": pattern}]
    fitting = ask("candidates", clue := f"{guess}={pattern}", *file)
    assert answer in [row["word"] for row in fitting]
    assert query("solver", clue=clue) == fitting
    for model in (1, 2):
        assert ask("candidates", clue, "--list", "mine", "--graph", "--model", model) == fitting
    assert ask("ladder", guess, answer, *file, "--graph") == ask("ladder", guess, answer, *file)

    first, second, *_ = query("path-to-word", word=answer)
    clues = f"{first['guess']}={first['pattern']}"
    assert query("next-move", clues=clues) == [{"word": second["guess"], "turn": 2}]
    values = {"clue": clue, "clues": clues, "family": family, "word": answer}
    for name in ("draw-solver", "draw-subtree", "draw-trap", "trap-breakers", "draw-model1"):
        assert query(name, **{k: v for k, v in values.items() if k in library()[name].defaults})
    assert query("favourite-openers")[0]["word"] == guess
    unload(empty, "mine")
    assert not snapshot(empty)


def test_the_mode_is_stored_and_other_games_are_not(empty, cli, word_file):
    words = ["--words", word_file("bill fill hill pill fish")]
    cli("optimal", *words, "--ultra", "--write")
    assert (
        "--write"
        in cli("query", "hardest-answers", *words, "--param", "hard=true", status=1).stderr
    )
    assert "ill" in cli("query", "hardest-answers", *words, "--param", "ultra=true").stdout
    cli("play", *words, "--ultra", "--answer", "fill", stdin="fill\n")
    cli("play", *words, "--boards", 2, "--answer", "fill,hill", stdin="fill\nhill\n")
    cli("play", *words, "--absurd", stdin="fill\n/giveup\n")
    cli("stats", "--write")
    stored = run(empty, "MATCH (n:Game|Strategy) RETURN n.hard AND n.ultra AS ultra")
    assert stored == [{"ultra": True}] * 2
    unload(empty, "mine")
    assert not snapshot(empty)
