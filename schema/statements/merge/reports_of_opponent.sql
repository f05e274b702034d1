-- The bot's own games go before what others saw.
SELECT DISTINCT r.id
FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
WHERE s.opponent = @main_opponent AND +revision > @COMBINED_REVISION
  AND origin <> @BWKB_FROM_DATA_SET AND (event_sides > 0 OR s.player = @main_player)
ORDER BY s.player = @main_player DESC, time DESC, sequence DESC
LIMIT :most;
