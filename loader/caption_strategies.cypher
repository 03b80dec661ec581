// Captions a strategy, as in "salet hard for nyt". Neo4j Browser cuts off the end, so the opener leads.
MATCH (strategy:Strategy {managed: true})
WHERE strategy.label IS NULL OR strategy.label = strategy.id
WITH strategy LIMIT $batch
WITH strategy, strategy.opener
  + CASE WHEN strategy.ultra THEN ' ultra' WHEN strategy.hard THEN ' hard' ELSE '' END
  + CASE strategy.max_guesses WHEN 6 THEN '' ELSE ' max' + strategy.max_guesses END
  + coalesce(' ' + left(strategy.key, 4), '')
  + ' for ' + head([(strategy)-[:SOLVES]->(list) | coalesce(list.unfinished, list.name)]) AS known
WITH strategy, coalesce(known, 'of no list') AS caption
// A name that a user gave stays.
SET strategy.name = CASE WHEN strategy.name IS NULL OR strategy.name IN [strategy.label, strategy.id] THEN caption ELSE strategy.name END
SET strategy.label = caption
RETURN count(*) AS done
