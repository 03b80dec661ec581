// How many disjoint sets leave out each letter.
// Needs `five --write`.
WITH 5 AS size, 'nyt' AS list  // Edit these values.

MATCH (found:DisjointSet {size: size})-[:FOUND_IN]->(:WordList {name: list})
UNWIND range(0, size(found.missing) - 1) AS i
RETURN substring(found.missing, i, 1) AS letter, count(found) AS sets
ORDER BY sets DESC, letter
