// The commonest pairs of neighbouring letters in the answers, found along NEXT.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[:HAS]->(at:CharAtPos)
WITH list, at, collect(coalesce(word.scored, word.name)) AS words
OPTIONAL MATCH (at)-[:NEXT]->(next:CharAtPos)
WITH list, at, at.char + next.char AS pair,
     size([each IN words WHERE substring(each, next.idx, 1) = next.char]) AS here
WHERE here > 0 OR at IS NULL
RETURN coalesce(pair, 'Problem: no list is called ' + list) AS pair, sum(here) AS count
ORDER BY count DESC, pair
LIMIT 20  // Edit top.
