INSERT INTO pair_side VALUES (:pair, :side, @main_player, @main_opponent);
