// The words whose letters stand where the fewest other words have them.
WITH 'nyt' AS list  // Edit these values.

MATCH (:WordList {name: list})<-[member:IN_LIST]-(word:Word)-[:HAS]->(at:CharAtPos)
WHERE member.tier IS NOT NULL
WITH at, collect(word.name) AS words
UNWIND words AS word
RETURN word, sum(size(words)) AS score
ORDER BY score, word
LIMIT 10  // Edit top.
