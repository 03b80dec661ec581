"""`query` with Cypher of the user's own."""

import csv
import io
import json
import signal
import subprocess
import sys
import time
import tracemalloc
from itertools import islice

import networkx
import pytest

from tests.servers import value
from wordle_graph import WordleGraphError, WordList, load, query
from wordle_graph.graph.queries import stream_query

ENDLESS = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b "
RUNNING = "SHOW TRANSACTIONS YIELD metaData WHERE metaData.wordle_graph IS NOT NULL RETURN count(*)"


def test_own_queries(database, cli):
    text = "RETURN $n + 1 AS n, $text AS text, date('2026-01-02') AS day"
    result = cli("query", text, "--param", "n=1", "--param", "text==1+[b]\x1b", "--format", "csv")
    assert result.stdout == "n,text,day\n2,'=1+[b]\x1b,2026-01-02\n"
    assert "[b]\\x1b" in cli("query", "RETURN $text", "--param", "text=[b]\x1b").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["query", "CREATE (:Intruder)"], "read-only"),
        (["query", "CREATE USER eve SET PASSWORD 'long-enough'"], "read-only"),
        (["query", "RETURN ("], "Neo4j says"),
        (["query", "RETURN $missing"], "--param missing="),
        (["query", "// nothing\n;"], "empty"),
        (["query", "absent/q.cypher"], "absent/q.cypher"),
        (["query", "RETURN date('+10000-01-01')"], "toString()"),
        (["query", "RETURN {days: [date('+10000-01-01')]}"], "toString()"),
        (["query", "score", "--param", "guess=cran"], "must match"),
        (["query", "hubs", "--param", "top=-1"], "whole number"),
        (["query", "ladder", "--param", "tier=best"], "no tier"),
        (["query", "trap-breakers", "--param", "family=light"], "_ight"),
        (["query", "anagram"], "no query is called"),
        (["query", "anagrams", "--param", "wrod=x"], "no parameter wrod"),
        (["query", "anagrams", "--list", "absent"], "wordle-graph load"),
        (["lists", "--database", "absent"], "--database"),
    ],
)
def test_failures_are_one_line(database, cli, arguments, message):
    [line] = cli(*arguments, status=1).stderr.splitlines()
    assert message in line


@pytest.mark.parametrize("command", [["candidates", "--graph"], ["query", "letter-frequency"]])
def test_an_unloaded_or_changed_list_is_not_read(empty, cli, word_file, command):
    options = [*command, "--words", word_file("crane", "changing")]
    assert "wordle-graph load" in cli(*options, status=1).stderr
    load(empty, WordList.of(["slate"], name="changing"))
    assert "--replace" in cli(*options, status=1).stderr


def test_json_has_no_infinity(database, cli):
    assert json.loads(cli("query", "RETURN [1.0 / 0] AS x", "--format=json").stdout) == [
        {"x": ["inf"]}
    ]


def test_cypher_from_a_file_or_stdin(database, cli, tmp_path, monkeypatch):
    text = "\ufeff// Why; not?\r\nRETURN /* $no */ 'é;' AS x;\r\n// The end.\r\n"
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "score.cypher"
    file.write_bytes(text.encode())
    assert (
        cli("query", "./score.cypher").stdout == cli("query", "-", stdin=text).stdout == "x\né;\n"
    )
    assert cli("query", "score.cypher").stdout == "pattern\nbbbgg\n"
    assert query(database, file).rows == [{"x": "é;"}]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_of_ones_own_takes_parameters(cli, tmp_path, ending):
    lines = ["// Mine.", "WITH 1 AS top  // Edit these values.", "RETURN top, $word"]
    (file := tmp_path / "mine.cypher").write_text(ending.join(lines), newline="")
    shown = cli("query", file, "--param=top=7", "--param=word=it's", "--show").stdout
    assert shown.splitlines()[1:] == [lines[1].replace("1", "7"), "RETURN top, 'it\\'s'"]


