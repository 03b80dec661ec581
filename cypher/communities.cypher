// The largest clusters of closely linked words, each with its five best linked familiar words.
// Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: list})
WHERE member.community IS NOT NULL
WITH word, member ORDER BY member.familiar DESC, member.degree DESC, word.name
RETURN member.community AS community, count(word) AS size, collect(word.name)[..5] AS hubs
ORDER BY community
LIMIT 10  // Edit top.
