-- The index alone gives a time after which there are usually enough games.
@own_games AND s.opponent <> :opponent AND @has_detail
  AND r.time >= (SELECT r.time FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
                 WHERE s.player = :player AND s.opponent <> :opponent AND @has_detail
                 ORDER BY r.time DESC LIMIT 1 OFFSET :most);
