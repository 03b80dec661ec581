// The traps, such as _ight, that people find hardest.
// A trap is `at_least` answers that differ in one position. `mean_guesses` is a typical player's, with a loss as 7.
// Needs `load --with-results`.
WITH 'nyt' AS list, 4 AS at_least  // Edit these values.

MATCH (stored:WordList {name: list})<-[member:IN_LIST {tier: 'answer'}]-(word:Word)-[link:ONE_APART]-(other:Word)
WHERE (other)-[:IN_LIST {tier: 'answer'}]->(stored)
WITH DISTINCT at_least, left(word.name, link.idx) + '_' + substring(word.name, link.idx + 1) AS family, word, member
ORDER BY member.mean_guesses DESC, word.name
WITH at_least, family, round(avg(member.mean_guesses), 2) AS mean_guesses, collect(word.name) AS words
WHERE size(words) >= at_least
RETURN family, mean_guesses, words
ORDER BY mean_guesses DESC, family
LIMIT 10  // Edit top.
