// Puts words that were there before in a list, or changes their tier.
MATCH (list:WordList {name: $list})
UNWIND split($words, ' ') AS name
MATCH (word:Word {name: name}) USING INDEX SEEK word:Word(name)
WITH list, word, head([(word)-[r:IN_LIST]->(other) WHERE other = list | r]) AS member
FOREACH (_ IN CASE WHEN member IS NULL THEN [1] END |
  CREATE (word)-[:IN_LIST {tier: $tier, managed: true}]->(list))
SET member.tier = $tier
