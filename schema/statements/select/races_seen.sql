SELECT iif(game = :report, game_side, side), enemy_race FROM viewpoint
WHERE (game = :report OR report = :report) AND enemy_race < @BWKB_RANDOM;
