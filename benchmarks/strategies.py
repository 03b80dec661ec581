"""The solver page's figures: each strategy, the position weight, and words off the list."""

from wordle_graph import bundled_list
from wordle_graph.solver import STRATEGIES
from wordle_graph.solver.simulation import play_all, summarise

if __name__ == "__main__":
    original, nyt = bundled_list("original"), bundled_list("nyt")
    for strategy in STRATEGIES:
        for hard in (False, True):
            games = play_all(original, strategy, hard=hard)
            print(strategy, "hard" if hard else "normal", games["aback"][0], summarise(games))
    for tenths in range(31):
        games = play_all(original, "positional", position_weight=tenths / 10)
        print("position weight", tenths / 10, games["aback"][0], summarise(games))
    for hard in (False, True):
        games = play_all(nyt, hard=hard, targets=nyt.in_tier("plausible"))
        lost = [word for word, path in games.items() if len(path) > 6]
        print("plausible words", "hard" if hard else "normal", summarise(games), *lost)
