"""A guess's grade, and what a game's grades add up to. Nothing here searches."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from wordle_graph.lists import Tier, WordList
from wordle_graph.rules import Pattern, Rules


@dataclass(frozen=True)
class Grade:
    guess: str
    pattern: str
    before: int
    after: int
    best: str
    """The guess itself, if nothing legal does better."""
    given_away: float
    """Expected guesses lost against `best`."""
    skill: float
    luck: float
    estimate: bool
    """Whether `best`, `given_away` and `skill` rest on anything short of an exact search."""
    tier: Tier | None
    """The highest tier among the words that `after` counts."""
    groups: list[int]
    """The sizes of the groups that the guess made of the words, largest first."""
    best_groups: list[int]
    landed: int
    """The size of the answer's group; 0 if none of those words gives its pattern."""
    words: Sequence[str]
    """Those left after the guess."""
    words_before: Sequence[str]
    legal: bool
    """False if the mode would refuse the guess."""
    guesses_left: int
    """Before the guess. At 0, it came after the limit."""
    endangered: int
    """If `best` was sure to win in time: the words for which no play is after the guess."""
    trapped: bool
    """Whether the words left are among those."""
    best_is_likelier: bool
    """To be the answer."""
    notes: list[str] = field(default_factory=list)
    turning_point: bool = False
    """Whether it has the game's lowest skill."""

    @property
    def won(self) -> bool:
        return Pattern(self.pattern).is_win

    @property
    def forced(self) -> bool:
        """A best guess that was no real choice: it could only be the word, or rule itself out."""
        blind = len(self.groups) <= 2 and self.guess in self.words_before
        return self.skill == 100 and (blind or self.before == 1 or self.guesses_left == 1)

    @property
    def chancy(self) -> bool:
        """Whether `luck` means anything: it compares the answer's group with other groups."""
        return len(self.groups) > 1 and (self.landed > 0 or self.won)


class Review(list[Grade]):
    """The grades of a game's guesses, in order."""

    def __init__(
        self, grades: Iterable[Grade], answer: str, word_list: WordList, rules: Rules
    ) -> None:
        super().__init__(grades)
        self.answer, self.word_list, self.rules = answer, word_list, rules

    @property
    def counted(self) -> list[Grade]:
        """The guesses within the limit."""
        return self[: self.rules.max_guesses]

    @property
    def won(self) -> bool:
        return self.counted[-1].won

    @property
    def lost(self) -> bool:
        return not self.won and len(self) >= self.rules.max_guesses

    @property
    def skill(self) -> float | None:
        """The mean over the guesses that were a real choice, if any was."""
        chosen = [grade.skill for grade in self.counted if not grade.forced]
        return fmean(chosen) if chosen else None

    @property
    def luck(self) -> float | None:
        chancy = [grade.luck for grade in self.counted if grade.chancy]
        return fmean(chancy) if chancy else None


def skill(given_away: float, share_endangered: float = 0) -> float:
    """100 for a best guess, halved by each half guess given away, less the share put at risk.

    >>> skill(0), skill(0.5), skill(0.5, share_endangered=0.5)
    (100.0, 50.0, 25.0)
    """
    return float(100 * 0.25**given_away * (1 - share_endangered))


def shown_skill(skill: float) -> int:
    """Rounded, but never up to the 100 that only a best guess earns."""
    return 100 if skill == 100 else min(99, round(skill))


def luck(groups: Mapping[Pattern, Sequence[int]], pattern: Pattern) -> float:
    """The chance, in percent, of being left with more words than `pattern` left. Ties count half.

    Each group is the weights of its words. A win leaves no words. An answer that is in no group
    is taken as a group of its own.

    >>> luck({Pattern("gg"): [1], Pattern("bg"): [2, 1]}, Pattern("gg"))
    87.5
    """
    groups = {pattern: [1], **groups}
    size = {each: 0 if each.is_win else len(group) for each, group in groups.items()}
    worse = sum(sum(group) for each, group in groups.items() if size[each] > size[pattern])
    same = sum(sum(group) for each, group in groups.items() if size[each] == size[pattern])
    return 100 * (worse + same / 2) / sum(map(sum, groups.values()))


def turning_point(review: Review) -> Grade | None:
    """The first of the guesses with the lowest skill, unless there was nothing to mend."""
    worst = min(review.counted, key=lambda grade: grade.skill)
    return None if worst.skill == 100 or review[0].won else worst
