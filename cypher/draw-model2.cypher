// One word drawn in model 2: a node for each letter, with the position on the relationship.
// Needs `word` in the graph.
WITH 'geese' AS word  // Edit these values.

MATCH path = (:Word {name: word})-[place]->(:Char)
WHERE type(place) STARTS WITH 'POS'
RETURN path
ORDER BY toInteger(substring(type(place), 3))
