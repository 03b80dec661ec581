// One word drawn in model 2: a node for each letter, with the position on the relationship.
WITH 'geese' AS word  // Edit these values.

OPTIONAL MATCH path = (:Word {name: toLower(normalize(trim(word)))})-[place]->(:Char)
WHERE type(place) STARTS WITH 'POS'
RETURN coalesce(path, 'Problem: ' + word + ' is in no loaded list') AS path
ORDER BY toInteger(substring(type(place), 3))
