// Names the nodes that an earlier release wrote. $adopted takes in those of its load_csv.cypher.
MATCH (node:Char|CharAtPos|DisjointSet|Move)
WHERE node.name IS NULL AND (node.managed OR $adopted AND (node:Char|CharAtPos) AND node.char IS :: STRING NOT NULL)
WITH node LIMIT $batch
SET node.name = CASE
  WHEN node:Char|CharAtPos THEN node.char + CASE WHEN node:CharAtPos THEN toString(node.idx) ELSE '' END
  WHEN node:Move AND node.id CONTAINS '=' AND NOT split(node.id, '=')[-1] CONTAINS ':' THEN split(node.id, '=')[-1]
  ELSE coalesce(node.label, node.id)
END
RETURN count(node.name) AS done
