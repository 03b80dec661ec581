// One word drawn in model 1: a node for each letter at its position, chained by NEXT.
// Needs `word` in the graph.
WITH 'geese' AS word  // Edit these values.

MATCH path = (found:Word {name: word})-[:HAS|STARTS]->(at:CharAtPos)
// The last letter has no next one.
OPTIONAL MATCH chain = (at)-[:NEXT]->(next:CharAtPos) WHERE (found)-[:HAS]->(next)
RETURN path, chain
ORDER BY at.idx
