// The words that are in the most disjoint sets.
// Needs `five --write`.
WITH 5 AS size, 'nyt' AS list  // Edit these values.

MATCH (word:Word)-[:IN_SET]->(found:DisjointSet {size: size})-[:FOUND_IN]->(:WordList {name: list})
RETURN word.name AS word, count(found) AS sets
ORDER BY sets DESC, word
LIMIT 10  // Edit top.
