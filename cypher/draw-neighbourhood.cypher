// The words within one, two or three steps of one word, drawn.
// Needs `network --write`, `word` in the list, and `steps` from 1 to 3.
WITH 'graph' AS word, 2 AS steps, 'nyt' AS list  // Edit these values.

MATCH (centre:Word {name: word})-[:IN_LIST]->(stored:WordList {name: list})
MATCH path = (centre)-[:ONE_APART]-{1,3}(other:Word)
// Lists share their links, so each word on the way must be in this list.
WHERE other <> centre AND length(path) <= steps
  AND all(each IN nodes(path) WHERE EXISTS { (each)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL })
RETURN path
ORDER BY length(path), [each IN nodes(path) | each.name]
