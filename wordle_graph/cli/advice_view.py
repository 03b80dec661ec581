"""Showing advice: warnings on stderr, then a table for players, or JSON or CSV."""

import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from math import ceil
from typing import TYPE_CHECKING

from wordle_graph.cli.output import note, say, show_record, show_rows
from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import nameable, offensive_in
from wordle_graph.lists.turns import Turn, clues_on
from wordle_graph.phrases import counted, phrase
from wordle_graph.rules import Rules
from wordle_graph.solver.advice import Advice, Suggestion, Tried
from wordle_graph.solver.reasons import SLIGHT, close_percent, guess_remarks, percent

if TYPE_CHECKING:
    from wordle_graph.game.variants import AnyAdvice
    from wordle_graph.solver.boards import BoardsAdvice

WORDS_SHOWN = 60
CHANCES_SHOWN = 24
SAMPLE = 16
WIDTH = 79


def remark_on(guess: str, earlier: Sequence[Turn], word_list: WordList, rules: Rules) -> None:
    """Say why the game would have refused a guess that was typed."""
    for remark in guess_remarks(guess, clues_on(0, earlier), word_list, rules):
        note(remark)


def show_advice(
    advice: "AnyAdvice",
    word_list: WordList,
    typed: Sequence[str],
    output_format: str,
    tried: Tried | None = None,
    extra: Mapping[str, object] = {},
) -> None:
    """A word that the player `typed` is named even if it is offensive. `extra` ends the JSON."""
    if tried:
        extra, typed = {**extra, "tried": vars(tried)}, [*typed, tried.word]
    about_tried = _about_tried(tried, advice, word_list) if tried and advice.suggestions else ""
    if isinstance(advice, Advice):
        _show_one_board(advice, word_list, typed, output_format, about_tried, extra)
    else:
        _show_boards(advice, word_list, typed, output_format, about_tried, extra)
    if about_tried and output_format == "csv":
        note(about_tried)
    sys.stdout.flush()


def _show_one_board(
    advice: Advice,
    word_list: WordList,
    typed: Sequence[str],
    output_format: str,
    about_tried: str,
    extra: Mapping[str, object],
) -> None:
    for warning in _warnings(advice, word_list):
        note(warning)
    if output_format == "json":
        show_record(
            {
                **vars(advice),
                "suggestions": [*map(vars, advice.suggestions)],
                "date": word_list.day,
                **extra,
            },
            output_format,
        )
    elif output_format == "csv":
        show_rows(
            map(vars, advice.suggestions), [field.name for field in fields(Suggestion)], "csv"
        )
    elif advice.suggestions:
        _say_paragraphs(_headline(advice, word_list), about_tried)
        _show_words(advice, word_list, typed)
        _show_suggestions(advice)
    elif advice.words:
        say(f"Solved: {advice.words[0]}.")


def _headline(advice: Advice, word_list: WordList) -> str:
    name = word_list.capitals(advice.suggestions[0].word)
    why = re.sub(f"^{re.escape(name)} ", "It ", advice.reason or "")
    chance, left = advice.suggestions[0].chance_within, advice.guesses_left
    if chance is not None and left > 1:  # With one guess left, the reason has given it.
        why += f" With the best play, the chance of winning in {left} more guesses or fewer"
        why += f" is {percent(chance)}."
    if not advice.proven:
        standing = f"{name} is not proven best"
    elif word_list.probes is None:
        standing = f"{name} is proven best"
    elif advice.suggestions[0].word in word_list.probes:
        standing = f"{name} is proven best among familiar words"
    else:
        standing = "No familiar word is better"
    day = f", for the Times's puzzle of {word_list.day}" if word_list.day else ""
    said = f"Play {name}. {why} {standing}{day}."
    if advice.shortfall:
        said += (
            f" It may fall short by {ceil(advice.shortfall * 100) / 100} guesses at the very most; "
            f"`wordle-graph optimal --date {word_list.day}`, with the same options, finds the best."
        )
    return said


def _about_tried(tried: Tried, advice: "AnyAdvice", word_list: WordList) -> str:
    name, best = map(word_list.capitals, (tried.word, advice.suggestions[0].word))
    kind = "likely" if tried.chance else "unlikely" if tried.fits else "no_fit"
    said = [phrase(f"tried.{kind}", word=name, chance=percent(tried.chance))]
    if tried.last_used:
        said.append(phrase("tried.last_used", day=str(tried.last_used)))
    lost = tried.given_away or 0
    kind = "best" if not lost else "slight" if lost < SLIGHT else "margin"
    said.append(phrase(f"tried.{kind}", best=best, margin=f"{lost:.1f}"))
    is_obscure = word_list.probes is not None and tried.word not in word_list.probes
    if is_obscure and not lost and name != best:
        said.append(phrase("tried.obscure"))
    return " ".join(said)


def _warnings(advice: Advice, word_list: WordList) -> Iterator[str]:
    if not advice.words:
        yield "No legal word fits these clues; check the colours."
    if not advice.suggestions:
        return
    if advice.words[0] not in word_list.weights:
        unweighted = "No likely word fits, so these are the next likeliest that do."
        yield unweighted if word_list.weighted else phrase(f"warning.{advice.tier}")
    left = counted(advice.guesses_left, "guess")
    if not advice.guesses_left:
        yield "All the guesses are used, so this advice is for playing on."
    elif advice.at_risk:
        probes = "any" if word_list.probes is None or advice.guesses_left < 2 else "familiar"
        yield phrase(f"warning.at_risk.{probes}", guesses=left)
    elif advice.safety == "not known":
        yield f"It is not known whether any play is sure to win in the {left} left."


