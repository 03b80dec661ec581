// Takes words out of a list. A membership that carries a user's property stays, without its tier.
UNWIND split($words, ' ') AS name
MATCH (word:Word {name: name})-[member:IN_LIST {managed: true}]->(list) USING INDEX SEEK word:Word(name)
WHERE list.name = $list
WITH word, member, member.tier AS tier
REMOVE member.tier, member.familiar
WITH word, member, tier = 'answer' AND NOT (word)-[:IN_LIST {tier: 'answer'}]->(:WordList) AS wasTheLast
FOREACH (_ IN CASE WHEN wasTheLast THEN [1] END | REMOVE word:Answer)
WITH member WHERE size(keys(member)) = 1
DELETE member
