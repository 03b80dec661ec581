// Deletes the relationships that were written for the result nodes in $nodes. One that a user has
// annotated loses only what was written. $written lists the properties of each type.
UNWIND $nodes AS id
MATCH (node)-[r {managed: true}]-() WHERE elementId(node) = id AND type(r) IN keys($written)
WITH DISTINCT r
WHERE all(key IN keys(r) WHERE key = 'managed' OR key IN $written[type(r)])
DELETE r;

// Then the nodes, unless a user has labelled, annotated or linked them.
UNWIND $nodes AS id
MATCH (node {managed: true}) WHERE elementId(node) = id
  AND size(labels(node)) = 1 AND NOT EXISTS { (node)--() }
  AND all(key IN keys(node) WHERE key = 'managed' OR key IN $written[labels(node)[0]])
DELETE node;
