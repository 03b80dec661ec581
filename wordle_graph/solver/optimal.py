"""The strategy with the fewest total guesses, and openers by their exact totals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, write_text
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import cores
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Clues, RuleOptions, Rules
from wordle_graph.solver.evaluator import advised_guess
from wordle_graph.solver.exact import NO_COMPILER, has_compiler
from wordle_graph.solver.position import Position
from wordle_graph.solver.stored import keep_day_opener
from wordle_graph.strategy import Strategy, verify

if TYPE_CHECKING:
    from wordle_graph.solver.exact.proof import Proof


@dataclass(frozen=True)
class Optimum:
    """With no `strategy`, `proven` says whether none exists, or none was found in time."""

    opener: str | None
    total: int | None
    mean: float | None
    worst: int | None
    proven: bool
    openers: tuple[str, ...]
    """The fixed openers, or else the one found."""
    strategy: Strategy | None


def optimal(
    word_list: WordList | None = None,
    opener: str | Sequence[str] | None = None,
    *,
    clues: Clues = (),
    any_strategy: bool = False,
    time_limit: float | None = None,
    certificate: FileName | None = None,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Optimum:
    """Search exhaustively from the position after `clues`, or stop at `any_strategy` that fits.

    Several openers are played in order, whatever their colours. A `time_limit` in seconds, or
    Ctrl-C, gives an unproven strategy that is no worse than following `advise`. A `certificate`
    is a file for the proof, which scripts/check_certificate.py checks.

    >>> best = optimal(WordList.of(["bat", "cat", "hat", "cub"]))
    >>> best.opener, best.total, best.proven
    ('cub', 7, True)
    """
    word_list, rules = word_list or bundled_list(), Rules.of(**options)
    start = Position.after(word_list, clues, rules)
    start.check_open()
    if certificate and rules.mode == "ultra":
        raise WordleGraphError("a certificate covers normal and hard mode, but not ultra-hard mode")
    if certificate and start.guesses_left < 1:
        raise WordleGraphError("a certificate needs a guess left, and these clues use them all")
    fixed = start.openers(opener)
    openers = tuple(word_list.words[guess] for guess in fixed)

    proof = _proof(start, jobs, time_limit, progress, notify)
    roots = proof.trees(fixed, any_strategy)
    strategies = (Strategy.of(word_list, rules, root, start.clues) for root in roots)
    proven = proof.complete and not (any_strategy and roots)
    if certificate and not (proven and roots):
        notify("No total was proven, so there is no certificate to write.")
    if not roots:
        return Optimum(next(iter(openers), None), None, None, None, proven, openers, None)
    records = ((verify(each, word_list), each) for each in strategies)
    record, tree = min(records, key=lambda pair: pair[0].total)
    first = tree.root.guess
    if proven and not openers:
        keep_day_opener(start, first, record.total)
    if proven and certificate:
        from wordle_graph.solver.exact.certificate import certificate_text

        write_text(certificate, certificate_text(proof.threads, tree.root, record.total, fixed))
    return Optimum(first, **vars(record), proven=proven, openers=openers or (first,), strategy=tree)


def opener_totals(
    word_list: WordList,
    rules: Rules,
    words: Iterable[str] | None = None,
    keep: int = 0,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
) -> dict[str, int | None]:
    """The exact totals of `words`, or else of the best `keep` openers and their ties; 0 keeps all.

    They come best first, then alphabetically. A total is None if no strategy fits the limit.
    """
    start = Position.after(word_list, rules=rules)
    asked = start.allowed() if words is None else start.scorer.indexes(map(word_list.legal, words))
    keep, given = keep or len(asked), sorted(set(asked.tolist()))
    proof = _proof(start, jobs, None, progress, notify, given)
    found = proof.best_totals(keep) if words is None else proof.totals(given)
    totals = {opener: found.get(opener) for opener in asked.tolist()}
    ranked = sorted(totals, key=lambda opener: (totals[opener] is None, totals[opener], opener))
    if words is None and keep < len(ranked):
        last = totals[ranked[keep - 1]]
        ranked[keep:] = [opener for opener in ranked[keep:] if last and totals[opener] == last]
    return {word_list.words[opener]: totals[opener] for opener in ranked}


def _proof(
    start: Position,
    jobs: int | None,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
    given: Sequence[int] = (),
) -> "Proof":
    if not has_compiler():
        raise WordleGraphError(NO_COMPILER)
    from wordle_graph.solver.exact.proof import Proof

    return Proof(start, advised_guess, cores(jobs), time_limit, progress, notify, given)
