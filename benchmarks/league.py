"""Importing a long group chat from each app: 200,000 messages, a fifth or all of them results."""

import json
import os
import random
import tempfile
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path

from common import COMMAND, memory, report, run

MESSAGES, PUZZLES = 200_000, 1700
CHATTER = "Shall we meet at 7:30, or is 1/2 an hour later better for everyone? 😀"
Messages = Iterator[tuple[str, datetime, str]]


def messages(one_in: int) -> Messages:
    rng = random.Random(1)
    for number in range(MESSAGES):
        player, puzzle = divmod(number // one_in, PUZZLES)
        turns = rng.randint(2, 6)
        rows = ["".join(rng.choices("⬛🟨", k=5)) for _ in range(turns - 1)] + ["🟩" * 5]
        text = CHATTER if number % one_in else "\n".join([f"Wordle {puzzle:,} {turns}/6\n", *rows])
        yield f"Player {player}", datetime(2021, 6, 19, 8, tzinfo=UTC) + timedelta(puzzle), text


def whatsapp(path: Path, chat: Messages) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{sent:%m/%d/%y, %H:%M} - {name}: {text}\n" for name, sent, text in chat)


def write_json(path: Path, posts: Iterator[dict[str, object]]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"messages": [' + json.dumps(next(posts)))
        file.writelines(",\n" + json.dumps(post, ensure_ascii=False) for post in posts)
        file.write("]}")


def discord(path: Path, chat: Messages) -> None:
    posts = (
        {"id": "1" * 19, "type": "Default", "timestamp": sent.isoformat(), "content": text}
        | {"author": {"id": "2" * 19, "name": name, "nickname": name, "isBot": False, "roles": []}}
        | {key: [] for key in ("attachments", "embeds", "stickers", "reactions", "mentions")}
        for name, sent, text in chat
    )
    write_json(path, posts)


def telegram(path: Path, chat: Messages) -> None:
    posts = (
        {"id": 1, "type": "message", "date": sent.isoformat(), "from": name, "text": text}
        | {"text_entities": [{"type": "plain", "text": text}]}
        for name, sent, text in chat
    )
    write_json(path, posts)


def slack(path: Path, chat: Messages) -> None:
    codes = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:"}
    shortcodes = str.maketrans(codes | {"🟩": ":large_green_square:"})
    with zipfile.ZipFile(path, "w") as archive:
        for name, own in groupby(chat, lambda message: message[0]):
            posts = [
                {"user": name, "ts": str(sent.timestamp()), "text": text.translate(shortcodes)}
                for _, sent, text in own
            ]
            archive.writestr(f"{name}/2026-03-14.json", json.dumps(posts))


if __name__ == "__main__":
    for write in (whatsapp, discord, telegram, slack):
        for kind, one_in in (("a fifth", 5), ("all", 1)):
            with tempfile.TemporaryDirectory() as folder:
                os.environ["WORDLE_GRAPH_HOME"] = folder
                write(export := Path(folder, "export"), messages(one_in))
                cost = run([COMMAND, "league", "import", str(export)])
                what = f"{write.__name__}, {kind} of them results"
                report(what, f"{cost.seconds:.2f} s", "< 5 s", cost.seconds < 5)
                memory(what, cost, 300)
