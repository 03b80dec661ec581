import asyncio

import pytest

from wordle_graph import Game, WordleGraphError, WordList, bundled_list
from wordle_graph.cli.screen_game import ScreenGame


def drive(game, script, size=(80, 24), save=lambda game: None):
    app = ScreenGame(game, save, high_contrast=False)

    async def run():
        async with app.run_test(size=size) as pilot:
            await script(pilot, lambda part: app.query_one(f"#{part}").content.plain)

    asyncio.run(run())
    return app


async def enter(pilot, word):
    pilot.app.add(word)
    await pilot.press("enter")


def test_typing_refusals_and_a_win():
    saved = []

    async def script(pilot, text):
        await pilot.press(*"Cra1", "enter")
        assert text("message") == "Not enough letters"
        await pilot.press(*"zzz", "enter")
        assert text("message") == "CRAZZ is not in the word list"
        await pilot.press("backspace", "backspace", *"ne", "enter")
        await enter(pilot, "moist")
        assert text("message") == "Guess must contain A"
        await pilot.press(*["backspace"] * 5, "slash")
        assert text("message") == "133 words are left"
        await enter(pilot, "float")
        assert "review" in text("message")
        await pilot.press("c")
        assert pilot.app.clipboard.startswith("wordle-graph 2/6*")
        await pilot.press("r")

    game = Game(bundled_list(), "float", hard=True)
    app = drive(game, script, save=lambda game: saved.append(len(game.clues)))
    assert app.return_value == "review"
    assert (saved, game.hints) == ([1, 2], 0)


def test_the_last_letter_of_a_lost_game_reveals_nothing():
    async def script(pilot, text):
        for _ in range(6):
            await enter(pilot, "balsa")
        assert "FLOAT" not in text("message")
        await pilot.press("A")
        assert text("message") == "The word was FLOAT"

    drive(Game(bundled_list(), "float"), script)


def test_giving_up_takes_two_presses_and_a_key_starts_the_next_game():
    async def script(pilot, text):
        await pilot.press("ctrl+g", "n", "ctrl+g")
        assert not pilot.app.game.over
        await pilot.press("ctrl+g")
        assert text("message").startswith("You gave up")
        await pilot.press("n")

    app = drive(Game(bundled_list(), "float"), script)
    assert (app.game.gave_up, app.return_value) == (True, "again")


def test_a_long_board_keeps_the_row_in_play_on_the_screen():
    async def script(pilot, text):
        pilot.app.add("moist")
        rows = text("board").split("\n")
        assert len(rows) <= 18
        assert rows[-1].split() == list("MOIST")

    game = Game(bundled_list(), "float", max_guesses=40)
    for _ in range(30):
        game.guess("crane")
    drive(game, script)


def test_hebrew_reads_from_the_right():
    async def script(pilot, text):
        await enter(pilot, "אנשים")
        row = next(line for line in text("board").split("\n") if "א" in line)
        assert list(filter(str.isalpha, row)) == list(reversed("אנשים"))

    assert drive(Game(WordList.of(["אנשים"]), "אנשים"), script).game.won


def test_a_hint_arrives_and_is_counted():
    async def script(pilot, text):
        await pilot.press("question_mark")
        while text("message") == "Thinking...":
            await pilot.pause(0.05)
        assert text("message").startswith("Try TRACE")

    assert drive(Game(bundled_list(), "float"), script).game.hints == 1


def test_keys_can_be_clicked():
    async def script(pilot, text):
        await pilot.click("#keyboard", offset=(21, 0))
        assert pilot.app.typed == "q"

    drive(Game(bundled_list(), "float"), script)


def test_a_failed_save_ends_the_game_with_its_cause():
    def full_disk(game):
        raise WordleGraphError("disk full")

    async def script(pilot, text):
        await enter(pilot, "crane")

    assert str(drive(Game(bundled_list(), "float"), script, save=full_disk).failure) == "disk full"


@pytest.mark.parametrize("size", [(80, 24), (60, 16), (120, 40)])
@pytest.mark.parametrize(
    "words",
    [
        ["crane"],
        ["abcdefghijkl"],
        ["gefäß", "kürzt"],
        ["слово", "абвгд", "ежзий", "клмнп", "рстуф", "хцчшщ", "ъыьэю"],
        [chr(0x4E00 + i) + chr(0x4F00 + i) for i in range(200)],
    ],
)
def test_everything_fits_the_screen(words, size):
    async def script(pilot, text):
        await enter(pilot, words[0])
        assert pilot.app.game.won
        for part in ("board", "message", "keyboard"):
            region = pilot.app.query_one(f"#{part}").region
            assert 1 <= region.y < region.bottom <= size[1] - 1
            assert max(map(len, text(part).split("\n"))) <= size[0]

    drive(Game(WordList.of(words, name="[b]mine"), words[0]), script, size)


def test_no_color_marks_the_tiles(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def script(pilot, text):
        await enter(pilot, "fault")
        assert text("board").split()[:5] == ["[F]", "(A)", "-U-", "(L)", "[T]"]

    drive(Game(bundled_list(), "float"), script)
