// The words that the most shortest ladders pass through. Needs `network --write`.
// Betweenness is the share of the shortest ladders between two other words that a word is on, on average.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (stored)<-[member:IN_LIST]-(word:Word) WHERE stored.has_betweenness AND member.betweenness >= 0
RETURN coalesce(word.name, CASE WHEN NOT stored.has_betweenness THEN 'Problem: this network is too large to measure'
                           ELSE 'Problem: run `wordle-graph network --write` for the list ' + list END) AS word,
       member.betweenness AS betweenness, member.degree AS degree, member.tier AS tier
ORDER BY betweenness DESC, word
LIMIT 10  // Edit top.