@pytest.mark.parametrize("name", ["mum's words", 'a\\b "c" 5 AS x', "tab\there"])
def test_what_show_printed_runs_from_a_file(database, cli, tmp_path, name):
    load(database, WordList.of(["least", "steal"], name=name))
    (tmp_path / "settings.toml").write_text('list = "original"')
    file = tmp_path / "shown.cypher"
    file.write_text(cli("query", "anagrams", "--list", name, "--show").stdout)
    assert cli("query", file, "--format=csv").stdout == "word,tier\nsteal,answer\n"
    assert "least" in cli("query", file, "--param=word=steal").stdout


def test_output_loses_nothing(database, cli):
    table = cli("query", "RETURN 0.00004 AS a, 1.0 / 3 AS b, 1e-30 AS c").stdout
    assert table.split()[3:] == ["0.00004", "0.3333333333333333", "1e-30"]
    text = cli("query", "RETURN 'a\\rb' AS x, 1 AS y", "--format", "csv").stdout_bytes.decode()
    assert list(csv.reader(io.StringIO(text, newline=""))) == [["x", "y"], ["a\rb", "1"]]
    [row] = query(database, "RETURN datetime('2026-01-02T03:04[Europe/Paris]') AS t").rows
    assert row["t"].endswith("+01:00[Europe/Paris]")


def test_a_relationship_has_its_ends(database, cli):
    load(database, WordList.of(["crane"], name="ends"))
    cypher = "MATCH ({name: 'crane'})-[r:POS0]->() RETURN r"
    [row] = json.loads(cli("query", cypher, "--format", "json").stdout)
    assert row["r"]["start"] == {
        "labels": ["Word", "Answer"],
        "properties": {"name": "crane", "managed": True},
    }
    assert row["r"]["end"]["properties"]["char"] == "c"
    backwards = "MATCH p = (:Char)<-[:POS0]-({name: 'crane'}) RETURN p"
    assert 'name: "c"})<-[:POS0]-(:Word:Answer {' in cli("query", backwards).stdout


def test_plans_and_warnings(database, cli):
    assert cli("query", "EXPLAIN RETURN 1 AS x").stdout.count("ProduceResults") == 1
    profiled = cli("query", "PROFILE RETURN 1 AS x", "--format", "json")
    assert json.loads(profiled.stdout) == [{"x": 1}]
    assert "DB Hits" in profiled.stderr
    assert "Wrod" in cli("query", "MATCH (w:Wrod) RETURN w").stderr


def test_a_result_travels(database):
    load(database, WordList.of(["geese"], name="plotted"))
    table = query(
        database, "PROFILE MATCH p = (w:Word {name: 'geese'})-->(:Char) RETURN p, '<b>' AS x"
    )
    assert table.to_df().x.tolist() == ["<b>"] * 5
    graph = table.to_networkx()
    assert sorted(name for _, name in graph.nodes(data="name")) == ["e", "g", "geese", "s"]
    assert sorted(kind for *_, kind in graph.edges(data="type")) == [f"POS{i}" for i in range(5)]
    assert f"Total database accesses: {table.db_hits}," in table.plan
    assert table.profile[0]["operator"] == "ProduceResults"
    assert "<td>&lt;b&gt;</td>" in table._repr_html_()
    assert query(database, "RETURN 1").db_hits is None


