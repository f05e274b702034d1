SELECT EXISTS (SELECT 1 FROM pair_side WHERE opponent = @main_opponent);
