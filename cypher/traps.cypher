// The largest families of answers that differ in one position, such as _ight.
// Four greens can then cost more guesses than are left.
// Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(word:Word)-[link:ONE_APART]-(other:Word)
WHERE (other)-[:IN_LIST {tier: 'answer'}]->(stored)
WITH * ORDER BY word.name
RETURN left(word.name, link.idx) + '_' + substring(word.name, link.idx + 1) AS family,
       count(DISTINCT word) AS size, collect(DISTINCT word.name) AS words
ORDER BY size DESC, family
LIMIT 10  // Edit top.
