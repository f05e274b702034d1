SELECT DISTINCT iif(side, name1, name0), iif(side, name0, name1), key, opening, games, wins
FROM tally JOIN pair ON id = pair;
