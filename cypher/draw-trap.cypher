// A family of answers that differ in one position, drawn. Needs `network --write`.
WITH '_ight' AS family, 'nyt' AS list  // Edit these values.

WITH list, split(toLower(normalize(trim(family))), '_') AS ends
OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (stored)<-[:IN_LIST {tier: 'answer'}]-(answer:Word)
WHERE size(ends) = 2 AND any(form IN [answer.name, answer.scored]
  WHERE size(form) = size(ends[0] + ends[1]) + 1 AND form STARTS WITH ends[0] AND form ENDS WITH ends[1])
OPTIONAL MATCH path = (answer)-[link:ONE_APART*0..1]->(other)
WHERE all(each IN link WHERE each.idx = size(ends[0])) AND (other)-[:IN_LIST {tier: 'answer'}]->(stored)
WITH * WHERE path IS NOT NULL OR stored IS NULL OR size(ends) <> 2
RETURN CASE
  WHEN stored IS NULL THEN 'Problem: run `wordle-graph network --write` for the list ' + list
  ELSE coalesce(path, 'Problem: a family has one open place, as in _ight')
END AS path
ORDER BY answer.name, other.name
