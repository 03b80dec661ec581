// Takes words out of a list. A membership that carries a user's property stays, without its tier.
UNWIND split($words, ' ') AS name
MATCH (word:Word {name: name})-[member:IN_LIST {managed: true}]->(list) USING INDEX SEEK word:Word(name)
WHERE list.name = $list
REMOVE member.tier
WITH member WHERE size(keys(member)) = 1
DELETE member
