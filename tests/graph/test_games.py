import json
from datetime import date

from tests.servers import census, run, snapshot, value
from wordle_graph import History, WordList, finished_game, load, unload, write_games


def test_play_scores_in_cypher(database, cli):
    output = cli("play", "--graph", "--answer", "those", stdin="geese\nthose\n").stdout
    assert output.startswith("⬜⬜⬜🟩🟩 GEESE\n")


def test_games_and_their_queries(empty, cli, word_file):
    def query(name):
        return json.loads(cli("query", name, "--list", "mine", "--format", "json").stdout)

    words = ["--words", word_file("crane slate moist")]
    cli("play", *words, "--answer", "slate", stdin="crane\nslate\n")
    cli("play", *words, "--answer", "moist", stdin="crane\n" * 6)
    cli("play", *words, "--answer", "moist", stdin="slate\n")
    assert "2 games" in cli("stats", "--write").stderr
    first = snapshot(empty)
    cli("stats", "--write")
    assert snapshot(empty) == first
    assert census(empty)["GUESSED"] == 8
    assert query("favourite-openers") == [
        {"word": "crane", "games": 2, "won": 1, "mean_guesses": 2}
    ]
    assert query("missed-letters")[0] == {"letter": "s", "missed": 7, "games": 2, "never_found": 1}

    cli("play", "--words", word_file("crane geese"), "--answer", "geese", stdin="geese\n")
    cli("stats", "--write")
    names = [row["name"] for row in json.loads(cli("lists", "--format", "json").stdout)]
    assert [name[:5] for name in names] == ["mine", "mine-"]
    for name in names:
        unload(empty, name)
    assert not snapshot(empty)


def test_a_game_of_the_timess_is_linked_to_its_puzzle_even_if_stored_before(empty, monkeypatch):
    words = WordList.of(["bat", "cat"], name="nyt")
    monkeypatch.setattr("wordle_graph.graph.catalog.bundled_list", lambda _: words)
    monkeypatch.setattr("wordle_graph.game.game.is_times_list", lambda _: True)
    games = [
        finished_game(["cat"], word_list=words, day=date(2021, 6, 20), other_site=other_site)
        for other_site in (False, True)
    ]
    linked = "MATCH (game:Game)-[:OF]->(puzzle:Puzzle) RETURN collect([game.id, puzzle.number])"
    write_games(empty, games)
    assert value(empty, linked) == [[games[0].id, 1]]

    run(empty, "MATCH (puzzle:Puzzle) DETACH DELETE puzzle")
    with History() as history:
        for game in games:
            history.save(game)
    assert (load(empty, words), load(empty, words)) == (True, False)
    assert value(empty, linked) == [[games[0].id, 1]]
