// The words that no ladder reaches, the answers first. Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (stored)<-[member:IN_LIST {degree: 0}]-(word:Word)
WITH * WHERE word IS NOT NULL OR stored IS NULL
RETURN coalesce(word.name, 'Problem: run `wordle-graph network --write` for the list ' + list) AS word,
       member.tier AS tier
ORDER BY {answer: 0, plausible: 1, guess: 2}[tier], word
