"""Telling a flag from its default."""

from dataclasses import replace

import click

from wordle_graph.rules import Rules


def typed(parameter: str) -> bool:
    """Whether the command line gave it. Only then may it overrule what a stored game says."""
    source = click.get_current_context().get_parameter_source(parameter)
    return source is click.core.ParameterSource.COMMANDLINE


def overruled(stored: Rules, given: Rules) -> Rules:
    return replace(stored, **{name: value for name, value in vars(given).items() if typed(name)})
