// Gives `familiar` and the label Answer to the words of a list that were in the graph before.
// Each of $words is a word and whether it is familiar.
UNWIND split($words, ',') AS text
WITH split(text, ' ') AS row
MATCH (word:Word {name: row[0]})-[member:IN_LIST]->(list) USING INDEX SEEK word:Word(name)
WHERE list.name = $list
SET member.familiar = coalesce(member.familiar, row[1] = '1')
WITH word WHERE member.tier = 'answer'
SET word:Answer
