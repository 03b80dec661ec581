"""`past --write`."""

from datetime import date

from wordle_graph import PastAnswers, write_puzzles
from wordle_graph.past.answers import store_path

DAYS = "2021-06-19,cigar\n2021-06-20,rebut"
PUZZLES = "MATCH (p:Puzzle)-[:ANSWER]->(w) RETURN p.number AS n, w.name AS word ORDER BY n"


def test_the_days_reach_the_graph_once(cli, empty):
    cli("past", "import", "-", "--write", stdin=DAYS)
    cli("past", "status", "--write")
    assert cli("query", PUZZLES, "--format", "csv").stdout == "n,word\n0,cigar\n1,rebut\n"
    day = date(2021, 6, 19)
    write_puzzles(empty, PastAnswers.of([(day, "cigar"), (day, "sissy")]))
    assert sorted(row["word"] for row in empty.read(PUZZLES)) == ["cigar", "rebut", "sissy"]
    write_puzzles(empty, {day: "sissy"})
    assert [row["word"] for row in empty.read(PUZZLES)] == ["sissy", "rebut"]


def test_the_database_is_checked_first(cli):
    cli("past", "import", "-", "--write", stdin=DAYS, status=1)
    assert not store_path().exists()
