// The words that the most shortest ladders pass through.
// Betweenness is the share of the shortest ladders between two other words that a word is on, on average.
// Needs `network --write`, and its betweenness.
WITH 'nyt' AS list  // Edit these values.

MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: list})
WHERE member.betweenness IS NOT NULL
RETURN word.name AS word, member.betweenness AS betweenness, member.degree AS degree, member.tier AS tier
ORDER BY betweenness DESC, word
LIMIT 10  // Edit top.
