// How often each letter occurs in the answers, and in how many of them.
WITH 'nyt' AS list  // Edit these values.

MATCH (:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[:HAS]->(at:CharAtPos)
RETURN at.char AS letter, count(word) AS count, count(DISTINCT word) AS words
ORDER BY count DESC, letter
