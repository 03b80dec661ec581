// The first disjoint set that contains a word, drawn with its letters.
// Needs `five --write`.
WITH 'waqfs' AS word, 'nyt' AS list  // Edit these values.

MATCH (:Word {name: word})-[:IN_SET]->(found:DisjointSet)-[:FOUND_IN]->(:WordList {name: list})
WITH found ORDER BY found.id LIMIT 1
MATCH path = (found)<-[:IN_SET]-(:Word)-[place]->(:Char)
WHERE type(place) STARTS WITH 'POS'
RETURN path
