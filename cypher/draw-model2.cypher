// One word drawn in model 2: a node for each letter, with the position on the relationship.
// Defaults: {"word": "geese"}
MATCH path = (:Word {name: toLower(normalize($word))})-[position]->(:Char)
WHERE type(position) STARTS WITH 'POS'
RETURN path
ORDER BY toInteger(substring(type(position), 3))
