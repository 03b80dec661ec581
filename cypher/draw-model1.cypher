// One word drawn in model 1: a node for each letter at its position, chained by NEXT.
WITH 'geese' AS word  // Edit these values.

OPTIONAL MATCH path = (found:Word {name: toLower(normalize(trim(word)))})-[:HAS|STARTS]->(at:CharAtPos)
OPTIONAL MATCH chain = (at)-[:NEXT]->(next:CharAtPos) WHERE (found)-[:HAS]->(next)
RETURN coalesce(path, 'Problem: ' + word + ' is in no loaded list') AS path, chain
ORDER BY at.idx
