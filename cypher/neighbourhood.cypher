// The words within two steps of one word, with their tier and number of neighbours. Needs `network --write`.
WITH 'crane' AS word, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (centre:Word {name: toLower(normalize(trim(word)))})-[own:IN_LIST]->(stored)
USING INDEX SEEK centre:Word(name) WHERE own.tier IS NOT NULL
// Lists share their links, so each word on the way must be in this list.
OPTIONAL MATCH path = (centre) (()-[:ONE_APART]-(next) WHERE EXISTS {
  (next)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
}){1,2} (other)
WHERE other <> centre
OPTIONAL MATCH (other)-[member:IN_LIST]->(stored)
WITH * WHERE other IS NOT NULL OR centre IS NULL
RETURN CASE
  WHEN stored IS NULL THEN 'Problem: run `wordle-graph network --write` for the list ' + list
  ELSE coalesce(other.name, 'Problem: ' + word + ' is not in the list ' + list)
END AS word, min(length(path)) AS steps, member.tier AS tier, member.degree AS degree
ORDER BY steps, word
