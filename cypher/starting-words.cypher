// Starting words whose distinct letters are commonest in the answers.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(:Word)-[place]->(char:Char)
WHERE type(place) STARTS WITH 'POS'
WITH list, stored, char, count(*) AS frequency
OPTIONAL MATCH (char)<-[place]-(word:Word) WHERE type(place) STARTS WITH 'POS'
WITH DISTINCT list, stored, word, char, frequency
WITH list, stored, word, sum(frequency) AS score
OPTIONAL MATCH (word)-[member:IN_LIST]->(stored)
WITH * WHERE member.tier IS NOT NULL OR stored IS NULL
RETURN coalesce(word.name, 'Problem: no list is called ' + list) AS word, score
ORDER BY score DESC, word
LIMIT 10  // Edit top.
