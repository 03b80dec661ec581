// The commonest pairs of neighbouring letters in the answers, found along NEXT.
// Defaults: {"top": 20}
MATCH (:WordList {name: $list})<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[:HAS]->(at:CharAtPos)
WITH at, collect(word) AS words
MATCH (at)-[:NEXT]->(next:CharAtPos)
WITH at.char + next.char AS pair,
     size([word IN words WHERE substring(word.name, next.idx, 1) = next.char]) AS here
WHERE here > 0
RETURN pair, sum(here) AS count
ORDER BY count DESC, pair
LIMIT $top
