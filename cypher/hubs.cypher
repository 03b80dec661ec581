// The words with the most neighbours one letter away.
// Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: list})
WHERE member.degree > 0
RETURN word.name AS word, member.degree AS degree, member.tier AS tier
ORDER BY degree DESC, word
LIMIT 10  // Edit top.
