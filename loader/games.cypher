// Stores finished games. A game never changes, so storing one again adds nothing.
// One that was played elsewhere may have a guess that the list lacks.
MATCH (list:WordList {name: $list})
UNWIND $games AS row
MATCH (answer:Word {name: row.answer}) USING INDEX SEEK answer:Word(name)
MERGE (game:Game {id: row.id, managed: true})
SET game.played_at = datetime(row.played_at), game.hard = row.hard, game.ultra = row.ultra,
    game.won = row.won, game.max_guesses = row.max_guesses
MERGE (game)-[:PLAYED_WITH {managed: true}]->(list)
MERGE (game)-[:ANSWER {managed: true}]->(answer)
WITH game, row
UNWIND range(0, size(row.guesses) - 1) AS i
MERGE (word:Word {name: row.guesses[i]}) ON CREATE SET word.managed = true
MERGE (game)-[guessed:GUESSED {turn: i + 1, managed: true}]->(word)
SET guessed.pattern = row.patterns[i]
