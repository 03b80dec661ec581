// The list's own node. Having a digest is what makes a list count as loaded.
MERGE (list:WordList {name: $list})
  ON CREATE SET list.managed = true
SET list.digest = $digest
