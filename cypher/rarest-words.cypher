// The words whose letters stand where the fewest other words have them.
// Defaults: {"top": 10}
MATCH (:WordList {name: $list})<-[member:IN_LIST]-(word:Word)-[:HAS]->(at:CharAtPos)
WHERE member.tier IS NOT NULL
WITH at, collect(word) AS words
UNWIND words AS word
RETURN word.name AS word, sum(size(words)) AS score
ORDER BY score, word
LIMIT $top
