// The disjoint sets that contain a word. Needs `five --write`.
WITH 'waqfs' AS word, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list}) WHERE (stored)<-[:FOUND_IN]-()
OPTIONAL MATCH (:Word {name: toLower(normalize(trim(word)))})-[:IN_SET]->(found:DisjointSet)-[:FOUND_IN]->(stored)
OPTIONAL MATCH (found)<-[member:IN_SET]-(each:Word)
WITH * WHERE found IS NOT NULL OR stored IS NULL
ORDER BY member.slot, each.name
WITH list, found, member.slot AS slot, collect(each.name) AS anagrams
WITH list, found, collect(anagrams) AS slots
RETURN CASE WHEN found IS NULL THEN 'Problem: run `wordle-graph five --write` for the list ' + list
       ELSE slots END AS words, found.missing AS missing
ORDER BY words
