"""Final letters, dotless I and folded accents give the same in the graph as in process."""

import json

import pytest

from tests.servers import run, snapshot
from wordle_graph import score_in_graph, unload
from wordle_graph.graph.queries import library

GAMES = {
    "Greek": ("λογος σοφια σοφος λοφος σωσμα", [], "ΣΟΦΙΑ", "ΛΟΓΟΣ", "λοφοσ"),
    "Hebrew": ("שלום מלון חלום חלון מולש", [], "מלון", "שלום", "חלונ"),
    "Turkish": ("kızıl kızım kilit kılıç kızıç", ["--language", "tr"], "KİLİT", "KIZIL", "KILIÇ"),
    "Portuguese": ("avião órgão orgia opção orgio", ["--fold-accents"], "AVIÃO", "Órgão", "orgía"),
}


@pytest.mark.parametrize("language", GAMES)
def test_a_list_in_the_graph(empty, cli, word_file, language):
    words, spelling, guess, answer, other = GAMES[language]
    options = ["--words", word_file(words), *spelling]

    def ask(*arguments):
        return json.loads(cli(*arguments, "--format", "json").stdout)

    def query(name, **values):
        return ask("query", name, *options, *(f"--param={k}={v}" for k, v in values.items()))

    cli("network", "--write", *options)
    cli("optimal", "--write", *options)
    scored = ask("score", guess, answer, *spelling)
    assert ask("score", guess, answer, *spelling, "--graph") == scored
    assert query("score", guess=guess, answer=answer) == [{"pattern": scored["pattern"]}]
    for clue in (f"{guess}={scored['pattern']}", f"{answer}={'g' * len(answer)}"):
        fitting = ask("candidates", clue, *options)
        assert scored["answer"] in [row["word"] for row in fitting]
        for model in (1, 2):
            assert ask("candidates", clue, *options, "--graph", "--model", model) == fitting
        assert query("solver", clue=clue) == fitting
    if not spelling:  # As pasted, a file finds the final letters of a stored word.
        assert run(empty, library()["solver"].cypher, clue=clue, list="mine") == fitting
        pasted = run(empty, library()["score"].cypher, guess=guess, answer=answer)
        assert pasted == [{"pattern": scored["pattern"]}]
    found = ask("ladder", answer, other, *options)
    assert found["words"]
    assert ask("ladder", answer, other, *options, "--graph") == found
    assert [row["word"] for row in query("ladder", start=answer, goal=other)] == found["words"]
    assert found["words"][1] in [row["word"] for row in query("one-letter-apart", word=answer)]
    assert query("path-to-word", word=answer)[-1]["guess"] == scored["answer"]
    assert len(query("hardest-answers")) == 5
    assert sum(row["count"] for row in query("letter-pairs", top=99)) == 5 * (len(answer) - 1)
    unload(empty, "mine")
    assert not snapshot(empty)


def test_final_letters_need_no_list_in_the_commands(database):
    assert score_in_graph(database, "σοφια", "ΛΟΓΟΣ") == "ygbbb"
