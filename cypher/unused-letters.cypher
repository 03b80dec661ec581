// How many disjoint sets leave out each letter. Needs `five --write`.
WITH 5 AS size, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (found:DisjointSet {size: size})-[:FOUND_IN]->(:WordList {name: list})
UNWIND range(0, coalesce(size(found.missing), 1) - 1) AS i
RETURN coalesce(substring(found.missing, i, 1),
  'Problem: run `wordle-graph five --write --size ' + size + '` for the list ' + list) AS letter, count(found) AS sets
ORDER BY sets DESC, letter
