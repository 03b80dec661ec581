// Removes the marks of mark_network.cypher. They go last, since they tell our properties from a user's.
MATCH (list:WordList {name: $list})
REMOVE list.has_network, list.has_betweenness
RETURN count(*) AS done
