"""A column is known by its heading, or else by what it alone holds."""

import json
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from wordle_graph import History, WordleGraphError, import_games
from wordle_graph.league.table import from_table
from wordle_graph.progress import silent

INPUTS = Path(__file__).parents[1] / "inputs"
NAMES = ["Mum 21 March 2020", "player_b", "+1 555-0100"]
LEAGUE = {
    "player": NAMES,
    "puzzle": ["1729", "1729", "1730"],
    "date": ["14 March 2026", "2026-03-15 00:20", "2026-03-15"],
    "score": ["4", "X/6", "3"],
}


def results(text, **field):
    found = from_table(text.encode(), None, field, silent)
    return [(each.player, each.puzzle, each.guesses) for each in found]


@given(st.permutations([*LEAGUE, "row"]), st.sets(st.sampled_from(["player", "date", "score"])))
def test_any_order_and_any_unknown_headings(order, unknown):
    columns = LEAGUE | {"row": ["1", "2", "3"]}
    header = [f"column {name[::-1]}" if name in unknown else name for name in order]
    lines = map(",".join, [header, *zip(*map(columns.get, order), strict=True)])
    expected = list(zip(NAMES, [1729, 1729, 1730], [4, None, 3], strict=True))
    assert results("\n".join(lines)) == expected


@pytest.mark.parametrize(
    ("text", "doubt", "field"),
    [
        ("id,nick,puzzle,score\nu1,Ada,1729,4", "'id' or 'nick'", {"player": "nick"}),
        ("Name,Who,puzzle,score\nA,Ada,1729,4", "'Name' or 'Who'", {"player": "2"}),
        ("Number,When,Name,Score\n1,2026-03-14,Ada,4", "'Number'.*'When'", {"date": "when"}),
        ("Wordle,Date,Name,Score\n1729,2026-04-01,Ada,4", "'Wordle'.*'Date'", {"puzzle": "Wordle"}),
        ("player,puzzle,a,b\nAda,1729,2,4", "'a' or 'b'", {"score": "b"}),
    ],
)
def test_a_doubt_names_its_columns_and_the_flag_that_settles_it(text, doubt, field):
    with pytest.raises(WordleGraphError, match=f"{doubt}.*`field=`"):
        results(text)
    assert results(text, **field) == [("Ada", 1729, 4)]


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("league-bot.csv", [], "player_a 1729 3, player_b 1729 None"),
        ("league-form.csv", [], "Player A - mum 1729 4, Player B 1729 3"),
        (
            "league-row-numbers.csv",
            ["--field", "date=Date"],
            "Player A 1729 4, Player B 1729 3, Player A 1730 5, Player B 1730 2",
        ),
        (
            "league-trailing-comma.json",
            [],
            "Player A 1716 4, Player B 1716 None, Player A 1717 3, Player C 1729 6",
        ),
    ],
)
def test_tables_that_people_keep(cli, name, options, expected):
    cli("league", "import", INPUTS / name, *options)
    rows = json.loads(cli("league", "results", "--format", "json").stdout)
    assert ", ".join("{player} {puzzle} {guesses}".format_map(row) for row in rows) == expected


@pytest.mark.parametrize(
    ("field", "status", "message"),
    [("who=Name", 1, "no role 'who'"), ("player=Nom", 1, "'Name'"), ("player", 2, "ROLE=HEADING")],
)
def test_a_field_that_is_wrong(cli, field, status, message):
    arguments = ["league", "import", INPUTS / "league-form.csv", "--field", field]
    assert message in cli(*arguments, status=status).stderr


def games(text, **field):
    with History() as history:
        import_games(history, text, field=field)
        return [
            (str(g.day), g.answer, " ".join(g.guesses), g.rules.hard) for g in history.finished()
        ]


@pytest.mark.parametrize(
    "text",
    [
        "Day,Word,1st,2nd,3rd\n2026-03-14,ANKLE,SLATE,ANKLE,",
        "Day,When,Target,Try 2,Try 1,Try 3\nSaturday,14 Mar 2026,ankle,ankle,slate,-",
        "Played,Words,Notes\n2026-03-14,slate ankle,so close",
    ],
)
def test_a_sheet_of_games(text):
    assert games(text) == [("2026-03-14", "ankle", "slate ankle", False)]


@pytest.mark.parametrize("row", ["SLATE.,CRANE,ANKLE", "SLATE,CRAN,ANKLE", "SLATE,CRANE,ANKLE?"])
def test_a_mistyped_guess_is_not_left_out(row):
    with pytest.raises(WordleGraphError, match="line 2"):
        games(f"Day,1st,2nd,3rd\n2026-03-14,{row}\n2026-03-15,SLATE,CRANE,GRADE")


def test_a_sheet_of_games_with_a_doubt():
    text = "Date,Mood,Target,Guesses\n2026-03-14,happy,ankle,slate ankle"
    with pytest.raises(WordleGraphError, match=r"'Mood' or 'Target'.*`field=` answer="):
        games(text)
    assert games(text, answer="Target") == [("2026-03-14", "ankle", "slate ankle", False)]


def test_the_timess_own_saved_games(cli):
    saved = json.loads((INPUTS / "games-times.json").read_bytes())
    assert games(json.dumps(saved)) == [("2026-03-14", "ankle", "slate angle ankle", True)]

    def state(day, status, guesses):
        board = (guesses.split() + [""] * 6)[:6]
        return {"printDate": day, "data": {"boardState": board, "status": status}}

    lost = state("2026-03-15", "FAIL", "slate patch match catch hatch batch")
    saved["states"] += [lost, state("2026-03-16", "IN_PROGRESS", "")]
    with pytest.raises(WordleGraphError, match=r"2026-03-15.*past update"):
        games(json.dumps(saved))
    cli("past", "import", "-", stdin="2026-03-15 watch\n")
    assert [game[:2] for game in games(json.dumps(saved))[1:]] == [("2026-03-15", "watch")]
