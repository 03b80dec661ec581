// The best stored strategy from some colours on, drawn with its words. Needs `optimal --write`.
// Defaults: {"patterns": "bbbbb bybbb", "opener": "", "hard": false}
MATCH (strategy:Strategy {hard: $hard})-[:SOLVES]->(:WordList {name: $list})
WHERE $opener IN ['', strategy.opener]
WITH strategy ORDER BY strategy.total, strategy.id LIMIT 1
MATCH (strategy)-[:OPENS_WITH]->(:Move)-[steps:ON*0..]->(top:Move)
WHERE [step IN steps | step.pattern] = [each IN split(toLower($patterns), ' ') WHERE each <> '']
MATCH path = (top)-[:ON*0..]->(:Move)-[:PLAYS]->(:Word)
RETURN path
