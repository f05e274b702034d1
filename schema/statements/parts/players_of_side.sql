(SELECT player, opponent FROM pair_side WHERE pair = :pair AND side = :side)
