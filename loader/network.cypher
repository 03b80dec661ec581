// Each of $words is a word with its degree, component, community and any betweenness.
UNWIND split($words, ',') AS text
WITH split(text, ' ') AS row
MATCH (word:Word {name: row[0]})-[member:IN_LIST]->(list) USING INDEX SEEK word:Word(name)
WHERE list.name = $list
SET member.degree = toInteger(row[1]), member.component = toInteger(row[2]),
    member.community = toInteger(row[3]), member.betweenness = coalesce(toFloat(row[4]), member.betweenness)
