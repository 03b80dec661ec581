// Model 1 for each new word. Continues words.cypher.
FOREACH (at IN lettersAt | CREATE (word)-[:HAS]->(at))
FOREACH (at IN lettersAt[0..1] | CREATE (word)-[:STARTS]->(at))
