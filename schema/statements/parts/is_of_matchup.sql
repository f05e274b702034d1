v.enemy_race = :enemy_race
AND (:self_race IS NULL OR v.self_race = :self_race OR v.self_race >= @BWKB_RANDOM)
