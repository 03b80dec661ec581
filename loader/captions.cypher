// Captions games, puzzles and strategies. Neo4j Browser breaks a caption at spaces and cuts off the
// rest, so the words are short and the telling one is first. A name that a user gave stays.
MATCH (node:Game|Puzzle|Strategy {managed: true})
WHERE node.label IS NULL OR node.label = node.id OR node.label =~ '[0-9-]{10}'
WITH node, coalesce(node.date, node.played_at) AS day LIMIT $batch
WITH node, day, day.day + ' ' + substring('JanFebMarAprMayJunJulAugSepOctNovDec', 3 * day.month - 3, 3) AS date
WITH node, coalesce(CASE
  WHEN node:Puzzle THEN date + ' ' + day.year
  WHEN node:Game THEN head([(node)-[:ANSWER]->(word) | word.name]) + ' ' + coalesce(date, 'undated')
  ELSE node.opener + CASE WHEN node.ultra THEN ' ultra' WHEN node.hard THEN ' hard' ELSE '' END
    + CASE node.max_guesses WHEN 6 THEN '' ELSE ' max' + node.max_guesses END
    + coalesce(' ' + left(node.key, 4), '')
    + ' for ' + head([(node)-[:SOLVES]->(list) | coalesce(list.unfinished, list.name)])
END, 'of no list') AS caption
SET node.name = CASE WHEN node.name IS NULL OR node.name = node.label OR node.name = node.id THEN caption ELSE node.name END
SET node.label = caption
RETURN count(*) AS done
