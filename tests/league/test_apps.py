"""Whatever the app, only a player's own share of that day counts."""

import json
import random
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from wordle_graph import WordleGraphError
from wordle_graph.league.reading import read_results
from wordle_graph.league.results import Result

SAMPLES = {
    "talk.txt": "B 1729 4/6",
    "signal.md": "A 1729 3/6, B 1729 4/6",
    "forwarded.txt": "A 1729 5/6",
    "clone.txt": "A 1729 4/6, B 1729 3/6",
    "discord.json": "A 1729 3/6, A 1730 2/6, B 1729 4/6, C 1729 4/6, D 1729 X/6",
    "telegram.json": "A 1729 3/6, B 1729 4/6*",
}
SQUARES = str.maketrans({"b": "⬛", "y": "🟨", "g": "🟩", " ": "\n"})
SHORTCODES = str.maketrans(
    {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}
    | {">": "&gt;"}
)
REMARKS = ["", "phew ", "at last:\n", "Ha! ", "I got ", '6" of snow! ', ">:( ", "a “tough” one. "]
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


def stamped(stamp):
    def write(path, messages):
        lines = (f"{sent.strftime(stamp)}{name}: {text}\n" for name, sent, text in messages)
        path.write_text("".join(lines), encoding="utf-8")

    return write


def discord(path, messages):
    posts = [
        {"type": "Reply", "timestamp": sent.isoformat(), "content": text}
        | {"author": {"name": "someone", "nickname": name, "isBot": False}}
        for name, sent, text in messages
    ]
    path.write_text(json.dumps({"guild": {}, "messages": posts}), encoding="utf-8-sig")


def telegram(path, messages):
    posts = [
        {"type": "message", "date": sent.isoformat(), "from": name, "text": [text]}
        for name, sent, text in messages
    ]
    forwarded = posts[0] | {"forwarded_from": "Zed", "text": "Wordle 1,729 1/6"}
    path.write_text(json.dumps({"messages": [forwarded, *posts]}), encoding="utf-8")


def slack(path, messages):
    users = [{"id": f"U{name}", "profile": {"real_name": name}} for name, _, _ in messages]
    posts = [
        {"user": f"U{name}", "ts": str(sent.timestamp()), "text": text.translate(SHORTCODES)}
        for name, sent, text in messages
    ]
    notice = posts[0] | {"subtype": "channel_topic", "text": "Wordle 1,729 1/6"}
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("users.json", json.dumps(users))
        archive.writestr("games/2026-03-14.json", json.dumps([notice, *posts]))


APPS = {
    "android": stamped("%m/%d/%y, %I:%M %p - "),
    "iphone": stamped("[%d.%m.%y, %H:%M:%S] "),
    "older": stamped("%d.%m.%y %H.%M.%S: "),
    "signal": stamped("[%Y-%m-%d %H:%M:%S] "),
    "discord": discord,
    "telegram": telegram,
    "slack": slack,
}


def not_their_own(puzzle):
    heading = f"Wordle {puzzle:,} 1/6"
    return [
        f"my sister got {heading} today",
        f"my sister got {heading}",
        f"my sister got {heading}\n🟩🟩🟩🟩🟩",
        f"Look what she just got:\n{heading}\n🟩🟩🟩🟩🟩",
        f"well\n>>> nice one\n{heading}\n🟩🟩🟩🟩🟩",
        f"Zed, [14.03.2026 08:00]\n{heading}\n🟩🟩🟩🟩🟩",
        f"\n> {heading}\n> 🟩🟩🟩🟩🟩\nwell done",
        f"look:\n[14/03, 08:00] Zed: {heading}\n🟩🟩🟩🟩🟩",
        f"look:\n[08:00, 14/03/2026] Zed: hello\n{heading}\n🟩🟩🟩🟩🟩",
        f"Forwarded\n{heading}\n🟩🟩🟩🟩🟩",
        f"\u200eAda changed the group name to “{heading}”",
        f"Wizard Wordle {puzzle - 1000} 1/6\n🟩🟩🟩🟩🟩",
        f"Archive\nWordle {puzzle - 400:,} 1/6\n🟩🟩🟩🟩🟩",
    ]


