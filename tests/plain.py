"""The rules again, written as plainly as possible and sharing no code with the product."""

from hypothesis import strategies as st


def score(guess, answer):
    colours = ""
    misses = [i for i in range(len(guess)) if guess[i] != answer[i]]
    for i, letter in enumerate(guess):
        spare = sum(answer[j] == letter for j in misses)
        earlier = sum(guess[j] == letter for j in misses if j < i)
        colours += "g" if i not in misses else "y" if earlier < spare else "b"
    return colours


def fitting(words, clues):
    """`clues` are (guess, pattern) pairs."""
    return [word for word in words if all(score(g, word) == pattern for g, pattern in clues)]


def hard_mode_allows(word, guess, pattern):
    found = [letter for letter, colour in zip(guess, pattern, strict=True) if colour != "b"]
    greens = all(word[i] == guess[i] for i, colour in enumerate(pattern) if colour == "g")
    return greens and all(word.count(letter) >= found.count(letter) for letter in found)


def written(clues):
    return [f"{guess}={pattern}" for guess, pattern in clues]


def words(alphabet, length):
    return st.text(alphabet, min_size=length, max_size=length)


@st.composite
def clues(draw, guesses, answers, most=3):
    """Clues from one game, with now and then a row of arbitrary colours."""
    answer = draw(answers)
    result = []
    for guess in draw(st.lists(guesses, max_size=most)):
        honest = draw(st.integers(0, 4)) > 0
        result.append((guess, score(guess, answer) if honest else draw(words("gyb", len(guess)))))
    return result