def _show_words(advice: Advice, word_list: WordList, typed: Sequence[str]) -> None:
    even = len(set(advice.chances.values())) == 1
    shown = nameable(advice.words, word_list, typed)
    # A no-break space keeps a chance beside its word when the line is wrapped.
    chances = [f"{word}\u00a0{percent(advice.chances[word])}" for word in shown]
    items, between, most = (shown, " ", WORDS_SHOWN) if even else (chances, ", ", CHANCES_SHOWN)
    words = _some(items, advice.candidates, between, most)
    _say_wrapped(f"{counted(advice.candidates, 'word')} left: {words}")
    if even and advice.candidates > 1:
        say(f"Each has a chance of {percent(1 / advice.candidates)}.")
    hidden = offensive_in(word_list).difference(typed)
    if others := [word for word in advice.also_possible if word not in hidden]:
        words = _some(others, len(advice.also_possible), " ", WORDS_SHOWN)
        _say_wrapped(phrase("advice.also_possible", words=words))
    say()


def _some(items: Sequence[str], count: int, between: str, most: int) -> str:
    """All of a short list. Of a long one a few are enough, and leave the board on the screen."""
    shown = items if count <= most else items[:SAMPLE]
    more = f" and {count - len(shown):,} more" if len(shown) < count else ""
    return between.join(shown) + more


def _say_paragraphs(*texts: str) -> None:
    for text in filter(None, texts):
        _say_wrapped(text)
        say()


def _say_wrapped(text: str) -> None:
    say(textwrap.fill(text, WIDTH, break_on_hyphens=False).replace("\u00a0", " "))


def _chance_of_winning(guess: str, advice: Advice) -> str:
    if guess in advice.chances:
        return percent(advice.chances[guess])
    return "unlikely" if guess in advice.also_possible else "no"


def _show_suggestions(advice: Advice) -> None:
    by_chance = all(each.chance_within is not None for each in advice.suggestions)
    _show_table(
        {
            "guess": each.word,
            "wins in time": close_percent(each.chance_within or 0) if by_chance else None,
            "expected guesses": each.expected_guesses,
            " ": "" if each.exact or each.expected_guesses is None else "or fewer",
            "mean left": each.mean_left,
            "worst case": each.worst_case,
            "entropy": each.entropy,
            "could win": _chance_of_winning(each.word, advice),
        }
        for each in advice.suggestions
    )


def _show_table(suggestions: Iterable[Mapping[str, object]]) -> None:
    rows = list(suggestions)
    columns = [name for name in rows[0] if any(row[name] not in (None, "") for row in rows)]
    show_rows(rows, columns, "table", decimals=2)
    if "expected guesses" in columns and rows[-1]["expected guesses"] is None:
        say("A blank is a guess that was not worked out, or that risks a loss.")


def _show_boards(
    advice: "BoardsAdvice",
    word_list: WordList,
    typed: Sequence[str],
    output_format: str,
    about_tried: str,
    extra: Mapping[str, object],
) -> None:
    boards = list(enumerate(advice.boards, 1))
    for number in (number for number, board in boards if not board.candidates):
        note(f"No legal word fits the clues of board {number}; check its colours.")
    for number, board in boards:
        if board.words and not board.solved and board.words[0] not in word_list.weights:
            note(f"No word on the answer list fits board {number}, so it shows others that do.")
    if sum(not board.solved for _, board in boards) > advice.guesses_left:
        note("Too few guesses are left for the boards, so this advice is for playing on.")
    if output_format == "json":
        show_record({**asdict(advice), **extra}, output_format)
    elif output_format == "csv":
        columns = ["word", "chance", "expected_guesses", "score"]
        show_rows(map(vars, advice.suggestions), columns, "csv")
    elif advice.suggestions:
        _say_paragraphs(_boards_headline(advice, word_list), about_tried)
        for number, board in boards:
            words = _some(nameable(board.words, word_list, typed), board.candidates, " ", SAMPLE)
            state = "solved" if board.solved else f"{counted(board.candidates, 'word')} left"
            _say_wrapped(f"Board {number}, {state}: {words}")
        say()
        _show_table(
            {"guess": s.word, "expected guesses": s.expected_guesses, "score": s.score}
            | {"solves a board": percent(s.chance) if s.chance else "no"}
            for s in advice.suggestions
        )
        if any(each.score is not None for each in advice.suggestions):
            by_play = advice.suggestions[0].score is None
            _say_wrapped(
                "The score grows with the misses to be expected, so lower is better."
                + (" Openers without one did best in trial games." if by_play else "")
            )
    elif all(board.solved for _, board in boards):
        say("Every board is solved.")


def _boards_headline(advice: "BoardsAdvice", word_list: WordList) -> str:
    best = advice.suggestions[0]
    known = (n for n, b in enumerate(advice.boards, 1) if b.words == [best.word] and not b.solved)
    if number := next(known, None):
        why = f"It is the one likely word on board {number}, and tests letters on the others."
    elif best.chance:
        why = f"It could solve a board now ({percent(best.chance)})."
    else:
        why = "It solves no board, but should leave the fewest misses to come."
    if best.expected_guesses:
        among = "" if word_list.probes is None else " among familiar words"
        standing = f"This ending is small enough to search, so it is proven best{among}."
    else:
        standing = "It is proven best." if advice.proven else "This is an estimate."
    return f"Play {word_list.capitals(best.word)}. {why} {standing}"
