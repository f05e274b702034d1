-- A pair with only bare results gives one NULL, which shows that the opponent is known.
SELECT r.time FROM pair_side s LEFT JOIN report r ON r.pair = s.pair AND @has_detail
WHERE s.opponent = :opponent;
