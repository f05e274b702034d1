DELETE FROM last_other_report WHERE player = :player AND opponent = :opponent;
DELETE FROM total WHERE player = :player AND opponent = :opponent;
INSERT INTO total SELECT :player, :opponent, '', :games, :wins, :draws, FALSE WHERE :games > 0;
