SELECT name0, name1 FROM pair_side JOIN pair ON id = pair
WHERE player = :player AND opponent = :opponent;
