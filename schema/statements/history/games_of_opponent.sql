@history_columns
FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
CROSS JOIN viewpoint v ON v.game = r.id AND v.game_side = s.side
WHERE @shows_the_enemy
  AND s.opponent = :opponent AND r.origin <> @BWKB_FROM_DATA_SET AND r.event_sides > 0
  AND @is_recent;
