"""The files in cypher/, the course and the notebook, after `load --with-results`."""

import json
from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path

import nbformat
import networkx
import pytest
from nbclient import NotebookClient
from neo4j import GraphDatabase

from tests import brute_force, plain
from tests.servers import census, neo4j_browser, run, snapshot, value, wipe
from wordle_graph import (
    Game,
    WordleGraphError,
    bundled_list,
    check_lesson,
    difficulty,
    disjoint_sets,
    familiar_words,
    lessons,
    load,
    query,
    unload,
    word_network,
)
from wordle_graph.graph.course import serve_guide
from wordle_graph.graph.queries import ladder_in_graph, library, query_cypher
from wordle_graph.graph.write_back import write_games, write_league, write_puzzles
from wordle_graph.ladders.search import Ladder, ladder
from wordle_graph.league.results import Result
from wordle_graph.machine import shipped
from wordle_graph.strategy import stored_strategy

pytestmark = pytest.mark.more

NYT = bundled_list()
TREE = stored_strategy("nyt", False)
BRIDGES = [("soots", 0.01003), ("spred", 0.00829)]
"""As igraph gives them too."""
DAYS = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "alarm", date(2026, 2, 2): "cigar"}
TRAP_DAYS = {date(2021, 7, 1 + n): word for n, word in enumerate(["light", "might", "tight"])}
LEAGUE = [Result("A", puzzle, 6 if puzzle else 2, False) for puzzle in (0, 12, 13, 14)]
LEAGUE += [Result("B", 0, 3, False)]


