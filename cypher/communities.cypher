// The largest clusters of closely linked words, each with its five best linked. Needs `network --write`.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (:WordList {name: list, has_network: true})<-[member:IN_LIST]-(word:Word)
WHERE member.community IS NOT NULL
WITH * ORDER BY member.degree DESC, word.name
RETURN coalesce(member.community, 'Problem: run `wordle-graph network --write` for the list ' + list) AS community,
       count(word) AS size, collect(word.name)[..5] AS hubs
ORDER BY community
LIMIT 10  // Edit top.
