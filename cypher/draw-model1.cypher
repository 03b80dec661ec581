// One word drawn in model 1: a node for each letter at its position, chained by NEXT.
// Defaults: {"word": "geese"}
MATCH path = (word:Word {name: toLower(normalize($word))})-[:HAS|STARTS]->(at:CharAtPos)
OPTIONAL MATCH chain = (at)-[:NEXT]->(:CharAtPos {char: substring(word.name, at.idx + 1, 1)})
RETURN path, chain
ORDER BY at.idx
