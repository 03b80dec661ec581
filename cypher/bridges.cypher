// The words that the most shortest ladders pass through. Needs `network --write`.
// Betweenness is the share of the shortest ladders between two other words that a word is on, on average.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (:WordList {name: list, has_network: true, has_betweenness: true})<-[member:IN_LIST]-(word:Word)
WHERE member.betweenness IS NOT NULL
RETURN coalesce(word.name, 'Problem: run `wordle-graph network --write` for the list ' + list) AS word,
       member.betweenness AS betweenness, member.degree AS degree, member.tier AS tier
ORDER BY betweenness DESC, word
LIMIT 10  // Edit top.
