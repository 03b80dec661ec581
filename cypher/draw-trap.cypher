// A family of answers that differ in one position, drawn.
// Needs `network --write`.
WITH '_ight' AS family, 'nyt' AS list  // Edit these values.

WITH list, split(family, '_') AS ends
MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(answer:Word)
WITH *, size(ends[0]) AS open, coalesce(answer.scored, answer.name) AS spelled
WHERE left(spelled, open) = ends[0] AND substring(spelled, open + 1) = ends[1] AND size(spelled) > open
MATCH path = (answer)-[:ONE_APART {idx: open}]->{0,1}(other:Word)
WHERE (other)-[:IN_LIST {tier: 'answer'}]->(stored)
RETURN path
ORDER BY answer.name, other.name
