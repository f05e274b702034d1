@own_games AND s.opponent = :opponent;
