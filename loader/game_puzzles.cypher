// Links games to the Times's puzzles. Each of $games is a game's id and its puzzle's number.
UNWIND $games AS row
MATCH (game:Game {id: row[0], managed: true}), (puzzle:Puzzle {number: row[1], managed: true})
MERGE (game)-[:OF {managed: true}]->(puzzle)
