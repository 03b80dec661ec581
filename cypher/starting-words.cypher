// Starting words whose distinct letters are commonest in the answers.
// Defaults: {"top": 10}
MATCH (:WordList {name: $list})<-[:IN_LIST {tier: 'answer'}]-(:Word)-[position]->(char:Char)
WHERE type(position) STARTS WITH 'POS'
WITH char, count(*) AS frequency
MATCH (char)<-[position]-(word:Word) WHERE type(position) STARTS WITH 'POS'
WITH DISTINCT word, char, frequency
WITH word, sum(frequency) AS score
MATCH (word)-[member:IN_LIST]->(list) WHERE list.name = $list AND member.tier IS NOT NULL
RETURN word.name AS word, score
ORDER BY score DESC, word
LIMIT $top
