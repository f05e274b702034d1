@history_columns
FROM viewpoint v INDEXED BY viewpoint_matchup
CROSS JOIN report r ON r.id = v.game
CROSS JOIN pair_side s ON s.pair = r.pair AND s.side = v.game_side
WHERE @shows_the_enemy AND @is_of_matchup AND v.recency >= coalesce(:since, 0)
  AND (s.opponent <> :opponent OR r.origin = @BWKB_FROM_DATA_SET)
ORDER BY v.recency DESC
LIMIT :most;
