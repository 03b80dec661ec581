// The largest families of answers that differ in one position, such as _ight. Needs `network --write`.
// Four greens can then cost more guesses than are left.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (stored)<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[link:ONE_APART]-(other)
WHERE EXISTS { (other)-[:IN_LIST {tier: 'answer'}]->(stored) }
WITH * WHERE word IS NOT NULL OR stored IS NULL
ORDER BY word.name
RETURN coalesce(left(word.name, link.idx) + '_' + substring(word.name, link.idx + 1),
                'Problem: run `wordle-graph network --write` for the list ' + list) AS family,
       count(DISTINCT word) AS size, collect(DISTINCT word.name) AS words
ORDER BY size DESC, family
LIMIT 10  // Edit top.
