// New words, each in its list. model1.cypher and model2.cypher continue this statement, so that
// no word has to be looked up again.
//
// The few letter nodes are found once. Each row of $rows is a word, its tier, whether it is
// familiar, and its letters as indexes into $tiles.
// The rows are one string because the driver is slow to pack small lists.
CYPHER replan=skip
MATCH (list:WordList {name: $list})
WITH list
UNWIND $tiles AS tile
MATCH (at:CharAtPos {idx: tile[0], char: tile[1]}), (char:Char {char: tile[1]})
USING INDEX SEEK at:CharAtPos(idx, char) USING INDEX SEEK char:Char(char)
WITH list, collect(at) AS charsAt, collect(char) AS chars
UNWIND split($rows, ',') AS text
WITH list, charsAt, chars, split(text, ' ') AS row
WITH list, row,
     [index IN row[3..] | charsAt[toInteger(index)]] AS lettersAt,
     [index IN row[3..] | chars[toInteger(index)]] AS letters
CREATE (word:Word {name: row[0], managed: true})
CREATE (word)-[:IN_LIST {tier: row[1], familiar: row[2] = '1', managed: true}]->(list)
FOREACH (_ IN CASE WHEN row[1] = 'answer' THEN [1] END | SET word:Answer)
