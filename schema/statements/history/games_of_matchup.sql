@history_columns
FROM viewpoint v INDEXED BY viewpoint_matchup
CROSS JOIN report r ON r.id = v.game
CROSS JOIN pair_side s ON s.pair = r.pair AND s.side = v.game_side
WHERE @shows_the_enemy
  AND (s.opponent <> :opponent OR r.origin = @BWKB_FROM_DATA_SET) AND v.enemy_race = :enemy_race
  AND (:self_race IS NULL OR v.self_race = :self_race OR v.self_race >= @BWKB_RANDOM)
ORDER BY v.recency DESC
LIMIT :most;
