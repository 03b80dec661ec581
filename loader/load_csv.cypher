// Builds both models from data/nyt.csv with nothing but Cypher. Paste it into Neo4j Browser.
// For the list original, change 'nyt' in the four places below. Running it twice changes nothing.
CREATE CONSTRAINT wordle_word_name IF NOT EXISTS FOR (w:Word) REQUIRE w.name IS UNIQUE;
CREATE CONSTRAINT wordle_char_at_pos IF NOT EXISTS FOR (c:CharAtPos) REQUIRE (c.idx, c.char) IS UNIQUE;
CREATE CONSTRAINT wordle_char IF NOT EXISTS FOR (c:Char) REQUIRE c.char IS UNIQUE;
// Some queries in cypher/ read this property, which only Greek and Hebrew words have.
CALL db.createProperty('scored');
// And this one, which `wordle-graph load` adds.
CALL db.createProperty('familiar');

// The words, and the list that the queries in cypher/ look for.
MERGE (list:WordList {name: 'nyt'})
WITH list
LOAD CSV WITH HEADERS FROM 'file:///nyt.csv' AS row
MERGE (word:Word {name: row.word})
MERGE (word)-[member:IN_LIST]->(list)
SET member.tier = row.tier
WITH word WHERE row.tier = 'answer'
SET word:Answer;

// Model 1: a node for each letter at each position. Model 2: a node for each letter.
MATCH (word:Word)-[:IN_LIST]->(:WordList {name: 'nyt'})
UNWIND range(0, size(word.name) - 1) AS i
MERGE (at:CharAtPos {idx: i, char: substring(word.name, i, 1)})
  ON CREATE SET at.label = at.char + i
MERGE (char:Char {char: at.char})
  ON CREATE SET char.label = char.char
MERGE (word)-[:HAS]->(at)
FOREACH (_ IN CASE WHEN i = 0 THEN [1] END | MERGE (word)-[:STARTS]->(at))
FOREACH (_ IN CASE WHEN i = 0 THEN [1] END | MERGE (word)-[:POS0]->(char))
FOREACH (_ IN CASE WHEN i = 1 THEN [1] END | MERGE (word)-[:POS1]->(char))
FOREACH (_ IN CASE WHEN i = 2 THEN [1] END | MERGE (word)-[:POS2]->(char))
FOREACH (_ IN CASE WHEN i = 3 THEN [1] END | MERGE (word)-[:POS3]->(char))
FOREACH (_ IN CASE WHEN i = 4 THEN [1] END | MERGE (word)-[:POS4]->(char));

// NEXT, once for each pair of letters that stand side by side in some word.
MATCH (left:CharAtPos)<-[:HAS]-(:Word)-[:HAS]->(right:CharAtPos)
WHERE right.idx = left.idx + 1
WITH DISTINCT left, right
MERGE (left)-[:NEXT]->(right);

// Neo4j Browser captions a node with its name.
MATCH (letter:CharAtPos|Char) WHERE letter.name IS NULL
SET letter.name = letter.char + coalesce(toString(letter.idx), '');

// The digest of its words tells the wordle-graph commands that the list is loaded.
MATCH (list:WordList {name: 'nyt'})
SET list.digest = CASE COUNT { (list)<-[:IN_LIST]-() }
  WHEN 14855 THEN 'b049f8ca7331bd4edce391bdc8dba6eb34a4a00b0a4900fe37871d8bae57882c'
  WHEN 12972 THEN 'f10e64e532ec7cada3eeb9db9b5c23b38a8016b562694c6ca697175dacb2147d'
END;
