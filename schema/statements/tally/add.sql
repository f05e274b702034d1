INSERT OR IGNORE INTO tally VALUES (:pair, :side, :key, :opening, :games, :wins, :source);
