SELECT r.time FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
WHERE s.player = :player AND s.opponent <> :opponent AND @has_detail;
