"""Options that choose a word list."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from wordle_graph.cli.options.files import INPUT_FILE
from wordle_graph.cli.options.general import gathered_as, typed
from wordle_graph.cli.output import note, with_flags
from wordle_graph.cli.settings import from_settings
from wordle_graph.errors import WordleGraphError
from wordle_graph.rules import Spelling

if TYPE_CHECKING:
    from wordle_graph.lists import WordList
    from wordle_graph.record.history import History

# Flags that ask for the Times's list by their nature, whatever the settings say.
DATED_FLAGS = ("date", "today")


def _spelling(
    language: str | None, fold_accents: bool, keep: str | None, symbols: bool
) -> Spelling:
    try:
        return Spelling(language, fold_accents, keep or "", symbols)
    except WordleGraphError as error:
        raise click.UsageError(with_flags(f"{error}.")) from None


class ListSource(NamedTuple):
    list_name: str | None
    words: Path | None
    answers: Path | None
    name: str | None
    length: int | None
    column: str | None
    encoding: str | None
    answers_column: str | None
    skip_names: bool
    spelling: Spelling

    @property
    def given(self) -> bool:
        """Whether the command line names a list. The settings don't count."""
        named = self.list_name and not from_settings("list_name")
        return bool(named or self.words or self.answers or self.length)

    def read(self) -> "WordList":
        from wordle_graph.lists import BUNDLED, bundled_list, read_list

        base = None if from_settings("list_name") and self._overrules() else self.list_name
        if base and self.words:
            raise click.UsageError("give --list or --words, not both.")
        if base not in (None, *BUNDLED):
            raise click.UsageError(
                f"--list is one of {', '.join(BUNDLED)}; for a file, use --words."
            )
        for_files = {
            "--name": self.name,
            "--symbols": self.spelling.symbols,
            "--language": self.spelling.language not in (None, "en"),
            "--fold-accents": self.spelling.fold_accents,
        }
        if not (self.words or self.answers) and any(for_files.values()):
            flag = next(flag for flag, value in for_files.items() if value)
            raise click.UsageError(f"{flag} goes with --words or --answers.")
        if base and not self.answers and self.length not in (None, bundled_list(base).length):
            raise click.UsageError(f"{base} has no {self.length}-letter words; leave out --list.")
        if self.answers_column and not self.answers:
            raise click.UsageError("--answers-column goes with --answers.")
        if self.name in BUNDLED:
            raise click.UsageError(f"--name {self.name} is reserved for the bundled list.")
        return read_list(
            self.words,
            self.answers,
            base=base,
            name=self.name,
            length=self.length,
            column=self.column,
            encoding=self.encoding,
            answers_column=self.answers_column,
            skip_names=self.skip_names,
            **asdict(self.spelling),
            notify=note,
        )

    def recorded(self, history: "History") -> "WordList | None":
        """The list whose games are meant, or None for all. A name alone is one in the record."""
        if self.name and not self.given:
            lists = {each.name: each for each in history.word_lists()}
            if self.name not in lists:
                names = f"; it has {', '.join(lists)}" if lists else ""
                raise WordleGraphError(f"the record has no list called {self.name!r}{names}")
            return lists[self.name]
        word_list = self.read()
        return word_list if self.given else None

    def read_words(self, path: Path, word_list: "WordList") -> list[str]:
        """The words in another file, such as --targets, as that list spells them."""
        from wordle_graph.lists.reader import read_words

        words = read_words(
            path,
            word_list.length,
            self.column,
            self.encoding,
            note,
            spelling=word_list.spelling,
            skip_names=self.skip_names,
        )
        return list(dict.fromkeys(map(word_list.word, words)))

    def _overrules(self) -> bool:
        """Whether a flag leaves no room for the list in the settings."""
        given = click.get_current_context().params
        dated = any(given.get(flag) and typed(flag) for flag in DATED_FLAGS)
        return bool(self.words) or dated or self.length not in (None, 5)


def _one_file(ctx: click.Context, param: click.Parameter, paths: tuple[Path, ...]) -> Path | None:
    if len(set(paths)) > 1:
        raise click.BadParameter(
            "it takes one file. Give the legal words with --words and the answers with --answers, "
            "or join the files first."
        )
    return paths[0] if paths else None


def _bundled_names(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    from wordle_graph.lists import BUNDLED

    return [name for name in BUNDLED if name.startswith(incomplete)]


class FileOption(click.Option):
    """Left out of a command's help, where these would crowd out its own options."""

    def get_help_record(self, ctx: click.Context) -> None:
        return None


def file_options_help(command: click.Command, ctx: click.Context) -> str:
    own = (option for option in command.params if isinstance(option, FileOption))
    page = ctx.make_formatter()
    page.write_dl([row for option in own if (row := click.Option.get_help_record(option, ctx))])
    return page.getvalue().rstrip()


def _show_file_options(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        click.echo(file_options_help(ctx.command, ctx))
        ctx.exit()


_option = partial(click.option, cls=FileOption)
_file = partial(_option, type=INPUT_FILE, multiple=True, callback=_one_file)
spelling_options = gathered_as(
    "spelling",
    _spelling,
    _option("--language", metavar="CODE", help="For its capitals, such as tr for İ and I."),
    _option("--fold-accents", is_flag=True, help="Play without accents."),
    _option("--keep", metavar="LETTERS", help="Letters that keep theirs, such as ñ."),
    _option("--symbols", is_flag=True, help="Words may hold digits and + - * / = ( ) ² ³."),
    click.option(
        "--help-words",
        is_flag=True,
        is_eager=True,
        expose_value=False,
        callback=_show_file_options,
        help="Show the options for your own words and languages.",
    ),
)
list_options = gathered_as(
    "source",
    ListSource,
    click.option(
        "--list",
        "list_name",
        metavar="nyt|original",
        shell_complete=_bundled_names,
        help="A bundled list [default: nyt].",
    ),
    _file("--words", help="Your own legal words."),
    _file("--answers", help="The answers [default: all of --words]."),
    _option("--name", help="What to call a list from files, in the graph and the record."),
    _option(
        "--length",
        type=click.IntRange(2, 12),
        help="Of the words: 4 to 8 for English, or any from files [default: theirs, or 5].",
    ),
    _option("--column", help="A file's column of words: its header, number from 1, or all."),
    _option("--answers-column", help="The same for --answers, where it differs."),
    _option("--encoding", help="The encoding of files that are not UTF-8."),
    _option("--skip-names", is_flag=True, help="Leave out entries such as Paris."),
    spelling_options,
)
