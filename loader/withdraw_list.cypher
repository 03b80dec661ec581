// Hides a list's node from queries, under the name $node, while its words are added or removed.
// It makes a new node if there is none, or if a $fresh one is wanted.
OPTIONAL MATCH (found:WordList {name: $list}) WHERE NOT $fresh
MERGE (list:WordList {name: coalesce(found.name, $node)}) ON CREATE SET list.managed = true
SET list.name = $node, list.unfinished = $list
REMOVE list.digest
RETURN list.managed AS managed, found IS NOT NULL AS used
