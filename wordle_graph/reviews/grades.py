"""A guess's grade, and what a game's grades add up to. Nothing here searches."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean

from wordle_graph.lists import Tier, WordList
from wordle_graph.rules import Clue, Pattern, Rules
from wordle_graph.solver.difficulty import stored_means


@dataclass(frozen=True)
class Grade:
    guess: str
    pattern: str
    before: int
    after: int
    best: str
    """The guess itself, unless it gave away guesses or a sure win, or was illegal."""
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
    mean_left: float
    """How many words the guess leaves on average."""
    best_mean_left: float
    words: Sequence[str]
    """The words left after the guess."""
    words_before: Sequence[str]
    legal: bool
    """False if the mode would refuse the guess."""
    fits: bool
    """Whether the guess fitted the clues before it, and so could have been the word."""
    forced: bool
    """Whether there was no real choice: no legal guess could have done better or told more."""
    advised: bool
    """Whether the guess keeps its full marks only because `solve` advises it."""
    guesses_left: int
    """The guesses that were left before this one. At 0, it came after the limit."""
    endangered: int
    """Where a win was sure before the guess: for how many answers it no longer would be."""
    trapped: bool
    """Whether the guess gave up a sure win, with the colours that it really got."""
    best_is_likelier: bool
    """Whether `best` had a higher chance of being the answer than the guess had."""
    notes: list[str] = field(default_factory=list)
    turning_point: bool = False
    """Whether this is the guess that mattered most."""

    @property
    def won(self) -> bool:
        return Pattern(self.pattern).is_win

    @property
    def chancy(self) -> bool:
        """Whether the colours could have come out otherwise, so that `luck` means something."""
        return len(self.groups) > 1


class Review(list[Grade]):
    """The grades of a game's guesses, in order."""

    def __init__(
        self,
        grades: Iterable[Grade],
        answer: str,
        word_list: WordList,
        rules: Rules,
        day: date | None,
        long_shot: bool,
        solver_game: Sequence[Clue],
    ) -> None:
        super().__init__(grades)
        self.answer, self.rules = answer, rules
        self.word_list = word_list
        """The list with the odds that every guess was graded on."""
        self.day = day
        """The day of the Times's puzzle, if the game was one."""
        self.long_shot = long_shot
        """Whether the answer was given more weight than it had, to match the likeliest word."""
        self.solver_game = solver_game
        """How the solver finds the same word, on the same odds."""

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

    @property
    def typical_guesses(self) -> float | None:
        """What a typical person needs for the answer, if that figure ships with the package."""
        return stored_means(self.word_list).get(self.answer)

    @property
    def slip(self) -> Grade | None:
        """In a lost game, the last guess that gave up a sure win."""
        slips = [grade for grade in self.counted if grade.trapped]
        return slips[-1] if self.lost and slips else None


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

    Each group is the weights of its words. A win leaves no words.

    >>> luck({Pattern("gg"): [1], Pattern("bg"): [2, 1]}, Pattern("gg"))
    87.5
    """
    size = {each: 0 if each.is_win else len(group) for each, group in groups.items()}
    worse = sum(sum(group) for each, group in groups.items() if size[each] > size[pattern])
    same = sum(sum(group) for each, group in groups.items() if size[each] == size[pattern])
    return 100 * (worse + same / 2) / sum(map(sum, groups.values()))


def turning_point(review: Review) -> Grade | None:
    """The slip that lost the game, or else the first guess with the lowest skill.

    Most players open with the same word every day, so that is marked only if nothing else can be.
    """
    if review.slip or review[0].won:
        return review.slip
    opener, *later = review.counted
    faulty = [grade for grade in later if grade.skill < 100]
    if faulty:
        return min(faulty, key=lambda grade: grade.skill)
    return opener if opener.skill < 100 else None
