SELECT max(sequence) FROM report WHERE pair = :pair AND time IS :time AND @has_detail;
