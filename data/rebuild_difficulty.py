"""Rebuild difficulty.json, and then typical-guesses.json, from a CSV file of people's results.

The file has the columns word, in_1 to in_6 and lost, the last seven in per cent, in order of date.
Only the fitted figures are kept.
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np

from wordle_graph.lists import bundled_list
from wordle_graph.lists.familiar import familiar_words
from wordle_graph.solver.difficulty import features, modelled_means

OUTCOMES = [*(f"in_{turns}" for turns in range(1, 7)), "lost"]
FOLDS = 8


def main() -> None:
    with Path(sys.argv[1]).open(encoding="utf-8") as file:
        days = list(csv.DictReader(file))
    word_list = bundled_list()
    words = sorted(familiar_words(word_list))
    days = [day for day in days if day["word"] in words]
    facts = features(word_list, words)[[words.index(day["word"]) for day in days]]
    shares = np.array([[float(day[outcome]) for outcome in OUTCOMES] for day in days])
    means = shares @ np.arange(1, 8) / shares.sum(axis=1)
    # Each run of days is predicted by a line that is fitted to the others.
    predicted = np.zeros(len(days))
    for left_out in np.array_split(np.arange(len(days)), FOLDS):
        line = np.linalg.lstsq(np.delete(facts, left_out, 0), np.delete(means, left_out))[0]
        predicted[left_out] = facts[left_out] @ line
    fit = {
        "line": np.linalg.lstsq(facts, means)[0].round(4).tolist(),
        "days": len(days),
        "left_out_correlation": round(float(np.corrcoef(predicted, means)[0, 1]), 3),
        "left_out_error": round(float(np.std(predicted - means)), 3),
    }
    Path(__file__).with_name("difficulty.json").write_text(json.dumps(fit) + "\n", "utf-8")
    print(fit)
    lists = map(bundled_list, ("nyt", "original"))
    typical = {each.name: modelled_means(each, familiar_words(each)) for each in lists}
    text = json.dumps(typical, separators=(",", ":"))
    Path(__file__).with_name("typical-guesses.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
