"""A game that the source doesn't know, played and advised on through `Variant` alone."""

import io

from wordle_graph import Game, Rules, WordList
from wordle_graph.cli.conversation import Conversation
from wordle_graph.cli.line_game import LineGame
from wordle_graph.game.variants import AdviceOptions, Boards, Variant
from wordle_graph.lists.turns import NOT_SHOWN, Turn, is_solved_on

WORDS = WordList.of(["bat", "cat", "cub", "hat", "hub"])


class InSequence(Boards):
    """A board is revealed, with all its rows, when the one before it is solved."""

    def in_play(self, turns):
        return next((n for n in range(self.boards) if not is_solved_on(n, turns)), self.boards - 1)

    def shown(self, turns):
        hidden = (NOT_SHOWN,) * (self.boards - 1 - (last := self.in_play(turns)))
        return [Turn(guess, each[: last + 1] + hidden) for guess, each in super().shown(turns)]

    def advise(self, turns, word_list, rules, wanted):
        own = [Turn(guess, (each[self.in_play(turns)],)) for guess, each in turns]
        return Variant().advise(own, word_list, rules, wanted)


def test_it_can_be_played_and_advised_on(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("bat\ncat\n?\nhub\n"))
    game = Game(WORDS, "cat", other_answers=["hub"], variant=InSequence(2))
    LineGame(game, lambda _: None, high_contrast=False, describe=False).play()
    rows = capsys.readouterr().out.splitlines()
    assert rows[:3] == ["⬜🟩🟩        BAT", "⬜🟩🟩 🟨⬜⬜ BAT", "🟩🟩🟩 ⬜⬜⬜ CAT"]
    assert (rows[3], game.won) == ("Try HUB: it could be the answer.", True)

    monkeypatch.setattr("sys.stdin", io.StringIO("bat=bgg/\nnew\nbat=bgg/ybb cat=ggg/bbb\n"))
    Conversation(InSequence(2), WORDS, Rules(), AdviceOptions()).run()
    assert "Play HUB." in capsys.readouterr().out.rpartition("CAT")[2]
