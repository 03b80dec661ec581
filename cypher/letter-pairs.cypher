// The commonest pairs of neighbouring letters in the answers.
WITH 'nyt' AS list  // Edit these values.

MATCH (:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[:HAS]->(at:CharAtPos)
MATCH (word)-[:HAS]->(next:CharAtPos {idx: at.idx + 1})
RETURN at.char + next.char AS pair, count(*) AS count
ORDER BY count DESC, pair
LIMIT 20  // Edit top.
