// Constraints and indexes. Each statement runs in a transaction of its own, ahead of any data.
CREATE CONSTRAINT wordle_graph_id IF NOT EXISTS FOR (g:WordleGraph) REQUIRE g.id IS UNIQUE;
CREATE CONSTRAINT wordle_word_name IF NOT EXISTS FOR (w:Word) REQUIRE w.name IS UNIQUE;
CREATE CONSTRAINT wordle_char_at_pos IF NOT EXISTS FOR (c:CharAtPos) REQUIRE (c.idx, c.char) IS UNIQUE;
CREATE CONSTRAINT wordle_char IF NOT EXISTS FOR (c:Char) REQUIRE c.char IS UNIQUE;
CREATE CONSTRAINT wordle_list_name IF NOT EXISTS FOR (l:WordList) REQUIRE l.name IS UNIQUE;
// Mere indexes, because other data in the database may well use these labels in its own way.
CREATE INDEX wordle_set_id IF NOT EXISTS FOR (s:DisjointSet) ON (s.id);
CREATE INDEX wordle_move_id IF NOT EXISTS FOR (m:Move) ON (m.id);
CREATE INDEX wordle_game_id IF NOT EXISTS FOR (g:Game) ON (g.id);
CREATE INDEX wordle_puzzle_number IF NOT EXISTS FOR (p:Puzzle) ON (p.number);
// Few nodes have these, and a query that reads a property unknown to the server gets a warning.
CALL db.createProperty('scored');
CALL db.createProperty('key');
CALL db.createProperty('ultra');
