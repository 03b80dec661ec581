// The first disjoint set that contains a word, drawn with its letters. Needs `five --write`.
WITH 'waqfs' AS word, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list}) WHERE (stored)<-[:FOUND_IN]-()
OPTIONAL MATCH (:Word {name: toLower(normalize(trim(word)))})-[:IN_SET]->(found:DisjointSet)-[:FOUND_IN]->(stored)
WITH * WHERE found IS NOT NULL OR stored IS NULL
ORDER BY found.id LIMIT 1
OPTIONAL MATCH path = (found)<-[:IN_SET]-(:Word)-[place]->(:Char)
WHERE type(place) STARTS WITH 'POS'
RETURN coalesce(path, 'Problem: run `wordle-graph five --write` for the list ' + list) AS path
