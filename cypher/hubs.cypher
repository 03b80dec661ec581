// The words with the most neighbours one letter away. Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (stored)<-[member:IN_LIST]-(word:Word) WHERE member.degree > 0
WITH * WHERE word IS NOT NULL OR stored IS NULL
RETURN coalesce(word.name, 'Problem: run `wordle-graph network --write` for the list ' + list) AS word,
       member.degree AS degree, member.tier AS tier
ORDER BY degree DESC, word
LIMIT 10  // Edit top.
