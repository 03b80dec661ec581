"""Options for how likely each word is, for which may be suggested, and for a saved tree."""

import datetime
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from wordle_graph.cli.options.files import INPUT_FILE
from wordle_graph.cli.options.general import Decorator, gathered_as, overruled, typed
from wordle_graph.cli.options.lists import ListSource
from wordle_graph.cli.output import note
from wordle_graph.cli.settings import DAILY_COMMANDS, catch_up
from wordle_graph.rules import LENGTHS, Clues, Rules

if TYPE_CHECKING:
    from wordle_graph.game.game import Game
    from wordle_graph.lists import WordList
    from wordle_graph.past.odds import Odds
    from wordle_graph.strategy import Strategy

tree_option = click.option("--tree", type=INPUT_FILE, help="Play by this saved strategy tree.")


class Date(click.ParamType):  # type: ignore[type-arg]  # Generic only in newer clicks.
    name = "YYYY-MM-DD"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return datetime.date.fromisoformat(str(value).strip())
        except ValueError:
            self.fail(f"{value!r} is not a date: write it as {self.name}.", param, ctx)


DATE = Date()


class Likelihood(NamedTuple):
    date: datetime.date | None = None
    today: bool = False
    weights: Path | None = None
    familiar: bool | None = None
    weights_column: str | None = None

    @property
    def dated(self) -> bool:
        """Whether the command line itself asks for a day. A default gives way to any flag."""
        return bool(self.date or (self.today and typed("today")))

    def day_for(self, word_list: "WordList") -> datetime.date | None:
        """The day whose puzzle is meant, if there is one."""
        if not (self.date or self.today):
            return None
        from wordle_graph.past.model import is_times_list

        if self.date and self.today and typed("today"):
            raise click.UsageError("give --date or --today, not both.")
        flag = "--date" if self.date else "--today"
        if self.dated and self.weights:
            raise click.UsageError(f"give {flag} or --weights, not both.")
        if self.dated and not is_times_list(word_list):
            raise click.UsageError(f"{flag} weighs the words of nyt, and of no other list.")
        if self.weights or not is_times_list(word_list):
            return None
        catch_up(may_ask=click.get_current_context().command.name in DAILY_COMMANDS)
        return self.date or datetime.date.today()

    def odds(self, word_list: "WordList") -> "Odds":
        """The day, weights and probes that the flags ask for."""
        from wordle_graph.lists.familiar import familiar_list
        from wordle_graph.past.odds import Odds

        if self.weights_column and not self.weights:
            raise click.UsageError("--weights-column goes with --weights.")
        day = self.day_for(word_list)
        if self.weights:
            word_list = self._weighed(word_list, self.weights)
        if self.familiar or (day and self.familiar is None):
            word_list = familiar_list(word_list, notify=note)
        return Odds(word_list, day)

    def odds_of(self, game: "Game") -> "Odds":
        """A recorded game keeps its own odds, but for what the flags ask. A date only picks it."""
        own = game.odds()
        keeps_day = not self.weights and (self.today or not typed("today"))
        if own.day and keeps_day:
            return self._replace(date=own.day, today=False).odds(game.word_list)
        if self.weights or self.familiar is not None or typed("today"):
            return self._replace(date=None, today=self.today and typed("today")).odds(
                game.word_list
            )
        return own

    def apply(self, word_list: "WordList") -> "WordList":
        """The list that advice and analysis go by; itself if no flag asks for more."""
        from wordle_graph.past.model import history_remark

        odds = self.odds(word_list)
        if odds.day and (remark := history_remark(odds.day, odds.past)):
            note(remark)
        return odds.for_advice

    def _weighed(self, word_list: "WordList", path: Path) -> "WordList":
        from wordle_graph.lists.weights_file import read_weights

        context = click.get_current_context(silent=True)
        given = context.params if context else {}
        return read_weights(
            path,
            word_list,
            column=None if given.get("words") or given.get("answers") else given.get("column"),
            weights_column=self.weights_column,
            encoding=given.get("encoding"),
            notify=note,
        )


def likelihood_options(today: bool = False) -> Decorator:
    """`today` is the command's default: on for players, off for analysis."""
    usual = "on for nyt" if today else "off"
    return gathered_as(
        "likelihood",
        Likelihood,
        click.option("--date", type=DATE, help="Take the odds of the Times's puzzle of that day."),
        click.option(
            "--today/--no-today", default=today, help=f"The same, for today [default: {usual}]."
        ),
        click.option("--weights", type=INPUT_FILE, help="Your own odds: rows of word and number."),
        click.option("--weights-column", help="The header, or number from 1, of the weights."),
        click.option(
            "--familiar/--any-word",
            " /--no-familiar",
            "familiar",
            default=None,
            help="Suggest only familiar words [default: with a day's odds].",
        ),
    )


def open_tree(
    path: Path, rules: Rules, source: ListSource, likelihood: Likelihood, clues: Clues = ()
) -> tuple["Strategy", "WordList"]:
    """What a JSON tree says of its list and rules holds, unless the command line says otherwise."""
    from wordle_graph.lists import bundled_list
    from wordle_graph.strategy import read_strategy

    tree = read_strategy(path, clues=clues, **rules.options)
    tree = replace(tree, rules=overruled(tree.rules, rules))
    if source.words and not source.length and len(tree.root.guess) in LENGTHS:
        source = source._replace(length=len(tree.root.guess))
    if source.given or not tree.digest:
        word_list = source.read()
    else:
        word_list = bundled_list(tree.list_to_play().name)
    return tree, tree.list_to_play(likelihood.apply(word_list))
