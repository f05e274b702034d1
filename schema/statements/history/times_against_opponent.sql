SELECT r.time FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
WHERE s.opponent = :opponent AND @has_detail;
