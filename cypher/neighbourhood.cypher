// The words within two steps of one word, with their tier and number of neighbours.
// Needs `network --write`, and `word` in the list.
WITH 'crane' AS word, 'nyt' AS list  // Edit these values.

MATCH (centre:Word {name: word})-[:IN_LIST]->(stored:WordList {name: list})
MATCH path = (centre)-[:ONE_APART]-{1,2}(other:Word)
// Lists share their links, so each word on the way must be in this list.
WHERE other <> centre
  AND all(each IN nodes(path) WHERE EXISTS { (each)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL })
MATCH (other)-[member:IN_LIST]->(stored)
RETURN other.name AS word, min(length(path)) AS steps, member.tier AS tier, member.degree AS degree
ORDER BY steps, word
