// The first disjoint set that contains a word, drawn with its letters. Needs `five --write`.
// Defaults: {"word": "waqfs"}
MATCH (:Word {name: toLower(normalize($word))})-[:IN_SET]->(found:DisjointSet)
      -[:FOUND_IN]->(:WordList {name: $list})
WITH found ORDER BY found.id LIMIT 1
MATCH path = (found)<-[:IN_SET]-(:Word)-[position]->(:Char)
WHERE type(position) STARTS WITH 'POS'
RETURN path
