"""Each chat app's export as messages. What a message says is judged in `shares`."""

import html
import io
import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

import ijson
import webencodings

from wordle_graph.league.results import MARKS
from wordle_graph.past.answers import as_day, times_number

FIRST_BYTES = 2**14
"""So much of a file shows what kind it is."""

_DATE = r"\d{1,4}\W{1,3}\d\d?\W{1,3}\d{1,4}"
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d"
_STAMP = (
    rf"(?:{_DATE}[^\d;|\t]{{1,20}}{_TIME}|(?P<time_first>{_TIME}\D{{1,12}}){_DATE})"
    r"[^\],;|\t]{0,20}?"
)
_OLDER_STAMP = rf"{_DATE},?\s{_TIME}[:.]\d\d(?:\s[AP]M)?:"
MESSAGE = re.compile(
    rf"[{MARKS}]*(?P<bracket>\[[{MARKS}]*)?(?P<stamp>{_STAMP}(?(bracket)\]|\s[-–])|{_OLDER_STAMP})"
    r"(?:\s(?P<sender>.{1,200}?):)?\s"
)
DATE = re.compile(_DATE)
JSON_CHAT = re.compile(rb'\s*\{.*"messages"\s*:\s*\[', re.DOTALL)
RECAP_LINE = re.compile(r"([1-6X]/6\*?):(.*)")
MARKDOWN_ESCAPE = re.compile(r"\\([\W_])")
SLACK_POSTS = (None, "thread_broadcast", "file_share")
"""The subtypes of what a person wrote. The rest are notices and bots."""


class Message(NamedTuple):
    sender: str
    date: str
    """As the app wrote it, in any order of day, month and year."""
    text: str
    account: str = ""
    """The app's id for the sender, if it gives one. Two people may have one name."""
    from_recap: bool = False


def is_chat(data: bytes) -> bool:
    return _is_json_chat(data) or any(map(MESSAGE.match, _lines(data[:FIRST_BYTES], "replace")))


def chat_messages(data: bytes) -> Iterator[Message]:
    if not _is_json_chat(data):
        yield from _stamped_lines(_lines(data))
        return
    # One at a time: parsed whole, a long chat would take ten times its size.
    for message in ijson.items(io.BytesIO(data[data.index(b"{") :]), "messages.item"):
        yield from _discord(message) if "author" in message else _telegram(message)


def slack_messages(users: bytes, days: Iterable[bytes]) -> Iterator[Message]:
    names = {user["id"]: _slack_name(user | user.get("profile", {})) for user in json.loads(users)}
    for day in days:
        for post in json.loads(day):
            if post.get("subtype") in SLACK_POSTS and "user" in post and "bot_id" not in post:
                name = names.get(post["user"]) or _slack_name(post.get("user_profile", {}))
                sent = datetime.fromtimestamp(float(post["ts"]), UTC).date().isoformat()
                text = html.unescape(post.get("text", ""))
                yield Message(name or post["user"], sent, text, post["user"])


def _slack_name(profile: dict[str, Any]) -> str:
    return str(profile.get("display_name") or profile.get("real_name") or profile.get("name", ""))


def _stamped_lines(lines: Iterable[str]) -> Iterator[Message]:
    """WhatsApp, and Signal as signal-export writes it. A notice has no sender."""
    own_style, sender, sent = None, "", ""
    text: list[str] = []
    for line in lines:
        start = MESSAGE.match(line)
        style = start and (bool(start["bracket"]), bool(start["time_first"]))
        own_style = own_style or style
        # A stamp in another style than the file's is part of a message that someone pasted.
        if not start or style != own_style:
            text.append(line)
            continue
        yield Message(sender, sent, "".join(text))
        day = DATE.search(start["stamp"], len(start["time_first"] or ""))
        sender, sent, text = start["sender"] or "", day[0] if day else "", [line[start.end() :]]
    yield Message(sender, sent, "".join(text))


def _telegram(message: dict[str, Any]) -> Iterator[Message]:
    if message.get("type") != "service" and "forwarded_from" not in message:
        parts = [message["text"]] if isinstance(message["text"], str) else message["text"]
        text = "".join(map(_telegram_text, parts))
        name, account = message.get("from") or "Deleted Account", message.get("from_id", "")
        yield Message(name, message["date"][:10], text, str(account))


def _telegram_text(part: str | dict[str, str]) -> str:
    if isinstance(part, str):
        return part
    return "\n" if part["type"] == "blockquote" else part["text"]


def _discord(message: dict[str, Any]) -> Iterator[Message]:
    """As DiscordChatExporter writes it."""
    author, sent, text = message["author"], message["timestamp"][:10], message["content"]
    if author.get("isBot"):
        if "yesterday" in text and author["name"] == "Wordle":
            yield from _discord_recap(sent, text, message.get("mentions", []))
    elif message["type"] in ("Default", "Reply"):
        yield Message(_discord_name(author), sent, text, author.get("id", ""))


def _discord_recap(sent: str, text: str, mentions: list[dict[str, str]]) -> Iterator[Message]:
    """The Wordle app lists yesterday's results in lines such as `4/6: @Ada @Bea`."""
    puzzle = times_number(as_day(sent)) - 1
    people = {f"<@{person['id']}>": person for person in mentions}
    people |= {f"@{_discord_name(person)}": person for person in mentions}
    # Longest first, since one name may start with another, or hold " @".
    known = [rf"{re.escape(each)}(?=\s*$| <?@)" for each in sorted(people, key=len, reverse=True)]
    mention = re.compile("|".join([*known, r"@.+?(?=\s*$| <?@)"]))
    for score, names in RECAP_LINE.findall(MARKDOWN_ESCAPE.sub(r"\1", text).replace("<@!", "<@")):
        for found in mention.findall(names):
            person = people.get(found, {"name": found[1:], "id": ""})
            share = f"Wordle {puzzle} {score}"
            yield Message(_discord_name(person), sent, share, person["id"], from_recap=True)


def _discord_name(person: dict[str, str]) -> str:
    return person.get("nickname") or person["name"]


def _is_json_chat(data: bytes) -> bool:
    return bool(JSON_CHAT.match(data[:FIRST_BYTES].removeprefix(b"\xef\xbb\xbf")))


def _lines(data: bytes, errors: str = "strict") -> Iterator[str]:
    """One at a time: with its emoji, the whole text would take four bytes a character."""
    _, encoding = webencodings.decode(data[:4], "utf-8")
    return io.TextIOWrapper(io.BytesIO(data), encoding.name, errors)
