-- What the bot saw goes before the enemy's orders, as it holds the bot's choices.
@history_columns
FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
LEFT JOIN viewpoint v ON v.id = (SELECT id FROM viewpoint WHERE r.event_sides > 0
                                 AND game = r.id AND game_side = s.side ORDER BY orders)
WHERE s.player = :player AND @is_recent AND r.origin <> @BWKB_FROM_DATA_SET AND @is_earlier_game
  AND (s.player <> s.opponent OR s.side = r.first_side OR v.id IS NOT NULL
       OR iif(s.side, r.opening1, r.opening0) IS NOT NULL)