def test_a_write_reports_its_changes_and_its_nodes_export(database, cli, tmp_path):
    create = """
        CREATE p = (:Note {id: 1, x: [1], name: $text})-[:SEES {at: 1.5}]->(:Note:Old {x: 2})
        RETURN p"""
    file = tmp_path / "notes.graphml"
    said = cli("query", create, "--param=text=a\x01<b>", "--write", "--graphml", file).stderr
    assert "nodes created: 2, relationships created: 1, properties set: 5" in said
    graph = networkx.read_graphml(file)
    [(start, end, link)] = graph.edges(data=True)
    assert graph.nodes[start] == {
        "stored_id": 1,
        "x": "[1]",
        "name": "a\\x01<b>",
        "label": "a\\x01<b>",
        "labels": "Note",
    }
    assert (graph.nodes[end]["x"], link["type"], link["at"]) == ("2", "SEES", 1.5)
    assert "values only" in cli("query", "RETURN 1", "--graphml", file, status=1).stderr
    with stream_query(database, "UNWIND range(1, 5000) AS n CREATE (:Note) RETURN n", write=True):
        pass  # Rows that nobody reads undo nothing.
    removed = query(database, "MATCH (n:Note) DETACH DELETE n", write=True)
    assert removed.changes == {"nodes_deleted": 5002, "relationships_deleted": 1}


def test_plots(database, cli, tmp_path):
    load(database, WordList.of(["geese"], name="plotted"))
    picture = tmp_path / "geese.svg"
    result = cli("query", "draw-model2", "--list", "plotted", "--plot", picture, "--format=json")
    assert len(json.loads(result.stdout)) == 5
    assert all(f"<!-- {text} -->" in picture.read_text() for text in ("geese", "g", "POS3"))
    cli("query", "MATCH (w:Word {name: 'geese'}) RETURN w", "--plot", tmp_path / "one.png")
    assert (tmp_path / "one.png").read_bytes().startswith(b"\x89PNG")
    assert "no nodes" in cli("query", "RETURN 1", "--plot", picture, status=1).stderr


def wait_until_running(database, count):
    deadline = time.monotonic() + 60
    while value(database, RUNNING) != count:
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_rows_stream_in_bounded_memory_and_leaving_ends_the_query(database):
    tracemalloc.start()
    with stream_query(
        database, ENDLESS + "RETURN b, reduce(s = 'x', i IN range(1, 11) | s + s) AS text"
    ) as rows:
        assert sum(row["b"] for row in islice(rows, 20_000)) == 20_000 * 20_001 // 2
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000 * 2048 / 2
    wait_until_running(database, 0)


def test_a_time_out_ends_the_query(database):
    with pytest.raises(WordleGraphError, match=r"timed out after 0\.3 s"):
        query(database, ENDLESS + "RETURN sum(a * b % 7)", timeout=0.3)
    wait_until_running(database, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_one_ctrl_c_ends_the_query(database):
    command = [sys.executable, "-m", "wordle_graph", "query", ENDLESS + "RETURN sum(a * b % 7)"]

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as client:
        wait_until_running(database, 1)
        client.send_signal(signal.SIGINT)
        assert client.communicate(timeout=30)[1].strip() == b"Aborted!"
    wait_until_running(database, 0)


def test_a_write_whose_rows_can_not_be_shown_says_that_it_wrote(empty, cli):
    cypher = "CREATE (:Mine) RETURN date({year: 99999}) AS day"
    assert "was committed (nodes created: 1" in cli("query", "--write", cypher, status=1).stderr
    assert value(empty, "MATCH (n:Mine) DELETE n RETURN count(*)") == 1


@pytest.mark.parametrize(
    "command",
    [
        ":param start => 'zeb';",
        "// Mine.\n:param start => 'zeb'  // No semicolon.",
        ':params {"start": "zeb", "unused": [1, {"a": ";"}]};',
        ":param {\n  start: toLower('Z' + 'EB'),\n};\n:param top: 3",
        ":param start => 'cra';\r\n:param start => 'zeb';\r",
    ],
)
def test_a_file_may_start_with_browsers_param(original, cli, tmp_path, command):
    question = "MATCH (w:Answer) WHERE w.name STARTS WITH $start RETURN w.name AS word;"
    (file := tmp_path / "mine.cypher").write_text(f"{command}\n{question}\n")
    assert cli("query", file).stdout.split() == ["word", "zebra"]
    assert cli("query", file, "--param", "start=zes").stdout.split() == ["word", "zesty"]
    assert cli("query", cli("query", file, "--show").stdout).stdout.split() == ["word", "zebra"]