@pytest.fixture(scope="module")
def nyt(neo4j, tmp_path_factory):
    """Afterwards it checks that `unload` knows all that was stored."""
    wipe(neo4j)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLE_GRAPH_HOME", str(tmp_path_factory.mktemp("home")))
        assert load(neo4j, NYT, with_results=True)
    game = Game(NYT, "moist")
    for word in ("crane", "moist"):
        game.guess(word)
    write_games(neo4j, [game])
    write_puzzles(neo4j, {**DAYS, date(2022, 1, 1): "zzzzz", date(2022, 1, 2): "yyyyy"})
    write_puzzles(neo4j, TRAP_DAYS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLE_GRAPH_HOME", str(tmp_path_factory.mktemp("home")))
        write_league(neo4j, LEAGUE)
    yield neo4j
    assert unload(neo4j, "nyt").words == len(NYT)
    assert not snapshot(neo4j)


@pytest.fixture
def ask(nyt):
    return lambda name, **values: query(nyt, name, values).rows


def pasted(database, name, **values):
    """With its values edited, and none of the checks of `query`."""
    found = library()[name]
    return run(database, found.cypher, **found.defaults | values)


def problem(rows):
    said = [cell for row in rows for cell in row.values() if str(cell).startswith("Problem: ")]
    assert not said or len(rows) == 1
    return "".join(said)


def drawn(rows):
    """The captions of the nodes in the rows' paths, by id, and the graph that they form."""
    graph = networkx.Graph()
    for path in (row["path"] for row in rows):
        graph.add_nodes_from((node.id, node["properties"]) for node in path["nodes"])
        graph.add_edges_from((link["start"].id, link["end"].id) for link in path["relationships"])
    return sorted(name for _, name in graph.nodes(data="name")), graph


# These two need weeks of a league, so test_league.py pastes them.
@pytest.mark.parametrize("name", sorted(library().keys() - {"costly-letters", "same-opener"}))
def test_every_file_runs_as_pasted(nyt, name):
    text = (shipped("cypher") / f"{name}.cypher").read_text(encoding="utf-8")
    rows = run(nyt, text)
    assert 0 < len(rows) <= 1000  # Neo4j Browser shows no more,
    if name.startswith("draw-"):
        assert 1 < len(drawn(rows)[0]) <= 300  # and draws no more.
    assert not problem(rows)
    parses_a_clue = "clue" in library()[name].defaults
    assert ("Problem" in text) == parses_a_clue
    assert len(text.splitlines()) <= (60 if parses_a_clue else 30)
    assert text.isascii()
    assert query_cypher(name) == text.rstrip()
    assert query(nyt, name).rows == rows


def test_every_query_fails_when_its_list_is_not_loaded(ask):
    for name in (name for name, found in library().items() if "list" in found.defaults):
        with pytest.raises(WordleGraphError, match="not loaded"):
            ask(name, list="NYT")


@pytest.mark.parametrize("name", ["solver", "draw-solver", "unused-answers", "best-guess"])
def test_a_pasted_file_catches_every_bad_clue(nyt, name):
    bad = "crane=xygxx crane=bygb cran=bygb crane cr4ne=bygbb cr4ne=bybbb crane=bygbbb =bygbb"
    for clue in [*bad.split(), "C a l!", "C a crane=bbbbb l! i! H", "c=g r=b a=b n=b e=b"]:
        assert "as crane=bygbb" in problem(pasted(nyt, name, clue=clue)), clue


@pytest.mark.parametrize(
    ("names", "values", "message"),
    [
        ("solver best-guess", {"clue": "cran=bygb"}, "with 5 letters"),
        ("ladder draw-ladder", {"tier": "answers"}, "answers"),
        ("ladder draw-ladder", {"goal": "qqqqq"}, "qqqqq is not in the list nyt"),
        ("next-move draw-subtree path-to-word hardest-answers", {"opener": "crane"}, "with TARSE"),
        ("next-move draw-subtree", {"clues": "crane=bbbbb"}, "opens with TARSE, not CRANE"),
        ("next-move", {"clues": "crane=bbbbb", "opener": "tarse"}, "clues start with CRANE"),
        ("next-move draw-subtree", {"clues": "tarse=bbbbb crony=bbbbb"}, "2 is GODLY, not CRONY"),
        ("next-move", {"clues": "ggggy"}, "no answer gives"),
        ("next-move", {"clues": "ggggg"}, "has won"),
        ("next-move", {"ultra": True}, "optimal --write --ultra"),
        ("neighbourhood draw-neighbourhood draw-model1 similar-words", {"word": "qq"}, "qq is not"),
        ("path-to-word", {"word": "tarse"}, "not among the answers"),
        ("draw-neighbourhood", {"steps": 4}, "from 1 to 3"),
        ("draw-trap trap-breakers", {"family": "light"}, "one open place"),
        ("unused-letters words-in-most-sets", {"size": 4}, "--size 4"),
        ("score", {"guess": "cran"}, "length|letters"),
    ],
)
def test_a_query_says_what_is_wrong(ask, names, values, message):
    for name in names.split():
        with pytest.raises(WordleGraphError, match=message):
            ask(name, **values)


def test_a_pasted_clue_takes_spaces_and_capitals(nyt):
    clues = "crane=bygbb STAIR=BBGBY"
    assert [row["word"] for row in pasted(nyt, "solver", clue=clues)] == NYT.candidates(clues)
    assert pasted(nyt, "solver", clue="crane=ggggy") == []


def test_the_best_guess_is_pythons_and_solves_a_game(ask):
    clues = ["crane=bbbbb"]
    while rows := ask("best-guess", clue=" ".join(clues)):
        left = [word for word in NYT.candidates(clues) if word in NYT.answers]
        figures = {word: brute_force.measures(word, left, 1)["mean_left"] for word in left}
        assert {row["word"]: row["mean_left"] for row in rows} == pytest.approx(figures)
        assert rows == sorted(rows, key=lambda row: (row["mean_left"], row["word"]))
        if (best := rows[0]["word"]) == "mummy":
            break
        clues.append(f"{best}={plain.score(best, 'mummy')}")
    assert (best, len(clues) < 6) == ("mummy", True)


def test_answers_and_familiar_words_are_marked(nyt, ask):
    assert sorted(value(nyt, "MATCH (w:Answer) RETURN collect(w.name)")) == list(NYT.answers)
    marked = value(nyt, "MATCH (w)-[:IN_LIST {familiar: true}]->() RETURN collect(w.name)")
    assert set(marked) == familiar_words(NYT)
    assert {word for row in ask("communities") for word in row["hubs"]} <= set(marked)


def test_the_solver_starts_from_the_letters(nyt):
    table = query(nyt, "PROFILE " + query_cypher("solver", {"clue": "crane=bygbb"}))
    assert [row["word"] for row in table.rows] == NYT.candidates("crane=bygbb")
    assert table.db_hits < 120_000


def test_drawings_hold_what_was_asked_for(ask):
    near = networkx.single_source_shortest_path_length(word_network(), "graph", 3)
    assert drawn(ask("draw-neighbourhood", steps=3))[0] == sorted(near)
    rows, fitting = ask("draw-solver", clue="crane=bbbbb"), NYT.candidates("crane=bbbbb")
    assert {row["shown"] for row in rows} == {f"25 of {len(fitting)}"}
    assert {NYT.tiers[row["word"]] for row in rows} == {"answer"}


def test_the_words_that_ladders_pass_through(ask):
    assert [(row["word"], round(row["betweenness"], 6)) for row in ask("bridges", top=2)] == BRIDGES


def test_browser_marks_no_file_with_a_warning(nyt):
    """Browser shows the server's hints too, which our own sessions turn off."""
    address = nyt.address
    with GraphDatabase.driver(address.uri, auth=(address.username, address.password)) as driver:
        for name in library():
            summary = driver.execute_query(f"EXPLAIN {query_cypher(name)}").summary
            said = [each for each in summary.gql_status_objects if each.is_notification]
            assert not said, name


def test_every_node_has_a_caption(nyt):
    assert not value(nyt, "MATCH (n) WHERE coalesce(n.name, '') = '' RETURN count(n)")
    names = value(nyt, "MATCH (n:Puzzle|Strategy|Game) RETURN collect(n.name)")
    assert {"19 Jun 2021", "tarse for nyt", "salet hard for nyt"} < set(names)
    assert any(name.startswith("moist ") for name in names)


def test_loading_again_finds_nothing_missing(nyt):
    assert not load(nyt, NYT, with_results=True)


def test_the_networks_known_answers(nyt, ask):
    assert census(nyt)["ONE_APART"] == 55_117
    for tier, steps in (("guess", 7), ("answer", 8)):
        found = ladder_in_graph(nyt, "black", "white", tier=tier)
        assert (found, found.steps) == (ladder("black", "white", tier=tier), steps)
        assert drawn(ask("draw-ladder", tier=tier))[0] == sorted(found.words)
    assert ladder_in_graph(nyt, "black", "abhor") == Ladder([], None)
    families = [(row["family"], row["size"]) for row in ask("traps", top=5)]
    assert families == [("_ight", 9), ("_ound", 8), ("_atch", 7), ("_ower", 7), ("sha_e", 7)]
    assert drawn(ask("draw-trap"))[0] == [word for word in NYT.answers if word.endswith("ight")]
    assert len(ask("aloof-words")) == 826
    [hub] = ask("hubs", top=1)
    assert hub["degree"] == len(ask("one-letter-apart", word=hub["word"]))
    sizes = [row["size"] for row in ask("communities", top=9999)]
    assert (sum(sizes), sizes) == (len(NYT), sorted(sizes, reverse=True))


def test_set_queries(ask):
    sets = list(disjoint_sets(NYT))
    with_word = sorted((s for s in sets if ("waqfs",) in s.words), key=lambda s: s.words)
    assert ask("sets-with-word") == json.loads(json.dumps([vars(s) for s in with_word]))
    words = Counter(word for each in sets for group in each.words for word in group)
    commonest = sorted(words.items(), key=lambda item: (-item[1], item[0]))[:10]
    assert [(row["word"], row["sets"]) for row in ask("words-in-most-sets")] == commonest
    unused = {row["letter"]: row["sets"] for row in ask("unused-letters")}
    assert unused == Counter(each.missing for each in sets)
    assert len(ask("draw-set")) == 5 * sum(map(len, with_word[0].words))


def test_the_traps_that_are_hard_for_people(ask):
    typical, families = {row.word: row.mean_guesses for row in difficulty()}, {}
    for word in NYT.answers:
        for place in range(5):
            families.setdefault(f"{word[:place]}_{word[place + 1 :]}", []).append(typical[word])
    means = {name: sum(each) / len(each) for name, each in families.items() if len(each) >= 4}
    rows = ask("hard-traps", top=5_000)
    assert {row["family"]: row["mean_guesses"] for row in rows} == pytest.approx(means, abs=0.006)
    assert means[rows[0]["family"]] == max(means.values())


def test_strategy_queries(ask):
    paths = {}
    for answer in NYT.answers:
        move, paths[answer] = TREE.root, [TREE.root.guess]
        while move.guess != answer:
            move = move.next[plain.score(move.guess, answer)]
            paths[answer].append(move.guess)
    hardest = ask("hardest-answers", top=5_000)
    assert {row["word"]: row["path"] for row in hardest} == paths
    assert hardest[0]["guesses"] == max(map(len, paths.values()))
    for answer in ("crane", "geese", "mummy"):
        clues = [(guess, plain.score(guess, answer)) for guess in paths[answer]]
        assert [(r["guess"], r["pattern"]) for r in ask("path-to-word", word=answer)] == clues
        expected = [{"word": answer, "turn": len(clues)}]
        assert ask("next-move", clues=" ".join(plain.written(clues[:-1]))) == expected
    assert ask("next-move", clues="") == [{"word": "tarse", "turn": 1}]
    assert ask("next-move", clues="⬛⬛⬛⬛⬛") == ask("next-move", clues="TARSE xxxxx") != []
    assert ask("solver", clue="calih=21002") == ask("solver") != []


def test_a_subtree_is_drawn_whole_and_can_be_read(ask):
    moves = [("bbbbb", TREE.root.next["bbbbb"])]
    for _, move in moves:
        moves += move.next.items()
    rows = ask("draw-subtree", clues="tarse=bbbbb")
    assert rows == ask("draw-subtree", clues="bbbbb")
    captions, graph = drawn(rows)
    assert captions == sorted(f"{pattern} {move.guess}" for pattern, move in moves)
    assert networkx.is_tree(graph)
    captions, graph = drawn(ask("draw-subtree", clues=""))
    assert len(captions) == 300
    assert networkx.is_tree(graph)


def test_no_rows_blames_a_missing_write_only_when_it_is_missing(nyt, database, cli):
    assert cli("query", "sets-with-word", "--param", "word=crane").stderr == "No rows.\n"
    assert "--size 4" in cli("query", "unused-letters", "--param", "size=4", status=1).stderr
    assert (
        "optimal --write" in cli("query", "next-move", "--param", "opener=crane", status=1).stderr
    )


# The course and the notebook, which need the same graph


@pytest.mark.parametrize(
    "lesson",
    lessons(),
    ids=lambda lesson: lesson.id,
)
def test_a_lessons_queries_run_and_only_its_solution_passes(nyt, lesson):
    assert lesson.also_right
    assert len(lesson.mistakes) > 1
    for right in (lesson.solution, *lesson.also_right):
        assert check_lesson(nyt, lesson.number, right).remark == "That is right."
    for mistake in lesson.mistakes:
        assert check_lesson(nyt, lesson.number, mistake["cypher"]).remark.startswith(
            mistake["remark"]
        )
    for example in (text for is_query, text in lesson.blocks if is_query):
        result = check_lesson(nyt, lesson.number, example)
        assert result.db_hits is not None
        assert not result.passed


def test_the_obvious_queries_are_wrong_as_the_lessons_say(nyt):
    def words(id):
        [lesson] = [each for each in lessons() if each.id == id]
        queries = [text for is_query, text in lesson.blocks if is_query] + [lesson.solution]
        return [sorted(row["w.name"] for row in nyt.read(text)) for text in queries]

    obvious, *right = words("grey")
    assert right == [NYT.candidates("chart=gggbb"), NYT.candidates("slate=ggbbb")]
    assert "chair" in set(obvious) - set(right[0])
    assert words("yellow") == [NYT.candidates("calif=gyybb"), NYT.candidates("crane=gybbg")]
    assert words("repeated") == [[], NYT.candidates("geese=bbbgg"), NYT.candidates("steep=gggbb")]
    both = ("crane=bygbb", "crane=bygbb truth=yybbb")
    assert words("solver") == [[w for w in NYT.candidates(c) if w in NYT.answers] for c in both]


@pytest.mark.parametrize(
    ("number", "cypher", "remark"),
    [
        (1, "MATCH (w:Word) WHERE w.name =~ '[a-l]igh.' RETURN w.name", "Missing: might, night"),
        (1, "MATCH (w:Word) WHERE w.name =~ '.ight|crane' RETURN w.name", "Extra: crane."),
        (1, "MATCH (w:Word) WHERE w.name ENDS WITH 'ight' RETURN w", "w.name"),
        (1, "RETURN 1, 2", "Columns wanted: 1"),
        (1, "MATCH (w RETURN w", "(line 1, column 10)"),
        (1, "MATCH (w:Word) RETURN w.nmae", "nmae"),
        (1, "MATCH (w:Word {name: 'crane'}) DETACH DELETE w", "only reads"),
        (3, f"CALL () {{ {lessons()[2].solution} }} RETURN words, letter ORDER BY words", "order"),
        (4, lessons()[3].solution.replace("DISTINCT", ""), "Repeated: d"),
        (12, "MATCH (w:Word) WHERE substring(w.name, 3, 1) = 'j' RETURN w.name", "hits or fewer"),
        (13, "CREATE (:Learner {name: 'Ada'})-[:LIKES]->(:Word {name: 'graph'})", "did not run"),
        (13, "CREATE (:Learner {name: 'Ada'})", "Missing: Ada LIKES"),
        (1, "RETURN ';'; RETURN 2;", "That is 2 statements"),
        (1, "RETURN $word", "no parameter $word"),
    ],
)
def test_a_check_says_what_is_wrong(nyt, number, cypher, remark):
    result = check_lesson(nyt, number, cypher)
    assert remark in result.remark
    assert not result.passed


def test_a_time_out_gets_a_remark_for_a_beginner(nyt, monkeypatch):
    monkeypatch.setattr("wordle_graph.graph.database.REHEARSAL_SECONDS", 0.5)
    endless = "MATCH (:Word {name: 'crane'})-[:ONE_APART]-+(w) RETURN max(w.name)"
    assert "ran out of time" in check_lesson(nyt, 1, endless).remark


@pytest.mark.parametrize(
    "cypher",
    [
        "CALL apoc.periodic.iterate('RETURN 1', 'CREATE (:Leak)', {})",
        "CALL apoc.periodic.commit('WITH 1 AS one LIMIT 1 CREATE (:Leak) RETURN 0')",
        "CALL apoc.cypher.runMany('CREATE (:Leak);', {})",
        "CALL apoc.cypher.runTimeboxed('CREATE (:Leak)', {}, 500)",
        "CALL apoc.cypher.run('CALL apoc.periodic.submit(\\'a\\', \\'CREATE (:Leak)\\')', {})",
        "RETURN COLLECT { CALL apoc.cypher.run('CREATE (:Leak)', {}) YIELD value RETURN value }",
        "RETURN apoc.cypher.runFirstColumnSingle('CREATE (:Leak) RETURN 1', {})",
        "CALL () { CREATE (:Leak) } IN TRANSACTIONS",
    ],
)
def test_no_procedure_gets_round_reading_or_checking(nyt, cypher):
    with suppress(WordleGraphError):
        query(nyt, cypher)
    for lesson in (1, 13, 14):
        assert not check_lesson(nyt, lesson, cypher).passed
    assert not value(nyt, "MATCH (leak:Leak) RETURN count(leak)")


def test_the_learn_command(nyt, database, cli, tmp_path):
    def passed():
        rows = json.loads(cli("learn", "--format=json").stdout)
        return [row["lesson"] for row in rows if row["passed"]]

    before = census(nyt)
    assert "Exercise: " in cli("learn", 1).stdout
    assert "Not yet" in cli("learn", 1, "--check", "RETURN 'light'", status=1).stdout
    assert passed() == []
    own = "// Mine.\nPROFILE MATCH (x:Word) WHERE x.name =~ '.ight' RETURN x.name AS found;\n"
    assert "Database hits" in cli("learn", 1, "--check", "-", stdin=own).stdout
    (file := tmp_path / "ada.cypher").write_text(cli("learn", 13, "--solution").stdout)
    result = json.loads(cli("learn", 13, "--check", file, "--format=json").stdout)
    assert list(result) == ["lesson", "passed", "db_hits", "reference_db_hits", "remark"]
    assert (passed(), census(nyt)) == ([1, 13], before)
    assert "from 1 to 26" in cli("learn", 0, status=1).stderr


def test_the_guide_runs_a_query_at_a_click_in_neo4j_browser(nyt, playwright):
    if not nyt.address.browser:
        pytest.skip("the test container does not publish Neo4j Browser")
    with serve_guide() as guide, neo4j_browser(playwright, nyt.address) as page:
        page.locator("#monaco-main-editor").click()
        page.keyboard.insert_text(f":play {guide}")
        page.keyboard.press("Control+Enter")
        page.get_by_text("1. Find a node").wait_for()
        page.locator("pre.runnable", has_text="STARTS WITH").locator("i").click()
        page.get_by_text('"crane"', exact=True).wait_for()
        page.get_by_test_id("nextSlide").first.click()
        page.get_by_text("2. Follow a relationship").wait_for()


def test_the_notebook_ends_in_a_picture(nyt, database):
    notebook = nbformat.read(Path(__file__).parents[2] / "examples" / "tour.ipynb", 4)
    NotebookClient(notebook).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    assert any("<td>coach</td>" in data.get("text/html", "") for data in shown)
    assert "image/png" in shown[-1]


def test_past_answers(nyt, ask):
    dates = ["2021-06-19", "2026-02-02"]
    assert ask("past-use") == [{"word": "cigar", "times": 2, "dates": dates, "puzzles": [0, 1689]}]
    assert ask("repeats") == [{"word": "cigar", "times": 2, "dates": dates, "days_apart": 1689}]
    likely = {word for word in NYT.candidates("crane=bygbb") if NYT.tiers[word] != "guess"}
    assert {row["word"] for row in ask("unused-answers")} ^ likely == {"alarm"}
    write_puzzles(nyt, {date(2022, 1, 1): "rebus"})
    assert [ask("past-use", word=word)[0]["times"] for word in ("rebus", "zzzzz")] == [1, 0]
    assert census(nyt)["Word"] == len(NYT) + 1
