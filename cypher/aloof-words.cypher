// The words that no ladder reaches, the answers first.
// Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

MATCH (word:Word)-[member:IN_LIST {degree: 0}]->(:WordList {name: list})
RETURN word.name AS word, member.tier AS tier
ORDER BY {answer: 0, plausible: 1, guess: 2}[tier], word
