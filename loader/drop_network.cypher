// Removes what network.cypher wrote.
MATCH (list:WordList {name: $list})<-[member:IN_LIST]-()
WHERE list.has_network IS NOT NULL AND coalesce(member.degree, member.component, member.community) IS NOT NULL
WITH list, member LIMIT $batch
REMOVE member.degree, member.component, member.community
FOREACH (_ IN CASE WHEN list.has_betweenness THEN [1] END | REMOVE member.betweenness)
RETURN count(*) AS done
