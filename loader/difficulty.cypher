// Puts on each answer's IN_LIST how many guesses a typical player needs for it.
// has_difficulty tells that property from a user's of the same name.
MATCH (list:WordList {name: $list})
SET list.has_difficulty = true
WITH list
UNWIND $answers AS answer
MATCH (word:Word {name: answer.word})-[member:IN_LIST]->(list) USING INDEX SEEK word:Word(name)
SET member.mean_guesses = answer.mean_guesses
