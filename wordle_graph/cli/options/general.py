"""Options that many commands share, and the means of gathering and checking them."""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click

from wordle_graph.rules import BOARDS, MAX_GUESS_LIMIT, MAX_GUESSES, RuleOptions, Rules
from wordle_graph.solver import STRATEGIES

if TYPE_CHECKING:
    from wordle_graph.game.variants import Variant

format_option = click.option(
    "--format", "output_format", type=click.Choice(["table", "json", "csv"]), default="table"
)
jobs_option = click.option("--jobs", type=click.IntRange(1), help="Cores to use [default: all].")
contrast_option = click.option(
    "--high-contrast/--no-high-contrast", help="Orange and blue for green and yellow."
)
strategy_option = click.option(
    "--strategy", type=click.Choice(STRATEGIES), default="optimal", help="[default: optimal]"
)
position_weight_option = click.option(
    "--position-weight",
    type=click.FloatRange(0, 10),
    default=1.0,
    help="How much `positional` cares where letters stand [default: 1].",
)


Command = Callable[..., None]
Decorator = Callable[[Command], Command]


def gathered_as(argument: str, group: Any, *options: Decorator) -> Decorator:
    """`group` takes a parameter for each of the options."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gather(**values: Any) -> None:
            gathered = group(*(values.pop(field) for field in inspect.signature(group).parameters))
            command(**values, **{argument: gathered})

        decorated: Command = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


rule_options = gathered_as(
    "rules",
    Rules.of,
    click.option("--hard/--no-hard", help="Hard mode: use every letter found."),
    click.option("--ultra", is_flag=True, help="Ultra-hard mode: each guess fits every clue."),
    click.option(
        "--max-guesses",
        type=click.IntRange(1, MAX_GUESS_LIMIT),
        help=f"The guess limit [default: {MAX_GUESSES}].",
    ),
)


boards_option = click.option(
    "--boards",
    type=click.IntRange(BOARDS[0], BOARDS[-1]),
    metavar="N",
    help="So many boards at once, with N + 5 guesses.",
)
within_option = click.option(
    "--within",
    type=click.IntRange(1, MAX_GUESS_LIMIT),
    metavar="K",
    help="Play for the best chance of winning within K guesses, the clues counted.",
)
absurd_option = click.option("--absurd", is_flag=True, help="Absurdle: the host dodges.")


def _variant(boards: int | None, absurd: bool) -> "Variant":
    from wordle_graph.game.variants import variant_of

    refuse_together(["boards"], ["absurd", "hard", "ultra"])
    return variant_of(boards or 1, absurd)


variant_options = gathered_as("variant", _variant, boards_option, absurd_option)


def asked_of(variant: "Variant", rules: Rules) -> RuleOptions:
    """The rules as far as the player asked for them. A setting of hard mode holds where it can."""
    mode = rules if variant.has_hard_mode else Rules()
    return {"hard": mode.hard, "ultra": mode.ultra, "max_guesses": typed_limit(rules)}


def typed(parameter: str) -> bool:
    """Whether the command line gave it. Only then may it overrule what a stored game says."""
    source = click.get_current_context().get_parameter_source(parameter)
    return source is click.core.ParameterSource.COMMANDLINE


def overruled(stored: Rules, given: Rules) -> Rules:
    return Rules(
        (given if typed("hard") or typed("ultra") else stored).mode,
        (given if typed("max_guesses") else stored).max_guesses,
    )


def typed_limit(rules: Rules) -> int | None:
    """For the games that have a limit of their own."""
    return rules.max_guesses if typed("max_guesses") else None


def refuse_together(these: Iterable[str], those: Iterable[str]) -> None:
    """Wrong usage if one of each is given. A switch that is turned off doesn't count."""
    context = click.get_current_context()
    flags = {parameter.name: parameter.opts[0] for parameter in context.command.params}
    one, other = (
        next((flags[name] for name in names if typed(name) and context.params[name]), None)
        for names in (these, those)
    )
    if one and other:
        raise click.UsageError(f"give {one} or {other}, not both.")
