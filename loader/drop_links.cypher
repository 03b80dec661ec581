// Deletes a list's ONE_APART links, but for those in another list's network or annotated by a user.
MATCH (list:WordList {name: $list})<-[:IN_LIST]-(first:Word) WHERE list.has_network IS NOT NULL
WITH first, [(first)-[member:IN_LIST]->(other)
  WHERE other <> list AND other.has_network IS NOT NULL AND member.tier IS NOT NULL | other] AS others
MATCH (first)-[link:ONE_APART {managed: true}]->(second)
WHERE size(keys(link)) = 2 AND (others = [] OR NOT EXISTS {
  (second)-[member:IN_LIST]->(other) WHERE other IN others AND member.tier IS NOT NULL
})
WITH DISTINCT link LIMIT $batch
DELETE link
RETURN count(*) AS done
