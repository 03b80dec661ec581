"""Games in the record: starting or resuming one here, adding one played elsewhere, listing them."""

import hashlib
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import Unpack

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game, new_id
from wordle_graph.game.picking import Choice, puzzle_number
from wordle_graph.game.variants import Variant, variant_columns, variant_of
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.sources import is_bundled
from wordle_graph.past.answers import FIRST_PUZZLE, Day, as_day, past_answers
from wordle_graph.past.model import is_times_list
from wordle_graph.past.odds import Odds
from wordle_graph.phrases import phrase
from wordle_graph.progress import Notify, silent
from wordle_graph.record.history import History, stored_columns
from wordle_graph.reviews.puzzles import wrong_day
from wordle_graph.rules import MODES, RuleOptions, Rules
from wordle_graph.rules.words import several

COLUMNS = (
    *("date", "list", "answer", "guesses", "won", "hard", "max_guesses"),
    *("gave_up", "hints", "chosen", "puzzle", "seed", "elsewhere", "played_at", "list_id", "id"),
    *("other_site", "ultra", "absurd", "other_answers", "past_day"),
)


def start_game(
    history: History,
    word_list: WordList | None = None,
    *,
    answer: str | None = None,
    seed: int | None = None,
    daily: bool = False,
    day: Day | None = None,
    boards: int = 1,
    absurd: bool = False,
    variant: Variant | None = None,
    new: bool = False,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Game:
    """The latest unfinished game that fits what is asked for, or else a new one.

    `day` asks for the Times's puzzle of a stored day. With no `max_guesses`, a game with any limit
    is resumed.
    No other process resumes it while `history` is open. Call `history.save` after each guess.
    """
    choices = (answer is not None) + (seed is not None) + daily + (day is not None)
    if choices > 1:
        raise WordleGraphError("give only one of answer, seed, daily and day")
    word_list, variant = word_list or bundled_list(), variant or variant_of(boards, absurd)
    if past_day := as_day(day) if day else None:
        answer = _past_answer(word_list, past_day, variant)
    rules = variant.rules(**options)
    first, *others = variant.pick(word_list, Choice(answer, seed, daily))
    wanted = Game(
        word_list,
        first,
        other_answers=others,
        variant=variant,
        **rules.options,
        puzzle=puzzle_number(date.today()) if daily else None,
        chosen=answer is not None,
        seed=seed,
        past_day=past_day,
    )
    for game in [] if new else reversed(history.unfinished(wanted.word_list)):
        as_strict = MODES.index(game.rules.mode) >= MODES.index(wanted.rules.mode)
        same_rules = as_strict and options.get("max_guesses") in (None, game.rules.max_guesses)
        # A day has one word, so other rules give no fresh start at it.
        fits = (not choices or _same_word(game, wanted)) and (same_rules or daily)
        if fits and game.variant == variant and history.claim(game):
            # Read again: whoever held it may have played on in the meantime.
            resumed = history.find(game.id)
            if resumed and not resumed.over:
                resumed.seed = resumed.seed if seed is None else seed
                notify(_resuming(resumed, wanted))
                return resumed
    if earlier := history.same_puzzle(wanted):
        wanted.chosen = True
        notify(_replaying(earlier[0], daily))
    while not history.claim(wanted):  # Its lock file is in use.
        wanted.id = new_id()
    return wanted


def _past_answer(word_list: WordList, day: date, variant: Variant) -> str:
    if not variant.classic or not is_times_list(word_list):
        raise WordleGraphError("a puzzle of the Times's has one hidden word, and the list nyt")
    if not FIRST_PUZZLE <= day <= date.today():
        raise WordleGraphError(f"the Times's puzzles run from {FIRST_PUZZLE} to today")
    if not (stored := past_answers().on(day)):
        raise WordleGraphError(
            f"the answer of {day} is not stored; `wordle-graph past update` fetches the days up "
            "to yesterday"
        )
    return stored[0]


def _same_word(game: Game, wanted: Game) -> bool:
    """A replay is `chosen` too, but is found by its day or seed."""
    picked = game.chosen and game.puzzle is None and game.seed is None
    same_day = (game.puzzle, game.past_day) == (wanted.puzzle, wanted.past_day)
    return same_day and (game.answers, picked) == (wanted.answers, wanted.chosen)


def _resuming(game: Game, wanted: Game) -> str:
    if game.rules == wanted.rules:
        return "Resuming your game; `new=True` starts another."
    rules = game.rules.mode_name
    if game.rules.max_guesses != wanted.rules.max_guesses:
        rules += f" with a guess limit of {game.rules.max_guesses}"
    what = "Today's word was" if wanted.puzzle is not None else "Your game was"
    return f"{what} begun in {rules}, and resumes so; `new=True` starts again."


def _replaying(earlier: Game, daily: bool) -> str:
    what = "today's word" if daily else "this seed"
    result = f"solved in {len(earlier.clues)}" if earlier.won else "lost"
    done = f"finished {what} ({result})" if earlier.over else f"begun {what}"
    return f"You have already {done}. This replay counts apart."


def recorded_games(history: History, word_list: WordList | None = None) -> list[dict[str, object]]:
    """A row for each finished game, by date. `import_games` reads them back."""
    rows = map(_row, history.finished(word_list))
    return [{name: row[name] for name in COLUMNS} for row in rows]


def _row(game: Game) -> dict[str, object]:
    return {
        **stored_columns(game),
        "date": game.day and game.day.isoformat(),
        "list": game.word_list.name,
        "list_id": list_id(game.word_list),
        "guesses": game.guesses,
        "other_answers": game.other_answers,
        "seed": game.seed,
        "won": game.won,
    }


def last_game(
    history: History,
    word_list: WordList | None = None,
    day: date | None = None,
    *,
    any_variant: bool = False,
) -> Game:
    """The latest finished game that has a guess to review: of that day, if it has any.

    It is one of standard Wordle, unless `any_variant` will do.
    """
    games = [game for game in history.finished() if game.reviewable]
    games = [game for game in games if any_variant or game.variant.classic]
    if word_list:
        games = [game for game in games if game.word_list.tiers == word_list.tiers]
    if not games:
        where = f"with {word_list.name}" if word_list else "yet"
        kind = "game" if any_variant else "game of standard Wordle"
        raise WordleGraphError(
            f"no {kind} has been finished {where}; `play` one, or give the guesses"
        )
    return ([game for game in games if game.day == day] or games)[-1]


def finished_game(
    guesses: Sequence[str],
    answer: str | None = None,
    word_list: WordList | None = None,
    *,
    day: date | None = None,
    gave_up: bool = False,
    other_site: bool = False,
    absurd: bool = False,
    other_answers: Sequence[str] = (),
    **options: Unpack[RuleOptions],
) -> Game:
    """A game played elsewhere, by default today. Guesses past the limit are no part of it.

    >>> game = finished_game(["crane", "slate"], max_guesses=1)
    >>> game.guesses, game.answer, game.won
    (['crane'], 'slate', False)
    """
    guesses = list(several(guesses))
    if answer is None and not guesses:
        raise WordleGraphError("a game needs its guesses")
    day = day or date.today()
    game = Game(
        word_list or bundled_list(),
        answer or guesses[-1],
        absurd=absurd,
        other_answers=other_answers,
        **options,
    )
    rules, capitals = game.rules, game.word_list.capitals
    for word in map(game.word_list.legal, guesses[: rules.max_guesses]):
        if game.won:
            raise WordleGraphError(phrase("game.goes_on", answer=capitals(game.answer)))
        if breach := rules.breach(word, game.clues, game.word_list.spelling):
            raise WordleGraphError(
                f"{rules.mode_name} refuses {capitals(word)} ({breach}), so this was no such game"
            )
        game.guess(word)
    if gave_up and not game.over:
        game.give_up()
    if not game.over:
        raise WordleGraphError(
            f"only a finished game is recorded, and this one is neither won nor at its limit of "
            f"{rules.max_guesses} guesses"
        )
    if day != game.day:
        game.played_at = datetime.combine(day, time(12), UTC)
    # The same on every machine, so that merging two records never counts a day twice.
    site = ["other"] if other_site else []
    game.id = hashed(game.word_list.name, list_id(game.word_list), day, *site)
    game.day, game.elsewhere, game.other_site = day, True, other_site
    return game


def record_played(
    history: History,
    guesses: Sequence[str],
    answer: str,
    odds: Odds,
    rules: Rules,
    *,
    day: date | None = None,
    replace: bool = False,
    notify: Notify = silent,
) -> Game | None:
    """Record a game for its odds' day, or else for `day`. None if the record stays as it was."""
    if fault := wrong_day(answer, odds):
        raise WordleGraphError(
            f"{fault}, so nothing is saved. Check the date or, for a game from another site, "
            "add `today=False`"
        )
    game = finished_game(
        guesses,
        answer,
        odds.word_list,
        day=odds.day or day,
        other_site=odds.other_site,
        **rules.options,
    )
    return game if record_game(history, game, replace=replace, notify=notify) else None


def record_game(
    history: History, game: Game, *, replace: bool = False, notify: Notify = silent
) -> bool:
    """Add a `finished_game`, once for each list and date. False if the record stays as it was."""
    # A mistyped year would stay the latest game for good. Tomorrow has begun in some time zone.
    if game.day and game.day > date.today() + timedelta(days=1):
        raise WordleGraphError(f"{game.day} is still to come, so no game of it can be recorded")
    with history.transaction():
        that_day = [each for each in history.finished(game.word_list) if each.day == game.day]
        if any(content(each) == content(game) for each in that_day):
            notify(f"This game is already recorded for {game.day}.")
            return False
        rivals = [
            each for each in that_day if each.elsewhere and each.other_site == game.other_site
        ]
        rivals = [each for each in rivals if each.answer == game.answer] or rivals
        named = "; ".join(" ".join(each.guesses) for each in rivals)
        if len(rivals) > 1 and replace:
            raise WordleGraphError(
                f"{game.day} has {len(rivals)} games that this one could replace ({named}), so "
                "nothing is changed"
            )
        if rivals and not replace:
            notify(
                f"Not saved: {game.day} already has a game with {game.word_list.name} "
                f"({named}). `replace=True` puts this one in its place."
            )
            return False
        if rivals:
            game.id = rivals[0].id
        elif history.find(game.id):
            game.id = new_id()
        history.save(game)
    notify(f"Recorded for {game.day}{f', in place of {named}' if rivals else ''}.")
    return True


def content(game: Game) -> tuple[object, ...]:
    """Two games that agree in this look the same in the record."""
    return (
        game.day,
        game.word_list.digest,
        game.answers,
        tuple(game.guesses),
        game.rules,
        *variant_columns(game.variant).values(),
    )


@lru_cache(maxsize=64)
def list_id(word_list: WordList) -> str:
    """Tells apart lists of one name. Unlike the digest, it covers the plausible tier."""
    if is_bundled(word_list):
        return "bundled"
    return "list-" + hashed(word_list.digest, *word_list.in_tier("plausible"))[:12]


def hashed(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:32]
