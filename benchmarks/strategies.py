"""The figures for each strategy, for the position weight, and for words off the answer list."""

from wordle_graph import Rules, bundled_list
from wordle_graph.solver import STRATEGIES
from wordle_graph.solver.simulation import Player, Simulation, play_words


def report(what: str, played: Simulation) -> None:
    result = played.summary()
    print(
        f"{what}, {played.rules.mode}: {result.opener}, total {result.total:,}, mean "
        f"{result.mean:.4f}, worst {result.worst}, failed {result.failed}",
        *result.lost[:8],
    )


if __name__ == "__main__":
    original, nyt = bundled_list("original"), bundled_list("nyt")
    for strategy in STRATEGIES:
        for hard in (False, True):
            report(strategy, play_words(original, Rules.of(hard), Player(strategy)))
    for tenths in range(31):
        player = Player("positional", position_weight=tenths / 10)
        report(f"position weight {tenths / 10}", play_words(original, Rules(), player))
    for hard in (False, True):
        report(
            "plausible words", play_words(nyt, Rules.of(hard), Player(), nyt.in_tier("plausible"))
        )