@pytest.mark.parametrize("app", APPS)
def test_only_a_players_own_share_counts(app, tmp_path):
    rng, messages, wanted = random.Random(1), [], []
    for day in range(40):
        for name in ("Ada", "Bea"):
            sent, puzzle = NOON + timedelta(day), 1729 + day
            messages.append((name, sent, rng.choice(not_their_own(puzzle))))
            if rng.random() < 0.7:
                turns, remark = rng.randint(2, 6), rng.choice(REMARKS)
                grid = " ".join(["bybbg"] * (turns - 1) + ["ggggg"])
                text = f"{remark}Wordle {puzzle:,} {turns}/6\n\n{grid.translate(SQUARES)}"
                messages.append((name, sent + timedelta(hours=rng.choice([1, 13])), text))
                wanted.append((name, puzzle, turns, grid))
    APPS[app](path := tmp_path / "export", messages)
    notes = []
    found, _ = read_results(path, notify=notes.append)
    assert sorted((r.player, r.puzzle, r.guesses, r.grid) for r in found) == sorted(wanted)
    assert "archive" in notes[0]


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples(name):
    found, _ = read_results(Path(__file__).with_name(f"chat-{name}"))
    said = sorted(f"{each.player.removeprefix('Player ')} {each.puzzle} {each}" for each in found)
    assert ", ".join(said) == SAMPLES[name]


def test_a_notice_is_nobody_and_a_plain_share_goes_before_one_in_a_sentence(tmp_path):
    (path := tmp_path / "chat.txt").write_text(
        '3/14/26, 8:00 AM - Ada changed the group name to "Best: Wordle 1,729 1/6"\n'
        "3/14/26, 8:01 AM - Ada: unlike Zed with Wordle 1,729 1/6\n🟩🟩🟩🟩🟩\n"
        "3/14/26, 8:02 AM - Ada: Wordle 1,729 4/6\n",
        encoding="utf-8",
    )
    assert read_results(path)[0] == [Result("Ada", 1729, turns, False) for turns in (4, 1)]


def read(tmp_path, app, *texts):
    APPS[app](path := tmp_path / "export", [("Ada", NOON, text) for text in texts])
    return list(map(str, read_results(path)[0]))


@pytest.mark.parametrize("app", APPS)
@pytest.mark.parametrize(
    "talk", ["Wordle 1,729 2/6?? no way", "Zed did it:\nWordle 1,729 2/6", "Ha\nWordle 1,729 2/6"]
)
def test_talk_never_displaces_a_plain_share(tmp_path, app, talk):
    assert read(tmp_path, app, talk, "Wordle 1,729 4/6")[0] == "4/6"


@pytest.mark.parametrize("stars", ["", "*", "**"])
@pytest.mark.parametrize("hard", ["", "*"])
@pytest.mark.parametrize("remark", ["", ":tada: ", "phew :sweat_smile: "])
def test_markup_changes_nothing(tmp_path, stars, hard, remark):
    assert read(tmp_path, "slack", f"{remark}{stars}Wordle 1,729 3/6{hard}{stars}") == [
        f"3/6{hard}"
    ]


def test_a_files_dates_are_all_in_one_order(tmp_path):
    (path := tmp_path / "chat.txt").write_text(
        "[12.03.26, 08:00:00] Ada: Wordle 1,993 2/6\n[12.03.26, 08:00:00] Bea: Wordle 1,727 3/6\n"
        "[14.03.26, 08:00:00] Ada: Wordle 1,729 4/6\n"
    )
    assert [result.puzzle for result in read_results(path)[0]] == [1727, 1729]


def test_discords_namesakes_and_odd_names_stay_apart(tmp_path):
    people = [
        {"id": id, "name": name} for id, name in [("91", "Sam"), ("92", "Sam"), ("3", "A @ b")]
    ]
    recap = "yesterday's results:\n2/6: @A @ b <@!91>\nX/6: @dee\\_x @Ann Lee"
    posts = [
        {"author": people[1], "type": "Default", "content": "Wordle 1,729 4/6"},
        {"author": {"name": "Wordle", "isBot": True}, "content": recap, "mentions": people},
    ]
    posts = [post | {"timestamp": "2026-03-15T08:00:00"} for post in posts]
    (path := tmp_path / "export").write_text(json.dumps({"messages": posts}))
    scores = {result.player: result.guesses for result in read_results(path)[0]}
    assert scores == {"Sam #92": 4, "Sam #91": 2, "A @ b": 2, "dee_x": None, "Ann Lee": None}


@pytest.mark.parametrize("app", ["discord", "telegram"])
def test_an_export_that_is_cut_short_is_refused(app, tmp_path):
    APPS[app](path := tmp_path / "export", [("Ada", NOON, "Wordle 1,729 3/6")] * 3)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(WordleGraphError, match="cut short"):
        read_results(path)
