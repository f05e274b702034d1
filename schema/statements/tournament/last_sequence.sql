SELECT max(sequence) FROM pair_side CROSS JOIN report USING (pair)
WHERE opponent = :opponent AND time IS :time AND @has_detail;
