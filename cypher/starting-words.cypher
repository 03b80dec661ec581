// Starting words whose distinct letters are commonest in the answers.
WITH 'nyt' AS list  // Edit these values.

MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(:Word)-[place]->(char:Char)
WHERE type(place) STARTS WITH 'POS'
WITH stored, char, count(*) AS frequency
MATCH (char)<-[place]-(word:Word) WHERE type(place) STARTS WITH 'POS'
WITH DISTINCT stored, word, char, frequency
WITH stored, word, sum(frequency) AS score
MATCH (word)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
RETURN word.name AS word, score
ORDER BY score DESC, word
LIMIT 10  // Edit top.
