import json
import random
from datetime import date

import pytest

from tests.league.test_grids import opened, some_days
from tests.servers import census, run, snapshot
from wordle_graph import WordList, query, unload, write_league
from wordle_graph.league.results import Result
from wordle_graph.machine import shipped
from wordle_graph.past.answers import PastAnswers, change_stored, times_number

pytestmark = pytest.mark.more

SCORES = {"Ada": "2 6 X 3 4", "O'Neil": "3 4 4 3", "Cy": "3"}
ANSWERS = [(19, "cigar"), (20, "light"), (21, "might"), (21, "tight"), (22, "moist")]


def test_the_graph_follows_the_league(empty, cli, tmp_path, monkeypatch):
    words = WordList.of("cigar light might night right tight moist", name="nyt")
    for module in ("write_back", "catalog"):  # The whole list takes long to load and unload.
        monkeypatch.setattr(f"wordle_graph.graph.{module}.bundled_list", lambda _: words)

    def ask(name, *arguments):
        found = cli("query", name, *arguments, "--format", "json").stdout
        return [tuple(row.values()) for row in json.loads(found)]

    lines = [f"{p},{n},{s}" for p, scores in SCORES.items() for n, s in enumerate(scores.split())]
    (table := tmp_path / "scores.csv").write_text("\n".join(["player,puzzle,score", *lines]))
    cli("league", "import", table)
    run(empty, "CREATE (:Player {name: 'Cy'})")
    before = snapshot(empty)
    cli("league", "--write", "--to", "2021-06-19")
    for name in ("costly-traps", "costly-letters", "unused-answers"):
        assert "wordle-graph past" in cli("query", name, status=1).stderr
    assert ask("who-beats-whom") == [
        ("Ada", "Cy", 1, 0, 0),
        ("O'Neil", "Ada", 2, 1, 1),
        ("Cy", "O'Neil", 0, 1, 0),
    ]

    change_stored(lambda _: PastAnswers.of((date(2021, 6, day), word) for day, word in ANSWERS))
    cli("league", "--write")
    assert (census(empty)["PLAYED"], census(empty)["ANSWER"]) == (10, 5)
    assert ask("costly-traps") == ask("costly-letters") == []
    found = ask("costly-traps", "--param", "games=2")
    traps = [(player, family, extra) for player, family, _, extra in found]
    assert traps == [("Ada", "_ight", 4.2), ("O'Neil", "_ight", 1)]
    letters = ask("costly-letters", "--param", "at_least=2", "--param", "top=1")
    assert letters == [("Ada", "h", 2, 2), ("O'Neil", "h", 2, 0.5)]

    cli("league", "forget", "Ada")
    cli("league", "rename", "Cy", "Ada")
    cli("league", "--write")
    assert query(empty, "who-beats-whom").rows[0]["draws"] == 1
    assert [census(empty)[kind] for kind in ("Player", "PLAYED", "Puzzle")] == [3, 5, 4]
    unload(empty, "nyt")
    assert snapshot(empty) == before


def pasted(database, name):
    return run(database, (shipped("cypher") / f"{name}.cypher").read_text(encoding="utf-8"))


def test_openers_are_stored_and_replaced(empty):
    def write(**openers):
        pairs = [(player, day) for player in openers for day in days]
        write_league(empty, [opened(p, day, openers[p], days[day]) for p, day in pairs])
        return [tuple(row.values()) for row in query(empty, "same-opener").rows]

    days = some_days(random.Random(2), 30)
    change_stored(lambda _: PastAnswers(days))
    assert write(Ada="crane", Bea="trace", Cy="moist") == [("Ada", "crane", "Bea", "trace", 4)]
    assert write(Ada="moist", Bea="trace", Cy="moist") == [("Ada", "moist", "Cy", "moist", 5)]
    assert census(empty)["OPENER"] == 3
    assert pasted(empty, "same-opener")[0]["shared_letters"] == 5
    costs = [Result("Ada", times_number(d), 5 if "e" in w else 3, False) for d, w in days.items()]
    write_league(empty, costs)
    assert pasted(empty, "costly-letters")[0]["letter"] == "e"
    assert "OPENER" not in census(empty)
    unload(empty, "nyt")
    assert not snapshot(empty)
