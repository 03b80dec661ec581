// The words that are in the most disjoint sets. Needs `five --write`.
// Defaults: {"size": 5, "top": 10}
MATCH (word:Word)-[:IN_SET]->(:DisjointSet {size: $size})-[:FOUND_IN]->(:WordList {name: $list})
RETURN word.name AS word, count(*) AS sets
ORDER BY sets DESC, word
LIMIT $top
