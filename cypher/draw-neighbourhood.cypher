// The words within one, two or three steps of one word, drawn. Needs `network --write`.
WITH 'graph' AS word, 2 AS steps, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (centre:Word {name: toLower(normalize(trim(word)))})-[own:IN_LIST]->(stored)
USING INDEX SEEK centre:Word(name) WHERE own.tier IS NOT NULL
WITH *, CASE
  WHEN stored IS NULL THEN 'Problem: run `wordle-graph network --write` for the list ' + list
  WHEN centre IS NULL THEN 'Problem: ' + word + ' is not in the list ' + list
  WHEN NOT steps IN [1, 2, 3] THEN 'Problem: steps is 1, 2 or 3'
END AS problem
// Lists share their links, so each word on the way must be in this list.
OPTIONAL MATCH path = (centre) (()-[:ONE_APART]-(next) WHERE EXISTS {
  (next)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
}){1,3} (other)
WHERE problem IS NULL AND other <> centre AND length(path) <= steps
WITH * WHERE path IS NOT NULL OR problem IS NOT NULL
ORDER BY length(path), [each IN nodes(path) | each.name]
RETURN coalesce(problem, path) AS path
