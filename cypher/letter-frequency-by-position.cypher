// How often each letter occurs at each position of the answers.
WITH 'nyt' AS list  // Edit these values.

MATCH (:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[:HAS]->(at:CharAtPos)
RETURN at.idx AS position, at.char AS letter, count(word) AS count
ORDER BY position, count DESC, letter
